//! Writing rules out with every key, so that they mean the same whatever becomes of a preset.

use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json};

use super::VERSION;
use crate::{Rules, RulesBuilder, Switch};

impl Rules {
    /// The rule file.
    pub fn to_toml(&self) -> String {
        let line = |(key, value): (String, Value)| format!("{key} = {}\n", toml_value(&value));
        self.keys().into_iter().map(line).collect()
    }
}

impl RulesBuilder {
    pub(super) fn keys(&self) -> Map<String, Value> {
        let pieces: Vec<_> = self.pieces.iter().map(|kind| kind.name()).collect();
        let squares = self
            .squares
            .iter()
            .map(|(number, square)| (number.to_string(), square.name().into()));
        let keys = [
            ("version", json!(VERSION)),
            ("board", json!(self.shape.name())),
            ("track", json!(self.track)),
            ("players", json!(self.players)),
            ("pieces", json!(pieces)),
            ("squares", Value::Object(squares.collect())),
            ("teleports", json!(self.teleports)),
            ("die", json!(self.die)),
            ("enter_on", json!(self.enter_on)),
            ("again_on", json!(self.again_on)),
            ("direction", json!(self.direction.name())),
        ];
        let switches = Switch::ALL
            .iter()
            .map(|switch| (switch.name(), json!(self.switches & switch.bit() != 0)));
        let all = keys
            .into_iter()
            .chain(switches)
            .chain([("max_rolls", json!(self.max_rolls))]);
        all.filter(|(_, value)| !value.is_null())
            .map(|(key, value)| (key.to_owned(), value))
            .collect()
    }
}

/// One line a key, with `squares` inline: below a `[squares]` header, a key that a pupil adds at
/// the end of the file would be taken for a square.
fn toml_value(value: &Value) -> String {
    match value {
        Value::Array(items) => format!(
            "[{}]",
            items.iter().map(toml_value).collect::<Vec<_>>().join(", ")
        ),
        Value::Object(table) if !table.is_empty() => {
            let entries: Vec<_> = table
                .iter()
                .map(|(key, value)| format!("{key} = {value}"))
                .collect();
            format!("{{ {} }}", entries.join(", "))
        }
        _ => value.to_string(),
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl Serialize for RulesBuilder {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.keys().serialize(serializer)
    }
}
