use podhradi_game::decode_text;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use toml::de::{DeTable, DeValue};

use super::error::Part;
use super::read::Keys;
use super::values::{fold, wrong_type};
use crate::{Preset, RuleError, RuleFault, Rules, Setup};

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
    /// Reads a rule file in any usual encoding. Only its syntax is checked here.
    pub fn from_toml(bytes: &[u8]) -> Result<Self, RuleError> {
        let text = decode_text(bytes).replace("\r\n", "\n").replace('\r', "\n");
        let table: Map<String, Value> = toml::from_str(&text).map_err(|error| {
            let fault = RuleFault::Syntax {
                detail: error.message().to_owned(),
            };
            RuleError::from(fault).at(&text, error.span().map_or(0, |span| span.start))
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
        self.keys().is_ok_and(|keys| keys.depends_on_seed())
    }

    /// Checks the draft. A `wild` base is drawn from `seed` for `players`, unless the draft has
    /// keys for them. Other bases heed neither.
    pub fn rules(&self, seed: u64, players: usize) -> Result<Rules, RuleError> {
        let rules = self.keys().and_then(|keys| keys.rules(seed, players));
        rules
            .map(Rules)
            .and_then(|rules| rules.check().map(|()| rules))
            .map_err(|error| self.locate(error))
    }

    /// Checks the draft as [`Draft::rules`] does, and seats `players`.
    pub fn setup(&self, seed: u64, players: usize) -> Result<Setup, RuleError> {
        Setup::new(self.rules(seed, players)?, players).map_err(|error| self.locate(error))
    }

    pub(super) fn keys(&self) -> Result<Keys<'_>, RuleError> {
        Keys::new(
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
        // A key that only the base names has no place, but then the die is what changed.
        let inherited = || offset_of(&top, &[Part::Value("die".to_owned())]);
        match offset_of(&top, error.path()).or_else(|| error.key().and_then(|_| inherited())) {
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
