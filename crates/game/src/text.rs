use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// The detector is slow, and has made up its mind long before so many bytes.
const SAMPLE: usize = 1 << 16;

/// Reads a text file however an editor saved it: UTF-8 or UTF-16, with or without a byte order
/// mark, or an older code page, of which the Czech ones are expected. Line ends stay as they are.
///
/// ```
/// assert_eq!(podhradi_game::decode_text(b"\x9eumpa"), "žumpa");
/// ```
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    text_encoding(bytes).decode(bytes).0
}

/// The encoding in which [`decode_text`] reads a file that begins with `bytes`.
#[doc(hidden)]
pub fn text_encoding(bytes: &[u8]) -> &'static Encoding {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    marked.or_else(|| unmarked_utf16(bytes)).unwrap_or_else(|| {
        let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes[..end], end == bytes.len());
        detector.guess(Some(b"cz"), Utf8Detection::Allow)
    })
}

/// Our formats are mostly ASCII, so in UTF-16 a good share of every other byte is zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(256)];
    let [even, odd] =
        [0, 1].map(|side| head.chunks_exact(2).filter(|pair| pair[side] == 0).count());
    (even.max(odd) > head.len() / 8).then_some(if odd > even { UTF_16LE } else { UTF_16BE })
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "Bílá paní\r\n5 5";

    #[test]
    fn utf16_reads_in_either_byte_order_with_or_without_a_mark() {
        for text in [TEXT.to_owned(), format!("\u{feff}{TEXT}")] {
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
                assert_eq!(decode_text(&bytes), TEXT);
            }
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
