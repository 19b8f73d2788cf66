//! A page, as far as its WebSocket goes.

use std::collections::HashMap;
use std::net::TcpStream;
use std::time::Duration;

use podhradi_game::{Chance, Game, History, Turn};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, HandshakeError, WebSocket};

use crate::client::Client;

pub struct Socket {
    stream: WebSocket<TcpStream>,
    pub position: u64,
    pub cursor: u64,
    pub regions: HashMap<String, String>,
    /// Every update so far, as it was sent.
    pub received: String,
}

/// Why a command was not carried out.
#[derive(Debug, PartialEq)]
pub enum Undone {
    Refused(String),
    Closed,
}

impl Socket {
    /// Opens the game's page and then its socket, as a browser does.
    pub fn join(client: &mut Client, game: &str) -> Self {
        assert_eq!(client.get(game).status(), 200);
        Self::connect(client, game).unwrap()
    }

    pub fn connect(client: &Client, game: &str) -> Result<Self, u16> {
        let mut socket = Self::open(client, &format!("{game}/live"))?;
        socket.catch_up();
        Ok(socket)
    }

    /// Any page's channel. The error is the status of a refused handshake.
    pub fn open(client: &Client, address: &str) -> Result<Self, u16> {
        let mut request = format!("ws://127.0.0.1:{}{address}", client.port)
            .into_client_request()
            .unwrap();
        for (name, value) in [("cookie", client.cookies.join("; "))]
            .iter()
            .chain(&client.headers)
        {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        let stream = TcpStream::connect(("127.0.0.1", client.port)).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
            .set_read_timeout(Some(Duration::from_secs(40)))
            .unwrap();
        let (stream, _) = tungstenite::client(request, stream).map_err(|error| match error {
            HandshakeError::Failure(tungstenite::Error::Http(response)) => {
                response.status().as_u16()
            }
            other => panic!("{other}"),
        })?;
        Ok(Self {
            stream,
            position: 0,
            cursor: 0,
            regions: HashMap::new(),
            received: String::new(),
        })
    }

    /// The next message, or `None` once the connection has ended.
    pub fn next(&mut self) -> Option<Value> {
        loop {
            let tungstenite::Message::Text(text) = self.stream.read().ok()? else {
                continue;
            };
            let message: Value = serde_json::from_str(&text).unwrap();
            if message["type"] == "update" {
                self.received += &text;
            }
            if message["regions"].is_object() {
                self.position = message["position"].as_u64().unwrap();
                self.cursor = message["cursor"].as_u64().unwrap();
                for (id, markup) in message["regions"].as_object().unwrap() {
                    self.regions
                        .insert(id.clone(), markup.as_str().unwrap().to_owned());
                }
            }
            return Some(message);
        }
    }

    /// The next message that is more than a sign of life. It comes within two heartbeats.
    pub fn news(&mut self) -> Value {
        let mut messages = (0..3).map(|_| self.next().expect("the channel is open"));
        (messages.find(|message| message["type"] != "alive")).expect("there is news")
    }

    /// Sends a command, for the position on the screen unless it names one, and awaits the reply.
    pub fn command(&mut self, mut command: Value) -> Result<(), Undone> {
        if command["position"].is_null() {
            command["position"] = self.position.into();
        }
        self.stream
            .send(command.to_string().into())
            .map_err(|_| Undone::Closed)?;
        loop {
            let message = self.next().ok_or(Undone::Closed)?;
            match message["type"].as_str() {
                Some("done") => return Ok(()),
                Some("refused") => {
                    return Err(Undone::Refused(
                        message["message"].as_str().unwrap().to_owned(),
                    ));
                }
                _ => {}
            }
        }
    }

    pub fn refusal(&mut self, command: Value) -> String {
        match self.command(command) {
            Err(Undone::Refused(message)) => message,
            other => panic!("not refused: {other:?}"),
        }
    }

    pub fn wait_for(&mut self, region: &str, text: &str) {
        while !self.regions[region].contains(text) {
            assert_ne!(
                self.next().unwrap()["type"],
                "alive",
                "{region} never showed {text}"
            );
        }
    }

    pub fn catch_up(&mut self) {
        self.command(json!({"type": "ping"})).unwrap();
    }

    /// Asks for a hint, which comes after the reply.
    pub fn hint(&mut self) {
        self.command(json!({"type": "hint"})).unwrap();
        while self.news()["hinted"] != true {}
    }

    pub fn sit(&mut self, seat: usize, name: &str) {
        self.command(json!({"type": "sit", "seat": seat, "name": name}))
            .unwrap();
    }

    /// Takes a random step in `mirror` and asks the server for the same.
    pub fn play<G: Game>(
        &mut self,
        mirror: &mut History<G>,
        chance: &mut Chance,
    ) -> Result<(), Undone> {
        if let Turn::Roll(_) = mirror.game().turn() {
            mirror.roll(&mut ()).unwrap();
            return self.command(json!({"type": "roll"}));
        }
        let choice = chance.below(mirror.game().decisions().len());
        mirror.decide(choice, &mut ()).unwrap();
        self.command(json!({"type": "choose", "choice": choice}))
    }
}
