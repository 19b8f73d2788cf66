//! The hooks in each function called `score`, where the program counts on what it returns.

use super::usage::{Guards, Spot, Usage};
use super::{Insertion, SCORED, last_token, wrap};

const NAME: &str = "score";

#[derive(Default)]
pub struct Scores {
    hooks: Vec<Insertion>,
    /// For the ends of the functions. In `{return 1}` they have to follow the hook at the same byte.
    last_hooks: Vec<Insertion>,
    is_relied_on: bool,
    is_guarded: bool,
}

impl Scores {
    pub fn hooks(self) -> Vec<Insertion> {
        match self.is_relied_on && !self.is_guarded {
            true => [self.hooks, self.last_hooks].concat(),
            false => Vec::new(),
        }
    }

    pub fn see(&mut self, spot: Spot<'_, '_>, guards: &Guards<'_>) {
        let line = *spot.lines().start();
        match spot.node.kind() {
            "identifier" if spot.text_of(spot.node) == NAME => self.see_use(spot, guards),
            "member_expression" if spot.field_text("property") == NAME => {
                self.see_use(spot, guards);
            }
            "return_statement" if function_around(spot).is_some_and(is_score) => {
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
            _ if is_function(spot) && is_score(spot) => match spot.field("body") {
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

    fn see_use(&mut self, name: Spot<'_, '_>, guards: &Guards<'_>) {
        let Some(parent) = name.parent() else { return };
        let is = |field| parent.field(field) == Some(name.node);
        let usage = match parent.node.kind() {
            "call_expression" => parent.usage(),
            "arguments" => name.usage_of_results(),
            "variable_declarator" | "pair" if is("value") => Usage::Other,
            _ => return,
        };
        self.is_guarded |= usage == Usage::Guarded;
        self.is_relied_on |=
            matches!(usage, Usage::Other | Usage::Stored(_)) && !guards.cover(usage);
    }
}

fn is_function(spot: Spot<'_, '_>) -> bool {
    spot.node.kind().contains("function") || spot.node.kind() == "method_definition"
}

fn function_around<'a, 'b>(spot: Spot<'a, 'b>) -> Option<Spot<'a, 'b>> {
    std::iter::successors(spot.parent(), |spot| spot.parent()).find(|&spot| is_function(spot))
}

fn is_score(function: Spot<'_, '_>) -> bool {
    let given = function.parent().map_or("", |parent| {
        parent.field_text(match parent.node.kind() {
            "variable_declarator" => "name",
            "assignment_expression" => "left",
            "field_definition" => "property",
            _ => "key",
        })
    });
    let mut cursor = function.node.walk();
    let mut words = function.node.children(&mut cursor);
    (function.field_text("name") == NAME || given.rsplit('.').next() == Some(NAME))
        && !words.any(|word| matches!(word.kind(), "async" | "*" | "get" | "set"))
}
