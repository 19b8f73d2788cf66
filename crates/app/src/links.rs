//! A maze, a board or a finished game as a link, out and in.

use std::sync::Arc;

use axum::extract::{FromRef, FromRequestParts, State};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Redirect, Response};
use axum::{Extension, Form};
use maud::Markup;
use podhradi_arena::{GameKind, with_game};
use podhradi_model::link::{self, Linked};
use podhradi_model::{Refusal, Visitor, leading_to};
use podhradi_pages::links::{self, Destination};
use serde::Deserialize;

use crate::access::Access;
use crate::jobs::JobQueue;
use crate::ludo::designer;
use crate::maze::sources;
use crate::rejection::Rejection;
use crate::store::{Store, settings};
use crate::table::Tables;

/// A visitor who asks for a link, and where that will lead.
pub struct Sender {
    visitor: Visitor,
    jobs: JobQueue,
    start: String,
    destination: Destination,
}

impl<S: Sync> FromRequestParts<S> for Sender
where
    Store: FromRef<S>,
    JobQueue: FromRef<S>,
    Arc<Access>: FromRef<S>,
{
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Rejection> {
        let visitor = parts.extensions.get::<Visitor>().cloned();
        let visitor = visitor.ok_or_else(Refusal::not_found)?;
        // Only the page knows the path that a site lives under.
        let own = parts.headers.get("podhradi-link-start");
        let own = own.and_then(|start| start.to_str().ok());
        let own = own.unwrap_or_default().to_owned();
        let store = Store::from_ref(state);
        let site = store.read(|database| settings::get(database, settings::SITE));
        let site = site.await?;
        let sharing = Arc::<Access>::from_ref(state).network.reach();
        let entrance = sharing.entrances.first().filter(|_| sharing.is_open);
        let (start, destination) = match (site, entrance) {
            _ if !visitor.can_share => (own, Destination::ThisSite),
            (Some(site), _) => (format!("{site}#"), Destination::Site(site)),
            _ if !visitor.is_host => (own, Destination::Members),
            (_, Some(entrance)) => (entrance.origin.clone(), Destination::Members),
            _ => (own, Destination::ThisComputer),
        };
        Ok(Self {
            visitor,
            jobs: JobQueue::from_ref(state),
            start,
            destination,
        })
    }
}

impl Sender {
    /// The content of the dialog that shows the link.
    pub async fn offer(
        self,
        linked: impl FnOnce() -> Result<Linked, Refusal> + Send + 'static,
    ) -> Result<Markup, Rejection> {
        let Self {
            visitor,
            jobs,
            start,
            destination,
        } = self;
        let offer = jobs.run(move || {
            let linked = linked()?;
            let link = start + &linked.address()?;
            Ok::<_, Refusal>(links::offer(&visitor, &linked, &link, &destination))
        });
        Ok(offer.await??)
    }
}

/// A stranger signs in first, at an address of its own, so that the way back loads this page anew.
pub async fn opening(Extension(visitor): Extension<Visitor>) -> Response {
    match visitor.person {
        Some(_) => links::opening(&visitor, link::ADDRESS, "/").into_response(),
        None => Redirect::to(&leading_to("/join", link::ADDRESS)).into_response(),
    }
}

/// A page's script posts the fragment, which no request carries by itself.
#[derive(Deserialize)]
pub struct LinkForm {
    pub fragment: String,
}

/// Keeps what a link holds, unless the visitor has it already, and leads to it.
pub async fn open(
    State(store): State<Store>,
    State(jobs): State<JobQueue>,
    State(tables): State<Tables>,
    Extension(visitor): Extension<Visitor>,
    Form(form): Form<LinkForm>,
) -> Result<Redirect, Rejection> {
    let linked = jobs.run(move || link::unpack::<Linked>(&form.fragment));
    let page = match linked.await?? {
        Linked::Maze { name, walls, file } => {
            sources::open_link(&store, &jobs, &visitor, &name, walls, file).await
        }
        Linked::Board { name, file } => designer::open_link(&store, &visitor, &name, file).await,
        Linked::Game { game, file } => {
            let kind = game.parse::<GameKind>().map_err(Refusal::from)?;
            with_game!(kind, G => tables.open_link::<G>(&visitor, file).await)
        }
    };
    Ok(Redirect::to(&page?))
}

/// The link came whole, but its file is at fault.
pub fn faulty(cause: impl Into<Refusal>) -> Refusal {
    Refusal::bad_input("link-faulty").with("cause", cause.into())
}
