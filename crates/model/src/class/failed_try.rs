//! What tells a teacher that a pupil is stuck.

use podhradi_arena::FaultReason;
use serde::{Deserialize, Serialize};

use super::{
    BotTrial, Code, HANDED_IN, Hitch, SolverStage, SolverTrial, Subject, TrialPurpose, TrialStage,
};
use crate::games::HostedGame;
use crate::marking::Wrong;
use crate::message::Message;
use crate::people::PersonId;

/// What went wrong in a Try. It is stored as JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TryError {
    pub message: Message,
    /// The text of the rules under which it showed, and the opponent.
    pub setting: Option<(String, String)>,
}

/// A pupil's last Try, if it failed.
#[derive(Clone, Debug)]
pub struct FailedTry {
    pub owner: PersonId,
    pub subject: Subject,
    /// How many have failed in a row.
    pub count: u32,
    /// In seconds.
    pub age: i64,
    pub error: TryError,
}

pub struct EndedTry {
    pub code: Code,
    pub error: Option<TryError>,
    /// A solver that has solved more mazes than last time is getting on, whatever it still fails.
    pub solved: u32,
}

impl EndedTry {
    /// `None` if it says nothing of the code.
    pub fn of_bot<G: HostedGame>(trial: &BotTrial<G>) -> Option<Self> {
        let TrialStage::Done(outcome) = &trial.stage else {
            return None;
        };
        let opponent = match &trial.purpose {
            TrialPurpose::Round { .. } => return None,
            TrialPurpose::Try { opponent } if opponent != HANDED_IN => opponent,
            _ => G::NOVICE,
        };
        let message = match outcome.hitch {
            Some(Hitch::NotStarted | Hitch::NeverAsked) => return None,
            Some(Hitch::Stuck) => Some(Message::new("class-stuck")),
            Some(Hitch::TooSlow) => Some(Message::new("stuck-too-slow")),
            None => (outcome.fault.as_ref()).map(|fault| TryError::of_fault(&fault.0.reason)),
        };
        let setting = Some((trial.rules.text.clone(), opponent.to_owned()));
        Some(Self {
            code: trial.code.clone(),
            error: message.map(|message| TryError { message, setting }),
            solved: 0,
        })
    }

    pub fn of_solver(trial: &SolverTrial) -> Option<Self> {
        let message = trial.marks.failures().find_map(|(_, named, _, wrong)| {
            let cause = match wrong {
                Wrong::Mistake(mistake) => Message::of_error("maze-mistake", mistake),
                other => TryError::of_fault(&other.fault()?.reason),
            };
            Some(
                Message::new("stuck-maze")
                    .with("task", named.case.task())
                    .with("cause", cause),
            )
        });
        matches!(trial.stage, SolverStage::Done { .. }).then(|| Self {
            code: trial.code.clone(),
            error: message.map(|message| TryError {
                message,
                setting: None,
            }),
            solved: trial.marks.passed() as u32,
        })
    }
}

impl TryError {
    pub fn of_fault(reason: &FaultReason) -> Message {
        let fault = Message::of_error("tournament-fault", reason);
        Message::new("stuck-fault").with("fault", fault)
    }
}
