//! Who is asking, and how they like their pages.

use std::net::IpAddr;

use axum::http::header::{ACCEPT_LANGUAGE, COOKIE};
use axum::http::{HeaderMap, HeaderName, StatusCode};
use axum::response::IntoResponse;
use axum::{Extension, Form};
use cookie::Cookie;
use podhradi_model::{Language, Person, PersonId, Visitor};
use serde::Deserialize;

use crate::household::{Household, is_same};
use crate::token::{is_token, token};

pub const DEVICE_COOKIE: &str = "podhradi-device";

/// A handler puts this in its response, and the guard makes a cookie of it. An empty one is deleted.
#[derive(Clone)]
pub struct SetCookie {
    pub(crate) name: String,
    pub(crate) value: String,
}

impl SetCookie {
    /// A cookie for a year, on all of our paths.
    pub fn new(name: impl ToString, value: impl ToString) -> Self {
        Self {
            name: name.to_string(),
            value: value.to_string(),
        }
    }

    /// Whether a request has this cookie with this value, which may be a secret.
    pub fn is_in(&self, headers: &HeaderMap) -> bool {
        cookie(headers, &self.name).is_some_and(|value| is_same(&self.value, value))
    }
}

/// The guard puts this in every request, and handlers take it as an `Extension`.
pub fn visitor_of(
    headers: &HeaderMap,
    is_host: bool,
    address: Option<IpAddr>,
    household: &Household,
) -> Visitor {
    let chosen = cookie(headers, "podhradi-language").and_then(Language::preferred);
    let theme = cookie(headers, "podhradi-theme");
    Visitor {
        is_host,
        person: person_of(headers, is_host, household),
        people: if is_host {
            household.everyone().into()
        } else {
            [].into()
        },
        device: (cookie(headers, DEVICE_COOKIE).filter(|device| is_token(device)))
            .map_or_else(token, str::to_owned),
        address,
        language: chosen
            .or_else(|| Language::preferred(header(headers, ACCEPT_LANGUAGE)?))
            .unwrap_or_default(),
        theme: ["light", "dark"]
            .into_iter()
            .find(|known| theme == Some(known)),
    }
}

fn person_of(headers: &HeaderMap, is_host: bool, household: &Household) -> Option<Person> {
    if !is_host {
        return household.at_device(cookie(headers, &household.member_cookie())?);
    }
    let picked = cookie(headers, &household.picked_cookie()).and_then(|id| id.parse().ok());
    let picked = picked.and_then(|id| household.person(PersonId(id)));
    Some(
        picked
            .or_else(|| household.person(PersonId::HOST))
            .unwrap_or_else(Person::host),
    )
}

#[derive(Deserialize)]
pub struct Preference {
    name: String,
    value: String,
}

/// WebKit keeps a cookie that a script has set for only a week, so the server sets these.
pub async fn remember(Form(Preference { name, value }): Form<Preference>) -> impl IntoResponse {
    match (name.as_str(), value.as_str()) {
        ("language", "en" | "cs") | ("theme", "light" | "dark") => {
            let cookie = SetCookie::new(format!("podhradi-{name}"), value);
            Ok((Extension(cookie), StatusCode::NO_CONTENT))
        }
        _ => Err(StatusCode::BAD_REQUEST),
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
