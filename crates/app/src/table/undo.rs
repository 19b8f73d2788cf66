//! Undo and redo. With people at several devices, each is a request that the others accept.

use std::sync::Arc;

use podhradi_game::{History, Illegal, Step};
use podhradi_model::table::UndoRequest;
use podhradi_model::{Refusal, Refused, VisitorId};
use podhradi_pages::table::{Snapshot, TableGame};

use super::past::Past;
use super::play::illegal;
use super::promotion::after_win;
use super::state::{LiveTable, progress};
use crate::store::games;

/// Where redo leads: on to the next place that undo would stop at.
fn redo_target<G: TableGame>(
    snapshot: &Snapshot<G>,
    visitor_id: &VisitorId,
    history: &History<G>,
) -> Result<usize, Illegal> {
    let seats = snapshot.undoable_seats(visitor_id);
    let mut game = history.game().clone();
    for (cursor, step) in history.steps().iter().enumerate().skip(history.cursor()) {
        let skipped = snapshot.seating.plays_forced_moves && game.decisions().len() == 1;
        let stops = matches!(step, Step::Decide(_))
            && seats.contains(&history.actors()[cursor])
            && !skipped;
        if stops && cursor > history.cursor() {
            return Ok(cursor);
        }
        step.play(&mut game, &mut ())?;
    }
    Ok(history.steps().len())
}

impl<G: TableGame> LiveTable<G> {
    pub async fn undo(&self, visitor_id: &VisitorId, position: u32) -> Result<(), Refusal> {
        self.request(visitor_id, position, |snapshot, _| {
            snapshot.undo_target(visitor_id)
        })
        .await
    }

    pub async fn redo(&self, visitor_id: &VisitorId, position: u32) -> Result<(), Refusal> {
        let target = |snapshot: &Snapshot<G>, history: &History<G>| {
            redo_target(snapshot, visitor_id, history)
                .ok()
                .filter(|_| snapshot.can_redo(visitor_id))
        };
        self.request(visitor_id, position, target).await
    }

    async fn request(
        &self,
        visitor_id: &VisitorId,
        position: u32,
        target: impl FnOnce(&Snapshot<G>, &History<G>) -> Option<usize>,
    ) -> Result<(), Refusal> {
        let mut past = self.past.lock().await;
        let snapshot = self.snapshot();
        snapshot.expect_position(position)?;
        let cursor = target(&snapshot, &past.history).ok_or_else(illegal)?;
        let now = past.history.cursor();
        let mut turns = past.history.actors()[cursor.min(now)..cursor.max(now)].to_vec();
        turns.dedup();
        let request = UndoRequest {
            by: visitor_id.clone(),
            cursor,
            turns,
            waiting: snapshot.seating.visitors_besides(visitor_id),
            declined_by: None,
        };
        self.settle(&mut past, request).await
    }

    /// Accepts or declines the request. Whoever made it can withdraw it, or go ahead if none of
    /// those who have yet to answer is there to do so.
    pub async fn answer(
        &self,
        visitor_id: &VisitorId,
        position: u32,
        accept: bool,
    ) -> Result<(), Refusal> {
        let mut past = self.past.lock().await;
        let snapshot = self.snapshot();
        snapshot.expect_position(position)?;
        let no_request = || Refusal::new(Refused::Conflict, "refused-no-request");
        let mut request = snapshot.undo_request.clone().ok_or_else(no_request)?;
        if request.by == *visitor_id && !accept {
            self.snapshots
                .send_modify(|snapshot| snapshot.undo_request = None);
            return Ok(());
        }
        let goes_ahead = request.by == *visitor_id && snapshot.are_all_away(&request.waiting);
        if !(goes_ahead || request.waiting.contains(visitor_id)) || request.declined_by.is_some() {
            return Err(no_request());
        }
        if goes_ahead {
            request.waiting.clear();
        } else if accept {
            request.waiting.retain(|other| other != visitor_id);
        } else {
            request.declined_by = Some(visitor_id.clone());
        }
        self.settle(&mut past, request).await
    }

    async fn settle(&self, past: &mut Past<G>, request: UndoRequest) -> Result<(), Refusal> {
        if !request.waiting.is_empty() {
            self.snapshots
                .send_modify(|snapshot| snapshot.undo_request = Some(request));
            return Ok(());
        }
        let (mut moved, way) = (past.history.clone(), past.way_to(request.cursor));
        let (moved, rendered) = crate::jobs::blocking(move || {
            moved.seek(request.cursor);
            (moved, way.follow())
        })
        .await?;
        let rendered = rendered.map_err(|Illegal| illegal())?;
        let id = self.id.clone();
        let progress = progress(
            &rendered.game,
            rendered.cursor,
            self.snapshot().position + 1,
        );
        self.store
            .write(move |database| games::set_progress(database, &id, progress))
            .await?;
        past.history = moved;
        let promotion = after_win(&self.store, &self.snapshot().seating, &rendered.game).await;
        self.snapshots.send_modify(|snapshot| {
            snapshot.rendered = Arc::new(rendered);
            snapshot.position = progress.position;
            snapshot.rewound = true;
            snapshot.promotion = promotion;
            snapshot.undo_request = None;
        });
        Ok(())
    }
}
