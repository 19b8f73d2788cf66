//! The one way in which an open page hears of changes.
//!
//! A page opens a channel, and [`Live::serve`] keeps it up to date from a [`LiveView`]. Most pages
//! need no view of their own: [`parts`] makes one of an ordinary handler.

pub mod parts;
mod topics;

use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::{FromRef, FromRequestParts, Query, Request};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use podhradi_model::{PersonId, Refusal, Refused, Visitor};
use podhradi_pages::refusal::RefusalExt;
use serde::{Deserialize, Serialize};
use tokio::sync::OwnedSemaphorePermit;

use crate::access::Access;
use crate::app::App;
use crate::household::Household;
use crate::jobs::on_behalf_of;
use crate::rejection::Rejection;
use crate::shell::runtime::sleep;
use crate::shell::{Channel, ChannelRequest};
use crate::store::Store;
use crate::visitor::visitor_of;

pub use topics::{Topic, publish};

/// A page that hears nothing for twice as long connects anew.
const HEARTBEAT: Duration = Duration::from_secs(15);

/// What one page shows.
pub trait LiveView: Send + 'static {
    /// Ends when there may be something new. Dropping the future loses no change.
    fn changed(&mut self) -> impl Future<Output = ()> + Send;

    /// What the page lacks, as made by [`update`]. The first is whole, so a page that connects anew
    /// needs nothing else.
    fn update(
        &mut self,
        visitor: &Visitor,
    ) -> impl Future<Output = Result<Option<String>, End>> + Send;

    /// Each command gets one reply, after the update that it causes.
    fn obey(&mut self, command: &str) -> impl Future<Output = Result<(), Refusal>> + Send;
}

/// Why a channel ends.
pub enum End {
    /// What the page shows no longer exists, or not for this visitor.
    Gone,
    /// The page is to try again.
    Lost,
}

/// All that a page hears besides updates.
#[derive(Serialize, ts_rs::TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "LiveSignal")]
enum Signal {
    Done,
    Refused { message: String },
    Alive,
    Gone,
}

podhradi_pages::message_types!("live", Signal, parts::PartsUpdate);

/// The message that carries a view's `fields`.
pub fn update(fields: impl Serialize) -> String {
    #[derive(Serialize)]
    #[serde(tag = "type", rename_all = "snake_case")]
    enum Tagged<T> {
        Update(T),
    }
    to_json(Tagged::Update(fields))
}

fn to_json(message: impl Serialize) -> String {
    serde_json::to_string(&message).expect("messages are plain data")
}

/// A request for a channel, for which there is room.
pub struct Live {
    request: ChannelRequest,
    listener: Listener,
}

struct Listener {
    visitor: Visitor,
    /// Whom the page was drawn for. Somebody else may have come to that browser since.
    person: Option<PersonId>,
    /// Whether it was drawn before the last restore.
    is_outdated: bool,
    request: Parts,
    store: Store,
    access: Arc<Access>,
    household: Arc<Household>,
    _place: OwnedSemaphorePermit,
}

#[derive(Deserialize)]
struct DrawnFor {
    person: Option<PersonId>,
    restored: Option<i64>,
}

impl FromRequestParts<App> for Live {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Response> {
        let request = ChannelRequest::from_request_parts(parts, app).await;
        let request = request.map_err(StatusCode::into_response)?;
        let Query(DrawnFor { person, restored }) =
            Query::try_from_uri(&parts.uri).map_err(IntoResponse::into_response)?;
        let visitor: &Visitor = parts.extensions.get().expect("the guard comes first");
        let access = Arc::<Access>::from_ref(app);
        let place = access.channels.clone().try_acquire_owned();
        let listener = Listener {
            person: person.or(visitor.owner().ok()),
            visitor: visitor.clone(),
            is_outdated: restored.is_some_and(|time| time != visitor.restored),
            request: parts.clone(),
            store: Store::from_ref(app),
            household: Arc::from_ref(app),
            _place: place.map_err(|_| Rejection(crowded()).into_response())?,
            access,
        };
        Ok(Self { request, listener })
    }
}

pub fn crowded() -> Refusal {
    Refusal::new(Refused::Unavailable, "refused-crowded")
}

impl Live {
    /// The handler's response. `view` lives for as long as the channel does.
    pub fn serve(self, view: impl LiveView) -> Response {
        let listener = self.listener;
        self.request.accept(async move |mut channel| {
            let talk = listener.talk(&mut *channel, view);
            if let Err(End::Gone) = on_behalf_of(&listener.visitor, talk).await {
                channel.send(to_json(Signal::Gone)).await;
            }
        })
    }
}

/// The channel of a page that has no other. It only ends, when the page is out of date.
pub async fn watch(live: Live) -> Response {
    live.serve(())
}

impl LiveView for () {
    async fn changed(&mut self) {
        std::future::pending().await
    }

    async fn update(&mut self, _: &Visitor) -> Result<Option<String>, End> {
        Ok(None)
    }

    async fn obey(&mut self, _: &str) -> Result<(), Refusal> {
        Ok(())
    }
}

impl Listener {
    async fn talk(&self, channel: &mut dyn Channel, mut view: impl LiveView) -> Result<(), End> {
        let (mut people, mut sharing) = (self.household.changes(), self.access.network.changes());
        let (mut heartbeat, mut signal) = (sleep(HEARTBEAT), Some(Signal::Alive));
        loop {
            let update = view.update(&self.admitted()?).await?;
            for message in update.into_iter().chain(signal.take().map(to_json)) {
                channel.send(message).await.ok_or(End::Lost)?;
            }
            tokio::select! {
                () = view.changed() => {}
                () = self.store.replaced() => return Err(End::Gone),
                Ok(()) = people.changed() => {}
                Ok(()) = sharing.changed() => {}
                // The update that goes with it keeps "five minutes ago" true.
                () = &mut heartbeat => (heartbeat, signal) = (sleep(HEARTBEAT), Some(Signal::Alive)),
                command = channel.receive() => {
                    signal = Some(self.obey(&mut view, &command.ok_or(End::Lost)?).await?);
                }
            }
        }
    }

    async fn obey(&self, view: &mut impl LiveView, command: &str) -> Result<Signal, End> {
        let mut outcome = self.access.pace(&self.visitor).await;
        self.admitted()?;
        if outcome.is_ok() {
            outcome = view.obey(command).await;
        }
        Ok(match outcome {
            Ok(()) => Signal::Done,
            Err(refusal) => Signal::Refused {
                message: refusal.message(self.visitor.language),
            },
        })
    }

    /// The visitor as they are now. They may have been removed or signed out, or sharing has ended.
    fn admitted(&self) -> Result<Visitor, End> {
        let (is_host, address) = (self.visitor.is_host, self.visitor.address);
        let request = Request::from_parts(self.request.clone(), Body::empty());
        let admission = self.access.network.admit(&request);
        // The page that starts sharing gets its key only in the answer, so it has until somebody joins.
        let awaits_key = is_host && !self.household.has_devices();
        if admission.refusal.is_some() || admission.is_host != is_host && !awaits_key {
            return Err(End::Lost);
        }
        let group = self.visitor.group().ok();
        let headers = &self.request.headers;
        let mut now = visitor_of(headers, is_host, address, group, &self.household);
        (now.can_share, now.restored) = (self.visitor.can_share, self.visitor.restored);
        (now.owner().ok() == self.person && !self.is_outdated)
            .then_some(now)
            .ok_or(End::Gone)
    }
}
