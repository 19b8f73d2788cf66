//! The tournaments that this server is running or has run. They live in memory.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use podhradi_arena::Cancel;

use super::contest::Contest;
use crate::limits::TOURNAMENTS_KEPT;
use crate::token::token;
use podhradi_pages::language::Language;
use podhradi_pages::refusal::{Refusal, Refused};
use podhradi_pages::table::Fields;
use podhradi_pages::tournament::{Glimpse, Progress, Settings};

/// The newest first. Only it can be running.
#[derive(Default)]
pub struct Runs(Mutex<VecDeque<Arc<Run>>>);

pub struct Run {
    pub id: String,
    pub contest: Contest,
    pub cancel: Cancel,
    pub fields: Fields,
    progress: Mutex<Progress>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Runs {
    pub fn start(&self, contest: Contest, fields: Fields) -> Result<Arc<Run>, Refusal> {
        let mut runs = lock(&self.0);
        if runs.front().is_some_and(|run| !lock(&run.progress).is_over) {
            return Err(Refusal::new(Refused::Conflict, "tournament-busy"));
        }
        let run = Arc::new(Run {
            id: token(),
            contest,
            cancel: Cancel::new(),
            fields,
            progress: Mutex::default(),
        });
        // Not one of the runtime's threads, for which a stopping server would wait.
        let running = Running(run.clone());
        let thread = thread::Builder::new().spawn(move || running.play());
        thread.map_err(|_| Refusal::new(Refused::Unavailable, "refused-busy"))?;
        runs.push_front(run.clone());
        runs.truncate(TOURNAMENTS_KEPT);
        Ok(run)
    }

    pub fn find(&self, id: &str) -> Result<Arc<Run>, Refusal> {
        let found = lock(&self.0).iter().find(|run| run.id == id).cloned();
        found.ok_or_else(|| Refusal::new(Refused::NotFound, "tournament-gone"))
    }

    pub fn all(&self) -> Vec<Arc<Run>> {
        lock(&self.0).iter().cloned().collect()
    }
}

/// Marks the run as over however its thread ends, so that it never keeps the next from starting.
struct Running(Arc<Run>);

impl Running {
    fn play(self) {
        let Run {
            contest,
            cancel,
            progress,
            ..
        } = &*self.0;
        match contest.run(cancel, |so_far| {
            lock(progress).standings = Some(so_far.clone())
        }) {
            Ok(standings) => lock(progress).standings = Some(standings),
            Err(error) => lock(progress).error = Some(error),
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        lock(&self.0.progress).is_over = true;
    }
}

impl Run {
    pub fn progress(&self) -> Progress {
        lock(&self.progress).clone()
    }

    pub fn glimpse(&self, language: Language) -> Glimpse<'_> {
        Glimpse::new(
            &self.id,
            Settings::new(&self.fields, language),
            self.progress(),
        )
    }
}
