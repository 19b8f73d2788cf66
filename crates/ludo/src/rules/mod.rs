//! Rules: presets, rule files and their checks.

mod builder;
mod check;
mod draft;
mod error;
mod invention;
mod keys;
mod options;
mod preset;
mod read;
mod read_inventions;
mod values;
mod warning;
mod wild;
mod write;

use serde::Deserialize;

pub use builder::RulesBuilder;
pub use draft::Draft;
pub use error::{RuleError, RuleFault};
pub use invention::{Colour, Invention, Picture};
pub use options::{Direction, Pairs, Shape, Switch};
pub use preset::Preset;
pub(crate) use values::{closest, shorten, whole};
pub use warning::Warning;

use crate::{Kind, Square};

const VERSION: i64 = 2;
const MIN_TRACK: u8 = 10;
pub(crate) const MAX_TRACK: u8 = 100;
pub(crate) const MAX_PIECES: usize = 8;
pub(crate) const MAX_FACE: i8 = 20;
const MAX_LANE: u8 = 8;

/// Checked rules, from a [`Preset`] or a [`Draft`]. They serialise with every key of the rule file.
/// They dereference to their [`RulesBuilder`], so its fields can be read.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Draft")]
pub struct Rules(pub(crate) RulesBuilder);

impl Rules {
    /// A copy to change.
    pub fn to_builder(&self) -> RulesBuilder {
        self.0.clone()
    }

    /// Ring or line.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The number of track squares, 10 to 100.
    pub fn track(&self) -> u8 {
        self.track
    }

    /// The track squares that a piece covers, and so its last position before home.
    pub fn lap(&self) -> u8 {
        self.lap.unwrap_or(self.track)
    }

    /// The number of squares between the track and the goal, if a ring's home is of that form.
    pub fn lane(&self) -> Option<u8> {
        self.lane
    }

    /// The number of a ring's starts, if that does not go by the number of players.
    pub fn starts(&self) -> Option<u8> {
        self.starts
    }

    /// Whether a player's pieces may share a square, and what that does.
    pub fn pairs(&self) -> Pairs {
        self.pairs
    }

    /// The number of positions at home: a lane and its goal, or else one a piece on a ring, and
    /// the one goal on a line.
    pub fn home_length(&self) -> u8 {
        match (self.shape, self.lane) {
            (_, Some(lane)) => lane + 1,
            (Shape::Ring, None) => self.pieces.len() as u8,
            (Shape::Line, None) => 1,
        }
    }

    /// The first position at which a piece is finished.
    pub fn finish(&self) -> u8 {
        self.lap() + self.lane.unwrap_or(0) + 1
    }

    /// The number of players that the layout was made for, if it says.
    pub fn players(&self) -> Option<usize> {
        self.players
    }

    /// Each player's set.
    pub fn pieces(&self) -> &[Kind] {
        &self.pieces
    }

    /// The square with this number, teleports included. Off the track it is plain.
    pub fn square(&self, number: u8) -> Square {
        match self.squares.get(&number) {
            Some(&square) => square,
            None if self.partner(number) != number => Square::Teleport,
            None => Square::Plain,
        }
    }

    /// The pairs of teleport squares.
    pub fn teleports(&self) -> &[[u8; 2]] {
        &self.teleports
    }

    /// The die's equally likely faces.
    pub fn die(&self) -> &[i8] {
        &self.die
    }

    /// The faces that bring a piece onto a ring.
    pub fn enter_on(&self) -> &[i8] {
        &self.enter_on
    }

    /// The faces that give another roll.
    pub fn again_on(&self) -> &[i8] {
        &self.again_on
    }

    /// Which way a roll moves.
    pub fn direction(&self) -> Direction {
        self.direction
    }

    /// Whether a switch has effect. A ring-only one has none on a line.
    pub fn is_on(&self, switch: Switch) -> bool {
        self.0.is_on(switch)
    }

    /// The number of rolls after which the game is a draw.
    pub fn max_rolls(&self) -> u32 {
        self.max_rolls
    }

    /// The preset that these rules equal, if one does. `wild` is never recognised.
    pub fn preset(&self) -> Option<Preset> {
        let mut fixed = Preset::ALL
            .iter()
            .copied()
            .filter(|&preset| preset != Preset::Wild);
        fixed.find(|preset| {
            self.0
                == RulesBuilder {
                    players: self.players,
                    ..preset.rules(0, 0).0
                }
        })
    }

    /// The kinds that a game can see, through upgrades too. Some come more than once.
    pub fn possible_kinds(&self) -> impl Iterator<Item = Kind> {
        let upgradable = self.pieces.contains(&Kind::Normal);
        let upgrades = Kind::among(if upgradable { self.upgrades() } else { 0 });
        self.pieces.iter().copied().chain(upgrades)
    }

    /// A [`Kind::bit`] for all that a normal piece can become on this board.
    pub(crate) fn upgrades(&self) -> u8 {
        let offered = self
            .squares
            .values()
            .flat_map(|&it| self.square_abilities(it).becomes);
        offered.fold(0, |bits, kind| bits | kind.bit())
    }

    /// The other end of a teleport. Any other square is its own partner.
    pub(crate) fn partner(&self, number: u8) -> u8 {
        let pair = self.teleports.iter().find(|pair| pair.contains(&number));
        pair.map_or(number, |[one, other]| one + other - number)
    }

    /// The movement of each face. Under `choose` it is the forward one.
    pub(crate) fn steps(&self) -> impl Iterator<Item = i16> {
        self.die
            .iter()
            .map(|&face| self.direction.step(face.into()))
    }

    pub(crate) fn steps_by_one(&self) -> bool {
        self.steps().any(|step| step == 1)
    }
}

impl std::ops::Deref for Rules {
    type Target = RulesBuilder;

    #[inline]
    fn deref(&self) -> &RulesBuilder {
        &self.0
    }
}

impl TryFrom<Draft> for Rules {
    type Error = RuleError;

    fn try_from(draft: Draft) -> Result<Self, RuleError> {
        draft.rules(0, 4)
    }
}
