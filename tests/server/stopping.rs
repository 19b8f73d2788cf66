//! A clean stop, and a file that gives its room back.

use std::fs;
use std::time::Duration;

use rusqlite::Connection;
use tempfile::tempdir;

use crate::client::Client;
use crate::process::Server;

pub fn eventually(mut is_so: impl FnMut() -> bool) -> bool {
    (0..1000).any(|_| {
        std::thread::sleep(Duration::from_millis(20));
        is_so()
    })
}

#[cfg(unix)]
fn signal(name: &str, process: impl ToString) -> bool {
    let mut kill = std::process::Command::new("sh");
    kill.args(["-c", r#"kill -s "$0" "$1""#, name, &process.to_string()]);
    kill.output().unwrap().status.success()
}

#[cfg(unix)]
#[tokio::test]
async fn after_a_signal_the_database_file_alone_holds_everything() {
    // Under `nohup` the server would inherit an ignored hangup. A handler is not inherited.
    let _handler = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::hangup());
    for name in ["INT", "TERM", "HUP"] {
        let (data, copy) = (tempdir().unwrap(), tempdir().unwrap());
        let mut server = Server::start(data.path(), &[]);
        let game = Client::host(&server).new_game("ludo", "");
        assert!(signal(name, server.child.id()));
        assert!(server.ends_well(), "{name}");
        assert!(!data.path().join("podhradi.sqlite-wal").exists());

        let [from, to] = [&data, &copy].map(|folder| folder.path().join("podhradi.sqlite"));
        fs::copy(from, to).unwrap();
        let server = Server::start(copy.path(), &[]);
        assert_eq!(Client::host(&server).get(&game).status(), 200);
    }
}

#[cfg(unix)]
#[test]
fn a_stop_ends_a_bot_that_is_thinking() {
    let data = tempdir().unwrap();
    let (script, note) = (data.path().join("bot"), data.path().join("pid"));
    let mute = format!(
        "echo $$ > {0}.new; mv {0}.new {0}; exec sleep 60",
        note.display()
    );
    fs::write(&script, mute).unwrap();
    let mut server = Server::start(
        data.path(),
        &["--bot", &format!("mute=sh {}", script.display())],
    );
    let mut host = Client::host(&server);
    let game = host.new_game("labyrinth", "seat0=computer:mute&seat1=here");
    let _present = crate::socket::Socket::join(&mut host, &game);
    assert!(eventually(|| note.exists()));
    assert!(signal("TERM", server.child.id()));
    assert!(server.ends_well());

    let bot = fs::read_to_string(note).unwrap();
    // Where nobody reaps orphans, a dead one still takes signals.
    let is_zombie = || {
        fs::read_to_string(format!("/proc/{}/stat", bot.trim())).is_ok_and(|it| it.contains(") Z"))
    };
    assert!(eventually(|| !signal("0", bot.trim()) || is_zombie()));
}

#[cfg(unix)]
#[test]
fn under_nohup_a_closed_terminal_does_not_stop_it() {
    let data = tempdir().unwrap();
    let mut command = std::process::Command::new("nohup");
    command.args([
        crate::process::PROGRAM,
        "--no-open",
        "--port",
        "0",
        "--data",
    ]);
    let server = Server::spawn(command.arg(data.path()));
    assert!(signal("HUP", server.child.id()));
    std::thread::sleep(Duration::from_millis(100));
    assert_eq!(Client::host(&server).get("/").status(), 200);
}

#[test]
fn deleting_a_long_game_shrinks_the_file_even_of_an_old_database() {
    let data = tempdir().unwrap();
    let path = data.path().join("podhradi.sqlite");
    fs::copy("tests/fixtures/database-2/podhradi.sqlite", &path).unwrap();
    let padding =
        "WITH RECURSIVE step(n) AS (SELECT 1000 UNION ALL SELECT n + 1 FROM step WHERE n < 9000)
        INSERT INTO steps SELECT 'ludo', n, hex(randomblob(200)) FROM step";
    Connection::open(&path)
        .unwrap()
        .execute(padding, [])
        .unwrap();
    let server = Server::start(data.path(), &[]);
    let size = || path.metadata().unwrap().len();
    assert!(size() > 3_000_000);
    assert_eq!(
        Client::host(&server)
            .post("/ludo/game/ludo/delete", "")
            .status(),
        204
    );
    assert!(eventually(|| size() < 500_000), "{} bytes are left", size());
}
