//! A table at one instant, and what each visitor may do there.

use std::sync::Arc;

use podhradi_arena::FaultReason;
use podhradi_game::{Seat, Turn};

use super::levels::Promotion;
use super::player::Attendee;
use super::seating::Seating;
use super::table_seat::{Occupant, TableSeat};
use crate::limits;
use crate::people::PersonId;
use crate::refusal::{Refusal, Refused};
use crate::visitor::Visitor;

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
    pub present: Vec<Attendee>,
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
    pub by: Attendee,
    pub cursor: usize,
    /// Who played each of the turns that it would take back or bring back.
    pub turns: Vec<Seat>,
    /// The seats whose players have yet to accept.
    pub waiting: Vec<Seat>,
    pub declined_by: Option<Attendee>,
}

impl<P: TablePosition> TableState<P> {
    /// Whether the visitor may assign seats, change the settings and call a rematch.
    pub fn is_run_by(&self, visitor: &Visitor) -> bool {
        visitor.may_touch(self.owner)
    }

    /// A save, or a copy of the game, shows every card and the dice to come. Only the host is
    /// trusted with that while others still play.
    pub fn expect_no_secrets_from(&self, visitor: &Visitor) -> Result<(), Refusal> {
        let attendee = visitor.attendee();
        let is_open =
            |place: &TableSeat| place.occupant != Occupant::Free && !place.is_closed_to(&attendee);
        let is_alone = self.is_run_by(visitor) && self.seating.places.iter().all(is_open);
        (visitor.is_host || is_alone || self.rendered.turn() == Turn::Over)
            .then_some(())
            .ok_or_else(|| Refusal::new(Refused::Forbidden, "refused-secrets"))
    }

    /// Whether the game must stop, unfinished, so that its save stays small enough to load.
    pub fn is_too_long(&self) -> bool {
        self.rendered.cursor() >= limits::GAME_STEPS && self.rendered.turn().seat().is_some()
    }

    /// Whether nobody who plays one of these seats has the game open.
    pub fn are_all_away(&self, seats: &[Seat]) -> bool {
        let mut played = (self.present.iter()).flat_map(|it| self.seating.seats_of(it));
        !played.any(|seat| seats.contains(&seat))
    }

    /// Whether its result is written. Then its seats stay as they are, and Undo leads to a copy.
    pub fn is_final(&self) -> bool {
        self.rendered.turn() == Turn::Over && !self.seating.is_off_record
    }

    /// The seats whose decisions the visitor takes back. A host with none acts for all the people.
    pub fn undoable_seats(&self, attendee: &Attendee) -> Vec<Seat> {
        let own: Vec<_> = self.seating.seats_of(attendee).collect();
        if own.is_empty() && attendee.is_host {
            let places = &self.seating.places;
            return (0..places.len())
                .filter(|&seat| places[seat].computer().is_none())
                .collect();
        }
        own
    }

    /// Where undo leads: to the visitor's last decision, with the roll for it still on the table.
    /// A game has one copy, where its end is already undone.
    pub fn undo_target(&self, attendee: &Attendee) -> Option<usize> {
        let skips_forced = self.seating.plays_forced_moves;
        self.undoable_seats(attendee)
            .into_iter()
            .filter_map(|seat| self.rendered.last_decision(seat, skips_forced))
            .max()
            .filter(|_| self.seating.copy.is_none())
    }

    pub fn can_redo(&self, attendee: &Attendee) -> bool {
        self.rendered.cursor() < self.length && !self.undoable_seats(attendee).is_empty()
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

    pub fn expect_turn_of(&self, attendee: &Attendee) -> Result<(), Refusal> {
        let to_act = self.rendered.turn().seat();
        if to_act.is_some_and(|seat| self.seating.places[seat].is_played_by(attendee)) {
            Ok(())
        } else {
            Err(Refusal::new(Refused::Forbidden, "refused-not-your-turn"))
        }
    }

    /// Watchers cannot crowd out the host or a player.
    pub fn is_crowded_for(&self, attendee: &Attendee) -> bool {
        let belongs = attendee.is_host || self.seating.seats_of(attendee).next().is_some();
        self.present
            .iter()
            .filter(|other| !belongs || *other == attendee)
            .count()
            >= limits::SOCKETS_AT_A_TABLE
    }
}
