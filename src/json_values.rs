//! A file of JSON values, each on one line or pretty-printed over several.

use std::path::Path;

use podhradi_ludo::Position;
use serde::de::IgnoredAny;

use crate::failure::{Failure, Outcome};
use crate::input;

/// A value whose lines are still coming.
#[derive(Default)]
struct Gathered {
    text: String,
    first_line: usize,
    open_brackets: isize,
}

impl Gathered {
    /// Tells whether the value is whole. A first line that stops short of both a value's end and a
    /// natural break counts as whole, so that its fault is told at once.
    fn add(&mut self, number: usize, line: &str) -> bool {
        let is_first = self.text.is_empty();
        if is_first {
            self.first_line = number;
        } else {
            self.text.push('\n');
        }
        self.text.push_str(line);
        let (mut in_string, mut escaped) = (false, false);
        for byte in line.bytes() {
            match byte {
                _ if std::mem::take(&mut escaped) => {}
                b'\\' => escaped = true,
                b'"' => in_string = !in_string,
                b'{' | b'[' if !in_string => self.open_brackets += 1,
                b'}' | b']' if !in_string => self.open_brackets -= 1,
                _ => {}
            }
        }
        let goes_on = !is_first || line.trim_end().ends_with(['{', '[', ',', ':']);
        self.open_brackets <= 0 || in_string || !goes_on
    }

    /// The line and the cause of a fault in the syntax of a value of several lines.
    fn syntax_fault(&self) -> Option<(usize, Failure)> {
        let text = Some(&self.text).filter(|text| text.contains('\n'))?;
        let error = serde_json::from_str::<IgnoredAny>(text).err()?;
        let (line, column) = (error.line(), error.column());
        let cause = (error.to_string()).replace(&format!(" at line {line} column {column}"), "");
        let failure = Failure::new(format!("this is not JSON at column {column} ({cause})"));
        Some((self.first_line + line.saturating_sub(1), failure))
    }
}

/// Hands `answer` each value as soon as it is whole, so a script can hold a dialogue over a pipe.
/// The first failure stops it, and its message gains the file and the line.
pub fn for_each(
    path: &Path,
    mut answer: impl FnMut(&str) -> Result<Outcome, Failure>,
) -> Result<Outcome, Failure> {
    let at_line = |(number, failure): (usize, Failure)| match failure {
        Failure::Message(cause) => Failure::in_file(path, format!("line {number}: {cause}")),
        Failure::ClosedPipe => failure,
    };
    let (mut outcome, mut value) = (None, Gathered::default());
    let mut settle = |value: Gathered| {
        let answered = match value.syntax_fault() {
            Some(fault) => Err(fault),
            None => answer(&value.text).map_err(|failure| (value.first_line, failure)),
        };
        outcome = outcome.max(Some(answered.map_err(at_line)?));
        Ok::<_, Failure>(())
    };
    input::for_each_line(path, |number, line| {
        if value.text.len() + line.len() > Position::MAX_BYTES {
            let limit = input::size(Position::MAX_BYTES);
            let cause = format!("this value is larger than the limit of {limit}");
            return Err(at_line((number, Failure::new(cause))));
        }
        if !(value.text.is_empty() && line.trim().is_empty()) && value.add(number, line) {
            settle(std::mem::take(&mut value))?;
        }
        Ok(())
    })?;
    if !value.text.is_empty() {
        settle(value)?;
    }
    outcome.ok_or_else(|| Failure::in_file(path, "the file is empty"))
}

#[cfg(test)]
mod tests {
    use podhradi_game::Chance;
    use serde_json::{Value, json};

    use super::*;

    fn any_value(depth: usize, chance: &mut Chance) -> Value {
        let text = ["{", "]", "\\", "\"", "\\\"[", "ž\n"][chance.below(6)];
        match chance.below(4).min(depth) {
            0 => json!(text),
            1 => json!([any_value(depth - 1, chance), 7]),
            2 => json!({ text: any_value(depth - 1, chance), "rest": [] }),
            _ => json!([
                {},
                any_value(depth - 1, chance),
                any_value(depth - 1, chance)
            ]),
        }
    }

    fn gather(text: &str) -> Vec<Gathered> {
        let (mut whole, mut value) = (Vec::new(), Gathered::default());
        for (number, line) in (1..).zip(text.lines()) {
            if value.add(number, line) {
                whole.push(std::mem::take(&mut value));
            }
        }
        whole
    }

    #[test]
    fn values_come_apart_however_they_are_printed_and_a_fault_is_on_a_line_of_the_file() {
        let chance = &mut Chance::new(1);
        for _ in 0..2_000 {
            let values = [
                any_value(4, chance),
                any_value(4, chance),
                any_value(4, chance),
            ];
            let text = format!("{:#}\n{}\n{:#}", values[0], values[1], values[2]);
            let read = |value: &Gathered| serde_json::from_str::<Value>(&value.text).unwrap();
            assert_eq!(gather(&text).iter().map(read).collect::<Vec<_>>(), values);

            let damaged: String = text.chars().filter(|_| chance.below(30) > 0).collect();
            for (line, _) in gather(&damaged).iter().filter_map(Gathered::syntax_fault) {
                assert!((1..=damaged.lines().count()).contains(&line), "{damaged}");
            }
        }
    }
}
