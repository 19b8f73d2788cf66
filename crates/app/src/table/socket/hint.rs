//! A hint is worked out beside the connection, which meanwhile goes on taking moves.

use podhradi_game::Turn;
use podhradi_model::Refusal;
use podhradi_pages::table::TableGame;
use tokio::sync::oneshot;

use super::Connection;
use crate::jobs::on_behalf_of;
use crate::shell::runtime::spawn;
use crate::table::play::illegal;

/// The position that it is for, and the answer. That is `None` once the game has moved on.
pub type PendingHint<Hint> = (u32, oneshot::Receiver<Option<Result<Hint, Refusal>>>);

impl<G: TableGame> Connection<G> {
    pub(super) fn ask_for_hint(&mut self, position: u32) -> Result<(), Refusal> {
        let now = self.table.snapshot();
        now.expect_position(position)?;
        now.expect_turn_of(&self.visitor.attendee())?;
        let Turn::Decide(seat) = now.rendered.game.turn() else {
            return Err(illegal());
        };
        if (self.pending_hint.as_ref()).is_some_and(|pending| pending.0 == position) {
            return Ok(());
        }
        let (tables, table) = (self.tables.clone(), self.table.clone());
        let mut snapshots = table.snapshots.subscribe();
        let work = async move {
            tables.practise(&table).await?;
            tables.jobs.run(move || now.rendered.game.hint(seat)).await
        };
        let while_wanted = async move {
            tokio::select! {
                hint = work => Some(hint),
                _ = snapshots.wait_for(|now| now.position != position || !now.attended) => None,
            }
        };
        let answer = spawn(on_behalf_of(&self.visitor, while_wanted));
        self.pending_hint = Some((position, answer));
        Ok(())
    }
}

/// Never ends if no hint is pending. Dropping it loses nothing.
pub async fn answered<Hint>(
    pending: &mut Option<PendingHint<Hint>>,
) -> Option<Result<(u32, Hint), Refusal>> {
    let Some((position, answer)) = pending else {
        return std::future::pending().await;
    };
    let (position, answer) = (*position, answer.await);
    *pending = None;
    let answer = answer.unwrap_or_else(|panic| Some(Err(crate::jobs::internal(panic))))?;
    Some(answer.map(|hint| (position, hint)))
}
