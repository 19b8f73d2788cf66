//! Opponents for people. A weaker one fails to look at more of the pushes, as a child does, and
//! thinks ahead less often. Each always heads for its treasure, and takes it if a path leads there.

use podhradi_game::{Chance, Player};

use super::expert::Expert;
use super::greedy::Greedy;
use crate::{Decision, Labyrinth, Phase, View};

/// Luck counts for so little here that four steps from a child to `expert` would each be a rout.
/// So a level also grows careless when ahead, and looks harder when behind, by so much a treasure.
const CARE_A_TREASURE: f64 = 0.2;
/// The share of the pushes that it looks at with no care at all.
const FEWEST_NOTICED: f64 = 0.04;

#[derive(Clone, Copy)]
pub(super) struct LevelPlayer {
    /// While the game is even. At 1 it plays as `expert` does.
    care: f64,
}

impl LevelPlayer {
    pub fn named(name: &str) -> Option<Self> {
        let care = match name {
            "level-1" => 0.24,
            "level-2" => 0.47,
            "level-3" => 0.71,
            "level-4" => 0.915,
            _ => return None,
        };
        Some(Self { care })
    }

    fn care(self, view: &View<'_>) -> f64 {
        // Not the score, or it would make up for a handicap.
        let found = |seat| view.collected(seat).len();
        let rivals = (0..view.seats()).filter(|&seat| seat != view.turn());
        let behind = rivals.map(found).max().unwrap_or(0) as f64 - found(view.turn()) as f64;
        (self.care + CARE_A_TREASURE * behind).clamp(0.0, 1.0)
    }
}

impl Player<Labyrinth> for LevelPlayer {
    fn choose(&mut self, view: &View<'_>, decisions: &[Decision], chance: &mut Chance) -> usize {
        let care = self.care(view);
        let mut noticed: Vec<_> = (0..decisions.len()).collect();
        if view.phase() == Phase::Push {
            let share = FEWEST_NOTICED + (1.0 - FEWEST_NOTICED) * care * care;
            chance.shuffle(&mut noticed);
            noticed.truncate((share * decisions.len() as f64).ceil() as usize);
        }
        let options: Vec<_> = noticed.iter().map(|&index| decisions[index]).collect();
        let choice = if chance.fraction() < care * care {
            Expert.choose(view, &options, chance)
        } else {
            Greedy.choose(view, &options, chance)
        };
        noticed[choice]
    }
}
