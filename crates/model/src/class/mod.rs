//! Pupils' code, its trials, and the league's rounds and seasons.

mod code;
pub mod limits;
mod played;
mod round;
mod rules;
mod season;
mod subject;
mod trial;

pub use code::{Code, CodeVersion, script_language_of};
pub use played::PlayedGame;
pub use round::{Round, RoundEntry, RoundResults, RoundState, points};
pub use rules::{ClassBoard, ClassRules};
pub use season::{Score, Season, SeasonLine};
pub use subject::Subject;
pub use trial::{
    BotTrial, HANDED_IN, Hitch, SolverStage, SolverTrial, TrialOutcome, TrialPurpose, TrialStage,
};
