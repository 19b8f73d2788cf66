//! The names in a pasted list, as a school's system, a spreadsheet or a letter gives them.

use crate::names;

// Words, in small letters and without accents.
const GIVEN: [&str; 5] = ["first", "given", "firstname", "forename", "krestni"];
const FAMILY: [&str; 5] = ["last", "family", "lastname", "surname", "prijmeni"];
const NAME: [&str; 4] = ["name", "names", "jmeno", "jmena"];
/// Some are surnames too, so they head only a table's first row.
const PUPIL: [&str; 6] = ["pupil", "pupils", "student", "students", "zak", "zaci"];
const FILLERS: [&str; 9] = [
    "a", "and", "of", "s", "full", "display", "cele", "zaka", "studenta",
];
/// These mark a title or a sum.
const REMARKS: [&str; 10] = [
    "class", "school", "total", "count", "sep", "trida", "skola", "seznam", "celkem", "pocet",
];

type Row = Vec<String>;

#[derive(Debug, Default)]
pub struct NameList {
    /// Tidied, in the list's order.
    pub names: Vec<String>,
    /// The rows that hold no name: titles, headings and sums.
    pub other_rows: Vec<String>,
    /// The first person's cells that are no part of their name.
    pub other_cells: Vec<String>,
}

impl NameList {
    /// Any text reads, so show the result to whoever pasted it.
    pub fn read(text: &str) -> Self {
        let rows = rows(text);
        let first_wide = rows
            .iter()
            .position(|row| filled(row).count() > 1)
            .unwrap_or(0);
        let headed = rows
            .iter()
            .enumerate()
            .take(10)
            .find_map(|(index, row)| Some((index, headed_columns(row, index == first_wide)?)));
        let (start, columns) = match &headed {
            Some((heading, columns)) => (heading + 1, columns.clone()),
            None => {
                let is_table = is_usual(&rows, |row| filled(row).count() > 1);
                let start = if is_table { first_wide } else { 0 };
                (start, likely_columns(&rows[start..]))
            }
        };
        let mut list = Self::default();
        for (index, row) in rows.iter().enumerate() {
            let parts: Vec<_> = columns.iter().map(|&column| cell(row, column)).collect();
            let name = without_extras(&parts.join(" "));
            let is_heading = headed
                .as_ref()
                .is_some_and(|(heading, _)| rows[*heading] == *row);
            if index < start || is_heading || !is_name(&name) {
                list.other_rows
                    .push(filled(row).collect::<Vec<_>>().join(" "));
                continue;
            }
            if list.names.is_empty() {
                list.other_cells = filled(row)
                    .filter(|cell| !parts.contains(cell))
                    .map(str::to_owned)
                    .collect();
            }
            list.names.push(name);
        }
        list
    }
}

fn rows(text: &str) -> Vec<Row> {
    let text = text.trim_start_matches('\u{feff}');
    let lines: Vec<_> = text
        .split(['\n', '\r'])
        .filter(|line| !line.trim().is_empty())
        .collect();
    let delimiter = [b'\t', b';', b',', b'|'].into_iter().find(|mark| {
        2 * lines
            .iter()
            .filter(|line| line.as_bytes().contains(mark))
            .count()
            >= lines.len()
    });
    let reader = csv::ReaderBuilder::new()
        .delimiter(delimiter.unwrap_or(b'\t'))
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let rows = reader.into_records().flatten();
    let mut rows: Vec<Row> = rows
        .map(|row| row.iter().map(names::tidy).collect())
        .collect();
    rows.retain(|row| filled(row).next().is_some());
    match &rows[..] {
        // "Ada, Bo, Cyril" is three people, but one row of a spreadsheet is one.
        [only] if delimiter != Some(b'\t') && headed_columns(only, false).is_none() => {
            filled(only).map(|name| vec![name.to_owned()]).collect()
        }
        _ => rows,
    }
}

fn cell(row: &Row, column: usize) -> &str {
    row.get(column).map_or("", String::as_str)
}

fn filled(row: &Row) -> impl Iterator<Item = &str> {
    row.iter()
        .map(String::as_str)
        .filter(|cell| !cell.is_empty())
}

fn is_usual(rows: &[Row], holds: impl Fn(&Row) -> bool) -> bool {
    2 * rows.iter().filter(|row| holds(row)).count() > rows.len()
}

fn words(text: &str) -> Vec<String> {
    let plain = names::key(text)
        .to_lowercase()
        .replace(unicode_normalization::char::is_combining_mark, "");
    let words = plain.split(|letter: char| !letter.is_alphanumeric());
    words
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

fn has_any(words: &[String], among: &[&str]) -> bool {
    words.iter().any(|word| among.contains(&word.as_str()))
}

/// If `row` is a heading, the columns that it calls names, with the given name first.
fn headed_columns(row: &Row, is_first: bool) -> Option<Vec<usize>> {
    let known = [&GIVEN[..], &FAMILY, &NAME, &PUPIL, &FILLERS].concat();
    // "User name" and "Student ID" are something else.
    let mut headings: Vec<_> = row.iter().map(|cell| words(cell)).enumerate().collect();
    headings.retain(|(_, words)| words.iter().all(|word| known.contains(&word.as_str())));
    let find = |among: &[&str], but: Option<usize>| {
        let mut fitting = headings.iter().filter(|(_, words)| has_any(words, among));
        fitting.find_map(|&(column, _)| (Some(column) != but).then_some(column))
    };
    let family = find(&FAMILY, None);
    let given = find(&GIVEN, family).or_else(|| find(&NAME, family));
    let mut columns: Vec<_> = given.into_iter().chain(family).collect();
    if columns.is_empty() && is_first {
        columns.extend(find(&PUPIL, None));
    }
    (!columns.is_empty()).then_some(columns)
}

/// The first column that reads like names, and the next too if both hold half a name.
fn likely_columns(rows: &[Row]) -> Vec<usize> {
    const WIDEST: usize = 50;
    let usually = |column, holds: fn(&str) -> bool| {
        is_usual(rows, |row| holds(&without_extras(cell(row, column))))
    };
    let is_plain = |&column: &usize| {
        usually(column, |cell| {
            cell.chars().count() > 1 && !cell.contains(char::is_numeric)
        })
    };
    let has_letters = |&column: &usize| {
        rows.iter()
            .any(|row| is_name(&without_extras(cell(row, column))))
    };
    let first = (0..WIDEST)
        .find(is_plain)
        .or_else(|| (0..WIDEST).find(has_letters))
        .unwrap_or(0);
    match is_plain(&(first + 1)) && !usually(first, |cell| cell.contains(' ')) {
        true => vec![first, first + 1],
        false => vec![first],
    }
}

/// Drops what stands round a name in one cell: a number or bullet, an e-mail, a date or "7.A".
fn without_extras(text: &str) -> String {
    let is_extra = |word: &str| {
        word.contains('@')
            || word.starts_with(char::is_numeric) && !word.chars().all(char::is_numeric)
    };
    let text =
        text.trim_start_matches(|letter: char| letter.is_numeric() || ".)-–•*' ".contains(letter));
    let words = text
        .split([' ', ',', ';'])
        .filter(|word| !word.is_empty() && !is_extra(word));
    words.collect::<Vec<_>>().join(" ")
}

fn is_name(text: &str) -> bool {
    let words = words(text);
    let is_remark = [&REMARKS[..], &NAME, &FAMILY]
        .iter()
        .any(|among| has_any(&words, among));
    text.contains(char::is_alphabetic)
        && !is_remark
        && !text.starts_with('#')
        && !text.ends_with(':')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_same_class_reads_alike_in_every_form() {
        for list in [
            "Jan Novák\nŽofie Malá\nPetr Žák",
            "\u{feff}Třída 7.A\r\n\r\n Jan  Novák \r\nZ\u{30c}ofie Malá\r\nPetr Žák\r\nCelkem: 3\r\n",
            "1. Jan Novák\n2) Žofie Malá\n3 Petr Žák",
            "• Jan Novák,\n• Žofie Malá,\n• Petr Žák",
            "Jan Novák <jan@school.test>; Žofie Malá <z@school.test>; Petr Žák",
            "Jan Novák, Žofie Malá, Petr Žák",
            "1 Jan Novák 7.A 1.2.2014\n2 Žofie Malá 7.A 3.4.2014\n3 Petr Žák 7.A 5.6.2013",
            "Jan\tNovák\nŽofie\tMalá\nPetr\tŽák\n",
            "Autumn\n1\t7.A\tJan\tNovák\tM\n2\t7.A\tŽofie\tMalá\tF\n\t\t\t\t\n3\t7.A\tPetr\tŽák\tM",
            "jn12;Jan Novák;Praha\nzm7;Žofie Malá;Brno\npz1;Petr Žák;Zlín",
            "Autumn;;\nČ.;PŘÍJMENÍ;Jméno;Jméno rodiče\n1;Novák;Jan;Eva\n2;Malá;Žofie;Ota\n3;Žák;Petr;Ida",
            "User name,Last name,First name,Note\njn,Novák,Jan,\"a,\nb\"\nzm,Malá,Žofie,\npz,Žák,Petr,",
            "Town\tStudent\nPraha\tJan Novák\nBrno\tŽofie Malá\nTown\tStudent\nZlín\tPetr Žák",
            "Name\n\"Jan Novák\"\n\"Žofie Malá\"\n\"Petr Žák\"",
        ] {
            assert_eq!(
                NameList::read(list).names,
                ["Jan Novák", "Žofie Malá", "Petr Žák"],
                "{list}"
            );
        }
    }

    #[test]
    fn with_no_heading_the_order_and_the_digits_of_a_name_stay() {
        let read = |list| NameList::read(list).names;
        assert_eq!(read("Novák, Jan\nŽák, Petr"), ["Novák Jan", "Žák Petr"]);
        assert_eq!(read("Pupil 1\nPupil 2"), ["Pupil 1", "Pupil 2"]);
        assert_eq!(read("Novák\tJan"), ["Novák Jan"]);
        assert_eq!(read("Ada\nBo\nNovák, Jan"), ["Ada", "Bo", "Novák Jan"]);
        assert!(read("Surname,First name,Born").is_empty());
        assert!(read(" \n\u{200b}\n12\n").is_empty() && read("").is_empty());
    }

    #[test]
    fn what_is_left_out_is_told() {
        let list = NameList::read("Class 7.A\nName;Parent\nAda;Eva\nBo;Ota\n;Ida");
        assert_eq!(list.other_rows, ["Class 7.A", "Name Parent", "Ida"]);
        assert_eq!(list.other_cells, ["Eva"]);
    }
}
