//! From the `square` and `piece` tables of a draft to inventions.

use serde_json::Value;

use super::error::Part;
use super::keys::{Keys, known_keys};
use super::values::{flag, fold, list, named, number, shorten, wrong_type};
use crate::abilities::{MAX_BLAST, MAX_CARRY, MAX_MISS};
use crate::{
    Carry, Colour, Invention, Kind, Picture, PieceAbilities, RuleError, RuleFault, RulesBuilder,
    Square, SquareAbilities,
};

const LOOKS: &[&str] = &["title", "picture", "colour"];
const SQUARE_KEYS: &[&str] = &["shelter", "blast", "move", "to", "become", "again", "miss"];
const PIECE_KEYS: &[&str] = &["crushes", "armoured", "stops_short", "both_ways", "blast"];
const MAX_NAME_CHARS: usize = 40;

/// What sets the two tables apart.
struct Section {
    key: &'static str,
    keys: &'static [&'static str],
    room: usize,
    built_in: Vec<&'static str>,
    example: &'static str,
}

pub(super) fn pieces(value: &Value) -> Result<Vec<Invention<PieceAbilities>>, RuleError> {
    let section = Section {
        key: "piece",
        keys: PIECE_KEYS,
        room: Kind::INVENTED.len(),
        built_in: Kind::ALL
            .iter()
            .flat_map(|kind| kind.names())
            .copied()
            .collect(),
        example: "{ crushes = true }",
    };
    section.read(value, |keys| {
        let is_set = |key| keys.get(key, flag).map(Option::unwrap_or_default);
        Ok(PieceAbilities {
            crushes: is_set("crushes")?,
            armoured: is_set("armoured")?,
            stops_short: is_set("stops_short")?,
            both_ways: is_set("both_ways")?,
            blast: amount(keys, "blast", MAX_BLAST)?,
        })
    })
}

/// `rules` has the invented pieces already, and `track` is the last square that `to` may name.
pub(super) fn squares(
    value: &Value,
    rules: &RulesBuilder,
    track: u8,
) -> Result<Vec<Invention<SquareAbilities>>, RuleError> {
    let built_in = Square::PLACEABLE
        .iter()
        .chain(&[Square::Plain, Square::Teleport]);
    let section = Section {
        key: "square",
        keys: SQUARE_KEYS,
        room: Square::MAX_INVENTED,
        built_in: built_in
            .flat_map(|square| square.names())
            .copied()
            .collect(),
        example: "{ move = 2 }",
    };
    section.read(value, |keys| {
        let is_set = |key| keys.get(key, flag).map(Option::unwrap_or_default);
        let by = keys.get("move", |value| number(value, -MAX_CARRY..=MAX_CARRY))?;
        let to = keys.get("to", |value| number(value, 1..=track))?;
        if by.is_some() && to.is_some() {
            return Err(RuleError::from(RuleFault::MoveAndTo).within(Part::Key("to".to_owned())));
        }
        let kinds =
            |value: &Value| list(value, 0..=20, "[\"tank\"]", |kind| rules.kind_named(kind));
        let becomes = keys.get("become", kinds)?.unwrap_or_default();
        let is_offered = |kind: &Kind| *kind != Kind::Normal && becomes.contains(kind);
        Ok(SquareAbilities {
            shelter: is_set("shelter")?,
            blast: amount(keys, "blast", MAX_BLAST)?,
            carry: by
                .filter(|&by| by != 0)
                .map(Carry::By)
                .or(to.map(Carry::To)),
            becomes: rules.kinds().filter(is_offered).collect(),
            again: is_set("again")?,
            miss: amount(keys, "miss", MAX_MISS)?,
        })
    })
}

impl Section {
    /// In the order of their names, so that a file's own order means nothing: a save tells its
    /// invented kinds by their places in this list.
    fn read<Abilities>(
        &self,
        value: &Value,
        abilities: impl Fn(&Keys<'_>) -> Result<Abilities, RuleError>,
    ) -> Result<Vec<Invention<Abilities>>, RuleError> {
        let entries = self.entries(value)?;
        let mut inventions: Vec<Invention<Abilities>> = Vec::new();
        for (key, definition) in entries {
            let at_name = |fault: RuleFault| RuleError::from(fault).within(Part::Key(key.clone()));
            let name = line_of_text(key).map_err(at_name)?;
            let (folded, found) = (fold(&name), name.clone());
            if self.built_in.contains(&&*folded) {
                return Err(at_name(RuleFault::NameTaken { found }));
            }
            if inventions.iter().any(|other| fold(&other.name) == folded) {
                return Err(at_name(RuleFault::RepeatedKey { found }));
            }
            if inventions.len() == self.room {
                let (found, max) = (entries.len(), self.room);
                return Err(at_name(RuleFault::TooManyInventions { found, max }));
            }
            let invention = self.read_one(name, definition, &abilities);
            inventions.push(invention.map_err(|error| error.under(key))?);
        }
        inventions.sort_by(|one, other| one.name.cmp(&other.name));
        Ok(inventions)
    }

    fn entries<'a>(
        &self,
        value: &'a Value,
    ) -> Result<&'a serde_json::Map<String, Value>, RuleError> {
        // Names where definitions belong are meant for the key that places them.
        let only_names = match value {
            Value::Object(entries) => !entries.is_empty() && entries.values().all(Value::is_string),
            _ => value.is_array(),
        };
        if only_names {
            let (found, suggestion) = (self.key.to_owned(), format!("{}s", self.key));
            return Err(RuleFault::MisspeltKey { found, suggestion }.into());
        }
        let example = format!("{{ mine = {} }}", self.example);
        value.as_object().ok_or_else(|| wrong_type(value, &example))
    }

    fn read_one<Abilities>(
        &self,
        name: String,
        definition: &Value,
        abilities: impl Fn(&Keys<'_>) -> Result<Abilities, RuleError>,
    ) -> Result<Invention<Abilities>, RuleError> {
        let table = (definition.as_object()).ok_or_else(|| wrong_type(definition, self.example))?;
        let is_stray = |key: &&String| known_keys().any(|known| known == fold(key));
        if let Some(key) = table.keys().find(is_stray) {
            let fault = RuleFault::MisplacedKey {
                found: shorten(key),
            };
            return Err(RuleError::from(fault).within(Part::Key(key.clone())));
        }
        let keys = Keys::new(table, &[self.keys, LOOKS].concat())?;
        let title = |value: &Value| {
            let text = value
                .as_str()
                .ok_or_else(|| wrong_type(value, "\"Tailwind\""))?;
            Ok(line_of_text(text)?)
        };
        Ok(Invention {
            name,
            title: keys.get("title", title)?,
            picture: keys.get("picture", |value| {
                named(value, Picture::ALL, |it| [it.name()])
            })?,
            colour: keys.get("colour", |value| {
                named(value, Colour::ALL, |it| [it.name()])
            })?,
            abilities: abilities(&keys)?,
        })
    }
}

/// From 1 to `most`, and 0 if the key is left out.
fn amount(keys: &Keys<'_>, key: &str, most: u8) -> Result<u8, RuleError> {
    let amount = keys.get(key, |value| number(value, 1..=most))?;
    Ok(amount.unwrap_or_default())
}

fn line_of_text(text: &str) -> Result<String, RuleFault> {
    let text = text.trim();
    let fits = (1..=MAX_NAME_CHARS).contains(&text.chars().count());
    if fits && !text.contains(char::is_control) {
        Ok(text.to_owned())
    } else {
        Err(RuleFault::BadName {
            max: MAX_NAME_CHARS,
        })
    }
}
