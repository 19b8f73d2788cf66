//! Ports and data folders.

use std::fs;
use std::net::TcpListener;
use std::path::Path;
use std::process::{Command, Stdio};

use rusqlite::Connection;
use tempfile::tempdir;

use crate::client::Client;
use crate::process::{PROGRAM, Server};

/// What a server that must not start says.
fn complaint(mut command: Command, data: &Path, flags: &[&str]) -> String {
    command
        .args(["serve", "--no-open", "--data"])
        .arg(data)
        .args(flags);
    let mut command = assert_cmd::Command::from_std(command);
    let run = command
        .timeout(std::time::Duration::from_secs(20))
        .assert()
        .code(2);
    String::from_utf8_lossy(&run.get_output().stderr).into_owned()
}

fn program() -> Command {
    Command::new(PROGRAM)
}

#[test]
fn with_no_command_it_serves_and_moves_on_from_a_taken_default_port() {
    let data = tempdir().unwrap();
    // If this fails, something else has the port, which serves as well.
    let _taken = TcpListener::bind(("127.0.0.1", 7345));
    let mut command = program();
    let mut server = Server::spawn(
        command
            .arg("--no-open")
            .env("PODHRADI_DATA", data.path())
            .stderr(Stdio::piped()),
    );
    assert_ne!(server.port, 7345);
    let home = Client::host(&server).get("/").into_body();
    assert!(
        ["White Lady", "Ludo", "Labyrinth"]
            .iter()
            .all(|game| home.contains(game))
    );
    let stderr = server.child.stderr.take().unwrap();
    drop(server);
    assert!(
        std::io::read_to_string(stderr)
            .unwrap()
            .contains("port 7345 is taken")
    );
}

#[test]
fn a_port_that_was_asked_for_is_not_swapped_for_another() {
    let taken = TcpListener::bind(("127.0.0.1", 0)).unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let said = complaint(program(), tempdir().unwrap().path(), &["--port", &port]);
    assert!(
        said.contains(&format!("cannot listen on port {port}")),
        "{said}"
    );
}

#[test]
fn a_second_server_on_one_folder_points_to_the_first() {
    let data = tempdir().unwrap();
    let first = Server::start(data.path(), &[]);
    let said = complaint(program(), data.path(), &["--port", "0"]);
    assert!(
        said.contains("already running") && said.contains(&first.port.to_string()),
        "{said}"
    );
    assert_eq!(Client::host(&first).post("/ludo/new", "").status(), 303);
}

#[test]
fn a_newer_or_foreign_database_is_refused_untouched() {
    let data = tempdir().unwrap();
    let path = data.path().join("podhradi.sqlite");
    let refused_untouched = |expected| {
        let before = fs::read(&path).unwrap();
        let said = complaint(program(), data.path(), &["--port", "0"]);
        assert!(said.contains(expected), "{said}");
        assert!(fs::read(&path).unwrap() == before);
    };
    Connection::open(&path)
        .unwrap()
        .execute_batch("CREATE TABLE later (x); PRAGMA user_version = 999")
        .unwrap();
    refused_untouched("newer Podhradí");
    fs::write(&path, "a shopping list, and a long one at that".repeat(99)).unwrap();
    refused_untouched("not a database");
}

#[test]
fn bad_settings_name_their_fix() {
    let data = tempdir().unwrap();
    let said = |flags| complaint(program(), data.path(), flags);
    assert!(said(&["--public-url", "https://games.test/ludo"]).contains("with no path"));
    assert!(said(&["--bot", "python3 bot.py"]).contains("mine=python3 bot.py"));
    assert!(said(&["--bot", "leader=python3 bot.py"]).contains("built-in player"));
    fs::write(data.path().join("file"), "").unwrap();
    assert!(complaint(program(), &data.path().join("file"), &[]).contains("not a folder"));
}

#[cfg(unix)]
#[test]
fn a_read_only_folder_is_refused_at_the_start() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    let data = tempdir().unwrap();
    let mut command = program();
    if data.path().metadata().unwrap().uid() == 0 {
        // Root may write anywhere, so an ordinary user runs the program, from where they can reach it.
        let copy = data.path().join("podhradi");
        assert!(
            Command::new("cp")
                .arg(PROGRAM)
                .arg(&copy)
                .status()
                .unwrap()
                .success()
        );
        command = Command::new(copy);
        command.uid(65534).current_dir(data.path());
    }
    fs::set_permissions(data.path(), fs::Permissions::from_mode(0o555)).unwrap();
    let said = complaint(command, data.path(), &["--port", "0"]);
    assert!(said.contains("read-only"), "{said}");
}

/// `BROWSER` names a script that notes the address which it is given.
#[cfg(target_os = "linux")]
#[test]
fn it_opens_a_browser_and_so_do_maze_open_and_a_second_start_beside_a_running_server() {
    let data = tempdir().unwrap();
    fs::write(
        data.path().join("browser"),
        r#"echo "$1" > noting; mv noting opened"#,
    )
    .unwrap();
    fs::write(data.path().join("maze.txt"), "2 1\n&#").unwrap();
    let command = |arguments: &[&str]| {
        let mut command = program();
        command.args(arguments).args(["--port", "0", "--data", "."]);
        command
            .current_dir(&data)
            .env("HOME", data.path())
            .env("BROWSER", "/bin/sh browser %s");
        command
    };
    let opened = || {
        let note = data.path().join("opened");
        for _ in 0..1000 {
            if let Ok(address) = fs::read_to_string(&note) {
                fs::remove_file(note).unwrap();
                return address;
            }
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        panic!("no browser was opened");
    };
    let server = Server::spawn(&mut command(&["serve"]));
    let address = format!("http://127.0.0.1:{}/", server.port);
    assert_eq!(opened().trim(), address);
    let run = |arguments| {
        assert_cmd::Command::from(command(arguments))
            .timeout(crate::waiting::PATIENCE)
            .assert()
    };
    run(&["maze", "open", "maze.txt"]).success();
    assert!(opened().starts_with(&format!("{address}maze/")));
    run(&["serve"]).success();
    assert_eq!(opened().trim(), address);

    // Every user of the machine can read a browser's arguments.
    drop(server);
    let flags = ["serve", "--public-url", "http://localhost"];
    let server = Server::spawn(&mut command(&flags));
    let key = server.key().unwrap();
    let expect_private_page = |link_ends: &str| {
        use std::os::unix::fs::PermissionsExt;
        let argument = opened();
        assert!(!argument.contains(key), "{argument}");
        let file = argument.trim().strip_prefix("file://").unwrap();
        assert_eq!(fs::metadata(file).unwrap().permissions().mode() & 0o77, 0);
        let link = format!("http://localhost/host?key={key}{link_ends}");
        assert!(fs::read_to_string(file).unwrap().contains(&link));
    };
    expect_private_page("\"");
    run(&["maze", "open", "maze.txt"]).success();
    expect_private_page("&to=/maze/");
}
