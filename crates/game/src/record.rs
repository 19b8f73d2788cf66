use serde::{Deserialize, Serialize};

use crate::{Game, Illegal, Listener};

/// One entry of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step<Decision> {
    /// The die showed this face.
    Roll(i8),
    /// A player decided this.
    Decide(Decision),
}

impl<Decision: PartialEq> Step<Decision> {
    /// Plays this step in `game`.
    pub fn play<G: Game<Decision = Decision>>(
        &self,
        game: &mut G,
        events: &mut impl Listener<G::Event>,
    ) -> Result<(), Illegal> {
        match self {
            Self::Roll(face) if game.die().contains(face) => game.roll(*face, events),
            Self::Roll(_) => Err(Illegal),
            Self::Decide(decision) => {
                let choice = game.decisions().iter().position(|legal| legal == decision);
                game.decide(choice.ok_or(Illegal)?, events)
            }
        }
    }
}

/// A whole game as data. [`History::from_record`](crate::History::from_record) checks it.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Record<G: Game> {
    /// The [`Game::RULES_VERSION`] that it was played under.
    pub rules_version: u32,
    /// The resolved rules and the deal.
    pub setup: G::Setup,
    /// The source of rolls still to come. Past rolls are in `steps`.
    pub seed: u64,
    /// Every roll and decision, in order.
    pub steps: Vec<Step<G::Decision>>,
}

impl<G: Game> Record<G> {
    /// A game that has not begun, under today's rules.
    pub fn new(setup: G::Setup, seed: u64) -> Self {
        Self {
            rules_version: G::RULES_VERSION,
            setup,
            seed,
            steps: Vec::new(),
        }
    }
}

// By hand, since deriving would ask these of `G` rather than of its parts.
impl<G: Game> Clone for Record<G> {
    fn clone(&self) -> Self {
        Self {
            setup: self.setup.clone(),
            steps: self.steps.clone(),
            ..*self
        }
    }
}

impl<G: Game> PartialEq for Record<G> {
    fn eq(&self, other: &Self) -> bool {
        (self.rules_version, self.seed) == (other.rules_version, other.seed)
            && self.setup == other.setup
            && self.steps == other.steps
    }
}

impl<G: Game> std::fmt::Debug for Record<G> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter
            .debug_struct("Record")
            .field("rules_version", &self.rules_version)
            .field("setup", &self.setup)
            .field("seed", &self.seed)
            .field("steps", &self.steps)
            .finish()
    }
}

/// Why a record does not replay.
#[derive(Debug, thiserror::Error)]
pub enum ReplayError<SetupError> {
    /// A later release wrote it.
    #[error("it uses rules version {found}, and this program knows up to {known}; update Podhradí")]
    NewerRules {
        /// The record's version.
        found: u32,
        /// Ours.
        known: u32,
    },
    /// The setup cannot be played.
    #[error(transparent)]
    Setup(SetupError),
    /// The rules refuse a step.
    #[error("step {} is against the rules", index + 1)]
    IllegalStep {
        /// Its index in [`Record::steps`].
        index: usize,
    },
}
