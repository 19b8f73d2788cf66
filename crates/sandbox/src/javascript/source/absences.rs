//! The fields that a program expects to be missing at times, so that reading one is no mistake.

use std::collections::{HashMap, HashSet};

use super::Lines;
use super::usage::{Guards, Spot, Usage};

/// Stands for a name that is computed, as in `move[key]`.
const ANY: &str = "";

#[derive(Default)]
pub struct Absences {
    /// Fields that the program adds itself, or that have a default in a pattern.
    anywhere: HashSet<String>,
    guarded: HashMap<String, Vec<Lines>>,
    tested: HashMap<String, Vec<Lines>>,
    /// The fields of the program's own objects, which may be mixed with ours.
    own: HashSet<String>,
}

impl Absences {
    pub fn is_expected_anywhere(&self, field: &str) -> bool {
        self.anywhere.contains(field)
    }

    pub fn is_expected_at(&self, field: &str, line: u32) -> bool {
        let is_in = |reads: &HashMap<_, Vec<Lines>>, field| {
            let mut reads = reads.get(field).into_iter().flatten();
            reads.any(|lines| lines.contains(&line))
        };
        is_in(&self.guarded, field)
            || is_in(&self.guarded, ANY)
            || is_in(&self.tested, field) && self.own.contains(field)
    }

    pub(super) fn see(&mut self, spot: Spot<'_, '_>, guards: &Guards<'_>) {
        let name = |field| spot.field_text(field).trim_matches(['"', '\'']);
        let is_kind = |field, kind| spot.field(field).is_some_and(|node| node.kind() == kind);
        let is_guarded = |variable| guards.cover(Usage::Stored(variable));
        let text = spot.text_of(spot.node);
        let (fields, field) = match spot.node.kind() {
            "member_expression" => return self.see_access(name("property"), spot, guards),
            "subscript_expression" if is_kind("index", "string") => {
                return self.see_access(name("index"), spot, guards);
            }
            "subscript_expression" => return self.see_access(ANY, spot, guards),
            "pair" => (&mut self.own, name("key")),
            "shorthand_property_identifier" => (&mut self.own, text),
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

    fn see_access(&mut self, field: &str, spot: Spot<'_, '_>, guards: &Guards<'_>) {
        let field = field.to_owned();
        match spot.usage() {
            Usage::Assigned if spot.field_text("object") == "this" => drop(self.own.insert(field)),
            Usage::Assigned if field != ANY => drop(self.anywhere.insert(field)),
            Usage::Tested => self.tested.entry(field).or_default().push(spot.lines()),
            usage if guards.cover(usage) => {
                self.guarded.entry(field).or_default().push(spot.lines());
            }
            _ => {}
        }
    }
}
