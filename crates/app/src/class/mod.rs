//! The class: the workshop, its line for the cores, and the league.

pub mod boards;
mod bout;
pub mod code;
mod field;
mod league;
mod line;
mod outcome;
pub mod overview;
mod replays;
pub mod rounds;
pub mod show;
mod terms;
pub mod trials;
mod trying;
pub mod workshop;

use std::sync::Arc;

use axum::extract::State;

use crate::bots::Bots;
use crate::household::Household;
use crate::searches::Searches;
use crate::store::Store;
use crate::tournament::spare_cores;
use league::League;
use line::Line;
use trying::Trials;

/// Each may run a sandbox for every seat, so this bounds the memory that a class takes.
const MOST_SERVED: usize = 4;

type Shared = State<Arc<Class>>;

pub struct Class {
    store: Store,
    household: Arc<Household>,
    bots: Bots,
    searches: Searches,
    trials: Trials,
    pub league: League,
}

impl Class {
    pub fn new(store: Store, household: Arc<Household>, bots: Bots, searches: Searches) -> Self {
        Self {
            trials: Trials::new(Line::new(spare_cores().get().min(MOST_SERVED))),
            league: League::new(store.clone(), bots.clone()),
            store,
            household,
            bots,
            searches,
        }
    }
}
