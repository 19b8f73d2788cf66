//! Files that come from the browser, and files that go to it.

use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::IntoResponse;
use serde::Deserialize;

use podhradi_pages::refusal::Refusal;

/// The query of an upload, whose body is the file's bytes.
#[derive(Deserialize)]
pub struct Upload {
    #[serde(default)]
    pub name: String,
}

impl Upload {
    pub fn refusal(&self, cause: &str) -> Refusal {
        Refusal::bad_input(if self.name.is_empty() {
            cause.to_owned()
        } else {
            format!("{}: {cause}", self.name)
        })
    }
}

/// Any text, made fit for a header or an address.
pub fn percent_encoded(text: &str) -> String {
    let escape = |byte: u8| match byte {
        b'.' | b'-' | b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    text.bytes().map(escape).collect()
}

/// A file to be saved under `name`, which may be any text.
pub fn download(name: &str, body: String) -> impl IntoResponse + use<> {
    let name = percent_encoded(name);
    let headers = [
        (CONTENT_TYPE, "application/octet-stream".to_owned()),
        (
            CONTENT_DISPOSITION,
            format!("attachment; filename*=UTF-8''{name}"),
        ),
    ];
    (headers, body)
}
