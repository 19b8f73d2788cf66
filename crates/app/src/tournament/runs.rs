//! The tournaments that this server is running or has run. They are stored, and one that was cut
//! off goes on at the next start.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use podhradi_arena::{Cancel, Checkpoint, Ending, TournamentError};
use podhradi_pages::language::Language;
use podhradi_pages::refusal::{Refusal, Refused};
use podhradi_pages::table::Fields;
use podhradi_pages::tournament::{Glimpse, Progress, Settings};
use pollster::block_on;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::contest::Plan;
use crate::bots::Bots;
use crate::limits::TOURNAMENTS_KEPT;
use crate::live::{Topic, publish};
use crate::mutex::lock;
use crate::shell::runtime::{Instant, spawn_blocking};
use crate::store::{Store, StoreError, tournaments};
use crate::token::token;

/// The most play that a kill can cost.
const STORING_PERIOD: Duration = Duration::from_secs(2);

pub struct Runs {
    store: Store,
    bots: Bots,
    /// The newest first.
    runs: Mutex<VecDeque<Arc<Run>>>,
    is_busy: AtomicBool,
    is_suspended: AtomicBool,
}

pub struct Run {
    pub id: String,
    pub plan: Plan,
    pub cancel: Cancel,
    progress: Mutex<Progress>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Stored {
    shown: Progress,
    checkpoint: Option<Checkpoint>,
}

impl Runs {
    pub async fn open(store: Store, bots: Bots) -> Result<Arc<Self>, StoreError> {
        let stored = store.read(tournaments::all).await?;
        let runs = Arc::new(Self {
            store,
            bots,
            runs: Mutex::default(),
            is_busy: AtomicBool::new(false),
            is_suspended: AtomicBool::new(false),
        });
        for row in stored {
            let Some(plan) = Plan::read(&row.plan) else {
                continue;
            };
            // Progress that does not read is played again from the plan.
            let Stored { shown, checkpoint } =
                serde_json::from_str(&row.progress).unwrap_or_default();
            let run = Run::new(row.id, plan, shown);
            lock(&runs.runs).push_back(run.clone());
            if !run.progress().is_over {
                // Dropping it ends the run as stopped, should it not get a turn.
                let running = Running {
                    run,
                    turn: runs.take_turn().ok(),
                };
                running.spawn(checkpoint);
            }
        }
        Ok(runs)
    }

    /// Blocks until the tournament is stored.
    pub fn start(self: &Arc<Self>, fields: Fields) -> Result<Arc<Run>, Refusal> {
        let plan = Plan::new(fields, &self.bots)?;
        plan.contest(&self.bots)?;
        let turn = Some(self.take_turn()?);
        let (id, written) = (token(), json!(plan).to_string());
        let run = Run::new(id.clone(), plan, Progress::default());
        let add = self
            .store
            .write(move |database| tournaments::add(database, &id, &written));
        block_on(add)?;
        let mut runs = lock(&self.runs);
        runs.push_front(run.clone());
        runs.truncate(TOURNAMENTS_KEPT);
        Running {
            run: run.clone(),
            turn,
        }
        .spawn(None);
        Ok(run)
    }

    pub fn find(&self, id: &str) -> Result<Arc<Run>, Refusal> {
        let found = lock(&self.runs).iter().find(|run| run.id == id).cloned();
        found.ok_or_else(|| Refusal::new(Refused::NotFound, "tournament-gone"))
    }

    pub fn all(&self) -> Vec<Arc<Run>> {
        lock(&self.runs).iter().cloned().collect()
    }

    /// Leaves a run to the next start. Whatever ends the program may end its bots too, and that must
    /// not be stored as their fault.
    pub fn suspend(&self) {
        self.is_suspended.store(true, Ordering::Release);
        lock(&self.runs).iter().for_each(|run| run.cancel.cancel());
    }

    fn take_turn(self: &Arc<Self>) -> Result<Turn, Refusal> {
        match self.is_busy.swap(true, Ordering::AcqRel) {
            true => Err(Refusal::new(Refused::Conflict, "tournament-busy")),
            false => Ok(Turn(self.clone())),
        }
    }

    /// A full disk costs only the going on from here, so the run does not stop for it.
    fn keep(&self, run: &Run, shown: Progress, checkpoint: Option<Checkpoint>) {
        if self.is_suspended.load(Ordering::Acquire) {
            return run.cancel.cancel();
        }
        let (id, written) = (
            run.id.clone(),
            json!(Stored { shown, checkpoint }).to_string(),
        );
        let advance = self
            .store
            .write(move |database| tournaments::advance(database, &id, &written));
        if let Err(StoreError::Closed) = block_on(advance) {
            run.cancel.cancel();
        }
    }
}

/// The right to run, which one tournament has at a time.
struct Turn(Arc<Runs>);

impl Drop for Turn {
    fn drop(&mut self) {
        self.0.is_busy.store(false, Ordering::Release);
    }
}

/// Marks the run as over however its thread ends, so that it never looks alive when it is not.
struct Running {
    run: Arc<Run>,
    turn: Option<Turn>,
}

impl Running {
    fn spawn(self, from: Option<Checkpoint>) {
        spawn_blocking(move || {
            self.play(from);
            publish(Topic::Standings);
        });
    }

    fn play(self, from: Option<Checkpoint>) {
        let (run, Some(Turn(runs))) = (&*self.run, &self.turn) else {
            return;
        };
        let mut stored_at = Instant::now();
        let contest = run.plan.contest(&runs.bots);
        let outcome = contest
            .map_err(|_| TournamentError::ForeignCheckpoint)
            .and_then(|contest| {
                contest.resume(from, &run.cancel, |so_far, checkpoint| {
                    lock(&run.progress).standings = Some(so_far.clone());
                    publish(Topic::Standings);
                    if stored_at.elapsed() > STORING_PERIOD {
                        runs.keep(run, run.progress(), checkpoint.cloned());
                        stored_at = Instant::now();
                    }
                })
            });
        let mut last = run.progress();
        match outcome {
            Ok(standings) => last.standings = Some(standings),
            Err(error) => last.error = Some(error),
        }
        // Stored before it is shown, so that a restart cannot take an ending back.
        runs.keep(run, ended(last.clone()), None);
        *lock(&run.progress) = last;
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // Whoever sees it over can start the next.
        self.turn = None;
        let mut progress = lock(&self.run.progress);
        *progress = ended(std::mem::take(&mut *progress));
    }
}

fn ended(mut progress: Progress) -> Progress {
    if let Some(standings) = &mut progress.standings {
        standings.ending.get_or_insert(Ending::Cancelled);
    }
    Progress {
        is_over: true,
        ..progress
    }
}

impl Run {
    fn new(id: String, plan: Plan, progress: Progress) -> Arc<Self> {
        let (cancel, progress) = (Cancel::new(), Mutex::new(progress));
        Arc::new(Self {
            id,
            plan,
            cancel,
            progress,
        })
    }

    pub fn progress(&self) -> Progress {
        lock(&self.progress).clone()
    }

    pub fn glimpse(&self, language: Language) -> Glimpse<'_> {
        let settings = Settings::new(self.plan.game, &self.plan.fields, &[]);
        Glimpse::new(&self.id, settings, self.progress(), language)
    }
}
