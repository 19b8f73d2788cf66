//! A table of a draft, under keys that are known and in their usual spelling.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use super::error::Part;
use super::values::{closest, fold, shorten};
use crate::{RuleError, RuleFault, Switch};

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
    "starts",
    "lap",
    "lane",
    "pairs",
    "square",
    "piece",
];

pub(super) fn known_keys() -> impl Iterator<Item = &'static str> {
    let switches = Switch::ALL.iter().map(|switch| switch.name());
    KEYS.iter().copied().chain(switches)
}

pub(super) struct Keys<'a>(BTreeMap<&'static str, &'a Value>);

impl<'a> Keys<'a> {
    pub(super) fn new(
        table: &'a Map<String, Value>,
        known: &[&'static str],
    ) -> Result<Self, RuleError> {
        let mut keys = BTreeMap::new();
        for (key, value) in table {
            let (folded, found) = (fold(key), shorten(key));
            let fault = match known.iter().find(|&&name| name == folded) {
                Some(&name) if keys.insert(name, value).is_none() => continue,
                Some(_) => RuleFault::RepeatedKey { found },
                None => match closest(key, known.iter().copied()) {
                    Some(name) => RuleFault::MisspeltKey {
                        found,
                        suggestion: name.to_owned(),
                    },
                    None => RuleFault::UnknownKey {
                        found,
                        choices: known.join(", "),
                    },
                },
            };
            return Err(RuleError::from(fault).within(Part::Key(key.clone())));
        }
        Ok(Self(keys))
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.0.contains_key(key)
    }

    pub(super) fn get<T>(
        &self,
        key: &str,
        read: impl FnOnce(&Value) -> Result<T, RuleError>,
    ) -> Result<Option<T>, RuleError> {
        let value = self.0.get(key).map(|value| read(value));
        value.transpose().map_err(|error| error.under(key))
    }

    /// Replaces `field` if the key is there.
    pub(super) fn fill<T>(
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
}
