//! Opponents for people, from a small child's equal up to `champion`. A weak one does not move at
//! random: it has a habit, and overlooks the reasons to break it.

use podhradi_game::{Chance, Player};

use super::features::Index;
use super::habit::{habit, stakes};
use super::lookahead::{Evaluation, best_at_a_glance};
use super::stalling::worth_weighing;
use super::{Champion, Expert, Weights};
use crate::node::Node;
use crate::{Decision, Ludo, Setup};

/// The features that take a look over one's shoulder, or at the squares ahead.
const FORESIGHT: [Index; 10] = [
    Index::Danger,
    Index::DangerNow,
    Index::Pursued,
    Index::Aim,
    Index::OwnTank,
    Index::Brink,
    Index::Stalked,
    Index::Exposed,
    Index::LineDanger,
    Index::LinePursued,
];

/// How well a player attends to the game.
#[derive(Clone, Copy)]
struct Skill {
    /// The chance of giving a thought to a piece other than the one that habit picks.
    looks_around: f64,
    /// The chance of seeing, in a decision, what may happen next.
    looks_ahead: f64,
    /// The chance of judging it as `champion` would at a glance. Without this the last step of the
    /// ladder would be too high wherever `expert` is weak.
    has_a_flair: f64,
}

/// Skills by how far below `champion` they are, in even steps of `classic`. The last is pure habit.
const LADDER: [(f64, [f64; 3]); 6] = [
    (0.3, [1.0, 1.0, 1.0]),
    (1.0, [0.92, 0.9, 0.4]),
    (2.0, [0.76, 0.55, 0.2]),
    (3.0, [0.58, 0.25, 0.0]),
    (4.0, [0.4, 0.0, 0.0]),
    (6.3, [0.0, 0.0, 0.0]),
];

impl Skill {
    /// Levels lie closer on the ladder where more is at stake, so that their steps stay even.
    fn of(level: usize, setup: &Setup) -> Self {
        let (top, bottom) = (LADDER[0].0, LADDER[LADDER.len() - 1].0);
        // The square root fits the measured steps of the presets.
        let step = stakes(setup).sqrt().recip().clamp(top, bottom / 4.0);
        let depth = step * (5 - level) as f64;
        let rung =
            (LADDER[1..].iter().position(|rung| depth <= rung.0)).unwrap_or(LADDER.len() - 2);
        let ((from, above), (to, below)) = (LADDER[rung], LADDER[rung + 1]);
        let share = (depth - from) / (to - from);
        let [looks_around, looks_ahead, has_a_flair] =
            std::array::from_fn(|nth| above[nth] + share * (below[nth] - above[nth]));
        Self {
            looks_around,
            looks_ahead,
            has_a_flair,
        }
    }
}

pub(super) struct LevelPlayer {
    level: usize,
    /// For the setup of the latest game.
    skill: Option<(Setup, Skill)>,
    expert: Expert,
    champion: Champion,
}

impl LevelPlayer {
    /// For levels 1 to 4.
    pub(super) fn new(level: usize) -> Self {
        Self {
            level,
            skill: None,
            expert: Expert::default(),
            champion: Champion::default(),
        }
    }

    fn skill(&mut self, setup: &Setup) -> Skill {
        self.skill.take_if(|(known, _)| known != setup);
        let find = || (setup.clone(), Skill::of(self.level, setup));
        self.skill.get_or_insert_with(find).1
    }

    fn judgement(&mut self, game: &Ludo, skill: Skill, chance: &mut Chance) -> &dyn Evaluation {
        let insight = chance.fraction();
        if insight < skill.has_a_flair {
            return self.champion.evaluation(game);
        }
        let evaluation = self.expert.evaluation_for(game);
        evaluation.weights = Weights::default().0;
        if insight >= skill.looks_ahead {
            FORESIGHT
                .iter()
                .for_each(|&index| evaluation.weights[index] = 0.0);
        }
        evaluation
    }
}

impl Player<Ludo> for LevelPlayer {
    fn choose(&mut self, game: &&Ludo, decisions: &[Decision], chance: &mut Chance) -> usize {
        if decisions.len() == 1 {
            return 0;
        }
        let skill = self.skill(game.setup());
        let judgement = self.judgement(game, skill, chance);
        let (habit, mut piece) = (habit(game), None);
        let mut is_seen = false;
        let noticed = worth_weighing(game, false).filter(|(index, after): &(usize, Node)| {
            let from = decisions[*index].as_move().map(|candidate| candidate.from);
            // A piece's moves are listed together, and are noticed together.
            if piece.replace(from) != Some(from) {
                is_seen = from == habit || chance.fraction() < skill.looks_around;
            }
            is_seen || after.winner.is_some()
        });
        let best = best_at_a_glance(game, judgement, noticed);
        best.or_else(|| best_at_a_glance(game, judgement, worth_weighing(game, false)))
            .unwrap_or(0)
    }
}
