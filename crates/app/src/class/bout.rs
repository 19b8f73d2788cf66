//! A pupil's bot against one opponent: a Try, or the check on handing in.

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use podhradi_arena::{Cancel, Entrant, Fault, Standings, Tournament, TournamentError, Trace};
use podhradi_game::{Game, Seat};
use podhradi_pages::class::limits::{CHECK_GAMES, CHECK_TIME, TRY_GAMES};
use podhradi_pages::class::trial::{Hitch, Outcome};
use podhradi_pages::class::{ClassGame, Played};
use podhradi_pages::refusal::Refusal;

use super::outcome::{self, LOSSES_KEPT, own_fault};
use super::terms::{Terms, patient_clock};
use super::trying::Reporter;
use crate::mutex::lock;
use crate::shell::runtime::Instant;
use crate::token;

/// The bot is the first entrant, and the opponent takes all the other seats.
pub struct Bout<G: ClassGame> {
    tournament: Tournament<G>,
    terms: Terms<G>,
    names: Vec<String>,
}

/// What is kept of the games as they are played, so that none has to be played again.
struct Kept<G: Game> {
    first: Option<Trace<G>>,
    losses: Vec<Trace<G>>,
    fault: Option<(Fault, Trace<G>)>,
    was_asked: bool,
}

impl<G: Game> Kept<G> {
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

impl<G: ClassGame> Bout<G> {
    /// Each of the two comes with its name.
    pub fn new(pair: [(Entrant<G>, String); 2], terms: Terms<G>) -> Result<Self, Refusal> {
        let (entrants, names) = (0..terms.seats)
            .map(|seat| pair[seat.min(1)].clone())
            .unzip();
        let tournament = Tournament::new(entrants, terms.boards.clone())?
            .seed(token::short_seed())
            .threads(NonZeroUsize::MIN)
            .time_control(patient_clock());
        Ok(Self {
            tournament,
            terms,
            names,
        })
    }

    pub fn first_game(&self) -> Result<Played<G>, Refusal> {
        let trace = self.tournament.trace(1)?;
        Ok(Played::new(trace, 0, &self.names))
    }

    /// A bot over the budget plays on, so that its author sees what the time buys.
    pub fn try_out(&self, time: Duration, reporter: &Reporter<G>) -> Result<Outcome<G>, Refusal> {
        let tournament = self.tournament.clone().games(TRY_GAMES);
        self.play(tournament, time, reporter)
    }

    /// On the league's clock. The bot has passed if the outcome has neither a fault nor a hitch.
    pub fn check(&self, reporter: &Reporter<G>) -> Result<Outcome<G>, Refusal> {
        let tournament = self.tournament.clone().games(CHECK_GAMES);
        let tournament = tournament.time_control(self.terms.clock());
        let mut outcome = self.play(tournament, CHECK_TIME, reporter)?;
        let standing = &outcome.standing;
        let is_over = standing.time_a_game() > Some(self.terms.budget) || standing.is_too_slow();
        if outcome.fault.is_none() && (is_over || standing.games < 2) {
            outcome.hitch.get_or_insert(Hitch::TooSlow);
        }
        Ok(outcome)
    }

    fn play(
        &self,
        tournament: Tournament<G>,
        time: Duration,
        reporter: &Reporter<G>,
    ) -> Result<Outcome<G>, Refusal> {
        let started = Instant::now();
        let play = || {
            // Games count by the rotation, and an endless loop would be waited for in each of them.
            let opening = run(self.tournament.clone().games(1), started, time, |_| {})?;
            if opening.1.fault.is_some() {
                return self.outcome(opening);
            }
            let rest = run(tournament, started, time, |so_far| reporter.playing(so_far))?;
            self.outcome(if rest.0.games > 0 { rest } else { opening })
        };
        play().map_err(Refusal::from)
    }

    fn outcome(
        &self,
        (standings, kept): (Standings, Kept<G>),
    ) -> Result<Outcome<G>, TournamentError> {
        let played = |trace| Played::new(trace, 0, &self.names);
        let mut fault = kept.fault;
        if let Some((seen, trace)) = &fault
            && outcome::may_be_endless(seen)
        {
            fault = outcome::endless_loop(self.tournament.trace(trace.number)?, 0).or(fault);
        }
        let fault = fault.map(|(fault, trace)| (fault, Some(played(trace))));
        let mut outcome = outcome::new(&standings, 0, &self.terms, fault);
        if outcome.fault.is_none() {
            outcome.hitch = match standings.games {
                0 => Some(Hitch::TooSlow),
                _ if !kept.was_asked => Some(Hitch::NeverAsked),
                _ => self.terms.are_stuck(&standings).then_some(Hitch::Stuck),
            };
            outcome.has_losses = !kept.losses.is_empty();
            let first = kept.first.filter(|_| !outcome.has_losses);
            outcome.games = kept.losses.into_iter().chain(first).map(played).collect();
        }
        Ok(outcome)
    }
}

/// It ends early at the bot's first fault, or when `time` is up.
fn run<G: Game>(
    tournament: Tournament<G>,
    started: Instant,
    time: Duration,
    report: impl Fn(&Standings),
) -> Result<(Standings, Kept<G>), TournamentError> {
    let nothing = || Kept {
        first: None,
        losses: Vec::new(),
        fault: None,
        was_asked: false,
    };
    let (kept, cancel) = (Arc::new(Mutex::new(nothing())), Cancel::new());
    let (keeper, stopper) = (kept.clone(), cancel.clone());
    let tournament = tournament.each_game(move |trace| {
        let mut kept = lock(&keeper);
        kept.note(trace);
        if kept.fault.is_some() {
            stopper.cancel();
        }
    });
    let results = tournament.run(&cancel, |so_far| {
        report(so_far);
        // However many wait, a slow bot gets to finish a game.
        if started.elapsed() > if so_far.games == 0 { CHECK_TIME } else { time } {
            cancel.cancel();
        }
    })?;
    let kept = std::mem::replace(&mut *lock(&kept), nothing());
    Ok((results.standings, kept))
}
