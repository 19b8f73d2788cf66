//! The class: the workshop, the league and assignments.

pub mod archive;
pub mod assignments;
pub mod boards;
mod bot_match;
mod budget;
pub mod code;
pub mod notes;
mod outcome;
pub mod overview;
mod replays;
pub mod round_tournament;
pub mod rounds;
pub mod show;
pub mod solver;
pub mod trials;
mod trying;
pub mod workshop;

use std::any::Any;
use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use axum::extract::State;

use crate::bots::Bots;
use crate::household::Household;
use crate::jobs::JobQueue;
use crate::store::Store;
use crate::tournament::Tournaments;
use assignments::Checker;
use trying::Trials;

type ClassState = State<Arc<Class>>;

/// A game, its rules and its seats.
type BudgetKey = (&'static str, String, Option<usize>);

pub struct Class {
    store: Store,
    household: Arc<Household>,
    bots: Bots,
    jobs: JobQueue,
    trials: Trials,
    pub checker: Checker,
    /// Working out a `GameBudget` takes sample games, and a whole class asks for the same one.
    budgets: Mutex<HashMap<BudgetKey, Box<dyn Any + Send>>>,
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
            trials: Trials::new(store.clone()),
            checker: Checker::new(store.clone(), bots.clone(), jobs.clone()),
            budgets: Mutex::default(),
            tournaments,
            store,
            household,
            bots,
            jobs,
        }
    }
}
