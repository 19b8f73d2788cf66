use podhradi_game::Seat;

use crate::{Kind, Piece, Stop, StopReason};

/// Something that happened. `from`, `to` and `at` are positions of `seat`, and `kind` is the kind
/// of its piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// `run_over` tells that a piece passed over it, rather than landed on it.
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
    /// The roll moved nothing. With no `reason`, the player chose so.
    Passed {
        seat: Seat,
        reason: Option<StopReason>,
    },
    /// The same seat rolls again.
    RollsAgain { seat: Seat, reason: AgainReason },
    /// The first seat has every piece home.
    Won { seat: Seat },
    /// Under `play_on`, a seat took a later `place`, from 2.
    Finished { seat: Seat, place: usize },
    /// The game stopped, and the seats that have no place yet draw.
    Drawn { reason: DrawReason },
    /// An invented square carried a piece off.
    Carried {
        seat: Seat,
        kind: Kind,
        from: u8,
        to: u8,
    },
    /// A teleport, a bumper or an invented square could not send a piece on. `to` is where it
    /// would have gone, if the board has such a place.
    Stayed {
        seat: Seat,
        kind: Kind,
        at: u8,
        to: Option<u8>,
        obstacle: Obstacle,
    },
    /// A piece, or the square under it, blasted `radius` squares each way and hit something. The
    /// captures follow.
    Blasted {
        seat: Seat,
        kind: Kind,
        at: u8,
        radius: u8,
    },
    /// A rule keeps a piece from playing the roll. [Obvious](StopReason::is_obvious) ones are not
    /// told, and one cause is told once.
    Stopped { seat: Seat, stop: Stop },
    /// A piece came to the goal at the end of a `lane`.
    ReachedGoal { seat: Seat, kind: Kind },
    /// Under `three_sixes`, `face` was the third of `again_on` in a row, and the turn is over.
    ThirdSix { seat: Seat, face: i8 },
    /// A square ended the turn, and costs so many more.
    MustMiss { seat: Seat, turns: u8 },
    /// The die passed a seat by, which has `left` more turns to miss.
    MissedTurn { seat: Seat, left: u8 },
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
            | Self::Carried {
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
            | Self::Drawn { .. }
            | Self::Stayed { .. }
            | Self::Blasted { .. }
            | Self::Stopped { .. }
            | Self::ReachedGoal { .. }
            | Self::ThirdSix { .. }
            | Self::MustMiss { .. }
            | Self::MissedTurn { .. } => None,
        }
    }
}

/// Why a square could not send a piece on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// A piece of its own side stands there.
    OwnPiece,
    /// A piece that cannot be captured stands there.
    SafePiece,
    /// An opponent's blockade stands there.
    Blockade,
    /// It would pass a piece at home, and `jump_in_home` is off.
    PieceAtHome,
    /// It would go past the last square, or back below the first.
    OffTheBoard,
    /// The square lies beyond its lap.
    BeyondLap,
    /// It would go nowhere, as after a single step onto a bumper.
    NoDistance,
}

/// Why a seat rolls again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AgainReason {
    /// The face is in `again_on`.
    Face,
    /// The move ended on a trampoline.
    Trampoline,
    /// One of the three tries to enter is left.
    Try,
    /// An invented square gives it.
    Square,
    /// The move captured an opponent, under `again_on_capture`.
    Capture,
    /// The move finished a piece, under `again_on_goal`.
    Goal,
}

/// Why a game stopped unfinished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawReason {
    /// Nobody can move on any face.
    Deadlock,
    /// `max_rolls` is used up.
    RollLimit,
}
