//! A pupil's drafts, trials and versions.

use podhradi_ludo::Ludo;
use serde_json::json;

use crate::client::{Client, header};
use crate::household::{Household, between};
use crate::pupils::{poll, press, result};
use crate::socket::Socket;

pub const LAST: &str = "function choose(position, moves) { return moves.length - 1; }";

pub fn hand_in(pupil: &mut Client, source: &str) -> String {
    let (status, answer) = press(pupil, "hand-in", "js", source, "basic");
    assert_eq!(status, 200, "{answer}");
    result(pupil)
}

/// Under the classroom rules, where every roll has a move.
pub fn take_a_turn(socket: &mut Socket) {
    socket.command(json!({ "type": "roll" })).unwrap();
    socket
        .command(json!({ "type": "choose", "choice": 0 }))
        .unwrap();
}

fn save(pupil: &mut Client, source: &str, revision: i64) -> i64 {
    let draft = json!({ "extension": "js", "source": source, "revision": revision });
    pupil
        .post_json("/class/ludo/draft", &draft)
        .body()
        .parse()
        .unwrap()
}

#[test]
fn a_draft_that_another_window_or_a_file_replaces_is_put_aside() {
    let mut home = Household::invited();
    let mut ada = home.join("Ada");
    let first = save(&mut ada, "// one", 0);
    save(&mut ada, "// two", first);
    assert!(!ada.get("/class/ludo/live").body().contains("put aside"));
    save(&mut ada, "// from a stale window", first);
    assert_eq!(
        ada.post("/class/ludo/open?name=Bot.JS", "\u{feff}// žumpa\r\n")
            .status(),
        303
    );
    assert!(
        ada.get("/class/ludo")
            .body()
            .contains("\n// žumpa\n</textarea>")
    );
    for (id, text) in [(1, "// two"), (2, "// from a stale window")] {
        assert!(
            ada.get(&format!("/class/versions/{id}"))
                .body()
                .contains(text)
        );
    }
    assert_eq!(ada.post("/class/versions/1/restore", "").status(), 303);
    assert!(
        ada.get("/class/ludo")
            .body()
            .contains("\n// two</textarea>")
    );

    assert!(
        ada.post("/class/ludo/open?name=bot.docx", "x")
            .body()
            .contains("ends in .py or .js")
    );
    assert!(
        ada.post("/class/ludo/open?name=bot.js", &"x".repeat(65_537))
            .body()
            .contains("64 KiB")
    );
}

#[test]
fn only_a_bot_that_passes_the_check_is_handed_in_and_versions_stay() {
    let mut home = Household::invited();
    let mut ada = home.join("Ada");
    assert!(hand_in(&mut ada, LAST).contains("as version 1"));
    assert!(hand_in(&mut ada, LAST).contains("as version 1"));
    let card = hand_in(
        &mut ada,
        "function choose(position, moves) {\n  return mvoes[0];\n}",
    );
    assert!(
        card.contains("Not handed in") && card.contains(r#"data-line="2""#),
        "{card}"
    );
    assert!(
        card.contains("It happened here") && card.contains("<svg"),
        "{card}"
    );
    assert!(hand_in(&mut ada, "const choose = () => 0;").contains("as version 2"));
    assert!(
        ada.get("/class/versions/1")
            .body()
            .contains("moves.length - 1")
    );
}

/// Its first choice in each game takes a while, so that a Try lasts.
const PONDERER: &str =
    "let left = 500000; function choose() { while (left > 0) left--; return 0; }";

#[test]
fn every_pupil_has_a_figure_that_sharpens_while_the_others_still_play() {
    let mut home = Household::invited();
    let mut pupils: Vec<_> = (0..4).map(|id| home.join(&format!("Eva{id}"))).collect();
    for pupil in &mut pupils {
        press(pupil, "try", "js", PONDERER, "classic");
    }
    let games_beyond = |pupil: &mut Client, least: u32| {
        let games = |card: &str| between(card, "<progress value=\"", "\"").parse().unwrap();
        let card = poll(pupil, "/class/ludo/live", |card| least < games(card));
        assert!(card.contains("so far") && card.contains("gauge"), "{card}");
        games(&card)
    };
    let first = pupils.iter_mut().rev().map(|pupil| games_beyond(pupil, 0));
    let most = first.max().unwrap();
    games_beyond(&mut pupils[0], most);
}

#[test]
fn a_new_try_replaces_the_last_but_not_a_hand_in_and_an_endless_loop_stops_nobody_else() {
    let mut home = Household::invited();
    let [mut ada, mut bo] = ["Ada", "Bo"].map(|name| home.join(name));
    press(&mut ada, "hand-in", "js", "for (;;);", "basic");
    assert_eq!(press(&mut ada, "try", "js", LAST, "basic").0, 409);
    for source in [
        PONDERER,
        PONDERER,
        "function choose() { throw Error('third'); }",
    ] {
        assert_eq!(press(&mut bo, "try", "js", source, "classic").0, 200);
    }
    assert!(result(&mut bo).contains("third"));
    assert!(result(&mut ada).contains("Not handed in"));
}

#[test]
fn a_pupil_reaches_no_others_code_or_board() {
    let mut home = Household::invited();
    let [mut ada, mut bo] = ["Ada", "Bo"].map(|name| home.join(name));
    hand_in(&mut ada, &format!("// hush\n{LAST}"));
    save(&mut ada, "// hush", 0);
    assert_eq!(
        ada.post("/class/boards", "name=hush&rules=track%3D20")
            .status(),
        303
    );
    assert_eq!(
        ada.post("/class/boards", "name=x&rules=track%3D2").status(),
        422
    );
    for address in [
        "",
        "/live",
        "/ludo",
        "/ludo/live",
        "/ludo/losses/0",
        "/code",
        "/code.zip",
        "/pupils/1",
    ] {
        assert!(
            !bo.get(&format!("/class{address}")).body().contains("hush"),
            "{address}"
        );
    }
    for address in [
        "/class/versions/1",
        "/class/boards/1",
        "/class/ludo/sample?rules=board-1",
    ] {
        assert_eq!(bo.get(address).status(), 404, "{address}");
    }
    assert_eq!(press(&mut bo, "try", "js", LAST, "board-1").0, 404);

    assert_eq!(home.host.post("/class/boards/1/offer", "").status(), 204);
    assert_eq!(bo.get("/class/ludo/sample?rules=board-1").status(), 200);
    for address in [
        "/class/versions/1/restore",
        "/class/versions/1/delete",
        "/class/boards/1/delete",
    ] {
        assert_eq!(bo.post(address, "").status(), 404, "{address}");
    }
    assert!(home.host.get("/class/code").body().contains("// hush"));
}

#[test]
fn a_pupil_plays_against_the_bot_in_their_editor() {
    let mut home = Household::invited();
    let mut ada = home.join("Ada");
    let attempt =
        json!({ "extension": "js", "source": LAST, "rules": "classroom", "opponent": "" });
    let game = header(&ada.post_json("/class/ludo/duel", &attempt), "location").to_owned();
    let mut socket = Socket::join(&mut ada, &game);
    take_a_turn(&mut socket);
    let mut watcher = ada.clone();
    poll(&mut watcher, &game, |_| {
        ada.history::<Ludo>(&game).cursor() == 4
    });
    // The last move is the pass, which no built-in player would pick.
    let steps = ada.get(&format!("{game}/save")).into_body();
    assert_eq!(steps.matches("\"pass\"").count(), 1, "{steps}");
}

#[cfg(target_os = "linux")]
#[test]
fn many_duels_of_one_member_all_play_on_a_few_processes() {
    let mut home = Household::invited();
    let mut ada = home.join("Ada");
    let attempt =
        json!({ "extension": "js", "source": LAST, "rules": "classroom", "opponent": "" });
    let open = |_| {
        let game = header(&ada.post_json("/class/ludo/duel", &attempt), "location").to_owned();
        let mut socket = Socket::join(&mut ada, &game);
        take_a_turn(&mut socket);
        socket
    };
    let mut sockets: Vec<_> = (0..25).map(open).collect();
    for socket in &mut sockets {
        while socket.cursor < 4 {
            socket.next().unwrap();
        }
        assert!(!socket.received.contains("gave no move"));
    }
    let threads = std::fs::read_dir(format!("/proc/{}/task", home.server.child.id())).unwrap();
    let children = threads
        .filter_map(|thread| std::fs::read_to_string(thread.ok()?.path().join("children")).ok());
    assert_eq!(children.collect::<String>().split_whitespace().count(), 3);
}

#[test]
fn a_pupil_keeps_only_so_many_boards() {
    let mut home = Household::invited();
    let mut ada = home.join("Ada");
    let mut hand_in = |number| {
        ada.post("/class/boards", &format!("name={number}&rules=track%3D20"))
            .status()
    };
    assert!((1..=20).all(|number| hand_in(number) == 303));
    assert_eq!(hand_in(21), 409);
}
