//! The addresses of backups and kept copies.

use axum::routing::{get, post};
use podhradi_model::limits::BACKUP_BYTES;

use super::Router;
use crate::backups;

pub fn routes() -> Router {
    Router::new()
        .route("/backup", get(backups::page))
        .route("/backup/download", get(backups::download))
        .route("/backup/restore", post(backups::restore))
        .taking(BACKUP_BYTES)
        .route("/backup/copies/{name}/restore", post(backups::restore_copy))
        .route("/backup/copies/{name}/delete", post(backups::delete_copy))
}
