use podhradi_game::Seat;

use crate::{Kind, Piece};

/// Something that happened. `from`, `to` and `at` are positions of `seat`, and `kind` is the kind
/// of its piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields mean the same in every variant")]
pub enum Event {
    /// The die showed `face`.
    Rolled { seat: Seat, face: i8 },
    /// A six was kept for the next roll, which makes `sum` so far.
    SixAdded { seat: Seat, sum: i16 },
    /// A piece came from the yard to position 1 of a ring.
    Entered { seat: Seat, kind: Kind },
    /// A piece went square by square to its first landing. On a line `from` may be 0.
    Stepped {
        seat: Seat,
        kind: Kind,
        from: u8,
        to: u8,
    },
    /// A piece rebounded from a bumper.
    Bounced {
        seat: Seat,
        kind: Kind,
        from: u8,
        to: u8,
    },
    /// A piece went from a teleport to its partner.
    Teleported {
        seat: Seat,
        kind: Kind,
        from: u8,
        to: u8,
    },
    /// A piece of `seat` was sent to its yard by one of `by`, which may be the same seat.
    /// `run_over` tells that a tank passed over it, rather than landed on it.
    Captured {
        seat: Seat,
        kind: Kind,
        at: u8,
        by: Seat,
        run_over: bool,
    },
    /// A piece fell into a cesspit, and so back to its yard.
    Fell { seat: Seat, kind: Kind, at: u8 },
    /// A normal piece became a `kind`.
    Upgraded { seat: Seat, kind: Kind, at: u8 },
    /// A piece left the track for home.
    ReachedHome { seat: Seat, kind: Kind, at: u8 },
    /// The roll moved nothing.
    Passed { seat: Seat, reason: PassReason },
    /// The same seat rolls again.
    RollsAgain { seat: Seat, reason: AgainReason },
    /// The first seat has every piece home.
    Won { seat: Seat },
    /// Under `play_on`, a seat took a later `place`, from 2.
    Finished { seat: Seat, place: usize },
    /// The game stopped, and the seats that have no place yet draw.
    Drawn { reason: DrawReason },
}

impl Event {
    /// What it does to a piece, if anything: the owner, and the piece before and after. A picture
    /// that follows these changes stays true to the game, whatever events are added.
    pub fn change(self) -> Option<(Seat, Piece, Piece)> {
        let goes =
            |seat, kind, from, to| Some((seat, Piece::new(kind, from), Piece::new(kind, to)));
        match self {
            Self::Entered { seat, kind } => goes(seat, kind, 0, 1),
            Self::Stepped {
                seat,
                kind,
                from,
                to,
            }
            | Self::Bounced {
                seat,
                kind,
                from,
                to,
            }
            | Self::Teleported {
                seat,
                kind,
                from,
                to,
            } => goes(seat, kind, from, to),
            Self::Captured { seat, kind, at, .. } | Self::Fell { seat, kind, at } => {
                goes(seat, kind, at, 0)
            }
            Self::Upgraded { seat, kind, at } => {
                Some((seat, Piece::new(Kind::Normal, at), Piece::new(kind, at)))
            }
            Self::Rolled { .. }
            | Self::SixAdded { .. }
            | Self::ReachedHome { .. }
            | Self::Passed { .. }
            | Self::RollsAgain { .. }
            | Self::Won { .. }
            | Self::Finished { .. }
            | Self::Drawn { .. } => None,
        }
    }
}

/// Why a roll moved nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PassReason {
    /// The player could have moved.
    Chosen,
    /// No piece is on the track, and this face does not bring one in.
    CannotEnter,
    /// The roll is 0.
    Zero,
    /// Every piece would go past the last square.
    TooFar,
    /// The roll goes back, and no piece can.
    NoWayBack,
    /// Other pieces are in the way.
    Blocked,
}

/// Why a seat rolls again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AgainReason {
    /// The face is in `again_on`.
    Face,
    /// The move ended on a trampoline.
    Trampoline,
    /// One of the three tries to enter is left.
    Try,
}

/// Why a game stopped unfinished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DrawReason {
    /// Nobody can move on any face.
    Deadlock,
    /// `max_rolls` is used up.
    RollLimit,
}
