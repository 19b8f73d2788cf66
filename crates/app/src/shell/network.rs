//! Who can reach the application, and which of them is the host.

use std::net::IpAddr;

use axum::extract::Request;
use futures_util::future::BoxFuture;
use podhradi_model::Refusal;
use podhradi_pages::sharing::Sharing;
use tokio::sync::watch;

use crate::visitor::SetCookie;

/// The way by which requests come.
pub trait Network: Send + Sync {
    /// Judges a request before anything else sees it.
    fn admit(&self, request: &Request) -> Admission;

    /// Whether other devices can ever be let in. If not, the pages leave out all that needs them.
    fn can_share(&self) -> bool {
        true
    }

    /// Whether only this machine can reach us.
    fn is_private(&self) -> bool;

    /// Hears whether other people have joined. Then being on this machine no longer makes a host.
    fn set_joined(&self, _joined: bool) {}

    /// Where other devices get in, as the network stands now.
    fn reach(&self) -> Sharing;

    /// Lets other devices in, or shuts them out.
    fn set_shared(&self, shared: bool) -> BoxFuture<'_, Result<(), Refusal>>;

    /// Changes whenever sharing has been set.
    fn changes(&self) -> watch::Receiver<bool>;

    /// The cookie that makes a browser the host's. Its value is the key in the private link.
    fn host_cookie(&self) -> SetCookie;
}

/// What the shell knows of a request's sender.
pub struct Admission {
    /// Why the request is not to be served.
    pub refusal: Option<Refusal>,
    /// Whether it comes from the host.
    pub is_host: bool,
    /// Where it comes from, unless that is this machine.
    pub address: Option<IpAddr>,
    /// Whether it came over HTTPS.
    pub is_secure: bool,
}
