//! The people, kept in memory so that knowing who is asking costs no query.

use std::sync::Arc;

use podhradi_model::limits::{NAME_CHARS, PEOPLE};
use podhradi_model::{Invitation, Language, Member, PAWNS, Person, PersonId, Refusal, Refused};
use podhradi_pages::person::PersonExt;
use rusqlite::Connection;
use serde::Deserialize;
use subtle::ConstantTimeEq;
use tokio::sync::{Mutex, watch};

use crate::names;
use crate::store::people::{self, StoredHousehold};
use crate::store::{Store, StoreError, settings};

pub struct Household {
    store: Store,
    roll: watch::Sender<StoredHousehold>,
    /// Held from a change's checks until `roll` shows it.
    changing: Mutex<()>,
    /// Browsers share cookies between ports, so each data folder names its own.
    cookie_suffix: String,
}

/// A name and a pawn, as a form sends them.
#[derive(Deserialize)]
pub struct Profile {
    name: String,
    #[serde(default)]
    pawn: u8,
}

impl Household {
    pub async fn open(store: Store) -> Result<Self, StoreError> {
        Ok(Self {
            roll: watch::Sender::new(store.read(people::roll).await?),
            changing: Mutex::default(),
            cookie_suffix: settings::lasting_token(&store, "cookie-suffix").await?,
            store,
        })
    }

    /// The cookie with a member's secret.
    pub fn member_cookie(&self) -> String {
        format!("podhradi-member-{}", self.cookie_suffix)
    }

    /// The cookie with the name that is picked at one of the host's screens.
    pub fn picked_cookie(&self) -> String {
        format!("podhradi-picked-{}", self.cookie_suffix)
    }

    /// The host first, then in the order of joining.
    pub fn members(&self) -> Vec<Member> {
        self.roll.borrow().members.values().cloned().collect()
    }

    pub fn everyone(&self) -> Vec<Person> {
        self.members()
            .into_iter()
            .map(|member| member.person)
            .collect()
    }

    pub fn member(&self, id: PersonId) -> Option<Member> {
        self.roll.borrow().members.get(&id).cloned()
    }

    pub fn person(&self, id: PersonId) -> Option<Person> {
        self.member(id).map(|member| member.person)
    }

    pub fn at_device(&self, secret: &str) -> Option<Person> {
        let id = *self.roll.borrow().devices.get(secret)?;
        self.person(id)
    }

    pub fn with_code(&self, code: &str) -> Option<PersonId> {
        let is_theirs = |member: &&Member| {
            member
                .code
                .as_ref()
                .is_some_and(|theirs| is_same(theirs, code))
        };
        Some(
            self.roll
                .borrow()
                .members
                .values()
                .find(is_theirs)?
                .person
                .id,
        )
    }

    /// `None` while the door is closed.
    pub fn invitation(&self) -> Option<Invitation> {
        self.roll.borrow().invitation.clone()
    }

    pub fn changes(&self) -> watch::Receiver<StoredHousehold> {
        self.roll.subscribe()
    }

    pub async fn add(self: &Arc<Self>, profile: Profile) -> Result<PersonId, Refusal> {
        let (name, pawn) = profile.tidied()?;
        let wanted = name.clone();
        let check = move |roll: &StoredHousehold| {
            if roll.members.len() >= PEOPLE {
                return Err(
                    Refusal::new(Refused::Conflict, "refused-household-full").detail(PEOPLE)
                );
            }
            expect_free(roll, &wanted, None)
        };
        self.change_if(check, move |database| people::add(database, &name, pawn))
            .await
    }

    pub async fn rename(self: &Arc<Self>, id: PersonId, profile: Profile) -> Result<(), Refusal> {
        let (name, pawn) = profile.tidied()?;
        let wanted = name.clone();
        let check = move |roll: &StoredHousehold| expect_free(roll, &wanted, Some(id));
        self.change_if(check, move |database| {
            people::rename(database, id, &name, pawn)
        })
        .await
    }

    pub async fn change<T: Send + 'static>(
        self: &Arc<Self>,
        change: impl FnOnce(&Connection) -> rusqlite::Result<T> + Clone + Send + Sync + 'static,
    ) -> Result<T, Refusal> {
        self.change_if(|_| Ok(()), change).await
    }

    async fn change_if<T: Send + 'static>(
        self: &Arc<Self>,
        check: impl FnOnce(&StoredHousehold) -> Result<(), Refusal> + Send + 'static,
        change: impl FnOnce(&Connection) -> rusqlite::Result<T> + Clone + Send + Sync + 'static,
    ) -> Result<T, Refusal> {
        let household = self.clone();
        crate::jobs::to_its_end(async move {
            let _turn = household.changing.lock().await;
            check(&household.roll.borrow())?;
            // These are small, and on a full disk the host must still be able to shut somebody out.
            let changed = household
                .store
                .erase(move |database| Ok((change(database)?, people::roll(database)?)));
            let (value, roll) = changed.await?;
            household.roll.send_replace(roll);
            Ok(value)
        })
        .await
    }
}

/// Takes as long for a near miss as for a far one.
pub fn is_same(secret: &str, guess: &str) -> bool {
    secret.as_bytes().ct_eq(guess.as_bytes()).into()
}

impl Profile {
    fn tidied(self) -> Result<(String, u8), Refusal> {
        let name = names::tidy(&self.name);
        match name.chars().count() {
            0 => Err(Refusal::bad_input("refused-no-name")),
            1..=NAME_CHARS if usize::from(self.pawn) < PAWNS => Ok((name, self.pawn)),
            1..=NAME_CHARS => Err(Refusal::new(Refused::Malformed, "refused-malformed")),
            _ => Err(Refusal::bad_input("refused-long-name").detail(NAME_CHARS)),
        }
    }
}

/// People are picked by name, so no two share one.
fn expect_free(
    roll: &StoredHousehold,
    name: &str,
    but_for: Option<PersonId>,
) -> Result<(), Refusal> {
    let mut others = roll
        .members
        .values()
        .filter(|member| Some(member.person.id) != but_for);
    // The host has no name of their own at first, and is then called so in each language.
    let is_called_so = |member: &Member| {
        let mut titles = Language::ALL
            .iter()
            .map(|&language| member.person.title(language));
        titles.any(|title| title.to_lowercase() == name.to_lowercase())
    };
    if others.any(is_called_so) {
        return Err(Refusal::new(Refused::Conflict, "refused-name-taken").detail(name));
    }
    Ok(())
}
