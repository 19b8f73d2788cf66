//! Who is asking, and how they like their pages.

use axum::http::header::{ACCEPT_LANGUAGE, COOKIE};
use axum::http::{HeaderMap, HeaderName};
use cookie::Cookie;

use crate::token::{is_token, token};
use podhradi_pages::language::Language;
use podhradi_pages::visitor::Visitor;

pub const DEVICE_COOKIE: &str = "podhradi-device";

/// The guard puts this in every request, and handlers take it as an `Extension`.
pub fn visitor_of(headers: &HeaderMap, is_host: bool) -> Visitor {
    let chosen = cookie(headers, "podhradi-language").and_then(Language::preferred);
    let theme = cookie(headers, "podhradi-theme");
    Visitor {
        is_host,
        device: (cookie(headers, DEVICE_COOKIE).filter(|device| is_token(device)))
            .map_or_else(token, str::to_owned),
        language: chosen
            .or_else(|| Language::preferred(header(headers, ACCEPT_LANGUAGE)?))
            .unwrap_or_default(),
        theme: ["light", "dark"]
            .into_iter()
            .find(|known| theme == Some(known)),
    }
}

pub fn header(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

pub fn cookie<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    // Only the valid stretches, since another program's cookie on this host may hold any bytes.
    (headers.get_all(COOKIE).iter())
        .flat_map(|line| line.as_bytes().utf8_chunks())
        .flat_map(|chunk| Cookie::split_parse(chunk.valid()).flatten())
        .find(|cookie| cookie.name() == name)?
        .value_raw()
}
