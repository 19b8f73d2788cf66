//! A design: the keys of a rule file, which need not agree with each other yet.

use std::collections::BTreeMap;

use podhradi_ludo::{Draft, Kind, RuleError, Rules, Setup, Square, Switch};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::ludo::refuse_rules;
use podhradi_pages::language::Language;
use podhradi_pages::refusal::Refusal;

/// That of the rule file whose keys these are.
const VERSION: u32 = 1;
pub const USUAL_PLAYERS: usize = 4;

/// As JSON it is kept in the page's address.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Design {
    version: u32,
    /// Of the random draw that it began as.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    pub board: String,
    pub track: u8,
    pub players: usize,
    pub pieces: Vec<Kind>,
    pub squares: BTreeMap<u8, Placed>,
    pub teleports: Vec<[u8; 2]>,
    pub die: Vec<i8>,
    pub enter_on: Vec<i8>,
    pub again_on: Vec<i8>,
    pub direction: String,
    pub max_rolls: u32,
    #[serde(flatten)]
    pub switches: BTreeMap<String, bool>,
}

impl Design {
    pub fn of(rules: &Rules, players: usize) -> Self {
        let placed = |number| Some((number, Placed::new(rules.square(number))?));
        let state = |&switch: &Switch| (switch.name().to_owned(), rules.is_on(switch));
        Self {
            version: VERSION,
            seed: None,
            board: rules.shape().name().to_owned(),
            track: rules.track(),
            players,
            pieces: rules.pieces().to_vec(),
            squares: (1..=rules.track()).filter_map(placed).collect(),
            teleports: rules.teleports().to_vec(),
            die: rules.die().to_vec(),
            enter_on: rules.enter_on().to_vec(),
            again_on: rules.again_on().to_vec(),
            direction: rules.direction().name().to_owned(),
            max_rolls: rules.max_rolls(),
            switches: Switch::ALL.iter().map(state).collect(),
        }
    }

    /// The design of a rule file. If that names no number of players, one that fits is found.
    pub fn from_file(bytes: &[u8], seed: u64) -> Result<Self, RuleError> {
        let draft = Draft::from_toml(bytes)?;
        let rules = draft.rules(seed, USUAL_PLAYERS)?;
        let fits = |&players: &usize| Setup::new(rules.clone(), players).is_ok();
        let fitting = || [USUAL_PLAYERS, 2, 3, 5, 6].into_iter().find(fits);
        let players = rules.players().or_else(fitting).unwrap_or(USUAL_PLAYERS);
        Ok(Self {
            seed: draft.depends_on_seed().then_some(seed),
            ..Self::of(&rules, players)
        })
    }

    pub fn from_json(text: &str, language: Language) -> Result<Self, Refusal> {
        let damaged = |_| Refusal::bad_input(t!(language, "designer-damaged"));
        let keys: Value = serde_json::from_str(text).map_err(damaged)?;
        // A newer design is refused as such, whatever its other keys look like.
        if keys["version"].as_u64() > Some(VERSION.into()) {
            (Draft::from(json!({ "version": keys["version"] })).rules(0, USUAL_PLAYERS))
                .map_err(|error| refuse_rules(&error, language))?;
        }
        serde_json::from_str(text).map_err(damaged)
    }

    pub fn to_json(&self) -> String {
        json!(self).to_string()
    }

    pub fn draft(&self) -> Draft {
        json!(self).into()
    }

    pub fn count(&self, kind: Kind) -> usize {
        self.pieces.iter().filter(|&&piece| piece == kind).count()
    }

    /// Makes a square plain. A teleport goes with its partner.
    pub fn erase(&mut self, number: u8) {
        self.squares.remove(&number);
        self.teleports.retain(|pair| !pair.contains(&number));
    }
}

/// A square that is placed on its own, written by its name.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&'static str")]
pub struct Placed(pub Square);

impl Placed {
    fn new(square: Square) -> Option<Self> {
        Square::PLACEABLE.contains(&square).then_some(Self(square))
    }
}

impl TryFrom<String> for Placed {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let mut squares = Square::PLACEABLE.iter().copied();
        let square = squares.find(|square| square.name() == name);
        square.map(Self).ok_or(name)
    }
}

impl From<Placed> for &'static str {
    fn from(placed: Placed) -> Self {
        placed.0.name()
    }
}
