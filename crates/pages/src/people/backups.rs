//! The host's page of backups.

use maud::{Markup, html};
use podhradi_model::copies::KeptCopy;
use podhradi_model::limits::BACKUP_BYTES;
use podhradi_model::{Language, Visitor};

use super::tabbed_page;
use crate::art::icon;
use crate::language::LanguageExt;
use crate::page::action;

/// `copies` is `None` where none are kept.
pub fn page(visitor: &Visitor, restored_ago: Option<i64>, copies: Option<&[KeptCopy]>) -> Markup {
    let language = visitor.language;
    let fate = t!(
        language,
        if copies.is_some() {
            "backup-kept"
        } else {
            "backup-not-kept"
        }
    );
    let content = html! {
        link rel="stylesheet" href="/assets/css/backups.css";
        div #backups.backups data-question={ (t!(language, "backup-restore-confirm")) " " (fate) } {
            section.card.stack {
                h2 { (t!(language, "backup-make")) }
                p { (t!(language, "backup-make-explained")) }
                p.aside { (t!(language, "backup-private")) }
                a.button.primary href="/backup/download" { (icon("save")) (t!(language, "backup-download")) }
            }
            section.card.stack {
                h2 { (t!(language, "backup-restore")) }
                p { (t!(language, "backup-restore-explained")) }
                p.aside { (fate) }
                @if let Some(seconds) = restored_ago {
                    p.restored role="status" { (icon("check")) (t!(language, "backup-restored", ago = language.time_ago(seconds))) }
                }
                label.button {
                    (icon("open")) span { (t!(language, "backup-choose")) }
                    input #backup-file.unseen type="file" data-limit=(BACKUP_BYTES)
                        data-too-large=(t!(language, "refused-too-large", detail = BACKUP_BYTES >> 20));
                }
            }
            @if let Some(copies) = copies.filter(|copies| !copies.is_empty()) {
                section #copies.card.stack {
                    h2 { (t!(language, "backup-copies")) }
                    p { (t!(language, "backup-copies-explained")) }
                    ul { @for copy in copies { (row(copy, language)) } }
                }
            }
        }
        script type="module" src="/assets/js/backups.js" {}
    };
    tabbed_page(visitor, "/backup", content)
}

fn row(copy: &KeptCopy, language: Language) -> Markup {
    let address = format!("/backup/copies/{}", copy.name);
    let title = format!("backup-before-{}", copy.occasion.name());
    html! {
        li {
            div {
                strong { (t!(language, &title)) } " · " (language.time_ago(copy.seconds_ago))
                p.aside translate="no" { (copy.name) }
                @if !copy.removed.is_empty() {
                    p.still-kept { (icon("warning")) (t!(language, "backup-still-has", names = copy.removed.join(", "))) }
                }
            }
            div.row {
                button.quiet type="button" data-restores={ (address) "/restore" } { (icon("history")) (t!(language, "backup-restore")) }
                (action(&format!("{address}/delete"), Some(t!(language, "backup-delete-confirm")), "trash", &t!(language, "backup-delete")))
            }
        }
    }
}

/// For the pages on which people are removed.
pub fn notice(copies: &[KeptCopy], language: Language) -> Markup {
    let count = copies
        .iter()
        .filter(|copy| !copy.removed.is_empty())
        .count();
    html! {
        @if count > 0 {
            p.still-kept role="status" {
                (icon("warning"))
                span { (t!(language, "backup-notice", count = count)) " " a href="/backup#copies" { (t!(language, "backup-notice-link")) } }
            }
        }
    }
}
