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
    assert!(!ada.get("/class/ludo/versions").body().contains("put aside"));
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

#[test]
fn beginners_mistakes_are_explained() {
    let javascript = [
        ("function choose() { for (;;); }", "never ends"),
        (
            "function choose(p, moves) { moves[0]; }",
            "Is a return missing",
        ),
        (
            "function choose(p, moves) { return moves[0].to + 99; }",
            "Return the whole move",
        ),
        (
            "function Choose(p, moves) { return 0; }",
            "in small letters",
        ),
        (
            "function choose(p, moves) { return moves[0].captures[5].at; }",
            "before the dot",
        ),
        (
            "function choose(p, moves) { return moves.length() - 1; }",
            "is no function",
        ),
        (
            "function choose(p, moves) { const a = 0; a = 1; return a; }",
            "A const cannot",
        ),
        ("function choose(p, moves) { let a; let a; }", "only once"),
        (
            "function choose(p, moves) { return True; }",
            "JavaScript writes true",
        ),
        (
            "function choose(p, moves) { return [].reduce(Math.max); }",
            "The list is empty",
        ),
        (
            "function choose(p, moves) {\n  if (true) {\n  return 0;\n}",
            "has no partner",
        ),
        (
            "function choose(p, moves) { return choose(p, moves) + 1; }",
            "calls itself",
        ),
        (
            "def choose(position, moves):\n    return 0",
            "the other language",
        ),
    ];
    let python = [
        ("def choose(p, moves)\n    return 0", "ends with a colon"),
        ("def choose(p, moves):\nreturn 0", "spaces at the start"),
        (
            "def choose(p, moves):\n    if p = 1:\n        return 0",
            "To compare",
        ),
        (
            "def choose(p, moves):\n    return moves[0][„to“]",
            "word processor",
        ),
        (
            "def choose(p, moves):\n    return moves[0].to",
            "reached with brackets",
        ),
        (
            "def choose(p, moves):\n    return moves['to']",
            "pick an item first",
        ),
        (
            "def choose(p, moves):\n    return moves[0]['To']",
            "no field of that name",
        ),
        (
            "def choose(p, moves):\n    return moves[99]",
            "Counting starts at 0",
        ),
        (
            "def choose(p, moves):\n    return max(moves)",
            "which move is greater",
        ),
        (
            "def choose(p, moves):\n    return max([])",
            "The list is empty",
        ),
        (
            "def choose(p, moves):\n    return random.choice(moves)",
            "Import the module",
        ),
        (
            "def choose(p, moves):\n    return true",
            "Python writes True",
        ),
        ("def choose(moves):\n    return 0", "needs two"),
        (
            "def choose(p, moves):\n    return int(input())",
            "no keyboard",
        ),
        ("import numpy", "only a few modules"),
    ];
    let mut home = Household::invited();
    let mut ada = home.join("Ada");
    let mut cases = javascript.map(|case| ("js", case)).to_vec();
    if crate::python::has_python() {
        cases.extend(python.map(|case| ("py", case)));
    } else {
        assert!(
            press(&mut ada, "try", "py", "", "basic")
                .1
                .contains("Python")
        );
    }
    let mut unexplained = Vec::new();
    for (extension, (source, advice)) in cases {
        assert_eq!(press(&mut ada, "try", extension, source, "basic").0, 200);
        let card = result(&mut ada);
        if !card.contains(advice) {
            unexplained.push(format!("{source}: {}", between(&card, "</header>", "<h3>")));
        }
    }
    assert!(unexplained.is_empty(), "{unexplained:#?}");
}

#[test]
fn pupils_wait_in_line_and_see_their_place() {
    let mut home = Household::invited();
    let [mut ada, mut bo, mut cyril] = ["Ada", "Bo", "Cyril"].map(|name| home.join(name));
    let mut others: Vec<_> = (0..3)
        .map(|number| home.join(&format!("Eva{number}")))
        .collect();
    // However many cores there are, these hold all that the line may use.
    for pupil in others.iter_mut().chain([&mut ada]) {
        press(
            pupil,
            "try",
            "js",
            "function choose() { for (;;); }",
            "basic",
        );
    }
    let place = |card: &str| match card.contains("You are next") {
        true => 1,
        false => between(card, "Number ", " ").parse::<usize>().unwrap(),
    };
    let before = place(&press(&mut bo, "hand-in", "js", LAST, "basic").1);
    let behind = place(&press(&mut cyril, "try", "js", LAST, "basic").1);
    assert!(behind <= before + 1 && behind > 1, "{before} {behind}");
    assert_eq!(
        press(&mut bo, "try", "js", LAST, "basic").0,
        409,
        "a Try must not drop a hand-in"
    );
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
        "/ludo/trial",
        "/ludo/versions",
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
    socket.command(json!({ "type": "roll" })).unwrap();
    socket
        .command(json!({ "type": "choose", "choice": 0 }))
        .unwrap();
    let mut watcher = ada.clone();
    poll(&mut watcher, &game, |_| {
        ada.history::<Ludo>(&game).cursor() == 4
    });
    // The last move is the pass, which no built-in player would pick.
    let steps = ada.get(&format!("{game}/save")).into_body();
    assert_eq!(steps.matches("\"pass\"").count(), 1, "{steps}");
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
