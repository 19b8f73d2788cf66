//! Each person's latest trial of a game. Trials live in memory.

use std::any::Any;
use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use podhradi_arena::Standings;
use podhradi_pages::class::ClassGame;
use podhradi_pages::class::trial::{Outcome, Purpose, Stage, Trial};
use podhradi_pages::people::PersonId;
use podhradi_pages::refusal::{Refusal, Refused};

use super::line::Line;
use crate::live::{Topic, publish};
use crate::mutex::lock;

/// A person, and the name of a game.
type Bench = (PersonId, &'static str);

pub struct Trials {
    line: Line,
    latest: Mutex<HashMap<Bench, Arc<dyn AnyTrial>>>,
}

trait AnyTrial: Any + Send + Sync {
    /// Whether it is pending, and then whether a new trial of its game may take its place.
    fn pending(&self) -> Option<bool>;
}

impl<G: ClassGame> AnyTrial for Mutex<Trial<G>> {
    fn pending(&self) -> Option<bool> {
        let trial = lock(self);
        let gives_way =
            trial.purpose != Purpose::HandIn && matches!(trial.stage, Stage::Waiting(_));
        trial.is_pending().then_some(gives_way)
    }
}

/// By this, work tells how far it has got. Dropped unfinished, it fails its trial.
pub struct Reporter<G: ClassGame>(Arc<Mutex<Trial<G>>>, PersonId);

impl<G: ClassGame> Reporter<G> {
    pub fn playing(&self, so_far: &Standings) {
        lock(&self.0).stage = Stage::Playing {
            games: so_far.games,
            planned: so_far.planned_games,
        };
        publish(Topic::Workshop(self.1));
    }
}

impl<G: ClassGame> Drop for Reporter<G> {
    fn drop(&mut self) {
        let mut trial = lock(&self.0);
        if trial.is_pending() {
            trial.stage = Stage::Failed(Refusal::new(Refused::Internal, "refused-internal"));
        }
        publish(Topic::Workshop(self.1));
    }
}

impl Trials {
    pub fn new(line: Line) -> Self {
        Self {
            line,
            latest: Mutex::default(),
        }
    }

    pub fn latest<G: ClassGame>(&self, owner: PersonId) -> Option<Trial<G>> {
        let found: Arc<dyn Any + Send + Sync> = lock(&self.latest).get(&(owner, G::NAME))?.clone();
        let mut trial = lock(found.downcast_ref::<Mutex<Trial<G>>>()?).clone();
        if let Stage::Waiting(place) = &mut trial.stage {
            *place = self.line.place(owner).unwrap_or(1);
        }
        Some(trial)
    }

    /// Puts `work` in the line. It is told how many wait behind it.
    pub fn begin<G: ClassGame>(
        &self,
        owner: PersonId,
        trial: Trial<G>,
        work: impl FnOnce(&Reporter<G>, usize) -> Result<Outcome<G>, Refusal> + Send + 'static,
    ) -> Result<(), Refusal> {
        let mut latest = lock(&self.latest);
        let mut own = latest.iter().filter(|(key, _)| key.0 == owner);
        if own.any(|(key, trial)| {
            trial
                .pending()
                .is_some_and(|gives_way| !gives_way || key.1 != G::NAME)
        }) {
            return Err(Refusal::new(Refused::Conflict, "class-one-at-a-time"));
        }
        let trial = Arc::new(Mutex::new(trial));
        let reporter = Reporter(trial.clone(), owner);
        let serve = move |waiting| {
            lock(&reporter.0).stage = Stage::Playing {
                games: 0,
                planned: 1,
            };
            let stage = work(&reporter, waiting)
                .map_or_else(Stage::Failed, |outcome| Stage::Done(Arc::new(outcome)));
            lock(&reporter.0).stage = stage;
        };
        self.line.join(owner, Box::new(serve));
        latest.insert((owner, G::NAME), trial);
        publish(Topic::Workshop(owner));
        Ok(())
    }
}
