//! What every request passes first, WebSocket handshakes too: is it meant for us, and from whom?

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::extract::{ConnectInfo, Request, State};
use axum::http::header::{self, HeaderName};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};

use super::Access;
use crate::household::Household;
use crate::rejection::{Rejection, refusal_behind};
use crate::searches::on_behalf_of;
use crate::visitor::{DEVICE_COOKIE, SetCookie, cookie, header, visitor_of};
use podhradi_pages::refusal::{Refusal, Refused};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

pub async fn guard(
    State(access): State<Arc<Access>>,
    State(household): State<Arc<Household>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let (access, headers) = (&*access, request.headers());
    // Read once, so that a request cannot be admitted as shared and then trusted as private.
    let shared = access.is_shared();
    let private = !shared && access.public_origin().is_none();
    let admitted = admit(access, shared, peer, headers);
    let has_key = cookie(headers, &access.key_cookie()).is_some_and(|key| access.accepts(key));
    let is_host = admitted.is_ok() && (private || has_key);
    let visitor = visitor_of(headers, is_host, address(access, peer, headers), &household);
    let wants_page =
        header(headers, header::ACCEPT).is_some_and(|types| types.contains("text/html"));
    let knows_device = cookie(headers, DEVICE_COOKIE) == Some(&visitor.device);
    let secure = is_secure(access, headers);

    request.extensions_mut().insert(visitor.clone());
    // One page brings dozens of assets, which cost next to nothing.
    let admitted = match admitted {
        Ok(()) if !request.uri().path().starts_with("/assets/") => access.pace(&visitor).await,
        other => other,
    };
    let mut response = match admitted {
        Ok(()) => on_behalf_of(&visitor, next.run(request)).await,
        Err(refusal) => Rejection(refusal).into_response(),
    };
    if let Some(refusal) = refusal_behind(&response) {
        let status = response.status();
        response = if wants_page {
            (status, refusal.page(&visitor)).into_response()
        } else {
            let body = serde_json::json!({ "message": refusal.message(visitor.language) });
            (status, axum::Json(body)).into_response()
        };
    }
    if let Some(SetCookie { name, value }) = response.extensions_mut().remove() {
        set_cookie(&mut response, &name, &value, secure);
    }
    let is_page = header(response.headers(), header::CONTENT_TYPE)
        .is_some_and(|kind| kind.starts_with("text/html"));
    if is_page && !knows_device && response.status().is_success() {
        set_cookie(&mut response, DEVICE_COOKIE, &visitor.device, secure);
    }
    protect(response.headers_mut());
    response
}

fn admit(
    access: &Access,
    shared: bool,
    peer: SocketAddr,
    headers: &HeaderMap,
) -> Result<(), Refusal> {
    let host = header(headers, header::HOST)
        .unwrap_or_default()
        .to_ascii_lowercase();
    let public = access.public_origin();
    // Shared, we may go by any name: then it is the key and the links that protect us.
    if !shared {
        let our_name =
            is_loopback_name(&host) || public.is_some_and(|origin| names_origin(&host, origin));
        if !peer.ip().is_loopback() || !our_name {
            return Err(Refusal::new(Refused::Forbidden, "refused-foreign-host"));
        }
        let proxied = ["forwarded", "x-forwarded-for", "x-real-ip"]
            .iter()
            .any(|name| headers.contains_key(*name));
        if proxied && public.is_none() {
            return Err(Refusal::new(Refused::Forbidden, "refused-proxy"));
        }
    }
    let ours = |origin: &HeaderValue| {
        *origin == *format!("http://{host}") || public.is_some_and(|ours| origin == ours)
    };
    if headers
        .get(header::ORIGIN)
        .is_some_and(|origin| !ours(origin))
    {
        return Err(Refusal::new(Refused::Forbidden, "refused-foreign-origin"));
    }
    Ok(())
}

/// Where a request comes from, unless that is this machine. Our proxy's word is the last one.
fn address(access: &Access, peer: SocketAddr, headers: &HeaderMap) -> Option<IpAddr> {
    if !peer.ip().is_loopback() {
        return Some(peer.ip());
    }
    access.public_origin()?;
    let forwarded = headers.get_all("x-forwarded-for").iter().next_back()?;
    forwarded
        .to_str()
        .ok()?
        .rsplit(',')
        .next()?
        .trim()
        .parse()
        .ok()
}

fn name_of(host: &str) -> Option<String> {
    let authority = host
        .parse::<Authority>()
        .ok()
        .filter(|_| !host.contains('@'))?;
    Some(authority.host().to_owned())
}

fn is_loopback_name(host: &str) -> bool {
    matches!(
        name_of(host).as_deref(),
        Some("localhost" | "127.0.0.1" | "[::1]")
    )
}

/// Proxies differ in whether they pass the port on, so only the name counts.
fn names_origin(host: &str, origin: &str) -> bool {
    let public_name = origin.split_once("://").and_then(|(_, host)| name_of(host));
    public_name.is_some() && name_of(host) == public_name
}

fn is_secure(access: &Access, headers: &HeaderMap) -> bool {
    access.public_origin().is_some_and(|origin| {
        let host = header(headers, header::HOST).unwrap_or_default();
        let forwarded = header(headers, HeaderName::from_static("x-forwarded-proto"));
        origin.starts_with("https:") && (forwarded == Some("https") || names_origin(host, origin))
    })
}

/// `Lax`, since a link opened from a camera or a chat must still find the guest's seat.
fn set_cookie(response: &mut Response, name: &str, value: &str, secure: bool) {
    let cookie = Cookie::build((name, value))
        .path("/")
        .max_age(Duration::days(if value.is_empty() { 0 } else { 365 }))
        .http_only(true)
        .same_site(SameSite::Lax)
        .secure(secure);
    if let Ok(cookie) = HeaderValue::try_from(cookie.to_string()) {
        response.headers_mut().append(header::SET_COOKIE, cookie);
    }
}

/// A handler's own value for one of these stands.
fn protect(headers: &mut HeaderMap) {
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        headers
            .entry(name)
            .or_insert(HeaderValue::from_static(value));
    }
}
