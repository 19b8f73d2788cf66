//! From a round as it is stored to its tournament.

use podhradi_arena::{Entrant, FaultReason, Standings, Tournament};
use podhradi_model::class::{Code, RoundEntry, RoundResults};
use podhradi_model::{Refusal, Refused};
use podhradi_pages::class::ClassGame;

use super::budget::GameBudget;
use crate::bots::Bots;
use crate::jobs::spare_cores;
use crate::store::class::rounds::RoundPlan;

/// It blocks while the sandbox first checks itself, and refuses a language that cannot run here.
pub fn entrant<G: ClassGame>(name: &str, code: &Code, bots: &Bots) -> Result<Entrant<G>, Refusal> {
    Ok(Entrant::bot(name, bots.sandbox.load(code.script()?)?))
}

/// The entries whose language cannot run here, each with the reason. It blocks.
pub fn obstacles(plan: &RoundPlan, bots: &Bots) -> Vec<(usize, Refusal)> {
    let obstacle = |(entry, code): (usize, &Option<Code>)| {
        let error = bots.sandbox.check(code.as_ref()?.script_language).err()?;
        Some((entry, error.into()))
    };
    plan.code.iter().enumerate().filter_map(obstacle).collect()
}

/// What the system said, if it would not start a pupil's bot. No pupil must lose points by that.
pub fn machines_fault(plan: &RoundPlan, standings: &Standings) -> Option<Refusal> {
    let players = standings.players.iter().zip(&plan.code);
    let pupils = players.filter_map(|(player, code)| code.as_ref().and(Some(player)));
    let mut faults = pupils.flat_map(|player| {
        let kinds = player.fault_reasons.iter();
        kinds.map(|kind| &kind.first).chain(&player.set_aside)
    });
    let cause = faults.find_map(|fault| match &fault.reason {
        FaultReason::CannotStart { cause, .. } => Some(cause.as_str()),
        _ => None,
    })?;
    Some(Refusal::new(Refused::Internal, "class-bots-not-started").with("cause", cause))
}

pub struct RoundTournament<G: ClassGame> {
    pub tournament: Tournament<G>,
    pub game_budget: GameBudget<G>,
    /// The entries that are not to be had. The weakest player keeps their places, so that the other
    /// games stay as they were.
    pub missing: Vec<usize>,
}

impl<G: ClassGame> RoundTournament<G> {
    /// It blocks.
    pub fn new(plan: &RoundPlan, bots: &Bots) -> Result<Self, Refusal> {
        let RoundResults { round, entries, .. } = &plan.results;
        let (mut entrants, mut missing) = (Vec::new(), Vec::new());
        for (index, (entry, code)) in entries.iter().zip(&plan.code).enumerate() {
            let found = match (entry, code) {
                (_, Some(code)) => entrant("", code, bots).ok(),
                (RoundEntry::Yardstick(name), _) if G::PLAYERS.contains(&name.as_str()) => {
                    Entrant::built_in(name)
                }
                // The teacher's own programs are timed with their pipes and their warming up.
                (RoundEntry::Yardstick(name), _) => bots
                    .get(name)
                    .map(|command| Entrant::bot(name, command.clone()).without_budget()),
                _ => None,
            };
            missing.extend(found.is_none().then_some(index));
            entrants.extend(found.or_else(|| Entrant::built_in(G::NOVICE)));
        }
        let game_budget = GameBudget::of_any(&round.rules, round.seats)?;
        let tournament = Tournament::new(entrants, game_budget.boards.clone())?
            .seed(round.seed)
            .threads(spare_cores())
            .time_control(game_budget.clock());
        // Larger tables are too many to play all, so each bot gets as many games as in duels.
        let (count, seats) = (entries.len() as u64, round.seats as u64);
        let tournament = match seats {
            2 => tournament.games_each_table(round.games_a_pair),
            _ => tournament
                .games((count * (count - 1) * round.games_a_pair).div_ceil(seats * seats) * seats),
        };
        Ok(Self {
            tournament,
            game_budget,
            missing,
        })
    }

    /// The round itself, for which nobody may be missing.
    pub fn whole(self) -> Result<Tournament<G>, Refusal> {
        let missing = Refusal::new(Refused::Conflict, "class-entry-missing");
        let tournament = self.tournament.set_aside_broken();
        self.missing.is_empty().then_some(tournament).ok_or(missing)
    }
}
