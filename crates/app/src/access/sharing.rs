//! The host's key, and starting or stopping to share.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect};
use podhradi_model::{Refusal, Refused};
use serde::Deserialize;

use super::{Access, own_page};
use crate::household::is_same;
use crate::rejection::Rejection;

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
    let cookie = access.network.host_cookie();
    if !is_same(&cookie.value, &link.key) {
        return Err(Refusal::new(Refused::Forbidden, "refused-wrong-key").into());
    }
    let page = own_page(link.to.as_deref());
    Ok((Extension(cookie), Redirect::to(page)))
}

pub async fn start(State(access): State<Arc<Access>>) -> Result<impl IntoResponse, Rejection> {
    access.network.set_shared(true).await?;
    Ok((
        Extension(access.network.host_cookie()),
        StatusCode::NO_CONTENT,
    ))
}

pub async fn stop(State(access): State<Arc<Access>>) -> Result<StatusCode, Rejection> {
    access.network.set_shared(false).await?;
    Ok(StatusCode::NO_CONTENT)
}
