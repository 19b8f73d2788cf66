//! What never changes in a game, worked out once so that a turn is a few table look-ups.

use podhradi_game::{MAX_SEATS, Seat};

use crate::decision::Decisions;
use crate::rules::{MAX_FACE, MAX_PIECES, MAX_TRACK};
use crate::{Direction, Kind, Piece, Rules, Shape, Square, Switch};

/// Every place that holds one piece has a cell. A track square's cell is its number, and the
/// home lanes follow.
pub(super) const CELLS: usize = WALL as usize + 1;
/// The cell of every place that holds any number of pieces. It always looks empty.
pub(super) const ROOMY: u8 = 0;
/// The cell of every position beyond the board. It is always taken.
pub(super) const WALL: u8 = MAX_TRACK + 1 + (MAX_SEATS * MAX_PIECES) as u8;

/// In a cell, beside the bit of the occupant's seat: nobody may land here.
pub(super) const SAFE: u8 = 0x80;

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

/// The board as one seat travels it. Its tables go by position, and take any byte.
#[derive(Clone)]
pub(super) struct Path {
    cells: [u8; 256],
    /// The yard and home count as plain.
    squares: [Square; 256],
    /// What a piece leaves in the cell, unless its kind makes it safe anyway.
    marks: [u8; 256],
    /// The marks that bar this seat from landing.
    barred: u8,
}

impl Path {
    #[inline]
    pub(super) fn cell(&self, at: u8) -> usize {
        self.cells[usize::from(at)].into()
    }

    #[inline]
    pub(super) fn square(&self, at: u8) -> Square {
        self.squares[usize::from(at)]
    }

    #[inline]
    pub(super) fn mark(&self, piece: Piece) -> u8 {
        self.marks[usize::from(piece.at)] | if piece.kind.is_armoured() { SAFE } else { 0 }
    }

    #[inline]
    pub(super) fn barred(&self) -> u8 {
        self.barred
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
    /// Whether the moves can be other than one full step of each piece.
    pub(super) has_special_moves: bool,
    pub(super) compels_at_start: bool,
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
        let any_kind = |able: fn(Kind) -> bool| rules.possible_kinds().any(able);
        let switches = Switch::ALL.iter().filter(|&&switch| rules.is_on(switch));
        let mut layout = Self {
            seats,
            track: rules.track,
            pieces: rules.pieces.len(),
            is_ring,
            last: rules.track + rules.home_length(),
            has_special_moves: rules.direction == Direction::Choose
                || rules.has(Square::Upgrade)
                || any_kind(Kind::stops_short)
                || (is_ring && !rules.is_on(Switch::JumpInHome)),
            compels_at_start: rules.is_on(Switch::MustEnter) || rules.is_on(Switch::MustClearStart),
            has_upgrades: rules.has(Square::Upgrade),
            has_short_stops: any_kind(Kind::stops_short),
            may_deadlock: any_kind(Kind::is_armoured)
                || rules.is_on(Switch::SafeStarts)
                || !rules.steps_by_one(),
            switches: switches.map(|switch| switch.bit()).sum(),
            starts: std::array::from_fn(|seat| rules.start_of(seat, seats)),
            paths: [const {
                Path {
                    cells: [WALL; 256],
                    squares: [Square::Plain; 256],
                    marks: [0; 256],
                    barred: SAFE,
                }
            }; _],
            rolls: [None; 256],
            rules,
        };
        for &face in &layout.rules.die {
            layout.rolls[usize::from(face as u8)] = Some(Roll::face(&layout.rules, face));
        }
        (0..seats).for_each(|seat| layout.lay_path(seat));
        layout
    }

    fn lay_path(&mut self, seat: Seat) {
        let own = 1 << seat;
        for at in 0..=self.last {
            let (cell, square) = if self.is_on_track(at) {
                let number = self.square_of(seat, at);
                let square = self.rules.square(number);
                (if square.holds_many() { ROOMY } else { number }, square)
            } else if at > 0 && self.is_ring {
                (
                    MAX_TRACK + (seat * MAX_PIECES) as u8 + (at - self.track),
                    Square::Plain,
                )
            } else {
                (ROOMY, Square::Plain)
            };
            let is_safe = at > self.track || (at == 1 && self.is_on(Switch::SafeStarts));
            let (path, at) = (&mut self.paths[seat], usize::from(at));
            path.cells[at] = cell;
            path.squares[at] = square;
            path.marks[at] = own | if is_safe { SAFE } else { 0 };
        }
        if !self.is_on(Switch::CaptureOwn) {
            self.paths[seat].barred |= own;
        }
    }

    /// Makes room for pieces that the rules alone would never bring about.
    pub(crate) fn admit(&mut self, kind: Kind) {
        self.has_short_stops |= kind.stops_short();
        self.has_special_moves |= self.has_short_stops;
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
