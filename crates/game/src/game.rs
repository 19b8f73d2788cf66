use std::error::Error;
use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Chance, Dice};

/// A player's place in turn order, from 0.
pub type Seat = usize;

/// No game has more seats than this.
pub const MAX_SEATS: usize = 6;

/// What a game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// This seat rolls the die.
    Roll(Seat),
    /// This seat picks one of [`Game::decisions`].
    Decide(Seat),
    /// The game has ended.
    Over,
}

impl Turn {
    /// The seat to act, if the game goes on.
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Roll(seat) | Self::Decide(seat) => Some(seat),
            Self::Over => None,
        }
    }
}

/// A roll or decision that the game does not allow now. The game is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the rules do not allow that here")]
pub struct Illegal;

/// Hears what happens in a game. `()` hears nothing at no cost, and a `Vec` keeps it all.
pub trait Listener<Event> {
    /// False lets a game skip work that only events need.
    const LISTENS: bool = true;

    /// Called for each event, in order.
    fn hear(&mut self, event: Event);
}

impl<Event> Listener<Event> for () {
    const LISTENS: bool = false;

    #[inline(always)]
    fn hear(&mut self, _: Event) {}
}

impl<Event> Listener<Event> for Vec<Event> {
    fn hear(&mut self, event: Event) {
        self.push(event);
    }
}

/// A turn-based game in progress.
pub trait Game: Clone + Send + Sync + 'static {
    /// The game's name in commands, addresses and the bot protocol.
    const NAME: &'static str;
    /// Rises whenever the same record would replay differently.
    const RULES_VERSION: u32;
    /// The names that [`Game::built_in`] knows.
    const PLAYERS: &'static [&'static str];

    /// The resolved rules and everything dealt before the first turn.
    type Setup: Clone + Debug + PartialEq + Send + Sync + Serialize + DeserializeOwned;
    /// Why a setup cannot be played.
    type SetupError: Error + Send + Sync + 'static;
    /// One whole choice of a player. Its serialised form is stored, so it must stay readable.
    type Decision: Copy + Debug + PartialEq + Send + Sync + Serialize + DeserializeOwned;
    /// Something that happened. Events are public: they hold no secret.
    type Event: Clone + Debug + Send + Sync;
    /// What one player may know: no other player's cards, no seed, no future roll.
    type View<'a>;

    /// Checks the setup and starts the game.
    fn start(setup: &Self::Setup) -> Result<Self, Self::SetupError>;

    /// Starts the game under the rules of a stored record, which may be older than today's.
    /// A game whose [`Game::RULES_VERSION`] has risen overrides this.
    fn start_under(rules_version: u32, setup: &Self::Setup) -> Result<Self, Self::SetupError> {
        let _ = rules_version;
        Self::start(setup)
    }

    /// The number of players.
    fn seats(&self) -> usize;

    /// What the game waits for.
    fn turn(&self) -> Turn;

    /// The winner, or `None` while there is none yet and after a draw.
    fn winner(&self) -> Option<Seat>;

    /// The die's equally likely faces. A game with no die has none.
    fn die(&self) -> &[i8] {
        &[]
    }

    /// Plays a roll of `face` at [`Turn::Roll`].
    fn roll(&mut self, face: i8, events: &mut impl Listener<Self::Event>) -> Result<(), Illegal> {
        let _ = (face, events);
        Err(Illegal)
    }

    /// The legal decisions: at least one at [`Turn::Decide`], otherwise none.
    fn decisions(&self) -> &[Self::Decision];

    /// Plays the decision at index `choice` of [`Game::decisions`].
    fn decide(
        &mut self,
        choice: usize,
        events: &mut impl Listener<Self::Event>,
    ) -> Result<(), Illegal>;

    /// Plays on for as long as the game has a quicker way than [`Game::roll`] and [`Game::decide`],
    /// with the same result. `choose` is asked where there are several decisions, and `None` stops
    /// there. Returns the numbers of rolls and of decisions.
    fn hurry(
        &mut self,
        dice: &mut Dice,
        choose: impl FnMut(&Self, Seat) -> Option<usize>,
    ) -> (u64, u64) {
        let _ = (dice, choose);
        (0, 0)
    }

    /// The game as `seat` sees it, or as a watcher does.
    fn view(&self, seat: Option<Seat>) -> Self::View<'_>;

    /// The `position` and `moves` that every bot gets at [`Turn::Decide`]. They have one shape
    /// under all rules, and `moves` follows the order of [`Game::decisions`].
    fn question(&self) -> (impl Serialize, impl Serialize);

    /// The further fields of that `position` which no move changes, so that they can be sent once.
    fn fixed_fields(&self) -> impl Serialize {}

    /// The built-in player called `name`.
    fn built_in(name: &str) -> Option<Box<dyn Player<Self>>>;
}

/// A strategy.
pub trait Player<G: Game>: Send {
    /// Returns an index into `decisions`, which is never empty.
    ///
    /// A strategy that draws only on `chance`, and remembers nothing from earlier games, makes
    /// tournaments repeatable.
    fn choose(
        &mut self,
        view: &G::View<'_>,
        decisions: &[G::Decision],
        chance: &mut Chance,
    ) -> usize;
}
