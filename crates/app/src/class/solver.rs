//! White Lady in the workshop: marking a pupil's solver, and showing what it did.

use std::collections::VecDeque;
use std::sync::{Arc, LazyLock, Mutex};

use axum::extract::{Path, Query, State};
use axum::{Extension, Json};
use maud::Markup;
use podhradi_arena::Cancel;
use podhradi_model::class::{Code, SolverStage, SolverTrial, Subject};
use podhradi_model::marking::{Cases, PRACTICE_SEED, Patience, SolverMarks, generated_cases};
use podhradi_model::{Refusal, Refused, Visitor};
use podhradi_pages::class::solver::{self, CaseView};
use serde::Deserialize;

use super::workshop::WorkshopQuery;
use super::{Class, ClassState};
use crate::jobs::{JobQueue, blocking};
use crate::live::{Topic, publish};
use crate::mutex::lock;
use crate::rejection::Rejection;
use crate::shell::Sandbox;
use crate::store::class::bots;

static PRACTICE: LazyLock<Cases> = LazyLock::new(|| generated_cases(PRACTICE_SEED));

podhradi_pages::message_types!("solver", CaseView);

/// The mazes of the latest seeds. They are slow to generate, and a whole class has the same ones.
#[derive(Clone, Default)]
pub struct HiddenMazes(Arc<Mutex<VecDeque<(u64, Cases)>>>);

impl HiddenMazes {
    const SEEDS_KEPT: usize = 8;

    fn of(&self, seed: u64) -> Cases {
        if let Some((_, cases)) = lock(&self.0).iter().find(|kept| kept.0 == seed) {
            return cases.clone();
        }
        let cases = generated_cases(seed);
        let mut kept = lock(&self.0);
        kept.push_front((seed, cases.clone()));
        kept.truncate(Self::SEEDS_KEPT);
        cases
    }

    /// Marks as `maze mark --seed` does. It fails only where the fault is not the solver's.
    pub async fn mark(
        &self,
        jobs: &JobQueue,
        sandbox: &'static dyn Sandbox,
        code: &Code,
        seed: u64,
    ) -> Result<SolverMarks, Refusal> {
        let mazes = self.clone();
        let cases = jobs.run_slice(move |_| mazes.of(seed)).await?;
        let (patience, cancel) = (Patience::USUAL, Cancel::new());
        mark_on(jobs, sandbox, code, cases, patience, cancel, |_| ()).await
    }
}

/// `report` hears of each maze.
async fn mark_on(
    jobs: &JobQueue,
    sandbox: &'static dyn Sandbox,
    code: &Code,
    cases: Cases,
    patience: Patience,
    cancel: Cancel,
    report: impl Fn(&SolverMarks) + Send + 'static,
) -> Result<SolverMarks, Refusal> {
    let (script, mut marks) = (code.script()?, SolverMarks::new(cases));
    let script_language = script.language();
    blocking(move || sandbox.check(script_language)).await??;
    let job = jobs.run_in_slices(move |_| {
        let solve =
            |text: &str, through_walls, time| sandbox.solve(&script, text, through_walls, time);
        if let Err(reason) = marks.mark_next(patience, solve) {
            let refusal = Refusal::new(Refused::Unavailable, "solver-not-started");
            return Some(Err(refusal.detail(reason)));
        }
        report(&marks);
        (marks.is_complete() || cancel.is_cancelled()).then(|| Ok(marks.clone()))
    });
    job.await?
}

#[derive(Deserialize)]
pub struct Attempt {
    extension: String,
    source: String,
}

impl Class {
    /// Starts a Try, or the check on handing in.
    async fn begin_marking(
        &self,
        visitor: &Visitor,
        attempt: Attempt,
        is_hand_in: bool,
    ) -> Result<Markup, Rejection> {
        let (owner, code) = (
            visitor.owner()?,
            Code::new(&attempt.extension, attempt.source)?,
        );
        let cases = blocking(|| PRACTICE.clone()).await?;
        let trial = SolverTrial {
            code: code.clone(),
            is_hand_in,
            marks: SolverMarks::new(cases.clone()),
            stage: SolverStage::Marking,
        };
        let (jobs, store, sandbox) = (self.jobs.clone(), self.store.clone(), self.bots.sandbox);
        let author = visitor.clone();
        self.trials.begin(visitor, trial, |reporter| async move {
            let cancel = reporter.cancel.clone();
            let report =
                move |marks: &SolverMarks| reporter.update(|trial| trial.marks = marks.clone());
            let marks = mark_on(
                &jobs,
                sandbox,
                &code,
                cases,
                Patience::SHORT,
                cancel,
                report,
            );
            // A part of the tasks earns a part of the marks, so it only has to run.
            if !(marks.await?.has_answered() && is_hand_in) {
                return Ok(None);
            }
            let keep =
                move |database: &_| bots::hand_in(database, owner, Subject::Maze.name(), &code);
            let version = store.write_within(&author, &[bots::QUOTA], keep).await?;
            publish(Topic::class(&author));
            Ok(Some(version))
        })?;
        self.solver_card(visitor).await
    }

    async fn solver_card(&self, visitor: &Visitor) -> Result<Markup, Rejection> {
        let (trial, language) = (self.trials.latest(visitor.owner()?), visitor.language);
        Ok(blocking(move || solver::card(trial.as_ref(), language)).await?)
    }
}

pub async fn page(
    State(class): ClassState,
    Query(choice): Query<WorkshopQuery>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Markup, Rejection> {
    let bench = class.bench(&visitor, Subject::Maze, &choice).await?;
    let trial = class.trials.latest(visitor.owner()?);
    Ok(blocking(move || solver::page(&visitor, &bench, trial.as_ref())).await?)
}

/// The parts of the page that change.
pub async fn live(
    State(class): ClassState,
    Extension(visitor): Extension<Visitor>,
) -> Result<Markup, Rejection> {
    let (owner, card) = (visitor.owner()?, class.solver_card(&visitor).await?);
    let own = move |database: &_| bots::versions(database, owner, Subject::Maze.name());
    let own = class.store.read(own).await?;
    let notes = class.notes(&visitor, Subject::Maze).await?;
    Ok(solver::live(card, &own, &notes, visitor.language))
}

pub async fn try_out(
    State(class): ClassState,
    Extension(visitor): Extension<Visitor>,
    Json(attempt): Json<Attempt>,
) -> Result<Markup, Rejection> {
    class.begin_marking(&visitor, attempt, false).await
}

pub async fn hand_in(
    State(class): ClassState,
    Extension(visitor): Extension<Visitor>,
    Json(attempt): Json<Attempt>,
) -> Result<Markup, Rejection> {
    class.begin_marking(&visitor, attempt, true).await
}

/// One maze of the visitor's latest trial, for the board.
pub async fn case(
    State(class): ClassState,
    Path(index): Path<usize>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Json<CaseView>, Rejection> {
    let trial = class.trials.latest::<SolverTrial>(visitor.owner()?);
    let view = blocking(move || CaseView::new(&trial?.marks, index, visitor.language));
    let gone = || Refusal::new(Refused::NotFound, "solver-trial-gone");
    Ok(Json(view.await?.ok_or_else(gone)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seeds_mazes_are_generated_once() {
        let mazes = HiddenMazes::default();
        let [first, other, again] = [1, 2, 1].map(|seed| mazes.of(seed));
        assert!(Arc::ptr_eq(&first, &again) && !Arc::ptr_eq(&first, &other));
    }
}
