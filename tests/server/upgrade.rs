//! Version 7 of the database kept a round's games apart from the tournaments.

use std::fs;

use rusqlite::Connection;
use serde_json::Value;
use tempfile::tempdir;

use crate::client::Client;
use crate::league::finished;
use crate::process::Server;
use crate::pupils::poll;

#[test]
fn finished_and_running_rounds_and_tournaments_open_whole_and_go_on() {
    let data = tempdir().unwrap();
    let file = data.path().join("podhradi.sqlite");
    fs::copy("tests/fixtures/database-7/podhradi.sqlite", &file).unwrap();
    let database = Connection::open(&file).unwrap();
    for rows in ["rounds-7", "tournament-1"] {
        let rows = fs::read_to_string(format!("tests/fixtures/{rows}.sql")).unwrap();
        database.execute_batch(&rows).unwrap();
    }
    // One more draw than was played shows that the stored games are not played again.
    let marks = "UPDATE rounds SET checkpoint = json_set(checkpoint, '$.tally.draws', 1);
        UPDATE tournaments SET progress = json_set(progress, '$.checkpoint.tally.draws', 1) WHERE id = 'fixture'";
    database.execute_batch(marks).unwrap();
    let text = |query: &str| -> String { database.query_one(query, [], |row| row.get(0)).unwrap() };
    let json = |query: &str| text(query).parse::<Value>().unwrap();
    let [complete, stopped] =
        [1, 2].map(|id| json(&format!("SELECT standings FROM rounds WHERE id = {id}")));
    let points = "SELECT group_concat(points) FROM round_entries";
    let (earned, ended) = (
        text(points),
        text("SELECT id FROM tournaments WHERE number = 1"),
    );

    let server = Server::start(data.path(), &[]);
    let mut host = Client::host(&server);
    assert!(finished(&mut host, 2).contains("does not count"));
    assert!(finished(&mut host, 3).contains("one of its bots"));
    finished(&mut host, 4);
    let standings = |round: u32| {
        json(&format!(
            "SELECT progress -> '$.shown.standings' FROM tournaments WHERE round = {round}"
        ))
    };
    assert_eq!((standings(1), standings(2)), (complete.clone(), stopped));
    assert_eq!(
        text("SELECT group_concat(state) FROM rounds"),
        "complete,stopped,failed,complete"
    );
    let resumed = standings(4);
    assert_eq!(
        (&resumed["draws"], &complete["draws"]),
        (&1.into(), &0.into())
    );
    assert_eq!(
        resumed["players"][0]["wins"],
        complete["players"][0]["wins"]
    );
    assert_eq!(text(points), format!("{earned},{earned}"));

    let page = host.get(&format!("/tournament/{ended}")).into_body();
    assert!(
        page.contains("20 games") && !page.contains("data-running"),
        "{page}"
    );
    let page = poll(&mut host, "/tournament/fixture", |page| {
        !page.contains("data-running")
    });
    assert!(
        page.contains("2,000 games") && page.contains("Draws: 1."),
        "{page}"
    );
}
