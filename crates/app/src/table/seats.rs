//! Changing who sits where, and the table's settings.

use std::sync::Arc;

use podhradi_arena::{GameKind, with_game};
use podhradi_game::{Seat, Turn};
use podhradi_model::table::{Pace, PlayerId, Seating};
use podhradi_model::{PersonId, Refusal, Refused, Visitor};
use podhradi_pages::table::{Snapshot, TableGame};

use super::Tables;
use super::state::{LiveTable, to_json};
use crate::store::{games, results};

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

impl Tables {
    /// A guest who joins or signs in keeps their seats and results. A fault must not keep them
    /// out, and leaves the rest for their next signing in.
    pub async fn hand_over(&self, device: &str, person: PersonId) {
        let (secret, guest) = (device.to_owned(), PlayerId::Guest(device.to_owned()));
        let found = self.store.write(move |database| {
            results::hand_over(database, &secret, person)?;
            games::of_guest(database, &secret)
        });
        for (id, kind) in found.await.unwrap_or_default() {
            let Ok(kind) = kind.parse::<GameKind>() else {
                continue;
            };
            with_game!(kind, G => if let Ok(table) = self.open::<G>(&id).await {
                let _ = table.hand_over(&guest, person).await;
            });
        }
    }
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

    async fn hand_over(&self, guest: &PlayerId, person: PersonId) -> Result<(), Refusal> {
        self.reseat(|seating| {
            seating.hand_over(guest, person);
            self.look_up(seating);
            let mut places = seating.places.iter();
            if let Some(seat) = places.position(|place| place.person() == Some(person)) {
                seating.offer_colour(seat, self.snapshot().length > 0);
            }
            Ok(())
        })
        .await?;
        // This tells their open pages to come back as that person.
        self.snapshots
            .send_modify(|now| now.present.retain(|it| it.player != *guest));
        Ok(())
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
