//! The players who can say what each decision is worth.

use podhradi_game::Game;

use super::lookahead::judge;
use super::{Champion, Expert};
use crate::node::Node;
use crate::{Ludo, Solution, Unsolvable};

/// Gives each decision's chance of winning, as one player sees it. It keeps what it has worked out
/// about the latest rules.
///
/// ```
/// use podhradi_ludo::{Adviser, Position};
///
/// let json = r#"{"rules":{"track":10,"pieces":["normal"]},"pieces":[[8],[2]],"turn":0,"roll":3}"#;
/// let game = Position::from_json(json)?.rolled();
/// assert_eq!(Adviser::named("perfect")?.chances(&game)?, [1.0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Adviser(Source);

enum Source {
    Expert(Expert),
    Champion(Champion),
    Perfect(Option<Solution>),
}

/// Why there are no chances.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum AdviceError {
    #[error("`{name}` is not a player that judges chances; choose champion, expert or perfect")]
    NoSuchAdviser { name: String },
    #[error("`perfect` cannot judge this: {0}")]
    Unsolvable(#[from] Unsolvable),
    #[error("`perfect` cannot judge this: the rules never hand out such a set of pieces")]
    OtherPieces,
}

impl Adviser {
    /// `champion`, `expert` or `perfect`.
    pub fn named(name: &str) -> Result<Self, AdviceError> {
        match name {
            "champion" | "level-5" => Ok(Champion::default().into()),
            "expert" => Ok(Expert::default().into()),
            "perfect" => Ok(Self(Source::Perfect(None))),
            _ => Err(AdviceError::NoSuchAdviser {
                name: crate::rules::shorten(name),
            }),
        }
    }

    /// For each of the game's decisions, the chance from 0 to 1 that its maker wins. On new rules
    /// `champion` first practises, and `perfect` first solves them.
    pub fn chances(&mut self, game: &Ludo) -> Result<Vec<f64>, AdviceError> {
        let (layout, node) = (game.layout(), Node::of(game));
        match &mut self.0 {
            Source::Champion(champion) => Ok(champion.chances(game)),
            Source::Expert(expert) => {
                let evaluation = &*expert.evaluation_for(game);
                let after = game
                    .decisions()
                    .iter()
                    .map(|&decision| node.after(layout, decision));
                Ok(after
                    .map(|after| judge(layout, evaluation, &after)[node.hand.seat].into())
                    .collect())
            }
            Source::Perfect(solution) => {
                solution.take_if(|known| !known.is_for(game));
                let solution = match solution {
                    Some(known) => known,
                    None => solution.insert(Solution::find(game.setup(), |_| true)?),
                };
                solution.chances(game)
            }
        }
    }
}

impl From<Champion> for Adviser {
    fn from(champion: Champion) -> Self {
        Self(Source::Champion(champion))
    }
}

impl From<Expert> for Adviser {
    fn from(expert: Expert) -> Self {
        Self(Source::Expert(expert))
    }
}
