//! No network: every request comes from this browser, whose user is the host.

use axum::extract::Request;
use futures_util::future::BoxFuture;
use podhradi_app::SetCookie;
use podhradi_app::shell::{Admission, Network};
use podhradi_model::Refusal;
use podhradi_pages::sharing::Sharing;
use tokio::sync::watch;

#[derive(Default)]
pub struct OneScreen {
    never_shared: watch::Sender<bool>,
}

impl Network for OneScreen {
    fn admit(&self, _: &Request) -> Admission {
        Admission {
            refusal: None,
            is_host: true,
            address: None,
            is_secure: true,
        }
    }

    fn can_share(&self) -> bool {
        false
    }

    fn is_private(&self) -> bool {
        true
    }

    fn reach(&self) -> Sharing {
        Sharing {
            is_open: false,
            can_stop: false,
            entrances: Vec::new(),
        }
    }

    fn set_shared(&self, _: bool) -> BoxFuture<'_, Result<(), Refusal>> {
        Box::pin(async { Err(Refusal::not_found()) })
    }

    fn changes(&self) -> watch::Receiver<bool> {
        self.never_shared.subscribe()
    }

    fn host_cookie(&self) -> SetCookie {
        SetCookie::new("podhradi-host", "")
    }
}
