//! Labyrinth for Python.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use podhradi_arena::Boards;
use podhradi_game::{Chance, Game, Seat, Turn};
use podhradi_labyrinth::{Labyrinth, Moment, Options, Puzzle, RuleSet, Setup, ShownPosition};
use pyo3::prelude::*;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Contested, Playable};
use crate::any_session::read_save;
use crate::coding::LabyrinthCoding;
use crate::convert::{Given, options, refusal};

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
    const STRONGEST: &str = "expert";
    const HAS_SECRETS: bool = true;

    type Rules = Options;
    type Coding = LabyrinthCoding;
    type Key = String;

    fn read_rules(rules: Given<'_, '_>) -> PyResult<Options> {
        let path = rules.and_then(|rules| rules.extract::<PathBuf>().ok());
        if let Some(path) = path.filter(|path| path.extension().is_some()) {
            let mut options = *read_save::<Self>(&path)?.record.setup.options();
            (options.turn_limit).get_or_insert(Options::TOURNAMENT_TURN_LIMIT);
            return Ok(options);
        }
        let written = match rules.map(|rules| (rules.extract::<String>(), rules)) {
            None => WrittenRules::default(),
            Some((Ok(name), _)) => WrittenRules {
                base: Some(name),
                ..WrittenRules::default()
            },
            Some((Err(_), rules)) => options(rules)?,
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

    fn has_rules_of(&self, other: &Self) -> bool {
        self.view(None).options() == other.view(None).options()
    }

    fn at(position: &Value, seed: u64) -> PyResult<(Setup, Self)> {
        let usual_limit = Options::TOURNAMENT_TURN_LIMIT;
        if position.get("pawn").is_some() {
            let puzzle = Puzzle::deserialize(position).map_err(refusal)?;
            let setup = puzzle.setup().with_turn_limit(Some(usual_limit));
            let game = Self::start(&setup).map_err(refusal)?;
            return Ok((setup, game));
        }
        let mut shown = ShownPosition::deserialize(position).map_err(refusal)?;
        // With no limit, an environment could go on for ever.
        let limit =
            *(shown.turn_limit).get_or_insert(shown.turns_played.saturating_add(usual_limit));
        let moment = shown.moment(seed).map_err(refusal)?;
        let game = moment.game().map_err(refusal)?;
        Ok((moment.into_setup().with_turn_limit(Some(limit)), game))
    }

    fn position(&self, viewer: Option<Seat>) -> Value {
        let mut position = json!(self.view(viewer).position(&[]));
        position["you"] = json!(viewer);
        position
    }

    fn key(&self) -> String {
        let mut position = self.position(self.turn().seat());
        position["turns_played"].take();
        position.to_string()
    }

    fn snapshot(&self) -> Value {
        json!(self.moment())
    }

    fn restore(_: &Setup, snapshot: &Value) -> PyResult<Self> {
        let moment = Moment::deserialize(snapshot).map_err(refusal)?;
        moment.game().map_err(refusal)
    }

    fn setup_here(&self) -> Option<Setup> {
        Some(self.moment().into_setup())
    }

    fn guess(&self, seed: u64) -> Self {
        match self.turn().seat() {
            Some(seat) => self.view(Some(seat)).deal(&mut Chance::new(seed)),
            None => self.clone(),
        }
    }

    fn is_truncated(&self) -> bool {
        if self.turn() != Turn::Over || self.winner().is_some() {
            return false;
        }
        let view = self.view(None);
        (view.options().turn_limit).is_some_and(|limit| view.turns_played() >= limit)
    }

    fn svg(&self) -> String {
        podhradi_pages::review::position_svg::<Self>(&self.view(None))
    }

    fn text(&self) -> String {
        let names: Vec<_> = (0..self.seats())
            .map(|seat| format!("Seat {seat}"))
            .collect();
        let names: Vec<_> = names.iter().map(String::as_str).collect();
        let coloured = podhradi::describe_labyrinth(&self.view(self.turn().seat()), &names);
        anstream::adapter::strip_str(&coloured).to_string()
    }
}

impl Contested for Labyrinth {
    const MAX_SAVE_BYTES: usize = podhradi_labyrinth::MAX_SAVE_BYTES;
    const SEATS: RangeInclusive<usize> = Options::PLAYERS;

    fn boards(rules: &Options, seats: usize) -> Boards<Self> {
        let mut options = *rules;
        options.players = seats;
        Boards::labyrinth(options)
    }
}
