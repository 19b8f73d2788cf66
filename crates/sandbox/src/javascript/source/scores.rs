//! The hooks in each function called `score`, where the program counts on what it returns.

use std::collections::HashSet;

use super::usage::{NodePath, Usage, last_word};
use super::{Insertion, SCORED, last_token, wrap};

const NAME: &str = "score";

#[derive(Default)]
pub struct Scores<'a> {
    hooks: Vec<Insertion>,
    /// For the ends of the functions. In `{return 1}` they have to follow the hook at the same byte.
    last_hooks: Vec<Insertion>,
    /// What is done with the results.
    usages: Vec<Usage<'a>>,
    /// The variables, fields and lists that the program tests, and so is ready to find `undefined`.
    tested: HashSet<&'a str>,
}

impl<'a> Scores<'a> {
    pub fn hooks(self) -> Vec<Insertion> {
        let is_ready = self.usages.iter().any(|&usage| match usage {
            Usage::Stored(place) => self.tested.contains(last_word(place)),
            _ => is_a_test(usage),
        });
        match is_ready || self.usages.iter().all(|&usage| usage == Usage::Discarded) {
            true => Vec::new(),
            false => [self.hooks, self.last_hooks].concat(),
        }
    }

    pub fn see(&mut self, spot: NodePath<'a, '_>) {
        let line = *spot.lines().start();
        match spot.node.kind() {
            "identifier" | "member_expression" | "subscript_expression" => self.see_name(spot),
            "return_statement" if spot.functions_around().next().is_some_and(is_score) => {
                match (spot.operand(), spot.node.child(0)) {
                    // Written out, so meant.
                    (Some(value), _) if value.kind() == "undefined" => {}
                    (Some(value), _) => self.hooks.extend(wrap(value, SCORED, &format!(",{line}"))),
                    (None, Some(word)) => {
                        let hook = format!(" {SCORED}(void 0,{line});");
                        // The hook brings a semicolon, and a second would part an `if` from its `else`.
                        let has_semicolon = last_token(spot.node).kind() == ";";
                        let hook = hook.trim_end_matches(|end| has_semicolon && end == ';');
                        self.hooks.push((word.end_byte(), hook.to_owned()));
                    }
                    (None, None) => {}
                }
            }
            _ if spot.is_function() && is_score(spot) => match spot.field("body") {
                Some(body) if body.kind() == "statement_block" => {
                    let hook = format!(";{SCORED}(void 0,{line})");
                    self.last_hooks.push((last_token(body).start_byte(), hook));
                }
                Some(body) => self.hooks.extend(wrap(body, SCORED, &format!(",{line}"))),
                None => {}
            },
            _ => {}
        }
    }

    fn see_name(&mut self, name: NodePath<'a, '_>) {
        let word = last_word(name.text_of(name.node));
        if is_a_test(name.usage()) || name.is_sifted() {
            self.tested.insert(word);
        }
        let Some(parent) = name.parent().filter(|_| word == NAME) else {
            return;
        };
        if parent.node.kind() == "call_expression" {
            self.usages.push(parent.usage());
        } else if let Some((_, method)) = name.passed_to() {
            // Any other function may ignore the results, or take a number that has the same name.
            let usage = name.usage_of_results();
            self.usages
                .extend((method == "map" || is_a_test(usage)).then_some(usage));
        }
    }
}

fn is_a_test(usage: Usage<'_>) -> bool {
    matches!(usage, Usage::Guarded | Usage::Tested)
}

fn is_score(function: NodePath<'_, '_>) -> bool {
    let mut cursor = function.node.walk();
    let mut words = function.node.children(&mut cursor);
    function.function_name() == NAME
        && !words.any(|word| matches!(word.kind(), "async" | "*" | "get" | "set"))
}
