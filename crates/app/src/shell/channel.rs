//! A two-way line of text messages between a page and a handler.

use std::sync::{Arc, Mutex};

use axum::extract::{FromRequestParts, Request};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use futures_util::future::BoxFuture;
use tokio::sync::oneshot;

use crate::mutex::lock;
use crate::shell::runtime::spawn;

/// The handler's end of the line. Dropping it hangs up.
pub trait Channel: Send {
    /// `None` if the page has gone.
    fn send(&mut self, message: String) -> BoxFuture<'_, Option<()>>;

    /// `None` if the page has gone. Dropping the future loses no message.
    fn receive(&mut self) -> BoxFuture<'_, Option<String>>;
}

/// A page's wish for a channel. It comes with a GET request, which passes the guard like any other.
pub struct ChannelRequest(oneshot::Receiver<Box<dyn Channel>>);

/// A request's extensions must be `Clone`.
#[derive(Clone)]
struct Attached(Arc<Mutex<Option<ChannelRequest>>>);

impl ChannelRequest {
    /// The status of the response when a handler has accepted.
    pub const ACCEPTED: StatusCode = StatusCode::SWITCHING_PROTOCOLS;

    /// Makes `request` ask for a channel, and returns where to send it once that is accepted.
    pub fn attach(request: &mut Request) -> oneshot::Sender<Box<dyn Channel>> {
        let (handler, channel) = oneshot::channel();
        (request.extensions_mut()).insert(Attached(Arc::new(Mutex::new(Some(Self(channel))))));
        handler
    }

    /// The handler's response. Once the channel is open, `talk` runs as a task of its own.
    pub(crate) fn accept<Talk: Future<Output = ()> + Send>(
        self,
        talk: impl FnOnce(Box<dyn Channel>) -> Talk + Send + 'static,
    ) -> Response {
        spawn(async move {
            if let Ok(channel) = self.0.await {
                talk(channel).await;
            }
        });
        Self::ACCEPTED.into_response()
    }
}

impl<S: Sync> FromRequestParts<S> for ChannelRequest {
    type Rejection = StatusCode;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, StatusCode> {
        let attached = parts.extensions.remove::<Attached>();
        (attached.and_then(|attached| lock(&attached.0).take())).ok_or(StatusCode::BAD_REQUEST)
    }
}
