//! Each person's latest trial of a game. Trials live in memory.

use std::any::Any;
use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use podhradi_arena::{Cancel, Standings};
use podhradi_model::class::{BotTrial, CodeVersion, TrialOutcome, TrialPurpose, TrialStage};
use podhradi_model::{PersonId, Refusal, Refused, Visitor};
use podhradi_pages::class::ClassGame;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::jobs::{Turns, internal, on_behalf_of};
use crate::live::{Topic, publish};
use crate::mutex::lock;
use crate::shell::runtime::spawn;

/// The trials whose bots stay running between slices. This bounds the memory that a class takes.
const MOST_KEPT_RUNNING: usize = 32;

/// A person, and the name of a game.
type Bench = (PersonId, &'static str);

pub struct Trials {
    latest: Mutex<HashMap<Bench, Arc<dyn AnyTrial>>>,
    turns: Turns,
    room: Arc<Semaphore>,
}

trait AnyTrial: Any + Send + Sync {
    /// Ends it if it may be ended, and tells whether it may.
    fn give_way(&self) -> bool;

    /// The number of the version that it handed in.
    fn version(&self) -> Option<u32>;
}

impl<G: ClassGame> AnyTrial for Reporter<G> {
    fn give_way(&self) -> bool {
        let trial = lock(&self.trial);
        let must_go_on = trial.is_pending() && trial.purpose == TrialPurpose::HandIn;
        if !must_go_on {
            self.cancel.cancel();
        }
        !must_go_on
    }

    fn version(&self) -> Option<u32> {
        match &lock(&self.trial).stage {
            TrialStage::Done(outcome) => outcome.version,
            _ => None,
        }
    }
}

/// By this, a trial's work tells how far it has got.
#[derive(Clone)]
pub struct Reporter<G: ClassGame> {
    /// Thrown when a new trial has taken its place.
    pub cancel: Cancel,
    owner: PersonId,
    trial: Arc<Mutex<BotTrial<G>>>,
    room: Arc<Semaphore>,
}

impl<G: ClassGame> Reporter<G> {
    pub fn playing(&self, so_far: Standings) {
        self.show(TrialStage::Playing(Some(Arc::new(so_far))));
    }

    /// The right to keep its bots running until its next slice, if there is room.
    pub fn room_for_bots(&self) -> Option<OwnedSemaphorePermit> {
        self.room.clone().try_acquire_owned().ok()
    }

    fn show(&self, stage: TrialStage<G>) {
        lock(&self.trial).stage = stage;
        publish(Topic::Workshop(self.owner));
    }
}

impl Trials {
    pub fn new() -> Self {
        Self {
            latest: Mutex::default(),
            turns: Turns::default(),
            room: Arc::new(Semaphore::new(MOST_KEPT_RUNNING)),
        }
    }

    pub fn latest<G: ClassGame>(&self, owner: PersonId) -> Option<BotTrial<G>> {
        let found: Arc<dyn Any + Send + Sync> = lock(&self.latest).get(&(owner, G::NAME))?.clone();
        Some(lock(&found.downcast_ref::<Reporter<G>>()?.trial).clone())
    }

    /// The card of a deleted version's hand-in would go on saying that it plays.
    pub fn forget(&self, deleted: &CodeVersion) {
        lock(&self.latest).retain(|bench, trial| {
            let is_its = *bench == (deleted.owner, deleted.game.name());
            !(is_its && deleted.number.is_some() && trial.version() == deleted.number)
        });
        publish(Topic::Workshop(deleted.owner));
    }

    /// Starts `work` as a job of the visitor's. It ends their trial under way, unless that is a
    /// hand-in, and begins once that one's bots have gone.
    pub fn begin<G: ClassGame, Work>(
        &self,
        visitor: &Visitor,
        trial: BotTrial<G>,
        work: impl FnOnce(Reporter<G>) -> Work,
    ) -> Result<(), Refusal>
    where
        Work: Future<Output = Result<TrialOutcome<G>, Refusal>> + Send + 'static,
    {
        let (owner, mut latest) = (visitor.owner()?, lock(&self.latest));
        let mut own = latest.iter().filter(|(bench, _)| bench.0 == owner);
        if !own.all(|(_, earlier)| earlier.give_way()) {
            return Err(Refusal::new(Refused::Conflict, "class-one-at-a-time"));
        }
        let reporter = Reporter {
            cancel: Cancel::new(),
            owner,
            trial: Arc::new(Mutex::new(trial)),
            room: self.room.clone(),
        };
        latest.insert((owner, G::NAME), Arc::new(reporter.clone()));
        publish(Topic::Workshop(owner));
        let (turn, work) = (self.turns.own(), work(reporter.clone()));
        let cancel = reporter.cancel.clone();
        let outcome = spawn(on_behalf_of(visitor, async move {
            let _turn = turn.acquire().await;
            let outcome = if cancel.is_cancelled() {
                None
            } else {
                Some(work.await)
            };
            // Another game's card may still show it.
            let replaced = Refusal::new(Refused::Conflict, "class-trial-replaced");
            outcome.filter(|_| !cancel.is_cancelled()).ok_or(replaced)?
        }));
        spawn(async move {
            reporter.show(match outcome.await.map_err(internal).flatten() {
                Ok(outcome) => TrialStage::Done(Arc::new(outcome)),
                Err(refusal) => TrialStage::Failed(refusal),
            });
        });
        Ok(())
    }
}
