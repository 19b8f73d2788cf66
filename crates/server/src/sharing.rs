//! Whether a server that starts is still shared.

use podhradi_app::settings::set;
use podhradi_app::{Store, StoreError};

use crate::location::Location;

/// Notes where the host has shared from the page, or that they have stopped.
pub async fn set_sharing(store: &Store, at: Option<&Location>) -> Result<(), StoreError> {
    let place = at.map(Location::to_string).unwrap_or_default();
    let update = "INSERT OR REPLACE INTO settings VALUES ('host-shared-until', unixepoch('now', '+12 hours'))";
    // On a full disk too, the host must be able to stop.
    store
        .erase(move |database| {
            database.execute(update, [])?;
            set(database, "host-shared-at", &place)
        })
        .await
}

/// Sharing goes on only on the very network where it was started: for an evening, so that guests
/// come back by themselves, and for members until it is stopped.
pub async fn sharing_stands(store: &Store, here: &Location) -> Result<bool, StoreError> {
    let query = "SELECT EXISTS (SELECT 1 FROM settings WHERE name = 'host-shared-at' AND value = ?)
        AND (EXISTS (SELECT 1 FROM settings WHERE name = 'host-shared-until' AND value > unixepoch())
            OR EXISTS (SELECT 1 FROM devices))";
    let place = here.to_string();
    let stands = store.read(move |database| database.query_one(query, [place], |row| row.get(0)));
    Ok(stands.await? && here.is_recognisable())
}
