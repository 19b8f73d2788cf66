//! Whether the server is private, shared or proxied, and the links that follow from that.

pub mod guard;
pub mod sharing;
mod switch;

use std::io;
use std::net::{IpAddr, Ipv4Addr};

use axum::http::Uri;
use subtle::ConstantTimeEq;
use tokio::sync::{Mutex, watch};

pub use switch::{Order, Switch};

use crate::start_error::StartError;

/// The addresses of a running server.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Links {
    /// Where it answers on this machine.
    pub address: String,
    /// Where other devices reach it, if it is shared or proxied.
    pub guests: Option<String>,
    /// The link that makes a browser the host, if one is needed. It is a secret.
    pub private: Option<String>,
}

impl Links {
    /// The link that shows the host the page at `path`.
    pub fn for_host(&self, path: &str) -> String {
        match &self.private {
            Some(private) => format!("{private}&to={path}"),
            None => format!("{}{path}", self.address),
        }
    }
}

/// An origin as browsers write it: lower case, with no default port and no slash.
pub struct PublicUrl(String);

impl PublicUrl {
    pub fn parse(text: &str) -> Result<Self, StartError> {
        let origin = text
            .to_ascii_lowercase()
            .parse::<Uri>()
            .ok()
            .and_then(|uri| {
                let (scheme, authority) = (uri.scheme_str()?, uri.authority()?.as_str());
                let default_port = match scheme {
                    "http" => ":80",
                    "https" => ":443",
                    _ => return None,
                };
                let host = authority.strip_suffix(default_port).unwrap_or(authority);
                let bare = uri.path() == "/" && uri.query().is_none() && !host.contains('@');
                bare.then(|| format!("{scheme}://{host}"))
            });
        origin
            .map(Self)
            .ok_or_else(|| StartError::PublicUrl(text.to_owned()))
    }
}

pub struct Access {
    key: String,
    port: u16,
    public: Option<PublicUrl>,
    shared: watch::Sender<bool>,
    switch: Mutex<Switch>,
}

impl Access {
    pub fn new(
        key: String,
        port: u16,
        shared: bool,
        public: Option<PublicUrl>,
        switch: Switch,
    ) -> Self {
        Self {
            key,
            port,
            public,
            shared: watch::Sender::new(shared),
            switch: Mutex::new(switch),
        }
    }

    pub fn is_shared(&self) -> bool {
        *self.shared.borrow()
    }

    /// Whether only this machine can reach us, so that everyone who does is the host.
    pub fn is_private(&self) -> bool {
        !self.is_shared() && self.public.is_none()
    }

    pub fn public_origin(&self) -> Option<&str> {
        self.public.as_ref().map(|url| url.0.as_str())
    }

    pub fn changes(&self) -> watch::Receiver<bool> {
        self.shared.subscribe()
    }

    fn key(&self) -> &str {
        &self.key
    }

    fn accepts(&self, key: &str) -> bool {
        key.as_bytes().ct_eq(self.key.as_bytes()).into()
    }

    /// Browsers share cookies between ports, so each server on a machine needs its own name.
    fn key_cookie(&self) -> String {
        format!("podhradi-host-{}", self.port)
    }

    /// The guard refuses other machines unless we are shared, so the order here opens no gap.
    async fn set_shared(&self, shared: bool) -> io::Result<()> {
        let switch = self.switch.lock().await;
        if shared != self.is_shared() {
            let outcome = switch.set(shared).await;
            self.shared.send_replace(shared && outcome.is_ok());
            outcome?;
        }
        Ok(())
    }

    /// What a guest's link starts with.
    pub fn guest_origin(&self) -> Option<String> {
        let on_network = || format!("http://{}:{}", network_address(), self.port);
        (self.public_origin().map(str::to_owned)).or_else(|| self.is_shared().then(on_network))
    }

    pub fn links(&self) -> Links {
        let address = format!("http://127.0.0.1:{}", self.port);
        let entrance = self.public_origin().unwrap_or(&address);
        Links {
            private: (!self.is_private()).then(|| format!("{entrance}/host?key={}", self.key)),
            guests: self.guest_origin(),
            address,
        }
    }
}

/// The likeliest address on the home network. Containers and VPNs favour 172.16/12 and 10/8.
fn network_address() -> Ipv4Addr {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let usable = interfaces
        .iter()
        .filter_map(|interface| match interface.ip() {
            IpAddr::V4(address) if !address.is_loopback() && !address.is_link_local() => {
                Some((address, interface.is_oper_up()))
            }
            _ => None,
        });
    let rank = |(address, up): &(Ipv4Addr, bool)| match address.octets() {
        [192, 168, ..] => (!up, 0),
        [10, ..] => (!up, 1),
        _ => (!up, 2),
    };
    usable
        .min_by_key(rank)
        .map_or(Ipv4Addr::LOCALHOST, |(address, _)| address)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_public_url_becomes_the_origin_that_browsers_send() {
        let origin = |text| PublicUrl::parse(text).ok().map(|url| url.0);
        assert_eq!(
            origin("https://Games.Example.org:443/").unwrap(),
            "https://games.example.org"
        );
        assert_eq!(
            origin("http://example.org:8080").unwrap(),
            "http://example.org:8080"
        );
        for bad in [
            "example.org",
            "ftp://example.org",
            "https://example.org/games",
            "",
        ] {
            assert_eq!(origin(bad), None, "{bad}");
        }
    }
}
