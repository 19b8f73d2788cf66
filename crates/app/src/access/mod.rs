//! Who may ask, and how often.

pub mod guard;
pub mod joining;
pub mod sharing;
mod throttle;

use std::sync::Arc;
use std::time::Duration;

use podhradi_model::{Refusal, Refused, Visitor, VisitorId, limits};
use tokio::sync::Semaphore;

use crate::shell::Network;
use crate::shell::runtime::sleep;
use throttle::{Guesses, Throttle};

pub struct Access {
    pub network: Arc<dyn Network>,
    requests: Throttle<VisitorId>,
    pub guesses: Guesses,
    /// The places for live channels.
    pub channels: Arc<Semaphore>,
    /// See [`Visitor::restored`].
    pub restored: i64,
}

impl Access {
    pub fn new(network: Arc<dyn Network>, restored: i64) -> Self {
        Self {
            network,
            restored,
            requests: Throttle::new(limits::REQUESTS),
            guesses: Guesses::default(),
            channels: Arc::new(Semaphore::new(limits::SOCKETS)),
        }
    }

    /// Slows down a member or guest who asks too fast, and refuses one who floods.
    pub async fn pace(&self, visitor: &Visitor) -> Result<(), Refusal> {
        const LONGEST_WAIT: Duration = Duration::from_secs(1);
        if visitor.is_host || visitor.address.is_none() {
            return Ok(());
        }
        let asker = visitor.limit_id();
        let wait = self.requests.wait(&asker);
        if wait > LONGEST_WAIT {
            return Err(Refusal::new(Refused::TooMany, "refused-hasty"));
        }
        self.requests.count(asker);
        if !wait.is_zero() {
            sleep(wait).await;
        }
        Ok(())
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
