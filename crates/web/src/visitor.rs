//! Who is asking, and how they like their pages.

use axum::extract::FromRequestParts;
use axum::http::header::{ACCEPT_LANGUAGE, COOKIE};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName};

use crate::language::Language;
use crate::refusal::Refusal;
use crate::token::{is_token, token};

pub const DEVICE_COOKIE: &str = "podhradi-device";

/// The guard puts one in every request, and handlers take it as an argument.
#[derive(Clone, Debug)]
pub struct Visitor {
    pub is_host: bool,
    /// The secret by which a guest's browser keeps its seats.
    pub device: String,
    pub language: Language,
    /// `light` or `dark`, if they overrode their system's choice.
    pub theme: Option<&'static str>,
}

impl Visitor {
    pub fn from_headers(headers: &HeaderMap, is_host: bool) -> Self {
        let chosen = cookie(headers, "podhradi-language").and_then(Language::preferred);
        let theme = cookie(headers, "podhradi-theme");
        Self {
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
}

impl<State: Sync> FromRequestParts<State> for Visitor {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &State) -> Result<Self, Refusal> {
        parts
            .extensions
            .get()
            .cloned()
            .ok_or_else(Refusal::host_only)
    }
}

pub fn header(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

pub fn cookie<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    // Split as bytes, since another program's cookie on this host may hold any.
    (headers.get_all(COOKIE).iter())
        .flat_map(|line| line.as_bytes().split(|&byte| byte == b';'))
        .filter_map(|pair| str::from_utf8(pair).ok()?.trim().split_once('='))
        .find_map(|(found, value)| (found == name).then_some(value))
}
