//! A save as numbered rows of cells, whichever program wrote it last.

use std::io::{Cursor, SeekFrom};
use std::ops::RangeBounds;

use super::{SaveError, SaveFault};

/// A row that is not empty. Its first cell says what kind of record it is.
pub(super) struct Row {
    number: usize,
    /// Without the empty ones at the end.
    cells: Vec<String>,
}

impl Row {
    pub fn new(number: usize, mut cells: Vec<String>) -> Option<Self> {
        let last = cells.iter().rposition(|cell| !cell.trim().is_empty())?;
        cells.truncate(last + 1);
        cells.shrink_to_fit();
        Some(Self { number, cells })
    }

    pub fn line(&self) -> usize {
        self.number
    }

    pub fn is(&self, kind: &str) -> bool {
        self.text(0).eq_ignore_ascii_case(kind)
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// The cell as it stands, with any spaces.
    pub fn verbatim(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", String::as_str)
    }

    pub fn text(&self, index: usize) -> &str {
        self.verbatim(index).trim()
    }

    pub fn error(&self, fault: impl Into<SaveFault>) -> SaveError {
        SaveError {
            row: self.number,
            fault: fault.into(),
        }
    }

    pub fn bad_value(&self, index: usize, expected: &'static str) -> SaveError {
        let column = index + 1;
        self.error(match excerpt(self.text(index)) {
            value if value.is_empty() => SaveFault::MissingValue { column, expected },
            value => SaveFault::BadValue {
                column,
                value,
                expected,
            },
        })
    }

    /// A cell as `parse` reads it in lower case.
    pub fn value<T>(
        &self,
        index: usize,
        expected: &'static str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, SaveError> {
        let text = self.text(index).to_ascii_lowercase();
        parse(&text).ok_or_else(|| self.bad_value(index, expected))
    }

    pub fn number(
        &self,
        index: usize,
        expected: &'static str,
        range: impl RangeBounds<usize>,
    ) -> Result<usize, SaveError> {
        self.value(index, expected, |text| {
            whole_number(text).filter(|number| range.contains(number))
        })
    }

    /// The value that goes with the word in a cell.
    pub fn word<T: Copy>(
        &self,
        index: usize,
        expected: &'static str,
        words: &[(&str, T)],
    ) -> Result<T, SaveError> {
        self.value(index, expected, |text| {
            let found = words.iter().find(|(word, _)| *word == text);
            found.map(|&(_, value)| value)
        })
    }

    /// Refuses anything from cell `index` on, so that nothing in a file is silently dropped.
    pub fn ends_before(&self, index: usize) -> Result<(), SaveError> {
        match (index..self.width()).find(|&index| !self.text(index).is_empty()) {
            Some(extra) => Err(self.bad_value(extra, "nothing")),
            None => Ok(()),
        }
    }
}

/// Spreadsheets may give a whole number decimals. Three zeros could be thousands instead.
pub(super) fn whole_number(text: &str) -> Option<usize> {
    match text.split_once(['.', ',']) {
        Some((whole, "0" | "00")) => whole.parse().ok(),
        _ => text.parse().ok(),
    }
}

fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}

/// One line of CSV. No cell of a save spans lines, so a stray quote spoils only its own row.
pub(super) struct Splitter(csv::Reader<Cursor<String>>);

impl Splitter {
    pub fn new(delimiter: u8) -> Self {
        let mut builder = csv::ReaderBuilder::new();
        builder
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true);
        Self(builder.from_reader(Cursor::default()))
    }

    /// Building a reader costs far more than reading a line, so the one reader is rewound.
    pub fn cells(&mut self, line: &str) -> Vec<String> {
        *self.0.get_mut() = Cursor::new(line.to_owned());
        let rewound = self.0.seek_raw(SeekFrom::Start(0), csv::Position::new());
        let record = rewound.ok().and_then(|()| self.0.records().next()?.ok());
        record.iter().flatten().map(str::to_owned).collect()
    }
}

/// All the rows of a save. There is at least one.
pub(super) struct Sheet(pub Vec<Row>);

impl Sheet {
    pub fn all(&self, kind: &'static str) -> impl Iterator<Item = &Row> + Clone {
        self.0.iter().filter(move |row| row.is(kind))
    }

    pub fn at_most_one(&self, kind: &'static str) -> Result<Option<&Row>, SaveError> {
        let mut rows = self.all(kind);
        match (rows.next(), rows.next()) {
            (_, Some(second)) => Err(second.error(SaveFault::RepeatedRecord {
                record: kind.to_owned(),
            })),
            (first, None) => Ok(first),
        }
    }

    pub fn one(&self, kind: &'static str) -> Result<&Row, SaveError> {
        self.at_most_one(kind)?.ok_or_else(|| self.missing(kind))
    }

    /// The only row of its kind, which must have no more than `values` after its first cell.
    pub fn one_with(&self, kind: &'static str, values: usize) -> Result<&Row, SaveError> {
        let row = self.one(kind)?;
        row.ends_before(1 + values).map(|()| row)
    }

    pub fn missing(&self, kind: &str) -> SaveError {
        SaveError {
            row: self.0.last().map_or(1, |row| row.number),
            fault: SaveFault::MissingRecord {
                record: kind.to_owned(),
            },
        }
    }

    pub fn check_kinds(&self, kinds: &[&str]) -> Result<(), SaveError> {
        let mut rows = self.0.iter();
        match rows.find(|row| !kinds.iter().any(|kind| row.is(kind))) {
            Some(row) => Err(row.error(SaveFault::UnknownRecord {
                record: excerpt(row.text(0)),
            })),
            None => Ok(()),
        }
    }
}
