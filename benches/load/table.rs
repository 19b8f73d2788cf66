//! Four guests at one table, each on a connection of their own.

use futures_util::{SinkExt, StreamExt};
use podhradi_game::{Chance, History, SaveFormat, Turn};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

use crate::client::Client;
use crate::process::Server;

type Socket = WebSocketStream<TcpStream>;

pub struct Table<G: SaveFormat> {
    guests: Vec<Socket>,
    /// The same game, to know whose turn it is and what is legal.
    mirror: History<G>,
    chance: Chance,
}

async fn send(socket: &mut Socket, command: Value) {
    socket.send(command.to_string().into()).await.unwrap();
}

async fn read_until(socket: &mut Socket, start: &str) {
    loop {
        let message = socket.next().await.expect("the server hung up").unwrap();
        let text = message.to_text().unwrap();
        assert!(!text.starts_with(r#"{"type":"refused""#), "{text}");
        if text.starts_with(start) {
            return;
        }
    }
}

impl<G: SaveFormat> Table<G> {
    /// Seats four guests, and plays `opening` moves so that there are pieces on the board.
    pub async fn open(server: &Server, rules: &str, opening: usize) -> Self {
        let mut host = Client::host(server);
        let game = host.new_game(
            G::NAME,
            &format!("seat0=free&seat1=free&seat2=free&seat3=free&{rules}"),
        );
        let mut guests = Vec::new();
        for seat in 0..4 {
            let request = format!("ws://127.0.0.1:{}{game}/live", server.port)
                .into_client_request()
                .unwrap();
            let stream = TcpStream::connect(("127.0.0.1", server.port))
                .await
                .unwrap();
            stream.set_nodelay(true).unwrap();
            let config = Some(WebSocketConfig::default().read_buffer_size(8192));
            let (mut socket, _) =
                tokio_tungstenite::client_async_with_config(request, stream, config)
                    .await
                    .unwrap();
            send(
                &mut socket,
                json!({"type": "sit", "seat": seat, "name": format!("Guest {seat}")}),
            )
            .await;
            read_until(&mut socket, r#"{"type":"done""#).await;
            guests.push(socket);
        }
        let mut table = Self {
            guests,
            mirror: host.history(&game),
            chance: Chance::new(1),
        };
        for _ in 0..=opening {
            table.step().await;
        }
        table
    }

    /// Plays a random move and waits until all four have it. False once the game is over.
    pub async fn step(&mut self) -> bool {
        let position = self.mirror.cursor();
        let (seat, command) = match self.mirror.game().turn() {
            Turn::Over => return false,
            Turn::Roll(seat) => {
                self.mirror.roll(&mut ()).unwrap();
                (seat, json!({"type": "roll", "position": position}))
            }
            Turn::Decide(seat) => {
                let choice = self.chance.below(self.mirror.game().decisions().len());
                self.mirror.decide(choice, &mut ()).unwrap();
                (
                    seat,
                    json!({"type": "choose", "position": position, "choice": choice}),
                )
            }
        };
        send(&mut self.guests[seat], command).await;
        let update = format!(r#"{{"type":"update","position":{},"#, position + 1);
        for guest in &mut self.guests {
            read_until(guest, &update).await;
        }
        true
    }
}
