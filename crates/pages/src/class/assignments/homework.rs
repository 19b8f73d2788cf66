//! Homework with no server: giving the link, opening it, saving the file and collecting files.

use maud::{Markup, html};
use podhradi_model::class::limits::{HOMEWORK_BYTES, HOMEWORK_FILES};
use podhradi_model::class::{Assignment, HomeworkLink};
use podhradi_model::limits::NAME_CHARS;
use podhradi_model::{Language, Person, Refusal, Visitor};

use crate::art::icon;
use crate::links::site_fields;
use crate::refusal::RefusalExt;

/// What became of a file that the teacher dropped.
pub enum Receipt {
    Taken {
        pupil: Person,
        assignment: Assignment,
    },
    /// Its name is that of none of these pupils.
    Nobodys {
        name: String,
        pupils: Vec<Person>,
    },
    Skipped(Refusal),
}

fn site_form(site: Option<&str>, language: Language) -> Markup {
    html! {
        form.stack method="post" action="/class/homework/site" data-send data-reloads {
            (site_fields(site, "homework-site-how", language))
        }
    }
}

/// For the teacher. It is folded until they have said where the site is.
pub(super) fn giving(assignment: &Assignment, site: Option<&str>, language: Language) -> Markup {
    html! {
        section.card.stack.homework {
            h2 { (t!(language, "homework-name")) }
            p.aside { (t!(language, "homework-how")) }
            @if let Some(site) = site {
                div.row {
                    input #homework-link .grows readonly value={ (site) "#" (HomeworkLink::address(assignment)) } aria-label=(t!(language, "homework-link"));
                    button type="button" data-copies="homework-link" data-done=(t!(language, "invite-copied")) { (icon("copy")) (t!(language, "link-copy")) }
                }
                (drop_zone(language))
            }
            details {
                summary { (t!(language, if site.is_some() { "homework-change-site" } else { "homework-give" })) }
                (site_form(site, language))
            }
        }
    }
}

pub(super) fn drop_zone(language: Language) -> Markup {
    html! {
        div #drop-zone .empty.stack data-most=(HOMEWORK_FILES) data-too-many=(t!(language, "homework-too-many", most = HOMEWORK_FILES))
            data-bytes=(HOMEWORK_BYTES) data-too-large=(Refusal::too_large(HOMEWORK_BYTES).message(language))
            data-unreadable=(t!(language, "homework-unreadable")) data-empty=(t!(language, "homework-empty")) {
            p { (t!(language, "homework-drop")) }
            div.row.wraps {
                label.button { (icon("open")) (t!(language, "homework-folder")) input.unseen type="file" webkitdirectory; }
                label.button { (t!(language, "homework-files")) input.unseen type="file" multiple; }
            }
        }
        p #collected role="status" data-taken=(t!(language, "homework-taken")) data-skipped=(t!(language, "homework-skipped")) {}
        ul #receipts .things {}
    }
}

/// The script puts the file's name before it.
pub fn receipt(receipt: &Receipt, language: Language) -> Markup {
    html! { @match receipt {
        Receipt::Taken { pupil, assignment } => p data-taken { (pupil.name) " · " (assignment.brief.title) },
        Receipt::Skipped(refusal) => p { (refusal.message(language)) },
        Receipt::Nobodys { name, pupils } => {
            p { (t!(language, "homework-nobodys", name = name)) }
            div.row {
                select.grows aria-label=(t!(language, "homework-whose")) {
                    option value="" { (t!(language, "homework-whose")) }
                    @for pupil in pupils { option value=(pupil.id.0) { (pupil.name) } }
                }
                button type="button" { (t!(language, "homework-take")) }
            }
        }
    } }
}

/// For the pupil.
pub(super) fn saving(visitor: &Visitor, assignment: &Assignment, has_work: bool) -> Markup {
    let language = visitor.language;
    let name = visitor.person.as_ref().map(|person| &person.name);
    html! {
        form #save-homework .card.stack action={ (assignment.address()) "/homework" } {
            h2 { (t!(language, "homework-send")) }
            p { (t!(language, if has_work { "homework-send-how" } else { "homework-nothing-yet" })) }
            @if has_work {
                label.field { (t!(language, "homework-your-name")) input name="name" required pattern=".*\\S.*" maxlength=(NAME_CHARS) autocomplete="name" value=[name]; }
                button.primary { (icon("save")) (t!(language, "homework-save")) }
            }
        }
    }
}
