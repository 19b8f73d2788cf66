//! Why a request or a move was not carried out, in the visitor's language.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use maud::html;

use crate::art::icon;
use crate::language::Language;
use crate::page::Page;
use crate::store::StoreError;
use crate::visitor::Visitor;

#[derive(Clone, Debug)]
pub struct Refusal {
    status: StatusCode,
    /// A message to translate, which gets `detail` as `$detail`. Without one, `detail` is all.
    key: Option<&'static str>,
    detail: String,
}

impl Refusal {
    pub fn new(status: StatusCode, key: &'static str) -> Self {
        Self {
            status,
            key: Some(key),
            detail: String::new(),
        }
    }

    /// Bad input, with a cause that is already translated.
    pub fn bad_input(cause: String) -> Self {
        Self {
            status: StatusCode::UNPROCESSABLE_ENTITY,
            key: None,
            detail: cause,
        }
    }

    pub fn not_found() -> Self {
        Self::new(StatusCode::NOT_FOUND, "refused-not-found")
    }

    pub fn host_only() -> Self {
        Self::new(StatusCode::FORBIDDEN, "refused-host-only")
    }

    pub fn detail(self, detail: impl ToString) -> Self {
        Self {
            detail: detail.to_string(),
            ..self
        }
    }

    /// The refusal behind an error response: ours, or one for what the framework turned down.
    pub fn behind(response: &Response) -> Option<Self> {
        let status = response.status();
        let ours = response.extensions().get::<Self>().cloned();
        ours.or_else(|| match status {
            StatusCode::NOT_FOUND => Some(Self::not_found()),
            StatusCode::PAYLOAD_TOO_LARGE => Some(
                Self::new(status, "refused-too-large").detail(crate::limits::UPLOAD_BYTES >> 20),
            ),
            _ if status.is_client_error() => Some(Self::new(status, "refused-malformed")),
            _ => None,
        })
    }

    pub fn message(&self, language: Language) -> String {
        match self.key {
            Some(key) => t!(language, key, detail = &self.detail),
            None => self.detail.clone(),
        }
    }

    pub fn as_json(&self, language: Language) -> Response {
        let body = serde_json::json!({ "message": self.message(language) });
        (self.status, axum::Json(body)).into_response()
    }

    pub fn as_page(&self, visitor: &Visitor) -> Response {
        let language = visitor.language;
        let title = t!(language, "refused-title");
        let page = Page::new(visitor, &title).body(html! {
            section.notice-page {
                img src="/assets/art/scenes/lost.svg" alt="" width="320" height="240";
                h1 { (title) }
                p { (self.message(language)) }
                @if visitor.is_host {
                    a.button.primary href="/" { (icon("home")) (t!(language, "shell-home")) }
                }
            }
        });
        (self.status, page).into_response()
    }
}

/// Only the status: the guard knows the visitor, so it writes the body.
impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status, axum::Extension(self)).into_response()
    }
}

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Full => Self::new(StatusCode::INSUFFICIENT_STORAGE, "refused-disk-full"),
            StoreError::ReadOnly => {
                Self::new(StatusCode::INSUFFICIENT_STORAGE, "refused-read-only")
            }
            other => Self::new(StatusCode::INTERNAL_SERVER_ERROR, "refused-store").detail(other),
        }
    }
}

impl From<tokio::task::JoinError> for Refusal {
    fn from(_: tokio::task::JoinError) -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "refused-internal")
    }
}
