//! Makes a channel of a handler that draws the changing parts of a page.
//!
//! The channel repeats the request, so it tells nothing that the handler would not.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::body::{Body, to_bytes};
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use podhradi_model::{GroupId, Refusal, Visitor};
use serde::Serialize;
use tokio::sync::watch;

use super::{End, Live, LiveView, Topic, publish, update};
use crate::access::Access;
use crate::rejection::Rejection;
use crate::shell::runtime::{Instant, sleep_until};

/// What a page follows besides [`Topic::Class`].
pub type Follows = fn(&Visitor) -> Topic;

#[derive(Serialize, ts_rs::TS)]
pub(super) struct PartsUpdate<'a> {
    /// Elements with ids, each to take the place of the page's own.
    markup: &'a str,
}

/// The middleware of such a handler. A plain request is answered once.
pub async fn follow(
    follows: Follows,
    State(access): State<Arc<Access>>,
    live: Result<Live, Response>,
    request: Request,
    handler: Next,
) -> Response {
    let live = match live {
        Ok(live) => live,
        Err(plain) if plain.status() == StatusCode::BAD_REQUEST => {
            return handler.run(request).await;
        }
        Err(refusal) => return refusal,
    };
    let topic = follows(&live.listener.visitor);
    let (class, group) = (
        Topic::class(&live.listener.visitor),
        live.listener.visitor.group().ok(),
    );
    live.serve(PartsView {
        group,
        request: request.into_parts().0,
        handler,
        access,
        changes: [class, topic].map(Topic::subscribe),
        pause: topic.pause(),
        drawn_at: Instant::now(),
        sent: None,
    })
}

/// The middleware of the class's addresses, so that no handler can forget to tell, or
/// change an archived group.
pub async fn announce(
    Extension(visitor): Extension<Visitor>,
    request: Request,
    next: Next,
) -> Response {
    let is_change = !request.method().is_safe();
    if is_change && visitor.is_in_archive() {
        return Rejection(Refusal::archived()).into_response();
    }
    let response = next.run(request).await;
    if is_change && !response.status().is_client_error() {
        publish(Topic::class(&visitor));
    }
    response
}

struct PartsView {
    /// The one whose topics it follows.
    group: Option<GroupId>,
    request: Parts,
    handler: Next,
    access: Arc<Access>,
    changes: [watch::Receiver<()>; 2],
    pause: Duration,
    drawn_at: Instant,
    /// The hash of what the page has.
    sent: Option<u64>,
}

impl LiveView for PartsView {
    async fn changed(&mut self) {
        sleep_until(self.drawn_at + self.pause).await;
        let [class, other] = &mut self.changes;
        tokio::select! {
            _ = class.changed() => {}
            _ = other.changed() => {}
        }
    }

    async fn update(&mut self, visitor: &Visitor) -> Result<Option<String>, End> {
        if visitor.group().ok() != self.group {
            return Err(End::Gone);
        }
        // Drawing costs as much as a request, so many channels give nobody more of the cores.
        self.access.pace(visitor).await.map_err(|_| End::Lost)?;
        (self.changes.iter_mut()).for_each(watch::Receiver::mark_unchanged);
        let mut request = Request::from_parts(self.request.clone(), Body::empty());
        request.extensions_mut().insert(visitor.clone());
        let response = self.handler.clone().run(request).await;
        self.drawn_at = Instant::now();
        let body = match response.status() {
            StatusCode::OK => to_bytes(response.into_body(), usize::MAX).await,
            StatusCode::NOT_FOUND | StatusCode::FORBIDDEN => return Err(End::Gone),
            _ => return Err(End::Lost),
        };
        let (body, mut hasher) = (body.map_err(|_| End::Lost)?, DefaultHasher::new());
        body.hash(&mut hasher);
        let is_new = self.sent.replace(hasher.finish()) != self.sent;
        let markup = &String::from_utf8_lossy(&body);
        Ok(is_new.then(|| update(PartsUpdate { markup })))
    }

    /// The only command is `ping`, and it brings the parts again.
    async fn obey(&mut self, _: &str) -> Result<(), Refusal> {
        self.sent = None;
        Ok(())
    }
}
