//! A table of addresses, in which each is the host's alone until it is opened on purpose.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Request, State};
use axum::middleware::{Next, from_fn, from_fn_with_state};
use axum::response::Response;
use axum::routing::MethodRouter;
use podhradi_model::{Refusal, Refused, Visitor, limits};

use super::body::{self, Uploads};
use crate::app::App;
use crate::live::parts::{self, Follows};
use crate::rejection::Rejection;

/// Who may use an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// The host alone.
    Host,
    /// The host and those whom they invited.
    Members,
    /// Guests too.
    Everyone,
}

#[derive(Default)]
pub struct Router(Vec<Route>);

struct Route {
    path: String,
    methods: MethodRouter<App>,
    audience: Audience,
    body_bytes: usize,
    follows: Option<Follows>,
}

#[derive(Clone)]
struct Gate {
    audience: Audience,
    body_bytes: usize,
    uploads: Arc<Uploads>,
}

impl Router {
    pub fn new() -> Self {
        Self::default()
    }

    /// An address for the host alone.
    pub fn route(self, path: &str, methods: MethodRouter<App>) -> Self {
        self.with(path, methods, Audience::Host)
    }

    /// An address whose handler keeps each member to their own things.
    pub fn for_members(self, path: &str, methods: MethodRouter<App>) -> Self {
        self.with(path, methods, Audience::Members)
    }

    /// An address that holds no secret, or is one itself.
    pub fn for_everyone(self, path: &str, methods: MethodRouter<App>) -> Self {
        self.with(path, methods, Audience::Everyone)
    }

    /// Sets the largest body for the address that was added last.
    pub fn taking(mut self, bytes: usize) -> Self {
        self.0.last_mut().expect("a route comes first").body_bytes = bytes;
        self
    }

    /// Makes the address that was added last a live channel, which draws anew after each change.
    pub fn following(mut self, follows: Follows) -> Self {
        self.0.last_mut().expect("a route comes first").follows = Some(follows);
        self
    }

    /// Has open pages look again after a change at any of the addresses so far.
    pub fn announcing(mut self) -> Self {
        for route in &mut self.0 {
            route.methods = std::mem::take(&mut route.methods).layer(from_fn(parts::announce));
        }
        self
    }

    pub fn merge(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    fn with(mut self, path: &str, methods: MethodRouter<App>, audience: Audience) -> Self {
        self.0.push(Route {
            path: path.to_owned(),
            methods,
            audience,
            body_bytes: limits::FORM_BYTES,
            follows: None,
        });
        self
    }

    pub(super) fn addresses(self) -> Vec<(String, Audience)> {
        self.0
            .into_iter()
            .map(|route| (route.path, route.audience))
            .collect()
    }

    pub(super) fn gated(self, app: &App) -> axum::Router<App> {
        let uploads = Arc::<Uploads>::default();
        self.0
            .into_iter()
            .fold(axum::Router::new(), |router, route| {
                let gate = Gate {
                    audience: route.audience,
                    body_bytes: route.body_bytes,
                    uploads: uploads.clone(),
                };
                let mut methods = route.methods;
                if let Some(follows) = route.follows {
                    let follow = move |access, live, request, handler| {
                        parts::follow(follows, access, live, request, handler)
                    };
                    methods = methods.route_layer(from_fn_with_state(app.clone(), follow));
                }
                router.route(&route.path, methods.layer(from_fn_with_state(gate, pass)))
            })
    }
}

async fn pass(
    State(gate): State<Gate>,
    Extension(visitor): Extension<Visitor>,
    request: Request,
    next: Next,
) -> Result<Response, Rejection> {
    match gate.audience {
        Audience::Host if !visitor.is_host => return Err(Refusal::host_only().into()),
        Audience::Members if visitor.person.is_none() => {
            return Err(Refusal::members_only(request.uri().path()).into());
        }
        Audience::Members if !request.method().is_safe() && is_anothers(&request, &visitor) => {
            return Err(Refusal::new(Refused::Conflict, "refused-another-person").into());
        }
        _ => {}
    }
    let (parts, body) = request.into_parts();
    let (body, _place) = body::receive(body, gate.body_bytes, &gate.uploads).await?;
    Ok(next.run(Request::from_parts(parts, body)).await)
}

/// A page says whom it was drawn for, since somebody else may have come to that browser since.
fn is_anothers(request: &Request, visitor: &Visitor) -> bool {
    let drawn_for = request.headers().get("podhradi-person");
    (drawn_for.zip(visitor.person.as_ref()))
        .is_some_and(|(drawn_for, person)| *drawn_for != person.id.0.to_string())
}
