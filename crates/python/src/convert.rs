//! Values and errors on their way between Python and Rust.

use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::io::Read;
use std::ops::RangeInclusive;
use std::path::Path;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::IntoPyDict;
use serde_json::Value;

/// Far above any position or set of rules.
const MAX_JSON_BYTES: usize = 2 << 20;
const MOST_THREADS: usize = 1024;

/// An argument that may be left out.
pub type Given<'a, 'py> = Option<&'a Bound<'py, PyAny>>;

pub fn refusal(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub fn in_file(path: &Path, cause: impl Display) -> PyErr {
    refusal(format!("{}: {cause}", path.display()))
}

/// One byte more than `most` is read, so that the format's reader refuses it in its own words.
pub fn read_file(path: &Path, most: usize) -> PyResult<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path)
        .and_then(|file| file.take(most as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| {
        std::io::Error::new(error.kind(), format!("{}: {error}", path.display()))
    })?;
    Ok(bytes)
}

/// By way of Python's own `json`, which takes numbers as keys and notices a value that holds itself.
/// A string is taken to be JSON already.
pub fn json(value: &Bound<'_, PyAny>) -> PyResult<Value> {
    let text: String = value.extract().or_else(|_| {
        let py = value.py();
        let numpy_as_lists = py
            .import("operator")?
            .call_method1("methodcaller", ("tolist",))?;
        let options = [("default", numpy_as_lists)].into_py_dict(py)?;
        py.import("json")?
            .call_method("dumps", (value,), Some(&options))?
            .extract()
    })?;
    if text.len() > MAX_JSON_BYTES {
        return Err(refusal(format!(
            "this is larger than the limit of {} MiB",
            MAX_JSON_BYTES >> 20
        )));
    }
    serde_json::from_str(&text).map_err(|error| refusal(format!("this is not JSON: {error}")))
}

pub fn within(name: &str, value: i64, range: RangeInclusive<usize>) -> PyResult<usize> {
    let fitting = usize::try_from(value)
        .ok()
        .filter(|value| range.contains(value));
    fitting.ok_or_else(|| {
        refusal(format!(
            "{name} must be from {} to {}, not {value}",
            range.start(),
            range.end()
        ))
    })
}

pub fn thread_count(threads: Option<i64>) -> PyResult<Option<usize>> {
    let checked = threads.map(|threads| within("threads", threads, 1..=MOST_THREADS));
    checked.transpose()
}

pub fn seed_or_random(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| RandomState::new().hash_one(()))
}

/// The index of a move that is given as itself, or as its index. `moves` is called only if needed.
pub fn choice<'py>(
    given: &Bound<'py, PyAny>,
    count: usize,
    moves: impl FnOnce() -> PyResult<Bound<'py, PyAny>>,
) -> PyResult<usize> {
    let index = match given.extract::<i64>() {
        Ok(index) => usize::try_from(index).ok(),
        Err(_) => moves()?
            .call_method1("index", (given,))
            .and_then(|index| index.extract())
            .ok(),
    };
    index.filter(|&index| index < count).ok_or_else(|| {
        let shown: String = format!("{given:?}").chars().take(80).collect();
        refusal(format!(
            "{shown} is neither one of the {count} moves nor an index of one"
        ))
    })
}
