//! What a bot's source tells before it runs, and the hooks that are written into it.
//!
//! QuickJS knows neither which loop is running nor what a function was meant to return. The hooks
//! add no line, so every line keeps its number.

mod absences;
mod scores;
mod slow_calls;
mod usage;

use std::ops::RangeInclusive;

use tree_sitter::{Node, Parser, Tree};

pub use absences::Absences;
use scores::Scores;
use slow_calls::{Calls, SlowCalls};
use usage::{Guards, NodePath};

/// A list with a place for each loop, which the loop sets to 0 whenever it is entered.
pub const ENTERED: &str = "__entered";
/// Looks at the clock.
pub const TICK: &str = "__tick";
/// Checks a score, given with its line, and returns it.
pub const SCORED: &str = "__scored";
/// Notes where a value is thrown, and returns it.
pub const THROWN: &str = "__thrown";

pub type Lines = RangeInclusive<u32>;

#[derive(Default)]
pub struct Source {
    /// With the hooks.
    pub text: String,
    /// An inner loop comes after its outer one.
    pub loops: Vec<Lines>,
    pub absences: Absences,
}

/// Text, and the byte before which it goes.
type Insertion = (usize, String);

impl Source {
    pub fn new(text: &str) -> Self {
        // QuickJS also counts a lone carriage return as a line's end.
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut source = Self::default();
        // A syntax error is for QuickJS to report.
        let Some(tree) = parse(&text).filter(|tree| !tree.root_node().has_error()) else {
            return Self { text, ..source };
        };
        let (mut guards, mut scores, mut insertions) =
            (Guards::default(), Scores::default(), Vec::new());
        let mut calls = Calls::default();
        walk(&tree, &text, |spot| {
            guards.see(spot);
            calls.see(spot);
        });
        let slow = calls.slow();
        walk(&tree, &text, |spot| {
            source.absences.see(spot, &guards);
            scores.see(spot);
            match spot.node.kind() {
                "while_statement" | "do_statement" | "for_statement" | "for_in_statement" => {
                    insertions.extend(hook_loop(spot, source.loops.len(), &slow));
                    source.loops.push(spot.lines());
                }
                "throw_statement" => {
                    let thrown = spot.operand().into_iter();
                    insertions.extend(thrown.flat_map(|thrown| wrap(thrown, THROWN, "")));
                }
                // A statement of ours gives the pattern its line, or it would have the one before.
                "lexical_declaration" | "variable_declaration" if starts_with_a_pattern(spot) => {
                    insertions.push((spot.node.start_byte(), "0;".to_owned()));
                }
                _ => {}
            }
        });
        insertions.extend(scores.hooks());
        insertions.sort_by_key(|&(place, _)| place);
        let mut copied = 0;
        for (place, insertion) in insertions {
            source.text += &text[copied..place];
            source.text += &insertion;
            copied = place;
        }
        source.text += &text[copied..];
        source
    }
}

fn parse(text: &str) -> Option<Tree> {
    let mut parser = Parser::new();
    let language = tree_sitter_javascript::LANGUAGE.into();
    parser.set_language(&language).ok()?;
    parser.parse(text, None)
}

/// Visits the named nodes in the order of the text.
fn walk<'a>(tree: &'a Tree, text: &'a str, mut visit: impl FnMut(NodePath<'a, '_>)) {
    let (mut cursor, mut above) = (tree.walk(), Vec::new());
    loop {
        let node = cursor.node();
        if node.is_named() {
            let above = &above;
            visit(NodePath { node, above, text });
        }
        if cursor.goto_first_child() {
            above.push(node);
            continue;
        }
        while !cursor.goto_next_sibling() {
            if !cursor.goto_parent() {
                return;
            }
            above.pop();
        }
    }
}

/// `if (hook); else` goes before any statement, and leaves it one statement.
fn hook_loop(spot: NodePath<'_, '_>, number: usize, slow: &SlowCalls) -> Vec<Insertion> {
    let above = spot.above.iter().rev();
    let labels = above.take_while(|node| node.kind() == "labeled_statement");
    let start = labels.last().unwrap_or(&spot.node).start_byte();
    let mut hooks = vec![(start, format!("if({ENTERED}[{number}]=0);else "))];
    if let Some(body) = spot.field("body").filter(|_| slow.are_in_rounds_of(spot)) {
        hooks.push((body.start_byte(), format!(" if({TICK}());else ")));
    }
    hooks
}

fn starts_with_a_pattern(declaration: NodePath<'_, '_>) -> bool {
    let name = (declaration.operand()).and_then(|first| first.child_by_field_name("name"));
    let around = declaration.parent().map_or("", |around| around.node.kind());
    matches!(around, "program" | "statement_block" | "switch_case")
        && name.is_some_and(|name| name.kind().ends_with("_pattern"))
}

/// Passes an expression through a hook, with `more` arguments.
fn wrap(expression: Node<'_>, hook: &str, more: &str) -> [Insertion; 2] {
    [
        (expression.start_byte(), format!(" {hook}((")),
        (last_token(expression).end_byte(), format!("){more})")),
    ]
}

/// A node may end in a comment, which would swallow what is put after it.
fn last_token(mut node: Node<'_>) -> Node<'_> {
    let is_code = |child: &Node<'_>| !child.is_extra();
    while let Some(last) = node.children(&mut node.walk()).filter(is_code).last() {
        node = last;
    }
    node
}
