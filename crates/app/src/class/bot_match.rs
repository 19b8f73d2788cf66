//! A pupil's bot against one opponent: a Try, or the check on handing in.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use podhradi_arena::{Entrant, Fault, Run, Tournament, TournamentError, Trace};
use podhradi_game::{Game, Seat};
use podhradi_model::Refusal;
use podhradi_model::class::limits::{CHECK_GAMES, CHECK_TIME, TRY_DEADLINE, TRY_GAMES, TRY_TIME};
use podhradi_model::class::{BotTrial, Hitch, PlayedGame, TrialOutcome};
use podhradi_pages::class::ClassGame;

use super::budget::{GameBudget, patient_clock};
use super::outcome::{self, LOSSES_KEPT, own_fault};
use super::trying::Reporter;
use crate::jobs::{JobQueue, Slice};
use crate::mutex::lock;
use crate::shell::runtime::Instant;
use crate::token;

/// The bot is the first entrant, and the opponent takes all the other seats.
pub struct BotMatch<G: ClassGame> {
    tournament: Tournament<G>,
    game_budget: GameBudget<G>,
    names: Vec<String>,
}

struct Series<G: Game> {
    run: Run<G>,
    kept: Arc<Mutex<NotableGames<G>>>,
}

impl<G: Game> Series<G> {
    fn new(tournament: Tournament<G>) -> Result<Self, TournamentError> {
        let kept = Arc::new(Mutex::new(NotableGames {
            first: None,
            losses: Vec::new(),
            fault: None,
            was_asked: false,
        }));
        let keeper = kept.clone();
        let tournament = tournament.each_game(move |trace| lock(&keeper).note(trace));
        let run = Run::new(tournament, None)?;
        Ok(Self { run, kept })
    }
}

/// What is kept of the games as they are played, so that none has to be played again.
#[derive(Clone)]
struct NotableGames<G: Game> {
    first: Option<Trace<G>>,
    losses: Vec<Trace<G>>,
    fault: Option<(Fault, Trace<G>)>,
    was_asked: bool,
}

impl<G: Game> NotableGames<G> {
    fn note(&mut self, trace: &Trace<G>) {
        let seat = trace.seating.iter().position(|&entrant| entrant == 0);
        self.was_asked = self.was_asked || seat.is_some_and(|seat| had_a_choice(trace, seat));
        self.first.get_or_insert_with(|| trace.clone());
        if let Some(fault) = own_fault(trace, 0) {
            (self.fault).get_or_insert_with(|| (fault.clone(), trace.clone()));
        } else if trace.is_lost_by(0) && self.losses.len() < LOSSES_KEPT {
            self.losses.push(trace.clone());
        }
    }
}

fn had_a_choice<G: Game>(trace: &Trace<G>, seat: Seat) -> bool {
    let record = &trace.save.record;
    G::start(&record.setup).is_ok_and(|mut game| {
        record.steps.iter().any(|step| {
            let is_asked = game.turn().seat() == Some(seat) && game.decisions().len() > 1;
            step.play(&mut game, &mut ()).is_ok() && is_asked
        })
    })
}

impl<G: ClassGame> BotMatch<G> {
    /// Each of the two comes with its name.
    pub fn new(
        pair: [(Entrant<G>, String); 2],
        game_budget: GameBudget<G>,
    ) -> Result<Self, Refusal> {
        let (entrants, names) = (0..game_budget.seats)
            .map(|seat| pair[seat.min(1)].clone())
            .unzip();
        let tournament = Tournament::new(entrants, game_budget.boards.clone())?
            .seed(token::long_seed())
            .time_control(patient_clock());
        Ok(Self {
            tournament,
            game_budget,
            names,
        })
    }

    pub fn first_game(&self) -> Result<PlayedGame<G>, Refusal> {
        let trace = self.tournament.trace(1)?;
        Ok(PlayedGame::new(trace, 0, &self.names))
    }

    /// A bot over the budget plays on, so that its author sees what the time buys.
    pub async fn try_out(
        self,
        jobs: &JobQueue,
        reporter: Reporter<BotTrial<G>>,
    ) -> Result<TrialOutcome<G>, Refusal> {
        let (tournament, start) = (self.tournament.clone().games(TRY_GAMES), Instant::now());
        let is_late = move |used: Duration, _| used > TRY_TIME || start.elapsed() > TRY_DEADLINE;
        self.play(tournament, is_late, jobs, reporter).await
    }

    /// On the league's clock. The bot has passed if the outcome has neither a fault nor a hitch.
    pub async fn check(
        self,
        jobs: &JobQueue,
        reporter: Reporter<BotTrial<G>>,
    ) -> Result<TrialOutcome<G>, Refusal> {
        let tournament = self.tournament.clone().games(CHECK_GAMES);
        let tournament = tournament.time_control(self.game_budget.clock());
        let mut outcome = self
            .play(tournament, |_, own| own > CHECK_TIME, jobs, reporter)
            .await?;
        let standing = &outcome.standing;
        let is_over = standing.time_a_game() > Some(outcome.budget) || standing.is_too_slow();
        if outcome.fault.is_none() && (is_over || standing.games < 2) {
            outcome.hitch.get_or_insert(Hitch::TooSlow);
        }
        Ok(outcome)
    }

    /// It ends early at the bot's first fault, or when it `is_late`. That is told the time of its
    /// slices, and the bot's own, which does not depend on how busy the machine is.
    async fn play(
        self,
        tournament: Tournament<G>,
        is_late: impl Fn(Duration, Duration) -> bool + Send + 'static,
        jobs: &JobQueue,
        reporter: Reporter<BotTrial<G>>,
    ) -> Result<TrialOutcome<G>, Refusal> {
        // Games count by the rotation, and an endless loop would be waited for in each of them.
        let opening = Series::new(self.tournament.clone().games(1))?;
        let (rest, mut kept_running, mut used) = (Series::new(tournament)?, None, Duration::ZERO);
        let mut play_slice = move |slice: &Slice| {
            let mut runner = match kept_running.take() {
                Some((runner, _room)) => runner,
                None => rest.run.runner()?,
            };
            let mut series = if opening.run.games() == 0 {
                &opening
            } else {
                &rest
            };
            loop {
                let has_played = series.run.play_batch(&mut runner, &reporter.cancel)?;
                let is_complete = !has_played || rest.run.parallelism() == 0;
                let own = rest.run.standings().players[0].seconds.unwrap_or_default();
                if is_complete
                    || lock(&series.kept).fault.is_some()
                    || is_late(used + slice.elapsed(), Duration::from_secs_f64(own))
                {
                    drop(runner);
                    return self.outcome(series).map(Some);
                }
                if slice.is_over() && rest.run.games() > 0 {
                    break;
                }
                series = &rest;
            }
            reporter.playing(rest.run.standings());
            kept_running = Some(runner).zip(reporter.room_for_bots());
            used += slice.elapsed();
            Ok(None)
        };
        Ok(jobs
            .run_in_slices(move |slice| play_slice(slice).transpose())
            .await??)
    }

    fn outcome(&self, series: &Series<G>) -> Result<TrialOutcome<G>, TournamentError> {
        let (standings, kept) = (series.run.standings(), lock(&series.kept).clone());
        let played = |trace| PlayedGame::new(trace, 0, &self.names);
        let mut fault = kept.fault;
        if let Some((seen, trace)) = &fault
            && outcome::may_be_endless(seen)
        {
            fault = outcome::endless_loop(self.tournament.trace(trace.number)?, 0).or(fault);
        }
        let fault = fault.map(|(fault, trace)| (fault, Some(played(trace))));
        let mut outcome = outcome::new(&standings, 0, &self.game_budget, fault);
        if outcome.fault.is_none() {
            outcome.hitch = match kept.was_asked {
                false => Some(Hitch::NeverAsked),
                true => self
                    .game_budget
                    .are_stuck(&standings)
                    .then_some(Hitch::Stuck),
            };
            outcome.has_losses = !kept.losses.is_empty();
            let first = kept.first.filter(|_| !outcome.has_losses);
            outcome.games = kept.losses.into_iter().chain(first).map(played).collect();
        }
        Ok(outcome)
    }
}
