//! `champion`'s practice and reviews are worked out once, and hold up no move.

use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use podhradi_game::{Chance, Turn};
use podhradi_ludo::Ludo;
use rusqlite::Connection;
use serde_json::json;
use tempfile::tempdir;

use crate::client::{Client, header};
use crate::process::Server;
use crate::socket::Socket;
use crate::waiting::PATIENCE;

const NEW_RULES: &str =
    "seat0=here&seat1=here&rules=base%3D'classroom'%0Atrack%3D10%0Apieces%3D['normal']";

fn database(data: &Path) -> Connection {
    Connection::open(data.join("podhradi.sqlite")).unwrap()
}

/// A value that is worked out again gets a higher number.
fn rows(data: &Path) -> Vec<i64> {
    let database = database(data);
    let mut query = database
        .prepare("SELECT rowid FROM cache ORDER BY 1")
        .unwrap();
    let rows = query.query_map([], |row| row.get(0)).unwrap();
    rows.map(Result::unwrap).collect()
}

#[test]
fn practice_begins_unasked_holds_up_no_move_and_outlasts_a_restart() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path(), &[]);
    let mut host = Client::host(&server);
    let game = host.new_game("ludo", NEW_RULES);
    let mut socket = Socket::join(&mut host, &game);
    for command in [
        json!({"type": "roll"}),
        json!({"type": "hint"}),
        json!({"type": "choose", "choice": 0}),
    ] {
        socket.command(command).unwrap();
    }
    assert_eq!(socket.cursor, 2);
    let start = Instant::now();
    while rows(data.path()).is_empty() {
        assert!(start.elapsed() < PATIENCE);
        sleep(Duration::from_millis(50));
    }
    socket.command(json!({"type": "roll"})).unwrap();
    socket.hint();
    let advice = socket.regions["ludo-choices"].clone();
    drop(server);

    let server = Server::start(data.path(), &[]);
    let mut socket = Socket::join(&mut Client::host(&server), &game);
    socket.hint();
    assert_eq!(socket.regions["ludo-choices"], advice);
    assert_eq!(rows(data.path()), [1]);
}

#[test]
fn a_review_is_kept_until_its_game_changes_or_goes() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path(), &[]);
    let mut host = Client::host(&server);
    let game = host.new_game("ludo", "seat0=here&seat1=here&head0=3&head1=3");
    let (mut socket, mut mirror) = (Socket::join(&mut host, &game), host.history::<Ludo>(&game));
    while podhradi_game::Game::turn(mirror.game()) != Turn::Over {
        socket.play(&mut mirror, &mut Chance::new(1)).unwrap();
    }
    // Only a game that is on nobody's record can change after its end.
    let copy = host.post(
        &format!("{game}/branch"),
        &format!("cursor={}", socket.cursor),
    );
    let game = header(&copy, "location").to_owned();
    let review = format!("{game}/review");
    let page = host.get(&review).into_body();
    drop(server);

    let server = Server::start(data.path(), &[]);
    let mut host = Client::host(&server);
    assert_eq!(host.get(&review).into_body(), page);
    assert_eq!(rows(data.path()), [1]);

    database(data.path())
        .execute("UPDATE cache SET value = x'7b'", [])
        .unwrap();
    assert_eq!(
        host.get(&review).into_body(),
        page,
        "a damaged one is worked out again"
    );
    let mut socket = Socket::join(&mut host, &game);
    for command in ["undo", "redo"] {
        socket.command(json!({"type": command})).unwrap();
    }
    assert_eq!(host.get(&review).status(), 200);
    assert_eq!(rows(data.path()).len(), 2);
    assert_eq!(host.post(&format!("{game}/delete"), "").status(), 204);
    assert_eq!(rows(data.path()).len(), 0);
}
