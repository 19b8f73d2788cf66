//! Changing who sits where, and the table's settings.

use std::sync::Arc;

use podhradi_game::Seat;
use podhradi_model::table::{Occupant, Pace, Seating, TableSeat};
use podhradi_model::{Refusal, Refused, Visitor, VisitorId};
use podhradi_pages::table::{Snapshot, TableGame};

use super::play::illegal;
use super::state::{LiveTable, to_json};
use crate::store::games;

pub fn not_theirs() -> Refusal {
    Refusal::new(Refused::Forbidden, "refused-not-your-table")
}

pub fn expect_runner<G: TableGame>(
    snapshot: &Snapshot<G>,
    visitor: &Visitor,
) -> Result<(), Refusal> {
    snapshot
        .is_run_by(visitor)
        .then_some(())
        .ok_or_else(not_theirs)
}

fn place(seating: &mut Seating, seat: Seat) -> Result<&mut TableSeat, Refusal> {
    seating.places.get_mut(seat).ok_or_else(illegal)
}

impl<G: TableGame> LiveTable<G> {
    pub async fn sit(&self, visitor: &Visitor, seat: Seat, name: &str) -> Result<(), Refusal> {
        self.reseat(|seating| {
            let visitor_id = visitor.id();
            for place in &mut seating.places {
                place.ousted.take_if(|ousted| *ousted == visitor_id);
            }
            let place = (place(seating, seat).ok())
                .filter(|place| place.occupant == Occupant::Free)
                .ok_or_else(|| Refusal::new(Refused::Conflict, "refused-seat-taken"))?;
            if !name.trim().is_empty() {
                place.rename(name)?;
            }
            place.give_to(Occupant::Person(visitor_id));
            seating.identify(seat..seat + 1, visitor);
            Ok(())
        })
        .await
    }

    /// The name stays, so that its owner knows the seat on another device.
    pub async fn leave(&self, visitor_id: &VisitorId, seat: Seat) -> Result<(), Refusal> {
        self.reseat(|seating| {
            let place = place(seating, seat)?;
            if place.visitor_id() != Some(visitor_id) {
                return Err(Refusal::new(Refused::Forbidden, "refused-not-your-seat"));
            }
            place.give_to(Occupant::Free);
            Ok(())
        })
        .await
    }

    /// Notes that `visitor_id` knows of the seat that it has lost.
    pub async fn acknowledge(&self, visitor_id: &VisitorId, seat: Seat) -> Result<(), Refusal> {
        self.reseat(|seating| {
            let told = place(seating, seat)?
                .ousted
                .take_if(|ousted| ousted == visitor_id);
            told.map(drop).ok_or_else(illegal)
        })
        .await
    }

    /// Renames a seat, gives it to someone else, or both.
    pub async fn assign(
        &self,
        visitor: &Visitor,
        seat: Seat,
        name: Option<&str>,
        occupant: Option<Occupant>,
    ) -> Result<(), Refusal> {
        expect_runner(&self.snapshot(), visitor)?;
        self.reseat(|seating| {
            let place = place(seating, seat)?;
            if let Some(name) = name {
                place.rename(name)?;
            }
            if let Some(occupant) = occupant.filter(|occupant| *occupant != place.occupant) {
                let holder = place
                    .visitor_id()
                    .filter(|visitor_id| **visitor_id != visitor.id())
                    .cloned();
                if matches!(occupant, Occupant::Person(VisitorId::Member(_)))
                    && occupant != Occupant::here(visitor)
                {
                    place.rename("")?;
                }
                place.give_to(occupant);
                place.ousted = (holder.or(place.ousted.take()))
                    .filter(|ousted| Some(ousted) != place.visitor_id());
            }
            seating.identify(seat..seat + 1, visitor);
            Ok(())
        })
        .await
    }

    pub async fn adjust(
        &self,
        visitor: &Visitor,
        pace: Option<Pace>,
        forced: Option<bool>,
    ) -> Result<(), Refusal> {
        expect_runner(&self.snapshot(), visitor)?;
        self.reseat(|seating| {
            seating.pace = pace.unwrap_or(seating.pace);
            seating.plays_forced_moves =
                G::OFFERS_FORCED_MOVES && forced.unwrap_or(seating.plays_forced_moves);
            Ok(())
        })
        .await
    }

    async fn reseat(
        &self,
        change: impl FnOnce(&mut Seating) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let _past = self.past.lock().await;
        let mut seating = Seating::clone(&self.snapshot().seating);
        change(&mut seating)?;
        self.publish(seating).await
    }

    /// The caller holds the lock on the past.
    pub(super) async fn publish(&self, seating: Seating) -> Result<(), Refusal> {
        let (id, stored) = (self.id.clone(), to_json(&seating));
        self.store
            .write(move |database| games::set_seating(database, &id, &stored))
            .await?;
        self.snapshots.send_modify(|snapshot| {
            snapshot.seating = Arc::new(seating);
            // It may wait for someone who has just left their seat.
            snapshot.undo_request = None;
            snapshot.trouble = None;
            snapshot.script_fault = None;
        });
        Ok(())
    }
}
