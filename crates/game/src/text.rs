use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The detector is slow, and has made up its mind long before so many bytes.
const SAMPLE: usize = 1 << 16;

/// Reads a text file however an editor saved it: UTF-8, UTF-16 with a byte order mark, or an older
/// code page, of which the Czech ones are expected. Line ends stay as they are.
///
/// ```
/// assert_eq!(podhradi_game::decode_text(b"\x9eumpa"), "žumpa");
/// ```
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    // `decode` prefers a byte order mark to the guess.
    let guess = detector.guess(Some(b"cz"), Utf8Detection::Allow);
    guess.decode(bytes).0
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "Bílá paní\r\n5 5";

    #[test]
    fn utf16_with_a_mark_reads_in_either_byte_order() {
        let text = format!("\u{feff}{TEXT}");
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
            assert_eq!(decode_text(&bytes), TEXT);
        }
    }

    #[test]
    fn a_utf8_mark_is_dropped() {
        assert_eq!(decode_text(format!("\u{feff}{TEXT}").as_bytes()), TEXT);
    }

    #[test]
    fn both_czech_code_pages_read_rightly() {
        for text in [
            TEXT,
            "Příliš žluťoučký kůň",
            "Šárka;Žofie;Luboš",
            "7 = 'žumpa'",
        ] {
            for encoding in [encoding_rs::WINDOWS_1250, encoding_rs::ISO_8859_2] {
                assert_eq!(decode_text(&encoding.encode(text).0), text, "{encoding:?}");
            }
        }
    }

    #[test]
    fn a_name_far_down_a_long_file_still_decides() {
        let text = format!("{}{}", "#".repeat(2 * SAMPLE), "Růžena ".repeat(SAMPLE));
        assert_eq!(
            decode_text(&encoding_rs::WINDOWS_1250.encode(&text).0),
            text
        );
        assert_eq!(decode_text(text.as_bytes()), text);
    }
}
