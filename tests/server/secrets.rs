//! Two games that differ only in their secrets must look the same, byte for byte, to whoever may
//! not know them. That catches a leak in any form.

use std::path::Path;

use podhradi_game::Game;
use podhradi_labyrinth::{Decision, Labyrinth};
use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::client::{Client, header};
use crate::process::Server;
use crate::socket::Socket;

fn id(game: &str) -> &str {
    game.rsplit('/').next().unwrap()
}

/// A copy of a game that has not begun, with another seed and a changed setup.
fn twin(data: &Path, game: &str, change: impl Fn(&mut Value)) -> String {
    let database = Connection::open(data.join("podhradi.sqlite")).unwrap();
    let setup: String = database
        .query_one("SELECT setup FROM games WHERE id = ?", [id(game)], |row| {
            row.get(0)
        })
        .unwrap();
    let mut setup = serde_json::from_str(&setup).unwrap();
    change(&mut setup);
    let copy: String = id(game).chars().rev().collect();
    let insert = "INSERT INTO games SELECT ?, kind, rules_version, ?, ~seed, seating, 0, 0, 0, NULL, 0, owner FROM games WHERE id = ?";
    database
        .execute(insert, [&copy, &setup.to_string(), id(game)])
        .unwrap();
    game.replace(id(game), &copy)
}

/// All that a guest in seat 1, and then a watcher, get while `steps` are played and replayed.
fn seen_by_guests(server: &Server, game: &str, steps: usize) -> [String; 2] {
    let mut host = Client::host(server);
    let mut mirror = host.history::<Labyrinth>(game);
    let mut clients = [Client::stranger(server), Client::stranger(server)];
    let mut sockets = [&mut host]
        .into_iter()
        .chain(&mut clients)
        .map(|client| Socket::join(client, game))
        .collect::<Vec<_>>();
    sockets[1].sit(1, "Bára");
    sockets.iter_mut().for_each(Socket::catch_up);
    sockets
        .iter_mut()
        .for_each(|socket| socket.received.clear());
    for _ in 0..steps {
        let seat = mirror.game().turn().seat().unwrap();
        // Staying in a corner collects nothing, so both games take the same course.
        let stay = Decision::Walk {
            to: mirror.game().view(None).pawn(seat),
        };
        let choice = mirror
            .game()
            .decisions()
            .iter()
            .position(|decision| *decision == stay)
            .unwrap_or(0);
        mirror.decide(choice, &mut ()).unwrap();
        sockets[seat].hint();
        sockets[seat]
            .command(json!({"type": "choose", "choice": choice}))
            .unwrap();
        sockets.iter_mut().for_each(Socket::catch_up);
    }
    [0, 1].map(|guest| {
        let socket = &mut sockets[guest + 1];
        (0..steps).for_each(|cursor| {
            socket
                .command(json!({"type": "look", "cursor": cursor}))
                .unwrap()
        });
        (clients[guest].get(game).into_body() + &socket.received).replace(id(game), "")
    })
}

fn reverse(cards: &mut Value, from: usize) {
    cards.as_array_mut().unwrap()[from..].reverse();
}

#[test]
fn guests_learn_nothing_of_other_players_cards_or_their_own_later_ones() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path(), &["--share"]);
    let game = Client::host(&server).new_game("labyrinth", "seat0=here&seat1=free&rules=classic");
    let other_secrets = twin(data.path(), &game, |setup| {
        reverse(&mut setup["players"][0]["cards"], 0);
        reverse(&mut setup["players"][1]["cards"], 1);
    });
    assert!(seen_by_guests(&server, &game, 8) == seen_by_guests(&server, &other_secrets, 8));
}

#[test]
fn a_guest_sees_their_own_card_and_a_watcher_does_not() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path(), &["--share"]);
    let game = Client::host(&server).new_game("labyrinth", "seat0=here&seat1=free&rules=classic");
    let other_card = twin(data.path(), &game, |setup| {
        reverse(&mut setup["players"][1]["cards"], 0)
    });
    let (first, second) = (
        seen_by_guests(&server, &game, 4),
        seen_by_guests(&server, &other_card, 4),
    );
    assert!(first[0] != second[0]);
    assert!(first[1] == second[1]);
}

#[test]
fn guests_learn_nothing_of_the_pile() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path(), &["--share"]);
    let game = Client::host(&server).new_game("labyrinth", "seat0=here&seat1=free&rules=2015");
    let other_pile = twin(data.path(), &game, |setup| reverse(&mut setup["pile"], 0));
    assert!(seen_by_guests(&server, &game, 1) == seen_by_guests(&server, &other_pile, 1));
}

#[test]
fn guests_learn_nothing_of_the_seed_or_the_rolls_to_come() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path(), &["--share"]);
    let mut host = Client::host(&server);
    let game = host.new_game("ludo", "seat0=here&seat1=here");
    let mut save: Value = serde_json::from_str(host.get(&format!("{game}/save")).body()).unwrap();
    save["record"]["steps"] = json!([{"roll": 2}, {"roll": 5}]);
    let [first, second] = [1, u64::MAX].map(|seed| {
        save["record"]["seed"] = seed.into();
        let game = header(&host.post("/ludo/load", &save.to_string()), "location").to_owned();
        let mut guest = Client::stranger(&server);
        let page = guest.get(&game).into_body();
        let mut socket = Socket::connect(&guest, &game).unwrap();
        socket
            .command(json!({"type": "look", "cursor": 99}))
            .unwrap();
        assert_eq!(socket.cursor, 2);
        (page + &socket.received).replace(id(&game), "")
    });
    assert!(first == second);
}
