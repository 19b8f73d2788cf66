//! Plays the league's rounds, one at a time. The store says which, so a round outlives the program.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use podhradi_arena::{Cancel, Checkpoint, Entrant, Standings, Tournament};
use podhradi_game::Game;
use podhradi_labyrinth::Labyrinth;
use podhradi_ludo::Ludo;
use podhradi_pages::class::ClassGame;
use podhradi_pages::class::round::{Entry, RoundState, Table};
use podhradi_pages::language::Language;
use podhradi_pages::refusal::{Refusal, Refused};
use podhradi_pages::tournament::refuse;
use tokio::runtime::Handle;

use crate::bots::Bots;
use crate::mutex::lock;
use crate::store::class::rounds::{self, End, Plan};
use crate::store::{Store, StoreError};
use crate::tournament::spare_cores;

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
        let (id, cancel, runtime) = (plan.table.round.id, Cancel::new(), Handle::current());
        let mut current = lock(&self.current);
        if current.as_ref().is_none_or(|current| current.id < id) {
            let (league, stopper) = (self.clone(), cancel.clone());
            // Not one of the runtime's threads, for which a stopping server would wait.
            let thread =
                thread::Builder::new().spawn(move || league.play(&plan, &stopper, &runtime));
            thread.map_err(|_| Refusal::new(Refused::Unavailable, "refused-busy"))?;
            *current = Some(Current {
                id,
                cancel,
                standings: None,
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
        if let Some(current) = lock(&self.current)
            .as_ref()
            .filter(|current| current.id == id)
        {
            current.cancel.cancel();
        }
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
        }
        Ok(table)
    }

    /// The round's tournament, and the entries that are no longer to be had. The weakest player
    /// keeps their places, so that the other games stay as they were.
    pub(super) fn tournament<G: ClassGame>(
        &self,
        plan: &Plan,
        language: Language,
    ) -> Result<(Tournament<G>, Vec<usize>), Refusal> {
        let Table { round, entries, .. } = &plan.table;
        let (mut entrants, mut missing) = (Vec::new(), Vec::new());
        for (index, (entry, code)) in entries.iter().zip(&plan.code).enumerate() {
            let found = match (entry, code) {
                (_, Some(code)) => Some(Entrant::bot(
                    "",
                    crate::bots::sandboxed(code.script(language)?, language)?,
                )),
                (Entry::Yardstick(name), _) if G::PLAYERS.contains(&name.as_str()) => {
                    Entrant::built_in(name)
                }
                (Entry::Yardstick(name), _) => self
                    .bots
                    .get(name)
                    .map(|command| Entrant::bot(name, command.clone())),
                _ => None,
            };
            missing.extend(found.is_none().then_some(index));
            entrants.extend(found.or_else(|| Entrant::built_in(G::NOVICE)));
        }
        let tournament = Tournament::new(entrants, G::boards(&round.rules, round.seats, language)?);
        let tournament = tournament
            .map_err(|error| refuse(&error, language))?
            .seed(round.seed)
            .threads(spare_cores());
        // Larger tables are too many to play all, so each bot gets as many games as in duels.
        let (count, seats) = (entries.len() as u64, round.seats as u64);
        let tournament = match seats {
            2 => tournament.games_each_table(round.games_a_pair),
            _ => tournament
                .games((count * (count - 1) * round.games_a_pair).div_ceil(seats * seats) * seats),
        };
        Ok((tournament, missing))
    }

    fn play(&self, plan: &Plan, cancel: &Cancel, runtime: &Handle) {
        let id = plan.table.round.id;
        let mut saved: Option<Instant> = None;
        let progress = |standings: &Standings, checkpoint: Option<&Checkpoint>| {
            if let Some(current) = lock(&self.current)
                .as_mut()
                .filter(|current| current.id == id)
            {
                current.standings = Some(standings.clone());
            }
            if let Some(checkpoint) = checkpoint
                && standings.games > 0
                && saved.is_none_or(|saved| saved.elapsed() >= SAVING_PERIOD)
            {
                let (standings, checkpoint) = (standings.clone(), checkpoint.clone());
                let is_wanted = runtime.block_on(self.store.write(move |database| {
                    rounds::save_progress(database, id, &standings, &checkpoint)
                }));
                // After any other failure, a restart only has more games to play.
                if matches!(is_wanted, Ok(false) | Err(StoreError::Closed)) {
                    cancel.cancel();
                }
                saved = Some(Instant::now());
            }
        };
        let result = catch_unwind(AssertUnwindSafe(|| {
            if plan.table.round.game == Ludo::NAME {
                self.run::<Ludo>(plan, cancel, progress)
            } else {
                self.run::<Labyrinth>(plan, cancel, progress)
            }
        }));
        if cancel.is_cancelled() {
            return;
        }
        // Left as running, it would bar every other round and panic again at each start.
        let result = result.unwrap_or_else(|_| {
            let refusal = Refusal::new(Refused::Internal, "refused-internal");
            Err(Language::ALL.map(|language| refusal.message(language)))
        });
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
            runtime.block_on(
                self.store
                    .write(move |database| rounds::finish(database, id, &end)),
            )
        };
        // A full disk must not cost the result.
        while finish(end.clone()).is_err_and(|error| !matches!(error, StoreError::Closed)) {
            thread::sleep(SAVING_PERIOD);
        }
    }

    /// A failure comes in both languages, since nobody is asking yet.
    fn run<G: ClassGame>(
        &self,
        plan: &Plan,
        cancel: &Cancel,
        progress: impl FnMut(&Standings, Option<&Checkpoint>),
    ) -> Result<Standings, [String; 2]> {
        let build = |language| match self.tournament::<G>(plan, language)? {
            (tournament, missing) if missing.is_empty() => Ok(tournament),
            _ => Err(Refusal::new(Refused::Conflict, "class-entry-missing")),
        };
        let why_not = |language| {
            build(language)
                .err()
                .map(|refusal: Refusal| refusal.message(language))
                .unwrap_or_default()
        };
        let tournament = build(Language::English).map_err(|_| Language::ALL.map(why_not))?;
        match tournament
            .set_aside_broken()
            .resume(plan.checkpoint.clone(), cancel, progress)
        {
            Ok(results) => Ok(results.standings),
            Err(error) => {
                Err(Language::ALL.map(|language| refuse(&error, language).message(language)))
            }
        }
    }
}
