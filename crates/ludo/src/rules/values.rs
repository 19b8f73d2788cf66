//! Reading single values of a draft, with errors that suggest the fix.

use std::ops::RangeInclusive;

use serde_json::Value;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::error::Part;
use crate::{RuleError, RuleFault};

/// A name without letter case and accents, and with `_` between its words.
pub(super) fn fold(name: &str) -> String {
    let bare = name.trim().nfd().filter(|&sign| !is_combining_mark(sign));
    bare.collect::<String>()
        .to_lowercase()
        .replace(['-', ' '], "_")
}

/// The known name that `found` is likely a slip for.
pub(crate) fn closest<'a>(found: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let found = fold(&shorten(found));
    let scored = known.map(|name| (strsim::jaro_winkler(&found, &fold(name)), name));
    let best = scored.max_by(|one, other| one.0.total_cmp(&other.0));
    best.filter(|&(likeness, _)| likeness > 0.8)
        .map(|(_, name)| name)
}

/// Keeps a message readable when it quotes the input.
pub(crate) fn shorten(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

pub(super) fn wrong_type(found: &Value, example: &str) -> RuleError {
    RuleFault::WrongType {
        found: shorten(&found.to_string()),
        example: example.to_owned(),
    }
    .into()
}

/// A whole number, also when it is written as `20.0`, as data tools do.
pub(crate) fn whole(value: &Value) -> Option<i64> {
    let float = value
        .as_f64()
        .filter(|float| float.fract() == 0.0 && float.abs() < 1e15);
    value.as_i64().or(float.map(|float| float as i64))
}

pub(super) fn number<T: Copy + Into<i64> + TryFrom<i64>>(
    value: &Value,
    range: RangeInclusive<T>,
) -> Result<T, RuleError> {
    let (min, max) = ((*range.start()).into(), (*range.end()).into());
    let found = whole(value).ok_or_else(|| wrong_type(value, &max.min(6).max(min).to_string()))?;
    let fitting = T::try_from(found)
        .ok()
        .filter(|_| (min..=max).contains(&found));
    fitting.ok_or_else(|| RuleFault::OutOfRange { found, min, max }.into())
}

pub(super) fn list<T>(
    value: &Value,
    lengths: RangeInclusive<usize>,
    example: &str,
    read: impl Fn(&Value) -> Result<T, RuleError>,
) -> Result<Vec<T>, RuleError> {
    let items = value.as_array().ok_or_else(|| wrong_type(value, example))?;
    if !lengths.contains(&items.len()) {
        let (min, max) = lengths.into_inner();
        return Err(RuleFault::WrongLength {
            found: items.len(),
            min,
            max,
        }
        .into());
    }
    let read = |(index, item)| read(item).map_err(|error| error.within(Part::Item(index)));
    items.iter().enumerate().map(read).collect()
}

/// The one of `all` that has this name. The first of its `names` is the usual one.
pub(super) fn named<'a, T: Copy, Names: AsRef<[&'a str]>>(
    value: &Value,
    all: &[T],
    names: impl Fn(T) -> Names,
) -> Result<T, RuleError> {
    let usual: Vec<_> = all
        .iter()
        .map(|&choice| names(choice).as_ref()[0])
        .collect();
    let found = value
        .as_str()
        .ok_or_else(|| wrong_type(value, &format!("\"{}\"", usual[0])))?;
    let folded = fold(found);
    if let Some(&choice) = all.iter().find(|&&choice| {
        names(choice)
            .as_ref()
            .iter()
            .any(|&name| name == folded || (!is_folded(name) && fold(name) == folded))
    }) {
        return Ok(choice);
    }
    let known = all
        .iter()
        .flat_map(|&choice| names(choice).as_ref().to_vec());
    let found = shorten(found);
    let fault = match closest(&found, known) {
        Some(name) => RuleFault::MisspeltName {
            found,
            suggestion: name.to_owned(),
        },
        None => RuleFault::UnknownName {
            found,
            choices: usual.join(", "),
        },
    };
    Err(fault.into())
}

/// Saves folding the built-in names for each square of each board.
fn is_folded(name: &str) -> bool {
    name.bytes()
        .all(|byte| byte.is_ascii_lowercase() || byte == b'_')
}

pub(super) fn flag(value: &Value) -> Result<bool, RuleError> {
    value.as_bool().ok_or_else(|| wrong_type(value, "true"))
}
