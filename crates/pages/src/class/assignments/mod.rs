//! Assignments, as the teacher sets and marks them and as a pupil does them.

pub mod cards;
pub mod form;
pub(super) mod goal;
pub mod homework;
pub mod marking;
pub mod pupil;
mod register;
pub mod review;
pub mod table;

use jiff::{Timestamp, Zoned};
use maud::{Markup, html};
use podhradi_model::Language;
use podhradi_model::class::{Brief, Goal, Gradebook, HandIn, Progress, Status};

use crate::art::icon;

pub use register::Register;

/// In the time zone of `now`.
fn zoned(time: i64, now: &Zoned) -> Zoned {
    (Timestamp::from_second(time).unwrap_or_default()).to_zoned(now.time_zone().clone())
}

fn moment(time: i64, now: &Zoned, language: Language) -> String {
    let pattern = match language {
        Language::English => "%-d\u{a0}%b\u{a0}%Y, %H:%M",
        Language::Czech => "%-d.\u{a0}%-m.\u{a0}%Y, %-H:%M",
    };
    zoned(time, now).strftime(pattern).to_string()
}

pub(super) fn deadline(brief: &Brief, book: &Gradebook, language: Language) -> String {
    let Some(time) = brief.deadline else {
        return t!(language, "assignment-no-deadline");
    };
    let key = match brief.is_late(book.time()) {
        true => "assignment-was-due",
        false => "assignment-due",
    };
    t!(language, key, date = moment(time, &book.now, language))
}

fn kind_title(goal: &Goal, language: Language) -> String {
    t!(language, &format!("assignment-kind-{}", goal.kind()))
}

/// The box of its game.
fn cover(goal: &Goal) -> Markup {
    let game = match goal {
        Goal::Bot { game, .. } => game.name(),
        Goal::Solver { .. } | Goal::Maze { .. } => "maze",
        Goal::Board { .. } => "ludo",
    };
    html! { img.box-cover src={ "/assets/art/scenes/box-" (game) ".svg" } alt="" width="480" height="300"; }
}

/// A page's heading: the assignment's cover, title, kind and deadline, and then `tools`.
fn head(brief: &Brief, book: &Gradebook, tools: Markup, language: Language) -> Markup {
    html! {
        header #assignment-head .class-head {
            (cover(&brief.goal))
            div { h1 { (brief.title) } p { (kind_title(&brief.goal, language)) " · " (deadline(brief, book, language)) } }
            (tools)
        }
    }
}

/// What a teacher typed. Only backticks mean anything: they enclose code.
pub(super) fn typed(text: &str) -> Markup {
    let pieces: Vec<_> = text.split('`').collect();
    html! { @for (index, piece) in pieces.iter().enumerate() {
        @if index % 2 == 0 { (piece) } @else if index + 1 < pieces.len() { code { (piece) } } @else { "`" (piece) }
    } }
}

fn status_name(status: Status) -> &'static str {
    match status {
        Status::Missing => "missing",
        Status::Checking => "checking",
        Status::Postponed => "postponed",
        Status::Unmet => "unmet",
        Status::Met => "met",
    }
}

fn status_title(status: Status, language: Language) -> String {
    t!(language, &format!("status-{}", status_name(status)))
}

/// How a hand-in did, with its score and whether it was late.
pub(super) fn result(brief: &Brief, hand_in: Option<&HandIn>, language: Language) -> Markup {
    let status = brief.status(hand_in);
    let score = hand_in.and_then(|it| goal::score(&brief.goal, it.check.as_ref()?, language));
    let symbol = match status {
        Status::Missing => "minus",
        Status::Checking => "history",
        Status::Postponed => "warning",
        Status::Unmet => "close",
        Status::Met => "check",
    };
    html! {
        span.result.(status_name(status)) title=(status_title(status, language)) {
            (icon(symbol))
            span.status { (status_title(status, language)) }
            @if let Some(score) = score { " " b { (score) } }
        }
        @if hand_in.is_some_and(|it| brief.is_late(it.created)) { " " span.tag.notable { (t!(language, "status-late")) } }
    }
}

pub(super) fn teachers_words(progress: &Progress, language: Language) -> Markup {
    html! { @if progress.is_marked() {
        div.teachers-words {
            @if !progress.mark.is_empty() { b.grade { span.unseen { (t!(language, "assignment-mark")) " " } (progress.mark) } }
            div { p.aside { (t!(language, "assignment-from-teacher")) } p.typed { (typed(&progress.comment)) } }
        }
    } }
}
