//! Writing rules out with every key, so that they mean the same whatever becomes of a preset. The
//! keys of version 2 stand only where they are used, so that all else stays version 1.

use podhradi_game::MAX_SEATS;
use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json};

use crate::{
    Carry, Invention, Kind, Pairs, PieceAbilities, Rules, RulesBuilder, Shape, SquareAbilities,
    Switch,
};

const MAX_FACE_OF_VERSION_1: u8 = 12;
const SWITCHES_OF_VERSION_2: [Switch; 3] = [
    Switch::AgainOnCapture,
    Switch::AgainOnGoal,
    Switch::ThreeSixes,
];

impl Rules {
    /// The rule file.
    pub fn to_toml(&self) -> String {
        let line = |key: &str, value: &Value| format!("{key} = {}\n", toml_value(value));
        let lines = |(key, value): (String, Value)| match (&*key, &value) {
            ("square" | "piece", Value::Object(inventions)) => (inventions.iter())
                .map(|(name, keys)| line(&format!("{key}.{}", toml_key(name)), keys))
                .collect(),
            _ => line(&key, &value),
        };
        self.keys().into_iter().map(lines).collect()
    }
}

impl RulesBuilder {
    /// The oldest version of the rule file that can say these rules, for so many players.
    pub(crate) fn version(&self, players: Option<usize>) -> u8 {
        let mut faces = self.die.iter().chain(&self.enter_on).chain(&self.again_on);
        let players = players.unwrap_or(1).clamp(1, MAX_SEATS);
        let mut starts = (0..players).map(|seat| self.start_of(seat, players));
        let needs_version_2 = !self.keys_of_version_2().is_empty()
            || faces.any(|face| face.unsigned_abs() > MAX_FACE_OF_VERSION_1)
            || (self.shape == Shape::Ring && starts.any(|start| self.squares.contains_key(&start)));
        1 + u8::from(needs_version_2)
    }

    pub(super) fn keys(&self) -> Map<String, Value> {
        let squares = (self.squares.iter())
            .map(|(number, &square)| (number.to_string(), self.square_name(square).into()));
        let keys = [
            ("version", json!(self.version(self.players))),
            ("board", json!(self.shape.name())),
            ("track", json!(self.track)),
            ("players", json!(self.players)),
            ("pieces", self.names(&self.pieces)),
            ("squares", Value::Object(squares.collect())),
            ("teleports", json!(self.teleports)),
            ("die", json!(self.die)),
            ("enter_on", json!(self.enter_on)),
            ("again_on", json!(self.again_on)),
            ("direction", json!(self.direction.name())),
        ];
        let switches = (Switch::ALL.iter())
            .filter(|switch| !SWITCHES_OF_VERSION_2.contains(switch))
            .map(|switch| (switch.name(), json!(self.switches & switch.bit() != 0)));
        let last = [("max_rolls", json!(self.max_rolls))];
        let mut keys = table(keys.into_iter().chain(switches).chain(last));
        keys.extend(self.keys_of_version_2());
        keys
    }

    fn keys_of_version_2(&self) -> Map<String, Value> {
        let board = [
            ("starts", json!(self.starts)),
            ("lap", json!(self.lap)),
            ("lane", json!(self.lane)),
            (
                "pairs",
                json!((self.pairs != Pairs::None).then(|| self.pairs.name())),
            ),
        ];
        let switches =
            SWITCHES_OF_VERSION_2.map(|switch| (switch.name(), if_set(self.is_on(switch))));
        let inventions = [
            (
                "square",
                inventions(&self.invented_squares, |it| self.square_keys(it)),
            ),
            ("piece", inventions(&self.invented_pieces, piece_keys)),
        ];
        table(board.into_iter().chain(switches).chain(inventions))
    }

    fn names(&self, kinds: &[Kind]) -> Value {
        kinds.iter().map(|&kind| self.kind_name(kind)).collect()
    }

    fn square_keys(&self, abilities: &SquareAbilities) -> [(&'static str, Value); 6] {
        let carry = match abilities.carry {
            None => ("move", Value::Null),
            Some(Carry::By(steps)) => ("move", json!(steps)),
            Some(Carry::To(square)) => ("to", json!(square)),
            // No file can say these, so `build` refuses them.
            Some(built_in) => ("move", json!(format!("{built_in:?}"))),
        };
        let becomes = (!abilities.becomes.is_empty()).then(|| self.names(&abilities.becomes));
        [
            ("shelter", if_set(abilities.shelter)),
            ("blast", if_set(abilities.blast)),
            carry,
            ("become", json!(becomes)),
            ("again", if_set(abilities.again)),
            ("miss", if_set(abilities.miss)),
        ]
    }
}

fn piece_keys(abilities: &PieceAbilities) -> [(&'static str, Value); 5] {
    [
        ("crushes", if_set(abilities.crushes)),
        ("armoured", if_set(abilities.armoured)),
        ("stops_short", if_set(abilities.stops_short)),
        ("both_ways", if_set(abilities.both_ways)),
        ("blast", if_set(abilities.blast)),
    ]
}

fn inventions<Abilities, const N: usize>(
    all: &[Invention<Abilities>],
    keys: impl Fn(&Abilities) -> [(&'static str, Value); N],
) -> Value {
    let entry = |invention: &Invention<Abilities>| {
        let looks = [
            ("title", json!(invention.title)),
            ("picture", json!(invention.picture.map(|it| it.name()))),
            ("colour", json!(invention.colour.map(|it| it.name()))),
        ];
        let keys = table(keys(&invention.abilities).into_iter().chain(looks));
        Value::Object(keys)
    };
    let mut entries = Map::new();
    for invention in all {
        let mut name = invention.name.clone();
        // A name that a builder has twice must reach the reader twice, which trims and refuses it.
        while entries.contains_key(&name) {
            name.push(' ');
        }
        entries.insert(name, entry(invention));
    }
    json!((!all.is_empty()).then_some(entries))
}

fn if_set<T: Default + PartialEq + Serialize>(value: T) -> Value {
    json!((value != T::default()).then_some(value))
}

/// Leaves out what is null.
fn table(keys: impl Iterator<Item = (&'static str, Value)>) -> Map<String, Value> {
    let given = keys.filter(|(_, value)| !value.is_null());
    given.map(|(key, value)| (key.to_owned(), value)).collect()
}

/// One line a key, with tables inline: below a header such as `[squares]`, a key that a pupil adds
/// at the end of the file would be taken for a square.
fn toml_value(value: &Value) -> String {
    match value {
        Value::Array(items) => format!(
            "[{}]",
            Vec::from_iter(items.iter().map(toml_value)).join(", ")
        ),
        Value::Object(table) if !table.is_empty() => {
            let entry = |(key, value)| format!("{key} = {}", toml_value(value));
            format!(
                "{{ {} }}",
                Vec::from_iter(table.iter().map(entry)).join(", ")
            )
        }
        _ => value.to_string(),
    }
}

fn toml_key(name: &str) -> String {
    let is_bare = |sign: char| sign.is_ascii_alphanumeric() || matches!(sign, '_' | '-');
    if name.chars().all(is_bare) {
        name.to_owned()
    } else {
        json!(name).to_string()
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
