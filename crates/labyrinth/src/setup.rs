use podhradi_game::Seat;
use serde::{Deserialize, Serialize};

use crate::{Arrow, Board, Cell, Options, SetupError, Treasure};

/// What the player to act must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// Turn the spare and push it in.
    Push,
    /// Walk or stay.
    Walk,
    /// Nothing: the game has ended.
    Over,
}

/// A player at the start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Seated {
    pub at: Cell,
    pub score: usize,
    /// Top first.
    pub cards: Vec<Treasure>,
}

/// The position that a game starts from, secrets included: a fresh deal, a puzzle, or an imported
/// game at any moment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub(crate) options: Options,
    pub(crate) board: Board,
    pub(crate) players: Vec<Seated>,
    /// Top first.
    pub(crate) pile: Vec<Treasure>,
    pub(crate) turn: Seat,
    pub(crate) phase: Phase,
    pub(crate) last_push: Option<Arrow>,
}

impl Setup {
    /// The rules and their options.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The same position, drawn after `turn_limit` turns.
    #[must_use]
    pub fn with_turn_limit(mut self, turn_limit: Option<u32>) -> Self {
        self.options.turn_limit = turn_limit;
        self
    }

    /// A handicap: `seat` begins as if it had collected so many `treasures`, which must leave it at
    /// least one to find.
    pub fn with_head_start(mut self, seat: Seat, treasures: usize) -> Result<Self, SetupError> {
        let to_win = self.options.score_to_win();
        let player = self.players.get_mut(seat).ok_or(SetupError::Inconsistent)?;
        if treasures >= to_win {
            return Err(SetupError::ImpossibleScore {
                player: seat + 1,
                score: treasures,
            });
        }
        player.score = treasures;
        player.cards.truncate(to_win - treasures);
        self.check().map(|()| self)
    }

    /// The treasures that `seat` was spared. A score from before an imported position is none.
    pub fn head_start(&self, seat: Seat) -> usize {
        let player = self.players.get(seat).filter(|_| self.last_push.is_none());
        player.map_or(0, |player| player.score)
    }

    /// A new deal with the same options and head starts.
    pub fn deal_again(&self, seed: u64) -> Result<Self, SetupError> {
        (0..self.players.len()).try_fold(Self::deal(&self.options, seed)?, |setup, seat| {
            setup.with_head_start(seat, self.head_start(seat))
        })
    }

    pub(crate) fn check(&self) -> Result<(), SetupError> {
        self.options.check()?;
        let size = self.board.size();
        if self.options.size != usize::from(size)
            || self.options.players != self.players.len()
            || self.turn >= self.players.len()
            || self.last_push.is_some_and(|arrow| !arrow.exists(size))
        {
            return Err(SetupError::Inconsistent);
        }
        for player in &self.players {
            self.board.check_cell(player.at)?;
        }
        self.check_cards()?;
        self.check_scores()
    }

    /// Every card in a hand or the pile.
    pub(crate) fn cards(&self) -> impl Iterator<Item = Treasure> {
        let held = self.players.iter().flat_map(|player| &player.cards);
        held.chain(&self.pile).copied()
    }

    fn check_cards(&self) -> Result<(), SetupError> {
        let mut seen = [false; Treasure::COUNT];
        for card in self.cards() {
            let treasure = card.id();
            if std::mem::replace(&mut seen[treasure], true) {
                return Err(SetupError::CardTwice { treasure });
            }
            if self.board.find(card).is_none() {
                return Err(SetupError::CardWithoutTreasure { treasure });
            }
        }
        Ok(())
    }

    /// In a game that goes on nobody has won yet, and nobody can run out of cards.
    fn check_scores(&self) -> Result<(), SetupError> {
        let goes_on = self.phase != Phase::Over;
        let to_win = self.options.score_to_win();
        let highest = match (goes_on, self.options.is_classic()) {
            (false, _) => Treasure::COUNT,
            (true, true) => to_win,
            (true, false) => to_win - 1,
        };
        let mut pile = self.pile.len();
        for (player, Seated { score, cards, .. }) in (1..).zip(&self.players) {
            let score = *score;
            if score > highest {
                return Err(SetupError::ImpossibleScore { player, score });
            }
            if goes_on && score < to_win {
                let draws = (to_win - score).saturating_sub(cards.len());
                if cards.is_empty() || draws > pile {
                    return Err(SetupError::TooFewCards { player });
                }
                pile -= draws;
            }
        }
        Ok(())
    }

    /// In a game that is over from the start, the highest score has won. A tie goes to the
    /// player who acted last.
    pub(crate) fn winner(&self) -> Option<Seat> {
        let best = (0..self.players.len())
            .max_by_key(|&seat| (self.players[seat].score, seat == self.turn));
        best.filter(|_| self.phase == Phase::Over)
    }
}

/// The corner where `seat` starts.
pub(crate) fn home(seat: Seat, size: u8) -> Cell {
    let last = size - 1;
    [[last, 0], [0, last], [0, 0], [last, last]][seat].into()
}
