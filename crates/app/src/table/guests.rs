//! The games of a guest, and how they become a member's.

use podhradi_arena::{GameKind, with_game};
use podhradi_model::table::{PlayerId, Seating};
use podhradi_model::{PersonId, Refusal, names};
use podhradi_pages::table::TableGame;

use super::Tables;
use super::state::LiveTable;
use crate::store::{games, results};

pub struct GuestGame {
    id: String,
    /// None for a deleted game, of which only the result is left.
    kind: Option<GameKind>,
    /// What the guest was called in it, if anything.
    pub name: String,
}

impl Tables {
    /// Those in which the guest at this device has a seat or a result.
    pub async fn guest_games(&self, device: &str) -> Result<Vec<GuestGame>, Refusal> {
        let (secret, guest) = (device.to_owned(), PlayerId::Guest(device.to_owned()));
        let found = self
            .store
            .read(move |database| games::of_guest(database, &secret));
        let game = |(id, kind, seating): (String, String, String)| GuestGame {
            id,
            kind: kind.parse().ok(),
            name: serde_json::from_str::<Seating>(&seating)
                .unwrap_or_default()
                .typed_name_of(&guest)
                .to_owned(),
        };
        Ok(found.await?.into_iter().map(game).collect())
    }

    /// Gives `person` the seats and results that the guest at this device has under `name`.
    pub async fn hand_over(
        &self,
        device: &str,
        name: &str,
        person: PersonId,
    ) -> Result<(), Refusal> {
        let guest = PlayerId::Guest(device.to_owned());
        let mut theirs = self.guest_games(device).await?;
        theirs.retain(|game| names::are_same(&game.name, name));
        // A game that will not open holds up no other.
        let mut outcome = Ok(());
        for GuestGame { id, kind, .. } in theirs {
            // The seat first, so that a game which ends meanwhile leaves no result behind.
            if let Some(kind) = kind {
                outcome = outcome.and(with_game!(kind, G => match self.open::<G>(&id).await {
                    Ok(table) => table.hand_over(&guest, person).await,
                    Err(refusal) => Err(refusal),
                }));
            }
            let secret = device.to_owned();
            self.store
                .write(move |database| results::hand_over(database, &id, &secret, person))
                .await?;
        }
        outcome
    }
}

impl<G: TableGame> LiveTable<G> {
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
}
