//! Styles, scripts and art, compiled into the binary.

use axum::extract::Path;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use rust_embed::Embed;

#[derive(Embed)]
#[folder = "assets"]
struct Assets;

/// The text of a file under `assets/`, to be put inline.
pub fn text(path: &str) -> String {
    let file = Assets::get(path);
    debug_assert!(file.is_some(), "there is no asset {path}");
    file.map(|file| String::from_utf8_lossy(&file.data).into_owned())
        .unwrap_or_default()
}

/// The names of the files in a folder under `assets/`.
pub fn names(folder: &str) -> impl Iterator<Item = String> {
    Assets::iter()
        .filter_map(move |path| Some(path.strip_prefix(folder)?.strip_prefix('/')?.to_owned()))
}

pub async fn serve(Path(path): Path<String>, request: HeaderMap) -> Response {
    let Some(file) = Assets::get(&path) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let [a, b, c, d, e, f, g, h, ..] = file.metadata.sha256_hash();
    let tag = format!("\"{:x}\"", u64::from_le_bytes([a, b, c, d, e, f, g, h]));
    let unchanged = request
        .get(IF_NONE_MATCH)
        .is_some_and(|known| *known == *tag);
    let headers = [
        (CONTENT_TYPE, file.metadata.mimetype().to_owned()),
        (CACHE_CONTROL, "no-cache".to_owned()),
        (ETAG, tag),
    ];
    if unchanged {
        (StatusCode::NOT_MODIFIED, headers).into_response()
    } else {
        (headers, file.data).into_response()
    }
}
