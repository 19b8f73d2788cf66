//! Whether the server is private, shared or proxied, and the links that follow from that.

pub mod guard;
pub mod network;
pub mod sharing;
mod switch;
mod throttle;

use std::io;
use std::time::Duration;

use axum::http::Uri;
use podhradi_pages::limits;
use podhradi_pages::refusal::{Refusal, Refused};
use podhradi_pages::sharing::{Entrance, Sharing};
use podhradi_pages::visitor::Visitor;
use tokio::sync::{Mutex, watch};

pub use switch::{Order, Switch};

use crate::household::is_same;
use crate::searches::Asker;
use crate::start_error::StartError;
use crate::visitor::SetCookie;
use throttle::{Guesses, Throttle};

/// The addresses of a running server.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Links {
    /// Where it answers on this machine.
    pub address: String,
    /// Where other devices reach it, if it is proxied, or shared and on a network.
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
    requests: Throttle<Asker>,
    pub guesses: Guesses,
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
            requests: Throttle::new(limits::REQUESTS),
            guesses: Guesses::default(),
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

    fn accepts(&self, key: &str) -> bool {
        is_same(&self.key, key)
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
        } else {
            // The network may have changed, so invitations are drawn anew.
            self.shared.send_replace(shared);
        }
        Ok(())
    }

    /// Makes a browser the host's.
    pub fn grant_key(&self) -> SetCookie {
        SetCookie::new(self.key_cookie(), &self.key)
    }

    /// Where other devices get in, as the network stands now.
    pub fn reach(&self) -> Sharing {
        let on_network = |adapter: network::Adapter| Entrance {
            origin: format!("http://{}:{}", adapter.address, self.port),
            adapter: adapter.name,
        };
        let entrances = match self.public_origin() {
            Some(origin) => vec![Entrance {
                origin: origin.to_owned(),
                adapter: String::new(),
            }],
            None if self.is_shared() => network::adapters().into_iter().map(on_network).collect(),
            None => Vec::new(),
        };
        Sharing {
            is_open: !self.is_private(),
            can_stop: self.is_shared(),
            entrances,
        }
    }

    /// Slows down a member or guest who asks too fast, and refuses one who floods.
    pub async fn pace(&self, visitor: &Visitor) -> Result<(), Refusal> {
        const LONGEST_WAIT: Duration = Duration::from_secs(1);
        let Some(asker) = Asker::of(visitor).filter(|_| visitor.address.is_some()) else {
            return Ok(());
        };
        let wait = self.requests.wait(&asker);
        if wait > LONGEST_WAIT {
            return Err(Refusal::new(Refused::TooMany, "refused-hasty"));
        }
        self.requests.count(asker);
        if !wait.is_zero() {
            tokio::time::sleep(wait).await;
        }
        Ok(())
    }

    pub fn links(&self) -> Links {
        let address = format!("http://127.0.0.1:{}", self.port);
        let entrance = self.public_origin().unwrap_or(&address);
        Links {
            private: (!self.is_private()).then(|| format!("{entrance}/host?key={}", self.key)),
            guests: self
                .reach()
                .entrances
                .into_iter()
                .next()
                .map(|best| best.origin),
            address,
        }
    }
}

/// `path` if it is a page of ours, or else the home page, so that no link leads elsewhere.
pub fn own_page(path: Option<&str>) -> &str {
    let is_ours = |path: &&str| {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"/-?=".contains(&byte);
        path.bytes().all(is_plain) && path.starts_with('/') && !path.starts_with("//")
    };
    path.filter(is_ours).unwrap_or("/")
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
