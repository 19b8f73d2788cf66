//! Members of the household at tables of their own, and at others'.

use serde_json::json;

use crate::client::header;
use crate::household::Household;
use crate::results::{SURE_WIN, finish};
use crate::socket::Socket;

#[test]
fn a_member_runs_their_own_table_and_no_other() {
    let mut household = Household::invited();
    let (mut ada, mut bara) = (household.join("Ada"), household.join("Bára"));
    let game = ada.new_game("labyrinth", "seat0=here&seat1=free&cards=secret");
    let (mut runner, mut other) = (
        Socket::join(&mut ada, &game),
        Socket::join(&mut bara, &game),
    );
    other.sit(1, "");
    runner.wait_for("players", "Bára");
    assert!(runner.regions["players"].contains("Ada"));
    assert!(bara.get("/labyrinth").body().contains(&game));

    let take = json!({"type": "assign", "seat": 0, "occupant": "here"});
    assert!(other.refusal(take).contains("whoever started"));
    assert!(!other.regions.contains_key("seats"));
    for action in ["rematch", "delete", "branch"] {
        assert_eq!(
            bara.post(&format!("{game}/{action}"), "cursor=0").status(),
            403
        );
    }
    for member in [&mut ada, &mut bara] {
        assert_eq!(
            member.get(&format!("{game}/save")).status(),
            403,
            "it holds the other's cards"
        );
    }
    assert_eq!(
        ada.post(&format!("{game}/branch"), "cursor=0").status(),
        403
    );
    runner
        .command(json!({"type": "adjust", "pace": "fast"}))
        .unwrap();
    assert_eq!(ada.post(&format!("{game}/delete"), "").status(), 204);
}

#[test]
fn the_host_keeps_a_seat_for_a_member_whose_removal_closes_their_page() {
    let mut household = Household::invited();
    let mut ada = household.join("Ada");
    let game = household.host.new_game("ludo", "seat0=member:1&seat1=here");
    let mut socket = Socket::join(&mut ada, &game);
    assert!(socket.regions["status"].contains("mine") && socket.regions["status"].contains("Ada"));
    assert_eq!(
        ada.post("/ludo/new", "seat0=here&seat1=member:1").status(),
        422
    );

    household.host.post("/people/1/remove", "");
    while let Some(message) = socket.next() {
        assert_ne!(message["type"], "alive");
    }
}

#[test]
fn three_wins_bring_a_suggestion_of_the_next_level() {
    let mut household = Household::invited();
    let mut ada = household.join("Ada");
    let form = format!("seat0=here&seat1=computer:level-2&{SURE_WIN}");
    let suggestion = "3 wins against the Rabbit! Ready for the Fox?";
    let mut game = String::new();
    for wins in 1..=3 {
        game = ada.new_game("ludo", &form);
        let socket = finish(&mut ada, &game);
        assert_eq!(socket.regions["notice"].contains(suggestion), wins == 3);
    }
    assert!(ada.get("/ludo").body().contains(suggestion));
    // A table that everybody has left is loaded anew.
    for _ in 0..5 {
        assert!(ada.get(&game).body().contains(suggestion));
    }
    assert!(!ada.get("/labyrinth").body().contains(suggestion));
    assert!(!household.host.get("/ludo").body().contains(suggestion));

    let rematch = ada.post(&format!("{game}/rematch"), "level=level-3");
    assert!(
        Socket::join(&mut ada, header(&rematch, "location")).regions["players"].contains("Fox")
    );
}
