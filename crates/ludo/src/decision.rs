use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize, Serializer};

use crate::Kind;

/// One whole choice of a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Decision {
    /// Move a piece.
    Move(Move),
    /// Move nothing. Under `sum_sixes` this is also how a six that could enter is kept for the
    /// next roll.
    Pass,
}

impl Decision {
    /// The move, unless this is a pass.
    #[inline]
    pub fn as_move(self) -> Option<Move> {
        match self {
            Self::Move(chosen) => Some(chosen),
            Self::Pass => None,
        }
    }
}

/// A piece, its direction and distance, and its upgrade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
// Begins as a `Piece` does, which makes one out of the other in a single instruction.
#[repr(C, align(4))]
pub struct Move {
    /// The piece's kind before the move.
    pub kind: Kind,
    /// The piece's position.
    pub from: u8,
    /// The position of its first landing. A special square may send it on.
    pub to: u8,
    /// What it becomes on the upgrade square where it ends.
    pub upgrade: Option<Kind>,
}

impl From<Move> for Decision {
    #[inline]
    fn from(chosen: Move) -> Self {
        Self::Move(chosen)
    }
}

// By hand, to put the fields in the order that people read them in.
impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Move", 4)?;
        fields.serialize_field("from", &self.from)?;
        fields.serialize_field("to", &self.to)?;
        fields.serialize_field("kind", &self.kind)?;
        fields.serialize_field("upgrade", &self.upgrade)?;
        fields.end()
    }
}

/// The legal decisions of one roll, in a buffer that is allocated once.
#[derive(Debug)]
pub(crate) struct Decisions {
    buffer: Box<[Decision]>,
    len: usize,
}

impl Decisions {
    pub(crate) fn with_room_for(most: usize) -> Self {
        Self {
            // `push_if` writes one past the end.
            buffer: vec![Decision::Pass; most + 1].into(),
            len: 0,
        }
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.len = 0;
    }

    /// Has no branch, since whether a move is legal is as hard to predict as the die.
    #[inline]
    pub(crate) fn push_if(&mut self, legal: bool, decision: Decision) {
        self.buffer[self.len] = decision;
        self.len += usize::from(legal);
    }

    /// Replaces the whole list.
    #[inline(always)]
    pub(crate) fn fill(&mut self, decisions: impl Iterator<Item = Decision>) {
        let buffer = &mut *self.buffer;
        self.len = decisions.fold(0, |len, decision| {
            buffer[len] = decision;
            len + 1
        });
    }

    /// The same with those that are marked as legal, and with no branch.
    #[inline(always)]
    pub(crate) fn fill_if(&mut self, decisions: impl Iterator<Item = (bool, Decision)>) {
        let buffer = &mut *self.buffer;
        self.len = decisions.fold(0, |len, (legal, decision)| {
            buffer[len] = decision;
            len + usize::from(legal)
        });
    }

    #[inline]
    pub(crate) fn push(&mut self, decision: Decision) {
        self.push_if(true, decision);
    }

    /// Keeps the moves that are `wanted`, or all if none is. Tells whether any was.
    #[inline]
    pub(crate) fn prefer(&mut self, wanted: impl Fn(Move) -> bool) -> bool {
        let all = std::mem::take(&mut self.len);
        for index in 0..all {
            let decision = self.buffer[index];
            if decision.as_move().is_some_and(&wanted) {
                self.push(decision);
            }
        }
        let found = self.len > 0;
        if !found {
            self.len = all;
        }
        found
    }

    pub(crate) fn retain(&mut self, wanted: impl Fn(Move) -> bool) {
        if !self.prefer(wanted) {
            self.clear();
        }
    }

    pub(crate) fn sort(&mut self) {
        self.buffer[..self.len].sort_unstable_by_key(|decision| {
            decision.as_move().map(
                |Move {
                     kind,
                     from,
                     to,
                     upgrade,
                 }| {
                    u32::from_be_bytes([
                        from,
                        to,
                        kind as u8,
                        upgrade.map_or(0, |kind| kind as u8 + 1),
                    ])
                },
            )
        });
    }
}

impl Clone for Decisions {
    fn clone(&self) -> Self {
        Self {
            buffer: self.buffer.clone(),
            len: self.len,
        }
    }

    fn clone_from(&mut self, source: &Self) {
        if self.buffer.len() < source.buffer.len() {
            *self = source.clone();
        }
        self.buffer[..source.len].copy_from_slice(source);
        self.len = source.len;
    }
}

impl std::ops::Deref for Decisions {
    type Target = [Decision];

    #[inline]
    fn deref(&self) -> &[Decision] {
        &self.buffer[..self.len]
    }
}

impl PartialEq for Decisions {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}
