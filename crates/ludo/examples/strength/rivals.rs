//! Rules of thumb such as a class would write, each for one element of the game. `champion` and
//! `expert` never learn from them.

use podhradi_game::{Chance, Game, Player};
use podhradi_ludo::{Decision, Event, Kind, Ludo, Move, Piece};

/// What a rival can tell about a move.
struct Look<'a> {
    played: Move,
    before: &'a Ludo,
    after: Ludo,
    seat: usize,
    /// The ground that the mover gains, and that the opponents lose.
    gain: i32,
    harm: i32,
    events: Vec<Event>,
}

/// Compared from the left. A pass is `[0, 1, …]`, so a move of `[0, 0, …]` is worse than none.
type Liking = [i32; 5];

struct Rival(fn(&Look<'_>) -> Liking);

pub const NAMES: [&str; 6] = [
    "tanker", "armourer", "pilot", "gunner", "sprinter", "reckoner",
];

pub fn named(name: &str) -> Option<Box<dyn Player<Ludo>>> {
    let liking: fn(&Look<'_>) -> Liking = match name {
        // Captures, does not overtake, becomes a tank.
        "tanker" => |look| {
            look.if_it_gains([
                look.harm,
                (!look.overtakes()).into(),
                look.becomes(Kind::Tank),
                look.to(),
            ])
        },
        // Upgrades before all else.
        "armourer" => |look| {
            look.if_it_gains([
                look.upgrade(),
                look.harm,
                (!look.overtakes()).into(),
                look.gain,
            ])
        },
        // Flies, and keeps behind the opponents.
        "pilot" => |look| {
            look.if_it_gains([
                look.becomes(Kind::Helicopter),
                look.harm,
                -look.exposure(),
                look.gain,
            ])
        },
        // Hunts with whatever captures most, and keeps its pieces out of reach.
        "gunner" => {
            |look| look.if_it_gains([look.harm, look.upgrade(), -look.exposure(), look.gain])
        }
        // Takes every lift and extra roll, and no fall or jail.
        "sprinter" => {
            |look| look.if_it_gains([look.tempo() + look.harm, look.upgrade(), look.to(), 0])
        }
        // Weighs all of those in squares.
        "reckoner" => |look| {
            [
                1,
                look.tempo() + look.harm + 6 * look.upgrade() - look.exposure() / 5,
                look.to(),
                0,
                0,
            ]
        },
        _ => return None,
    };
    Some(Box::new(Rival(liking)))
}

impl Player<Ludo> for Rival {
    fn choose(&mut self, game: &&Ludo, decisions: &[Decision], _: &mut Chance) -> usize {
        let seat = game.turn().seat().unwrap_or(0);
        let liking = |&index: &usize| {
            let (Decision::Move(played), Ok((after, events))) =
                (decisions[index], game.preview(index))
            else {
                return [0, 1, 0, 0, 0];
            };
            let gain = |seat| ground(&after, seat) - ground(game, seat);
            let harm = -(0..game.seats())
                .filter(|&other| other != seat)
                .map(gain)
                .sum::<i32>();
            self.0(&Look {
                played,
                before: game,
                gain: gain(seat),
                harm,
                after,
                seat,
                events,
            })
        };
        (0..decisions.len()).rev().max_by_key(liking).unwrap_or(0)
    }
}

fn ground(game: &Ludo, seat: usize) -> i32 {
    game.pieces(seat)
        .iter()
        .map(|piece| i32::from(piece.at))
        .sum()
}

impl Look<'_> {
    fn if_it_gains(&self, [first, second, third, fourth]: [i32; 4]) -> Liking {
        if self.gain > 0 {
            [1, first, second, third, fourth]
        } else {
            [0; _]
        }
    }

    fn to(&self) -> i32 {
        self.played.to.into()
    }

    fn becomes(&self, kind: Kind) -> i32 {
        (self.played.upgrade == Some(kind)).into()
    }

    fn upgrade(&self) -> i32 {
        self.becomes(Kind::Tank) + i32::from(self.played.upgrade.is_some())
    }

    /// The ground gained, with rolls and turns counted as squares.
    fn tempo(&self) -> i32 {
        let again = self
            .events
            .iter()
            .any(|event| matches!(event, Event::RollsAgain { .. }));
        let enters = self
            .events
            .iter()
            .any(|event| matches!(event, Event::Entered { .. }));
        let misses = self
            .events
            .iter()
            .any(|event| matches!(event, Event::MustMiss { .. }));
        self.gain + 4 * i32::from(again) + 10 * i32::from(enters) - 8 * i32::from(misses)
    }

    /// Each opposing piece, with how far it is behind a position of the mover's.
    fn distances<'a>(&'a self, game: &'a Ludo, at: u8) -> impl Iterator<Item = i32> + 'a {
        let setup = game.setup();
        let others = (0..game.seats()).filter(|&other| other != self.seat);
        others.flat_map(move |other| {
            let target = setup
                .square_of(self.seat, at)
                .and_then(|square| setup.position_of(other, square));
            let is_out = move |piece: &&Piece| {
                piece.at > 0 || setup.rules().shape() == podhradi_ludo::Shape::Line
            };
            game.pieces(other)
                .iter()
                .filter(is_out)
                .filter_map(move |piece| Some(i32::from(target?) - i32::from(piece.at)))
        })
    }

    fn overtakes(&self) -> bool {
        (self.played.from + 1..self.played.to)
            .any(|at| self.distances(&self.after, at).any(|behind| behind == 0))
    }

    /// The ground within one roll of an opponent, once for each such opponent.
    fn exposure(&self) -> i32 {
        let roll = self
            .before
            .die()
            .iter()
            .max()
            .map_or(0, |&face| face.into());
        let pieces = self
            .after
            .pieces(self.seat)
            .iter()
            .filter(|piece| piece.kind != Kind::Tank);
        let pursuers = |at| {
            self.distances(&self.after, at)
                .filter(|behind| (1..=roll).contains(behind))
                .count() as i32
        };
        pieces
            .map(|piece| i32::from(piece.at) * pursuers(piece.at))
            .sum()
    }
}
