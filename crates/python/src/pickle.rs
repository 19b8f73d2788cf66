//! The text in a pickle, which has a version.

use pyo3::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::convert::refusal;

/// 2 added batches, mazes, and Labyrinths that begin at a position.
const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

pub fn write(content: &impl Serialize) -> String {
    let version = VERSION;
    serde_json::to_string(&Versioned { version, content }).expect("it is plain data")
}

pub fn read<T: DeserializeOwned>(text: &str) -> PyResult<T> {
    let Versioned::<()> { version, .. } = serde_json::from_str(text).map_err(refusal)?;
    if version > VERSION {
        return Err(refusal("a newer release pickled this; update podhradi"));
    }
    serde_json::from_str(text).map_err(refusal)
}
