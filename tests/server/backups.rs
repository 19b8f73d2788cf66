//! Backing up and restoring, by the commands and on the host's page.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::assert::Assert;
use podhradi_game::Chance;
use podhradi_ludo::Ludo;
use rusqlite::Connection;
use tempfile::tempdir;
use ureq::http::Response;

use crate::belongings::{MARK, make_things};
use crate::client::{Client, header};
use crate::household::{Household, between};
use crate::privacy::rows;
use crate::process::{PROGRAM, Server};
use crate::pupils::poll;
use crate::socket::Socket;

impl Client {
    pub fn upload(&mut self, path: &str, bytes: &[u8]) -> Response<String> {
        self.send("POST", path, "application/octet-stream", bytes)
    }

    pub fn download(&mut self, path: &str) -> Vec<u8> {
        let response = self.exchange("GET", path, "text/plain", b"");
        assert_eq!(response.status(), 200);
        response.into_body()
    }
}

pub fn run(command: &str, file: &Path, data: &Path) -> Assert {
    let mut program = assert_cmd::Command::new(PROGRAM);
    program.arg(command).arg(file).arg("--data").arg(data);
    program.timeout(crate::waiting::PATIENCE).assert()
}

fn complaint(run: Assert) -> String {
    String::from_utf8_lossy(&run.code(2).get_output().stderr).into_owned()
}

/// Every row but the settings of this computer.
pub fn contents(database: &Path) -> BTreeSet<String> {
    let mut rows = rows(&Connection::open(database).unwrap());
    rows.retain(|row| !(row.starts_with("settings") && row.contains("host-")));
    rows
}

pub fn copies(data: &Path) -> Vec<PathBuf> {
    let files = fs::read_dir(data).unwrap().map(|it| it.unwrap().path());
    let is_copy = |path: &PathBuf| path.to_str().unwrap().contains("-before-");
    files.filter(is_copy).collect()
}

pub fn has(bytes: &[u8], text: &str) -> bool {
    String::from_utf8_lossy(bytes).contains(text)
}

#[test]
fn a_backup_of_a_running_server_restores_whole_and_keeps_what_it_replaces() {
    let (mut home, other) = (Household::invited(), tempdir().unwrap());
    let mut ada = home.join("Ada");
    make_things(&mut ada);
    let file = other.path().join("june");
    run("backup", &file, home.data.path()).success();
    assert!(!has(&fs::read(&file).unwrap(), home.server.key().unwrap()));
    assert!(complaint(run("restore", &file, home.data.path())).contains("Stop it first"));

    let database = other.path().join("podhradi.sqlite");
    Client::host(&Server::start(other.path(), &[])).post("/people", "name=Bo");
    let replaced = contents(&database);
    let said = run("restore", &file, other.path()).success();
    let [kept] = &copies(other.path())[..] else {
        panic!("one copy is kept");
    };
    assert!(has(&said.get_output().stdout, kept.to_str().unwrap()));
    assert_eq!(contents(kept), replaced);
    let original = home.data.path().join("podhradi.sqlite");
    assert_eq!(contents(&database), contents(&original));

    let server = Server::start(other.path(), &[]);
    ada.port = server.port;
    assert!(ada.get("/class/ludo").body().contains(MARK));
}

#[test]
fn a_released_database_restores_into_a_new_folder_and_over_a_damaged_one() {
    for version in [2, 7] {
        let file = PathBuf::from(format!("tests/fixtures/database-{version}/podhradi.sqlite"));
        let parent = tempdir().unwrap();
        let data = parent.path().join("new");
        run("restore", &file, &data).success();
        assert!(copies(&data).is_empty());

        let rubbish = "no database at all".repeat(999);
        fs::write(data.join("podhradi.sqlite"), &rubbish).unwrap();
        run("restore", &file, &data).success();
        assert_eq!(fs::read_to_string(&copies(&data)[0]).unwrap(), rubbish);
        let games = Client::host(&Server::start(&data, &[])).get("/games?everybody=true");
        assert!(games.body().contains("/ludo/game/"));
    }
}

#[test]
fn a_database_restores_with_what_is_only_in_its_log_and_backs_up_before_an_upgrade() {
    for version in [2, 7] {
        let [old, new, other] = [(); 3].map(|()| tempdir().unwrap());
        let file = old.path().join("podhradi.sqlite");
        let released = format!("tests/fixtures/database-{version}/podhradi.sqlite");
        fs::copy(released, &file).unwrap();
        let writer = Connection::open(&file).unwrap();
        let change = "PRAGMA journal_mode = WAL; INSERT INTO settings VALUES ('last', 'logged')";
        writer.execute_batch(change).unwrap();

        let backup = other.path().join("june");
        run("backup", &backup, old.path()).success();
        for (file, data) in [(&file, &new), (&backup, &other)] {
            run("restore", file, data.path()).success();
            let restored = fs::read(data.path().join("podhradi.sqlite")).unwrap();
            assert!(has(&restored, "logged"), "{file:?} of version {version}");
        }
    }
}

#[test]
fn a_bad_or_newer_backup_is_refused_and_changes_nothing() {
    let (mut home, scratch) = (Household::invited(), tempdir().unwrap());
    let mut ada = home.join("Adelaide");
    let good = home.host.download("/backup/download");
    let file = scratch.path().join("backup");
    let changed = |bytes: &[u8], sql| {
        fs::write(&file, bytes).unwrap();
        Connection::open(&file).unwrap().execute_batch(sql).unwrap();
        fs::read(&file).unwrap()
    };
    let swapped = |from: &str, to: &str| {
        let at = (good.windows(from.len())).rposition(|it| it == from.as_bytes());
        let mut bytes = good.clone();
        bytes[at.unwrap()..][..to.len()].copy_from_slice(to.as_bytes());
        bytes
    };
    let mut overwritten = changed(&good, "VACUUM");
    overwritten[3 * 4096..6 * 4096].fill(7);
    let cases = [
        (b"a shopping list".to_vec(), "not a backup"),
        (vec![b'x'; 4096], "not a backup"),
        (changed(b"", "CREATE TABLE other (x)"), "not a backup"),
        (
            changed(b"", "CREATE TABLE other (x); PRAGMA user_version = 3"),
            "not a backup",
        ),
        (changed(&good, "DROP TABLE steps"), "not a backup"),
        (good[..good.len() / 2].to_vec(), "cut short"),
        (good[..8 * 4096].to_vec(), "cut short"),
        (swapped("Adelaide", "Adelaida"), "damaged"),
        (overwritten, "damaged"),
        (swapped("backup 1", "backup 2"), "newer"),
        (changed(&good, "PRAGMA user_version = 999"), "newer"),
    ];
    let before = rows(&home.database());
    let absent = scratch.path().join("data");
    for (bytes, cause) in cases {
        let refused = home.host.upload("/backup/restore?name=june", &bytes);
        assert!(
            refused.status() == 422 && refused.body().contains(cause),
            "{cause}: {refused:?}"
        );
        fs::write(&file, bytes).unwrap();
        assert!(complaint(run("restore", &file, &absent)).contains(cause));
    }
    assert_eq!(rows(&home.database()), before);
    assert!(copies(home.data.path()).is_empty() && !absent.exists());
    assert_eq!(ada.get("/me").status(), 200);
}

#[test]
fn backing_up_names_a_missing_database_and_never_writes_over_it() {
    let data = tempdir().unwrap();
    let database = data.path().join("podhradi.sqlite");
    assert!(complaint(run("backup", &database, data.path())).contains("has no podhradi.sqlite"));
    let _server = Server::start(data.path(), &[]);
    for (file, cause) in [
        ("podhradi.sqlite", "the database itself"),
        ("podhradi.sqlite-wal", "the database itself"),
        ("absent/june", "its folder does not exist"),
    ] {
        let refused = run("backup", &data.path().join(file), data.path());
        assert!(complaint(refused).contains(cause), "{file}");
    }
}

#[test]
fn after_a_restore_on_the_page_people_tables_and_tournaments_are_as_in_the_backup() {
    let mut home = Household::invited();
    let mut ada = home.join("Ada");
    let game = home.host.new_game("ludo", "seat0=here&seat1=here");
    let backup = home.host.download("/backup/download");

    let mut bo = home.join("Bo");
    home.host.post("/people/1/remove", "");
    let mut table = Socket::join(&mut home.host, &game);
    let mut mirror = home.host.history::<Ludo>(&game);
    assert!(table.play(&mut mirror, &mut Chance::new(1)).is_ok());
    let endless = "game=ludo&rules=basic&seats=2&games=10000000&player-leader=1&player-hunter=1";
    let tournament = header(&home.host.post("/tournament", endless), "location").to_owned();
    let mut tab = Socket::open(&bo, "/me/live").unwrap();
    tab.next();

    assert_eq!(home.host.upload("/backup/restore", &backup).status(), 204);
    assert_eq!(tab.news()["type"], "gone");
    assert_eq!(table.news()["type"], "gone");
    assert!(ada.get("/me").status() == 200 && bo.get("/me").status() == 403);
    assert_eq!(home.host.history::<Ludo>(&game).cursor(), 0);
    assert_eq!(home.host.get(&tournament).status(), 404);
    let mut woken = Socket::open(&ada, "/me/live?restored=0").unwrap();
    assert_eq!(woken.news()["type"], "gone");
    let mut outdated = home.host.clone();
    outdated.headers.push(("podhradi-restored", "0".to_owned()));
    assert_eq!(outdated.post("/people/1/remove", "").status(), 409);

    let page = home.host.get("/backup").into_body();
    assert!(page.contains("no longer here: Bo"), "{page}");
    let undo = between(&page, r#"data-restores=""#, "\"");
    assert_eq!(home.host.post(undo, "").status(), 204);
    assert!(ada.get("/me").status() == 403 && bo.get("/me").status() == 200);
    assert_eq!(home.host.history::<Ludo>(&game).cursor(), 1);
    poll(&mut home.host, &tournament, |page| {
        page.contains("data-running")
    });
}

#[test]
fn restoring_on_a_new_computer_neither_locks_the_host_out_nor_shares() {
    let mut home = Household::invited();
    home.join("Ada");
    let (backup, data) = (home.host.download("/backup/download"), tempdir().unwrap());
    let server = Server::start(data.path(), &[]);
    let mut host = Client::host(&server);
    assert_eq!(host.upload("/backup/restore", &backup).status(), 204);
    assert!(host.get("/people").body().contains("Ada"));
    assert_eq!(Client::stranger(&server).get("/people").status(), 403);
    drop(server);
    assert!(!Server::start(data.path(), &[]).printed.contains("Guests"));
}

#[test]
fn only_a_kept_copy_can_be_deleted() {
    let mut home = Household::invited();
    for name in [
        "podhradi.sqlite",
        "..%2Fother",
        "podhradi-2026-01-01-000000-before-restore.sqlite",
    ] {
        let refused = home.host.post(&format!("/backup/copies/{name}/delete"), "");
        assert_eq!(refused.status(), 404);
    }
    assert!(home.data.path().join("podhradi.sqlite").exists());
}
