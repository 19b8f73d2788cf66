//! The live connection of one browser to one table.

mod command;
mod screen;

use std::sync::Arc;

use axum::Extension;
use axum::extract::ws::{Message, WebSocket};
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::response::Response;
use serde::Serialize;
use tokio::time::{Instant, interval_at, timeout};

use super::computer;
use super::state::to_json;
use super::tables::{OpenTable, Tables};
use crate::access::Access;
use crate::household::Household;
use crate::limits;
use crate::rejection::Rejection;
use crate::searches::on_behalf_of;
use podhradi_pages::refusal::{Refusal, Refused};
use podhradi_pages::table::{Party, TableGame};
use podhradi_pages::visitor::Visitor;
use screen::{Screen, Update};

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
    upgrade: WebSocketUpgrade,
) -> Result<Response, Rejection> {
    let crowded = || Refusal::new(Refused::Unavailable, "refused-crowded");
    let permit = tables
        .sockets
        .clone()
        .try_acquire_owned()
        .map_err(|_| crowded())?;
    let table = tables.open::<G>(&id).await?;
    if table.snapshot().is_crowded_for(&Party::from(&visitor)) {
        return Err(crowded().into());
    }
    // The default buffers would take 256 KiB for each connection.
    let upgrade = (upgrade.read_buffer_size(1024).write_buffer_size(0))
        .max_message_size(limits::MESSAGE_BYTES)
        .max_frame_size(limits::MESSAGE_BYTES);
    let member = visitor.person.as_ref().filter(|_| !visitor.is_host);
    let dismissal = member.map(|member| household.dismissal(member.id));
    let dismissal = async move {
        match dismissal {
            Some(dismissal) => dismissal.await,
            None => std::future::pending().await,
        }
    };
    Ok(upgrade.on_upgrade(async move |socket| {
        let _permit = permit;
        let _presence = Presence::new(&tables, &table, &visitor);
        let connection = Connection {
            tables,
            access,
            table,
            visitor: visitor.clone(),
            socket,
            screen: Screen::default(),
        };
        on_behalf_of(&visitor, connection.run(dismissal)).await;
    }))
}

/// Shows a party as present for as long as it lives.
struct Presence<G: TableGame>(OpenTable<G>, Party);

impl<G: TableGame> Presence<G> {
    fn new(tables: &Tables, table: &OpenTable<G>, visitor: &Visitor) -> Self {
        let party = Party::from(visitor);
        table.snapshots.send_modify(|snapshot| {
            snapshot.present.push(party.clone());
            if !std::mem::replace(&mut snapshot.attended, true) {
                tokio::spawn(on_behalf_of(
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
    socket: WebSocket,
    screen: Screen<G>,
}

impl<G: TableGame> Connection<G> {
    /// Returns, always with `None`, when the connection is over.
    async fn run(mut self, dismissal: impl Future<Output = ()>) -> Option<()> {
        let mut dismissal = std::pin::pin!(dismissal);
        let mut snapshots = self.table.snapshots.subscribe();
        let mut sharing = self.access.changes();
        let mut heartbeat = interval_at(Instant::now() + limits::SILENCE / 3, limits::SILENCE / 3);
        let mut last_heard = Instant::now();
        if self.is_shut_out() {
            return None;
        }
        snapshots.mark_changed();
        loop {
            let mut reply = None;
            tokio::select! {
                () = &mut dismissal => return self.send(to_json(&Report::Gone).into()).await.and(None),
                _ = snapshots.changed() => {}
                _ = sharing.changed() => {
                    if self.is_shut_out() {
                        return None;
                    }
                    self.screen.invitation_changed();
                }
                _ = heartbeat.tick() => {
                    if last_heard.elapsed() > limits::SILENCE {
                        return None;
                    }
                    // The ping tells us that the page lives. Its script sees only the message.
                    self.send(Message::Ping(Default::default())).await?;
                    self.send(to_json(&Report::Alive).into()).await?;
                    continue;
                }
                message = self.socket.recv() => {
                    last_heard = Instant::now();
                    match message? {
                        Ok(Message::Text(text)) => reply = Some(self.obey(&text).await),
                        Ok(Message::Ping(_) | Message::Pong(_)) => continue,
                        Ok(Message::Close(_)) => return None,
                        Ok(Message::Binary(_)) => reply = Some(Err(command::malformed())),
                        Err(_) => return self.refuse(&command::malformed()).await.and(None),
                    }
                }
            }
            let snapshot = snapshots.borrow_and_update().clone();
            if snapshot.deleted {
                return self.send(to_json(&Report::Gone).into()).await.and(None);
            }
            if let Some(update) = self.screen.update(
                &self.tables.bots.names(),
                &self.access,
                &self.table.id,
                &self.visitor,
                &snapshot,
            ) {
                self.send(update.into()).await?;
            }
            match reply {
                Some(Ok(())) => self.send(to_json(&Report::Done).into()).await?,
                Some(Err(refusal)) => self.refuse(&refusal).await?,
                None => {}
            }
        }
    }

    /// Sharing may end at any time, even during the handshake.
    fn is_shut_out(&self) -> bool {
        !self.visitor.is_host && self.access.is_private()
    }

    async fn refuse(&mut self, refusal: &Refusal) -> Option<()> {
        let message = refusal.message(self.visitor.language);
        self.send(to_json(&Report::Refused { message }).into())
            .await
    }

    async fn send(&mut self, message: Message) -> Option<()> {
        timeout(limits::SILENCE, self.socket.send(message))
            .await
            .ok()?
            .ok()
    }
}
