//! A game without its bookkeeping, for all that searches.

use arrayvec::ArrayVec;
use podhradi_game::Seat;

use crate::board::{Hand, Layout, LudoBoard, Next, Roll};
use crate::decision::Decisions;
use crate::rules::MAX_FACE;
use crate::{Decision, Ludo};

#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub(crate) board: LudoBoard,
    pub(crate) hand: Hand,
    /// The seat whose last move brought its last piece home.
    pub(crate) winner: Option<Seat>,
}

impl Node {
    pub(crate) fn of(game: &Ludo) -> Self {
        Self {
            board: game.board,
            hand: game.hand,
            winner: None,
        }
    }

    /// The node after a roll. If that leaves `decisions` empty, the next roll is due.
    #[inline]
    pub(crate) fn thrown(&self, layout: &Layout, roll: Roll, decisions: &mut Decisions) -> Self {
        let mut node = *self;
        decisions.clear();
        let next = (node.hand).throw(layout, &node.board, roll, decisions, &mut ());
        if next != Next::Decide {
            node.hand_on(layout, next);
        }
        node
    }

    pub(crate) fn after(&self, layout: &Layout, decision: Decision) -> Self {
        let mut node = *self;
        let next = node.hand.decide(layout, &mut node.board, decision, &mut ());
        if node.board.is_all_home(layout, node.hand.seat) {
            node.winner = Some(node.hand.seat);
        } else {
            node.hand_on(layout, next);
        }
        node
    }

    /// The sum of a seat's positions.
    pub(crate) fn ground(&self, layout: &Layout, seat: Seat) -> u32 {
        let pieces = self.board.pieces(layout, seat).iter();
        pieces.map(|piece| u32::from(piece.at)).sum()
    }

    fn hand_on(&mut self, layout: &Layout, next: Next) {
        self.hand.roll = Roll::default();
        self.hand.hand_on(layout, next);
        while self.board.is_all_home(layout, self.hand.seat) {
            self.hand.hand_on(layout, Next::OtherSeat);
        }
    }
}

/// A value that the die can show.
#[derive(Clone, Copy)]
pub(crate) struct Face {
    pub(crate) roll: Roll,
    /// How many sides of the die show it.
    pub(crate) sides: f32,
}

pub(crate) type Faces = ArrayVec<Face, { 2 * MAX_FACE as usize + 1 }>;

/// Each value once: two dice summed have 36 sides, but only 11 values.
pub(crate) fn faces(layout: &Layout) -> Faces {
    let mut faces = Faces::new();
    let die = layout.rules.die.iter();
    for &roll in die.filter_map(|&face| layout.roll(face)) {
        match faces.iter_mut().find(|face| face.roll == roll) {
            Some(face) => face.sides += 1.0,
            None => faces.push(Face { roll, sides: 1.0 }),
        }
    }
    faces
}
