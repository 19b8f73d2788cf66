//! The host's key, and starting or stopping to share.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect};
use serde::Deserialize;

use super::Access;
use super::guard::GrantKey;
use crate::rejection::Rejection;
use crate::store::{Store, settings};
use podhradi_pages::refusal::{Refusal, Refused};

#[derive(Deserialize)]
pub struct PrivateLink {
    key: String,
    to: Option<String>,
}

/// Trades the private link for a cookie, and takes the key out of the address bar.
pub async fn present_key(
    State(access): State<Arc<Access>>,
    Query(link): Query<PrivateLink>,
) -> Result<impl IntoResponse, Rejection> {
    if !access.accepts(&link.key) {
        return Err(Refusal::new(Refused::Forbidden, "refused-wrong-key").into());
    }
    let is_own_page = |path: &&str| {
        let plain = path
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || b"/-?=".contains(&byte));
        plain && path.starts_with('/') && !path.starts_with("//")
    };
    let page = link.to.as_deref().filter(is_own_page).unwrap_or("/");
    Ok((Extension(GrantKey), Redirect::to(page)))
}

pub async fn start(
    State(store): State<Store>,
    State(access): State<Arc<Access>>,
) -> Result<impl IntoResponse, Rejection> {
    set(&store, &access, true).await?;
    Ok((Extension(GrantKey), StatusCode::NO_CONTENT))
}

pub async fn stop(
    State(store): State<Store>,
    State(access): State<Arc<Access>>,
) -> Result<StatusCode, Rejection> {
    set(&store, &access, false).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn set(store: &Store, access: &Access, shared: bool) -> Result<(), Refusal> {
    // Stored first: once we are shared, a refusal here would leave the host without the key.
    settings::set_invitation(store, shared).await?;
    if let Err(cause) = access.set_shared(shared).await {
        settings::set_invitation(store, false).await?;
        return Err(Refusal::new(Refused::Conflict, "refused-sharing").detail(cause));
    }
    Ok(())
}
