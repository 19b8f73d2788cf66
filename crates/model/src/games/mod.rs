//! What a game supplies to be played at a table, reviewed, and taught in the class.

mod labyrinth;
mod ludo;

use std::time::Duration;

use podhradi_arena::{Boards, KnownGame};
use podhradi_game::{History, SaveFormat, Seat};
use podhradi_ludo::Practice;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::class::ClassRules;
use crate::refusal::Refusal;

pub trait HostedGame: SaveFormat + KnownGame {
    /// The weakest player, whom the check on handing in meets.
    const NOVICE: &'static str;
    /// The players that a round has unless the teacher picks others. Try begins with the first.
    const YARDSTICKS: &'static [&'static str];
    /// Whether it can be played on the boards that pupils hand in.
    const TAKES_BOARDS: bool = false;
    /// A bot's time for each question and each move in it: some 25 times what a plain Python bot
    /// takes. So the slowest bot costs a round of 30 about as much as all the others do.
    const ALLOWANCE: Duration;
    /// The games that check a bot for an assignment.
    const MARKED_GAMES: u64;
    /// Who tries rules whose games the second yardstick cannot finish.
    const PATHFINDER: Option<&'static str> = None;
    /// Changes whenever a kept analysis or practice would come out otherwise.
    const FINGERPRINT: &'static str = env!("CARGO_PKG_VERSION");
    /// The players that need the [practice](HostedGame::practice).
    const PRACTISED_PLAYERS: &'static [&'static str] = &[];
    type Hint: Send + Sync;
    /// What the rule crate finds.
    type Analysis: Serialize + DeserializeOwned;
    /// What the author of a bot is told beyond the analysis.
    type Coaching;

    /// Whether a seat shows its player something that the others may not see.
    fn has_secret_cards(&self) -> bool {
        false
    }

    /// What the first hint or analysis under these rules would have to wait for, if anything.
    fn practice(_: &Self::Setup) -> Option<Practice> {
        None
    }

    /// Advice for `seat`, who is to decide, from what that seat may know. It may take a while.
    fn hint(&self, seat: Seat) -> Self::Hint;

    /// Somebody's first game: for two, and over within ten minutes at a child's pace.
    fn first_setup(seed: u64) -> Self::Setup;

    /// The setup for playing again under the same rules, with the same head starts.
    fn rematch(setup: &Self::Setup, seed: u64) -> Self::Setup;

    /// Why a save does not load.
    fn refuse_save(error: &Self::SaveError) -> Refusal;

    /// Goes over the steps up to the cursor. It may take a second or two.
    fn analyse(history: &History<Self>) -> Self::Analysis;

    /// It may take a while, so it finds no more than `most` things.
    fn coaching(history: &History<Self>, seat: Seat, most: usize) -> Self::Coaching;

    /// The names of its rules, the usual first.
    fn presets() -> Vec<&'static str>;

    /// `turn_limit` is for a game whose rules set no end to it.
    fn boards(
        rules: &ClassRules,
        seats: usize,
        turn_limit: Option<u32>,
    ) -> Result<Boards<Self>, Refusal>;

    /// Whether so many can play under these rules.
    fn has_room(rules: &ClassRules, seats: usize) -> bool {
        Self::boards(rules, seats, None).is_ok()
    }
}

fn unknown_rules() -> Refusal {
    Refusal::bad_input("class-unknown-rules")
}
