//! Ludo for Python.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use podhradi_arena::{Boards, Question};
use podhradi_game::{Game, Seat};
use podhradi_ludo::{Adviser, Draft, Ludo, Position, Preset, Setup};
use pyo3::prelude::*;
use serde_json::{Value, json};

use crate::coding::LudoCoding;
use crate::convert::{in_file, json, read_file, refusal};
use crate::playable::Playable;

const PERFECT: &str = "perfect";

impl Playable for Ludo {
    const MAX_SAVE_BYTES: usize = Ludo::MAX_SAVE_BYTES;
    const STRONGEST: &str = "champion";
    const SAVES_POSITIONS: bool = false;

    type Rules = Draft;
    type Coding = LudoCoding;

    fn read_rules(rules: Option<&Bound<'_, PyAny>>) -> PyResult<Draft> {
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

    fn boards(rules: Draft, seats: usize) -> Boards<Self> {
        Boards::ludo(rules, seats)
    }

    fn at(position: &Value, _: u64) -> PyResult<(Setup, Self)> {
        let (mut position, is_rolled) = (position.clone(), !position["roll"].is_null());
        if let Some(fields) = position.as_object_mut().filter(|_| !is_rolled) {
            fields.insert("roll".to_owned(), json!(0));
        }
        let position = Position::from_json(&position.to_string()).map_err(refusal)?;
        let game = if is_rolled {
            position.rolled()
        } else {
            position.game()
        };
        Ok((game.setup().clone(), game))
    }

    fn position(&self, viewer: Option<Seat>) -> Value {
        let mut position = self.to_json()["position"].take();
        position["you"] = json!(viewer);
        position["turn"] = json!(self.turn().seat());
        position["roll"] = json!(self.roll_to_play());
        position
    }

    fn guess(&self, _: Seat, _: u64) -> Self {
        self.clone()
    }

    fn judged(&self, player: &str) -> Option<PyResult<Vec<f64>>> {
        // Solving takes long, so the last solution is kept.
        static SOLVER: Mutex<Option<Adviser>> = Mutex::new(None);
        let mut fresh = Adviser::named(player).ok()?;
        let chances = if player == PERFECT {
            let mut kept = SOLVER.lock().unwrap_or_else(PoisonError::into_inner);
            kept.get_or_insert(fresh).chances(self)
        } else {
            fresh.chances(self)
        };
        Some(chances.map_err(refusal))
    }

    fn special_player(name: &str) -> Option<fn(&Self) -> PyResult<usize>> {
        (name == PERFECT).then_some(|game| {
            let chances = game.judged(PERFECT).transpose()?.unwrap_or_default();
            let best =
                (0..chances.len()).max_by(|&one, &other| chances[one].total_cmp(&chances[other]));
            Ok(best.unwrap_or(0))
        })
    }

    fn svg(&self) -> String {
        podhradi_pages::review::position_svg::<Self>(&self)
    }
}
