//! A table in memory, and its way to and from the store.

use std::sync::Arc;

use podhradi_game::{History, Record, ReplayError, Turn};
use podhradi_model::table::Seating;
use podhradi_model::{HostedGame, Refusal, Refused, Visitor};
use podhradi_pages::table::{Snapshot, TableGame, address};
use serde::Serialize;
use tokio::sync::{Mutex, OnceCell, watch};

use super::Tables;
use super::past::Past;
use super::progress::progress;
use super::promotion::after_win;
use crate::household::Household;
use crate::jobs::blocking;
use crate::store::games::{self, StoredGame};
use crate::store::{Store, StoreError};
use crate::token::token;

pub struct LiveTable<G: TableGame> {
    pub id: String,
    pub(super) store: Store,
    household: Arc<Household>,
    /// Whoever changes the table holds this from first look to publishing.
    pub(super) past: Mutex<Past<G>>,
    pub(super) snapshots: watch::Sender<Snapshot<G>>,
    pub(super) practised: OnceCell<()>,
}

pub(super) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("our stored types serialise")
}

impl Tables {
    /// Stores a game, new or already under way, and returns the address of its page.
    pub(super) async fn create<G: HostedGame>(
        &self,
        visitor: &Visitor,
        record: Record<G>,
        seating: Seating,
    ) -> Result<String, Refusal> {
        Ok(address(
            G::NAME,
            &keep(self, visitor, record, seating).await?,
        ))
    }
}

/// Returns the id.
pub(super) async fn keep<G: HostedGame>(
    tables: &Tables,
    visitor: &Visitor,
    record: Record<G>,
    mut seating: Seating,
) -> Result<String, Refusal> {
    seating.look_up(G::KIND, |id| tables.household.person(id));
    (0..seating.players()).for_each(|seat| seating.offer_colour(seat, false));
    let owner = visitor.owner()?;
    // A long game takes long to check and to write out.
    let stored = blocking(move || {
        let (rules_version, seed) = (record.rules_version, record.seed);
        let history = History::from_record(record).map_err(|_| damaged("steps"))?;
        if history.game().seats() != seating.players() {
            return Err(damaged("seats"));
        }
        seating.is_off_record |= history.game().turn() == Turn::Over;
        Ok(StoredGame {
            owner,
            rules_version,
            setup: to_json(history.setup()),
            seed,
            seating: to_json(&seating),
            progress: progress(history.game(), history.cursor(), 0),
            steps: history.steps().iter().map(to_json).collect(),
        })
    });
    let (stored, id) = (stored.await??, token());
    games::keep(&tables.store, visitor, id.clone(), G::NAME, stored).await?;
    Ok(id)
}

fn damaged(part: &str) -> Refusal {
    Refusal::bad_input("refused-damaged").detail(part)
}

impl<G: TableGame> LiveTable<G> {
    pub async fn load(tables: &Tables, id: &str) -> Result<Self, Refusal> {
        let (store, wanted) = (&tables.store, id.to_owned());
        let stored = match store
            .read(move |database| games::load(database, &wanted, G::NAME))
            .await
        {
            Err(StoreError::BadValue) => return Err(damaged("steps")),
            read => read?.ok_or_else(|| Refusal::new(Refused::NotFound, "refused-no-game"))?,
        };
        let (tables, id) = (tables.clone(), id.to_owned());
        let table = blocking(move || Self::restore(&tables, id, &stored)).await??;
        let seating = table.snapshot().seating;
        for sequel in seating.rematch.iter().chain(&seating.copy) {
            let wanted = sequel.clone();
            let owner =
                move |database: &rusqlite::Connection| games::owner(database, &wanted, G::NAME);
            if table.store.read(owner).await?.is_none() {
                table.forget_sequel(sequel);
            }
        }
        let now = table.snapshot();
        let promotion = after_win(&table.store, &now.seating, &now.rendered.game).await;
        (table.snapshots).send_modify(|snapshot| snapshot.promotion = promotion);
        Ok(table)
    }

    fn restore(tables: &Tables, id: String, stored: &StoredGame) -> Result<Self, Refusal> {
        if stored.rules_version > G::RULES_VERSION {
            return Err(Refusal::bad_input("refused-newer-game"));
        }
        let setup = serde_json::from_str(&stored.setup).map_err(|_| damaged("setup"))?;
        let steps = stored.steps.iter().map(|step| serde_json::from_str(step));
        let mut record = Record::<G>::new(setup, stored.seed);
        record.rules_version = stored.rules_version;
        record.steps = steps
            .collect::<Result<_, _>>()
            .map_err(|_| damaged("steps"))?;
        let history = History::from_record(record).map_err(|error| {
            damaged(if matches!(error, ReplayError::Setup(_)) {
                "setup"
            } else {
                "steps"
            })
        })?;
        let (cursor, length) = (stored.progress.cursor as usize, history.steps().len());
        let past = Past::new(history, cursor).map_err(|_| damaged("steps"))?;
        let rendered = past.way_to(cursor).follow().map_err(|_| damaged("steps"))?;
        let seating = (serde_json::from_str::<Seating>(&stored.seating).ok())
            .filter(|seating| seating.players() == rendered.game.seats())
            .ok_or_else(|| damaged("seats"))?;
        let snapshot = Snapshot {
            rendered: Arc::new(rendered),
            seating: Arc::new(seating),
            owner: stored.owner,
            position: stored.progress.position,
            length,
            rewound: cursor < length,
            undo_request: None,
            present: Vec::new(),
            attended: false,
            trouble: None,
            script_fault: None,
            promotion: None,
            deleted: false,
        };
        Ok(Self {
            id,
            store: tables.store.clone(),
            household: tables.household.clone(),
            past: Mutex::new(past),
            snapshots: watch::Sender::new(snapshot),
            practised: OnceCell::new(),
        })
    }

    /// For a game that has been deleted, which may be this one's rematch or copy.
    pub fn forget_sequel(&self, id: &str) {
        self.correct(|seating| {
            seating.rematch.take_if(|sequel| sequel == id);
            seating.copy.take_if(|sequel| sequel == id);
        });
    }

    /// Shows those who have been renamed or removed as they now are.
    pub fn follow_people(&self) {
        self.correct(|seating| self.look_up(seating));
    }

    pub(super) fn look_up(&self, seating: &mut Seating) {
        seating.look_up(G::KIND, |id| self.household.person(id));
    }

    /// A change that needs no storing, since it is made again whenever the game is opened.
    fn correct(&self, change: impl FnOnce(&mut Seating)) {
        self.snapshots.send_if_modified(|snapshot| {
            let mut seating = Seating::clone(&snapshot.seating);
            change(&mut seating);
            let differs = seating != *snapshot.seating;
            if differs {
                snapshot.seating = Arc::new(seating);
            }
            differs
        });
    }

    pub fn snapshot(&self) -> Snapshot<G> {
        self.snapshots.borrow().clone()
    }
}
