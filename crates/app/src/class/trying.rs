//! Each person's latest trial of a bot or solver. Trials live in memory.

use std::any::Any;
use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use podhradi_arena::{Cancel, Standings};
use podhradi_model::class::{
    BotTrial, CodeVersion, EndedTry, SolverStage, SolverTrial, Subject, TrialOutcome, TrialPurpose,
    TrialStage,
};
use podhradi_model::{PersonId, Refusal, Refused, Visitor};
use podhradi_pages::class::ClassGame;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::jobs::{Turns, internal, on_behalf_of};
use crate::live::{Topic, publish};
use crate::mutex::lock;
use crate::shell::runtime::spawn;
use crate::store::Store;
use crate::store::class::tries;

/// The trials whose bots stay running between slices. This bounds the memory that a class takes.
const MOST_KEPT_RUNNING: usize = 32;

/// A person, and the name of a subject.
type Bench = (PersonId, &'static str);

pub struct Trials {
    latest: Mutex<HashMap<Bench, Arc<dyn AnyTrial>>>,
    store: Store,
    turns: Turns,
    room: Arc<Semaphore>,
}

/// What [`Trials`] needs to know of a trial.
pub trait Trial: Clone + Send + 'static {
    const SUBJECT: Subject;
    type Outcome: Send + 'static;

    fn is_handing_in(&self) -> bool;
    /// The number under which it was handed in.
    fn version(&self) -> Option<u32>;
    fn end(&mut self, outcome: Result<Self::Outcome, Refusal>);
    /// For the teacher, if it has ended and says anything of the code.
    fn ended(&self) -> Option<EndedTry>;
}

impl<G: ClassGame> Trial for BotTrial<G> {
    const SUBJECT: Subject = Subject::Game(G::KIND);
    type Outcome = TrialOutcome<G>;

    fn is_handing_in(&self) -> bool {
        self.is_pending() && self.purpose == TrialPurpose::HandIn
    }

    fn version(&self) -> Option<u32> {
        match &self.stage {
            TrialStage::Done(outcome) => outcome.version,
            _ => None,
        }
    }

    fn end(&mut self, outcome: Result<Self::Outcome, Refusal>) {
        self.stage = (outcome.map(Arc::new)).map_or_else(TrialStage::Failed, TrialStage::Done);
    }

    fn ended(&self) -> Option<EndedTry> {
        EndedTry::of_bot(self)
    }
}

impl Trial for SolverTrial {
    const SUBJECT: Subject = Subject::Maze;
    /// The number under which it was handed in.
    type Outcome = Option<u32>;

    fn is_handing_in(&self) -> bool {
        self.is_pending() && self.is_hand_in
    }

    fn version(&self) -> Option<u32> {
        match self.stage {
            SolverStage::Done { version } => version,
            _ => None,
        }
    }

    fn end(&mut self, outcome: Result<Self::Outcome, Refusal>) {
        let done = |version| SolverStage::Done { version };
        self.stage = outcome.map_or_else(SolverStage::Failed, done);
    }

    fn ended(&self) -> Option<EndedTry> {
        EndedTry::of_solver(self)
    }
}

trait AnyTrial: Any + Send + Sync {
    /// Ends it if it may be ended, and tells whether it may.
    fn give_way(&self) -> bool;

    /// The number of the version that it handed in.
    fn version(&self) -> Option<u32>;
}

impl<T: Trial> AnyTrial for Reporter<T> {
    fn give_way(&self) -> bool {
        let must_go_on = lock(&self.trial).is_handing_in();
        if !must_go_on {
            self.cancel.cancel();
        }
        !must_go_on
    }

    fn version(&self) -> Option<u32> {
        lock(&self.trial).version()
    }
}

/// By this, a trial's work tells how far it has got.
#[derive(Clone)]
pub struct Reporter<T> {
    /// Thrown when a new trial has taken its place.
    pub cancel: Cancel,
    owner: PersonId,
    trial: Arc<Mutex<T>>,
    room: Arc<Semaphore>,
}

impl<G: ClassGame> Reporter<BotTrial<G>> {
    pub fn playing(&self, so_far: Standings) {
        self.update(|trial| trial.stage = TrialStage::Playing(Some(Arc::new(so_far))));
    }

    /// The right to keep its bots running until its next slice, if there is room.
    pub fn room_for_bots(&self) -> Option<OwnedSemaphorePermit> {
        self.room.clone().try_acquire_owned().ok()
    }
}

impl<T> Reporter<T> {
    pub fn update(&self, change: impl FnOnce(&mut T)) {
        change(&mut lock(&self.trial));
        publish(Topic::Workshop(self.owner));
    }
}

impl Trials {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            latest: Mutex::default(),
            turns: Turns::default(),
            room: Arc::new(Semaphore::new(MOST_KEPT_RUNNING)),
        }
    }

    pub fn latest<T: Trial>(&self, owner: PersonId) -> Option<T> {
        let found: Arc<dyn Any + Send + Sync> =
            lock(&self.latest).get(&(owner, T::SUBJECT.name()))?.clone();
        Some(lock(&found.downcast_ref::<Reporter<T>>()?.trial).clone())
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
    pub fn begin<T: Trial, Work>(
        &self,
        visitor: &Visitor,
        trial: T,
        work: impl FnOnce(Reporter<T>) -> Work,
    ) -> Result<(), Refusal>
    where
        Work: Future<Output = Result<T::Outcome, Refusal>> + Send + 'static,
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
        latest.insert((owner, T::SUBJECT.name()), Arc::new(reporter.clone()));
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
        let (store, topic) = (self.store.clone(), Topic::standings(visitor));
        let is_pupil = visitor.is_member();
        spawn(async move {
            let outcome = outcome.await.map_err(internal).flatten();
            let mut trial = lock(&reporter.trial).clone();
            trial.end(outcome);
            if let Some(ended) = trial.ended().filter(|_| is_pupil) {
                let note = move |database: &_| tries::note(database, owner, T::SUBJECT, &ended);
                // The pupil gets their result even if the teacher cannot be told.
                if store.write(note).await.unwrap_or(false) {
                    publish(topic);
                }
            }
            reporter.update(|shown| *shown = trial);
        });
        Ok(())
    }
}
