//! Making, changing and removing an invention. Each is a change to the keys of the rule file, so
//! the file's reader judges it.

use podhradi_ludo::{Colour, Draft, Kind, RuleError, RulesBuilder};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::emblems::{piece_emblem, square_emblem};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ts_rs::TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "InventionGroup")]
pub enum Group {
    Square,
    Piece,
}

impl Group {
    /// Its table in a rule file.
    pub fn key(self) -> &'static str {
        match self {
            Self::Square => "square",
            Self::Piece => "piece",
        }
    }
}

/// One of a design's inventions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ts_rs::TS)]
pub struct Invented {
    pub group: Group,
    pub name: String,
}

impl Invented {
    /// Its place in its group's list, if the rules have it.
    pub fn slot(&self, rules: &RulesBuilder) -> Option<usize> {
        match self.group {
            Group::Square => (rules.invented_squares.iter()).position(|it| it.name == self.name),
            Group::Piece => (rules.invented_pieces.iter()).position(|it| it.name == self.name),
        }
    }

    /// Adds it with one ability to begin from. A piece takes the place of a normal one.
    pub fn add(&self, rules: &mut RulesBuilder) -> Result<(), RuleError> {
        let count = rules.invented_squares.len() + rules.invented_pieces.len();
        let colour = Colour::ALL[(4 + 3 * count) % Colour::ALL.len()].name();
        if self.slot(rules).is_some() {
            return Ok(());
        }
        rewrite(rules, |keys| {
            keys[self.group.key()][&self.name] = match self.group {
                Group::Square => json!({ "move": 2, "colour": colour }),
                Group::Piece => json!({ "crushes": true, "colour": colour }),
            };
            let set = keys["pieces"].as_array_mut().into_iter().flatten();
            if let (Group::Piece, Some(last)) = (self.group, set.rev().find(|it| **it == "normal"))
            {
                *last = json!(self.name);
            }
        })
    }

    /// Sets one of its keys, or drops it for `null`.
    pub fn alter(
        &self,
        rules: &mut RulesBuilder,
        key: &str,
        value: Value,
    ) -> Result<(), RuleError> {
        rewrite(rules, |keys| {
            let group = keys.get_mut(self.group.key());
            let Some(Value::Object(own)) = group.and_then(|all| all.get_mut(&self.name)) else {
                return;
            };
            if value.is_null() {
                own.shift_remove(key);
                return;
            }
            if matches!(key, "move" | "to") {
                own.retain(|other, _| other != "move" && other != "to");
            }
            own.insert(key.to_owned(), value);
        })
    }

    /// Adds a kind to what the square offers, or takes it away.
    pub fn offer(
        &self,
        rules: &mut RulesBuilder,
        kind: Kind,
        is_offered: bool,
    ) -> Result<(), RuleError> {
        if let (Group::Square, Some(slot)) = (self.group, self.slot(rules)) {
            let becomes = &mut rules.invented_squares[slot].abilities.becomes;
            becomes.retain(|&other| other != kind);
            becomes.extend(is_offered.then_some(kind));
        }
        rewrite(rules, |_| {})
    }

    /// It keeps its picture, even one that it had by its old name.
    pub fn rename(&self, rules: &mut RulesBuilder, name: &str) -> Result<(), RuleError> {
        match (self.group, self.slot(rules)) {
            (_, None) => {}
            (Group::Square, Some(slot)) => {
                let square = &mut rules.invented_squares[slot];
                let is_namesake = square_emblem(square).name() == square.name;
                square.picture = square
                    .picture
                    .or(is_namesake.then(|| square_emblem(square)));
                (square.name, square.title) = (name.to_owned(), None);
            }
            (Group::Piece, Some(slot)) => {
                let piece = &mut rules.invented_pieces[slot];
                let is_namesake = piece_emblem(piece).name() == piece.name;
                piece.picture = piece.picture.or(is_namesake.then(|| piece_emblem(piece)));
                (piece.name, piece.title) = (name.to_owned(), None);
            }
        }
        rewrite(rules, |_| {})
    }

    /// Its squares turn plain, and its pieces normal.
    pub fn remove(&self, rules: &mut RulesBuilder) -> Result<(), RuleError> {
        match (self.group, self.slot(rules)) {
            (_, None) => return Ok(()),
            (Group::Square, Some(slot)) => rules.squares.retain(|_, it| it.slot() != Some(slot)),
            (Group::Piece, Some(slot)) => {
                let squares = rules.invented_squares.iter_mut();
                let offered = squares.flat_map(|square| &mut square.abilities.becomes);
                let uses = rules.pieces.iter_mut().chain(offered);
                uses.filter(|it| **it == Kind::INVENTED[slot])
                    .for_each(|it| *it = Kind::Normal);
            }
        }
        rewrite(rules, |keys| {
            if let Some(all) = keys[self.group.key()].as_object_mut() {
                all.shift_remove(&self.name);
            }
        })
    }
}

fn rewrite(rules: &mut RulesBuilder, change: impl FnOnce(&mut Value)) -> Result<(), RuleError> {
    let mut keys = json!(rules);
    change(&mut keys);
    *rules = Draft::from(keys).try_into()?;
    Ok(())
}
