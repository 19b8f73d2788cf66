use super::size;

/// The size of the largest game that is solved.
pub(super) const MOST_POSITIONS: f64 = 1e7;

/// Why there is no [`Solution`](crate::Solution).
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum Unsolvable {
    #[error("only a game for two can be solved, and this one has {players} players")]
    Players { players: usize },
    #[error(
        "this game has about {} positions, and the most that can be solved is {}; take fewer pieces or a shorter track",
        size::in_words(*positions), size::in_words(MOST_POSITIONS)
    )]
    TooLarge { positions: f64 },
    #[error(
        "with all the states that a turn can be in, this game has over {} positions, which is too many; take fewer pieces or a shorter track",
        size::in_words(*states)
    )]
    TooManyStates { states: f64 },
    #[error(
        "`max_rolls` can end this game, which is too large to be solved for each number of rolls left; raise `max_rolls`, or take fewer pieces or a shorter track"
    )]
    NearTheLimit,
    #[error("solving was stopped")]
    Stopped,
}

/// Hears the share of a stage that is done, and may stop it.
pub(super) type Report<'a> = &'a mut dyn FnMut(f64) -> Result<(), Unsolvable>;
