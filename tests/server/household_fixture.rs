//! A household's database opens whole. Each version from the third on has such a fixture.
//!
//! After adding a migration: `cargo test --test server write_the_fixture -- --ignored`.

use std::fs;

use podhradi_game::{Chance, Game, Turn};
use podhradi_ludo::Ludo;
use rusqlite::Connection;
use serde_json::json;
use tempfile::tempdir;

use crate::belongings::{MARK, make_class_work, make_things};
use crate::client::{Client, header};
use crate::household::Household;
use crate::process::Server;
use crate::pupils::poll;
use crate::scores::SHORT_GAME;
use crate::socket::Socket;

fn version(database: &Connection) -> u32 {
    database
        .pragma_query_value(None, "user_version", |row| row.get(0))
        .unwrap()
}

fn path(version: u32) -> String {
    format!("tests/fixtures/database-{version}/podhradi.sqlite")
}

#[test]
#[ignore = "it writes a fixture"]
fn write_the_fixture() {
    let mut home = Household::invited();
    let mut ada = home.join("Ada");
    let maze = make_things(&mut ada).pop().unwrap();
    let walk = json!({ "revision": 0, "walls": "solid", "moves": ">", "hint": false });
    assert_eq!(
        ada.post_json(&format!("/maze/{maze}/walk"), &walk).status(),
        200
    );

    let host = &mut home.host;
    make_class_work(host, &mut ada);
    host.post("/people", "name=Bo");
    let game = host.new_game("ludo", SHORT_GAME);
    let (mut socket, mut mirror) = (Socket::join(host, &game), host.history::<Ludo>(&game));
    while mirror.game().turn() != Turn::Over {
        socket.play(&mut mirror, &mut Chance::new(1)).unwrap();
    }
    let round = host.post(
        "/class/ludo/rounds",
        "seats=2&seed=7&rules=basic&games=20&player-leader=on",
    );
    poll(host, header(&round, "location"), |page| {
        !page.contains("data-running")
    });
    let run = host.post(
        "/tournament",
        "game=ludo&rules=basic&seats=2&games=20&player-leader=1&player-hunter=1",
    );
    poll(
        host,
        &format!("{}/live", header(&run, "location")),
        |page| !page.contains("data-running"),
    );

    let database = home.database();
    let path = path(version(&database));
    let _ = fs::remove_file(&path);
    fs::create_dir_all(path.rsplit_once('/').unwrap().0).unwrap();
    database
        .execute("DELETE FROM settings WHERE name = 'host-key'", [])
        .unwrap();
    database.execute("VACUUM INTO ?", [path]).unwrap();
}

fn opens_whole(fixture: &str) {
    let data = tempdir().unwrap();
    let copy = data.path().join("podhradi.sqlite");
    fs::copy(fixture, &copy).unwrap();
    let database = Connection::open(copy).unwrap();
    let first = |query: &str| {
        database
            .query_row(query, [], |row| row.get::<_, String>(0))
            .unwrap()
    };
    let code = first("SELECT code FROM people WHERE name = 'Ada'");
    let games = ["ludo", "labyrinth"].map(|kind| {
        first(&format!(
            "SELECT '/{kind}/game/' || id FROM games WHERE owner = 1 AND kind = '{kind}'"
        ))
    });
    let assignments = database
        .prepare("SELECT * FROM assignments")
        .map(|mut query| query.exists([]));
    let has_assignments = assignments == Ok(Ok(true));
    drop(database);

    let server = Server::start(data.path(), &["--share"]);
    let (mut host, mut ada) = (Client::host(&server), Client::stranger(&server));
    assert_eq!(ada.post("/join", &format!("code={code}")).status(), 303);
    let pages = [
        "/",
        "/maze",
        "/ludo/designer",
        "/class",
        "/class/ludo",
        "/class/versions/1",
    ];
    for page in pages.into_iter().chain(games.iter().map(String::as_str)) {
        assert!(ada.get(page).body().contains(MARK), "{fixture}: {page}");
    }
    assert!(!host.get("/class").body().contains("own-group"));
    assert!(host.get("/people").body().contains("Ada"));
    for page in ["/class", "/class/assignments/1/pupils/1"]
        .iter()
        .filter(|_| has_assignments)
    {
        assert!(
            host.get(page).body().contains(&format!("line 1: {MARK}")),
            "{fixture}: {page}"
        );
    }
    assert!(ada.get("/scores").body().contains("Has beaten"));
    assert!(ada.get("/class/rounds/1").body().contains("Leader"));
    assert!(
        host.get("/tournament")
            .body()
            .contains(r#"href="/tournament/"#)
    );
}

#[test]
fn the_fixtures_open_and_the_present_version_has_one() {
    let present = version(&Household::invited().database());
    for fixture in (3..present)
        .map(path)
        .filter(|path| fs::exists(path).unwrap())
    {
        opens_whole(&fixture);
    }
    assert!(
        fs::exists(path(present)).unwrap(),
        "this file's first lines say how to write it"
    );
    opens_whole(&path(present));
}
