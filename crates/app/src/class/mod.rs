//! The class: the workshop and the league.

pub mod boards;
mod bot_match;
mod budget;
pub mod code;
mod outcome;
pub mod overview;
mod replays;
pub mod round_tournament;
pub mod rounds;
pub mod show;
pub mod trials;
mod trying;
pub mod workshop;

use std::sync::Arc;

use axum::extract::State;

use crate::bots::Bots;
use crate::household::Household;
use crate::jobs::JobQueue;
use crate::store::Store;
use crate::tournament::Tournaments;
use trying::Trials;

type ClassState = State<Arc<Class>>;

pub struct Class {
    store: Store,
    household: Arc<Household>,
    bots: Bots,
    jobs: JobQueue,
    trials: Trials,
    tournaments: Arc<Tournaments>,
}

impl Class {
    pub fn new(
        store: Store,
        household: Arc<Household>,
        bots: Bots,
        jobs: JobQueue,
        tournaments: Arc<Tournaments>,
    ) -> Self {
        Self {
            trials: Trials::new(),
            tournaments,
            store,
            household,
            bots,
            jobs,
        }
    }
}
