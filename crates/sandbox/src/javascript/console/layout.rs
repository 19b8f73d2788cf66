//! Where Node breaks the lines of a printed value, and how it quotes text.

use std::fmt::Write;

use unicode_width::UnicodeWidthStr;

pub const LINE_WIDTH: usize = 80;
const MOST_COLUMNS: usize = 12;
/// A character is about this many times as high as wide, and a block of items should look square.
const CHARACTER_HEIGHT: f64 = 2.5;

/// As JavaScript counts it.
pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

pub fn quoted(text: &str) -> String {
    let is_free = |&mark: &char| !text.contains(mark) && (mark != '`' || !text.contains("${"));
    let mark = ['\'', '"', '`'].into_iter().find(is_free).unwrap_or('\'');
    let mut quoted = String::from(mark);
    for letter in text.chars() {
        match letter {
            '\n' => quoted += "\\n",
            '\t' => quoted += "\\t",
            '\r' => quoted += "\\r",
            '\x08' => quoted += "\\b",
            '\x0c' => quoted += "\\f",
            _ if letter == '\\' || letter == mark => quoted.extend(['\\', letter]),
            _ if letter.is_control() => drop(write!(quoted, "\\x{:02X}", u32::from(letter))),
            _ => quoted.push(letter),
        }
    }
    quoted.push(mark);
    quoted
}

/// Such as `2 more items`.
pub fn count(number: usize, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}

pub fn new_line(indent: usize) -> String {
    format!("\n{:indent$}", "")
}

/// Whether the `entries` fit on one line after an `opening` of so many characters.
pub fn fits(entries: &[String], opening: usize) -> bool {
    let entries = entries.iter().map(|entry| match entry.contains('\n') {
        true => LINE_WIDTH,
        false => length(entry) + 2,
    });
    opening + 10 + entries.sum::<usize>() <= LINE_WIDTH
}

/// Sets the first `items` of a list's `entries` in columns, if they are many, short and alike.
pub fn in_columns(
    entries: &[String],
    items: usize,
    indent: usize,
    are_numbers: bool,
) -> Option<Vec<String>> {
    let (items, rest) = entries.split_at(items);
    let widest = items.iter().map(|item| item.width()).max()? + 2;
    let total = items.iter().map(|item| item.width() + 2).sum::<usize>();
    let are_alike = total > 5 * widest || widest <= 8;
    if entries.len() <= 6 || !are_alike || 3 * widest + indent >= LINE_WIDTH {
        return None;
    }
    let slack = (widest as f64 - total as f64 / entries.len() as f64).sqrt();
    let usual = (widest as f64 - 3.0 - slack).max(1.0);
    let square = ((CHARACTER_HEIGHT * usual * items.len() as f64).sqrt() / usual).round() as usize;
    let columns = square.min((LINE_WIDTH - indent) / widest).min(MOST_COLUMNS);
    if columns <= 1 {
        return None;
    }
    let width_of = |column| {
        items
            .iter()
            .skip(column)
            .step_by(columns)
            .map(|item| item.width())
            .max()
    };
    let widths: Vec<_> = (0..columns).filter_map(width_of).collect();
    let rows = items.chunks(columns).map(|row| {
        let mut line = String::new();
        for (column, item) in row.iter().enumerate() {
            let gap = " ".repeat(widths[column] - item.width());
            line += &match (are_numbers, column + 1 == row.len()) {
                (true, true) => format!("{gap}{item}"),
                (true, false) => format!("{gap}{item}, "),
                (false, true) => item.clone(),
                (false, false) => format!("{item}, {gap}"),
            };
        }
        line
    });
    Some(rows.chain(rest.iter().cloned()).collect())
}

/// The first row is the heading.
pub fn table(rows: &[Vec<String>]) -> String {
    let width_of = |column: usize| rows.iter().map(|row| row[column].width()).max();
    let widths: Vec<_> = (0..rows[0].len()).filter_map(width_of).collect();
    let rule = |left, middle, right| {
        let parts: Vec<_> = widths.iter().map(|width| "─".repeat(width + 2)).collect();
        format!("{left}{}{right}", parts.join(middle))
    };
    let cell =
        |(text, width): (&String, &usize)| format!(" {text}{} │", " ".repeat(width - text.width()));
    let row =
        |row: &Vec<String>| "│".to_owned() + &row.iter().zip(&widths).map(cell).collect::<String>();
    let mut lines = vec![rule('┌', "┬", '┐'), row(&rows[0]), rule('├', "┼", '┤')];
    lines.extend(rows[1..].iter().map(row));
    lines.push(rule('└', "┴", '┘'));
    lines.join("\n")
}
