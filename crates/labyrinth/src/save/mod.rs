//! Saves: our CSV format, and the import of the 2015 program's.

mod draft;
mod error;
mod import;
mod name;
mod read;
mod sheet;
mod write;

use podhradi_game::{Save, SaveFormat, decode_text};

use crate::{Labyrinth, Phase};
pub use error::{SaveError, SaveFault};
use sheet::{Row, Sheet, Splitter};

/// The first cell of our format.
const MARK: &str = "podhradi-labyrinth";
const VERSION: usize = 1;
const PERSON: &str = "person";
const CARDS: [(&str, bool); 2] = [("open", false), ("secret", true)];
const ORDERS: [(&str, bool); 2] = [("dealt", false), ("any", true)];
const PHASES: [(&str, Phase); 3] = [
    ("push", Phase::Push),
    ("walk", Phase::Walk),
    ("over", Phase::Over),
];
/// For each of `Side::ALL`. Letters, since a spreadsheet would drop the leading zeros of digits.
const SIDE_LETTERS: [char; 4] = ['n', 'e', 's', 'w'];

/// The largest save that is read. A game of 100,000 pushes and walks fits, even as UTF-16.
pub const MAX_SAVE_BYTES: usize = 16 << 20;
/// A cell takes far more memory than its bytes do. Those that pad a row do not count.
const MAX_CELLS: usize = 2_000_000;
/// The longest row has 30 cells, two of them names, but a spreadsheet may pad it to 16,384.
const MAX_ROW_BYTES: usize = 1 << 20;

/// How far down the first record may be, below titles and notes that someone has added.
const MAX_TITLE_ROWS: usize = 20;

impl SaveFormat for Labyrinth {
    const EXTENSION: &'static str = "csv";

    type SaveError = SaveError;

    fn write_save(save: &Save<Self>) -> String {
        write::write(save)
    }

    fn read_save(bytes: &[u8]) -> Result<Save<Self>, SaveError> {
        if bytes.len() > MAX_SAVE_BYTES {
            return Err(too_large(1));
        }
        let text = decode_text(bytes).replace("\r\n", "\n");
        // Ctrl-Z ends a text file on some systems.
        let lines = text.trim_end_matches('\u{1a}').split(['\n', '\r']);
        let lines = lines.map(|line| line.trim_end_matches(';'));
        let mut lines = (1..).zip(lines).filter(|(_, line)| !line.trim().is_empty());
        let Some((first_row, _)) = lines.clone().next() else {
            let fault = SaveFault::Empty;
            return Err(SaveError { row: 1, fault });
        };
        if let Some((row, _)) = lines.clone().find(|(_, line)| line.len() > MAX_ROW_BYTES) {
            return Err(SaveError {
                row,
                fault: SaveFault::NotASave,
            });
        }
        for _ in 0..=MAX_TITLE_ROWS {
            if let Some((format, sheet)) = recognise(lines.clone()) {
                let sheet = sheet?;
                return match format {
                    Format::Ours => read::read(&sheet),
                    Format::Of2015 => import::read(&sheet),
                };
            }
            lines.next();
        }
        Err(SaveError {
            row: first_row,
            fault: SaveFault::NotASave,
        })
    }
}

fn too_large(row: usize) -> SaveError {
    let (mebibytes, cells) = (MAX_SAVE_BYTES >> 20, MAX_CELLS);
    SaveError {
        row,
        fault: SaveFault::TooLarge { mebibytes, cells },
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Ours,
    Of2015,
}

/// The format and the rows, if the first line is a record of a save under some delimiter.
fn recognise<'a>(
    lines: impl Iterator<Item = (usize, &'a str)> + Clone,
) -> Option<(Format, Result<Sheet, SaveError>)> {
    let (number, first_line) = lines.clone().next()?;
    [b',', b';', b'\t', b'|'].into_iter().find_map(|delimiter| {
        let mut splitter = Splitter::new(delimiter);
        let first = Row::new(number, splitter.cells(first_line))?;
        let is_2015 = import::is_record(&first);
        // A spreadsheet that expected another delimiter has put each whole line in one cell.
        let inner = first.text(0).strip_prefix(MARK);
        let is_wrapped = first.width() == 1 && inner.is_some_and(|rest| rest.starts_with(','));
        let format = match () {
            () if is_2015 => Format::Of2015,
            () if is_wrapped || (first.is(MARK) && first.width() > 1) => Format::Ours,
            () => return None,
        };
        // The 2015 program quotes nothing, so a quote in a name is just a quote.
        let is_plain = is_2015 && delimiter == b';' && !first_line.contains('"');
        let mut commas = Splitter::new(b',');
        let rows = lines.clone().filter_map(|(number, line)| {
            let cells = if is_plain {
                line.split(';').map(str::to_owned).collect()
            } else if is_wrapped {
                commas.cells(splitter.cells(line).first()?)
            } else {
                splitter.cells(line)
            };
            Row::new(number, cells)
        });
        let mut cells = 0;
        let counted = rows.map(|row| {
            cells += row.width();
            if cells > MAX_CELLS {
                Err(too_large(row.line()))
            } else {
                Ok(row)
            }
        });
        Some((format, counted.collect::<Result<_, _>>().map(Sheet)))
    })
}
