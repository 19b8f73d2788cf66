//! Ludo for Python.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use podhradi_arena::{Boards, Question};
use podhradi_game::{Game, MAX_SEATS, Player, Seat};
use podhradi_ludo::{
    AdviceError, Adviser, Draft, DrawReason, Ludo, Piece, Position, Preset, Setup, Solution,
    TurnState,
};
use pyo3::prelude::*;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Contested, Playable, built_in, ludo_text};
use crate::coding::LudoCoding;
use crate::convert::{Given, in_file, json, read_file, refusal};
use crate::interrupts::Interrupts;

const PERFECT: &str = "perfect";

impl Playable for Ludo {
    const STRONGEST: &str = "champion";

    type Rules = Draft;
    type Coding = LudoCoding;
    type Key = (Vec<Piece>, Option<Seat>, Option<i16>, TurnState);

    fn read_rules(rules: Given<'_, '_>) -> PyResult<Draft> {
        let Some(rules) = rules else {
            return Ok(Preset::Classic.into());
        };
        let Ok(path) = rules.extract::<PathBuf>() else {
            return Ok(json(rules)?.into());
        };
        let name = path.to_string_lossy();
        // A bare word that names no file is a preset, and the library has the words for a slip.
        if Preset::named(&name).is_some() || !(path.exists() || name.contains(['.', '/', '\\'])) {
            return Ok(Value::from(name).into());
        }
        Draft::from_toml(&read_file(&path, Draft::MAX_BYTES)?)
            .map_err(|error| in_file(&path, error))
    }

    fn usual_seats(rules: &Draft, entrants: usize) -> usize {
        Boards::ludo_seats(rules, entrants)
    }

    fn deal(rules: &Draft, players: usize, seed: u64) -> PyResult<Setup> {
        rules.setup(seed, players).map_err(refusal)
    }

    fn deal_again(setup: &Setup, _: u64) -> PyResult<Setup> {
        Ok(setup.clone())
    }

    fn has_rules_of(&self, other: &Self) -> bool {
        // A view's rules name the number of players, which a preset need not.
        self.setup() == other.setup() || json!(self.fixed_fields()) == json!(other.fixed_fields())
    }

    fn at(position: &Value, _: u64) -> PyResult<(Setup, Self)> {
        let read = |whole: &Value| Position::from_json(&whole.to_string());
        let game = resume(position, read)?;
        Ok((game.setup().clone(), game))
    }

    fn position(&self, viewer: Option<Seat>) -> Value {
        let mut position = with_true_turn(self, self.to_json()["position"].take());
        position["you"] = json!(viewer);
        position
    }

    fn key(&self) -> Self::Key {
        let pieces = (0..self.seats()).flat_map(|seat| self.pieces(seat));
        let mut state = self.turn_state();
        state.rolls = 0;
        let (turn, roll) = (self.turn().seat(), self.roll_to_play());
        (pieces.copied().collect(), turn, roll, state)
    }

    fn snapshot(&self) -> Value {
        with_true_turn(self, json!(self.question().0))
    }

    fn restore(setup: &Setup, snapshot: &Value) -> PyResult<Self> {
        resume(snapshot, |whole| Position::under(setup, whole))
    }

    fn is_truncated(&self) -> bool {
        self.draw() == Some(DrawReason::RollLimit) && self.winner().is_none()
    }

    fn player(&self, name: &str) -> PyResult<Box<dyn Player<Self>>> {
        match name {
            PERFECT => Ok(Box::new(solve(self)?.0)),
            _ => built_in(name),
        }
    }

    fn judged(&self, player: &str) -> Option<PyResult<Vec<f64>>> {
        Some(match player {
            PERFECT => solve(self).map(|(_, chances)| chances),
            _ => Adviser::named(player).ok()?.chances(self).map_err(refusal),
        })
    }

    fn svg(&self) -> String {
        podhradi_pages::review::position_svg::<Self>(&self)
    }

    fn text(&self) -> String {
        ludo_text::draw(self)
    }
}

impl Contested for Ludo {
    const MAX_SAVE_BYTES: usize = Ludo::MAX_SAVE_BYTES;
    const SEATS: RangeInclusive<usize> = 2..=MAX_SEATS;

    fn boards(rules: &Draft, seats: usize) -> Boards<Self> {
        Boards::ludo(rules.clone(), seats)
    }
}

/// A bot is asked only when there is a roll to play. At other times these are null.
fn with_true_turn(game: &Ludo, mut position: Value) -> Value {
    position["turn"] = json!(game.turn().seat());
    position["roll"] = json!(game.roll_to_play());
    position
}

/// The game at a position, whose `roll` is missing before a roll, and `turn` null after the end.
fn resume<E: std::fmt::Display>(
    position: &Value,
    read: impl FnOnce(&Value) -> Result<Position, E>,
) -> PyResult<Ludo> {
    let (mut whole, is_rolled) = (position.clone(), !position["roll"].is_null());
    if let Some(fields) = whole.as_object_mut().filter(|_| !is_rolled) {
        fields.insert("roll".to_owned(), json!(0));
        if let Some(turn) = fields.get_mut("turn").filter(|turn| turn.is_null()) {
            *turn = json!(0);
        }
    }
    let placed = read(&whole).map_err(refusal)?;
    let state = TurnState::deserialize(position)
        .map_err(|error| refusal(format!("in the state of the turn: {error}")))?;
    placed.resume(&state, is_rolled).map_err(refusal)
}

/// The solution of a game's rules, and what it says of each decision.
fn solve(game: &Ludo) -> PyResult<(Solution, Vec<f64>)> {
    // Solving takes long, so the last solution is kept.
    static LAST: Mutex<Option<Solution>> = Mutex::new(None);
    let last = || LAST.lock().unwrap_or_else(PoisonError::into_inner);
    let known = last().clone().filter(|known| known.is_for(game));
    let solution = match known {
        Some(known) => known,
        None => {
            let (mut interrupts, mut heard) = (Interrupts::new(), Ok(()));
            let found = Solution::find(game.setup(), |_| {
                heard = interrupts.check();
                heard.is_ok()
            });
            heard?;
            let found = found.map_err(|cause| refusal(AdviceError::from(cause)))?;
            last().insert(found).clone()
        }
    };
    solution.check_playable().map_err(refusal)?;
    let chances = solution.chances(game).map_err(refusal)?;
    Ok((solution, chances))
}
