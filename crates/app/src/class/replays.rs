//! A round keeps no games, so one that somebody wants to see is played again. Chance, the clock or
//! a newer release can make it go otherwise. The pages say so, and a game that is known to differ
//! is not shown.

use std::time::Duration;

use podhradi_arena::{Fault, FaultCount, FaultReason, Standings, TournamentError, Trace};
use podhradi_model::class::{PlayedGame, TrialOutcome};
use podhradi_pages::class::ClassGame;

use super::budget::patient_clock;
use super::outcome::{self, LOSSES_KEPT, own_fault};
use super::round_tournament::RoundTournament;
use crate::shell::runtime::Instant;

/// After so long, no further lost game is played again.
const TRACING_TIME: Duration = Duration::from_millis(500);

pub struct Replays<'a, G: ClassGame> {
    field: RoundTournament<G>,
    standings: &'a Standings,
    names: &'a [String],
}

fn is_of_the_clock(reason: &FaultReason) -> bool {
    use FaultReason::{Endless, OverBudget, TimedOut};
    matches!(reason, Endless { .. } | OverBudget { .. } | TimedOut { .. })
}

impl<'a, G: ClassGame> Replays<'a, G> {
    pub fn new(
        mut field: RoundTournament<G>,
        standings: &'a Standings,
        names: &'a [String],
    ) -> Self {
        // A busy machine must not cost a game that was finished in the round.
        field.tournament = (field.tournament.as_in(standings)).time_control(patient_clock());
        Self {
            field,
            standings,
            names,
        }
    }

    /// `None` if one of its players is no longer to be had.
    fn trace(&self, number: u64) -> Result<Option<Trace<G>>, TournamentError> {
        let trace = self.field.tournament.trace(number)?;
        let is_gone = |entrant| self.field.missing.contains(entrant);
        Ok((!trace.seating.iter().any(is_gone)).then_some(trace))
    }

    /// `None` also where the round may have ended it by the clock, or saw no such fault as it has.
    pub fn game(&self, number: u64) -> Result<Option<Trace<G>>, TournamentError> {
        let fits = |trace: &Trace<G>| {
            trace.seating.iter().all(|&entrant| {
                let kinds = &self.standings.players[entrant].fault_reasons;
                let mut earlier = kinds.iter().filter(|kind| kind.first_game <= number);
                let may_fail = earlier.clone().next().is_some();
                (may_fail || own_fault(trace, entrant).is_none())
                    && !earlier.any(|kind| is_of_the_clock(&kind.first.reason))
            })
        };
        Ok(self.trace(number)?.filter(fits))
    }

    pub fn outcome(&self, entrant: usize) -> Result<TrialOutcome<G>, TournamentError> {
        let standing = &self.standings.players[entrant];
        let played = |trace| PlayedGame::new(trace, entrant, self.names);
        let first = (standing.fault_reasons.iter()).min_by_key(|kind| kind.first_game);
        let fault = match first {
            Some(FaultCount {
                first, first_game, ..
            }) => {
                let again = self.trace(*first_game)?;
                let endless = again.clone().filter(|_| outcome::may_be_endless(first));
                let is_the_same = |trace: &Trace<G>| {
                    own_fault(trace, entrant).is_some_and(|fault| {
                        (fault.step, position(fault)) == (first.step, position(first))
                    })
                };
                Some(
                    match endless.and_then(|trace| outcome::endless_loop(trace, entrant)) {
                        Some((fault, trace)) => (fault, Some(played(trace))),
                        None => (first.clone(), again.filter(is_the_same).map(played)),
                    },
                )
            }
            None => standing.set_aside.clone().map(|fault| (fault, None)),
        };
        let mut outcome = outcome::new(self.standings, entrant, &self.field.game_budget, fault);
        let started = Instant::now();
        for &number in standing.losses.iter().filter(|_| outcome.fault.is_none()) {
            let lost = self.game(number)?.filter(|trace| trace.is_lost_by(entrant));
            outcome.games.extend(lost.map(played));
            if outcome.games.len() == LOSSES_KEPT || started.elapsed() > TRACING_TIME {
                break;
            }
        }
        Ok(TrialOutcome {
            has_losses: !outcome.games.is_empty(),
            are_replays: true,
            ..outcome
        })
    }
}

/// Where it happened. The question's moves follow from that, and may have gained fields since.
fn position(fault: &Fault) -> Option<serde_json::Value> {
    let mut question: serde_json::Value = serde_json::from_str(fault.question.as_ref()?).ok()?;
    Some(question.get_mut("position")?.take())
}
