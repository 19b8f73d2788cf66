//! The rules that a class plays by: a preset, or a board that was handed in.

use serde::{Deserialize, Serialize};

use crate::people::PersonId;
use crate::visitor::Visitor;

/// A preset's name, or the rule file of a board that was handed in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClassRules {
    pub text: String,
    /// The board's name.
    pub board: Option<String>,
}

impl ClassRules {
    pub fn preset(name: &str) -> Self {
        Self {
            text: name.to_owned(),
            board: None,
        }
    }

    /// Whether they are a preset, or one of these boards.
    pub fn is_among(&self, boards: &[ClassBoard]) -> bool {
        self.board.is_none() || boards.iter().any(|board| board.text == self.text)
    }
}

/// A Ludo board that was handed in.
#[derive(Clone, Debug)]
pub struct ClassBoard {
    pub id: i64,
    pub owner: PersonId,
    /// Its owner's name, which the host may lack.
    pub author: String,
    /// From its second version on, with that number.
    pub name: String,
    /// Its rule file.
    pub text: String,
    /// Whether the whole class may use it.
    pub is_offered: bool,
}

impl ClassBoard {
    pub fn rules(&self) -> ClassRules {
        ClassRules {
            text: self.text.clone(),
            board: Some(self.name.clone()),
        }
    }

    /// The class relies on an offered board, so that is the host's to delete.
    pub fn may_delete(&self, visitor: &Visitor) -> bool {
        visitor.is_host || !self.is_offered && visitor.may_touch(self.owner)
    }

    /// What stands for it in a list of rules.
    pub fn key(&self) -> String {
        format!("board-{}", self.id)
    }
}
