//! A view as JSON, for bots and `labyrinth show`.

use podhradi_game::Seat;
use serde::Serialize;

use crate::{Arrow, Cell, Phase, Place, RuleSet, Target, Tile, Treasure, View};

#[derive(Serialize)]
struct PositionFields {
    size: u8,
    board: Vec<String>,
    spare: Tile,
    turn: Seat,
    players: Vec<PlayerEntry>,
    rules: RuleSet,
    phase: Phase,
    winner: Option<Seat>,
    score_to_win: usize,
    treasures: Vec<TreasureEntry>,
    barred: Option<Arrow>,
    /// The first of `targets`, which is the only one unless any order is allowed.
    target: Option<TreasureEntry>,
    targets: Vec<TreasureEntry>,
    /// Where the viewer's own targets are, whoever is to act.
    your_targets: Vec<Place>,
    secret_cards: bool,
    any_order: bool,
    turns_played: u32,
    turn_limit: Option<u32>,
}

#[derive(Serialize)]
struct PlayerEntry {
    name: String,
    at: Cell,
    score: usize,
    home: Cell,
    collected: Vec<Treasure>,
}

#[derive(Clone, Copy, Serialize)]
struct TreasureEntry {
    /// `None` for a player's corner.
    treasure: Option<Treasure>,
    at: Place,
}

impl View<'_> {
    /// The position as `labyrinth show` prints it and bots get it. Its target is that of the
    /// player to act, if the viewer may see it. Seats beyond `names` are called by number.
    pub fn position(&self, names: &[&str]) -> impl Serialize + use<> {
        let board = self.board();
        let players = (0..self.seats()).map(|seat| PlayerEntry {
            name: names
                .get(seat)
                .map_or_else(|| format!("Player {}", seat + 1), |&name| name.to_owned()),
            at: self.pawn(seat),
            score: self.score(seat),
            home: self.home(seat),
            collected: self.collected(seat).to_vec(),
        });
        let treasures = board.treasures().map(|(treasure, at)| TreasureEntry {
            treasure: Some(treasure),
            at,
        });
        let targets = self.targets(self.turn()).iter();
        let targets: Vec<_> = targets
            .zip(self.target_places(self.turn()))
            .map(|(target, at)| match *target {
                Target::Treasure(treasure) => (Some(treasure), at),
                Target::Home => (None, at),
            })
            .map(|(treasure, at)| TreasureEntry { treasure, at })
            .collect();
        PositionFields {
            size: board.size(),
            board: board.rows(),
            spare: board.spare(),
            turn: self.turn(),
            players: players.collect(),
            rules: self.options().rule_set,
            phase: self.phase(),
            winner: self.winner(),
            score_to_win: self.options().score_to_win(),
            treasures: treasures.collect(),
            barred: self.barred(),
            target: targets.first().copied(),
            targets,
            your_targets: (self.viewer().into_iter())
                .flat_map(|seat| self.target_places(seat))
                .collect(),
            secret_cards: self.options().secret_cards,
            any_order: self.options().any_order,
            turns_played: self.turns_played(),
            turn_limit: self.options().turn_limit,
        }
    }
}
