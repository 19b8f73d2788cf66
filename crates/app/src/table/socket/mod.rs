//! The live connection of one browser to one table.

mod command;
mod screen;

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::{Path, State};
use axum::response::Response;
use serde::Serialize;

use super::computer;
use super::state::to_json;
use super::tables::{OpenTable, Tables};
use crate::access::Access;
use crate::household::Household;
use crate::rejection::Rejection;
use crate::searches::on_behalf_of;
use crate::shell::runtime::{sleep, spawn};
use crate::shell::{Channel, ChannelRequest};
use podhradi_pages::refusal::{Refusal, Refused};
use podhradi_pages::table::TableGame;
use podhradi_pages::visitor::{Visitor, VisitorId};
use screen::{Screen, Update};

/// A page that hears nothing for twice as long connects anew.
const HEARTBEAT: Duration = Duration::from_secs(15);

/// All that a page hears.
#[derive(Serialize, ts_rs::TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "TableMessage")]
enum Report<'a> {
    Update(Update<'a>),
    Done,
    Refused { message: String },
    Alive,
    Gone,
}

podhradi_pages::message_types!(
    "table",
    command::Command,
    Report,
    Update,
    podhradi_pages::table::Pace
);

pub async fn connect<G: TableGame>(
    State(tables): State<Tables>,
    State(access): State<Arc<Access>>,
    State(household): State<Arc<Household>>,
    Path(id): Path<String>,
    Extension(visitor): Extension<Visitor>,
    request: ChannelRequest,
) -> Result<Response, Rejection> {
    let crowded = || Refusal::new(Refused::Unavailable, "refused-crowded");
    let permit = tables
        .sockets
        .clone()
        .try_acquire_owned()
        .map_err(|_| crowded())?;
    let table = tables.open::<G>(&id).await?;
    if table.snapshot().is_crowded_for(&visitor.id()) {
        return Err(crowded().into());
    }
    let member = visitor.person.as_ref().filter(|_| !visitor.is_host);
    let dismissal = member.map(|member| household.dismissal(member.id));
    let dismissal = async move {
        match dismissal {
            Some(dismissal) => dismissal.await,
            None => std::future::pending().await,
        }
    };
    Ok(request.accept(async move |channel| {
        let _permit = permit;
        let _presence = Presence::new(&tables, &table, &visitor);
        let connection = Connection {
            tables,
            access,
            table,
            visitor: visitor.clone(),
            channel,
            screen: Screen::default(),
        };
        on_behalf_of(&visitor, connection.run(dismissal)).await;
    }))
}

/// Shows a party as present for as long as it lives.
struct Presence<G: TableGame>(OpenTable<G>, VisitorId);

impl<G: TableGame> Presence<G> {
    fn new(tables: &Tables, table: &OpenTable<G>, visitor: &Visitor) -> Self {
        let party = visitor.id();
        table.snapshots.send_modify(|snapshot| {
            snapshot.present.push(party.clone());
            if !std::mem::replace(&mut snapshot.attended, true) {
                spawn(on_behalf_of(
                    visitor,
                    computer::attend(tables.clone(), table.clone()),
                ));
            }
        });
        Self(table.clone(), party)
    }
}

impl<G: TableGame> Drop for Presence<G> {
    fn drop(&mut self) {
        self.0.snapshots.send_modify(|snapshot| {
            if let Some(index) = snapshot.present.iter().position(|party| *party == self.1) {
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
    channel: Box<dyn Channel>,
    screen: Screen<G>,
}

impl<G: TableGame> Connection<G> {
    /// Returns, always with `None`, when the connection is over.
    async fn run(mut self, dismissal: impl Future<Output = ()>) -> Option<()> {
        let mut dismissal = std::pin::pin!(dismissal);
        let mut snapshots = self.table.snapshots.subscribe();
        let mut sharing = self.access.network.changes();
        let mut heartbeat = sleep(HEARTBEAT);
        if self.is_shut_out() {
            return None;
        }
        snapshots.mark_changed();
        loop {
            let mut reply = None;
            tokio::select! {
                () = &mut dismissal => return self.send(to_json(&Report::Gone)).await.and(None),
                _ = snapshots.changed() => {}
                Ok(()) = sharing.changed() => {
                    if self.is_shut_out() {
                        return None;
                    }
                    self.screen.invitation_changed();
                }
                () = &mut heartbeat => {
                    heartbeat = sleep(HEARTBEAT);
                    self.send(to_json(&Report::Alive)).await?;
                    continue;
                }
                message = self.channel.receive() => reply = Some(self.obey(&message?).await),
            }
            let snapshot = snapshots.borrow_and_update().clone();
            if snapshot.deleted {
                return self.send(to_json(&Report::Gone)).await.and(None);
            }
            if let Some(update) = self.screen.update(
                &self.tables.bots.names(),
                &self.access,
                &self.table.id,
                &self.visitor,
                &snapshot,
            ) {
                self.send(update).await?;
            }
            match reply {
                Some(Ok(())) => self.send(to_json(&Report::Done)).await?,
                Some(Err(refusal)) => self.refuse(&refusal).await?,
                None => {}
            }
        }
    }

    /// Sharing may end at any time, even during the handshake.
    fn is_shut_out(&self) -> bool {
        !self.visitor.is_host && self.access.network.is_private()
    }

    async fn refuse(&mut self, refusal: &Refusal) -> Option<()> {
        let message = refusal.message(self.visitor.language);
        self.send(to_json(&Report::Refused { message })).await
    }

    async fn send(&mut self, message: String) -> Option<()> {
        self.channel.send(message).await
    }
}
