//! A name as a cell that no spreadsheet will change.
//!
//! Brackets keep it from becoming a formula, a number or a date, and keep its spaces. Control
//! characters would not survive, and a semicolon would split the cell in a spreadsheet that
//! expects semicolons, so those are written as `%` and two hexadecimal digits.

pub(super) fn to_cell(name: &str) -> String {
    let escape = |letter: char| {
        if letter.is_control() || matches!(letter, '%' | ';') {
            format!("%{:02X}", u32::from(letter))
        } else {
            letter.to_string()
        }
    };
    format!("[{}]", name.chars().map(escape).collect::<String>())
}

/// A cell without brackets was typed by a person, and is the name as it stands.
pub(super) fn from_cell(cell: &str) -> String {
    let Some(escaped) = cell
        .strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'))
    else {
        return cell.to_owned();
    };
    let mut parts = escaped.split('%');
    let mut name = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let digits = part.get(..2).filter(|digits| !digits.starts_with('+'));
        match digits.and_then(|digits| u8::from_str_radix(digits, 16).ok()) {
            Some(code) => name += &format!("{}{}", char::from(code), &part[2..]),
            None => name += &format!("%{part}"),
        }
    }
    name
}
