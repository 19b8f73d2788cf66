//! Changing who sits where, and the table's settings.

use std::sync::Arc;

use podhradi_game::{Seat, Turn};
use podhradi_model::table::{Pace, Seating};
use podhradi_model::{Refusal, Refused, Visitor};
use podhradi_pages::table::{Snapshot, TableGame};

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

impl<G: TableGame> LiveTable<G> {
    /// `change` is told the number of steps so far. A finished game keeps the players that it had.
    pub async fn change_seat(
        &self,
        seat: Seat,
        change: impl FnOnce(&mut Seating, usize) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        self.reseat(|seating| {
            let now = self.snapshot();
            if now.rendered.game.turn() == Turn::Over {
                return Err(Refusal::new(Refused::Conflict, "refused-game-over"));
            }
            change(seating, now.length)?;
            self.look_up(seating);
            if seating.places[seat].occupant != now.seating.places[seat].occupant {
                seating.offer_colour(seat, now.length > 0);
            }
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

    pub(super) async fn reseat(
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
