//! The live connection of one browser to one table.

mod command;
mod hint;
mod screen;

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::{Path, State};
use axum::response::Response;
use podhradi_model::table::Attendee;
use podhradi_model::{Refusal, Visitor};
use podhradi_pages::table::{Snapshot, TableGame};
use tokio::sync::watch;

use super::tables::{OpenTable, Tables};
use super::{computer, practice};
use crate::access::Access;
use crate::jobs::on_behalf_of;
use crate::live::{End, Live, LiveView, crowded};
use crate::rejection::Rejection;
use crate::shell::runtime::{sleep, spawn};
use screen::Screen;

/// Time for the browser of a guest who has just joined to get its new cookie.
const SIGNING_IN: Duration = Duration::from_secs(1);

podhradi_pages::message_types!(
    "table",
    command::Command,
    screen::Update,
    podhradi_model::table::Pace
);

pub async fn connect<G: TableGame>(
    State(tables): State<Tables>,
    State(access): State<Arc<Access>>,
    Path(id): Path<String>,
    Extension(visitor): Extension<Visitor>,
    live: Live,
) -> Result<Response, Rejection> {
    let table = tables.open::<G>(&id).await?;
    if table.snapshot().is_crowded_for(&visitor.attendee()) {
        return Err(crowded().into());
    }
    Ok(live.serve(Connection {
        _presence: Presence::new(&tables, &table, &visitor),
        snapshots: table.snapshots.subscribe(),
        sharing: access.network.changes(),
        screen: Screen::default(),
        pending_hint: None,
        tables,
        access,
        table,
        visitor,
    }))
}

/// Shows a visitor as present for as long as it lives.
struct Presence<G: TableGame>(OpenTable<G>, Attendee);

impl<G: TableGame> Presence<G> {
    fn new(tables: &Tables, table: &OpenTable<G>, visitor: &Visitor) -> Self {
        let attendee = visitor.attendee();
        table.snapshots.send_modify(|snapshot| {
            snapshot.present.push(attendee.clone());
            if !std::mem::replace(&mut snapshot.attended, true) {
                spawn(on_behalf_of(
                    visitor,
                    computer::attend(tables.clone(), table.clone()),
                ));
                let practice = practice::while_attended(tables.clone(), table.clone());
                spawn(on_behalf_of(visitor, practice));
            }
        });
        Self(table.clone(), attendee)
    }
}

impl<G: TableGame> Drop for Presence<G> {
    fn drop(&mut self) {
        self.0.snapshots.send_modify(|snapshot| {
            if let Some(index) = snapshot
                .present
                .iter()
                .position(|attendee| *attendee == self.1)
            {
                snapshot.present.swap_remove(index);
            }
        });
    }
}

struct Connection<G: TableGame> {
    tables: Tables,
    access: Arc<Access>,
    table: OpenTable<G>,
    visitor: Visitor,
    snapshots: watch::Receiver<Snapshot<G>>,
    sharing: watch::Receiver<bool>,
    screen: Screen<G>,
    pending_hint: Option<hint::PendingHint<G::Hint>>,
    _presence: Presence<G>,
}

impl<G: TableGame> LiveView for Connection<G> {
    async fn changed(&mut self) {
        tokio::select! {
            _ = self.snapshots.changed() => {}
            answer = hint::answered(&mut self.pending_hint) => match answer {
                Some(Ok(hint)) => self.screen.hint = Some(hint),
                Some(Err(refusal)) => self.screen.no_hint = Some(refusal),
                None => {}
            }
        }
    }

    async fn update(&mut self, now: &Visitor) -> Result<Option<String>, End> {
        (self.visitor.person, self.visitor.people) = (now.person.clone(), now.people.clone());
        self.table.follow_people();
        let snapshot = self.snapshots.borrow_and_update().clone();
        if snapshot.deleted {
            return Err(End::Gone);
        }
        if !snapshot.present.contains(&self.visitor.attendee()) {
            sleep(SIGNING_IN).await;
            return Err(End::Gone);
        }
        if self.sharing.borrow_and_update().has_changed() {
            self.screen.invitation_changed();
        }
        Ok(self.screen.update(
            &self.tables.bots.names(),
            &self.access,
            &self.table.id,
            &self.visitor,
            &snapshot,
        ))
    }

    async fn obey(&mut self, command: &str) -> Result<(), Refusal> {
        self.carry_out(command).await
    }
}
