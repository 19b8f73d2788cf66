//! The tournaments under way. The store says which they are, so they outlive the program.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use podhradi_arena::{Ending, Standings};
use podhradi_model::Refusal;
use podhradi_model::tournament::TournamentProgress;
use rusqlite::Connection;

use super::play::Playing;
use crate::bots::Bots;
use crate::jobs::{JobQueue, internal};
use crate::live::publish;
use crate::mutex::lock;
use crate::shell::runtime::{sleep, spawn, timeout};
use crate::store::class::rounds;
use crate::store::{Store, StoreError, erasure, tournaments};

/// The most play that a kill can cost.
const SAVING_PERIOD: Duration = Duration::from_secs(1);

pub struct Tournaments {
    pub(super) store: Store,
    bots: Bots,
    jobs: JobQueue,
    running: Mutex<HashMap<String, Arc<Playing>>>,
    is_suspended: AtomicBool,
}

impl Tournaments {
    /// Goes on with those that were cut off.
    pub async fn open(store: Store, bots: Bots, jobs: JobQueue) -> Result<Arc<Self>, StoreError> {
        let unfinished = store.read(tournaments::unfinished).await?;
        let opened = Arc::new(Self {
            store,
            bots,
            jobs,
            running: Mutex::default(),
            is_suspended: AtomicBool::new(false),
        });
        unfinished.into_iter().for_each(|id| opened.take_up(id));
        Ok(opened)
    }

    /// Plays a stored tournament from where it was.
    pub fn take_up(self: &Arc<Self>, id: String) {
        let playing = Playing::new(self.store.clone(), self.bots.clone(), self.jobs.clone());
        lock(&self.running).insert(id.clone(), playing.clone());
        spawn(self.clone().attend(id, playing));
    }

    /// Of a running tournament, what is newer than the store has. Ask before reading the store, or
    /// one that ends in between shows as it was a second ago.
    pub fn latest(&self, id: &str) -> TournamentProgress {
        let playing = lock(&self.running).get(id).cloned();
        playing.map_or_else(TournamentProgress::default, |playing| playing.latest().0)
    }

    /// Returns once the store has it as over.
    pub async fn stop(&self, id: &str) -> Result<(), StoreError> {
        self.finish(id, self.latest(id).standings, None).await
    }

    /// Leaves all to the next start. Whatever ends the program may end its bots too, and that must
    /// not be stored as their fault.
    pub fn suspend(&self) {
        self.is_suspended.store(true, Ordering::Release);
        for playing in lock(&self.running).values() {
            playing.cancel.cancel();
        }
    }

    /// Stores the progress as it comes, and then the end.
    async fn attend(self: Arc<Self>, id: String, playing: Arc<Playing>) {
        let is_suspended = || self.is_suspended.load(Ordering::Acquire);
        let mut outcome = spawn(playing.clone().play(id.clone()));
        let outcome = loop {
            if let Some(outcome) = timeout(SAVING_PERIOD, &mut outcome).await {
                break outcome.unwrap_or_else(|panic| Err(internal(panic)));
            }
            if let (progress, Some(checkpoint)) = playing.latest()
                && !is_suspended()
            {
                let id = id.clone();
                let save = move |database: &_| {
                    tournaments::save(database, &id, &progress, Some(&checkpoint))
                };
                // If it cannot be saved, the run goes on, and a restart has more games to play.
                if let Ok(false) | Err(StoreError::Closed) = self.store.write(save).await {
                    playing.cancel.cancel();
                }
            }
        };
        let (standings, failure) = match outcome {
            Ok(None) => return,
            Ok(standings) => (standings, None),
            Err(failure) => (playing.latest().0.standings, Some(failure)),
        };
        // A full disk must not cost the result.
        while !is_suspended() {
            match self.finish(&id, standings.clone(), failure.clone()).await {
                Ok(()) | Err(StoreError::Closed) => return,
                Err(_) => sleep(SAVING_PERIOD).await,
            }
        }
    }

    /// The end is stored before it is shown, so that a restart cannot take it back.
    async fn finish(
        &self,
        id: &str,
        standings: Option<Standings>,
        failure: Option<Refusal>,
    ) -> Result<(), StoreError> {
        let own_id = id.to_owned();
        let store_end = move |database: &_| store_end(database, &own_id, standings, failure);
        self.store.erase(store_end).await?;
        if let Some(playing) = lock(&self.running).remove(id) {
            playing.cancel.cancel();
            publish(playing.topic());
        }
        // A round has the code of a removed pupil until it ends.
        erasure::finish(&self.store).await;
        Ok(())
    }
}

/// Without `standings`, the stored ones stay. The first end is the one that counts.
fn store_end(
    database: &Connection,
    id: &str,
    standings: Option<Standings>,
    failure: Option<Refusal>,
) -> rusqlite::Result<()> {
    let Some(stored) = tournaments::find(database, id)? else {
        return Ok(());
    };
    let mut end = TournamentProgress {
        standings: standings.or(stored.progress.standings),
        failure,
        is_over: true,
    };
    if let Some(standings) = &mut end.standings {
        standings.ending.get_or_insert(Ending::Cancelled);
    }
    match (tournaments::save(database, id, &end, None)?, stored.round) {
        (true, Some(round)) => rounds::finish(database, round, &end),
        _ => Ok(()),
    }
}
