//! From the keys of a draft to rules.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use super::error::Part;
use super::values::{closest, fold, kind_named, list, named, number, shorten, wrong_type};
use super::{MAX_FACE, MAX_PIECES, MAX_TRACK, MIN_TRACK, VERSION, wild};
use crate::{Direction, Preset, RuleError, RuleFault, RulesBuilder, Shape, Square, Switch};

/// The keys that are not switches.
const KEYS: &[&str] = &[
    "version",
    "base",
    "seed",
    "board",
    "track",
    "players",
    "pieces",
    "squares",
    "teleports",
    "die",
    "enter_on",
    "again_on",
    "direction",
    "max_rolls",
];
const MAX_FACES: usize = 100;
const MAX_ROLLS: u32 = 1_000_000;

/// The values of a draft, under keys that are known and in their usual spelling.
pub(super) struct Keys<'a> {
    values: BTreeMap<&'static str, &'a Value>,
    /// Whether squares may lie beyond the track, as they do in a builder.
    is_loose: bool,
}

impl<'a> Keys<'a> {
    pub(super) fn new(table: &'a Map<String, Value>) -> Result<Self, RuleError> {
        // A newer file is refused as such, before its new keys look like slips.
        if let Some((key, value)) = table.iter().find(|(key, _)| fold(key) == "version") {
            check_version(value).map_err(|error| error.under(key))?;
        }
        let known = || {
            KEYS.iter()
                .copied()
                .chain(Switch::ALL.iter().map(|switch| switch.name()))
        };
        let mut keys = BTreeMap::new();
        for (key, value) in table {
            let (folded, found) = (fold(key), shorten(key));
            let fault = match known().find(|&name| name == folded) {
                Some(name) if keys.insert(name, value).is_none() => continue,
                Some(_) => RuleFault::RepeatedKey { found },
                None => match closest(key, known()) {
                    Some(name) => RuleFault::MisspeltKey {
                        found,
                        suggestion: name.to_owned(),
                    },
                    None => RuleFault::UnknownKey {
                        found,
                        choices: known().collect::<Vec<_>>().join(", "),
                    },
                },
            };
            return Err(RuleError::from(fault).within(Part::Key(key.clone())));
        }
        Ok(Self {
            values: keys,
            is_loose: false,
        })
    }

    pub(super) fn loosely(self) -> Self {
        Self {
            is_loose: true,
            ..self
        }
    }

    fn get<T>(
        &self,
        key: &str,
        read: impl FnOnce(&Value) -> Result<T, RuleError>,
    ) -> Result<Option<T>, RuleError> {
        let value = self.values.get(key).map(|value| read(value));
        value.transpose().map_err(|error| error.under(key))
    }

    /// Replaces `field` if the key is there.
    fn fill<T>(
        &self,
        field: &mut T,
        key: &str,
        read: impl FnOnce(&Value) -> Result<T, RuleError>,
    ) -> Result<(), RuleError> {
        if let Some(value) = self.get(key, read)? {
            *field = value;
        }
        Ok(())
    }

    fn base(&self) -> Result<Preset, RuleError> {
        let base = self.get("base", |value| {
            named(value, Preset::ALL, |preset| [preset.name()])
        })?;
        Ok(base.unwrap_or(Preset::Classic))
    }

    pub(super) fn depends_on_seed(&self) -> bool {
        self.base() == Ok(Preset::Wild) && !self.values.contains_key("seed")
    }

    /// The rules, with each value in range but not yet checked against the others.
    pub(super) fn rules(&self, seed: u64, players: usize) -> Result<RulesBuilder, RuleError> {
        let mut rules = self.base_rules(seed, players)?;
        let track = if self.is_loose {
            MAX_TRACK
        } else {
            rules.track
        };
        self.fill(&mut rules.pieces, "pieces", |value| {
            list(value, 1..=MAX_PIECES, "[\"normal\", \"tank\"]", kind_named)
        })?;
        self.fill(&mut rules.squares, "squares", |value| squares(value, track))?;
        self.fill(&mut rules.teleports, "teleports", |value| {
            teleports(value, track)
        })?;
        self.fill(&mut rules.die, "die", |value| faces(value, 1))?;
        self.fill(&mut rules.enter_on, "enter_on", |value| faces(value, 0))?;
        self.fill(&mut rules.again_on, "again_on", |value| faces(value, 0))?;
        self.fill(&mut rules.direction, "direction", |value| {
            named(value, Direction::ALL, |direction| [direction.name()])
        })?;
        self.fill(&mut rules.max_rolls, "max_rolls", |value| {
            number(value, 1..=MAX_ROLLS)
        })?;
        for &switch in Switch::ALL {
            let read = |value: &Value| value.as_bool().ok_or_else(|| wrong_type(value, "true"));
            if let Some(on) = self.get(switch.name(), read)? {
                rules.switch(switch, on);
            }
        }
        Ok(rules)
    }

    /// The base on the board that the keys ask for, so that `wild` draws a layout that fits it.
    fn base_rules(&self, seed: u64, players: usize) -> Result<RulesBuilder, RuleError> {
        let seed = self
            .get("seed", |value| number(value, 0..=i64::MAX))?
            .map_or(seed, |seed| seed as u64);
        let shape = self.get("board", |value| {
            named(value, Shape::ALL, |shape| [shape.name()])
        })?;
        let track = self.get("track", |value| number(value, MIN_TRACK..=MAX_TRACK))?;
        let made_for = self
            .get("players", |value| match value {
                Value::Null => Ok(None),
                _ => number(value, 2..=6u8).map(|players| Some(usize::from(players))),
            })?
            .flatten();
        let mut rules = match self.base()? {
            Preset::Wild => wild::draw(seed, made_for.unwrap_or(players), shape, track),
            preset => preset.rules(seed, players).0,
        };
        rules.shape = shape.unwrap_or(rules.shape);
        rules.track = track.unwrap_or(rules.track);
        rules.players = made_for.or(rules.players);
        // A drawn layout gives way to a written one, and drawn faces to a written die.
        if self.values.contains_key("squares") || self.values.contains_key("teleports") {
            rules.squares.clear();
            rules.teleports.clear();
        }
        if self.base()? == Preset::Wild
            && let Some(top) = self
                .get("die", |value| faces(value, 1))?
                .into_iter()
                .flatten()
                .max()
        {
            (rules.enter_on, rules.again_on) = (vec![top], vec![top]);
        }
        Ok(rules)
    }
}

fn check_version(value: &Value) -> Result<(), RuleError> {
    match value.as_i64() {
        Some(found) if found > VERSION => Err(RuleFault::NewerVersion {
            found,
            known: VERSION,
        }
        .into()),
        _ => number(value, 1..=VERSION).map(drop),
    }
}

fn faces(value: &Value, fewest: usize) -> Result<Vec<i8>, RuleError> {
    list(value, fewest..=MAX_FACES, "[1, 6]", |face| {
        number(face, -MAX_FACE..=MAX_FACE)
    })
}

fn squares(value: &Value, track: u8) -> Result<BTreeMap<u8, Square>, RuleError> {
    const EXAMPLE: &str = "{ 7 = \"cesspit\" }";
    let nameable = [Square::PLACEABLE, &[Square::Plain]].concat();
    let mut squares = BTreeMap::new();
    for (key, name) in value
        .as_object()
        .ok_or_else(|| wrong_type(value, EXAMPLE))?
    {
        let at_key = |error: RuleError| error.within(Part::Key(key.clone()));
        let written = key.trim().parse::<i64>().map_err(|_| {
            at_key(
                RuleFault::NotASquare {
                    found: shorten(key),
                }
                .into(),
            )
        })?;
        let square = number(&written.into(), 1..=track).map_err(at_key)?;
        if name
            .as_str()
            .is_some_and(|name| fold(name) == Square::Teleport.name())
        {
            return Err(RuleError::from(RuleFault::LoneTeleport).under(key));
        }
        let role = named(name, &nameable, Square::names).map_err(|error| error.under(key))?;
        if squares.insert(square, role).is_some() {
            return Err(at_key(RuleFault::SquareTaken { square }.into()));
        }
    }
    squares.retain(|_, role| *role != Square::Plain);
    Ok(squares)
}

fn teleports(value: &Value, track: u8) -> Result<Vec<[u8; 2]>, RuleError> {
    const EXAMPLE: &str = "[[5, 17]]";
    list(value, 0..=usize::from(track / 2), EXAMPLE, |pair| {
        let ends = list(pair, 0..=usize::MAX, EXAMPLE, |end| number(end, 1..=track))?;
        ends.try_into().map_err(|_| wrong_type(pair, "[5, 17]"))
    })
}
