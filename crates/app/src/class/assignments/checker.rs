//! Checks hand-ins in the background, each on its assignment's hidden dice or mazes.

use std::sync::Arc;

use podhradi_arena::{Cancel, Entrant, FaultReason, Run, Standing, Tournament, with_game};
use podhradi_model::class::limits::MARKING_TIME;
use podhradi_model::class::{Check, ClassRules, Code, Goal, Work};
use podhradi_model::marking::TASKS;
use podhradi_model::{Refusal, Refused, Visitor};
use podhradi_pages::class::ClassGame;
use tokio::sync::Semaphore;

use super::measuring::{measure_board, measure_maze, too_slow, unfit};
use crate::bots::Bots;
use crate::class::budget::{GameBudget, patient_clock};
use crate::class::round_tournament::entrant;
use crate::class::solver::HiddenMazes;
use crate::jobs::{JobQueue, Slice, on_behalf_of};
use crate::live::{Topic, publish};
use crate::shell::runtime::spawn;
use crate::store::class::hand_ins;
use crate::store::{Store, StoreError};

/// This bounds the memory of their bots.
const MOST_AT_ONCE: usize = 8;

#[derive(Clone)]
pub struct Checker {
    store: Store,
    bots: Bots,
    jobs: JobQueue,
    mazes: HiddenMazes,
    room: Arc<Semaphore>,
    suspended: Cancel,
}

impl Checker {
    pub fn new(store: Store, bots: Bots, jobs: JobQueue) -> Self {
        Self {
            store,
            bots,
            jobs,
            mazes: HiddenMazes::default(),
            room: Arc::new(Semaphore::new(MOST_AT_ONCE)),
            suspended: Cancel::new(),
        }
    }

    /// Goes on with what the last run left unchecked.
    pub fn resume(&self) {
        let checker = self.clone();
        spawn(async move {
            for id in checker.store.write(hand_ins::left_over).await? {
                spawn(checker.clone().check(id));
            }
            Ok::<_, StoreError>(())
        });
    }

    /// Leaves the checks under way to the next start.
    pub fn suspend(&self) {
        self.suspended.cancel();
    }

    /// Has these hand-ins checked, in the visitor's share of the cores.
    pub fn queue(&self, visitor: &Visitor, ids: impl IntoIterator<Item = i64>) {
        for id in ids {
            spawn(on_behalf_of(visitor, self.clone().check(id)));
        }
    }

    async fn check(self, id: i64) -> Result<(), StoreError> {
        let _room = self.room.acquire().await;
        let read = move |database: &_| hand_ins::unchecked(database, id);
        // A result is not kept if the goal changed meanwhile, even just in its board's title.
        while let Some(waiting) = self.store.read(read).await? {
            let (group, goal) = (waiting.assignment.group, waiting.assignment.brief.goal);
            let check = self.judge(&goal, waiting.work, waiting.seed).await;
            // The bots are being ended, which must not be stored as their fault.
            if self.suspended.is_cancelled() {
                return Ok(());
            }
            let check = check.unwrap_or_else(|refusal| Check::Postponed {
                reason: refusal.reason,
            });
            let keep = move |database: &_| hand_ins::checked(database, id, &goal, &check);
            self.store.erase(keep).await?;
            publish(Topic::Class(Some(group)));
        }
        Ok(())
    }

    /// It fails only where the fault is not the pupil's.
    async fn judge(&self, goal: &Goal, work: Work, seed: u64) -> Result<Check, Refusal> {
        let code = work
            .code()
            .ok_or_else(|| Refusal::bad_input("class-not-a-bot"));
        let cancel = self.suspended.clone();
        match goal {
            Goal::Bot {
                game,
                rules,
                opponent,
                ..
            } => {
                let (rules, opponent) = (rules.clone(), opponent.clone());
                with_game!(game, G => self.play::<G>(code?, rules, opponent, seed).await)
            }
            Goal::Solver { .. } => {
                let marks = self
                    .mazes
                    .mark(&self.jobs, self.bots.sandbox, &code?, seed)
                    .await?;
                let solved = TASKS.map(|task| marks.in_task(task));
                Ok(Check::Tasks {
                    solved: solved.map(|(solved, mazes)| (solved as u32, mazes as u32)),
                    fault: marks.first_fault().map(|fault| fault.reason.clone()),
                })
            }
            Goal::Maze { .. } => {
                let measure = move |_: &Slice| measure_maze(&work.source).unwrap_or_else(unfit);
                self.jobs.run_slice(measure).await
            }
            Goal::Board { .. } => {
                let measure = move |_: &Slice| measure_board(&work.source, seed, &cancel);
                Ok(self.jobs.run_slice(measure).await?.unwrap_or_else(unfit))
            }
        }
    }

    /// On the patient clock, so that a busy or slow computer gives the same result.
    async fn play<G: ClassGame>(
        &self,
        code: Code,
        rules: ClassRules,
        opponent: String,
        seed: u64,
    ) -> Result<Check, Refusal> {
        let (bots, cancel) = (self.bots.clone(), self.suspended.clone());
        let prepare = move |_: &Slice| {
            let game_budget = GameBudget::<G>::smallest(&rules)?;
            let opponent = Entrant::built_in(&opponent)
                .ok_or_else(|| Refusal::bad_input("refused-player").detail(&opponent))?;
            let mut entrants = vec![opponent; game_budget.seats];
            entrants[0] = entrant("bot", &code, &bots)?;
            let tournament = Tournament::new(entrants, game_budget.boards)?
                .seed(seed)
                .games(G::MARKED_GAMES)
                .time_control(patient_clock());
            let run = Run::new(tournament, None)?;
            Ok::<_, Refusal>((run.runner()?, run))
        };
        let (mut runner, run) = self.jobs.run_slice(prepare).await??;
        let mut play_slice = move |slice: &Slice| loop {
            let has_played = run.play_batch(&mut runner, &cancel)?;
            let is_complete = !has_played || run.parallelism() == 0;
            let check = outcome(&run.standings().players[0], is_complete)?;
            if check.is_some() || slice.is_over() {
                return Ok(check);
            }
        };
        (self
            .jobs
            .run_in_slices(move |slice| play_slice(slice).transpose()))
        .await?
    }
}

/// `None` while the games go on. They end at the bot's first fault.
fn outcome(standing: &Standing, is_complete: bool) -> Result<Option<Check>, Refusal> {
    let first = (standing.fault_reasons.iter()).min_by_key(|kind| kind.first_game);
    Ok(match first.map(|kind| kind.first.reason.clone()) {
        Some(FaultReason::CannotStart { cause, .. }) => {
            return Err(Refusal::new(Refused::Unavailable, "check-not-started").detail(cause));
        }
        Some(fault) => Some(Check::Fault { fault }),
        None if standing.seconds > Some(MARKING_TIME.as_secs_f64()) => Some(unfit(too_slow())),
        None => is_complete.then_some(Check::Games {
            wins: standing.wins as u32,
            games: standing.games as u32,
        }),
    })
}
