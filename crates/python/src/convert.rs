//! Values and errors on their way between Python and Rust.

use std::fmt::Display;
use std::io::Read;
use std::ops::RangeInclusive;
use std::path::Path;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyFrozenSet, PyList, PyMapping, PyRange, PySet};
use serde::de::DeserializeOwned;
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

/// What `json` does not know, as what it does.
#[pyfunction]
fn plain<'py>(value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    if value.hasattr("tolist")? {
        return value.call_method0("tolist");
    }
    if let Ok(mapping) = value.cast::<PyMapping>() {
        return Ok(PyDict::from_sequence(mapping.items()?.as_any())?.into_any());
    }
    let is_set = value.is_instance_of::<PySet>() || value.is_instance_of::<PyFrozenSet>();
    if !is_set && !value.is_instance_of::<PyRange>() {
        return Err(refusal(format!(
            "rules and positions hold numbers, texts, lists and dicts, and no {}",
            value.get_type().name()?
        )));
    }
    if !value.len().is_ok_and(|length| length <= MAX_JSON_BYTES) {
        return Err(too_large());
    }
    let list = PyList::new(value.py(), value.try_iter()?.collect::<PyResult<Vec<_>>>()?)?;
    if is_set {
        list.sort()?;
    }
    Ok(list.into_any())
}

fn too_large() -> PyErr {
    let mebibytes = MAX_JSON_BYTES >> 20;
    refusal(format!("this is larger than the limit of {mebibytes} MiB"))
}

/// By way of Python's own `json`, which takes numbers as keys and notices a value that holds itself.
/// A string is taken to be JSON already.
pub fn json(value: &Bound<'_, PyAny>) -> PyResult<Value> {
    let text: String = value.extract().or_else(|_| {
        let py = value.py();
        let options = [("default", wrap_pyfunction!(plain, py)?)].into_py_dict(py)?;
        py.import("json")?
            .call_method("dumps", (value,), Some(&options))?
            .extract()
    })?;
    if text.len() > MAX_JSON_BYTES {
        return Err(too_large());
    }
    serde_json::from_str(&text).map_err(|error| refusal(format!("this is not JSON: {error}")))
}

/// Reads a dict whose keys are all optional. A wrong value's message names its key.
pub fn options<T: DeserializeOwned>(given: &Bound<'_, PyAny>) -> PyResult<T> {
    let value = json(given)?;
    for (key, entry) in value.as_object().into_iter().flatten() {
        let alone = T::deserialize(serde_json::json!({ key: entry }));
        alone.map_err(|error| refusal(format!("`{key}`: {error}")))?;
    }
    T::deserialize(value).map_err(refusal)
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

pub fn given_seed(seed: Given<'_, '_>) -> PyResult<Option<u64>> {
    let read = |seed: &Bound<'_, PyAny>| {
        seed.extract().map_err(|_| {
            let seed = shown(seed);
            refusal(format!(
                "the seed must be a whole number from 0 to 2**64 - 1, not {seed}"
            ))
        })
    };
    seed.map(read).transpose()
}

/// From the system each time, since a generator of our own would be the same in forked workers.
pub fn random_seed() -> PyResult<u64> {
    getrandom::u64().map_err(refusal)
}

pub fn seed_or_random(seed: Given<'_, '_>) -> PyResult<u64> {
    given_seed(seed)?.map_or_else(random_seed, Ok)
}

/// A value, short enough for a message.
pub fn shown(value: &Bound<'_, PyAny>) -> String {
    format!("{value:?}").chars().take(80).collect()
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
        let shown = shown(given);
        refusal(format!(
            "{shown} is neither one of the {count} moves nor an index of one"
        ))
    })
}
