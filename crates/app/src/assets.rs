//! Serves styles, scripts and art.

use axum::extract::Path;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use podhradi_pages::assets;

pub async fn serve(Path(path): Path<String>, request: HeaderMap) -> Response {
    let Some(file) = assets::file(&path) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let tag = format!("\"{:x}\"", file.hash);
    let unchanged = request
        .get(IF_NONE_MATCH)
        .is_some_and(|known| *known == *tag);
    let headers = [
        (CONTENT_TYPE, file.media_type),
        (CACHE_CONTROL, "no-cache".to_owned()),
        (ETAG, tag),
    ];
    if unchanged {
        (StatusCode::NOT_MODIFIED, headers).into_response()
    } else {
        (headers, file.bytes).into_response()
    }
}
