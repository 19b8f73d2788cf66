//! The names that members type, which the whole class then sees.

/// Needed inside emoji and in some scripts, but nothing at the edge of a word.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];

/// One line with single spaces. It is empty if nothing of `text` would show.
pub fn tidy(text: &str) -> String {
    let shown = text.replace(is_unseen, "").replace(char::is_control, " ");
    let words = shown
        .split_whitespace()
        .map(|word| word.trim_matches(JOINERS));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    words.join(" ")
}

/// Blanks that do not count as spaces, and marks that turn the text around them backwards.
fn is_unseen(letter: char) -> bool {
    matches!(
        letter,
        '\u{ad}'
            | '\u{61c}'
            | '\u{115f}'
            | '\u{1160}'
            | '\u{200b}'
            | '\u{200e}'
            | '\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{2800}'
            | '\u{3164}'
            | '\u{feff}'
            | '\u{ffa0}'
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_keeps_only_what_shows() {
        assert_eq!(tidy(" Bo\u{200b}řek\t\n\u{202e}Malý\u{200d}"), "Bořek Malý");
        assert_eq!(tidy("\u{1} \u{3164} \u{200d}"), "");
        assert_eq!(tidy("👩\u{200d}🚀"), "👩\u{200d}🚀");
    }
}
