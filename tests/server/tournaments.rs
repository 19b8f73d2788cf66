//! The page's tournaments are stored, and take the bots named at start-up.

use std::fs;
use std::time::Duration;

use rusqlite::Connection;
use tempfile::tempdir;

use crate::client::{Client, header};
use crate::process::Server;
use crate::python::has_python;

fn start(server: &Server, form: &str) -> String {
    header(&Client::host(server).post("/tournament", form), "location").to_owned()
}

fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let mut tries = (0..6000).map(|_| std::thread::sleep(Duration::from_millis(20)));
    tries.find_map(|()| look()).expect("it happens in time")
}

fn when_over(server: &Server, run: &str) -> String {
    let live = || Client::host(server).get(&format!("{run}/live")).into_body();
    eventually(|| Some(live()).filter(|live| !live.contains("data-running")))
}

/// No two runs share a bot's time.
fn without_times(page: &str) -> String {
    let cells = page.split("</td>");
    cells
        .filter(|cell| !cell.starts_with(r#"<td class="time">"#))
        .collect()
}

/// It plays at a crawl until the file `gate` is there, and notes each game that it sees.
const WAITING_BOT: &str = r#"
import json, os, sys, time
for line in sys.stdin:
    if json.loads(line)["ended"]:
        open(sys.argv[1] + "/seen", "a").write(f"{json.loads(line)['number']} ")
        os.path.exists(sys.argv[1] + "/gate") or time.sleep(0.1)
    print(0)
"#;

#[test]
fn after_a_kill_a_run_goes_on_from_where_it_was_and_ends_with_the_same_result() {
    if !has_python() {
        return;
    }
    let (data, notes) = (tempdir().unwrap(), tempdir().unwrap());
    fs::write(notes.path().join("bot.py"), WAITING_BOT).unwrap();
    let python = if cfg!(windows) { "python" } else { "python3" };
    let bot = format!("mine={python} '{0}/bot.py' '{0}'", notes.path().display());
    let form = "rules=own&rule-file=track%3D10%0Apieces%3D['normal']&player-mine=1&player-random=1&games=300&seed=3";
    let server = Server::start(data.path(), &["--bot", &bot]);
    let run = start(&server, form);
    let database = Connection::open(data.path().join("podhradi.sqlite")).unwrap();
    let query = "SELECT progress ->> '$.checkpoint.tally.games' FROM tournaments";
    let stored: Option<i64> = eventually(|| {
        database
            .query_one(query, [], |row| row.get(0))
            .ok()
            .filter(|games| *games > Some(4))
    });
    drop((server, database));
    assert!(stored < Some(300));

    fs::write(notes.path().join("gate"), "").unwrap();
    fs::write(notes.path().join("seen"), "").unwrap();
    let server = Server::start(data.path(), &["--bot", &bot]);
    let resumed = when_over(&server, &run);
    let seen = fs::read_to_string(notes.path().join("seen")).unwrap();
    assert!(
        seen.split_whitespace()
            .all(|game| game.parse().ok() > stored),
        "{seen}"
    );
    assert!(
        resumed.contains("300 games") && resumed.contains("track=10"),
        "{resumed}"
    );
    let again = start(&server, form);
    assert_eq!(
        without_times(&when_over(&server, &again)),
        without_times(&resumed.replace(&run[12..], &again[12..]))
    );
}

#[test]
fn a_stopped_run_stays_stopped_and_one_whose_bot_has_changed_does_not_look_alive() {
    let data = tempdir().unwrap();
    let file = data.path().join("ada.js");
    fs::write(&file, "const choose = () => 0").unwrap();
    let flags = ["--bot", &format!("ada={}", file.display())];
    let server = Server::start(data.path(), &flags);
    let stopped = start(&server, "games=10000000");
    Client::host(&server).post(&format!("{stopped}/cancel"), "");
    let before = when_over(&server, &stopped);
    let cut_off = start(&server, "games=10000000&player-ada=1&player-leader=1");
    drop(server);

    fs::write(&file, "const choose = () => 1").unwrap();
    let server = Server::start(data.path(), &flags);
    assert_eq!(when_over(&server, &stopped), before);
    assert!(when_over(&server, &cut_off).contains("cannot go on"));
    let list = Client::host(&server).get("/tournament").into_body();
    assert_eq!(list.matches(">stopped<").count(), 2, "{list}");
}

#[test]
fn a_broken_bot_is_set_aside_and_the_form_means_what_it_shows() {
    let data = tempdir().unwrap();
    let file = data.path().join("bo.js");
    fs::write(&file, "\nconst choose = () => <b>").unwrap();
    let server = Server::start(data.path(), &["--bot", &format!("bo={}", file.display())]);
    let results = |form| when_over(&server, &start(&server, form));
    let hidden_rules =
        results("rules=basic&rule-file=max_rolls%3D10&player-bo=1&player-leader=2&seats=2&games=4");
    for expected in [
        "set aside",
        "SyntaxError in line 2",
        "Draws: 0.",
        "are tied",
    ] {
        assert!(
            hidden_rules.contains(expected),
            "{expected}: {hidden_rules}"
        );
    }
    let all_that_fit = results("rules=own&rule-file=players%3D2%0Asquares.11%3D'cesspit'&games=12");
    assert!(
        all_that_fit.contains("Round robin at tables of 2"),
        "{all_that_fit}"
    );
}

/// Written by the first version that stored tournaments.
#[test]
fn a_stored_run_of_version_1_goes_on() {
    let data = tempdir().unwrap();
    drop(Server::start(data.path(), &[]));
    let rows = fs::read_to_string("tests/fixtures/tournament-1.sql").unwrap();
    let database = Connection::open(data.path().join("podhradi.sqlite")).unwrap();
    // One more draw than was played shows that the stored games are not played again.
    database
        .execute_batch(&rows.replace(r#""draws":0"#, r#""draws":1"#))
        .unwrap();
    let server = Server::start(data.path(), &[]);
    let resumed = when_over(&server, "/tournament/fixture");
    let again = start(
        &server,
        "rules=basic&player-leader=1&player-random=1&games=2000&seed=1",
    );
    assert!(resumed.contains("Draws: 1."), "{resumed}");
    assert_eq!(
        when_over(&server, &again),
        resumed
            .replace("fixture", &again[12..])
            .replace("Draws: 1.", "Draws: 0.")
    );
}

/// The bot never reads or answers, so only being killed closes its connection to the test.
#[cfg(unix)]
#[test]
fn a_thinking_bot_ends_when_the_server_stops() {
    if !has_python() {
        return;
    }
    use std::io::Read;

    let (data, listener) = (
        tempdir().unwrap(),
        std::net::TcpListener::bind("127.0.0.1:0").unwrap(),
    );
    let port = listener.local_addr().unwrap().port();
    let code = format!(
        "import socket, time; held = socket.create_connection(('127.0.0.1', {port})); time.sleep(60)"
    );
    let mut server = Server::start(
        data.path(),
        &["--bot", &format!("mine=python3 -c \"{code}\"")],
    );
    start(&server, "player-mine=1&player-leader=1");
    let (mut bot, _) = crate::waiting::within_limit(move || listener.accept()).unwrap();
    let mut stop = std::process::Command::new("sh");
    stop.args(["-c", &format!("kill -s TERM {}", server.child.id())])
        .status()
        .unwrap();
    assert!(server.ends_well());
    bot.set_read_timeout(Some(Duration::from_secs(20))).unwrap();
    assert_eq!(bot.read(&mut [0]).unwrap(), 0);
}
