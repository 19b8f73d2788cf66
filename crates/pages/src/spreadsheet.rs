//! Tables as CSV, for a spreadsheet program.

use podhradi_model::Language;

/// As Excel in this language expects it. No cell becomes a formula.
pub fn csv(rows: impl IntoIterator<Item = Vec<String>>, language: Language) -> Vec<u8> {
    let delimiter = match language {
        Language::English => b',',
        Language::Czech => b';',
    };
    // Without the mark, Excel does not take it for UTF-8.
    let mut writer = csv::WriterBuilder::new()
        .delimiter(delimiter)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .flexible(true)
        .from_writer(Vec::from("\u{feff}"));
    for row in rows {
        let written = writer.write_record(row.into_iter().map(without_formula));
        written.expect("writing to memory cannot fail");
    }
    writer.into_inner().expect("writing to memory cannot fail")
}

fn without_formula(cell: String) -> String {
    match cell.trim_start().starts_with(['=', '+', '-', '@']) {
        true => format!("'{cell}"),
        false => cell,
    }
}

/// A spreadsheet would take `=1+1` for a formula, `007` for a number and `May 5` for a date.
pub fn as_text(name: String) -> String {
    let is_word = ["true", "false", "pravda", "nepravda"].contains(&name.to_lowercase().as_str());
    let is_safe =
        name.starts_with(char::is_alphabetic) && !name.contains(char::is_numeric) && !is_word;
    if is_safe { name } else { format!("'{name}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_stays_one_cell_of_text() {
        let row = ["=1+1", " @x", "Žofie; \"Z\"", "7"].map(String::from);
        assert_eq!(
            String::from_utf8(csv([row.to_vec()], Language::Czech)).unwrap(),
            "\u{feff}\"'=1+1\";\"' @x\";\"Žofie; \"\"Z\"\"\";7\n"
        );
    }
}
