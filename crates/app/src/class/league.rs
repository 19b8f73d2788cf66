//! Plays the league's rounds, one at a time. The store says which, so a round outlives the program.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use podhradi_arena::{Cancel, Checkpoint, FaultReason, Standings, TournamentError, with_game};
use podhradi_pages::class::ClassGame;
use podhradi_pages::class::round::{RoundState, Table};
use podhradi_pages::refusal::{Refusal, Refused};
use pollster::block_on;

use super::field::{self, Field};
use crate::bots::Bots;
use crate::live::{Topic, publish};
use crate::mutex::lock;
use crate::shell::runtime::{Instant, sleep, spawn_blocking};
use crate::store::class::rounds::{self, End, Plan};
use crate::store::{Store, StoreError};

/// A kill costs the games of so long at most.
const SAVING_PERIOD: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct League {
    store: Store,
    bots: Bots,
    /// The latest round that this program has taken up.
    current: Arc<Mutex<Option<Current>>>,
}

struct Current {
    id: i64,
    cancel: Cancel,
    standings: Option<Standings>,
    /// Why its bots cannot run here.
    obstacle: Option<Refusal>,
}

impl League {
    pub(super) fn new(store: Store, bots: Bots) -> Self {
        Self {
            store,
            bots,
            current: Arc::default(),
        }
    }

    /// Plays the round that the store has as running, from where it was.
    pub async fn take_up(self) -> Result<(), Refusal> {
        let running = self.store.read(|database| {
            rounds::running(database)?.map_or(Ok(None), |id| rounds::plan(database, id))
        });
        let Some(plan) = running.await? else {
            return Ok(());
        };
        let (id, cancel) = (plan.table.round.id, Cancel::new());
        let mut current = lock(&self.current);
        if current.as_ref().is_none_or(|current| current.id < id) {
            let (league, stopper) = (self.clone(), cancel.clone());
            spawn_blocking(move || {
                league.play(&plan, &stopper);
                publish(Topic::Standings);
            });
            *current = Some(Current {
                id,
                cancel,
                standings: None,
                obstacle: None,
            });
        }
        Ok(())
    }

    /// Returns once the store has it as stopped.
    pub(super) async fn stop(&self, id: i64) -> Result<(), Refusal> {
        let end = End {
            state: RoundState::Stopped,
            standings: self.standings(id),
            failure: None,
        };
        // A round must be stoppable on a full disk, where it could not end by itself.
        self.store
            .erase(move |database| rounds::finish(database, id, &end))
            .await?;
        self.update(id, |current| current.cancel.cancel());
        Ok(())
    }

    /// Leaves the round to the next start. Whatever ends the program may end its bots too, and
    /// that must not be stored as their fault.
    pub fn suspend(&self) {
        if let Some(current) = &*lock(&self.current) {
            current.cancel.cancel();
        }
    }

    fn standings(&self, id: i64) -> Option<Standings> {
        lock(&self.current)
            .as_ref()
            .filter(|current| current.id == id)?
            .standings
            .clone()
    }

    /// With the standings of this moment.
    pub(super) async fn table(&self, id: i64) -> Result<Table, Refusal> {
        let table = self
            .store
            .read(move |database| rounds::table(database, id))
            .await?;
        let mut table = table.ok_or_else(Refusal::not_found)?;
        if table.round.state == RoundState::Running {
            table.standings = self.standings(id).or(table.standings);
            self.update(id, |current| table.failure = current.obstacle.clone());
        }
        Ok(table)
    }

    fn update(&self, id: i64, change: impl FnOnce(&mut Current)) {
        let mut current = lock(&self.current);
        if let Some(current) = current.as_mut().filter(|current| current.id == id) {
            change(current);
        }
    }

    fn play(&self, plan: &Plan, cancel: &Cancel) {
        let id = plan.table.round.id;
        // Left as running, it loses nothing and goes on at a start that can run its bots.
        if let Some((_, obstacle)) = field::obstacles(plan, &self.bots).pop() {
            return self.update(id, |current| current.obstacle = Some(obstacle));
        }
        let mut saved: Option<Instant> = None;
        let progress = |standings: &Standings, checkpoint: Option<&Checkpoint>| {
            self.update(id, |current| current.standings = Some(standings.clone()));
            publish(Topic::Standings);
            if let Some(checkpoint) = checkpoint
                && standings.games > 0
                && saved.is_none_or(|saved| saved.elapsed() >= SAVING_PERIOD)
            {
                let (standings, checkpoint) = (standings.clone(), checkpoint.clone());
                let is_wanted = block_on(self.store.write(move |database| {
                    rounds::save_progress(database, id, &standings, &checkpoint)
                }));
                // After any other failure, a restart only has more games to play.
                if matches!(is_wanted, Ok(false) | Err(StoreError::Closed)) {
                    cancel.cancel();
                }
                saved = Some(Instant::now());
            }
        };
        let result = catch_unwind(AssertUnwindSafe(
            || with_game!(plan.table.round.game, G => self.run::<G>(plan, cancel, progress)),
        ));
        if cancel.is_cancelled() {
            return;
        }
        // Left as running, it would bar every other round and panic again at each start.
        let result =
            result.unwrap_or_else(|_| Err(Refusal::new(Refused::Internal, "refused-internal")));
        let state = match &result {
            Ok(standings) if standings.games > 0 => RoundState::Complete,
            _ => RoundState::Failed,
        };
        let end = End {
            state,
            standings: result.clone().ok(),
            failure: result.err(),
        };
        let finish = |end: End| {
            block_on(
                self.store
                    .write(move |database| rounds::finish(database, id, &end)),
            )
        };
        // A full disk must not cost the result.
        while finish(end.clone()).is_err_and(|error| !matches!(error, StoreError::Closed)) {
            block_on(sleep(SAVING_PERIOD));
        }
    }

    fn run<G: ClassGame>(
        &self,
        plan: &Plan,
        cancel: &Cancel,
        mut progress: impl FnMut(&Standings, Option<&Checkpoint>),
    ) -> Result<Standings, Refusal> {
        let field = Field::<G>::new(plan, &self.bots)?;
        if !field.missing.is_empty() {
            return Err(Refusal::new(Refused::Conflict, "class-entry-missing"));
        }
        let tournament = field.tournament.set_aside_broken();
        let results = match tournament.resume(plan.checkpoint.clone(), cancel, &mut progress) {
            Err(TournamentError::ForeignCheckpoint) => tournament.resume(None, cancel, progress),
            results => results,
        };
        let standings = results?.standings;
        match machines_fault(plan, &standings) {
            Some(cause) => {
                Err(Refusal::new(Refused::Internal, "class-bots-not-started").with("cause", cause))
            }
            None => Ok(standings),
        }
    }
}

/// What the system said, if it would not start a pupil's bot. No pupil must lose points by that.
fn machines_fault<'a>(plan: &Plan, standings: &'a Standings) -> Option<&'a str> {
    let players = standings.players.iter().zip(&plan.code);
    let pupils = players.filter_map(|(player, code)| code.as_ref().and(Some(player)));
    let mut faults = pupils.flat_map(|player| {
        let kinds = player.fault_reasons.iter();
        kinds.map(|kind| &kind.first).chain(&player.set_aside)
    });
    faults.find_map(|fault| match &fault.reason {
        FaultReason::CannotStart { cause, .. } => Some(cause.as_str()),
        _ => None,
    })
}
