use crate::{Kind, Piece};

/// A piece that cannot play a roll, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stop {
    /// Where it stands.
    pub piece: Piece,
    /// The rule that stops it.
    pub reason: StopReason,
    /// If another piece is in its way, where: a position of the stopped piece's seat.
    pub obstacle: Option<u8>,
}

/// The rule that keeps a piece from moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopReason {
    /// It is home, with no room to go on.
    Finished,
    /// It is in the yard, and this roll brings no piece in.
    CannotEnter,
    /// The roll is 0.
    Zero,
    /// Under `sum_sixes`, a six enters or is kept, and moves nothing on the board.
    SixIsKept,
    /// It would go past the last square.
    TooFar,
    /// The roll goes back, and it cannot go so far.
    NoWayBack,
    /// A piece of its own side stands where it would land.
    OwnPiece,
    /// A piece of this kind, which cannot be captured, stands where it would land.
    Armoured(Kind),
    /// Under `safe_starts`, a piece on its own start stands where it would land.
    SafeStart,
    /// An opponent's blockade is in the way.
    Blockade,
    /// It would pass a piece at home, and `jump_in_home` is off.
    PieceAtHome,
    /// Under `must_clear_start`, the piece on the start goes first.
    MustClearStart,
    /// Under `must_enter`, another piece has to enter.
    MustEnter,
    /// Under `must_capture`, another piece has to capture.
    MustCapture,
}

impl StopReason {
    /// Whether one look at the die and the piece shows it, so that no event tells of it.
    pub fn is_obvious(self) -> bool {
        matches!(
            self,
            Self::Finished | Self::CannotEnter | Self::Zero | Self::SixIsKept
        )
    }
}
