//! One game in play, with the way there, so that it can be saved and pickled.

use std::sync::Arc;

use podhradi_arena::{Cancel, play_out};
use podhradi_game::{
    Chance, Dice, History, MAX_SEATS, Participant, Record, Save, Seat, Step, Turn,
};
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::coding::Coding;
use crate::convert::refusal;
use crate::playable::{Playable, no_such_player};

const PICKLE_VERSION: u32 = 1;

#[derive(Clone)]
pub struct Session<G: Playable> {
    pub game: G,
    pub coding: Arc<G::Coding>,
    record: Record<G>,
    /// Where the steps begin, if the record's setup cannot say.
    position: Option<Arc<Value>>,
    players: Arc<[Participant]>,
    dice: Dice,
    rolls: [u32; MAX_SEATS],
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
struct Pickled<G: Playable> {
    version: u32,
    record: Record<G>,
    position: Option<Arc<Value>>,
    players: Arc<[Participant]>,
}

impl<G: Playable> Session<G> {
    pub fn new(setup: G::Setup, seed: u64) -> PyResult<Self> {
        Ok(Self::begin(
            G::start(&setup).map_err(refusal)?,
            Record::new(setup, seed),
        ))
    }

    pub fn at(position: Value, seed: u64) -> PyResult<Self> {
        let (setup, game) = G::at(&position, seed)?;
        let position = (!G::SAVES_POSITIONS).then(|| Arc::new(position));
        Ok(Self {
            position,
            ..Self::begin(game, Record::new(setup, seed))
        })
    }

    fn begin(game: G, record: Record<G>) -> Self {
        let player = |seat| Participant::person(format!("Player {}", seat + 1));
        Self {
            coding: Arc::new(G::Coding::of(&game)),
            position: None,
            players: (0..game.seats()).map(player).collect(),
            dice: Dice::new(record.seed),
            rolls: [0; MAX_SEATS],
            game,
            record,
        }
    }

    fn replay(
        mut record: Record<G>,
        position: Option<Arc<Value>>,
        players: Arc<[Participant]>,
    ) -> PyResult<Self> {
        let steps = std::mem::take(&mut record.steps);
        let game = match &position {
            Some(position) => G::at(position, record.seed)?.1,
            None => History::from_record(record.clone())
                .map_err(refusal)?
                .game()
                .clone(),
        };
        let mut session = Self {
            position,
            players,
            ..Self::begin(game, record)
        };
        for step in steps {
            match step {
                Step::Roll(face) => _ = session.roll(Some(face.into()))?,
                Step::Decide(_) => {
                    step.play(&mut session.game, &mut ()).map_err(refusal)?;
                    session.record.steps.push(step);
                }
            }
        }
        Ok(session)
    }

    pub fn of_save(save: Save<G>) -> PyResult<Self> {
        Self::replay(save.record, None, save.players.into())
    }

    pub fn save(&self) -> PyResult<String> {
        if self.position.is_some() {
            return Err(refusal(
                "a save holds a game from its start, and this one began at a position; pickle it instead",
            ));
        }
        Ok(G::write_save(&Save::new(
            self.players.to_vec(),
            self.record.clone(),
        )))
    }

    pub fn pickled(&self) -> String {
        let Self {
            record,
            position,
            players,
            ..
        } = self.clone();
        let pickled = Pickled {
            version: PICKLE_VERSION,
            record,
            position,
            players,
        };
        serde_json::to_string(&pickled).expect("it is plain data")
    }

    pub fn unpickled(text: &str) -> PyResult<Self> {
        let pickled: Pickled<G> = serde_json::from_str(text).map_err(refusal)?;
        if pickled.version > PICKLE_VERSION {
            return Err(refusal(
                "a newer release pickled this game; update podhradi",
            ));
        }
        Self::replay(pickled.record, pickled.position, pickled.players)
    }

    /// A new game under the same rules.
    pub fn restart(&mut self, seed: u64) -> PyResult<()> {
        self.record = Record::new(G::deal_again(&self.record.setup, seed)?, seed);
        self.game = G::start(&self.record.setup).map_err(refusal)?;
        (self.position, self.dice, self.rolls) = (None, Dice::new(seed), [0; MAX_SEATS]);
        Ok(())
    }

    /// Takes the rolls to come from another seed, just as a save with that seed would.
    pub fn reseed(&mut self, seed: u64) {
        (self.record.seed, self.dice) = (seed, Dice::new(seed));
        for (seat, &rolls) in self.rolls.iter().enumerate() {
            (0..rolls).for_each(|_| _ = self.dice.roll(seat, &[0]));
        }
    }

    pub fn roll(&mut self, wanted: Option<i64>) -> PyResult<i8> {
        let Turn::Roll(seat) = self.game.turn() else {
            return Err(self.out_of_turn());
        };
        let die = self.game.die();
        let wanted = wanted.map(|wanted| {
            let face = die.iter().find(|&&face| i64::from(face) == wanted);
            face.copied()
                .ok_or_else(|| refusal(format!("the die has the faces {die:?}, and no {wanted}")))
        });
        let face = wanted.transpose()?.unwrap_or(self.dice.roll(seat, die));
        self.game.roll(face, &mut ()).map_err(refusal)?;
        self.rolls[seat] += 1;
        self.record.steps.push(Step::Roll(face));
        Ok(face)
    }

    /// Rolls until somebody has to decide, or the game is over.
    pub fn advance(&mut self) -> PyResult<()> {
        while let Turn::Roll(_) = self.game.turn() {
            self.roll(None)?;
        }
        Ok(())
    }

    pub fn decider(&self) -> PyResult<Seat> {
        match self.game.turn() {
            Turn::Decide(seat) => Ok(seat),
            _ => Err(self.out_of_turn()),
        }
    }

    fn out_of_turn(&self) -> PyErr {
        refusal(match self.game.turn() {
            Turn::Roll(seat) => format!("seat {seat} has to roll first"),
            Turn::Decide(seat) => format!("seat {seat} has to play a move, not roll"),
            Turn::Over => "the game is over".to_owned(),
        })
    }

    pub fn decide(&mut self, choice: usize) -> PyResult<()> {
        let decision = self.game.decisions().get(choice).copied();
        self.game.decide(choice, &mut ()).map_err(refusal)?;
        self.record.steps.extend(decision.map(Step::Decide));
        Ok(())
    }

    /// For a player's own chance. It stems from the seed, so that a game repeats.
    fn seed_here(&self) -> u64 {
        Chance::derive_seed(
            self.record.seed,
            (MAX_SEATS + self.record.steps.len()) as u64,
        )
    }

    pub fn ask(&self, name: &str) -> PyResult<usize> {
        let seat = self.decider()?;
        if let Some(choose) = G::special_player(name) {
            return choose(&self.game);
        }
        let mut player = G::built_in(name).ok_or_else(|| no_such_player::<G>(name))?;
        let chance = &mut Chance::new(self.seed_here());
        Ok(player.choose(&self.game.view(Some(seat)), self.game.decisions(), chance))
    }

    /// For a player that judges no chances: the share won when it plays on for every seat.
    pub fn played_out(&self, choice: usize, name: &str, games: u64) -> PyResult<f64> {
        let seat = self.decider()?;
        let players = (0..self.game.seats())
            .map(|_| G::built_in(name).ok_or_else(|| no_such_player::<G>(name)));
        let mut players = players.collect::<PyResult<Vec<_>>>()?;
        let mut wins = 0;
        for nth in 0..games {
            // Each choice meets the same dice and cards, so luck does not choose among them.
            let seed = Chance::derive_seed(self.seed_here(), nth);
            let mut game = self.game.guess(seat, seed);
            game.decide(choice, &mut ()).map_err(refusal)?;
            let end = play_out(game, &mut players, seed, &Cancel::new());
            wins += u64::from(end.is_some_and(|end| end.winner() == Some(seat)));
        }
        Ok(wins as f64 / games as f64)
    }
}
