//! The host's page of backups, and of the copies that are kept beside the database.

use std::sync::Arc;

use axum::Extension;
use axum::body::Bytes;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::IntoResponse;
use maud::Markup;
use podhradi_model::copies::KeptCopy;
use podhradi_model::{Refusal, Refused, Visitor};
use podhradi_pages::people::backups;
use rusqlite::Connection;

use crate::access::Access;
use crate::files::{self, Upload};
use crate::rejection::Rejection;
use crate::service::Service;
use crate::shell::Copies;
use crate::shell::runtime::local_time;
use crate::store::backup::{Backup, BadBackup};
use crate::store::{Store, StoreError, copies};

/// `None` where the shell keeps no copies.
async fn with_copies<T: Send + 'static>(
    store: &Store,
    work: impl FnOnce(&Connection, &dyn Copies) -> Result<T, StoreError> + Send + 'static,
) -> Result<Option<T>, StoreError> {
    let copies = store.copies();
    let done = store.read(move |database| Ok(copies.map(|copies| work(database, &*copies))));
    done.await?.transpose()
}

async fn kept_copies(store: &Store) -> Result<Option<Vec<KeptCopy>>, StoreError> {
    let now = local_time().datetime();
    with_copies(store, move |database, kept| {
        copies::list(database, kept, now)
    })
    .await
}

/// Says so if a kept copy has people who have been removed.
pub async fn notice(store: &Store, visitor: &Visitor) -> Result<Markup, StoreError> {
    let copies = kept_copies(store).await?.unwrap_or_default();
    Ok(backups::notice(&copies, visitor.language))
}

async fn with_copy<T: Send + 'static>(
    store: &Store,
    name: String,
    work: impl FnOnce(&str, &dyn Copies) -> Result<T, StoreError> + Send + 'static,
) -> Result<T, Refusal> {
    let done = with_copies(store, move |_, kept| {
        (copies::is_copy(&name, kept)?.then(|| work(&name, kept))).transpose()
    });
    (done.await?.flatten()).ok_or_else(|| Refusal::new(Refused::NotFound, "refused-no-copy"))
}

pub async fn page(
    State(store): State<Store>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Markup, Rejection> {
    let now = local_time().timestamp().as_second();
    let restored_ago = (visitor.restored > 0).then(|| now - visitor.restored / 1000);
    let copies = kept_copies(&store).await?;
    Ok(backups::page(&visitor, restored_ago, copies.as_deref()))
}

pub async fn download(State(store): State<Store>) -> Result<impl IntoResponse, Rejection> {
    let bytes = store.read(|database| Backup::of(database).map(Backup::into_bytes));
    let bytes = bytes.await??;
    let name = format!("podhradi-backup-{}.sqlite", local_time().date());
    Ok(files::download(&name, bytes))
}

pub async fn restore(
    State(store): State<Store>,
    State(access): State<Arc<Access>>,
    Extension(service): Extension<Service>,
    Query(upload): Query<Upload>,
    bytes: Bytes,
) -> Result<impl IntoResponse, Rejection> {
    // In a browser, SQLite works only where the store runs its closures.
    let backup = store.read(|_| Ok(Backup::from_bytes(bytes.into()))).await?;
    put_back(
        &access,
        service,
        backup.map_err(|fault| upload.refusal(fault))?,
    )
    .await
}

pub async fn restore_copy(
    State(store): State<Store>,
    State(access): State<Arc<Access>>,
    Extension(service): Extension<Service>,
    Path(name): Path<String>,
) -> Result<impl IntoResponse, Rejection> {
    let read = |name: &str, kept: &dyn Copies| {
        let copy = copies::open(name, kept).and_then(|copy| Backup::of(&copy));
        Ok(copy.map_or(Err(BadBackup::Damaged), Backup::checked))
    };
    let backup = with_copy(&store, name, read).await?;
    put_back(&access, service, backup.map_err(Refusal::from)?).await
}

/// The browser gets the host's key, which it needs if people have joined in the backup.
async fn put_back(
    access: &Access,
    service: Service,
    backup: Backup,
) -> Result<impl IntoResponse + use<>, Rejection> {
    service.restore(backup).await?;
    let key = access.network.host_cookie();
    Ok((Extension(key), StatusCode::NO_CONTENT))
}

pub async fn delete_copy(
    State(store): State<Store>,
    Path(name): Path<String>,
) -> Result<StatusCode, Rejection> {
    with_copy(&store, name, |name, kept| kept.delete(name)).await?;
    Ok(StatusCode::NO_CONTENT)
}
