use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{Board, SetupError, Treasure};

/// Which rules a game follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum RuleSet {
    /// `2015`: any size, cards from a shared pile, and collected treasures leave the board.
    #[serde(rename = "2015")]
    Of2015,
    /// `classic`: the boxed game's tiles, dealt stacks of cards, and a walk home to win.
    #[serde(rename = "classic")]
    Classic,
}

impl RuleSet {
    /// Every rule set.
    pub const ALL: &[Self] = &[Self::Of2015, Self::Classic];

    /// `2015` or `classic`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Of2015 => "2015",
            Self::Classic => "classic",
        }
    }

    /// The rule set called `name`.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|set| set.name() == name)
    }
}

/// What is chosen before a game. [`Setup::deal`](crate::Setup::deal) checks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// The rules.
    pub rule_set: RuleSet,
    /// From 2 to 4. A puzzle has 1.
    pub players: usize,
    /// Odd, from 5 to 15. Under `classic` it is 7.
    pub size: usize,
    /// From one for each player to 24. Under `classic` all 24 are on the board, and so many have a
    /// card.
    pub treasures: usize,
    /// Whether the card of the player to act is hidden from the others.
    pub secret_cards: bool,
    /// For children: players hold their whole share of cards, and collect them in any order.
    pub any_order: bool,
    /// The game is a draw after this many turns, counting every player's.
    pub turn_limit: Option<u32>,
}

impl Options {
    /// How many can play.
    pub const PLAYERS: RangeInclusive<usize> = 2..=4;
    /// The [`Options::turn_limit`] of tournaments.
    pub const TOURNAMENT_TURN_LIMIT: u32 = 2000;

    /// The usual game under `rule_set`: size 7, no turn limit, and 12 treasures with open cards
    /// under `2015` or 24 with secret cards under `classic`.
    pub fn new(rule_set: RuleSet, players: usize) -> Self {
        let classic = rule_set == RuleSet::Classic;
        Self {
            rule_set,
            players,
            size: 7,
            treasures: if classic { Treasure::COUNT } else { 12 },
            secret_cards: classic,
            any_order: false,
            turn_limit: None,
        }
    }

    /// How many treasures a player must collect.
    pub fn score_to_win(&self) -> usize {
        self.treasures / self.players.max(1)
    }

    /// Whether a player must also end on their corner, and treasures stay drawn on their tiles.
    pub(crate) fn is_classic(&self) -> bool {
        self.rule_set == RuleSet::Classic
    }

    /// Accepts a lone player, as puzzles need.
    pub(crate) fn check(&self) -> Result<(), SetupError> {
        let Self {
            players,
            size,
            treasures,
            ..
        } = *self;
        if !(1..=*Self::PLAYERS.end()).contains(&players) {
            Err(SetupError::PlayerCount { players })
        } else if self.is_classic() && size != 7 {
            Err(SetupError::ClassicSize { size })
        } else if treasures < players {
            Err(SetupError::TooFewTreasures { treasures, players })
        } else if treasures > Treasure::COUNT {
            Err(SetupError::TooManyTreasures { treasures })
        } else if self.turn_limit == Some(0) {
            Err(SetupError::NoTurns)
        } else {
            Board::check_size(size)?;
            Ok(())
        }
    }
}
