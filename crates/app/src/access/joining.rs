//! Whether other people have joined, after which the host needs the private link.

use std::sync::Arc;

use crate::household::Household;
use crate::shell::Network;
use crate::shell::runtime::spawn;
use crate::store::{Store, StoreError, settings};

/// Tells the network now, and again when the first person joins.
pub async fn report(
    store: Store,
    household: &Household,
    network: Arc<dyn Network>,
) -> Result<(), StoreError> {
    let mut changes = household.changes();
    let mut joined = store.read(settings::has_joined).await?;
    network.set_joined(joined);
    spawn(async move {
        while !joined && changes.changed().await.is_ok() {
            joined = store.read(settings::has_joined).await?;
            network.set_joined(joined);
        }
        store.erase(settings::remember_joining).await
    });
    Ok(())
}
