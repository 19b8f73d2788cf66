use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::{Map, Value, json};
use toml::de::{DeTable, DeValue};

use super::error::Part;
use super::read::Reader;
use super::values::{fold, shorten, wrong_type};
use crate::toml_text::toml_text;
use crate::{Preset, RuleError, RuleFault, Rules, RulesBuilder, Setup};

/// Rules as someone wrote them, not yet checked: a preset's name, or an object with any of the
/// rule file's keys.
///
/// ```
/// use podhradi_ludo::Draft;
///
/// let draft = Draft::from(serde_json::json!({ "squares": { "7": "cespit" } }));
/// let error = draft.rules(0, 4).unwrap_err();
/// assert!(error.to_string().ends_with("did you mean `cesspit`?"));
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Value", into = "Value")]
pub struct Draft {
    value: Value,
    /// The file that it came from, which gives errors their line and column.
    source: Option<String>,
}

impl Draft {
    /// The size of the largest rule file. One with every key and square is under 10 KiB.
    pub const MAX_BYTES: usize = 256 << 10;

    /// Reads a rule file in any usual encoding. Only its syntax is checked here.
    pub fn from_toml(bytes: &[u8]) -> Result<Self, RuleError> {
        if bytes.len() > Self::MAX_BYTES {
            let kibibytes = Self::MAX_BYTES >> 10;
            return Err(RuleFault::TooLarge { kibibytes }.into());
        }
        let text = toml_text(bytes);
        let table: Map<String, Value> = toml::from_str(&text).map_err(|error| {
            let span = error.span().unwrap_or_default();
            let fault = match text.get(span.clone()) {
                Some(key) if error.message().starts_with("duplicate key") => {
                    RuleFault::RepeatedKey {
                        found: shorten(key),
                    }
                }
                _ => RuleFault::Syntax {
                    detail: error.message().to_owned(),
                },
            };
            RuleError::from(fault).at(&text, span.start)
        })?;
        if text.trim().is_empty() {
            return Err(RuleFault::Empty.into());
        }
        Ok(Self {
            value: table.into(),
            source: Some(text),
        })
    }

    /// Whether each seed gives other rules: the base is `wild`, and no `seed` is written.
    pub fn depends_on_seed(&self) -> bool {
        self.reader().is_ok_and(|reader| reader.depends_on_seed())
    }

    /// Checks the draft. A `wild` base is drawn from `seed` for `players`, unless the draft has
    /// keys for them. Other bases heed neither.
    pub fn rules(&self, seed: u64, players: usize) -> Result<Rules, RuleError> {
        let rules = self.reader().and_then(|reader| reader.rules(seed, players));
        rules
            .map(|rules| Rules(rules.tidied()))
            .and_then(|rules| rules.check().map(|()| rules))
            .map_err(|error| self.locate(error))
    }

    /// Checks the draft as [`Draft::rules`] does, and seats `players`.
    pub fn setup(&self, seed: u64, players: usize) -> Result<Setup, RuleError> {
        Setup::new(self.rules(seed, players)?, players).map_err(|error| self.locate(error))
    }

    fn reader(&self) -> Result<Reader<'_>, RuleError> {
        Reader::new(
            self.value
                .as_object()
                .ok_or_else(|| wrong_type(&self.value, "\"classic\""))?,
        )
    }

    fn locate(&self, error: RuleError) -> RuleError {
        let Some(text) = &self.source else {
            return error;
        };
        let Ok(table) = DeTable::parse(text) else {
            return error;
        };
        let top = DeValue::Table(table.into_inner());
        // A key that only the base names has no place, but what was changed beside it has.
        let changed: &[&str] = match error.key() {
            None => &[],
            Some("enter_on" | "die") => &["die", "direction"],
            Some("starts") => &["players", "base"],
            Some(_) => &["track", "starts", "players", "base"],
        };
        let place_of = |&key: &&str| offset_of(&top, &[Part::Value(key.to_owned())]);
        match offset_of(&top, error.path()).or_else(|| changed.iter().find_map(place_of)) {
            Some(offset) => error.at(text, offset),
            None => error,
        }
    }
}

/// Where the deepest part of `path` that the file has begins.
fn offset_of(value: &DeValue<'_>, path: &[Part]) -> Option<usize> {
    let (part, rest) = path.split_first()?;
    let inner = match (part, value) {
        (Part::Item(index), DeValue::Array(items)) => items.get(*index)?,
        (Part::Key(name) | Part::Value(name), DeValue::Table(table)) => {
            let exact = table.iter().find(|(key, _)| key.get_ref() == name);
            let (key, inner) =
                exact.or_else(|| table.iter().find(|(key, _)| fold(key.get_ref()) == *name))?;
            if matches!(part, Part::Key(_)) {
                return Some(key.span().start);
            }
            inner
        }
        _ => return None,
    };
    offset_of(inner.get_ref(), rest).or(Some(inner.span().start))
}

impl From<Value> for Draft {
    fn from(value: Value) -> Self {
        let value = if value.is_string() {
            json!({ "base": value })
        } else {
            value
        };
        Self {
            value,
            source: None,
        }
    }
}

impl From<Preset> for Draft {
    fn from(preset: Preset) -> Self {
        Value::from(preset.name()).into()
    }
}

impl From<Draft> for Value {
    fn from(draft: Draft) -> Self {
        draft.value
    }
}

impl RulesBuilder {
    /// Checks it as a rule file is checked. Inventions then take their slots in the order of their names.
    pub fn build(&self) -> Result<Rules, RuleError> {
        Draft::from(Value::Object(self.keys())).try_into()
    }

    /// Gives a key of the rule file a value, which is read as a file's is. An error changes
    /// nothing.
    pub fn set(&mut self, key: &str, value: Value) -> Result<(), RuleError> {
        let mut keys: Map<_, _> = self.keys();
        keys.insert(key.to_owned(), value);
        *self = Reader::new(&keys)?.loosely().rules(0, 4)?;
        Ok(())
    }
}

impl TryFrom<Draft> for RulesBuilder {
    type Error = RuleError;

    fn try_from(draft: Draft) -> Result<Self, RuleError> {
        draft.reader()?.loosely().rules(0, 4)
    }
}

impl<'de> Deserialize<'de> for RulesBuilder {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        (Draft::deserialize(deserializer)?.try_into()).map_err(de::Error::custom)
    }
}
