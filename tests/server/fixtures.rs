//! A released database opens whole. Beside it lie the files that the same release made of it.

use std::fs;
use std::path::{Path, PathBuf};

use podhradi_game::SaveFormat;
use podhradi_labyrinth::Labyrinth;
use podhradi_ludo::Ludo;
use serde_json::json;
use tempfile::{TempDir, tempdir};

use crate::client::Client;
use crate::process::Server;
use crate::socket::Socket;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures/database-2")
        .join(name)
}

fn serve_a_copy() -> (Server, TempDir) {
    let data = tempdir().unwrap();
    fs::copy(
        fixture("podhradi.sqlite"),
        data.path().join("podhradi.sqlite"),
    )
    .unwrap();
    (Server::start(data.path(), &["--share"]), data)
}

/// The game was saved, and then its last step was undone.
fn opens_with_its_moves_and_seats<G: SaveFormat>(steps: usize) {
    let (server, _data) = serve_a_copy();
    let game = format!("/{0}/game/{0}", G::NAME);
    let save = fs::read(fixture(&format!("{}.{}", G::NAME, G::EXTENSION))).unwrap();
    let mut record = G::read_save(&save).unwrap().record;
    assert_eq!(record.steps.len(), steps);
    record.steps.pop();
    let mut host = Client::host(&server);
    assert_eq!(host.history::<G>(&game).record(), record);

    let mut bara = Client::stranger(&server);
    bara.cookies
        .push(format!("podhradi-device={}", "a".repeat(24)));
    let mut bara = Socket::join(&mut bara, &game);
    assert!(bara.regions["players"].contains(r#"Bára</span><span class="badge badge-person""#));
    Socket::join(&mut host, &game)
        .command(json!({"type": "redo"}))
        .unwrap();
    bara.command(json!({"type": "answer", "accept": true}))
        .unwrap();
    assert!(bara.cursor >= steps as u64);
}

#[test]
fn a_stored_game_of_ludo_opens() {
    opens_with_its_moves_and_seats::<Ludo>(150);
}

#[test]
fn a_stored_game_of_labyrinth_opens() {
    opens_with_its_moves_and_seats::<Labyrinth>(24);
}

#[test]
fn a_stored_maze_draft_opens() {
    let (server, _data) = serve_a_copy();
    let mut host = Client::host(&server);
    let gallery = host.get("/maze").into_body();
    assert!(gallery.contains("Random 5") && gallery.contains("First steps, 3 stars of 3"));
    let file = host
        .get(&format!("/maze/{}/file", "b".repeat(24)))
        .into_body();
    assert_eq!(file, fs::read_to_string(fixture("maze.txt")).unwrap());
}

#[test]
fn all_that_was_stored_before_there_were_people_is_the_hosts() {
    let (server, _data) = serve_a_copy();
    let mut host = Client::host(&server);
    let lists = |client: &mut Client| client.get("/").into_body() + client.get("/maze").body();
    let things = ["/ludo/game/ludo", "/labyrinth/game/labyrinth", "Random 5"];
    let own = lists(&mut host);
    assert!(things.iter().all(|thing| own.contains(thing)));
    assert!(host.get("/scores").body().contains("3 stars"));

    host.post("/people", "name=Ada");
    host.post("/me", "person=1");
    let adas = lists(&mut host);
    assert!(!things.iter().any(|thing| adas.contains(thing)));
}
