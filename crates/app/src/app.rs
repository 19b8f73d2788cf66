//! What every request shares. A handler asks for the fields that it uses, each as a `State`.

use std::sync::Arc;

use axum::extract::FromRef;

use crate::access::{Access, joining};
use crate::bots::Bots;
use crate::class::Class;
use crate::household::Household;
use crate::jobs::JobQueue;
use crate::shell::{Shell, runtime};
use crate::store::{Store, StoreError, erasure, games, settings};
use crate::table::Tables;
use crate::tournament::Tournaments;

/// The application. Its clones are the same one.
#[derive(Clone, FromRef)]
pub struct App {
    store: Store,
    access: Arc<Access>,
    household: Arc<Household>,
    tables: Tables,
    tournaments: Arc<Tournaments>,
    class: Arc<Class>,
    bots: Bots,
    jobs: JobQueue,
}

impl App {
    pub async fn open(shell: Shell) -> Result<Self, StoreError> {
        let (store, bots) = (shell.store, Bots::new(shell.bots, shell.sandbox));
        runtime::install(shell.runtime);
        let (sweeper, leftovers) = (store.clone(), store.read(games::hidden).await?);
        runtime::spawn(async move {
            let _ = games::sweep(&sweeper, leftovers).await;
            erasure::finish(&sweeper).await;
        });
        let household = Arc::new(Household::open(store.clone()).await?);
        joining::report(store.clone(), &household, shell.network.clone()).await?;
        let access = Access::new(shell.network, store.read(settings::last_restore).await?);
        let jobs = JobQueue::new();
        let tournaments = Tournaments::open(store.clone(), bots.clone(), jobs.clone()).await?;
        let class = Class::new(
            store.clone(),
            household.clone(),
            bots.clone(),
            jobs.clone(),
            tournaments.clone(),
        );
        class.checker.resume();
        Ok(Self {
            class: Arc::new(class),
            tables: Tables::new(store.clone(), household.clone(), bots.clone(), jobs.clone()),
            store,
            access: Arc::new(access),
            household,
            tournaments,
            bots,
            jobs,
        })
    }

    pub fn suspend(&self) {
        self.tournaments.suspend();
        self.class.checker.suspend();
    }
}
