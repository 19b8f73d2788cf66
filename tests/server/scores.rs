//! The scoreboard, and a member's quota of games.

use podhradi_game::{Chance, Game, Turn};
use podhradi_ludo::Ludo;
use serde_json::json;

use crate::household::{Household, between};
use crate::socket::Socket;

pub const SHORT_GAME: &str =
    "seat0=here&name0=Ada&seat1=here&name1=Bo&rules=track=12%0Apieces=[%22normal%22]";

#[test]
fn a_win_stays_on_the_scoreboard_after_undo_and_outlives_its_game() {
    let mut home = Household::invited();
    let (mut ada, host) = (home.join("Ada"), &mut home.host);
    host.post("/people", "name=Bo");
    let game = host.new_game("ludo", SHORT_GAME);
    assert!(ada.get("/").body().contains(&game) && !ada.get("/").body().contains("/delete"));
    let (mut socket, mut mirror) = (Socket::join(host, &game), host.history::<Ludo>(&game));
    while mirror.game().turn() != Turn::Over {
        socket.play(&mut mirror, &mut Chance::new(1)).unwrap();
    }
    let winner = mirror.game().winner().unwrap();
    let mut is_shown = || {
        let page = ada.get("/scores").into_body();
        page.split_once("Has beaten")
            .is_some_and(|(before, after)| {
                let (first, beaten) = (
                    before.rsplit("<bdi>").next().unwrap(),
                    between(after, "<bdi>", "×"),
                );
                first.starts_with(["Ada", "Bo"][winner])
                    && first.contains("1 win")
                    && beaten.starts_with(["Bo", "Ada"][winner])
                    && beaten.ends_with('1')
            })
    };
    assert!(is_shown());
    socket.command(json!({"type": "undo"})).unwrap();
    assert!(is_shown());
    host.post(&format!("{game}/delete"), "");
    assert!(is_shown());
}

#[test]
fn a_member_keeps_200_games_and_the_host_any_number() {
    let mut home = Household::invited();
    let mut ada = home.join("Ada");
    let game = ada.new_game("ludo", "");
    home.host.new_game("ludo", "");
    let copies = "WITH RECURSIVE copy(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copy WHERE n < 199)
        INSERT INTO games (id, kind, rules_version, setup, seed, seating, cursor, position, over, updated, owner)
        SELECT id || n, kind, rules_version, setup, seed, seating, 0, 0, 0, updated, owner FROM games, copy";
    home.database().execute(copies, []).unwrap();
    assert!(
        ada.post("/ludo/new", "")
            .body()
            .contains("at most 200 games")
    );
    assert!(ada.get("/").body().contains("All 200 games"));
    assert_eq!(home.host.post("/ludo/new", "").status(), 303);
    ada.post(&format!("{game}/delete"), "");
    assert_eq!(ada.post("/ludo/new", "").status(), 303);
}
