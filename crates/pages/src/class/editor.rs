//! The code editor, and the lists of fields from which it completes.

use maud::{Markup, html};
use podhradi_arena::ScriptLanguage;
use podhradi_model::Language;
use podhradi_model::class::{Code, Subject};

use super::ClassGame;
use crate::art::icon;

/// `revision` rises with each saving of the draft. It is 0 for a starter.
pub(super) fn editor(subject: Subject, draft: &Code, revision: i64, language: Language) -> Markup {
    let is_python = draft.script_language == ScriptLanguage::Python;
    let label = match subject {
        Subject::Game(_) => t!(language, "class-code"),
        Subject::Maze => t!(language, "class-solver-code"),
    };
    let commands = [
        ("undo", icon("undo")),
        ("outdent", icon("outdent")),
        ("indent", icon("indent")),
        (
            "comment",
            html! { code { (if is_python { "#" } else { "//" }) } },
        ),
    ];
    html! {
        div #sheet .code data-invisible=(t!(language, "editor-invisible")) data-completions=(t!(language, "editor-completions")) {
            textarea #source aria-label=(label) wrap="off"
                spellcheck="false" autocapitalize="off" autocomplete="off" autocorrect="off"
                data-extension=(draft.script_language.extension()) data-revision=(revision) {
                // A browser drops the first line break of a text area.
                "\n" (draft.source)
            }
        }
        div.aside.editor-notes {
            span #draft-state data-saved=(t!(language, "class-saved")) data-saving=(t!(language, "class-saving"))
                data-unsaved=(t!(language, "class-unsaved")) { (t!(language, "class-saves-itself")) }
            span #editor-keys { (t!(language, "class-keys")) }
            // A keyboard has its own keys for these.
            span.editor-commands { @for (name, symbol) in commands {
                @let title = t!(language, &format!("editor-{name}"));
                button.quiet type="button" tabindex="-1" data-edits=(name) aria-label=(title) title=(title) { (symbol) }
            } }
        }
    }
}

/// What each field of a move and of `position` means.
pub(super) fn fields<G: ClassGame>(language: Language) -> Markup {
    let list = |kind: &str, key: &str, names: &[&str]| {
        html! {
            h2 { (t!(language, &format!("class-{key}s"))) }
            dl.fields data-fields-of=(kind) { @for name in names {
                dt { code { (name) } }
                dd { (t!(language, &format!("class-{}-{key}-{name}", G::NAME))) }
            } }
        }
    };
    html! {
        div.stack.field-lists {
            (list("move", "field", G::FIELDS))
            (list("position", "position-field", G::POSITION_FIELDS))
        }
    }
}
