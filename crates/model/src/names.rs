//! The names that people type, and when two of them are the same.

use icu_properties::CodePointSetData;
use icu_properties::props::{DefaultIgnorableCodePoint, JoinControl, VariationSelector};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Unicode counts these as symbols, though they draw nothing: Braille's blank, a musical
/// non-note, and the marks that stand for an attachment or an annotation.
const BLANKS: [char; 6] = [
    '\u{2800}',
    '\u{1d159}',
    '\u{fff9}',
    '\u{fffa}',
    '\u{fffb}',
    '\u{fffc}',
];

/// One line with single spaces and composed accents. It is empty if nothing of `text` would show.
pub fn tidy(text: &str) -> String {
    let kept = text.replace(|letter| is_unseen(letter) && !shapes(letter), "");
    let spaced = kept.replace(
        |letter: char| letter.is_control() || BLANKS.contains(&letter),
        " ",
    );
    let words = spaced.split_whitespace().map(|word| {
        word.trim_start_matches(|letter| is_unseen(letter) || is_combining_mark(letter))
            .trim_end_matches(|letter| CodePointSetData::new::<JoinControl>().contains(letter))
    });
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    words.join(" ").nfc().collect()
}

/// Equal for names that differ only in case, spacing, unseen characters or how a letter is encoded.
pub fn key(name: &str) -> String {
    let plain: String = tidy(name).replace(is_unseen, "").nfkd().collect();
    // By way of capitals, so that ß meets ss.
    plain.to_lowercase().to_uppercase().nfkd().collect()
}

pub fn are_same(one: &str, other: &str) -> bool {
    key(one) == key(other)
}

fn is_unseen(letter: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(letter)
}

/// Unseen itself, but needed inside emoji and in some scripts.
fn shapes(letter: char) -> bool {
    CodePointSetData::new::<JoinControl>().contains(letter)
        || CodePointSetData::new::<VariationSelector>().contains(letter)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_keeps_only_what_shows() {
        assert_eq!(tidy(" Bo\u{200b}řek\t\n\u{202e}Malý\u{200d}"), "Bořek Malý");
        assert_eq!(tidy("Z\u{30c}ofie"), "Žofie");
        for emoji in ["👩\u{200d}🚀", "❤\u{fe0f}"] {
            assert_eq!(tidy(emoji), emoji);
        }
    }

    #[test]
    fn unseen_characters_make_no_name_and_no_difference() {
        for unseen in ('\0'..=char::MAX).filter(|&letter| is_unseen(letter)) {
            assert_eq!(tidy(&format!("{unseen} {unseen}\u{301}\u{2800}\u{1}")), "");
            assert!(are_same(&format!("Z{unseen}\u{30c}ofie{unseen}"), "Žofie"));
        }
    }

    #[test]
    fn case_and_encoding_make_no_difference_but_accents_do() {
        for same in ["z\u{30c}OFIE  weiß", "Žoﬁe\u{a0}WEISS", "Žｏfie Weiẞ"] {
            assert!(are_same(same, "Žofie Weiss"), "{same}");
        }
        assert!(!are_same("Žofie", "Zofie"));
    }
}
