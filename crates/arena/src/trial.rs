//! A few games against random moves, which show whether a bot is broken.

use podhradi_game::{Chance, Game, Player};

use crate::{Cancel, Entrant, Fault, FaultReason, GameRunner, Tournament, TournamentError};

/// Each seat gets its turn, at a table of any size but five.
const GAMES: usize = 12;

struct Whim;

impl<G: Game> Player<G> for Whim {
    fn choose(&mut self, _: &G::View<'_>, decisions: &[G::Decision], chance: &mut Chance) -> usize {
        chance.below(decisions.len())
    }
}

/// The first fault of a bot that forfeits half of its trial games, or is too slow in half. One is
/// enough where it has hung or filled its memory, since each such game would hold up the whole run.
pub(crate) fn breakage<G: Game>(
    tournament: &Tournament<G>,
    entrant: &Entrant<G>,
    cancel: &Cancel,
) -> Result<Option<Fault>, TournamentError> {
    let mut entrants = vec![Entrant::new("random", || Whim); tournament.seats];
    entrants[0] = entrant.clone();
    let trial = Tournament::new(entrants, tournament.boards.clone())?;
    let trial = trial.seed(tournament.seed).time_control(tournament.time);
    let mut runner = match GameRunner::new(&trial) {
        Ok(runner) => runner,
        Err(_) => return Ok(entrant.enter(1).err()),
    };
    let (schedule, mut faults) = (trial.schedule(), Vec::new());
    let mut slow_games = 0;
    for game in 0..GAMES {
        let rotation = schedule.rotation((game / trial.seats) as u64);
        let Some(played) = runner.play(&trial, &rotation, game % trial.seats, cancel, &mut ())?
        else {
            break;
        };
        slow_games += played
            .clocks
            .iter()
            .filter(|(_, clock)| clock.is_over_budget())
            .count();
        // The step is of a game that nobody can look up.
        let own = played.faults.into_iter().map(|(_, fault)| fault);
        faults.extend(own.map(|fault| Fault {
            step: None,
            ..fault
        }));
        if let Some(slow) = faults.pop_if(|fault| is_slow(&fault.reason)) {
            return Ok(Some(slow));
        }
        if 2 * faults.len() >= GAMES {
            return Ok(faults.into_iter().next());
        }
        if let Some(budget) = trial.time.per_game.filter(|_| 2 * slow_games >= GAMES) {
            let (milliseconds, line) = (budget.as_millis() as u64, None);
            return Ok(Some(FaultReason::OverBudget { milliseconds, line }.into()));
        }
    }
    Ok(None)
}

fn is_slow(reason: &FaultReason) -> bool {
    use FaultReason::{Endless, OutOfMemory, OverBudget, TimedOut};
    matches!(
        reason,
        Endless { .. } | OutOfMemory { .. } | TimedOut { .. } | OverBudget { line: Some(_), .. }
    )
}
