//! A table in memory, and its way to and from the store.

use std::sync::Arc;

use podhradi_game::{Game, History, Record, ReplayError, Turn};
use serde::Serialize;
use tokio::sync::{Mutex, watch};

use super::{Moment, Seating, Snapshot, TableGame, address};
use crate::store::games::{self, Progress, StoredGame};
use crate::store::{Store, StoreError};
use crate::token::token;
use podhradi_pages::refusal::{Refusal, Refused};
use podhradi_pages::visitor::Visitor;

pub struct Table<G: TableGame> {
    pub id: String,
    pub(super) store: Store,
    /// Whoever changes the table holds this from first look to publishing.
    pub(super) history: Mutex<History<G>>,
    pub(super) snapshots: watch::Sender<Snapshot<G>>,
}

pub(super) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("our stored types serialise")
}

pub(super) fn progress<G: Game>(game: &G, cursor: usize, position: u32) -> Progress {
    Progress {
        cursor: cursor as u32,
        position,
        over: game.turn() == Turn::Over,
        winner: game.winner().map(|seat| seat as u8),
    }
}

/// Stores a game, new or already under way, and returns the address of its page.
pub async fn create<G: Game>(
    store: &Store,
    visitor: &Visitor,
    record: Record<G>,
    seating: &Seating,
) -> Result<String, Refusal> {
    let (rules_version, seed) = (record.rules_version, record.seed);
    let history = History::from_record(record).map_err(|_| damaged("steps"))?;
    if history.game().seats() != seating.players() {
        return Err(damaged("seats"));
    }
    let stored = StoredGame {
        owner: visitor.owner()?,
        rules_version,
        setup: to_json(history.setup()),
        seed,
        seating: to_json(seating),
        progress: progress(history.game(), history.cursor(), 0),
        steps: history.steps().iter().map(to_json).collect(),
    };
    let id = token();
    let page = address(G::NAME, &id);
    games::keep(store, visitor, id, G::NAME, stored).await?;
    Ok(page)
}

fn damaged(part: &str) -> Refusal {
    Refusal::new(Refused::BadInput, "refused-damaged").detail(part)
}

impl<G: TableGame> Table<G> {
    pub async fn load(store: &Store, id: &str) -> Result<Self, Refusal> {
        let wanted = id.to_owned();
        let stored = match store
            .read(move |database| games::load(database, &wanted, G::NAME))
            .await
        {
            Err(StoreError::BadValue) => return Err(damaged("steps")),
            read => read?.ok_or_else(|| Refusal::new(Refused::NotFound, "refused-no-game"))?,
        };
        let (store, id) = (store.clone(), id.to_owned());
        crate::searches::blocking(move || Self::restore(store, id, &stored)).await?
    }

    fn restore(store: Store, id: String, stored: &StoredGame) -> Result<Self, Refusal> {
        if stored.rules_version > G::RULES_VERSION {
            return Err(Refusal::new(Refused::BadInput, "refused-newer-game"));
        }
        let setup = serde_json::from_str(&stored.setup).map_err(|_| damaged("setup"))?;
        let steps = stored.steps.iter().map(|step| serde_json::from_str(step));
        let mut record = Record::<G>::new(setup, stored.seed);
        record.rules_version = stored.rules_version;
        record.steps = steps
            .collect::<Result<_, _>>()
            .map_err(|_| damaged("steps"))?;
        let mut history = History::from_record(record).map_err(|error| {
            damaged(if matches!(error, ReplayError::Setup(_)) {
                "setup"
            } else {
                "steps"
            })
        })?;
        let cursor = stored.progress.cursor as usize;
        let played = history
            .steps()
            .get(..cursor)
            .ok_or_else(|| damaged("steps"))?;
        let moment =
            Moment::replay(history.start().clone(), played).map_err(|_| damaged("steps"))?;
        history.seek(cursor);
        let seating = (serde_json::from_str::<Seating>(&stored.seating).ok())
            .filter(|seating| seating.players() == history.game().seats())
            .ok_or_else(|| damaged("seats"))?;
        let snapshot = Snapshot {
            moment: Arc::new(moment),
            seating: Arc::new(seating),
            position: stored.progress.position,
            length: history.steps().len(),
            rewound: cursor < history.steps().len(),
            undo_request: None,
            present: Vec::new(),
            attended: false,
            trouble: None,
            rematch: None,
            deleted: false,
        };
        Ok(Self {
            id,
            store,
            history: Mutex::new(history),
            snapshots: watch::Sender::new(snapshot),
        })
    }

    pub fn snapshot(&self) -> Snapshot<G> {
        self.snapshots.borrow().clone()
    }

    /// The game as it stood after `cursor` of the steps that are played.
    pub async fn moment_at(&self, cursor: usize) -> Result<Moment<G>, Refusal> {
        let (start, steps) = {
            let history = self.history.lock().await;
            let steps = &history.steps()[..cursor.min(history.cursor())];
            (history.start().clone(), steps.to_vec())
        };
        let replayed = crate::searches::blocking(move || Moment::replay(start, &steps)).await?;
        replayed.map_err(|_| damaged("steps"))
    }
}
