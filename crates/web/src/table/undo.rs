//! Undo and redo. With people at several devices, each is a request that the others accept.

use std::sync::Arc;

use podhradi_game::{History, Illegal, Step};

use super::play::illegal;
use super::seating::Party;
use super::state::{Table, progress};
use super::{Moment, Snapshot, TableGame, UndoRequest};
use crate::store::games;
use podhradi_pages::refusal::{Refusal, Refused};

/// Where redo leads: on to the next place that undo would stop at.
fn redo_target<G: TableGame>(
    snapshot: &Snapshot<G>,
    party: &Party,
    history: &History<G>,
) -> Result<usize, Illegal> {
    let seats = snapshot.undoable_seats(party);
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

impl<G: TableGame> Table<G> {
    pub async fn undo(&self, party: &Party, position: u32) -> Result<(), Refusal> {
        self.request(party, position, |snapshot, _| snapshot.undo_target(party))
            .await
    }

    pub async fn redo(&self, party: &Party, position: u32) -> Result<(), Refusal> {
        let target = |snapshot: &Snapshot<G>, history: &History<G>| {
            redo_target(snapshot, party, history)
                .ok()
                .filter(|_| snapshot.can_redo(party))
        };
        self.request(party, position, target).await
    }

    async fn request(
        &self,
        party: &Party,
        position: u32,
        target: impl FnOnce(&Snapshot<G>, &History<G>) -> Option<usize>,
    ) -> Result<(), Refusal> {
        let mut history = self.history.lock().await;
        let snapshot = self.snapshot();
        snapshot.expect_position(position)?;
        let cursor = target(&snapshot, &history).ok_or_else(illegal)?;
        let mut waiting = Vec::new();
        for other in snapshot
            .seating
            .places
            .iter()
            .filter_map(|place| place.party())
        {
            if other != party && !waiting.contains(other) {
                waiting.push(other.clone());
            }
        }
        self.settle(
            &mut history,
            UndoRequest {
                by: party.clone(),
                cursor,
                waiting,
                declined_by: None,
            },
        )
        .await
    }

    /// Accepts or declines the request. Whoever made it can withdraw it.
    pub async fn answer(&self, party: &Party, position: u32, accept: bool) -> Result<(), Refusal> {
        let mut history = self.history.lock().await;
        let snapshot = self.snapshot();
        snapshot.expect_position(position)?;
        let no_request = || Refusal::new(Refused::Conflict, "refused-no-request");
        let mut request = snapshot.undo_request.ok_or_else(no_request)?;
        if request.by == *party && !accept {
            self.snapshots
                .send_modify(|snapshot| snapshot.undo_request = None);
            return Ok(());
        }
        if !request.waiting.contains(party) || request.declined_by.is_some() {
            return Err(no_request());
        }
        if accept {
            request.waiting.retain(|other| other != party);
        } else {
            request.declined_by = Some(party.clone());
        }
        self.settle(&mut history, request).await
    }

    async fn settle(&self, history: &mut History<G>, request: UndoRequest) -> Result<(), Refusal> {
        if !request.waiting.is_empty() {
            self.snapshots
                .send_modify(|snapshot| snapshot.undo_request = Some(request));
            return Ok(());
        }
        let mut moved = history.clone();
        let (moved, moment) = crate::searches::blocking(move || {
            moved.seek(request.cursor);
            let moment = Moment::replay(moved.start().clone(), &moved.steps()[..moved.cursor()]);
            (moved, moment)
        })
        .await?;
        let moment = moment.map_err(|Illegal| illegal())?;
        let id = self.id.clone();
        let progress = progress(&moment.game, moment.cursor, self.snapshot().position + 1);
        self.store
            .write(move |database| games::set_progress(database, &id, progress))
            .await?;
        *history = moved;
        self.snapshots.send_modify(|snapshot| {
            snapshot.moment = Arc::new(moment);
            snapshot.position = progress.position;
            snapshot.rewound = true;
            snapshot.undo_request = None;
        });
        Ok(())
    }
}
