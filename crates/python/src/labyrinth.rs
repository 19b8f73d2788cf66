//! Labyrinth for Python.

use podhradi_arena::Boards;
use podhradi_game::{Chance, Game, Seat};
use podhradi_labyrinth::{Labyrinth, Options, Puzzle, RuleSet, Setup, ShownPosition};
use pyo3::prelude::*;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::coding::LabyrinthCoding;
use crate::convert::{json, refusal};
use crate::playable::Playable;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "classic, 2015, or a dict of options")]
struct WrittenRules {
    base: Option<String>,
    size: Option<usize>,
    treasures: Option<usize>,
    secret_cards: Option<bool>,
    any_order: Option<bool>,
    turn_limit: Option<u32>,
}

impl Playable for Labyrinth {
    const MAX_SAVE_BYTES: usize = podhradi_labyrinth::MAX_SAVE_BYTES;
    const STRONGEST: &str = "expert";
    const SAVES_POSITIONS: bool = true;

    type Rules = Options;
    type Coding = LabyrinthCoding;

    fn read_rules(rules: Option<&Bound<'_, PyAny>>) -> PyResult<Options> {
        let written = match rules.map(|rules| (rules.extract::<String>(), rules)) {
            None => WrittenRules::default(),
            Some((Ok(name), _)) => WrittenRules {
                base: Some(name),
                ..WrittenRules::default()
            },
            Some((Err(_), rules)) => serde_json::from_value(json(rules)?).map_err(refusal)?,
        };
        let name = written.base.as_deref().unwrap_or("classic").to_lowercase();
        let rule_set = RuleSet::from_name(&name).ok_or_else(|| {
            refusal(format!(
                "there are no rules `{name}`; choose classic or 2015"
            ))
        })?;
        let mut options = Options::new(rule_set, 2);
        options.size = written.size.unwrap_or(options.size);
        options.treasures = written.treasures.unwrap_or(options.treasures);
        options.secret_cards = written.secret_cards.unwrap_or(options.secret_cards);
        options.any_order = written.any_order.unwrap_or(options.any_order);
        options.turn_limit = written.turn_limit.or(Some(Options::TOURNAMENT_TURN_LIMIT));
        Ok(options)
    }

    fn usual_seats(_: &Options, entrants: usize) -> usize {
        Boards::labyrinth_seats(entrants)
    }

    fn deal(rules: &Options, players: usize, seed: u64) -> PyResult<Setup> {
        let mut options = *rules;
        options.players = players;
        Setup::deal(&options, seed).map_err(refusal)
    }

    fn deal_again(setup: &Setup, seed: u64) -> PyResult<Setup> {
        setup.deal_again(seed).map_err(refusal)
    }

    fn boards(mut rules: Options, seats: usize) -> Boards<Self> {
        rules.players = seats;
        Boards::labyrinth(rules)
    }

    fn at(position: &Value, seed: u64) -> PyResult<(Setup, Self)> {
        let setup = if position.get("pawn").is_some() {
            Puzzle::deserialize(position).map_err(refusal)?.setup()
        } else {
            ShownPosition::deserialize(position)
                .map_err(refusal)?
                .setup(seed)
                .map_err(refusal)?
        };
        let setup = setup.with_turn_limit(Some(Options::TOURNAMENT_TURN_LIMIT));
        Self::start(&setup)
            .map(|game| (setup, game))
            .map_err(refusal)
    }

    fn position(&self, viewer: Option<Seat>) -> Value {
        let view = self.view(viewer);
        let mut position = json!(view.position(&[]));
        position["you"] = json!(viewer);
        position["your_targets"] = viewer
            .iter()
            .flat_map(|&seat| view.target_places(seat))
            .map(|at| json!(at))
            .collect();
        position
    }

    fn guess(&self, seat: Seat, seed: u64) -> Self {
        self.view(Some(seat)).deal(&mut Chance::new(seed))
    }

    fn svg(&self) -> String {
        podhradi_pages::review::position_svg::<Self>(&self.view(None))
    }
}
