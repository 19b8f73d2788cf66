//! A tiny game: roll, then go one step or as many as the die shows. First at the goal wins.

use podhradi_arena::{
    Boards, Cancel, Checkpoint, Entrant, Run, Standings, Tournament, TournamentError,
};
use podhradi_game::{Chance, Game, Illegal, Listener, Player, Seat, Turn};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq)]
pub struct Race {
    left: Vec<i8>,
    turn: Turn,
    strides: [i8; 2],
}

impl Game for Race {
    const NAME: &'static str = "race";
    const RULES_VERSION: u32 = 1;
    const PLAYERS: &'static [&'static str] = &["slow", "fast", "random"];

    /// Each seat's distance to the goal.
    type Setup = Vec<i8>;
    type SetupError = Illegal;
    type Decision = i8;
    type Event = ();
    type View<'a> = ();

    fn start(setup: &Vec<i8>) -> Result<Self, Illegal> {
        let race = Self {
            left: setup.clone(),
            turn: Turn::Roll(0),
            strides: [1, 1],
        };
        race.winner().map_or(Ok(race), |_| Err(Illegal))
    }

    fn seats(&self) -> usize {
        self.left.len()
    }

    fn turn(&self) -> Turn {
        self.turn
    }

    fn winner(&self) -> Option<Seat> {
        self.left.iter().position(|&left| left <= 0)
    }

    fn die(&self) -> &[i8] {
        &[2, 3, 4, 5]
    }

    fn roll(&mut self, face: i8, _: &mut impl Listener<()>) -> Result<(), Illegal> {
        self.turn = Turn::Decide(self.turn.seat().ok_or(Illegal)?);
        self.strides[1] = face;
        Ok(())
    }

    fn decisions(&self) -> &[i8] {
        &self.strides
    }

    fn decide(&mut self, choice: usize, _: &mut impl Listener<()>) -> Result<(), Illegal> {
        let seat = self.turn.seat().ok_or(Illegal)?;
        self.left[seat] -= self.strides.get(choice).ok_or(Illegal)?;
        let next = Turn::Roll((seat + 1) % self.seats());
        self.turn = self.winner().map_or(next, |_| Turn::Over);
        Ok(())
    }

    fn view(&self, _: Option<Seat>) {}

    fn question(&self) -> (impl Serialize, impl Serialize) {
        (&self.left, &self.strides)
    }

    fn built_in(name: &str) -> Option<Box<dyn Player<Self>>> {
        let choose: fn(&mut Chance) -> usize = match name {
            "slow" => |_| 0,
            "fast" => |_| 1,
            "random" => |chance| chance.below(2),
            _ => return None,
        };
        Some(Box::new(Chooser(choose)))
    }
}

pub struct Chooser(pub fn(&mut Chance) -> usize);

impl Player<Race> for Chooser {
    fn choose(&mut self, (): &(), _: &[i8], chance: &mut Chance) -> usize {
        self.0(chance)
    }
}

pub fn built_in(names: &[&str]) -> Vec<Entrant<Race>> {
    let entrant = |name: &&str| Entrant::built_in(name).unwrap();
    names.iter().map(entrant).collect()
}

pub fn race(entrants: Vec<Entrant<Race>>, seats: usize) -> Tournament<Race> {
    Tournament::new(entrants, Boards::fixed(vec![12; seats])).unwrap()
}

pub fn standings<G: Game>(tournament: &Tournament<G>) -> Standings {
    tournament.run(&Cancel::new(), |_| {}).unwrap().standings
}

/// Plays on to the end, on this thread.
pub fn resume(
    tournament: &Tournament<Race>,
    from: Checkpoint,
) -> Result<Standings, TournamentError> {
    let run = Run::new(tournament.clone(), Some(from))?;
    let mut runner = run.runner()?;
    while run.play_batch(&mut runner, &Cancel::new())? {}
    Ok(run.results().standings)
}
