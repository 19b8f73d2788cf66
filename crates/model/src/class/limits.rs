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
