//! For the teacher: whose last Try has failed.

use maud::{Markup, html};
use podhradi_model::class::FailedTry;
use podhradi_model::{Language, Person};

use crate::art::icon;
use crate::language::LanguageExt;
use crate::person::PersonExt;

/// One or two failures are ordinary work.
const WORRYING: u32 = 3;

pub(super) fn facts(failed: &FailedTry, language: Language) -> Markup {
    html! {
        span.tag.failures.worrying[failed.count >= WORRYING] { (t!(language, "stuck-failures", count = failed.count)) }
        span.aside { (t!(language, &format!("class-{}-bot", failed.subject))) " · " (language.time_ago(failed.age)) }
    }
}

pub(super) fn card(stuck: &[FailedTry], people: &[Person], language: Language) -> Markup {
    html! {
        section #stuck .card.stack hidden[stuck.is_empty()] { @if !stuck.is_empty() {
            h2 { (t!(language, "stuck-title")) }
            ul.things { @for failed in stuck { @for pupil in people.iter().filter(|it| it.id == failed.owner) {
                li id={ "stuck-" (pupil.id.0) "-" (failed.subject) } {
                    div {
                        p.row.wraps { b { (pupil.badge(language)) } (facts(failed, language)) }
                        p.last-error { (language.translate(&failed.error.message)) }
                    }
                    a.button href={ "/class/" (failed.subject) "?pupil=" (pupil.id.0) } { (icon("play")) (t!(language, "stuck-run")) }
                }
            } } }
        } }
    }
}
