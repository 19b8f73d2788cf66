use std::ops::Range;

use super::{Place, Problem, ReadError};
use crate::{Direction, MAX_SIDE, Patrol};

/// A little over a row of spies with full routes.
const LONGEST_TEXT: usize = (MAX_SIDE + 2) * (Patrol::MAX_MOVES + 1);

/// A line of a file, without its trailing spaces.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

/// The lines that are not blank, whether they end with CR LF, LF or CR.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let pieces = text.split('\n');
    let pieces = pieces.flat_map(|piece| piece.strip_suffix('\r').unwrap_or(piece).split('\r'));
    let numbered = pieces.zip(1..).map(|(text, number)| Line {
        number,
        text: text.trim_end(),
    });
    numbered.filter(|line| !line.text.is_empty())
}

fn is_move(symbol: char) -> bool {
    Direction::from_symbol(symbol).is_some()
}

fn is_cell(symbol: char) -> bool {
    matches!(symbol, '.' | 'X' | 'x' | '&' | '#' | '@')
}

impl<'a> Line<'a> {
    /// The two numbers of a size line. One that overflows is simply very large.
    pub fn size(self) -> Option<(usize, usize)> {
        let mut numbers = self.text.split_whitespace().map(|word| {
            let digits = word.bytes().all(|byte| byte.is_ascii_digit());
            digits.then(|| word.parse().unwrap_or(usize::MAX))
        });
        let size = (numbers.next()??, numbers.next()??);
        numbers.next().is_none().then_some(size)
    }

    pub fn is_row(self) -> bool {
        let known = |symbol| is_cell(symbol) || is_move(symbol);
        self.text.starts_with(is_cell) && self.text.chars().all(known)
    }

    /// Whether it is a row, if perhaps with a few characters that do not belong.
    pub fn resembles_row(self) -> bool {
        let known = self
            .text
            .chars()
            .filter(|&symbol| is_cell(symbol) || is_move(symbol));
        let has_digit = self.text.contains(|symbol: char| symbol.is_ascii_digit());
        !has_digit && 2 * known.count() >= self.text.chars().count()
    }

    /// Each cell with its offset in bytes: one character, or a spy with his route.
    pub fn cells(self) -> impl Iterator<Item = (usize, &'a str)> {
        let mut end = 0;
        std::iter::from_fn(move || {
            let start = end;
            let symbol = self.text[start..].chars().next()?;
            end += symbol.len_utf8();
            if symbol == '@' {
                end = self.text.len() - self.text[end..].trim_start_matches(is_move).len();
            }
            Some((start, &self.text[start..end]))
        })
    }

    pub fn whole(self) -> Range<usize> {
        0..self.text.len()
    }

    pub fn end(self) -> Range<usize> {
        self.text.len()..self.text.len()
    }

    pub fn place(self, bytes: Range<usize>) -> Place {
        let before = self.text[..bytes.start].chars().count();
        let room = LONGEST_TEXT.saturating_sub(before);
        Place {
            line: self.number,
            column: before + 1,
            length: self.text[bytes].chars().take(room).count(),
            text: self.text.chars().take(LONGEST_TEXT).collect(),
        }
    }

    pub fn error(self, bytes: Range<usize>, problem: impl Into<Problem>) -> ReadError {
        ReadError {
            problem: problem.into(),
            place: self.place(bytes),
        }
    }
}
