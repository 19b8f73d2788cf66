//! Plays a stored tournament's games, in slices of the job queue.

use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use futures_util::future::try_join_all;
use podhradi_arena::{Cancel, Checkpoint, Run, Standings, Tournament, TournamentError, with_game};
use podhradi_game::Game;
use podhradi_model::tournament::TournamentProgress;
use podhradi_model::{GroupId, Refusal};

use super::plan::TournamentPlan;
use crate::bots::Bots;
use crate::class::round_tournament::{self, RoundTournament};
use crate::jobs::{JobQueue, Slice, blocking};
use crate::live::{Topic, publish};
use crate::mutex::lock;
use crate::shell::runtime::Instant;
use crate::store::class::rounds;
use crate::store::{Store, tournaments};

/// Working out the standings of a large field takes a while.
const REPORTING_PERIOD: Duration = Duration::from_millis(100);

pub struct Playing {
    store: Store,
    bots: Bots,
    jobs: JobQueue,
    pub cancel: Cancel,
    /// Whose round it is, if it is one.
    group: OnceLock<GroupId>,
    latest: Mutex<(TournamentProgress, Option<Checkpoint>)>,
    reported: Mutex<Instant>,
}

impl Playing {
    pub fn new(store: Store, bots: Bots, jobs: JobQueue) -> Arc<Self> {
        Arc::new(Self {
            store,
            bots,
            jobs,
            cancel: Cancel::new(),
            group: OnceLock::new(),
            latest: Mutex::default(),
            reported: Mutex::new(Instant::now()),
        })
    }

    pub fn latest(&self) -> (TournamentProgress, Option<Checkpoint>) {
        lock(&self.latest).clone()
    }

    pub fn topic(&self) -> Topic {
        Topic::Standings(self.group.get().copied())
    }

    /// `None` if it has to wait for another start of the program.
    pub async fn play(self: Arc<Self>, id: String) -> Result<Option<Standings>, Refusal> {
        let stored = (self.store).read(move |database| tournaments::find(database, &id));
        let stored = stored.await?.ok_or_else(Refusal::not_found)?;
        if let Some(round) = stored.round {
            return self.play_round(round, stored.checkpoint).await;
        }
        let bots = self.bots.clone();
        let plan = TournamentPlan::read(&stored.plan).ok_or(TournamentError::ForeignCheckpoint)?;
        let standings = with_game!(plan.game, G => {
            let tournament = blocking(move || plan.tournament::<G>(&bots).ok()).await?;
            let tournament = tournament.ok_or(TournamentError::ForeignCheckpoint)?;
            self.run(tournament, stored.checkpoint).await?
        });
        Ok(Some(standings))
    }

    async fn play_round(
        self: &Arc<Self>,
        id: i64,
        from: Option<Checkpoint>,
    ) -> Result<Option<Standings>, Refusal> {
        let plan = self.store.read(move |database| rounds::plan(database, id));
        let plan = Arc::new(plan.await?.ok_or_else(Refusal::not_found)?);
        self.group.get_or_init(|| plan.results.round.group);
        let shared = || (plan.clone(), self.bots.clone());
        let (round, bots) = shared();
        // Left as running, it loses nothing and goes on at a start that can run its bots.
        if let Some((_, obstacle)) =
            blocking(move || round_tournament::obstacles(&round, &bots).pop()).await?
        {
            self.show(None, Some(obstacle), None);
            return Ok(None);
        }
        let (round, bots) = shared();
        let standings = with_game!(plan.results.round.game, G => {
            let tournament = blocking(move || RoundTournament::<G>::new(&round, &bots)?.whole()).await??;
            self.run(tournament, from).await?
        });
        round_tournament::machines_fault(&plan, &standings).map_or(Ok(Some(standings)), Err)
    }

    async fn run<G: Game>(
        self: &Arc<Self>,
        tournament: Tournament<G>,
        from: Option<Checkpoint>,
    ) -> Result<Standings, Refusal> {
        // With a checkpoint that does not fit, it is played again from its start.
        let begin = || Run::new(tournament.clone(), from).or_else(|_| Run::new(tournament, None));
        let mut run = blocking(begin).await??;
        while run.is_on_trial() && !self.cancel.is_cancelled() {
            let playing = self.clone();
            let try_next = move |_: &Slice| {
                playing.report(&run);
                run.play_trial(&playing.cancel).map(|()| run)
            };
            run = self.jobs.run_slice(try_next).await??;
        }
        let run = Arc::new(run);
        try_join_all((0..run.parallelism()).map(|_| self.play_batches(run.clone()))).await?;
        blocking(move || run.results().standings).await
    }

    /// On one core at a time, with bots that stay running from slice to slice.
    async fn play_batches<G: Game>(self: &Arc<Self>, run: Arc<Run<G>>) -> Result<(), Refusal> {
        let (playing, first) = (self.clone(), run.clone());
        let mut runner = blocking(move || first.runner()).await??;
        let batches = self.jobs.run_in_slices(move |slice| {
            while !slice.is_over() {
                let began = Instant::now();
                match run.play_batch(&mut runner, &playing.cancel) {
                    Ok(true) => runner.adapt_to(began.elapsed()),
                    ended => return Some(ended),
                }
            }
            if lock(&playing.reported).elapsed() >= REPORTING_PERIOD {
                playing.report(&run);
            }
            None
        });
        batches.await??;
        Ok(())
    }

    fn report<G: Game>(&self, run: &Run<G>) {
        *lock(&self.reported) = Instant::now();
        self.show(Some(run.standings()), None, run.checkpoint());
    }

    fn show(
        &self,
        standings: Option<Standings>,
        failure: Option<Refusal>,
        checkpoint: Option<Checkpoint>,
    ) {
        let progress = TournamentProgress {
            standings,
            failure,
            is_over: false,
        };
        *lock(&self.latest) = (progress, checkpoint);
        publish(self.topic());
    }
}
