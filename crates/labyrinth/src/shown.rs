//! A game from a position as bots and `labyrinth show` get it.

use podhradi_game::{Chance, Seat};
use serde::Deserialize;

use crate::setup::Seated;
use crate::{
    Arrow, Board, Cell, Moment, Options, Phase, Place, RuleSet, Setup, SetupError, Tile, Treasure,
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
    winner: Option<Seat>,
    you: Option<Seat>,
    #[serde(default)]
    your_targets: Vec<Place>,
    secret_cards: Option<bool>,
    any_order: Option<bool>,
    /// The turns that are over.
    #[serde(default)]
    pub turns_played: u32,
    /// The number of turns after which the game is a draw.
    pub turn_limit: Option<u32>,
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
    pub fn moment(&self, seed: u64) -> Result<Moment, SetupError> {
        let mut board = Board::new(&self.board, self.spare)?;
        for spot in &self.treasures {
            board.put(spot.treasure.ok_or(SetupError::Inconsistent)?, spot.at)?;
        }
        let usual = Options::new(self.rules, self.players.len());
        let options = Options {
            size: board.size().into(),
            treasures: usize::from(self.score_to_win) * self.players.len(),
            secret_cards: self.secret_cards.unwrap_or(usual.secret_cards),
            any_order: self.any_order.unwrap_or(self.targets.len() > 1),
            turn_limit: self.turn_limit,
            ..usual
        };
        options.check()?;

        let own = self.your_targets.iter().filter_map(|&at| {
            let spot = self.treasures.iter().find(|spot| spot.at == at);
            spot.and_then(|spot| spot.treasure)
        });
        let movers = self.targets.iter().filter_map(|spot| spot.treasure);
        let shown = |(seat, player): (Seat, &ShownPlayer)| match seat {
            _ if player.score >= options.score_to_win() => Vec::new(),
            _ if seat == self.turn => movers.clone().collect(),
            _ if Some(seat) == self.you => own.clone().collect(),
            _ => Vec::new(),
        };
        let hands: Vec<Vec<_>> = self.players.iter().enumerate().map(shown).collect();
        let collected: Vec<_> = (self.players.iter().map(|it| it.collected.clone())).collect();
        let is_known = |card: &_| hands.iter().chain(&collected).any(|it| it.contains(card));
        let cards = board.treasures().map(|(card, _)| card);
        let mut pile: Vec<_> = cards.filter(|card| !is_known(card)).collect();
        Chance::new(seed).shuffle(&mut pile);

        let holds_all = options.is_classic() || options.any_order;
        let seated = |(player, mut cards): (&ShownPlayer, Vec<_>)| {
            let lacking = options.score_to_win().saturating_sub(player.score);
            let held = if holds_all { lacking } else { lacking.min(1) };
            cards.extend(std::iter::from_fn(|| pile.pop()).take(held.saturating_sub(cards.len())));
            Seated {
                at: player.at,
                score: player.score,
                cards,
            }
        };
        let players = self.players.iter().zip(hands).map(seated).collect();
        if holds_all {
            pile.clear();
        }
        let setup = Setup {
            options,
            board,
            players,
            pile,
            turn: self.turn,
            phase: self.phase,
            last_push: self.barred.map(Arrow::opposite),
        };
        Ok(Moment {
            setup,
            collected,
            turns_played: self.turns_played,
            winner: self.winner,
        })
    }
}
