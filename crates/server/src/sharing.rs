//! Whether a server that starts is still shared.

use podhradi_app::settings::set;
use podhradi_app::{Store, StoreError};

/// Notes that the host has shared from the page, at this address of ours, or has stopped.
pub async fn set_sharing(store: &Store, shared: bool, address: String) -> Result<(), StoreError> {
    let update = "INSERT OR REPLACE INTO settings VALUES ('invited-until', iif(?, unixepoch('now', '+12 hours'), 0))";
    // On a full disk too, the host must be able to stop.
    store
        .erase(move |database| {
            database.execute(update, [shared])?;
            set(database, "shared-at", if shared { &address } else { "" })
        })
        .await
}

/// Sharing outlasts a restart for an evening, so that guests come back by themselves. For members
/// it lasts while we have the same address, and so does not follow the laptop to other networks.
pub async fn sharing_stands(store: &Store, address: String) -> Result<bool, StoreError> {
    let query = "SELECT count(*) > 0 FROM settings
                 WHERE name = 'invited-until' AND value > unixepoch()
                    OR name = 'shared-at' AND value = ? AND value != '' AND EXISTS (SELECT 1 FROM devices)";
    store
        .read(move |database| database.query_one(query, [address], |row| row.get(0)))
        .await
}
