//! A refusal on its way out as a response.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use podhradi_model::{Refusal, Refused};

use crate::store::StoreError;

/// What a handler fails with. `?` makes one of a [`Refusal`] or of the store's error.
#[derive(Clone, Debug)]
pub struct Rejection(pub Refusal);

/// The refusal behind an error response: ours, or one for what the framework turned down.
pub fn refusal_behind(response: &Response) -> Option<Refusal> {
    let ours = response.extensions().get::<Refusal>().cloned();
    ours.or_else(|| match response.status() {
        StatusCode::NOT_FOUND => Some(Refusal::not_found()),
        status if status.is_client_error() => {
            Some(Refusal::new(Refused::Malformed, "refused-malformed"))
        }
        _ => None,
    })
}

fn status(kind: Refused) -> StatusCode {
    match kind {
        Refused::Malformed => StatusCode::BAD_REQUEST,
        Refused::BadInput => StatusCode::UNPROCESSABLE_ENTITY,
        Refused::NotFound => StatusCode::NOT_FOUND,
        Refused::Forbidden => StatusCode::FORBIDDEN,
        Refused::Conflict => StatusCode::CONFLICT,
        Refused::TooMany => StatusCode::TOO_MANY_REQUESTS,
        Refused::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        Refused::Internal => StatusCode::INTERNAL_SERVER_ERROR,
        Refused::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        Refused::CannotStore => StatusCode::INSUFFICIENT_STORAGE,
    }
}

/// Only the status: the guard knows the visitor, so it writes the body.
impl IntoResponse for Rejection {
    fn into_response(self) -> Response {
        (status(self.0.kind), axum::Extension(self.0)).into_response()
    }
}

impl From<Refusal> for Rejection {
    fn from(refusal: Refusal) -> Self {
        Self(refusal)
    }
}

impl From<StoreError> for Rejection {
    fn from(error: StoreError) -> Self {
        Self(error.into())
    }
}

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Full => Self::new(Refused::CannotStore, "refused-disk-full"),
            StoreError::ReadOnly => Self::new(Refused::CannotStore, "refused-read-only"),
            StoreError::UnknownGame(unknown) => unknown.into(),
            other => Self::new(Refused::Internal, "refused-store").detail(other),
        }
    }
}
