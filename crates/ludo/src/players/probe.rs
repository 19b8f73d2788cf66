//! Reading the rules by playing them: what each roll can do with a lone piece on an empty board.

use podhradi_game::{Listener, Seat};

use crate::board::{Hand, Layout, LudoBoard, Next};
use crate::decision::Decisions;
use crate::node::Face;
use crate::{Event, Kind, Move, Piece, Switch};

/// Track squares by their positions for one seat, a bit for each.
pub(super) type Reach = u128;

/// One way to play a roll.
#[derive(Clone, Copy)]
pub(super) struct Hop {
    /// The first landing, which on a plain board is the only one.
    pub(super) to: u8,
    pub(super) rest: Piece,
    pub(super) again: bool,
    pub(super) missed_turns: u8,
    /// Where it would capture a lone opponent.
    pub(super) reach: Reach,
}

pub(super) struct Probe {
    layout: Layout,
    decisions: Decisions,
}

impl Probe {
    /// Ready for any of `kinds`, and with no rule that compels another piece to move.
    pub(super) fn new(layout: &Layout, kinds: &[Kind]) -> Self {
        let mut free = layout.rules.to_builder();
        free.switch(Switch::MustEnter, false);
        free.switch(Switch::MustClearStart, false);
        let rules = free.build().unwrap_or_else(|_| layout.rules.clone());
        let mut layout = Layout::new(rules, layout.seats);
        kinds.iter().for_each(|&kind| layout.admit(kind));
        let decisions = layout.decisions();
        Self { layout, decisions }
    }

    /// Tells `found` each hop of `piece`, with the index of its face.
    pub(super) fn hops(
        &mut self,
        seat: Seat,
        piece: Piece,
        faces: &[Face],
        mut found: impl FnMut(usize, Hop),
    ) {
        let layout = &self.layout;
        let (mut board, mut set) = (
            LudoBoard::new(layout),
            vec![Piece::new(piece.kind, 0); layout.pieces],
        );
        set[0] = piece;
        if board.set_out(layout, seat, &set).is_err() {
            return;
        }
        for (index, face) in faces.iter().enumerate() {
            board.find_moves(layout, seat, face.roll, &mut self.decisions);
            let moves = self
                .decisions
                .iter()
                .filter_map(|decision| decision.as_move());
            for played in moves.filter(|played| played.from == piece.at) {
                let (mut after, mut hand) = (board, Hand::new(seat));
                let mut trail = Trail {
                    layout,
                    rest: piece,
                    reach: 0,
                };
                hand.roll = face.roll;
                let next = hand.decide(layout, &mut after, played.into(), &mut trail);
                found(
                    index,
                    Hop {
                        to: played.to,
                        rest: trail.rest,
                        again: next == Next::SameSeat,
                        missed_turns: hand.misses[seat],
                        reach: trail.whole_reach(played),
                    },
                );
            }
        }
    }
}

/// Follows the one piece that moves.
struct Trail<'a> {
    layout: &'a Layout,
    rest: Piece,
    reach: Reach,
}

impl Trail<'_> {
    fn whole_reach(mut self, played: Move) -> Reach {
        let abilities = self.layout.piece(played.kind);
        if abilities.crushes {
            let passed = played.from.min(played.to) + 1..played.from.max(played.to);
            passed.for_each(|at| self.add(at, 0));
        }
        self.add(self.rest.at, abilities.blast);
        self.reach
    }

    /// Adds a position on the track, and the squares within `radius` of it.
    fn add(&mut self, at: u8, radius: u8) {
        // Counted from the mover's start, positions wrap as the squares' numbers do.
        if self.layout.is_on_track(at) {
            self.layout
                .squares_around(at, radius)
                .for_each(|near| self.reach |= 1 << near);
        }
    }
}

impl Listener<Event> for Trail<'_> {
    fn hear(&mut self, event: Event) {
        if let Some((seat, _, piece)) = event.change() {
            self.rest = piece;
            self.add(piece.at, self.layout.effect(seat, piece.at).blast);
        }
    }
}
