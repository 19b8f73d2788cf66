//! A bot's fault and its printing, as its author reads them.

use maud::{Markup, html};
use podhradi_arena::{Fault, FaultReason, Printed};
use podhradi_model::Language;
use podhradi_model::class::{Code, PlayedGame};

use super::advice::advice;
use super::{ClassGame, data};
use crate::art::icon;
use crate::tournament::fault_text;

/// Of a longer chain of calls, the middle is left out.
const CALLS_AT_EACH_END: usize = 3;

pub fn explained<G: ClassGame>(
    fault: &Fault,
    played: Option<&PlayedGame<G>>,
    code: &Code,
    language: Language,
) -> Markup {
    // What fails while the file loads has nothing to do with any board.
    let step = fault.step.filter(|_| !is_in_loading(fault));
    html! {
        (told(fault, code, advice(&fault.reason, code, language), "class", language))
        @if let (Some(played), Some(step)) = (played, step) {
            h3 { (t!(language, "class-error-board")) }
            (data::question(played, step, code.script_language, language))
        }
    }
}

/// Its lines, its message and what was printed. `words` begins the keys that name a bot or a solver.
pub fn told(
    fault: &Fault,
    code: &Code,
    advice: Option<String>,
    words: &str,
    language: Language,
) -> Markup {
    let (links, lines) = (links(fault), fault.printed());
    let was_given_values = links.len() > 1 && matches!(fault.reason, FaultReason::Raised { .. });
    html! {
        div.fault {
            (chain(&links, code, language))
            p { @match &fault.reason {
                FaultReason::Raised { kind, message, .. } => code { (kind) @if !message.is_empty() { ": " (message) } },
                reason => (t!(language, &format!("{words}-bot-did"), fault = fault_text(language, reason))),
            } }
        }
        @if advice.is_some() || was_given_values {
            p.advice { (icon("hint")) span {
                (advice.unwrap_or_default())
                @if was_given_values { " " (t!(language, "class-advice-caller", line = links[links.len() - 2].line)) }
            } }
        }
        @if !lines.is_empty() {
            h3 { (t!(language, &format!("{words}-printed"))) }
            (printed(&lines, language))
        }
    }
}

struct LineLink<'a> {
    function: &'a str,
    line: u32,
    /// How many calls in a row stood at this line.
    times: usize,
}

/// The outermost first. A comprehension or a lambda is no call of its own to whoever reads the line.
fn links(fault: &Fault) -> Vec<LineLink<'_>> {
    let runs = fault
        .calls
        .chunk_by(|outer, inner| outer.line == inner.line);
    let mut links: Vec<_> = runs
        .map(|run| LineLink {
            function: &run[0].function,
            line: run[0].line,
            times: (run.iter().filter(|call| call.function == run[0].function)).count(),
        })
        .collect();
    if let Some(line) = fault.reason.line()
        && links.last().is_none_or(|last| last.line != line)
    {
        links.push(LineLink {
            function: "",
            line,
            times: 1,
        });
    }
    links
}

fn chain(links: &[LineLink<'_>], code: &Code, language: Language) -> Markup {
    let left_out = CALLS_AT_EACH_END..links.len().saturating_sub(CALLS_AT_EACH_END);
    html! {
        @if !links.is_empty() {
            ol.calls { @for (index, link) in links.iter().enumerate() {
                @if !left_out.contains(&index) {
                    li { button type="button" data-line=(link.line) {
                        b { (t!(language, "class-line", line = link.line)) }
                        code { (code.line(link.line)) }
                        @if links.len() > 1 && link.function.starts_with(char::is_alphabetic) {
                            span {
                                (t!(language, "class-in-function", name = link.function))
                                @if link.times > 1 { " ×" (link.times) }
                            }
                        }
                    } }
                } @else if index == left_out.start {
                    li { "…" }
                }
            } }
        }
    }
}

fn is_in_loading(fault: &Fault) -> bool {
    let is_top_level = (fault.calls.first()).is_some_and(|call| call.function.is_empty());
    match &fault.reason {
        FaultReason::Raised { kind, .. } if !is_top_level => {
            ["SyntaxError", "IndentationError", "TabError"].contains(&kind.as_str())
        }
        other => is_top_level || matches!(other, FaultReason::NoFunction { .. }),
    }
}

/// Each printed line, beside the line of the bot that printed it.
pub fn printed<'a>(lines: impl IntoIterator<Item = &'a Printed>, language: Language) -> Markup {
    html! {
        div.code.output tabindex="0" { @for printed in lines {
            @match printed.line {
                Some(line) => button type="button" tabindex="-1" data-line=(line) { (t!(language, "class-line", line = line)) },
                None => span {},
            }
            samp { (printed.text) }
        } }
    }
}
