//! What a program does with a value, as far as the text around it shows.

use std::collections::HashSet;

use tree_sitter::Node;

use super::Lines;

const TESTING_METHODS: [&str; 5] = ["every", "filter", "find", "findIndex", "some"];

/// A node, with those above it from the root down.
#[derive(Clone, Copy)]
pub struct NodePath<'a, 'b> {
    pub node: Node<'a>,
    pub above: &'b [Node<'a>],
    pub text: &'a str,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Usage<'a> {
    /// The program is ready for `undefined`, as in `value ?? 0`.
    Guarded,
    /// It asks whether the value is true.
    Tested,
    /// It writes to the place, or deletes it.
    Assigned,
    /// It keeps the value in this variable or field.
    Stored(&'a str),
    Discarded,
    Other,
}

impl<'a> NodePath<'a, '_> {
    pub fn field(self, name: &str) -> Option<Node<'a>> {
        self.node.child_by_field_name(name)
    }

    pub fn text_of(self, node: Node<'_>) -> &'a str {
        &self.text[node.byte_range()]
    }

    /// Empty if there is no such field.
    pub fn field_text(self, name: &str) -> &'a str {
        self.field(name).map_or("", |node| self.text_of(node))
    }

    /// What follows a keyword such as `return`.
    pub fn operand(self) -> Option<Node<'a>> {
        let mut cursor = self.node.walk();
        let mut children = self.node.named_children(&mut cursor);
        children.find(|child| !child.is_extra())
    }

    pub fn lines(self) -> Lines {
        self.node.start_position().row as u32 + 1..=self.node.end_position().row as u32 + 1
    }

    pub fn parent(self) -> Option<Self> {
        let (&node, above) = self.above.split_last()?;
        Some(Self {
            node,
            above,
            ..self
        })
    }

    pub fn is_function(self) -> bool {
        self.node.kind().contains("function") || self.node.kind() == "method_definition"
    }

    /// The innermost first.
    pub fn functions_around(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |spot| spot.parent()).filter(|spot| spot.is_function())
    }

    /// A function's own name, or else the one that it is given. Empty if it has none.
    pub fn function_name(self) -> &'a str {
        let given = self.parent().and_then(|parent| {
            parent.field(match parent.node.kind() {
                "variable_declarator" => "name",
                "assignment_expression" => "left",
                "field_definition" => "property",
                _ => "key",
            })
        });
        (self.field("name").or(given)).map_or("", |name| last_word(self.text_of(name)))
    }

    /// The call that this is an argument of, and the last word of the called name.
    pub fn passed_to(self) -> Option<(Self, &'a str)> {
        let list = self.parent()?;
        let call = list.parent().filter(|_| list.node.kind() == "arguments")?;
        Some((call, last_word(call.field_text("function"))))
    }

    pub fn usage(self) -> Usage<'a> {
        let Some(parent) = self.parent() else {
            return Usage::Discarded;
        };
        let is = |field| parent.field(field) == Some(self.node);
        match (parent.node.kind(), parent.field_text("operator")) {
            ("expression_statement", _) | ("unary_expression", "void") => Usage::Discarded,
            ("unary_expression", "typeof") => Usage::Guarded,
            ("unary_expression", "!") => Usage::Tested,
            ("sequence_expression", _) if self.node.end_byte() < parent.node.end_byte() => {
                Usage::Discarded
            }
            ("parenthesized_expression" | "sequence_expression", _) => parent.usage(),
            ("unary_expression", "delete") | ("array_pattern", _) => Usage::Assigned,
            ("assignment_expression", _) | (_, "??=" | "||=") if is("left") => Usage::Assigned,
            ("assignment_expression", _) => Usage::Stored(parent.field_text("left")),
            ("variable_declarator", _) => Usage::Stored(parent.field_text("name")),
            ("pair", _) => Usage::Stored(parent.field_text("key")),
            ("binary_expression", "??" | "||" | "&&") if is("right") => parent.usage(),
            ("binary_expression", operator) => {
                let other = parent.field(if is("left") { "right" } else { "left" });
                let other = other.map_or("", |other| match other.child(0) {
                    Some(word) if word.kind() == "void" => "undefined",
                    _ => other.kind(),
                });
                match (operator, other) {
                    ("??", _)
                    | (
                        "||",
                        "number" | "null" | "false" | "string" | "array" | "object"
                        | "unary_expression",
                    )
                    | ("===" | "!==" | "==" | "!=", "undefined")
                    | ("==" | "!=", "null") => Usage::Guarded,
                    ("||" | "&&", _) => Usage::Tested,
                    _ => Usage::Other,
                }
            }
            _ if is("condition") => Usage::Tested,
            ("ternary_expression", _) => parent.usage(),
            _ if (is("object") || is("function")) && parent.field("optional_chain").is_some() => {
                Usage::Guarded
            }
            ("arrow_function", _) => parent.usage_of_results(),
            _ => match self.passed_to() {
                Some((_, "isNaN" | "isFinite" | "isInteger" | "isArray")) => Usage::Guarded,
                Some((_, "Boolean")) => Usage::Tested,
                _ => Usage::Other,
            },
        }
    }

    /// Whether it is a list whose items are tested, as in `list.filter(Boolean)`.
    pub fn is_sifted(self) -> bool {
        self.parent().is_some_and(|parent| {
            parent.field("object") == Some(self.node)
                && TESTING_METHODS.contains(&parent.field_text("property"))
        })
    }

    /// Of a function that is handed to something else to call.
    pub fn usage_of_results(self) -> Usage<'a> {
        match self.passed_to() {
            Some((_, "forEach")) => Usage::Discarded,
            Some((_, method)) if TESTING_METHODS.contains(&method) => Usage::Tested,
            Some((call, "map")) if call.is_sifted() => Usage::Tested,
            Some((call, "map")) => call.usage(),
            _ => Usage::Other,
        }
    }
}

/// `c` of both `a.b.c` and `a.c[b]`.
pub fn last_word(path: &str) -> &str {
    let list = path.split_once('[').filter(|_| path.ends_with(']'));
    let path = list.map_or(path, |(list, _)| list);
    path.rsplit('.').next().unwrap_or(path).trim()
}

/// The variables that the program is ready to find `undefined`.
#[derive(Default)]
pub struct Guards<'a>(HashSet<&'a str>);

impl<'a> Guards<'a> {
    pub fn see(&mut self, spot: NodePath<'a, '_>) {
        if spot.node.kind() == "identifier" && spot.usage() == Usage::Guarded {
            self.0.insert(spot.text_of(spot.node));
        }
    }

    pub fn cover(&self, usage: Usage<'_>) -> bool {
        match usage {
            Usage::Stored(variable) => self.0.contains(variable),
            _ => usage == Usage::Guarded,
        }
    }
}
