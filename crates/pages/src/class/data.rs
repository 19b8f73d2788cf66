//! The data of a real move, written as the pupil's language would write it.

use maud::{Markup, html};
use podhradi_arena::{Question, ScriptLanguage};
use podhradi_model::Language;
use podhradi_model::class::PlayedGame;
use serde_json::Value;

use super::ClassGame;
use super::game::{picture_before, position_before};

/// A list or an object that is no longer than this stands on one line.
const LINE_CHARS: usize = 46;

/// The board before `step`, and the two arguments that `choose` gets there.
pub fn question<G: ClassGame>(
    played: &PlayedGame<G>,
    step: usize,
    script_language: ScriptLanguage,
    language: Language,
) -> Markup {
    let Some(game) = position_before(played, step)
        .map(|rendered| rendered.game)
        .filter(|game| !game.decisions().is_empty())
    else {
        return Markup::default();
    };
    let asked = game.to_json();
    let writer = LiteralWriter {
        is_python: script_language == ScriptLanguage::Python,
        leading: G::FIELDS,
    };
    html! {
        figure.position {
            (picture_before(played, step).unwrap_or_default())
            figcaption {
                (crate::art::pawn(played.seat))
                @match asked["position"]["roll"].as_i64() {
                    Some(roll) => (t!(language, "class-rolled", roll = roll)),
                    None => (t!(language, "class-to-move")),
                }
            }
        }
        div.data.code translate="no" {
            (writer.field("moves", &asked["moves"], 2))
            (writer.field("position", &asked["position"], 1))
        }
    }
}

struct LiteralWriter {
    is_python: bool,
    /// The keys that come first, in this order.
    leading: &'static [&'static str],
}

impl LiteralWriter {
    /// The first child is open too, down to `open_levels`.
    fn field(&self, name: &str, value: &Value, open_levels: usize) -> Markup {
        let (line, children) = (self.line(value), self.children(value));
        html! {
            @if children.is_empty() || line.chars().count() <= LINE_CHARS {
                p { b { (name) } " " (line) }
            } @else {
                details open[open_levels > 0] {
                    summary { b { (name) } " " span { (line.chars().take(2 * LINE_CHARS).collect::<String>()) } }
                    @for (index, (name, child)) in children.iter().enumerate() {
                        (self.field(name, child, if index == 0 { open_levels.saturating_sub(1) } else { 0 }))
                    }
                }
            }
        }
    }

    /// Each with what one writes to reach it.
    fn children<'a>(&self, value: &'a Value) -> Vec<(String, &'a Value)> {
        let access = |key: &str| match self.is_python || key.starts_with(char::is_numeric) {
            true => format!("[\"{key}\"]"),
            false => format!(".{key}"),
        };
        match value {
            Value::Array(items) => items
                .iter()
                .enumerate()
                .map(|(index, item)| (format!("[{index}]"), item))
                .collect(),
            _ => self
                .entries(value)
                .into_iter()
                .map(|(key, child)| (access(key), child))
                .collect(),
        }
    }

    fn entries<'a>(&self, value: &'a Value) -> Vec<(&'a String, &'a Value)> {
        let mut entries: Vec<_> = value.as_object().into_iter().flatten().collect();
        let rank = |key: &str| {
            ["seat", "at"]
                .iter()
                .chain(self.leading)
                .position(|&leading| leading == key)
        };
        entries.sort_by_key(|(key, child)| {
            (
                rank(key).unwrap_or(usize::MAX),
                child.is_array() || child.is_object(),
            )
        });
        entries
    }

    fn line(&self, value: &Value) -> String {
        let entry = |(key, child): (&String, &Value)| match self.is_python {
            true => format!("\"{key}\": {}", self.line(child)),
            false => format!("{key}: {}", self.line(child)),
        };
        match value {
            Value::Null if self.is_python => "None".to_owned(),
            Value::Bool(true) if self.is_python => "True".to_owned(),
            Value::Bool(false) if self.is_python => "False".to_owned(),
            Value::Array(items) => format!(
                "[{}]",
                items
                    .iter()
                    .map(|item| self.line(item))
                    .collect::<Vec<_>>()
                    .join(", ")
            ),
            Value::Object(_) => format!(
                "{{{}}}",
                self.entries(value)
                    .into_iter()
                    .map(entry)
                    .collect::<Vec<_>>()
                    .join(", ")
            ),
            plain => plain.to_string(),
        }
    }
}
