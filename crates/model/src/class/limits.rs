//! What a pupil and a round may ask for. The teacher's guide states each.

use std::ops::RangeInclusive;
use std::time::Duration;

pub const SOURCE_BYTES: usize = 64 << 10;
pub const VERSIONS: u64 = 200;
pub const BOARDS: u64 = 20;
pub const BOARD_BYTES: usize = 16 << 10;
pub const BOARD_NAME_CHARS: usize = 60;
pub const DRAFTS_PUT_ASIDE: u32 = 10;

pub const TRY_GAMES: u64 = 300;
/// Of its own slices.
pub const TRY_TIME: Duration = Duration::from_secs(5);
/// However many others play, a Try ends with its first games after so long.
pub const TRY_DEADLINE: Duration = Duration::from_secs(20);
pub const CHECK_GAMES: u64 = 20;
pub const CHECK_TIME: Duration = Duration::from_secs(10);

/// How much of a bot's printing is kept for a game.
pub const OUTPUTS: usize = 1000;
pub const OUTPUT_CHARS: usize = 600;

pub const GAMES_A_PAIR: RangeInclusive<u64> = 2..=2000;
/// The games a pair unless the teacher asks for others, or fewer fit.
pub const USUAL_GAMES_A_PAIR: u64 = 100;
/// What a round may take if every pupil's bot uses its whole budget. A lesson is five minutes more.
pub const ROUND_TIME: Duration = Duration::from_secs(40 * 60);
pub const SEATS: RangeInclusive<usize> = 2..=4;

/// Of a group.
pub const ASSIGNMENTS: usize = 100;
pub const TITLE_CHARS: usize = 80;
pub const TEXT_CHARS: usize = 4000;
pub const MARK_CHARS: usize = 12;
pub const COMMENT_CHARS: usize = 2000;
/// Of one pupil for one assignment. With no end to them, a bot could be fitted to the hidden dice.
pub const HAND_INS: usize = 30;
/// The contest's.
pub const MAZE_SIDE: usize = 80;
/// For all the games of a check: a bot's own processor time, or the time that a board's take.
pub const MARKING_TIME: Duration = Duration::from_secs(60);
/// The games that measure a board.
pub const BOARD_GAMES: usize = 4000;
/// Homework files in one drop.
pub const HOMEWORK_FILES: usize = 500;
/// Of one of them. JSON may take six bytes for one of the work.
pub const HOMEWORK_BYTES: usize = 512 << 10;
/// After so long, a failed Try no longer shows on the desk.
pub const STUCK_FOR: Duration = Duration::from_secs(14 * 24 * 60 * 60);
