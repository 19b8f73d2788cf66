//! Whether the server is private, shared or proxied, and the links that follow from that.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::extract::Request;
use axum::http::Uri;
use futures_util::future::BoxFuture;
use podhradi_app::shell::{Admission, Network};
use podhradi_app::{SetCookie, Store, StoreError, settings};
use podhradi_model::{Refusal, Refused};
use podhradi_pages::sharing::{Entrance, Sharing};
use tokio::sync::{Mutex, watch};

use crate::adapters::{Adapter, adapters};
use crate::admission::admission;
use crate::listener::SharingSwitch;
use crate::location::Location;
use crate::sharing::set_sharing;
use crate::start_error::StartError;

/// The addresses of a running server.
#[derive(Clone, Debug)]
pub struct Links {
    /// Where it answers on this machine.
    pub address: String,
    /// Whether it is shared or proxied.
    pub is_open: bool,
    /// Where other devices reach it, if it is proxied, or shared and on a network.
    pub guests: Option<String>,
    /// The link that makes a browser the host, if one is needed. It is a secret.
    pub private: Option<String>,
}

impl Links {
    /// The link that shows the host the page at `path`.
    pub fn for_host(&self, path: &str) -> String {
        match &self.private {
            Some(private) if path == "/" => private.clone(),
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

/// What makes a browser the host's.
pub struct HostKey {
    secret: String,
    /// Browsers share cookies between ports, so each data folder names its own.
    cookie_name: String,
}

impl HostKey {
    pub async fn of(store: &Store, is_new: bool) -> Result<Self, StoreError> {
        const KEY: &str = "host-key";
        let suffix = settings::lasting_token(store, "host-cookie-suffix").await?;
        Ok(Self {
            secret: match is_new {
                true => settings::new_token(store, KEY).await?,
                false => settings::lasting_token(store, KEY).await?,
            },
            cookie_name: format!("podhradi-host-{suffix}"),
        })
    }
}

pub struct Exposure {
    key: HostKey,
    joined: AtomicBool,
    port: u16,
    public: Option<PublicUrl>,
    shared: watch::Sender<bool>,
    switch: Mutex<SharingSwitch>,
    store: Store,
}

impl Exposure {
    pub fn new(
        key: HostKey,
        port: u16,
        shared: bool,
        public: Option<PublicUrl>,
        switch: SharingSwitch,
        store: Store,
    ) -> Self {
        Self {
            key,
            joined: AtomicBool::new(false),
            port,
            public,
            shared: watch::Sender::new(shared),
            switch: Mutex::new(switch),
            store,
        }
    }

    pub fn is_shared(&self) -> bool {
        *self.shared.borrow()
    }

    pub fn public_origin(&self) -> Option<&str> {
        self.public.as_ref().map(|url| url.0.as_str())
    }

    /// Other machines are refused unless we are shared, so the order here opens no gap.
    async fn switch_to(&self, shared: bool) -> io::Result<()> {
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

    /// Stops sharing when the machine is carried to another network. It never ends.
    pub async fn stop_elsewhere(self: Arc<Self>, mut start: Location) {
        const PERIOD: Duration = Duration::from_secs(2);
        let mut changes = self.changes();
        loop {
            tokio::select! {
                _ = changes.changed() => start = locate().await,
                () = tokio::time::sleep(PERIOD), if self.is_shared() => {
                    // What is stored stays, so that a start on the first network shares again.
                    if locate().await.has_left(&start) && !changes.has_changed().unwrap_or(true) {
                        let _ = self.switch_to(false).await;
                    }
                }
            }
        }
    }

    pub fn links(&self) -> Links {
        let address = format!("http://127.0.0.1:{}", self.port);
        let entrance = self.public_origin().unwrap_or(&address);
        let is_open = !self.is_private();
        let needs_key = is_open || self.joined.load(Ordering::Acquire);
        Links {
            is_open,
            private: needs_key.then(|| format!("{entrance}/host?key={}", self.key.secret)),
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

async fn locate() -> Location {
    (tokio::task::spawn_blocking(Location::here).await).unwrap_or_default()
}

impl Network for Exposure {
    fn admit(&self, request: &Request) -> Admission {
        admission(
            self.is_shared(),
            self.joined.load(Ordering::Acquire),
            self.public_origin(),
            &self.host_cookie(),
            request,
        )
    }

    fn is_private(&self) -> bool {
        !self.is_shared() && self.public.is_none()
    }

    fn set_joined(&self, joined: bool) {
        if self.joined.swap(joined, Ordering::AcqRel) != joined && self.is_private() {
            // The links have changed.
            self.shared.send_modify(|_| ());
        }
    }

    fn reach(&self) -> Sharing {
        let on_network = |adapter: Adapter| Entrance {
            origin: format!("http://{}:{}", adapter.address, self.port),
            adapter: adapter.name,
        };
        let entrances = match self.public_origin() {
            Some(origin) => vec![Entrance {
                origin: origin.to_owned(),
                adapter: String::new(),
            }],
            None if self.is_shared() => adapters().into_iter().map(on_network).collect(),
            None => Vec::new(),
        };
        Sharing {
            is_open: !self.is_private(),
            can_stop: self.is_shared(),
            entrances,
        }
    }

    fn changes(&self) -> watch::Receiver<bool> {
        self.shared.subscribe()
    }

    fn set_shared(&self, shared: bool) -> BoxFuture<'_, Result<(), Refusal>> {
        Box::pin(async move {
            // Stored first: once we are shared, a refusal here would leave the host without the key.
            set_sharing(&self.store, shared.then_some(&locate().await)).await?;
            if let Err(cause) = self.switch_to(shared).await {
                set_sharing(&self.store, None).await?;
                return Err(Refusal::new(Refused::Conflict, "refused-sharing").detail(cause));
            }
            Ok(())
        })
    }

    fn host_cookie(&self) -> SetCookie {
        SetCookie::new(&self.key.cookie_name, &self.key.secret)
    }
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
