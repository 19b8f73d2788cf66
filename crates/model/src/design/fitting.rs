//! A design fitted to its board. What has no room there is set aside, never thrown away.

use podhradi_ludo::{Carry, RuleError, RulesBuilder, Setup, Shape, Square};

use super::document::Design;

pub struct Fitting {
    pub design: Design,
    /// The board with what fits on it. Its die is a stand-in and no square sends a piece beyond
    /// its track, so it can be drawn whatever the faults of the real one.
    pub plan: Setup,
    pub set_aside: Vec<Misfit>,
    /// The game to play, or why there is none yet.
    pub game: Result<Setup, RuleError>,
}

/// A square, or a pair of teleports, that is on a start or beyond the track.
#[derive(Debug, PartialEq)]
pub struct Misfit {
    pub square: Square,
    /// The square that has no room.
    pub number: u8,
}

impl Fitting {
    /// Fails only for a design that no edit makes, whose board cannot even be drawn.
    pub fn new(design: Design) -> Result<Self, RuleError> {
        let (rules, players) = (&design.rules, design.players());
        let mut fitted = rules.clone();
        fitted.squares.clear();
        fitted.teleports.clear();
        let bare = plan_of(&fitted, players)?;

        let singles = (rules.squares.iter()).map(|(&number, &square)| (square, [number; 2]));
        let pairs = (rules.teleports.iter()).map(|&pair| (Square::Teleport, pair));
        let misfit = |(square, ends): (Square, [u8; 2])| {
            let number = ends
                .into_iter()
                .find(|&number| !has_room(&bare, number, square))?;
            Some(Misfit { square, number })
        };
        let set_aside: Vec<_> = singles.chain(pairs).filter_map(misfit).collect();

        let mut fitted = rules.clone();
        (set_aside.iter()).for_each(|misfit| fitted.erase(misfit.number));
        Ok(Self {
            plan: plan_of(&fitted, players)?,
            game: fitted.build().and_then(|rules| Setup::new(rules, players)),
            set_aside,
            design,
        })
    }

    /// Whether every seat meets the same squares in the same order.
    pub fn is_even(&self) -> bool {
        let (plan, rules) = (&self.plan, self.plan.rules());
        let journey = |seat| {
            (1..=rules.lap()).map(move |position| {
                let number = plan.square_of(seat, position)?;
                let exit = match rules.square_abilities(rules.square(number)).carry {
                    Some(Carry::To(exit)) => Some(exit),
                    _ => partner(plan, number),
                };
                let exit = exit.and_then(|exit| plan.position_of(seat, exit));
                Some((rules.square(number), exit))
            })
        };
        (1..plan.players()).all(|seat| journey(seat).eq(journey(0)))
    }
}

fn plan_of(rules: &RulesBuilder, players: usize) -> Result<Setup, RuleError> {
    let mut plan = rules.clone();
    (plan.die, plan.enter_on, plan.again_on) = (vec![2], vec![2], Vec::new());
    for square in plan.invented_squares.iter_mut() {
        (square.abilities.carry)
            .take_if(|carry| matches!(*carry, Carry::To(to) if to > rules.track));
    }
    Setup::new(plan.build()?, players)
}

pub fn is_start(plan: &Setup, number: u8) -> bool {
    plan.rules().shape() == Shape::Ring
        && (0..plan.players()).any(|seat| plan.start_of(seat) == number)
}

/// Whether `square` may lie here.
pub fn has_room(plan: &Setup, number: u8, square: Square) -> bool {
    let rules = plan.rules();
    (1..=rules.track()).contains(&number)
        && (!is_start(plan, number) || rules.suits_a_start(square))
}

/// The other end of the teleport on this square.
pub fn partner(plan: &Setup, number: u8) -> Option<u8> {
    let mut pairs = plan.rules().teleports().iter();
    let pair = pairs.find(|pair| pair.contains(&number))?;
    pair.iter().copied().find(|&end| end != number)
}
