//! The host's key, and starting or stopping to share.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect};
use serde::Deserialize;

use super::network::best_address;
use super::{Access, own_page};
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
    let page = own_page(link.to.as_deref());
    Ok((Extension(access.grant_key()), Redirect::to(page)))
}

pub async fn start(
    State(store): State<Store>,
    State(access): State<Arc<Access>>,
) -> Result<impl IntoResponse, Rejection> {
    set(&store, &access, true).await?;
    Ok((Extension(access.grant_key()), StatusCode::NO_CONTENT))
}

pub async fn stop(
    State(store): State<Store>,
    State(access): State<Arc<Access>>,
) -> Result<StatusCode, Rejection> {
    set(&store, &access, false).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn set(store: &Store, access: &Access, shared: bool) -> Result<(), Refusal> {
    // Stored first: once we are shared, a refusal here would leave the host without the key.
    settings::set_sharing(store, shared, best_address()).await?;
    if let Err(cause) = access.set_shared(shared).await {
        settings::set_sharing(store, false, String::new()).await?;
        return Err(Refusal::new(Refused::Conflict, "refused-sharing").detail(cause));
    }
    Ok(())
}
