//! The host's groups: the list of them, moving somebody, and what deleting one takes along.

use maud::{Markup, html};
use podhradi_model::limits::NAME_CHARS;
use podhradi_model::{Group, Language, Person, Visitor};

use super::{action, plain_page};
use crate::art::icon;
use crate::person::PersonExt;

pub fn title(group: &Group, language: Language) -> String {
    match group.name.is_empty() {
        true => t!(language, "groups-nameless"),
        false => group.name.clone(),
    }
}

/// For the top bar: which group this tab works in, and the way to another.
pub fn chip(visitor: &Visitor) -> Markup {
    let language = visitor.language;
    html! { @if let Some(group) = visitor.group.as_ref().filter(|_| visitor.has_groups) {
        a.button.quiet.own-group href="/groups" title=(t!(language, "groups-title")) {
            (icon(if group.is_archived { "archive" } else { "group" })) bdi { (title(group, language)) }
        }
    } }
}

/// Says why nothing on the page can be changed.
pub fn archive_notice(visitor: &Visitor) -> Markup {
    html! { @if visitor.is_in_archive() {
        p.archive-notice { (icon("archive")) span { (t!(visitor.language, "groups-archive-notice")) } }
    } }
}

fn name_field(field: &str, label: &str, value: &str, language: Language) -> Markup {
    html! {
        label.field {
            (t!(language, label))
            input name=(field) value=(value) required maxlength=(NAME_CHARS) autocomplete="off";
        }
    }
}

/// Each group comes with the number of its members.
pub fn page(visitor: &Visitor, notice: Markup, groups: &[(Group, usize)]) -> Markup {
    let language = visitor.language;
    let list = |are_archived: bool| {
        let chosen = groups.iter().filter(|it| it.0.is_archived == are_archived);
        html! { ul.groups { @for (group, size) in chosen { (row(visitor, group, *size)) } } }
    };
    let has_nameless = groups.iter().any(|it| it.0.name.is_empty());
    plain_page(
        visitor,
        &t!(language, "groups-title"),
        html! {
            (notice)
            div.household {
                div.stack {
                    (list(false))
                    @if groups.iter().any(|it| it.0.is_archived) { h2 { (t!(language, "groups-archived")) } (list(true)) }
                }
                form.card.stack method="post" action="/groups" data-send {
                    h2 { (t!(language, "groups-new")) }
                    p { (t!(language, "groups-explained")) }
                    @if has_nameless { (name_field("first_name", "groups-first-name", "", language)) }
                    (name_field("name", "groups-new-name", "", language))
                    p.form-error role="alert" {}
                    button.primary { (icon("plus")) (t!(language, "groups-add")) }
                }
            }
        },
    )
}

fn row(visitor: &Visitor, group: &Group, size: usize) -> Markup {
    let (language, id) = (visitor.language, group.id.0);
    let name = title(group, language);
    let doors = [
        ("/class", "computer", "class-name"),
        ("/people", "person", "people-title"),
        ("/", "play", "groups-games"),
    ];
    html! {
        li.card aria-current=[(visitor.group() == Ok(group.id)).then_some("true")] {
            div.row.wraps {
                div.group-name { h2 { bdi { (name) } } p.aside { (t!(language, "groups-count-people", count = size)) } }
                div.row { @for (address, symbol, label) in doors {
                    a.button href={ (address) "?group=" (id) } { (icon(symbol)) (t!(language, label)) }
                } }
            }
            details {
                summary.aside { (t!(language, "groups-settings")) }
                div.stack {
                    form.stack method="post" action={ "/groups/" (id) "/rename" } data-send data-reloads {
                        div.row.rename {
                            (name_field("name", "groups-name", &group.name, language))
                            button { (icon("check")) (t!(language, "people-save")) }
                        }
                        p.form-error role="alert" {}
                    }
                    div.row.wraps {
                        @if group.is_archived {
                            (action(&format!("/groups/{id}/reopen"), None, "undo", &t!(language, "groups-reopen")))
                        } @else {
                            @let question = t!(language, "groups-archive-confirm", name = &name);
                            (action(&format!("/groups/{id}/archive"), Some(question), "archive", &t!(language, "groups-archive")))
                        }
                        a.button.quiet href={ "/groups/" (id) "/delete" } { (icon("trash")) (t!(language, "groups-delete")) }
                    }
                }
            }
        }
    }
}

/// `contents` has each kind of thing that goes, and how many.
pub fn delete_page(visitor: &Visitor, group: &Group, contents: &[(&str, u32)]) -> Markup {
    let (language, id) = (visitor.language, group.id.0);
    let lost: Vec<_> = contents.iter().filter(|(_, count)| *count > 0).collect();
    plain_page(
        visitor,
        &t!(
            language,
            "groups-delete-title",
            name = title(group, language)
        ),
        html! {
            form.card.stack.decision method="post" action={ "/groups/" (id) "/delete" } data-send {
                @if lost.is_empty() { p { (t!(language, "groups-delete-empty")) } } @else {
                    p { (t!(language, "groups-delete-explained")) }
                    ul { @for (kind, count) in lost { li { (t!(language, &format!("groups-count-{kind}"), count = count)) } } }
                    p.aside { (t!(language, "groups-delete-or-archive")) }
                }
                p.form-error role="alert" {}
                div.row.wraps {
                    a.button href="/groups" { (t!(language, "shell-cancel")) }
                    button.primary { (icon("trash")) (t!(language, "groups-delete-for-good")) }
                }
            }
        },
    )
}

pub fn move_page(visitor: &Visitor, person: &Person, others: &[Group]) -> Markup {
    let language = visitor.language;
    plain_page(
        visitor,
        &t!(language, "groups-move-title"),
        html! {
            form.card.stack.decision method="post" action={ "/people/" (person.id.0) "/move" } data-send {
                h2 { (person.badge(language)) }
                p { (t!(language, if others.is_empty() { "groups-move-nowhere" } else { "groups-move-explained" })) }
                @for group in others { button name="to" value=(group.id.0) { (icon("group")) bdi { (title(group, language)) } } }
                p.form-error role="alert" {}
                a.button.quiet href="/people" { (t!(language, "shell-cancel")) }
            }
        },
    )
}
