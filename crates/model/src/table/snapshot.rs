//! A table at one instant, and what each visitor may do there.

use std::sync::Arc;

use podhradi_arena::FaultReason;
use podhradi_game::{Seat, Turn};

use super::levels::Promotion;
use super::seating::Seating;
use super::table_seat::TableSeat;
use crate::limits;
use crate::people::PersonId;
use crate::refusal::{Refusal, Refused};
use crate::visitor::{Visitor, VisitorId};

/// What a table's permissions need to know of its game. `podhradi-pages` adds what is drawn.
pub trait TablePosition {
    fn turn(&self) -> Turn;
    /// The number of steps played.
    fn cursor(&self) -> usize;
    /// The index of the seat's last decision, or of its last one among several moves.
    fn last_decision(&self, seat: Seat, skips_forced: bool) -> Option<usize>;
}

/// All that a page is drawn from. Each connection draws for itself, with no lock held.
#[derive(Clone)]
pub struct TableState<P> {
    pub rendered: Arc<P>,
    pub seating: Arc<Seating>,
    pub owner: PersonId,
    /// Names this position. It rises with every step, undo and redo, and never repeats.
    pub position: u32,
    /// The number of steps, undone ones too.
    pub length: usize,
    /// Whether undo or redo led here. Then a forced move waits for its player.
    pub rewound: bool,
    pub undo_request: Option<UndoRequest>,
    /// One entry for each open connection.
    pub present: Vec<VisitorId>,
    /// Whether a task is playing for the computer players.
    pub attended: bool,
    /// Why a computer player did not move as it should.
    pub trouble: Option<Refusal>,
    /// Why the script in this seat last gave no move.
    pub script_fault: Option<(Seat, Arc<FaultReason>)>,
    /// Whether the winner is ready for a stronger opponent.
    pub promotion: Option<Promotion>,
    pub deleted: bool,
}

#[derive(Clone)]
pub struct UndoRequest {
    pub by: VisitorId,
    pub cursor: usize,
    /// Who played each of the turns that it would take back or bring back.
    pub turns: Vec<Seat>,
    /// Those who have yet to accept.
    pub waiting: Vec<VisitorId>,
    pub declined_by: Option<VisitorId>,
}

impl<P: TablePosition> TableState<P> {
    /// Whether the visitor may assign seats, change the settings and call a rematch.
    pub fn is_run_by(&self, visitor: &Visitor) -> bool {
        visitor.may_touch(self.owner)
    }

    /// A save, or a copy of the game, shows every card and the dice to come. Only the host is
    /// trusted with that while others still play.
    pub fn expect_no_secrets_from(&self, visitor: &Visitor) -> Result<(), Refusal> {
        let visitor_id = visitor.id();
        let is_no_other = |place: &TableSeat| {
            place.computer().is_some() || place.visitor_id() == Some(&visitor_id)
        };
        let is_alone = self.is_run_by(visitor) && self.seating.places.iter().all(is_no_other);
        (visitor.is_host || is_alone || self.rendered.turn() == Turn::Over)
            .then_some(())
            .ok_or_else(|| Refusal::new(Refused::Forbidden, "refused-secrets"))
    }

    /// Whether the game must stop, unfinished, so that its save stays small enough to load.
    pub fn is_too_long(&self) -> bool {
        self.rendered.cursor() >= limits::GAME_STEPS && self.rendered.turn().seat().is_some()
    }

    pub fn are_all_away(&self, visitor_ids: &[VisitorId]) -> bool {
        !visitor_ids
            .iter()
            .any(|visitor_id| self.present.contains(visitor_id))
    }

    /// The seats whose decisions `visitor_id` takes back. A host with none acts for all the people.
    pub fn undoable_seats(&self, visitor_id: &VisitorId) -> Vec<Seat> {
        let own: Vec<_> = self.seating.seats_of(visitor_id).collect();
        if own.is_empty() && *visitor_id == VisitorId::Host {
            let places = &self.seating.places;
            return (0..places.len())
                .filter(|&seat| places[seat].computer().is_none())
                .collect();
        }
        own
    }

    /// Where undo leads: to the visitor's last decision, with the roll for it still on the table.
    pub fn undo_target(&self, visitor_id: &VisitorId) -> Option<usize> {
        let skips_forced = self.seating.plays_forced_moves;
        self.undoable_seats(visitor_id)
            .into_iter()
            .filter_map(|seat| self.rendered.last_decision(seat, skips_forced))
            .max()
    }

    pub fn can_redo(&self, visitor_id: &VisitorId) -> bool {
        self.rendered.cursor() < self.length && !self.undoable_seats(visitor_id).is_empty()
    }

    /// The request of somebody who has gone holds nobody up.
    pub fn awaits_consent(&self) -> bool {
        let request = self.undo_request.as_ref();
        request.is_some_and(|request| {
            request.declined_by.is_none() && self.present.contains(&request.by)
        })
    }

    /// A move names the position that it answers, so a double click or a stale tab plays nothing.
    pub fn expect_position(&self, position: u32) -> Result<(), Refusal> {
        if position == self.position {
            Ok(())
        } else {
            Err(Refusal::new(Refused::Conflict, "refused-stale"))
        }
    }

    pub fn expect_turn_of(&self, visitor_id: &VisitorId) -> Result<(), Refusal> {
        let to_act = self
            .rendered
            .turn()
            .seat()
            .and_then(|seat| self.seating.places[seat].visitor_id());
        if to_act == Some(visitor_id) {
            Ok(())
        } else {
            Err(Refusal::new(Refused::Forbidden, "refused-not-your-turn"))
        }
    }

    /// Watchers cannot crowd out the host or a player.
    pub fn is_crowded_for(&self, visitor_id: &VisitorId) -> bool {
        let belongs =
            *visitor_id == VisitorId::Host || self.seating.seats_of(visitor_id).next().is_some();
        self.present
            .iter()
            .filter(|other| !belongs || *other == visitor_id)
            .count()
            >= limits::SOCKETS_AT_A_TABLE
    }
}
