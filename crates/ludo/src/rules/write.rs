//! Writing rules out with every key, so that they mean the same whatever becomes of a preset.
//! Keys that few boards use stand only where they are used. Stored designs are found by this text.

use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json};
use toml::ser::ValueSerializer;
use toml_writer::ToTomlKey;

use super::VERSION;
use crate::{
    Carry, Invention, Kind, Pairs, PieceAbilities, Rules, RulesBuilder, SquareAbilities, Switch,
};

const RARE_SWITCHES: [Switch; 3] = [
    Switch::AgainOnCapture,
    Switch::AgainOnGoal,
    Switch::ThreeSixes,
];

impl Rules {
    /// The rule file.
    pub fn to_toml(&self) -> String {
        let lines = |(key, value): (String, Value)| match (&*key, &value) {
            ("square" | "piece", Value::Object(inventions)) => (inventions.iter())
                .map(|(name, keys)| toml_line(&format!("{key}.{}", name.to_toml_key()), keys))
                .collect(),
            _ => toml_line(&key, &value),
        };
        self.keys().into_iter().map(lines).collect()
    }
}

impl RulesBuilder {
    pub(super) fn keys(&self) -> Map<String, Value> {
        let squares = (self.squares.iter())
            .map(|(number, &square)| (number.to_string(), self.square_name(square).into()));
        let keys = [
            ("version", json!(VERSION)),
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
        let switches = Switch::ALL.iter().filter(|it| !RARE_SWITCHES.contains(it));
        let switches = switches.map(|it| (it.name(), json!(self.switches & it.bit() != 0)));
        let pairs = (self.pairs != Pairs::None).then(|| self.pairs.name());
        let board = [
            ("max_rolls", json!(self.max_rolls)),
            ("starts", json!(self.starts)),
            ("lap", json!(self.lap)),
            ("lane", json!(self.lane)),
            ("pairs", json!(pairs)),
        ];
        let rare = RARE_SWITCHES.map(|switch| (switch.name(), if_set(self.is_on(switch))));
        let invented_squares = inventions(&self.invented_squares, |it| self.square_keys(it));
        let invented = [
            ("square", invented_squares),
            ("piece", inventions(&self.invented_pieces, piece_keys)),
        ];
        let usual = keys.into_iter().chain(switches);
        table(usual.chain(board).chain(rare).chain(invented))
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
fn toml_line(key: &str, value: &Value) -> String {
    let mut line = format!("{key} = ");
    (value.serialize(ValueSerializer::new(&mut line))).expect("no key is null");
    line + "\n"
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
