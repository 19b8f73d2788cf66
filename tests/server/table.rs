//! Moves, seats, undo and computer players.

use std::io::{Read, Write};
use std::net::TcpStream;

use podhradi_game::{Chance, Game, Turn};
use podhradi_labyrinth::Labyrinth;
use podhradi_ludo::Ludo;
use serde_json::json;
use tempfile::tempdir;

use crate::client::{Client, header};
use crate::process::Server;
use crate::python::has_python;
use crate::socket::Socket;

#[test]
fn joining_brings_one_update_however_soon_the_page_speaks() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path(), &[]);
    let game = Client::host(&server).new_game("ludo", "");
    let handshake = format!(
        "GET {game}/live HTTP/1.1\r\nHost: 127.0.0.1:{}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\
         Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
        server.port
    );
    // Raw frames, a command and a close, so that they arrive together with the handshake.
    let frames = b"\x81\x9c\0\0\0\0{\"type\":\"ping\",\"position\":0}\x88\x80\0\0\0\0";
    for _ in 0..30 {
        let mut stream = TcpStream::connect(("127.0.0.1", server.port)).unwrap();
        stream
            .write_all(&[handshake.as_bytes(), frames].concat())
            .unwrap();
        let mut answer = Vec::new();
        stream.read_to_end(&mut answer).unwrap();
        let answer = String::from_utf8_lossy(&answer);
        assert_eq!(answer.matches(r#""type":"update""#).count(), 1);
        assert!(answer.ends_with(r#"{"type":"done"}"#), "{answer}");
    }
}

#[test]
fn a_move_sent_twice_plays_once() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path(), &[]);
    let mut host = Client::host(&server);
    let game = host.new_game("labyrinth", "seat0=here&seat1=here");
    let (mut tab, mut stale_tab) = (
        Socket::join(&mut host, &game),
        Socket::join(&mut host, &game),
    );
    let push = json!({"type": "choose", "position": 0, "choice": 0});
    tab.command(push.clone()).unwrap();
    assert!(tab.refusal(push.clone()).contains("moved on"));
    tab.command(json!({"type": "undo"})).unwrap();
    assert!(
        stale_tab.refusal(push).contains("moved on"),
        "a position's name never comes back"
    );
    assert!(
        tab.refusal(json!({"type": "choose", "choice": 9999}))
            .contains("not possible")
    );
    assert!(
        tab.refusal(json!({"type": "roll"}))
            .contains("not possible")
    );
    assert_eq!(host.history::<Labyrinth>(&game).cursor(), 0);
}

#[test]
fn undo_across_devices_waits_for_everyone_else() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path(), &["--share"]);
    let mut host = Client::host(&server);
    let game = host.new_game("labyrinth", "seat0=here&name0=Ada&seat1=free&seat2=free");
    let mut ada = Socket::join(&mut host, &game);
    let [mut bara, mut cyril, mut watcher] =
        [(); 3].map(|()| Socket::join(&mut Client::stranger(&server), &game));
    bara.sit(1, "Bára");
    cyril.sit(2, "Cyril");
    ada.command(json!({"type": "choose", "choice": 0})).unwrap();
    let answer = |accept| json!({"type": "answer", "position": 1, "accept": accept});

    ada.command(json!({"type": "undo"})).unwrap();
    bara.wait_for("notice", "Ada asks to take back");
    assert!(ada.refusal(answer(true)).contains("no request"));
    assert!(watcher.refusal(answer(true)).contains("no request"));
    bara.command(answer(false)).unwrap();
    ada.wait_for("notice", "Bára declined");
    assert!(cyril.refusal(answer(true)).contains("no request"));

    ada.command(json!({"type": "undo"})).unwrap();
    bara.command(answer(true)).unwrap();
    assert_eq!(bara.cursor, 1);
    cyril.command(answer(true)).unwrap();
    assert_eq!(cyril.cursor, 0);
    assert!(
        watcher
            .refusal(json!({"type": "redo", "position": 2}))
            .contains("not possible")
    );
}

#[test]
fn undone_steps_can_be_redone_after_a_restart() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path(), &[]);
    let mut host = Client::host(&server);
    let game = host.new_game("ludo", "seat0=here&seat1=here&preset=classroom");
    let (mut socket, mut mirror) = (Socket::join(&mut host, &game), host.history::<Ludo>(&game));
    (0..10).for_each(|seed| socket.play(&mut mirror, &mut Chance::new(seed)).unwrap());
    (0..2).for_each(|_| socket.command(json!({"type": "undo"})).unwrap());
    assert_eq!(socket.cursor, 7);
    drop(server);

    let server = Server::start(data.path(), &[]);
    let mut host = Client::host(&server);
    let mut socket = Socket::join(&mut host, &game);
    assert_eq!(socket.cursor, 7);
    (0..2).for_each(|_| socket.command(json!({"type": "redo"})).unwrap());
    assert_eq!(host.history::<Ludo>(&game).record(), mirror.record());
}

#[test]
fn the_host_gives_a_guests_seat_to_a_computer_which_finishes_the_game() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path(), &["--share"]);
    let mut host = Client::host(&server);
    let game = host.new_game("ludo", "seat0=free&seat1=computer:leader&preset=classroom");
    let mut guest = Socket::join(&mut Client::stranger(&server), &game);
    guest.sit(0, "Bára");
    let mut socket = Socket::join(&mut host, &game);
    socket
        .command(json!({"type": "adjust", "pace": "instant"}))
        .unwrap();
    socket
        .command(json!({"type": "assign", "seat": 0, "occupant": "computer:hunter"}))
        .unwrap();
    guest.wait_for("status", "wins!");
    assert_eq!(host.history::<Ludo>(&game).game().turn(), Turn::Over);

    let rematch = header(&host.post(&format!("{game}/rematch"), ""), "location").to_owned();
    guest.wait_for("notice", &rematch);
    assert_eq!(
        host.history::<Ludo>(&rematch).setup(),
        host.history::<Ludo>(&game).setup()
    );
}

#[test]
fn a_person_plays_against_a_bot_named_at_the_start() {
    if !has_python() {
        return;
    }
    let data = tempdir().unwrap();
    let last_move = "import sys, json\nfor line in sys.stdin: print(len(json.loads(line)['moves']) - 1, flush=True)";
    std::fs::write(data.path().join("bot.py"), last_move).unwrap();
    let bot = format!("mine=python3 '{}'", data.path().join("bot.py").display());
    let server = Server::start(
        data.path(),
        &["--bot", &bot, "--bot", "broken=python3 -c pass"],
    );
    let mut host = Client::host(&server);

    let game = host.new_game("labyrinth", "seat0=computer:mine&seat1=here");
    let mut expected = host.history::<Labyrinth>(&game);
    (0..2).for_each(|_| {
        expected
            .decide(expected.game().decisions().len() - 1, &mut ())
            .unwrap()
    });
    Socket::join(&mut host, &game).wait_for("status", "seat-1 mine");
    assert_eq!(host.history::<Labyrinth>(&game).steps(), expected.steps());

    let game = host.new_game("labyrinth", "seat0=computer:broken&seat1=here");
    Socket::join(&mut host, &game).wait_for("notice", "gave no valid answer");
}

#[test]
fn deleting_a_game_sends_its_visitors_away() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path(), &[]);
    let mut host = Client::host(&server);
    let game = host.new_game("ludo", "");
    let mut socket = Socket::join(&mut host, &game);
    assert_eq!(host.post(&format!("{game}/delete"), "").status(), 204);
    assert_eq!(socket.next().unwrap()["type"], "gone");
    assert_eq!(host.get(&game).status(), 404);
    assert!(!host.get("/").body().contains(&game));
}

#[test]
fn a_player_that_thinks_for_long_holds_up_neither_its_own_table_nor_another() {
    if !has_python() {
        return;
    }
    let data = tempdir().unwrap();
    let server = Server::start(
        data.path(),
        &["--bot", "slow=python3 -c 'import sys; sys.stdin.read()'"],
    );
    let mut host = Client::host(&server);
    // More of them than the server has threads for its connections.
    let thinkers = 2 * std::thread::available_parallelism().unwrap().get().min(8);
    let mut waiting: Vec<_> = (0..thinkers)
        .map(|_| {
            let game = host.new_game("labyrinth", "seat0=computer:slow&seat1=here");
            let mut socket = Socket::join(&mut host, &game);
            socket
                .command(json!({"type": "adjust", "pace": "instant"}))
                .unwrap();
            socket
        })
        .collect();
    let game = host.new_game("labyrinth", "seat0=here&seat1=here");
    let (mut socket, mut mirror) = (
        Socket::join(&mut host, &game),
        host.history::<Labyrinth>(&game),
    );
    (0..4).for_each(|seed| socket.play(&mut mirror, &mut Chance::new(seed)).unwrap());
    let last = waiting.last_mut().unwrap();
    last.command(json!({"type": "assign", "seat": 1, "name": "Ada"}))
        .unwrap();
    assert_eq!((socket.cursor, last.cursor), (4, 0));
}
