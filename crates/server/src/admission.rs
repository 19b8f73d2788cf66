//! Is a request meant for us, and is it the host's?

use std::net::{IpAddr, SocketAddr};

use axum::extract::{ConnectInfo, Request};
use axum::http::header::{self, HeaderName};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue};
use podhradi_app::SetCookie;
use podhradi_app::shell::Admission;
use podhradi_model::{Refusal, Refused};

/// `shared` is read once, so that a request cannot be admitted as shared and then trusted as private.
/// `public` is the origin of our proxy, if there is one.
pub fn admission(
    shared: bool,
    joined: bool,
    public: Option<&str>,
    host_cookie: &SetCookie,
    request: &Request,
) -> Admission {
    let ConnectInfo::<SocketAddr>(peer) =
        *(request.extensions().get()).expect("every connection names its peer");
    let headers = request.headers();
    let private = !shared && !joined && public.is_none();
    let refusal = admit(public, shared, peer, headers).err();
    Admission {
        is_host: refusal.is_none() && (private || host_cookie.is_in(headers)),
        refusal,
        address: address(public, peer, headers),
        is_secure: is_secure(public, headers),
    }
}

fn header(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

fn admit(
    public: Option<&str>,
    shared: bool,
    peer: SocketAddr,
    headers: &HeaderMap,
) -> Result<(), Refusal> {
    let host = header(headers, header::HOST)
        .unwrap_or_default()
        .to_ascii_lowercase();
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
fn address(public: Option<&str>, peer: SocketAddr, headers: &HeaderMap) -> Option<IpAddr> {
    if !peer.ip().is_loopback() {
        return Some(peer.ip());
    }
    public?;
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

fn is_secure(public: Option<&str>, headers: &HeaderMap) -> bool {
    public.is_some_and(|origin| {
        let host = header(headers, header::HOST).unwrap_or_default();
        let forwarded = header(headers, HeaderName::from_static("x-forwarded-proto"));
        origin.starts_with("https:") && (forwarded == Some("https") || names_origin(host, origin))
    })
}
