//! One game in play, with the way there, so that it can be saved and pickled.

use std::sync::Arc;

use podhradi_game::{Chance, History, Participant, Record, Save, SaveFormat, Seat, Step, Turn};
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::coding::Coding;
use crate::convert::{random_seed, refusal};
use crate::games::Playable;
use crate::interrupts::Interrupts;
use crate::luck::{Clones, Luck};
use crate::pickle;

#[derive(Clone)]
pub struct Session<G: Playable> {
    pub game: G,
    pub coding: Arc<G::Coding>,
    pub record: Record<G>,
    /// Where the steps begin, unless that is the start of the record's setup.
    origin: Option<Arc<G>>,
    players: Arc<[Participant]>,
    luck: Luck,
    pub clones: Clones,
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
struct Pickled<G: Playable> {
    record: Record<G>,
    /// The origin.
    position: Option<Value>,
    players: Arc<[Participant]>,
    #[serde(default)]
    clones: Clones,
}

impl<G: Playable> Session<G> {
    pub fn new(setup: G::Setup, seed: u64) -> PyResult<Self> {
        let game = G::start(&setup).map_err(refusal)?;
        Ok(Self::begin(game, None, Record::new(setup, seed)))
    }

    /// Begins in the middle of a game that has the rules of `setup`.
    pub fn at(game: G, setup: G::Setup, seed: u64) -> Self {
        let origin = Some(Arc::new(game.clone()));
        Self::begin(game, origin, Record::new(setup, seed))
    }

    fn begin(game: G, origin: Option<Arc<G>>, record: Record<G>) -> Self {
        let player = |seat| Participant::person(format!("Player {}", seat + 1));
        Self {
            coding: Arc::new(G::Coding::of(&game)),
            origin,
            players: (0..game.seats()).map(player).collect(),
            luck: Luck::new(record.seed),
            clones: Clones::default(),
            game,
            record,
        }
    }

    fn replay(mut record: Record<G>, origin: Option<G>) -> PyResult<Self> {
        let steps = std::mem::take(&mut record.steps);
        let game = match &origin {
            Some(origin) => origin.clone(),
            None => (History::from_record(record.clone()).map_err(refusal)?)
                .game()
                .clone(),
        };
        let mut session = Self::begin(game, origin.map(Arc::new), record);
        for step in steps {
            match step {
                Step::Roll(face) => _ = session.roll(Some(face.into()))?,
                Step::Decide(decision) => {
                    let mut legal = session.game.decisions().iter();
                    let choice = legal.position(|&legal| legal == decision);
                    session.decide(choice.ok_or_else(|| refusal("a move is against the rules"))?);
                }
            }
        }
        Ok(session)
    }

    pub fn of_save(save: Save<G>) -> PyResult<Self> {
        Ok(Self {
            players: save.players.into(),
            ..Self::replay(save.record, None)?
        })
    }

    /// The text of a save. With a `computer`, that plays every seat but the first.
    pub fn save(&self, computer: Option<&str>) -> PyResult<String>
    where
        G: SaveFormat,
    {
        let (mut record, mut players) = (self.record.clone(), self.players.to_vec());
        if let Some(origin) = &self.origin {
            record.setup = origin.setup_here().ok_or_else(|| {
                refusal("a save holds a game from its start, and this one began at a position; pickle it instead")
            })?;
        }
        if let Some(name) = computer {
            players[1..].fill(Participant::new(name, Some(name.to_owned())));
        }
        Ok(G::write_save(&Save::new(players, record)))
    }

    pub fn pickled(&self) -> String {
        pickle::write(&Pickled {
            record: self.record.clone(),
            position: self.origin.as_deref().map(G::snapshot),
            players: self.players.clone(),
            clones: self.clones.clone(),
        })
    }

    pub fn unpickled(text: &str) -> PyResult<Self> {
        let pickled: Pickled<G> = pickle::read(text)?;
        let origin = (pickled.position).map(|origin| G::restore(&pickled.record.setup, &origin));
        Ok(Self {
            players: pickled.players,
            clones: pickled.clones,
            ..Self::replay(pickled.record, origin.transpose()?)?
        })
    }

    /// A new game under the same rules.
    pub fn restart(&mut self, chosen_seed: Option<u64>) -> PyResult<()> {
        let seed = chosen_seed.map_or_else(random_seed, Ok)?;
        let setup = G::deal_again(&self.record.setup, seed)?;
        self.game = G::start(&setup).map_err(refusal)?;
        (self.record, self.origin) = (Record::new(setup, seed), None);
        (self.luck, self.clones) = (Luck::new(seed), Clones::new(chosen_seed.is_some()));
        Ok(())
    }

    /// The same position for the seat to act, with new dice and with the unseen cards dealt again.
    pub fn guess(&self, chosen_seed: Option<u64>) -> Self {
        let seed = self.clones.next_seed(self.record.seed, chosen_seed);
        let (game, origin, record, luck) = if G::HAS_SECRETS {
            // The steps so far would not replay with other cards.
            let luck = Luck::new(seed);
            let game = self.game.guess(luck.seed_of_cards());
            let record = Record::new(self.record.setup.clone(), seed);
            (game.clone(), Some(Arc::new(game)), record, luck)
        } else {
            let record = Record {
                seed,
                ..self.record.clone()
            };
            let luck = self.luck.reseeded(seed);
            (self.game.clone(), self.origin.clone(), record, luck)
        };
        Self {
            game,
            coding: self.coding.clone(),
            record,
            origin,
            players: self.players.clone(),
            luck,
            clones: Clones::new(self.clones.is_seeded()),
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
        let face = wanted.transpose()?.unwrap_or(self.luck.roll(seat, die));
        self.game.roll(face, &mut ()).map_err(refusal)?;
        self.record.steps.push(Step::Roll(face));
        Ok(face)
    }

    /// Rolls until somebody has to decide, or the game is over.
    pub fn advance(&mut self, skips_forced: bool) -> PyResult<()> {
        loop {
            match self.game.turn() {
                Turn::Roll(_) => _ = self.roll(None)?,
                _ if skips_forced && self.game.decisions().len() == 1 => self.decide(0),
                _ => return Ok(()),
            }
        }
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

    /// Plays the decision at an index that is known to be legal.
    pub fn decide(&mut self, choice: usize) {
        let step = Step::Decide(self.game.decisions()[choice]);
        self.record.steps.push(step);
        self.luck.decide(&mut self.game, choice);
    }

    pub fn ask(&self, name: &str) -> PyResult<usize> {
        let (game, chance) = (&self.game, &mut Chance::new(self.luck.seed_here()));
        let view = game.view(Some(self.decider()?));
        Ok(game.player(name)?.choose(&view, game.decisions(), chance))
    }

    /// For each decision: the player's own judgement, or else the share of `games` that the mover
    /// wins when that player plays on for every seat.
    pub fn chances(&self, name: &str, games: u64) -> PyResult<Vec<f64>> {
        let mover = self.decider()?;
        if let Some(judged) = self.game.judged(name) {
            return judged;
        }
        let players = (0..self.game.seats()).map(|_| self.game.player(name));
        let mut players = players.collect::<PyResult<Vec<_>>>()?;
        let (mut wins, mut interrupts) = (vec![0; self.game.decisions().len()], Interrupts::new());
        for nth in 0..games {
            // Each choice meets the same dice and cards, so luck does not choose among them.
            let luck = Luck::new(Chance::derive_seed(self.luck.seed_here(), nth));
            let start = self.game.guess(luck.seed_of_cards());
            for (choice, wins) in wins.iter_mut().enumerate() {
                let (mut game, mut luck) = (start.clone(), luck.clone());
                let chance = &mut Chance::new(luck.seed_here());
                luck.decide(&mut game, choice);
                while let Some(seat) = luck.advance(&mut game) {
                    interrupts.check()?;
                    let choice =
                        players[seat].choose(&game.view(Some(seat)), game.decisions(), chance);
                    luck.decide(&mut game, choice);
                }
                *wins += u32::from(game.winner() == Some(mover));
            }
        }
        Ok((wins.into_iter().map(|wins| f64::from(wins) / games as f64)).collect())
    }
}
