//! What never changes in a game, worked out once so that a turn is a few table look-ups.

use podhradi_game::{MAX_SEATS, Seat};

use super::Positions;
use super::path::{Path, SAFE};
use crate::decision::Decisions;
use crate::rules::MAX_FACE;
use crate::{Direction, Kind, Piece, Rules, Shape, Square, Switch};

/// A step this long leaves any board, yet added to a position it cannot wrap back onto one.
const LONGEST_STEP: i16 = 120;

/// A value to be played: a face, or a sum of faces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(8))]
pub(crate) struct Roll {
    pub(crate) value: i16,
    /// Signed by the direction rule. Under `choose` it is positive, and its opposite is legal too.
    pub(crate) step: i8,
    pub(crate) enters: bool,
    pub(crate) again: bool,
}

impl Roll {
    /// A sum, which neither enters nor rolls again.
    pub(crate) fn total(rules: &Rules, value: i16) -> Self {
        Self {
            value,
            step: rules
                .direction
                .step(value)
                .clamp(-LONGEST_STEP, LONGEST_STEP) as i8,
            enters: false,
            again: false,
        }
    }

    pub(crate) fn face(rules: &Rules, face: i8) -> Self {
        Self {
            enters: rules.shape == Shape::Ring && rules.enter_on.contains(&face),
            again: rules.again_on.contains(&face),
            ..Self::total(rules, face.into())
        }
    }
}

#[derive(Clone)]
pub(crate) struct Layout {
    pub(crate) rules: Rules,
    pub(crate) seats: usize,
    pub(crate) track: u8,
    pub(crate) pieces: usize,
    pub(crate) is_ring: bool,
    /// The last position of home.
    pub(crate) last: u8,
    /// Whether the moves depend on more than where the seat's own pieces stand.
    pub(super) has_special_moves: bool,
    pub(super) on_track: Positions,
    /// Where a step forward can begin: on a ring, not in the yard.
    pub(super) steps_from: Positions,
    pub(super) has_upgrades: bool,
    pub(super) has_short_stops: bool,
    /// False when some piece can always move, which saves looking for a deadlock.
    pub(super) may_deadlock: bool,
    switches: u16,
    starts: [u8; MAX_SEATS],
    paths: [Path; MAX_SEATS],
    /// By the face's bits. `None` is not on the die.
    rolls: [Option<Roll>; 256],
}

impl Layout {
    pub(crate) fn new(rules: Rules, seats: usize) -> Self {
        let is_ring = rules.shape == Shape::Ring;
        let switches = Switch::ALL.iter().filter(|&&switch| rules.is_on(switch));
        let mut layout = Self {
            seats,
            track: rules.track,
            pieces: rules.pieces.len(),
            is_ring,
            last: rules.track + rules.home_length(),
            has_special_moves: rules.direction == Direction::Choose
                || rules.is_on(Switch::SafeStarts)
                || rules.is_on(Switch::MustCapture)
                || (is_ring && !rules.is_on(Switch::JumpInHome)),
            has_upgrades: rules.has(Square::Upgrade),
            has_short_stops: false,
            may_deadlock: rules.is_on(Switch::SafeStarts) || !rules.steps_by_one(),
            steps_from: !Positions::YARD.when(is_ring),
            on_track: (1..=rules.track).collect(),
            switches: switches.map(|switch| switch.bit()).sum(),
            starts: std::array::from_fn(|seat| rules.start_of(seat, seats)),
            paths: [Path::UNUSED; _],
            rolls: [None; 256],
            rules,
        };
        for &face in &layout.rules.die {
            layout.rolls[usize::from(face as u8)] = Some(Roll::face(&layout.rules, face));
        }
        for seat in 0..seats {
            layout.paths[seat] = Path::new(&layout, seat);
        }
        let kinds: Vec<Kind> = layout.rules.possible_kinds().collect();
        kinds.into_iter().for_each(|kind| layout.admit(kind));
        layout
    }

    /// Allows for a kind of piece in the game.
    pub(crate) fn admit(&mut self, kind: Kind) {
        self.has_short_stops |= kind.stops_short();
        self.has_special_moves |= kind != Kind::Normal;
        self.may_deadlock |= kind.is_armoured();
    }

    #[inline]
    pub(crate) fn is_on(&self, switch: Switch) -> bool {
        self.switches & switch.bit() != 0
    }

    #[inline]
    pub(crate) fn is_on_track(&self, at: u8) -> bool {
        at.wrapping_sub(1) < self.track
    }

    #[inline]
    pub(super) fn path(&self, seat: Seat) -> &Path {
        &self.paths[seat]
    }

    #[inline]
    pub(crate) fn square(&self, seat: Seat, at: u8) -> Square {
        self.path(seat).square(at)
    }

    /// Whether nobody could capture `piece` where it stands.
    #[inline]
    pub(crate) fn is_safe(&self, seat: Seat, piece: Piece) -> bool {
        self.path(seat).mark(piece) & SAFE != 0 || self.square(seat, piece.at).holds_many()
    }

    /// The number of the square at a position on the track.
    #[inline]
    pub(crate) fn square_of(&self, seat: Seat, at: u8) -> u8 {
        self.wrap(self.starts[seat] - 1 + at)
    }

    #[inline]
    pub(crate) fn position_of(&self, seat: Seat, square: u8) -> u8 {
        self.wrap(square + self.track + 1 - self.starts[seat])
    }

    #[inline]
    fn wrap(&self, number: u8) -> u8 {
        if number > self.track {
            number - self.track
        } else {
            number
        }
    }

    /// `None` if the die has no such face.
    #[inline]
    pub(crate) fn roll(&self, face: i8) -> Option<&Roll> {
        self.rolls[usize::from(face as u8)].as_ref()
    }

    #[inline]
    pub(crate) fn next_seat(&self, seat: Seat) -> Seat {
        std::hint::select_unpredictable(seat + 1 == self.seats, 0, seat + 1)
    }

    /// An empty list that is long enough for any roll.
    pub(crate) fn decisions(&self) -> Decisions {
        let directions = 1 + usize::from(self.rules.direction == Direction::Choose);
        let distances = match (self.has_short_stops, self.is_on(Switch::SumSixes)) {
            (false, _) => 1,
            (true, false) => MAX_FACE as usize,
            (true, true) => self.last.into(),
        };
        let upgrades = if self.has_upgrades {
            Kind::ALL.len()
        } else {
            1
        };
        Decisions::with_room_for(self.pieces * directions * distances * upgrades + 1)
    }
}
