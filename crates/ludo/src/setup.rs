use std::sync::Arc;

use podhradi_game::Seat;
use serde::{Deserialize, Serialize};

use crate::board::Layout;
use crate::{Kind, RuleError, RuleFault, Rules};

/// Rules with a number of players that fits them. It is cheap to clone.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Setup(Arc<Layout>);

impl Setup {
    /// Seats `players`, unless they are not 2 to 6, or one would start on a special square.
    pub fn new(rules: Rules, players: usize) -> Result<Self, RuleError> {
        rules.check_seating(players)?;
        Ok(Self(Arc::new(Layout::new(rules, players))))
    }

    /// The same with a handicap: each seat begins with so many pieces home, normal ones first.
    /// Seats beyond the list have none, and every seat must keep a piece to play with.
    pub fn with_head_start(mut self, pieces_home: &[u8]) -> Result<Self, RuleError> {
        let (found, max) = (pieces_home.len(), self.players());
        if found > max {
            return Err(RuleFault::WrongLength { found, min: 0, max }.into());
        }
        let max = self.0.pieces as i64 - 1;
        if let Some(found) = pieces_home
            .iter()
            .map(|&it| i64::from(it))
            .find(|&it| it > max)
        {
            return Err(RuleFault::OutOfRange { found, min: 0, max }.into());
        }
        let of_seat = |seat: Seat| pieces_home.get(seat).copied().unwrap_or(0);
        Arc::make_mut(&mut self.0).head_start = std::array::from_fn(of_seat);
        Ok(self)
    }

    /// How many pieces of `seat` begin at home.
    pub fn head_start(&self, seat: Seat) -> u8 {
        self.0.head_start.get(seat).copied().unwrap_or(0)
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.0.rules
    }

    /// The number of players.
    pub fn players(&self) -> usize {
        self.0.seats
    }

    /// The square that is position 1 for `seat`. On a line it is 1 for everyone.
    pub fn start_of(&self, seat: Seat) -> u8 {
        self.rules().start_of(seat, self.players())
    }

    /// The square of every start that the board has, in order. Some may be vacant: three players
    /// on a ring of 40 sit as three of four.
    pub fn starts(&self) -> Vec<u8> {
        let (rules, players) = (self.rules(), self.players());
        let indices = 0..rules.start_count(players);
        indices.map(|index| rules.start(index, players)).collect()
    }

    /// The square at a position of `seat`, or `None` for the yard and home.
    pub fn square_of(&self, seat: Seat, position: u8) -> Option<u8> {
        let on_track = seat < self.players() && self.0.is_on_track(position);
        on_track.then(|| self.0.square_of(seat, position))
    }

    /// The position of `seat` on a square, or `None` if its lap has no such square.
    pub fn position_of(&self, seat: Seat, square: u8) -> Option<u8> {
        let exists = seat < self.players() && (1..=self.0.track).contains(&square);
        let position = exists.then(|| self.0.position_of(seat, square));
        position.filter(|&position| self.0.is_on_track(position))
    }

    /// The most pieces that `seat` can have at one position.
    pub fn room_at(&self, seat: Seat, position: u8) -> usize {
        match seat < self.players() && self.0.is_roomy(seat, position) {
            true => self.0.pieces,
            false => 1,
        }
    }

    /// The same setup with another length of `champion`'s practice than the usual two seconds. With 0 it
    /// does not practise, which suits a board that lasts for a few games. Saves do not keep this.
    #[must_use]
    pub fn with_practice(mut self, seconds: f64) -> Self {
        Arc::make_mut(&mut self.0).practice_seconds = seconds;
        self
    }

    pub(crate) fn practice_seconds(&self) -> f64 {
        self.0.practice_seconds
    }

    /// Whether `champion` uses the same network under both.
    pub(crate) fn is_practised_as(&self, other: &Self) -> bool {
        self == other && self.practice_seconds() == other.practice_seconds()
    }

    /// The same setup, ready for pieces of kinds that its rules never hand out.
    pub(crate) fn admitting(&self, kinds: impl Iterator<Item = Kind>) -> Self {
        let mut setup = self.clone();
        for kind in kinds.filter(|kind| self.0.kinds & kind.bit() == 0) {
            Arc::make_mut(&mut setup.0).admit(kind);
        }
        setup
    }

    #[inline]
    pub(crate) fn layout(&self) -> &Layout {
        &self.0
    }
}

impl PartialEq for Setup {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
            || (self.players() == other.players()
                && self.0.head_start == other.0.head_start
                && self.rules() == other.rules())
    }
}

impl Eq for Setup {}

impl std::fmt::Debug for Setup {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter
            .debug_struct("Setup")
            .field("rules", self.rules())
            .field("players", &self.players())
            .field("head_start", &self.0.head_start)
            .finish()
    }
}

#[derive(Serialize, Deserialize)]
struct Written {
    rules: Rules,
    players: usize,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    head_start: Vec<u8>,
}

impl From<Setup> for Written {
    fn from(setup: Setup) -> Self {
        Self {
            rules: setup.rules().clone(),
            players: setup.players(),
            head_start: if setup.0.head_start != [0; _] {
                setup.0.head_start[..setup.players()].to_vec()
            } else {
                Vec::new()
            },
        }
    }
}

impl TryFrom<Written> for Setup {
    type Error = RuleError;

    fn try_from(written: Written) -> Result<Self, RuleError> {
        Self::new(written.rules, written.players)?.with_head_start(&written.head_start)
    }
}
