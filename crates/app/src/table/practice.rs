//! `champion`'s practice on new rules: begun when somebody comes to the table, and kept in the store.

use std::time::Duration;

use futures_util::FutureExt;
use podhradi_model::Refusal;
use podhradi_pages::table::TableGame;

use super::state::{LiveTable, to_json};
use super::tables::{OpenTable, Tables};
use crate::shell::runtime::sleep;
use crate::store::cache;

/// On a slow device the practice would hold up the drawing of the page.
const PAGE_TIME: Duration = Duration::from_millis(500);

impl Tables {
    /// Ends once hints, reviews and the strong players have nothing left to learn about the table's
    /// rules. Dropping it loses no work: the next to ask goes on from there.
    pub(super) async fn practise<G: TableGame>(&self, table: &LiveTable<G>) -> Result<(), Refusal> {
        let work = async || {
            let setup = table.past.lock().await.history.setup().clone();
            let Some(practice) = G::practice(&setup) else {
                return Ok(());
            };
            let key = format!("practice {} {}", G::FINGERPRINT, to_json(&setup));
            if let Some(file) = cache::find(&self.store, key.clone()).await {
                let practice = practice.clone();
                if self.jobs.run_slice(move |_| practice.restore(file)).await? {
                    return Ok(());
                }
            }
            let learned = (self.jobs)
                .run_in_slices(move |slice| practice.advance(|| slice.is_over()).map(Vec::from));
            cache::keep(&self.store, key, table.id.clone(), learned.await?).await;
            Ok(())
        };
        table.practised.get_or_try_init(work).await.copied()
    }
}

/// Practises ahead of need, for as long as anybody is at a game that goes on.
pub async fn while_attended<G: TableGame>(tables: Tables, table: OpenTable<G>) {
    let mut snapshots = table.snapshots.subscribe();
    tokio::select! {
        biased;
        _ = snapshots.wait_for(|now| !now.attended || now.rendered.game.turn().seat().is_none()) => {}
        _ = sleep(PAGE_TIME).then(|()| tables.practise(&table)) => {}
    }
}
