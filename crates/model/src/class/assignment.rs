//! Assignments, what is handed in for them, and marks.

use std::collections::HashMap;

use jiff::Zoned;
use serde::{Deserialize, Serialize};

use super::goal::{Check, Goal};
use super::limits::{TEXT_CHARS, TITLE_CHARS};
use super::{Code, script_language_of};
use crate::group::GroupId;
use crate::message::Message;
use crate::names;
use crate::people::PersonId;
use crate::refusal::Refusal;

/// All of an assignment that a pupil may know. A homework link holds it as JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Brief {
    pub title: String,
    pub text: String,
    /// In Unix time, the start of the last minute that is on time.
    pub deadline: Option<i64>,
    pub goal: Goal,
}

#[derive(Clone, Debug)]
pub struct Assignment {
    pub id: i64,
    pub group: GroupId,
    /// By this, a homework file finds it on any computer.
    pub key: String,
    pub brief: Brief,
    pub created: i64,
    /// Rises with each change, so that an old link does not replace a newer one.
    pub revision: u32,
    /// Whether it was set on another computer, to which the work goes as a file.
    pub is_from_link: bool,
}

/// Code, a maze file or a rule file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Work {
    pub extension: String,
    pub source: String,
}

#[derive(Clone, Debug)]
pub struct HandIn {
    pub id: i64,
    pub assignment: i64,
    pub owner: PersonId,
    pub created: i64,
    /// Whether it came as a homework file, and so is dated by the pupil's own clock.
    pub is_from_file: bool,
    pub fingerprint: i64,
    /// `None` while it waits for its check.
    pub check: Option<Check>,
}

/// One pupil's part in one assignment.
#[derive(Clone, Debug, Default)]
pub struct Progress {
    /// When they last opened it in the workshop.
    pub started: Option<i64>,
    /// The oldest first.
    pub hand_ins: Vec<HandIn>,
    pub mark: String,
    pub comment: String,
    /// The last hand-in that there was when the teacher wrote those.
    pub marked_after: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Missing,
    Checking,
    Postponed,
    Unmet,
    Met,
}

/// Assignments, with the progress that the reader may see.
pub struct Gradebook {
    /// The oldest first.
    pub assignments: Vec<Assignment>,
    pub progress: HashMap<(i64, PersonId), Progress>,
    /// Dates are shown in its time zone.
    pub now: Zoned,
}

/// Text that somebody typed, with plain line ends. `label` is the key of its field's name.
pub fn typed_text(text: &str, most: usize, label: &'static str) -> Result<String, Refusal> {
    let text = text.trim().replace("\r\n", "\n");
    if text.chars().count() > most {
        let refusal = Refusal::bad_input("assignment-too-long").detail(most);
        return Err(refusal.with("field", Message::new(label)));
    }
    Ok(text)
}

impl Brief {
    pub fn validated(self) -> Result<Self, Refusal> {
        let title = typed_text(&names::tidy(&self.title), TITLE_CHARS, "assignment-title")?;
        if title.is_empty() {
            return Err(Refusal::bad_input("assignment-no-title"));
        }
        // Until the year 3000.
        if (self.deadline).is_some_and(|deadline| !(0..32_503_680_000).contains(&deadline)) {
            return Err(Refusal::bad_input("assignment-bad-deadline"));
        }
        self.goal.validate()?;
        let text = typed_text(&self.text, TEXT_CHARS, "assignment-text")?;
        Ok(Self {
            title,
            text,
            ..self
        })
    }

    pub fn is_late(&self, time: i64) -> bool {
        self.deadline.is_some_and(|deadline| time >= deadline + 60)
    }

    pub fn status(&self, hand_in: Option<&HandIn>) -> Status {
        match hand_in.map(|hand_in| &hand_in.check) {
            None => Status::Missing,
            Some(None) => Status::Checking,
            Some(Some(Check::Postponed { .. })) => Status::Postponed,
            Some(Some(check)) if self.goal.is_met(check) => Status::Met,
            Some(Some(_)) => Status::Unmet,
        }
    }

    /// The best hand-in, so that trying again never costs anything. A goal that was met on time
    /// stays on time.
    pub fn counted<'a>(&self, progress: &'a Progress) -> Option<&'a HandIn> {
        progress.hand_ins.iter().max_by_key(|hand_in| {
            let is_met = self.status(Some(hand_in)) == Status::Met;
            let is_on_time = !self.is_late(hand_in.created);
            let score = (hand_in.check.as_ref()).map_or(0, |check| self.goal.score(check));
            (is_met, is_met && is_on_time, score, is_on_time, hand_in.id)
        })
    }
}

impl Assignment {
    pub fn address(&self) -> String {
        format!("/class/assignments/{}", self.id)
    }
}

impl Work {
    pub fn code(&self) -> Option<Code> {
        Some(Code {
            script_language: script_language_of(&self.extension)?,
            source: self.source.clone(),
        })
    }
}

impl From<Code> for Work {
    fn from(code: Code) -> Self {
        Self {
            extension: code.script_language.extension().to_owned(),
            source: code.source,
        }
    }
}

impl Progress {
    pub fn is_marked(&self) -> bool {
        !(self.mark.is_empty() && self.comment.is_empty())
    }

    pub fn has_work_since_the_mark(&self) -> bool {
        self.is_marked() && (self.hand_ins.iter()).any(|hand_in| hand_in.id > self.marked_after)
    }
}

impl Gradebook {
    pub fn of(&self, assignment: &Assignment, pupil: PersonId) -> &Progress {
        static NONE: Progress = Progress {
            started: None,
            hand_ins: Vec::new(),
            mark: String::new(),
            comment: String::new(),
            marked_after: 0,
        };
        self.progress.get(&(assignment.id, pupil)).unwrap_or(&NONE)
    }

    pub fn counted(&self, assignment: &Assignment, pupil: PersonId) -> Option<&HandIn> {
        assignment.brief.counted(self.of(assignment, pupil))
    }

    pub fn status(&self, assignment: &Assignment, pupil: PersonId) -> Status {
        assignment.brief.status(self.counted(assignment, pupil))
    }

    /// Those that were set on this computer.
    pub fn set_here(&self) -> impl DoubleEndedIterator<Item = &Assignment> + Clone {
        self.assignments.iter().filter(|it| !it.is_from_link)
    }

    pub fn time(&self) -> i64 {
        self.now.timestamp().as_second()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Which counts, of hand-ins that passed so many tasks at these times. The deadline is at 0.
    fn counted(hand_ins: &[(usize, i64)]) -> i64 {
        let brief = Brief {
            title: String::new(),
            text: String::new(),
            deadline: Some(0),
            goal: Goal::Solver {
                weights: [1, 2, 0, 0],
            },
        };
        let hand_in = |(&(tasks, created), id)| HandIn {
            id,
            assignment: 0,
            owner: PersonId(1),
            created,
            is_from_file: false,
            fingerprint: 0,
            check: Some(Check::Tasks {
                solved: std::array::from_fn(|task| (9 + u32::from(task < tasks), 10)),
                fault: None,
            }),
        };
        let progress = Progress {
            hand_ins: hand_ins.iter().zip(1..).map(hand_in).collect(),
            ..Progress::default()
        };
        brief.counted(&progress).unwrap().id
    }

    #[test]
    fn trying_again_never_costs_a_pupil_anything() {
        assert_eq!(counted(&[(1, 0), (0, 1)]), 1);
        assert_eq!(counted(&[(1, 0), (1, 59)]), 2);
        assert_eq!(counted(&[(1, 0), (1, 60)]), 1);
        assert_eq!(counted(&[(2, 0), (4, 60)]), 1);
        assert_eq!(counted(&[(1, 0), (2, 60)]), 2);
    }
}
