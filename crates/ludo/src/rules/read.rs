//! From the keys of a draft to rules.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde_json::{Map, Value};

use super::error::Part;
use super::keys::{Keys, known_keys};
use super::values::{flag, fold, list, named, number, shorten, wrong_type};
use super::{MAX_LANE, MAX_TRACK, VERSION, read_inventions, wild};
use crate::{
    Direction, Kind, Pairs, Preset, RuleError, RuleFault, RulesBuilder, Shape, Square, Switch,
};

const MAX_FACES: usize = 100;
const MAX_ROLLS: u32 = 1_000_000;

/// The top table of a draft.
pub(super) struct Reader<'a> {
    keys: Keys<'a>,
    /// Whether squares may lie beyond the track, as they do in a builder.
    is_loose: bool,
}

impl<'a> Reader<'a> {
    pub(super) fn new(table: &'a Map<String, Value>) -> Result<Self, RuleError> {
        // A newer file is refused as such, before its new keys look like slips.
        if let Some((key, value)) = table.iter().find(|(key, _)| fold(key) == "version") {
            check_version(value).map_err(|error| error.under(key))?;
        }
        Ok(Self {
            keys: Keys::new(table, &Vec::from_iter(known_keys()))?,
            is_loose: false,
        })
    }

    pub(super) fn loosely(self) -> Self {
        Self {
            is_loose: true,
            ..self
        }
    }

    fn base(&self) -> Result<Preset, RuleError> {
        let read = |value: &Value| named(value, Preset::ALL, |preset| [preset.name()]);
        Ok(self.keys.get("base", read)?.unwrap_or(Preset::Classic))
    }

    pub(super) fn depends_on_seed(&self) -> bool {
        self.base() == Ok(Preset::Wild) && !self.keys.has("seed")
    }

    /// The rules, with each value in range but not yet checked against the others.
    pub(super) fn rules(&self, seed: u64, players: usize) -> Result<RulesBuilder, RuleError> {
        let (keys, mut rules) = (&self.keys, self.base_rules(seed, players)?);
        let track = if self.is_loose {
            MAX_TRACK
        } else {
            rules.track
        };
        keys.fill(&mut rules.invented_pieces, "piece", read_inventions::pieces)?;
        let invented = keys.get("square", |value| {
            read_inventions::squares(value, &rules, track)
        })?;
        rules.invented_squares = invented.unwrap_or_default();
        if let Some(set) = keys.get("pieces", |value| pieces(value, &rules))? {
            rules.pieces = set;
        }
        if let Some(placed) = keys.get("squares", |value| squares(value, &rules, track))? {
            rules.squares = placed;
        }
        keys.fill(&mut rules.teleports, "teleports", |value| {
            teleports(value, track)
        })?;
        keys.fill(&mut rules.die, "die", |value| faces(value, 1))?;
        keys.fill(&mut rules.enter_on, "enter_on", |value| faces(value, 0))?;
        keys.fill(&mut rules.again_on, "again_on", |value| faces(value, 0))?;
        keys.fill(&mut rules.direction, "direction", |value| {
            named(value, Direction::ALL, |direction| [direction.name()])
        })?;
        keys.fill(&mut rules.max_rolls, "max_rolls", |value| {
            number(value, 1..=MAX_ROLLS)
        })?;
        keys.fill(&mut rules.starts, "starts", |value| optional(value, 2..=6))?;
        let longest = if rules.shape == Shape::Ring {
            track
        } else {
            MAX_TRACK
        };
        keys.fill(&mut rules.lap, "lap", |value| optional(value, 1..=longest))?;
        keys.fill(&mut rules.lane, "lane", |value| {
            optional(value, 0..=MAX_LANE)
        })?;
        keys.fill(&mut rules.pairs, "pairs", |value| {
            named(value, Pairs::ALL, |pairs| [pairs.name()])
        })?;
        for &switch in Switch::ALL {
            if let Some(on) = keys.get(switch.name(), flag)? {
                rules.switch(switch, on);
            }
        }
        Ok(rules)
    }

    /// The base on the board that the keys ask for, so that `wild` draws a layout that fits it.
    fn base_rules(&self, seed: u64, players: usize) -> Result<RulesBuilder, RuleError> {
        let keys = &self.keys;
        let written = keys.get("seed", |value| number(value, 0..=i64::MAX))?;
        let seed = written.map_or(seed, |seed| seed as u64);
        let shape = keys.get("board", |value| {
            named(value, Shape::ALL, |shape| [shape.name()])
        })?;
        let track = keys.get("track", |value| number(value, RulesBuilder::TRACKS))?;
        let count = |key| {
            keys.get(key, |value| optional(value, 2..=6))
                .map(Option::flatten)
        };
        let (made_for, starts) = (count("players")?.map(usize::from), count("starts")?);
        let base = self.base()?;
        let mut rules = match base {
            Preset::Wild => wild::draw(seed, made_for.unwrap_or(players), shape, track, starts),
            preset => preset.rules(seed, players).0,
        };
        rules.shape = shape.unwrap_or(rules.shape);
        rules.track = track.unwrap_or(rules.track);
        rules.players = made_for.or(rules.players);
        if base != Preset::Wild {
            return Ok(rules);
        }
        // A drawn layout gives way to a written one, and drawn faces to a written die.
        if keys.has("squares") || keys.has("teleports") {
            rules.squares.clear();
            rules.teleports.clear();
        }
        let die = keys.get("die", |value| faces(value, 1))?;
        if let Some(top) = die.into_iter().flatten().max() {
            (rules.enter_on, rules.again_on) = (vec![top], vec![top]);
        }
        Ok(rules)
    }
}

impl RulesBuilder {
    pub(crate) fn kind_named(&self, name: &Value) -> Result<Kind, RuleError> {
        named(name, &Vec::from_iter(self.kinds()), |kind| {
            let own = self.invented_piece(kind);
            own.map_or(kind.names().to_vec(), |own| vec![&*own.name])
        })
    }

    fn square_named(&self, name: &Value) -> Result<Square, RuleError> {
        let all = Vec::from_iter(self.placeable().chain([Square::Plain]));
        named(name, &all, |square| {
            let own = self.invented_square(square);
            own.map_or(square.names().to_vec(), |own| vec![&*own.name])
        })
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

/// JSON can take back a key of the base with `null`.
fn optional(value: &Value, range: RangeInclusive<u8>) -> Result<Option<u8>, RuleError> {
    (!value.is_null()).then(|| number(value, range)).transpose()
}

fn faces(value: &Value, fewest: usize) -> Result<Vec<i8>, RuleError> {
    list(value, fewest..=MAX_FACES, "[1, 6]", |face| {
        number(face, RulesBuilder::FACES)
    })
}

/// Refuses `[squares.mine]` and `[pieces.mine]`, which are meant to define an invention.
fn check_for_definitions(value: &Value, singular: &str) -> Result<(), RuleError> {
    let mut entries = value.as_object().into_iter().flatten();
    let is_definition =
        |(key, entry): &(&String, &Value)| entry.is_object() && key.parse::<i64>().is_err();
    let Some((key, _)) = entries.find(is_definition) else {
        return Ok(());
    };
    let fault = RuleFault::MisspeltKey {
        found: format!("{singular}s.{}", shorten(key)),
        suggestion: format!("{singular}.{}", shorten(key)),
    };
    Err(RuleError::from(fault).within(Part::Key(key.clone())))
}

fn pieces(value: &Value, rules: &RulesBuilder) -> Result<Vec<Kind>, RuleError> {
    check_for_definitions(value, "piece")?;
    list(
        value,
        RulesBuilder::PIECES,
        "[\"normal\", \"tank\"]",
        |name| rules.kind_named(name),
    )
}

fn squares(
    value: &Value,
    rules: &RulesBuilder,
    track: u8,
) -> Result<BTreeMap<u8, Square>, RuleError> {
    check_for_definitions(value, "square")?;
    let entries = (value.as_object()).ok_or_else(|| wrong_type(value, "{ 7 = \"cesspit\" }"))?;
    let mut squares = BTreeMap::new();
    for (key, name) in entries {
        let at_key = |error: RuleError| error.within(Part::Key(key.clone()));
        let not_a_square = |_| {
            at_key(
                RuleFault::NotASquare {
                    found: shorten(key),
                }
                .into(),
            )
        };
        let written = key.trim().parse::<i64>().map_err(not_a_square)?;
        let square = number(&written.into(), 1..=track).map_err(at_key)?;
        if name
            .as_str()
            .is_some_and(|name| fold(name) == Square::Teleport.name())
        {
            return Err(RuleError::from(RuleFault::LoneTeleport).under(key));
        }
        let role = rules.square_named(name).map_err(|error| error.under(key))?;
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
