use podhradi_game::decode_text;
use toml::de::DeTable;

/// The text of a TOML file as people save it, with any line ends. What is copied from a web page
/// may have non-breaking spaces, which TOML allows only in strings and comments.
pub(crate) fn toml_text(bytes: &[u8]) -> String {
    let text = decode_text(bytes).replace("\r\n", "\n").replace('\r', "\n");
    if text.contains('\u{a0}') && DeTable::parse(&text).is_err() {
        return text.replace('\u{a0}', " ");
    }
    text
}
