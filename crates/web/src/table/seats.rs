//! Changing who sits where, and the table's settings.

use std::sync::Arc;

use podhradi_game::Seat;

use super::seating::{Occupant, Pace, Party};
use super::state::{Table, to_json};
use super::{Place, Seating, TableGame};
use crate::store::games;
use podhradi_pages::refusal::{Refusal, Refused};

fn host_only(party: &Party) -> Result<(), Refusal> {
    if *party == Party::Host {
        Ok(())
    } else {
        Err(Refusal::host_only())
    }
}

impl<G: TableGame> Table<G> {
    pub async fn sit(&self, party: &Party, seat: Seat, name: &str) -> Result<(), Refusal> {
        self.reseat(|seating| {
            let place = (seating
                .places
                .get_mut(seat)
                .filter(|place| place.occupant == Occupant::Free))
            .ok_or_else(|| Refusal::new(Refused::Conflict, "refused-seat-taken"))?;
            let name = if name.trim().is_empty() {
                place.typed_name()
            } else {
                name
            };
            *place = Place::new(name, Occupant::Person(party.clone()))?;
            Ok(())
        })
        .await
    }

    /// Renames a seat, gives it to someone else, or both.
    pub async fn assign(
        &self,
        party: &Party,
        seat: Seat,
        name: Option<&str>,
        occupant: Option<Occupant>,
    ) -> Result<(), Refusal> {
        host_only(party)?;
        self.reseat(|seating| {
            let place = seating
                .places
                .get_mut(seat)
                .ok_or_else(super::play::illegal)?;
            if let Some(name) = name {
                *place = Place::new(name, place.occupant.clone())?;
            }
            if let Some(occupant) = occupant {
                place.occupant = occupant;
            }
            Ok(())
        })
        .await
    }

    pub async fn adjust(
        &self,
        party: &Party,
        pace: Option<Pace>,
        forced: Option<bool>,
    ) -> Result<(), Refusal> {
        host_only(party)?;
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
        let _history = self.history.lock().await;
        let mut seating = Seating::clone(&self.snapshot().seating);
        change(&mut seating)?;
        let (id, stored) = (self.id.clone(), to_json(&seating));
        self.store
            .write(move |database| games::set_seating(database, &id, &stored))
            .await?;
        self.snapshots.send_modify(|snapshot| {
            snapshot.seating = Arc::new(seating);
            // It may wait for someone who has just left their seat.
            snapshot.undo_request = None;
            snapshot.trouble = None;
        });
        Ok(())
    }
}
