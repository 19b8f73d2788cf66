//! What never changes in a game, worked out once so that a turn is a few table look-ups.

use podhradi_game::{MAX_SEATS, Seat};

use super::path::{Path, ROOMY, SAFE};
use super::{Effect, PositionSet};
use crate::decision::Decisions;
use crate::rules::{MAX_FACE, MAX_PIECES, MAX_TRACK};
use crate::{Direction, Kind, Pairs, Piece, PieceAbilities, Rules, Shape, Square, Switch};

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
    /// The number of squares.
    pub(crate) track: u8,
    /// The last position on the track.
    pub(crate) lap: u8,
    /// The first position at which a piece is finished.
    pub(crate) finish: u8,
    /// The last position of home.
    pub(crate) last: u8,
    pub(crate) pieces: usize,
    pub(crate) is_ring: bool,
    /// How many of each seat's pieces begin at home.
    pub(crate) head_start: [u8; MAX_SEATS],
    /// Each face of the die once.
    pub(crate) faces: Vec<Roll>,
    /// A [`Kind::bit`] for each kind that the game may see.
    pub(crate) kinds: u8,
    /// Those of them that may go either way, by their own ability or by the direction rule.
    pub(super) two_way_kinds: u8,
    /// Those that a normal piece can become.
    pub(super) upgrades: u8,
    /// Whether the moves depend on more than where the seat's own pieces stand.
    pub(super) has_special_moves: bool,
    pub(super) has_short_stops: bool,
    pub(crate) has_pairs: bool,
    /// Whether each square of home holds one piece.
    pub(crate) has_narrow_home: bool,
    /// Whether a piece may not pass another at home.
    pub(super) bars_jumps: bool,
    /// Whether a move can capture though the cell where it lands is empty.
    pub(super) captures_unseen: bool,
    /// Whether anything but the face decides who rolls next.
    pub(super) has_special_turns: bool,
    /// False when some piece can always move, which saves looking for a deadlock.
    pub(super) may_deadlock: bool,
    pub(super) steps_by_one: bool,
    pub(super) on_track: PositionSet,
    /// Where a step forward can begin: on a ring, not in the yard.
    pub(super) steps_from: PositionSet,
    /// See [`Setup::with_practice`](crate::Setup::with_practice).
    pub(crate) practice_seconds: f64,
    switches: u16,
    starts: [u8; MAX_SEATS],
    abilities: [PieceAbilities; Kind::COUNT],
    effects: [Effect; Square::COUNT],
    paths: [Path; MAX_SEATS],
    /// By the face's bits. `None` is not on the die.
    rolls: [Option<Roll>; 256],
}

impl Layout {
    pub(crate) fn new(rules: Rules, seats: usize) -> Self {
        let (is_ring, has_pairs) = (rules.shape == Shape::Ring, rules.pairs != Pairs::None);
        let has_narrow_home = is_ring && rules.lane.is_none();
        let bars_jumps = has_narrow_home && !rules.is_on(Switch::JumpInHome);
        let can_bar = rules.is_on(Switch::SafeStarts) || rules.pairs == Pairs::Block;
        let switches = Switch::ALL.iter().filter(|&&switch| rules.is_on(switch));
        let mut layout = Self {
            seats,
            track: rules.track,
            lap: rules.lap(),
            finish: rules.finish(),
            last: rules.lap() + rules.home_length(),
            pieces: rules.pieces.len(),
            is_ring,
            head_start: [0; _],
            faces: Vec::new(),
            kinds: 0,
            two_way_kinds: 0,
            upgrades: rules.upgrades(),
            has_special_moves: can_bar || bars_jumps || rules.is_on(Switch::MustCapture),
            has_short_stops: false,
            has_pairs,
            has_narrow_home,
            bars_jumps,
            captures_unseen: has_pairs,
            has_special_turns: [
                Switch::AgainOnCapture,
                Switch::AgainOnGoal,
                Switch::ThreeSixes,
            ]
            .iter()
            .any(|&switch| rules.is_on(switch)),
            may_deadlock: can_bar || !rules.steps_by_one(),
            steps_by_one: rules.steps_by_one(),
            steps_from: !PositionSet::YARD.when(is_ring),
            on_track: (1..=rules.lap()).collect(),
            switches: switches.map(|switch| switch.bit()).sum(),
            starts: std::array::from_fn(|seat| rules.start_of(seat, seats)),
            abilities: Default::default(),
            effects: Default::default(),
            paths: [Path::UNUSED; _],
            rolls: [None; 256],
            practice_seconds: 2.0,
            rules,
        };
        layout.fill_tables();
        layout
            .rules
            .pieces
            .clone()
            .into_iter()
            .for_each(|kind| layout.admit(kind));
        layout
    }

    fn fill_tables(&mut self) {
        let rules = &self.rules;
        for &face in &rules.die {
            let roll = Roll::face(rules, face);
            if self.rolls[usize::from(face as u8)].replace(roll).is_none() {
                self.faces.push(roll);
            }
        }
        for kind in rules.kinds() {
            let mut abilities = rules.piece_abilities(kind);
            abilities.both_ways |= rules.direction == Direction::Choose;
            self.abilities[kind as usize] = abilities;
        }
        for square in rules.placeable().chain([Square::Teleport]) {
            self.effects[square.index()] = rules.square_abilities(square).into();
        }
        let mut placed = rules.squares.values().map(|&it| self.effects[it.index()]);
        self.has_special_turns |= placed.any(|effect| effect.again || effect.miss > 0);
        for seat in 0..self.seats {
            self.paths[seat] = self.lay_path(seat);
        }
    }

    fn lay_path(&self, seat: Seat) -> Path {
        let (mut path, own) = (Path::UNUSED, 1 << seat);
        if !self.is_on(Switch::CaptureOwn) {
            path.barred |= own;
        }
        for at in 0..=self.last {
            let (cell, square) = if self.is_on_track(at) {
                let number = self.square_of(seat, at);
                let square = self.rules.square(number);
                let is_roomy = self.has_pairs || self.effect_of(square).shelter;
                (if is_roomy { ROOMY } else { number }, square)
            } else if at > 0 && self.has_narrow_home {
                (
                    MAX_TRACK + (seat * MAX_PIECES) as u8 + (at - self.lap),
                    Square::Plain,
                )
            } else {
                (ROOMY, Square::Plain)
            };
            let is_safe = at > self.lap || (at == 1 && self.is_on(Switch::SafeStarts));
            let mark = own | if is_safe { SAFE } else { 0 };
            path.cells[usize::from(at)] = cell;
            path.squares[usize::from(at)] = square;
            path.marks[usize::from(at)] = mark;
            path.exclusive = path.exclusive
                | PositionSet::only(at).when(cell != ROOMY && mark & path.barred != 0);
        }
        for kind in self.rules.kinds().filter(|&kind| self.piece(kind).armoured) {
            path.armour[kind as usize] = SAFE;
        }
        path.road = (1..=self.last).collect();
        path
    }

    /// Allows for a kind of piece in the game, and for what it can become.
    pub(crate) fn admit(&mut self, kind: Kind) {
        self.kinds |= kind.bit()
            | if kind == Kind::Normal {
                self.upgrades
            } else {
                0
            };
        for kind in Kind::among(self.kinds) {
            let abilities = self.piece(kind);
            self.two_way_kinds |= if abilities.both_ways { kind.bit() } else { 0 };
            self.has_short_stops |= abilities.stops_short;
            self.has_special_moves |= kind != Kind::Normal || abilities.both_ways;
            self.captures_unseen |= abilities.crushes || abilities.blast > 0;
            self.may_deadlock |= abilities.armoured;
        }
    }

    /// Under `choose`, every piece has `both_ways`.
    #[inline]
    pub(crate) fn piece(&self, kind: Kind) -> PieceAbilities {
        self.abilities[kind as usize]
    }

    #[inline]
    pub(crate) fn effect_of(&self, square: Square) -> Effect {
        self.effects[square.index()]
    }

    /// What the square at a position does.
    #[inline]
    pub(crate) fn effect(&self, seat: Seat, at: u8) -> Effect {
        self.effect_of(self.square(seat, at))
    }

    /// Where a piece rests at the end of home, behind so many others.
    #[inline]
    pub(crate) fn packed(&self, ahead: u8) -> u8 {
        self.last - if self.has_narrow_home { ahead } else { 0 }
    }

    #[inline]
    pub(crate) fn opponents(&self, seat: Seat) -> impl Iterator<Item = Seat> + use<> {
        (0..self.seats).filter(move |&other| other != seat)
    }

    /// The squares within `radius` of one. A ring wraps, and a line ends.
    pub(crate) fn squares_around(
        &self,
        square: u8,
        radius: u8,
    ) -> impl Iterator<Item = u8> + Clone {
        let (centre, radius, track) = (i16::from(square), i16::from(radius), i16::from(self.track));
        (centre - radius..=centre + radius)
            .filter(move |number| self.is_ring || (1..=track).contains(number))
            .map(move |number| 1 + (number - 1).rem_euclid(track) as u8)
    }

    #[inline]
    pub(crate) fn is_on(&self, switch: Switch) -> bool {
        self.switches & switch.bit() != 0
    }

    #[inline]
    pub(crate) fn is_on_track(&self, at: u8) -> bool {
        at.wrapping_sub(1) < self.lap
    }

    #[inline]
    pub(super) fn path(&self, seat: Seat) -> &Path {
        &self.paths[seat]
    }

    #[inline]
    pub(crate) fn square(&self, seat: Seat, at: u8) -> Square {
        self.path(seat).square(at)
    }

    /// Whether nobody could capture `piece` where it stands, even alone.
    #[inline]
    pub(crate) fn is_safe(&self, seat: Seat, piece: Piece) -> bool {
        self.path(seat).mark(piece) & SAFE != 0 || self.effect(seat, piece.at).shelter
    }

    /// The number of the square at a position on the track.
    #[inline]
    pub(crate) fn square_of(&self, seat: Seat, at: u8) -> u8 {
        self.wrap(self.starts[seat] - 1 + at)
    }

    /// Beyond the lap it is a position that the seat never has on the track.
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
        let directions = 1 + usize::from(self.two_way_kinds != 0);
        let distances = match (self.has_short_stops, self.is_on(Switch::SumSixes)) {
            (false, _) => 1,
            (true, false) => MAX_FACE as usize,
            (true, true) => self.last.into(),
        };
        let upgrades = 1 + self.upgrades.count_ones() as usize;
        Decisions::with_room_for(self.pieces * directions * distances * upgrades + 1)
    }
}
