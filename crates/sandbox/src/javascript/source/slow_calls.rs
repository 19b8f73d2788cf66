//! The calls that may take long without QuickJS looking at the clock.
//!
//! It looks every few thousand steps, which is too late if each of them copies a long list.

use std::collections::{HashMap, HashSet};

use super::usage::{NodePath, last_word};

/// Like `Math`'s functions, these take a moment, or make a step for each item.
const QUICK_METHODS: [&str; 15] = [
    "add",
    "at",
    "every",
    "filter",
    "find",
    "findIndex",
    "forEach",
    "get",
    "has",
    "map",
    "pop",
    "push",
    "reduce",
    "set",
    "some",
];

#[derive(Default)]
pub struct Calls<'a> {
    /// Each call's last byte, and the name that it calls.
    calls: Vec<(usize, &'a str)>,
    callers: HashMap<&'a str, Vec<&'a str>>,
    /// The file's own functions.
    defined: HashSet<&'a str>,
}

/// Their last bytes, in order.
pub struct SlowCalls(Vec<usize>);

impl<'a> Calls<'a> {
    pub fn see(&mut self, spot: NodePath<'a, '_>) {
        let called = match spot.node.kind() {
            "call_expression" => match spot.field_text("function") {
                path if path.strip_prefix("Math.") == Some(last_word(path)) => return,
                path => last_word(path),
            },
            "new_expression" | "spread_element" => spot.node.kind(),
            _ if spot.is_function() => return self.defined.extend([spot.function_name()]),
            _ => return,
        };
        self.calls.push((spot.node.end_byte() - 1, called));
        let mut around = spot.functions_around().map(NodePath::function_name);
        let caller = around.find(|name| !name.is_empty());
        self.callers.entry(called).or_default().extend(caller);
    }

    /// Those of anything that is not known to be quick, and of the functions that lead there.
    pub fn slow(mut self) -> SlowCalls {
        let is_unknown =
            |name: &&'a str| !self.defined.contains(name) && !QUICK_METHODS.contains(name);
        let mut waiting: Vec<_> = self.callers.keys().copied().filter(is_unknown).collect();
        while let Some(name) = waiting.pop() {
            waiting.extend(self.callers.remove(name).into_iter().flatten());
        }
        self.calls
            .retain(|(_, name)| !self.callers.contains_key(name));
        self.calls.sort_unstable();
        SlowCalls(self.calls.into_iter().map(|(place, _)| place).collect())
    }
}

impl SlowCalls {
    pub fn are_in_rounds_of(&self, a_loop: NodePath<'_, '_>) -> bool {
        let once = a_loop.field("right").or(a_loop.field("initializer"));
        let start = once.map_or(a_loop.node.start_byte(), |once| once.end_byte());
        let before = |end| self.0.partition_point(|&place| place < end);
        before(start) < before(a_loop.node.end_byte())
    }
}
