//! Pupils' code, its trials, the league's rounds and seasons, and assignments.

mod assignment;
mod code;
mod failed_try;
mod fingerprint;
mod goal;
mod homework;
pub mod limits;
mod played;
mod ready_made;
mod round;
mod rules;
mod season;
mod subject;
mod trial;

pub use assignment::{Assignment, Brief, Gradebook, HandIn, Progress, Status, Work, typed_text};
pub use code::{Code, CodeVersion, script_language_of};
pub use failed_try::{EndedTry, FailedTry, TryError};
pub use goal::{Check, Condition, Goal, Measure, SHARES, WEIGHTS};
pub use homework::{HomeworkFile, HomeworkLink};
pub use played::PlayedGame;
pub use ready_made::ready_made;
pub use round::{Round, RoundEntry, RoundResults, RoundState, points};
pub use rules::{ClassBoard, ClassRules};
pub use season::{Score, Season, SeasonLine};
pub use subject::Subject;
pub use trial::{
    BotTrial, HANDED_IN, Hitch, SolverStage, SolverTrial, TrialOutcome, TrialPurpose, TrialStage,
};
