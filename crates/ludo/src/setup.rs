use std::sync::Arc;

use podhradi_game::Seat;
use serde::{Deserialize, Serialize};

use crate::board::Layout;
use crate::{Kind, RuleError, Rules};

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

    /// Which of [`Setup::starts`] is that of `seat`.
    pub fn start_index(&self, seat: Seat) -> usize {
        self.rules().start_index(seat, self.players())
    }

    /// The square at a position of `seat`, or `None` for the yard and home.
    pub fn square_of(&self, seat: Seat, position: u8) -> Option<u8> {
        let on_track = seat < self.players() && self.0.is_on_track(position);
        on_track.then(|| self.0.square_of(seat, position))
    }

    /// The position of `seat` on a square, or `None` if there is no such square.
    pub fn position_of(&self, seat: Seat, square: u8) -> Option<u8> {
        let on_track = seat < self.players() && self.0.is_on_track(square);
        on_track.then(|| self.0.position_of(seat, square))
    }

    /// The same setup, ready for pieces of kinds that its rules never hand out.
    pub(crate) fn admitting(&self, kinds: impl Iterator<Item = Kind>) -> Self {
        let mut setup = self.clone();
        for kind in kinds.filter(|&kind| self.rules().possible_kinds().all(|it| it != kind)) {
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
            || (self.players() == other.players() && self.rules() == other.rules())
    }
}

impl Eq for Setup {}

impl std::fmt::Debug for Setup {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter
            .debug_struct("Setup")
            .field("rules", self.rules())
            .field("players", &self.players())
            .finish()
    }
}

#[derive(Serialize, Deserialize)]
struct Written {
    rules: Rules,
    players: usize,
}

impl From<Setup> for Written {
    fn from(setup: Setup) -> Self {
        Self {
            rules: setup.rules().clone(),
            players: setup.players(),
        }
    }
}

impl TryFrom<Written> for Setup {
    type Error = RuleError;

    fn try_from(written: Written) -> Result<Self, RuleError> {
        Self::new(written.rules, written.players)
    }
}
