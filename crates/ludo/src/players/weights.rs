//! The weights of `expert`, and their file.

use serde::Serialize;
use toml_writer::ToTomlValue;

use super::features::{FEATURES, FIRST_FEATURES, Features};
use crate::rules::{closest, shorten};
use crate::toml_text::toml_text;

const VERSION: i64 = 1;
/// Far beyond any useful weight, and far below any overflow.
const LIMIT: f64 = 1000.0;

/// How much each feature of a position counts for [`Expert`](crate::Expert).
///
/// ```
/// use podhradi_ludo::Weights;
///
/// let reckless = Weights::from_toml(b"danger = 0")?;
/// assert_eq!(Weights::from_toml(reckless.to_toml().as_bytes())?, reckless);
/// # Ok::<(), podhradi_ludo::WeightsError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Weights(pub(super) Features);

/// Why a file or a list is not weights.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum WeightsError {
    #[error("line {line}: this is not TOML ({detail}); write lines such as `danger = -0.5`")]
    Syntax {
        line: usize,
        #[serde(skip)]
        detail: String,
    },
    #[error("there are no weights here; `podhradi ludo tune` writes such a file")]
    Empty,
    #[error(
        "`version` is {found}, and this program knows only the number {known}; if the file is newer, update Podhradí"
    )]
    UnknownVersion { found: String, known: i64 },
    #[error("unknown weight `{found}`; did you mean `{suggestion}`?")]
    Misspelt { found: String, suggestion: String },
    #[error("unknown weight `{found}`; the weights are {choices}")]
    Unknown { found: String, choices: String },
    #[error("`{name}` must be a number from -{LIMIT} to {LIMIT}")]
    NotAWeight { name: String },
    #[error("there are {found} values for {expected} weights")]
    WrongLength { found: usize, expected: usize },
}

impl Default for Weights {
    /// The weights of the built-in `expert`.
    fn default() -> Self {
        Self(Features(FEATURES.map(|feature| feature.weight)))
    }
}

impl Weights {
    /// The name of each weight, in the order of [`Weights::values`].
    pub fn names() -> impl Iterator<Item = &'static str> {
        FEATURES.iter().map(|feature| feature.name)
    }

    /// The weights as a vector for a tuner. Useful ones lie within a few units of 0, and a step
    /// of 0.1 to 0.3 is felt.
    pub fn values(&self) -> Vec<f64> {
        self.0.0.iter().map(|&weight| weight.into()).collect()
    }

    /// The inverse of [`Weights::values`].
    pub fn from_values(values: &[f64]) -> Result<Self, WeightsError> {
        let (found, expected) = (values.len(), FEATURES.len());
        if found != expected {
            return Err(WeightsError::WrongLength { found, expected });
        }
        let mut weights = Self(Features::default());
        for (index, &value) in values.iter().enumerate() {
            weights.set(index, Some(value))?;
        }
        Ok(weights)
    }

    /// Reads a weights file. A weight that it does not name keeps its default. A file that names
    /// all 25 weights of the first release was tuned without the later ones, which are then 0.
    pub fn from_toml(bytes: &[u8]) -> Result<Self, WeightsError> {
        let text = toml_text(bytes);
        let mut table: toml::Table = toml::from_str(&text).map_err(|error| {
            let before = text.bytes().take(error.span().map_or(0, |span| span.start));
            WeightsError::Syntax {
                line: before.filter(|&byte| byte == b'\n').count() + 1,
                detail: error.message().to_owned(),
            }
        })?;
        if table.is_empty() {
            return Err(WeightsError::Empty);
        }
        if let Some(version) = table
            .remove("version")
            .filter(|version| *version != VERSION.into())
        {
            return Err(WeightsError::UnknownVersion {
                found: shorten(&version.to_string()),
                known: VERSION,
            });
        }
        let is_named = |name: &str| table.keys().any(|key| key.eq_ignore_ascii_case(name));
        let is_whole = Self::names().take(FIRST_FEATURES).all(is_named);
        let mut weights = if is_whole {
            Self(Features::default())
        } else {
            Self::default()
        };
        for (key, value) in table {
            let index = Self::names().position(|name| name.eq_ignore_ascii_case(&key));
            let number = value
                .as_float()
                .or(value.as_integer().map(|whole| whole as f64));
            weights.set(index.ok_or_else(|| unknown(&key))?, number)?;
        }
        Ok(weights)
    }

    /// The weights file, with a comment on each weight.
    pub fn to_toml(&self) -> String {
        let lines = FEATURES.iter().zip(self.0.0).map(|(feature, weight)| {
            format!(
                "{:<28} # {}\n",
                format!("{} = {}", feature.name, weight.to_toml_value()),
                feature.meaning
            )
        });
        format!("version = {VERSION}\n{}", lines.collect::<String>())
    }

    fn set(&mut self, index: usize, value: Option<f64>) -> Result<(), WeightsError> {
        let value = value.filter(|value| value.abs() <= LIMIT);
        let name = FEATURES[index].name;
        self.0.0[index] = value.ok_or_else(|| WeightsError::NotAWeight {
            name: name.to_owned(),
        })? as f32;
        Ok(())
    }
}

fn unknown(key: &str) -> WeightsError {
    let found = shorten(key);
    match closest(key, Weights::names()) {
        Some(name) => WeightsError::Misspelt {
            found,
            suggestion: name.to_owned(),
        },
        None => WeightsError::Unknown {
            found,
            choices: Weights::names().collect::<Vec<_>>().join(", "),
        },
    }
}
