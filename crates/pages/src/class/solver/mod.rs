//! White Lady in the workshop.

mod card;
mod inspector;

use maud::{Markup, html};
use podhradi_arena::ScriptLanguage;
use podhradi_maze::{MAX_SIDE, Maze, Walls, solve};
use podhradi_model::class::{CodeVersion, SolverTrial};
use podhradi_model::{Language, Visitor};

use super::guide;
use super::notes::Notes;
use super::workshop::{self, Bench};
use crate::art::icon;
use crate::maze::picture::{at_step, ground};

pub use card::card;
pub use inspector::CaseView;

/// She has to step back to let the spy by.
const SAMPLE: &str = "6 3\n.&..X#\nXX@^vv^...\nXX.XXX\n";

pub fn page(visitor: &Visitor, bench: &Bench, trial: Option<&SolverTrial>) -> Markup {
    let (language, script_language) = (visitor.language, bench.draft.script_language);
    let actions = html! {
        div.bench-actions {
            p.aside.field { (t!(language, "solver-try-how")) }
            button #try .primary type="button" { (icon("play")) (t!(language, "class-try")) }
            (bench.hand_in_button(language))
        }
    };
    let tabs = [
        ("maze-data", sample(script_language, language)),
        ("result", card(trial, language)),
        ("tutorial", guide::solver_steps(script_language, language)),
    ];
    let title = bench.title(language);
    (workshop::page(visitor, &title, &[]).styles(&["class/solver"]))
        .art(&["maze"])
        .scripts(&["class/inspector"])
        .body(html! {
            (bench.draw(actions, tabs, trial.is_some(), language))
            (inspector::dialog(language))
        })
}

/// The parts that change.
pub fn live(card: Markup, own: &[CodeVersion], notes: &Notes, language: Language) -> Markup {
    html! { (notes.live(language)) (card) (workshop::versions(own, language)) }
}

/// A small maze as `solve` gets it, and what it should return.
fn sample(script_language: ScriptLanguage, language: Language) -> Markup {
    let maze = Maze::read(SAMPLE.as_bytes(), MAX_SIDE).expect("the sample is a maze");
    let best = solve(&maze, Walls::Solid).expect("the sample has a path");
    let (flag, nothing) = match script_language {
        ScriptLanguage::Python => ("through_walls", "None"),
        ScriptLanguage::JavaScript => ("throughWalls", "null"),
    };
    let answer = format!("\"{best}\"");
    let fields = [
        ("text", "text"),
        ("& #", "figures"),
        ("X .", "ground"),
        ("@^vv^", "spy"),
        (flag, "through-walls"),
        (answer.as_str(), "answer"),
        (nothing, "nothing"),
        ("visit(x, y)", "visit"),
    ];
    html! {
        div.stack {
            p { (t!(language, "solver-sample")) }
            div.sample-maze {
                svg.symbols aria-hidden="true" { defs { (ground(&maze, "sample-ground")) } }
                div aria-hidden="true" { (at_step(&maze, "sample-ground", &Vec::from_iter(best.cells()), 0)) }
                pre.code { (SAMPLE) }
            }
            dl.fields {
                @for (name, key) in fields { dt { code { (name) } } dd { (t!(language, &format!("solver-field-{key}"))) } }
            }
        }
    }
}
