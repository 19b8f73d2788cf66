//! A game from a position as bots and `labyrinth show` get it.

use podhradi_game::{Chance, Seat};
use serde::Deserialize;

use crate::setup::Seated;
use crate::{
    Arrow, Board, Cell, Options, Phase, Place, RuleSet, Setup, SetupError, Tile, Treasure,
};

/// What [`View::position`](crate::View::position) writes, read back. For the Python package.
#[derive(Deserialize)]
pub struct ShownPosition {
    board: Vec<String>,
    spare: Tile,
    turn: Seat,
    players: Vec<ShownPlayer>,
    rules: RuleSet,
    phase: Phase,
    score_to_win: u8,
    treasures: Vec<Spot>,
    barred: Option<Arrow>,
    targets: Vec<Spot>,
}

#[derive(Deserialize)]
struct ShownPlayer {
    at: Cell,
    score: usize,
    collected: Vec<Treasure>,
}

#[derive(Deserialize)]
struct Spot {
    treasure: Option<Treasure>,
    at: Place,
}

impl ShownPosition {
    /// The cards that it does not show are dealt from `seed`.
    pub fn setup(&self, seed: u64) -> Result<Setup, SetupError> {
        let mut board = Board::new(&self.board, self.spare)?;
        for spot in &self.treasures {
            board.put(spot.treasure.ok_or(SetupError::Inconsistent)?, spot.at)?;
        }
        let shown: Vec<_> = self
            .targets
            .iter()
            .filter_map(|spot| spot.treasure)
            .collect();
        let options = Options {
            size: board.size().into(),
            treasures: usize::from(self.score_to_win) * self.players.len(),
            any_order: shown.len() > 1,
            ..Options::new(self.rules, self.players.len())
        };
        options.check()?;

        let is_collected = |card| {
            self.players
                .iter()
                .any(|player| player.collected.contains(&card))
        };
        let cards = board.treasures().map(|(card, _)| card);
        let mut pile: Vec<_> = cards
            .filter(|&card| !shown.contains(&card) && !is_collected(card))
            .collect();
        Chance::new(seed).shuffle(&mut pile);
        let most_held = if options.is_classic() || options.any_order {
            Treasure::COUNT
        } else {
            1
        };
        let seated = |(seat, player): (Seat, &ShownPlayer)| {
            let held = options
                .score_to_win()
                .saturating_sub(player.score)
                .min(most_held);
            let mut cards = if seat == self.turn {
                shown.clone()
            } else {
                Vec::new()
            };
            cards.extend(std::iter::from_fn(|| pile.pop()).take(held.saturating_sub(cards.len())));
            Seated {
                at: player.at,
                score: player.score,
                cards,
            }
        };
        let players = self.players.iter().enumerate().map(seated).collect();
        if most_held > 1 {
            pile.clear();
        }
        let (turn, phase, last_push) = (self.turn, self.phase, self.barred.map(Arrow::opposite));
        let setup = Setup {
            options,
            board,
            players,
            pile,
            turn,
            phase,
            last_push,
        };
        setup.check().map(|()| setup)
    }
}
