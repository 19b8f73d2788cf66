use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250};

/// Reads a text file however an editor saved it: UTF-8 or UTF-16, with or without a byte order
/// mark, or else Windows-1250. Line ends stay as they are.
///
/// ```
/// assert_eq!(podhradi_game::decode_text(b"\x9eumpa"), "žumpa");
/// ```
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    encoding.decode_without_bom_handling(&bytes[mark..]).0
}

/// Our formats are mostly ASCII, so in UTF-16 a good share of every other byte is zero.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let head = &bytes[..bytes.len().min(256)];
    let zeros = |offset| {
        head.iter()
            .skip(offset)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
    };
    let (even, odd) = (zeros(0), zeros(1));
    if even.max(odd) > head.len() / 8 && bytes.len().is_multiple_of(2) {
        if odd > even { UTF_16LE } else { UTF_16BE }
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1250
    }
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
    fn what_is_not_utf8_is_windows_1250() {
        assert_eq!(decode_text(&WINDOWS_1250.encode(TEXT).0), TEXT);
    }
}
