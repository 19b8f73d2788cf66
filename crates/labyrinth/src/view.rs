use arrayvec::ArrayVec;
use podhradi_game::Seat;

use crate::setup::home;
use crate::{Arrow, Board, Cell, Options, Phase, Place, Treasure};

/// The most players that a game has.
pub(crate) const SEATS: usize = 4;

/// Top first.
pub(crate) type Cards = ArrayVec<Treasure, { Treasure::COUNT }>;

/// What a player is trying to end a turn on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Target {
    /// The treasure on their card.
    Treasure(Treasure),
    /// Their corner, once their stack is finished under `classic`.
    Home,
}

type Targets = ArrayVec<Target, { Treasure::COUNT }>;

/// The part of a game that lies face up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PublicState {
    pub options: Options,
    pub board: Board,
    pub pawns: ArrayVec<Pawn, SEATS>,
    pub turn: Seat,
    pub phase: Phase,
    pub last_push: Option<Arrow>,
    pub turns_played: u32,
    pub winner: Option<Seat>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pawn {
    pub at: Cell,
    pub score: usize,
    pub collected: Cards,
}

impl PublicState {
    pub fn barred(&self) -> Option<Arrow> {
        self.last_push.map(Arrow::opposite)
    }
}

/// A game as one player or a watcher sees it. It holds no pile and no card that they may not see.
///
/// Methods that take a seat panic unless it is below [`View::seats`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View<'a> {
    public: &'a PublicState,
    viewer: Option<Seat>,
    targets: ArrayVec<Targets, SEATS>,
    pile_size: usize,
}

impl<'a> View<'a> {
    pub(crate) fn new(
        public: &'a PublicState,
        viewer: Option<Seat>,
        targets: ArrayVec<Targets, SEATS>,
        pile_size: usize,
    ) -> Self {
        Self {
            public,
            viewer,
            targets,
            pile_size,
        }
    }

    pub(crate) fn public(&self) -> &'a PublicState {
        self.public
    }

    /// Whose view this is, or `None` for a watcher.
    pub fn viewer(&self) -> Option<Seat> {
        self.viewer
    }

    /// The rules and their options, with [`Options::score_to_win`].
    pub fn options(&self) -> &'a Options {
        &self.public.options
    }

    /// The tiles, the spare and the treasures. Under `classic` collected ones are still there.
    pub fn board(&self) -> &'a Board {
        &self.public.board
    }

    /// The number of players.
    pub fn seats(&self) -> usize {
        self.public.pawns.len()
    }

    /// The player to act or, once the game is over, the one who acted last.
    pub fn turn(&self) -> Seat {
        self.public.turn
    }

    /// What the player to act must do.
    pub fn phase(&self) -> Phase {
        self.public.phase
    }

    /// The winner, or `None` while there is none yet and after a draw.
    pub fn winner(&self) -> Option<Seat> {
        self.public.winner
    }

    /// How many turns have ended since the setup, counting every player's.
    pub fn turns_played(&self) -> u32 {
        self.public.turns_played
    }

    /// Where the spare last went in.
    pub fn last_push(&self) -> Option<Arrow> {
        self.public.last_push
    }

    /// The arrow that the next push may not use, since it would undo the last.
    pub fn barred(&self) -> Option<Arrow> {
        self.public.barred()
    }

    /// Where the pawn of `seat` stands.
    pub fn pawn(&self, seat: Seat) -> Cell {
        self.public.pawns[seat].at
    }

    /// The corner where `seat` starts, and under `classic` must return.
    pub fn home(&self, seat: Seat) -> Cell {
        home(seat, self.board().size())
    }

    /// How many treasures `seat` has collected.
    pub fn score(&self, seat: Seat) -> usize {
        self.public.pawns[seat].score
    }

    /// What `seat` has collected, oldest first. An imported game does not say what went before.
    pub fn collected(&self, seat: Seat) -> &'a [Treasure] {
        &self.public.pawns[seat].collected
    }

    /// How many treasures `seat` has yet to collect.
    pub fn cards_left(&self, seat: Seat) -> usize {
        self.options()
            .score_to_win()
            .saturating_sub(self.score(seat))
    }

    /// How many cards are in the shared pile.
    pub fn pile_size(&self) -> usize {
        self.pile_size
    }

    /// What `seat` seeks, as far as the viewer may know: their own cards, those of the player to
    /// act when cards are open, and anybody's way home. There are several only with
    /// [`Options::any_order`], and none once the game is over.
    pub fn targets(&self, seat: Seat) -> &[Target] {
        &self.targets[seat]
    }

    /// Where each of [`View::targets`] is.
    pub fn target_places(&self, seat: Seat) -> impl Iterator<Item = Place> {
        self.places_on(self.board(), seat)
    }

    /// Where each of [`View::targets`] would be on `board`.
    pub(crate) fn places_on(&self, board: &Board, seat: Seat) -> impl Iterator<Item = Place> {
        let targets = self.targets(seat).iter();
        targets.filter_map(move |target| match *target {
            Target::Treasure(treasure) => board.find(treasure),
            Target::Home => Some(Place::Cell(self.home(seat))),
        })
    }
}
