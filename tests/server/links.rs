//! A maze, a board and a finished game go from one program to another as links.

use std::io::Read;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::ZlibEncoder;
use serde_json::{Value, json};

use crate::assignments::form;
use crate::client::{Client, header};
use crate::household::{Household, between};
use crate::results::{SURE_WIN, finish, record};

const MAZE: &str = include_str!("../fixtures/link-1/maze.txt");
const BOARD: &str = include_str!("../fixtures/link-1/board.txt");
const LUDO: &str = include_str!("../fixtures/link-1/ludo.txt");
const LABYRINTH: &str = include_str!("../fixtures/link-1/labyrinth.txt");

fn fragment_from(sender: &mut Client, address: &str) -> String {
    between(sender.get(address).body(), "/link#", "\"").to_owned()
}

fn open(client: &mut Client, fragment: &str) -> String {
    let answer = client.post("/link", &form(&[("fragment", fragment)]));
    header(&answer, "location").to_owned()
}

fn pack(content: &Value) -> String {
    let (json, mut bytes) = (content.to_string(), Vec::new());
    let mut encoder = ZlibEncoder::new(json.as_bytes(), Compression::default());
    encoder.read_to_end(&mut bytes).unwrap();
    BASE64_URL_SAFE_NO_PAD.encode(bytes)
}

fn path(address: &str) -> &str {
    address.split('?').next().unwrap()
}

#[test]
fn the_first_version_opens_and_opening_again_adds_nothing() {
    let mut home = Household::invited();
    let mut ada = home.join("Ada");
    let links = [MAZE, BOARD, LUDO, LABYRINTH].map(str::trim);
    let pages = links.map(|link| open(&mut ada, link));
    for ending in ["", ").", "%22"] {
        assert_eq!(
            links.map(|link| open(&mut ada, &format!("{link}{ending}"))),
            pages
        );
    }
    assert_eq!(
        ["drafts", "designs", "games"].map(|rows| home.count(rows)),
        [1, 1, 2]
    );

    let [maze, board, ludo, labyrinth] = pages;
    let sheet = ada.get(&format!("{}/sheet", path(&maze))).into_body();
    assert!(
        sheet.contains("Žalář") && sheet.contains(r#""rule":"passable""#),
        "{sheet}"
    );
    assert_eq!(ada.get(&board).status(), 200);
    assert!(ada.get(&ludo).body().contains("Žofie"));
    assert_eq!(ada.get(&labyrinth).status(), 200);
    assert_ne!(
        open(&mut home.host, links[2]),
        ludo,
        "each person has their own"
    );
}

#[test]
fn a_maze_and_a_board_arrive_unchanged() {
    let (mut here, mut there) = (Household::invited(), Household::invited());
    let made = here.host.post(
        "/maze/new",
        "kind=random&width=80&height=80&spies=30&seed=1",
    );
    let sent = header(&made, "location");
    let got = open(
        &mut there.host,
        &fragment_from(&mut here.host, &format!("{sent}/link")),
    );
    assert_eq!(
        there.host.get(&format!("{}/file", path(&got))).body(),
        here.host.get(&format!("{sent}/file")).body()
    );

    for rules in [
        "base = 'classroom'\nplayers = 3",
        "track = 24\n[squares]\n5 = 'cesspit'",
    ] {
        let query = form(&[("rules", rules)]);
        let link = fragment_from(&mut here.host, &format!("/ludo/designer/link?{query}"));
        let file = open(&mut there.host, &link).replace("designer?", "designer/rules.toml?");
        let sent = here.host.get(&format!("/ludo/designer/rules.toml?{query}"));
        assert_eq!(there.host.get(&file).body(), sent.body());
    }
    assert_eq!(there.count("designs"), 2, "a board outlasts the next link");

    let named = form(&[("design", r#"{"version":2,"track":32,"name":"Dračí sluj"}"#)]);
    let link = fragment_from(&mut here.host, &format!("/ludo/designer/link?{named}"));
    open(&mut there.host, &link);
    assert!(there.host.get("/ludo/boards").body().contains("Dračí sluj"));
}

#[test]
fn only_a_finished_game_is_sent_and_it_goes_on_nobodys_record() {
    let (mut here, mut there) = (Household::invited(), Household::invited());
    let seats = format!("seat0=here&name0=Ada&seat1=computer:level-1&{SURE_WIN}");
    let game = here.host.new_game("ludo", &seats);
    let address = format!("{game}/link");
    assert!(
        here.host
            .get(&address)
            .body()
            .contains("Only a finished game")
    );
    finish(&mut here.host, &game);
    assert_eq!(here.join("Bo").get(&address).status(), 403);
    let link = fragment_from(&mut here.host, &address);
    assert_eq!(open(&mut here.host, &link), game);

    there.join("Ada");
    let got = open(&mut there.host, &link);
    assert_eq!(
        there.host.get(&format!("{got}/save")).body(),
        here.host.get(&format!("{game}/save")).body()
    );
    assert_eq!(record(&there, &got), "");
    assert_eq!(there.count("players WHERE person = 1"), 0);
}

#[test]
fn a_link_leads_to_the_site_once_the_host_has_named_it() {
    let mut home = Household::invited();
    let mut ada = home.join("Ada");
    assert!(
        ada.get("/ludo/designer/link")
            .body()
            .contains("only for members")
    );
    home.host
        .post("/class/homework/site", "site=school.test/games/");
    let offer = ada.get("/ludo/designer/link").into_body();
    assert!(
        offer.contains("https://school.test/games/#/link#") && !offer.contains("<form"),
        "{offer}"
    );
}

#[test]
fn a_bad_link_says_why_and_leaves_nothing_behind() {
    let mut home = Household::invited();
    let maze = |file: &str| {
        pack(&json!({"podhradi": "maze", "version": 1, "name": "", "walls": "solid", "file": file}))
    };
    let board = |file: &str| pack(&json!({"podhradi": "board", "version": 1, "file": file}));
    let game =
        |game: &str| pack(&json!({"podhradi": "game", "version": 1, "game": game, "file": "?"}));
    let mut cases = vec![
        (
            pack(&json!({"podhradi": "other", "version": 2})),
            "newer Podhradí",
        ),
        (pack(&json!({"podhradi": "maze", "version": 1})), "damaged"),
        (pack(&json!([1])), "damaged"),
        (MAZE.replacen(&MAZE[40..44], "AAAA", 1), "damaged"),
        ("A".repeat(70_000), "64 KiB"),
        (maze(&".".repeat(5 << 20)), "4 MiB"),
        (maze(&format!("300 1\n&#{}", ".".repeat(298))), "256"),
        (board(&"\n".repeat(300 << 10)), "256 KiB"),
        (board("track = 'far'"), "an error in the link"),
        (game("ludo"), "an error in the link"),
        (game("chess"), "no game called “chess”"),
    ];
    cases.extend((0..MAZE.trim().len()).map(|end| (MAZE[..end].to_owned(), "cut short")));
    for (fragment, reason) in cases {
        let answer = home.host.post("/link", &form(&[("fragment", &fragment)]));
        assert!(answer.body().contains(reason), "{reason}: {answer:?}");
    }
    assert_eq!(
        ["drafts", "designs", "games"].map(|rows| home.count(rows)),
        [0; 3]
    );
}

#[test]
fn what_is_too_large_for_a_link_is_left_to_a_file() {
    let mut home = Household::invited();
    let routes = [
        "><", "<>", "^v", "v^", ">><<", "^^vv", ">v<^", "<^>v", ">^<v", "v>^<", "<v>^", "^<v>",
    ];
    let mut state = 1_u32;
    let mut cell = |x: u32, y: u32| match (x, y) {
        (0, 0) => "&".to_owned(),
        (1, 0) => "#".to_owned(),
        (2..254, 2..254) => {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let route = |shift: u32| routes[(state >> shift) as usize % routes.len()];
            format!("@{}{}", route(12), route(22))
        }
        _ => ".".to_owned(),
    };
    let rows: Vec<String> = (0..256)
        .map(|y| (0..256).map(|x| cell(x, y)).collect())
        .collect();
    let loaded = home
        .host
        .post("/maze/load", &format!("256 256\n{}", rows.join("\n")));
    let maze = between(loaded.body(), r#""address":""#, "?");
    let answer = home.host.get(&format!("{maze}/link"));
    assert!(
        answer.body().contains("Save it as a file"),
        "{}",
        answer.status()
    );
}
