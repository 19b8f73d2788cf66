//! The fields that a program expects to be missing at times, so that reading one is no mistake.

use std::collections::{HashMap, HashSet};

use super::Lines;
use super::usage::{Guards, NodePath, Usage, last_word};

/// Stands for a name that is computed, as in `move[key]`.
const ANY: &str = "";

#[derive(Default)]
pub struct Absences {
    /// Fields that the program writes itself, on any object, or that have a default in a pattern.
    anywhere: HashSet<String>,
    guarded: HashMap<String, Vec<Lines>>,
    tested: HashSet<String>,
    /// The variables that start as a list or table of the program's own.
    own: HashSet<String>,
    /// The variables that get fields with computed names.
    extended: HashSet<String>,
}

impl Absences {
    pub fn is_expected_anywhere(&self, field: &str) -> bool {
        // There is no telling which fields `move[key] = 1` adds.
        self.anywhere.contains(field) || !self.extended.is_subset(&self.own)
    }

    pub fn is_expected_at(&self, field: &str, line: u32) -> bool {
        let reads = [field, ANY]
            .into_iter()
            .filter_map(|name| self.guarded.get(name));
        reads.flatten().any(|lines| lines.contains(&line))
    }

    /// Whether the program asks somewhere if that field is true.
    pub fn is_tested(&self, field: &str) -> bool {
        self.tested.contains(field)
    }

    pub(super) fn see(&mut self, spot: NodePath<'_, '_>, guards: &Guards<'_>) {
        let name = |field| spot.field_text(field).trim_matches(['"', '\'']);
        let is_kind = |field, kind| spot.field(field).is_some_and(|node| node.kind() == kind);
        let is_guarded = |variable| guards.cover(Usage::Stored(variable));
        let text = spot.text_of(spot.node);
        let (fields, field) = match spot.node.kind() {
            "member_expression" => return self.see_access(name("property"), spot, guards),
            "subscript_expression" if is_kind("index", "string") => {
                return self.see_access(name("index"), spot, guards);
            }
            "subscript_expression" if is_kind("index", "number") => return,
            "subscript_expression" => return self.see_access(ANY, spot, guards),
            "pair" => (&mut self.anywhere, name("key")),
            "field_definition" => (&mut self.anywhere, name("property")),
            "method_definition" => (&mut self.anywhere, name("name")),
            "shorthand_property_identifier" => (&mut self.anywhere, text),
            "string" if matches!(spot.passed_to(), Some((_, "defineProperty" | "set"))) => {
                (&mut self.anywhere, text.trim_matches(['"', '\'']))
            }
            "computed_property_name" => (&mut self.extended, ANY),
            "array" | "object" | "new_expression" | "call_expression"
                if let Usage::Stored(variable) = spot.usage()
                    && is_new(spot) =>
            {
                (&mut self.own, variable)
            }
            "object_assignment_pattern" => (&mut self.anywhere, name("left")),
            "shorthand_property_identifier_pattern" if is_guarded(text) => {
                (&mut self.anywhere, text)
            }
            "pair_pattern"
                if is_kind("value", "assignment_pattern") || is_guarded(name("value")) =>
            {
                (&mut self.anywhere, name("key"))
            }
            _ => return,
        };
        fields.insert(field.to_owned());
    }

    fn see_access(&mut self, field: &str, spot: NodePath<'_, '_>, guards: &Guards<'_>) {
        let field = field.to_owned();
        match spot.usage() {
            Usage::Assigned if field == ANY => {
                let variable = spot.field_text("object").split('[').next();
                self.extended.extend(variable.map(str::to_owned));
            }
            Usage::Assigned => drop(self.anywhere.insert(field)),
            Usage::Tested if field != ANY => drop(self.tested.insert(field)),
            usage if usage == Usage::Tested || guards.cover(usage) => {
                self.guarded.entry(field).or_default().push(spot.lines());
            }
            _ => {}
        }
    }
}

/// Most calls may return one of our objects.
fn is_new(value: NodePath<'_, '_>) -> bool {
    let called = last_word(value.field_text("function"));
    matches!(
        called,
        "" | "Array"
            | "concat"
            | "create"
            | "fill"
            | "filter"
            | "from"
            | "fromEntries"
            | "map"
            | "slice"
    )
}
