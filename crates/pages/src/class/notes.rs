//! What stands above a workshop's tabs: an assignment and the teacher's comment, or for a teacher
//! who has opened a pupil's code, its error and the form for that comment.

use maud::{Markup, html};
use podhradi_model::class::limits::COMMENT_CHARS;
use podhradi_model::class::{Assignment, ClassBoard, FailedTry, Goal, Gradebook, Status, Subject};
use podhradi_model::{Language, Person, PersonId};

use super::assignments::pupil::hand_in_label;
use super::assignments::{deadline, goal, result, teachers_words, typed};
use super::{link, stuck};
use crate::art::icon;
use crate::language::LanguageExt;
use crate::person::PersonExt;

pub struct Notes {
    pub subject: Subject,
    pub owner: PersonId,
    pub book: Gradebook,
    pub boards: Vec<ClassBoard>,
    /// Empty if there is none.
    pub comment: String,
}

pub struct Visit {
    pub pupil: Person,
    pub failed: Option<FailedTry>,
    /// The text of the rules to run the code under, and the opponent.
    pub setting: Option<(String, String)>,
    pub comment: String,
}

fn comment_address(pupil: PersonId, subject: Subject) -> String {
    format!("/class/pupils/{}/comments/{subject}", pupil.0)
}

impl Notes {
    /// The one that was last set or started. A teacher has only those that they have started.
    fn assignment(&self) -> Option<&Assignment> {
        let since = |it: &Assignment| {
            let is_theirs = self.owner != PersonId::HOST || it.is_from_link;
            (self.book.of(it, self.owner).started).or(is_theirs.then_some(it.created))
        };
        let here = self
            .book
            .assignments
            .iter()
            .filter(|it| it.brief.goal.subject() == Some(self.subject));
        here.filter(|it| since(it).is_some())
            .max_by_key(|it| since(it))
    }

    /// For the script, which chooses them beside Try.
    fn setting(&self, rules: &str, opponent: &str) -> Markup {
        let board = self.boards.iter().find(|board| board.text == rules);
        html! { span #setting hidden data-opponent=(opponent) data-rules=(board.map_or(rules.to_owned(), ClassBoard::key)) {} }
    }

    /// Beside an assignment's own button, the workshop's has to say what else it does.
    pub(super) fn hand_in_label(&self, language: Language) -> Markup {
        html! { span #hand-in-label { @match self.assignment() {
            Some(_) => (t!(language, "notes-other-hand-in", subject = self.subject.name())),
            None => (t!(language, "class-hand-in")),
        } } }
    }

    /// The parts that change.
    pub fn live(&self, language: Language) -> Markup {
        html! { (self.draw(language)) (self.hand_in_label(language)) }
    }

    pub(super) fn draw(&self, language: Language) -> Markup {
        let assignment = self.assignment();
        html! {
            div #notes .notes.has-assignment[assignment.is_some()] {
                @if !self.comment.is_empty() {
                    div #comment .teachers-words role="status" {
                        div { p.aside { (t!(language, "assignment-from-teacher")) } p.typed { (typed(&self.comment)) } }
                        form method="post" action=(comment_address(self.owner, self.subject)) data-send {
                            button.quiet { (icon("check")) (t!(language, "notes-dismiss")) }
                        }
                    }
                }
                @if let Some(assignment) = assignment { (self.strip(assignment, language)) }
            }
        }
    }

    fn strip(&self, assignment: &Assignment, language: Language) -> Markup {
        let (brief, address) = (&assignment.brief, assignment.address());
        let progress = self.book.of(assignment, self.owner);
        let last = progress.hand_ins.last();
        let check = last.and_then(|hand_in| hand_in.check.as_ref());
        html! {
            form id={ "assignment-" (assignment.id) } .stack method="post" action={ (address) "/hand-in" } data-send data-sends-code {
                details {
                    summary { b { (brief.title) } " " span.aside { (deadline(brief, &self.book, language)) } }
                    div.stack { p.typed { (typed(&brief.text)) } (teachers_words(progress, language)) }
                }
                (goal::checklist(&brief.goal, check, assignment.is_from_link, language))
                div.row.wraps {
                    p.grows role="status" { @if last.is_some() || !assignment.is_from_link { a href=(address) { (result(brief, last, language)) } } }
                    @if assignment.is_from_link && last.is_some() { (link(&address, "save", &t!(language, "homework-send"))) }
                    button { (icon("check")) (hand_in_label(assignment, language)) }
                }
                @if let Goal::Bot { rules, opponent, .. } = &brief.goal {
                    @if self.book.status(assignment, self.owner) != Status::Met { (self.setting(&rules.text, opponent)) }
                }
            }
        }
    }

    pub(super) fn visit(&self, visit: &Visit, language: Language) -> Markup {
        html! {
            form #visit .notes.stack method="post" action=(comment_address(visit.pupil.id, self.subject)) data-send data-done=(t!(language, "notes-sent"))
                data-unsaved=(t!(language, "notes-visiting")) {
                p.row.wraps {
                    b { (visit.pupil.badge(language)) }
                    @if let Some(failed) = &visit.failed { (stuck::facts(failed, language)) }
                }
                @if let Some(failed) = &visit.failed { p.last-error { (language.translate(&failed.error.message)) } }
                div.row {
                    textarea.grows name="comment" rows="2" maxlength=(COMMENT_CHARS) aria-label=(t!(language, "assignment-comment"))
                        placeholder=(t!(language, "notes-comment-how")) { (visit.comment) }
                    button { (t!(language, "notes-send")) }
                }
                @if let Some((rules, opponent)) = &visit.setting { (self.setting(rules, opponent)) }
            }
        }
    }
}
