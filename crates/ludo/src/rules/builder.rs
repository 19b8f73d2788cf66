//! The keys of a rule file as plain fields.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use podhradi_game::Seat;

use super::{MAX_FACE, MAX_PIECES, MAX_TRACK, MIN_TRACK};
use crate::{
    Direction, Invention, Kind, Pairs, PieceAbilities, Shape, Square, SquareAbilities, Switch,
};

/// Rules in the making, whose keys need not agree with each other yet. It serialises as [`Rules`](crate::Rules)
/// do, and reading one checks only that each value is in range.
///
/// ```
/// use podhradi_ludo::{Preset, Square, Switch};
///
/// let mut builder = Preset::Classic.rules(0, 4).to_builder();
/// builder.squares.insert(27, Square::Cesspit);
/// builder.switch(Switch::MustCapture, true);
/// assert_eq!(builder.build()?.square(27), Square::Cesspit);
/// builder.track = 20;
/// assert_eq!(builder.build().unwrap_err().key(), Some("squares"));
/// # Ok::<(), podhradi_ludo::RuleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RulesBuilder {
    /// Ring or line.
    pub shape: Shape,
    /// The number of track squares.
    pub track: u8,
    /// The number of players that the layout is made for.
    pub players: Option<usize>,
    /// Each player's set.
    pub pieces: Vec<Kind>,
    /// The special squares by their numbers, but for teleports.
    pub squares: BTreeMap<u8, Square>,
    /// The pairs of teleport squares.
    pub teleports: Vec<[u8; 2]>,
    /// The die's equally likely faces.
    pub die: Vec<i8>,
    /// The faces that bring a piece onto a ring.
    pub enter_on: Vec<i8>,
    /// The faces that give another roll.
    pub again_on: Vec<i8>,
    /// Which way a roll moves.
    pub direction: Direction,
    pub(super) switches: u16,
    /// The number of rolls after which the game is a draw.
    pub max_rolls: u32,
    /// The number of a ring's evenly spaced starts. Without it each player has one.
    pub starts: Option<u8>,
    /// The squares of a ring that a piece covers before it turns home. Without it, all of them.
    pub lap: Option<u8>,
    /// The squares of a ring's home before its goal. Without it home has a square for each piece.
    pub lane: Option<u8>,
    /// Whether a player's pieces may share a square, and what that does.
    pub pairs: Pairs,
    /// The definition of each [`Square::Invented`].
    pub invented_squares: Vec<Invention<SquareAbilities>>,
    /// The definition of each of [`Kind::INVENTED`] that is in use.
    pub invented_pieces: Vec<Invention<PieceAbilities>>,
}

impl RulesBuilder {
    /// The lengths that a track may have.
    pub const TRACKS: RangeInclusive<u8> = MIN_TRACK..=MAX_TRACK;
    /// The sizes that a player's set may have.
    pub const PIECES: RangeInclusive<usize> = 1..=MAX_PIECES;
    /// The faces that a die may have.
    pub const FACES: RangeInclusive<i8> = -MAX_FACE..=MAX_FACE;

    /// Whether a switch has effect. A ring-only one has none on a line.
    pub fn is_on(&self, switch: Switch) -> bool {
        self.switches & switch.bit() != 0 && (self.shape == Shape::Ring || !switch.is_ring_only())
    }

    /// Turns a switch on or off.
    pub fn switch(&mut self, switch: Switch, on: bool) {
        self.switches = self.switches & !switch.bit() | if on { switch.bit() } else { 0 };
    }

    /// Makes a square plain. A teleport goes with its partner.
    pub fn erase(&mut self, number: u8) {
        self.squares.remove(&number);
        self.teleports.retain(|pair| !pair.contains(&number));
    }

    /// Whether a square may lie on a start: it does nothing but give shelter.
    pub fn suits_a_start(&self, square: Square) -> bool {
        let but_shelter = SquareAbilities {
            shelter: false,
            ..self.square_abilities(square)
        };
        but_shelter == SquareAbilities::default()
    }

    /// Drops the keys that change nothing, so that equal rules are equal values.
    pub(super) fn tidied(mut self) -> Self {
        if self.shape == Shape::Line {
            (self.starts, self.lap, self.lane) = (None, None, None);
        }
        self.lap = self.lap.filter(|&lap| lap != self.track);
        self
    }

    /// How many starts the board has in a game of `players`, vacant ones too.
    pub(crate) fn start_count(&self, players: usize) -> usize {
        match (self.starts, players, self.track) {
            (Some(starts), ..) if self.shape == Shape::Ring => starts.into(),
            // Three players keep the familiar board of four.
            (_, 3, 40) => 4,
            _ => players,
        }
    }

    /// Which of the starts, from 0, is that of `seat`.
    fn start_index(&self, seat: Seat, players: usize) -> usize {
        let count = self.start_count(players);
        match self.starts {
            Some(_) => seat % players * count / players,
            None => seat % count,
        }
    }

    /// The square of the start with this index.
    pub(crate) fn start(&self, index: usize, players: usize) -> u8 {
        match self.shape {
            Shape::Ring => {
                1 + (index * usize::from(self.track) / self.start_count(players).max(1)) as u8
            }
            Shape::Line => 1,
        }
    }

    pub(crate) fn start_of(&self, seat: Seat, players: usize) -> u8 {
        self.start(self.start_index(seat, players), players)
    }
}

// Names and abilities, of the built-in and the invented alike.
impl RulesBuilder {
    /// The kinds of piece that these rules have a name for: the built-in ones, then their own.
    pub fn kinds(&self) -> impl Iterator<Item = Kind> + use<> {
        let own = Kind::INVENTED.iter().take(self.invented_pieces.len());
        Kind::ALL.iter().chain(own).copied()
    }

    /// What `squares` can place under these rules: the built-in squares, then their own.
    pub fn placeable(&self) -> impl Iterator<Item = Square> + use<> {
        let own = (0..Square::MAX_INVENTED as u8).take(self.invented_squares.len());
        (Square::PLACEABLE.iter().copied()).chain(own.map(Square::Invented))
    }

    /// The definition of a kind, unless it is built in.
    pub fn invented_piece(&self, kind: Kind) -> Option<&Invention<PieceAbilities>> {
        self.invented_pieces.get(kind.slot()?)
    }

    /// The definition of a square, unless it is built in.
    pub fn invented_square(&self, square: Square) -> Option<&Invention<SquareAbilities>> {
        self.invented_squares.get(square.slot()?)
    }

    /// The name of any kind in the rule file and in JSON.
    pub fn kind_name(&self, kind: Kind) -> &str {
        (self.invented_piece(kind)).map_or(kind.name(), |invention| &invention.name)
    }

    /// The name of any square in the rule file.
    pub fn square_name(&self, square: Square) -> &str {
        (self.invented_square(square)).map_or(square.name(), |invention| &invention.name)
    }

    /// What any kind of piece can do.
    pub fn piece_abilities(&self, kind: Kind) -> PieceAbilities {
        (self.invented_piece(kind)).map_or(kind.built_in(), |invention| invention.abilities)
    }

    /// What any square does.
    pub fn square_abilities(&self, square: Square) -> SquareAbilities {
        let own = self.invented_square(square);
        own.map_or_else(|| square.built_in(), |own| own.abilities.clone())
    }
}

/// The rules that every preset starts from.
pub(super) fn classic() -> RulesBuilder {
    RulesBuilder {
        shape: Shape::Ring,
        track: 40,
        players: None,
        pieces: vec![Kind::Normal; 4],
        squares: BTreeMap::new(),
        teleports: Vec::new(),
        die: (1..=6).collect(),
        enter_on: vec![6],
        again_on: vec![6],
        direction: Direction::Forward,
        switches: Switch::JumpInHome.bit() | Switch::ThreeTries.bit(),
        max_rolls: 20_000,
        starts: None,
        lap: None,
        lane: None,
        pairs: Pairs::None,
        invented_squares: Vec::new(),
        invented_pieces: Vec::new(),
    }
}
