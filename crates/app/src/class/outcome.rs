//! From standings and games to what a bot's author is told.

use podhradi_arena::{Fault, FaultReason, Standings, Trace};
use podhradi_game::Game;
use podhradi_model::class::{Hitch, PlayedGame, TrialOutcome};
use podhradi_pages::class::ClassGame;

use super::budget::{GameBudget, patient_clock};

pub const LOSSES_KEPT: usize = 3;

/// How `entrant` did, with no games to look at yet.
pub fn new<G: ClassGame>(
    standings: &Standings,
    entrant: usize,
    game_budget: &GameBudget<G>,
    fault: Option<(Fault, Option<PlayedGame<G>>)>,
) -> TrialOutcome<G> {
    let standing = standings.players[entrant].clone();
    let all_faults: u64 = standings.players.iter().map(|player| player.faults).sum();
    let hitch = fault.as_ref().and_then(|(fault, _)| match fault.reason {
        FaultReason::CannotStart { .. } => Some(Hitch::NotStarted),
        FaultReason::OverBudget { .. } if game_budget.is_stuck(fault.step?) => Some(Hitch::Stuck),
        _ => None,
    });
    TrialOutcome {
        seats: standings.seats(),
        budget: game_budget.budget,
        hitch,
        are_replays: false,
        was_cut_short: standings.games < standings.planned_games,
        others_faults: all_faults - standing.faults,
        has_losses: false,
        games: Vec::new(),
        version: None,
        standing,
        fault,
    }
}

pub fn own_fault<G: Game>(trace: &Trace<G>, entrant: usize) -> Option<&Fault> {
    let mut faults = trace.faults.iter();
    let found = faults.find(|(seat, _)| trace.seating[*seat] == entrant);
    found.map(|(_, fault)| fault)
}

/// The league's budget runs out long before a loop shows that it has no end.
pub fn may_be_endless(fault: &Fault) -> bool {
    matches!(fault.reason, FaultReason::OverBudget { milliseconds, .. }
        if u128::from(milliseconds) < patient_clock().per_move.as_millis())
}

/// The entrant's endless loop, if this game on the patient clock has one.
pub fn endless_loop<G: Game>(trace: Trace<G>, entrant: usize) -> Option<(Fault, Trace<G>)> {
    let fault = own_fault(&trace, entrant)?.clone();
    matches!(fault.reason, FaultReason::Endless { .. }).then_some((fault, trace))
}
