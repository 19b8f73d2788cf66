//! A bot's time, kept as on a chess clock.

use std::time::Duration;

use crate::FaultReason;

/// What a slow game may borrow from quick ones, so that a hiccup of the machine forfeits nothing.
const RESERVE: Duration = Duration::from_millis(100);
/// A bot that is out of time may still finish its answer within this. Stopping it costs a restart.
const OVERTIME: Duration = Duration::from_millis(50);

/// The time that a bot has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    /// The limit for one answer.
    pub per_move: Duration,
    /// The budget for all its answers in one game.
    pub per_game: Option<Duration>,
}

impl Default for TimeControl {
    /// A second for each move, and no budget.
    fn default() -> Self {
        Self {
            per_move: Duration::from_secs(1),
            per_game: None,
        }
    }
}

/// Counts the time of one copy of a bot, game after game.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    control: TimeControl,
    used: Duration,
    /// The part of the reserve that earlier games have taken.
    borrowed: Duration,
}

impl Clock {
    /// Begins the next game.
    pub fn reset(&mut self, control: TimeControl) {
        let budget = self.control.per_game.unwrap_or(Duration::MAX);
        let borrowed = (self.borrowed + self.used).saturating_sub(budget);
        *self = Self {
            control,
            used: Duration::ZERO,
            borrowed: borrowed.min(RESERVE),
        };
    }

    /// The time taken in this game.
    pub fn used(&self) -> Duration {
        self.used
    }

    /// The limit for one answer.
    pub fn per_move(&self) -> Duration {
        self.control.per_move
    }

    /// Whether this game has taken more than its budget, even if the reserve has covered that.
    pub fn is_over_budget(&self) -> bool {
        (self.control.per_game).is_some_and(|budget| self.used > budget)
    }

    /// How long an answer with this `limit` may run before it is stopped.
    pub fn allowance(&self, limit: Duration) -> Duration {
        let left = self.available().saturating_sub(self.used);
        limit.min(left.saturating_add(OVERTIME))
    }

    /// Counts the time of an answer, and fails if the game's time has run out.
    pub fn charge(&mut self, time: Duration) -> Result<(), FaultReason> {
        self.used += time;
        match self.control.per_game {
            Some(budget) if self.used > self.available() => Err(FaultReason::OverBudget {
                milliseconds: budget.as_millis() as u64,
                line: None,
            }),
            _ => Ok(()),
        }
    }

    /// Why an answer with this `limit` was stopped, if it was for the budget. Ask before
    /// [`Clock::charge`].
    pub fn budget_fault(&self, limit: Duration, line: Option<u32>) -> Option<FaultReason> {
        let milliseconds = self.control.per_game?.as_millis() as u64;
        (self.allowance(limit) < limit).then_some(FaultReason::OverBudget { milliseconds, line })
    }

    fn available(&self) -> Duration {
        let budget = self.control.per_game.unwrap_or(Duration::MAX);
        budget.saturating_add(RESERVE - self.borrowed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Which games keep within a budget of 10 ms.
    fn in_time<const N: usize>(games: [u64; N]) -> [bool; N] {
        let mut clock = Clock::default();
        games.map(|milliseconds| {
            clock.reset(TimeControl {
                per_game: Some(Duration::from_millis(10)),
                ..TimeControl::default()
            });
            clock.charge(Duration::from_millis(milliseconds)).is_ok()
        })
    }

    #[test]
    fn one_slow_game_draws_on_the_reserve_and_many_use_it_up() {
        assert_eq!(in_time([110, 10, 11]), [true, true, false]);
        assert_eq!(in_time([50, 50, 50, 50]), [true, true, false, false]);
    }

    #[test]
    fn quick_games_refill_the_reserve_but_no_further() {
        assert_eq!(in_time([110, 0, 0, 30]), [true; 4]);
        assert_eq!(in_time([0, 0, 111]), [true, true, false]);
    }

    #[test]
    fn without_a_budget_only_the_limit_of_a_move_counts() {
        let (mut clock, limit) = (Clock::default(), Duration::from_secs(1));
        assert_eq!(clock.charge(Duration::from_secs(9999)), Ok(()));
        assert_eq!(clock.allowance(limit), limit);
        assert_eq!(clock.budget_fault(limit, None), None);
    }
}
