//! A file of JSON values, each on one line or pretty-printed over several.

use std::cell::Cell;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use podhradi_game::decode_text;
use podhradi_ludo::Position;
use serde_json::error::Category;
use serde_json::value::RawValue;

use crate::failure::{Failure, Outcome};
use crate::input;

/// Reads one line at a time as text, so that it can be counted and limited.
struct Lines<'a, R> {
    bytes: R,
    line: Cursor<String>,
    number: &'a Cell<usize>,
    /// What the value under way may still take.
    room: &'a Cell<usize>,
}

impl<R: BufRead> Read for Lines<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.line.fill_buf()?.is_empty() {
            let (mut line, room) = (Vec::new(), self.room.get());
            (self.bytes.by_ref().take(room as u64 + 1)).read_until(b'\n', &mut line)?;
            self.number
                .update(|number| number + usize::from(!line.is_empty()));
            self.room.set(room.checked_sub(line.len()).ok_or_else(|| {
                let limit = input::size(Position::MAX_BYTES);
                io::Error::other(format!("this value is larger than the limit of {limit}"))
            })?);
            self.line = Cursor::new(decode_text(&line).into());
        }
        self.line.read(buffer)
    }
}

/// Hands `answer` each value as soon as it is whole, so a script can hold a dialogue over a pipe.
/// The first failure stops it, and its message gains the file and the line.
pub fn for_each(
    path: &Path,
    mut answer: impl FnMut(&str) -> Result<Outcome, Failure>,
) -> Result<Outcome, Failure> {
    let in_line = |number, cause| Failure::in_file(path, format!("line {number}: {cause}"));
    let (number, room) = (&Cell::new(0), &Cell::new(Position::MAX_BYTES));
    // In UTF-16 a line does not end on a byte, so that is converted first.
    let bytes = DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(input::open(path)?);
    let (bytes, line) = (BufReader::new(bytes), Cursor::default());
    let values = serde_json::Deserializer::from_reader(Lines {
        bytes,
        line,
        number,
        room,
    });
    let mut outcome = None;
    for value in values.into_iter::<Box<RawValue>>() {
        let value = value.map_err(|error| {
            let (line, column) = (error.line(), error.column());
            let cause =
                (error.to_string()).replace(&format!(" at line {line} column {column}"), "");
            match error.classify() {
                Category::Io => in_line(number.get(), cause),
                Category::Eof => in_line(number.get(), format!("this is not JSON ({cause})")),
                _ => in_line(
                    line,
                    format!("this is not JSON at column {column} ({cause})"),
                ),
            }
        })?;
        let first_line = number.get() - value.get().matches('\n').count();
        let answered = answer(value.get()).map_err(|failure| match failure {
            Failure::Message(cause) => in_line(first_line, cause),
            Failure::ClosedPipe => failure,
        });
        outcome = outcome.max(Some(answered?));
        room.set(Position::MAX_BYTES);
    }
    outcome.ok_or_else(|| Failure::in_file(path, "the file is empty"))
}
