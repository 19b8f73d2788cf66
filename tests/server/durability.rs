//! No acknowledged move is lost, and none is acknowledged falsely.

use std::time::Duration;

use podhradi_game::{Chance, SaveFormat, Turn};
use podhradi_labyrinth::Labyrinth;
use podhradi_ludo::Ludo;
use rusqlite::Connection;
use tempfile::tempdir;

use crate::client::Client;
use crate::process::Server;
use crate::socket::{Socket, Undone};

const TWO_HERE: &str = "seat0=here&seat1=here";

/// Plays flat out while the server is killed at a random moment, and checks what it kept.
fn survives_kills<G: SaveFormat>(kills: usize) {
    let data = tempdir().unwrap();
    let mut chance = Chance::new(7);
    let mut server = Server::start(data.path(), &[]);
    let mut game = Client::host(&server).new_game(G::NAME, TWO_HERE);
    let mut moves = 0;
    for _ in 0..kills {
        let mut host = Client::host(&server);
        if host.history::<G>(&game).game().turn() == Turn::Over {
            game = host.new_game(G::NAME, TWO_HERE);
        }
        let (mut socket, mut mirror) = (Socket::join(&mut host, &game), host.history::<G>(&game));
        let mut play = |chance: &mut Chance| {
            mirror.game().turn() != Turn::Over && socket.play(&mut mirror, chance).is_ok()
        };
        assert!(play(&mut chance));
        let delay = Duration::from_micros(chance.below(40_000) as u64);
        let killer = std::thread::spawn(move || {
            std::thread::sleep(delay);
            drop(server);
        });
        while play(&mut chance) {
            moves += 1;
        }
        killer.join().unwrap();

        server = Server::start(data.path(), &[]);
        let kept = Client::host(&server).history::<G>(&game);
        assert!(
            kept.cursor() as u64 >= socket.cursor,
            "{} of {} steps kept",
            kept.cursor(),
            socket.cursor
        );
        assert_eq!(kept.steps(), &mirror.steps()[..kept.cursor()]);
    }
    assert!(moves > 0);
}

#[test]
fn ludo_loses_no_acknowledged_move_in_30_kills() {
    survives_kills::<Ludo>(30);
}

#[test]
fn labyrinth_loses_no_acknowledged_move_in_30_kills() {
    survives_kills::<Labyrinth>(30);
}

/// A limit on file size stands in for a full disk, which only root could make.
#[cfg(unix)]
#[test]
fn a_move_that_cannot_be_stored_is_refused_and_not_shown() {
    let data = tempdir().unwrap();
    let mut command = std::process::Command::new("sh");
    let script = r#"trap '' XFSZ; ulimit -f 2000; exec "$0" serve --no-open --port 0 --data "$1""#;
    let server = Server::spawn(
        command
            .args(["-c", script, crate::process::PROGRAM])
            .arg(data.path()),
    );
    let mut host = Client::host(&server);
    let game = host.new_game("labyrinth", TWO_HERE);
    let (mut socket, mut mirror) = (
        Socket::join(&mut host, &game),
        host.history::<Labyrinth>(&game),
    );
    // A reader keeps the log from being emptied, which would make room again.
    let reader = Connection::open(data.path().join("podhradi.sqlite")).unwrap();
    (reader.execute_batch("BEGIN; SELECT count(*) FROM games")).unwrap();
    let refusal = (0..200).find_map(|seed| socket.play(&mut mirror, &mut Chance::new(seed)).err());
    assert!(
        matches!(&refusal, Some(Undone::Refused(why)) if why.contains("disk")),
        "{refusal:?}"
    );
    let acknowledged = mirror.cursor() - 1;
    assert_eq!(socket.cursor, acknowledged as u64);
    assert_eq!(host.history::<Labyrinth>(&game).cursor(), acknowledged);
    assert_eq!(host.post("/ludo/new", "").status(), 500);
    assert_eq!(host.get("/").status(), 200);
    drop(server);

    let server = Server::start(data.path(), &[]);
    assert_eq!(
        Client::host(&server).history::<Labyrinth>(&game).steps(),
        &mirror.steps()[..acknowledged]
    );
}

#[test]
fn one_damaged_game_stops_neither_the_others_nor_the_home_page() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path(), &[]);
    let mut host = Client::host(&server);
    let sound = host.new_game("ludo", TWO_HERE);
    let database = Connection::open(data.path().join("podhradi.sqlite")).unwrap();
    for (damage, expected) in [
        (
            "UPDATE games SET setup = '{' WHERE id = ?",
            "setup is damaged",
        ),
        (
            "UPDATE games SET seating = '[]' WHERE id = ?",
            "seats are damaged",
        ),
        (
            "UPDATE games SET cursor = 5 WHERE id = ?",
            "moves are damaged",
        ),
        (
            "UPDATE games SET cursor = -1, winner = 99 WHERE id = ?",
            "damaged",
        ),
        (
            r#"INSERT INTO steps VALUES (?, 0, '{"roll":77}')"#,
            "moves are damaged",
        ),
        ("UPDATE games SET rules_version = 99 WHERE id = ?", "newer"),
    ] {
        let game = host.new_game("ludo", TWO_HERE);
        database.execute(damage, [game.rsplit('/').next()]).unwrap();
        let page = host.get(&game);
        assert!(
            page.status() == 422 && page.body().contains(expected),
            "{damage}: {page:?}"
        );
        assert!(host.get("/").body().contains(&game) && host.get("/ludo").body().contains(&sound));
        assert_eq!(host.get(&sound).status(), 200);
        assert_eq!(host.post(&format!("{game}/delete"), "").status(), 204);
    }
}
