//! Reading and writing the keys of version 2.

use serde_json::json;

use super::rules;
use crate::{Carry, Colour, Draft, Kind, Pairs, Picture, RuleFault, Rules, Square, Switch};

const FIXTURE: &str = include_str!("../../tests/fixtures/rules-2.toml");

#[test]
fn the_rule_file_of_version_2_opens_and_reads_back_the_same() {
    let read = rules(FIXTURE);
    let board = (read.starts(), read.lap(), read.lane(), read.pairs());
    assert_eq!(board, (Some(4), 30, Some(3), Pairs::Safe));
    assert!(read.is_on(Switch::ThreeSixes));
    let wind = read.invented_square(read.square(5)).unwrap();
    assert_eq!(
        (&*wind.name, wind.title()),
        ("tailwind", "Vítr v \"zádech\"")
    );
    assert_eq!(
        (wind.picture, wind.colour),
        (Some(Picture::Tailwind), Some(Colour::Teal))
    );
    assert_eq!(wind.abilities.carry, Some(Carry::By(2)));
    let offered = read.square_abilities(read.square(12)).becomes;
    assert_eq!(
        Vec::from_iter(offered.iter().map(|&it| read.kind_name(it))),
        ["tank", "zlý střelec"]
    );
    assert_eq!(rules(&read.to_toml()), read);
    assert_eq!(serde_json::from_value::<Rules>(json!(read)).unwrap(), read);
}

#[test]
fn neither_the_order_of_inventions_nor_the_spelling_of_their_use_matters() {
    let draft = |keys| Draft::from(keys).rules(0, 4).unwrap();
    let one = draft(json!({ "piece": { "b": {}, "Žába": {} }, "pieces": ["Žába", "b"] }));
    let other = draft(json!({ "Piece": { "Žába": {}, "b": {} }, "pieces": ["zaba", "B"] }));
    assert_eq!(one, other);
    assert_eq!(one.pieces(), [Kind::Invented2, Kind::Invented1]);
}

#[test]
fn written_teleports_leave_the_squares_of_a_fixed_base() {
    assert_eq!(
        rules("base = 'stars'\nteleports = [[5, 7]]").square(9),
        Square::Hideout
    );
}

#[test]
fn a_wild_board_repeats_for_its_starts() {
    for seed in 0..40 {
        let draft = Draft::from(json!({ "base": "wild", "starts": 5, "pairs": "block" }));
        assert!(draft.setup(seed, 3).is_ok(), "seed {seed}");
    }
}

#[test]
fn every_new_fault_has_its_place_its_cause_and_a_way_out() {
    let five = "[piece.a]\n[piece.b]\n[piece.c]\n[piece.d]\n[piece.e]";
    for (toml, place, message) in [
        ("[square.x]\nmvoe = 2", (2, 1), "did you mean `move`?"),
        ("[piece.x]\ncolor = 'red'", (2, 1), "did you mean `colour`?"),
        (
            "[piece.x]\nmiss = 1",
            (2, 1),
            "the keys are crushes, armoured",
        ),
        ("[square.x]\nmove = 13", (2, 8), "choose from -12 to 12"),
        ("[square.x]\nto = 41", (2, 6), "choose from 1 to 40"),
        ("[square.x]\nblast = 4", (2, 9), "choose from 1 to 3"),
        ("[square.x]\nmiss = 0", (2, 8), "choose from 1 to 3"),
        (
            "[square.x]\nmove = 1\nto = 5",
            (3, 1),
            "both `move` and `to`",
        ),
        (
            "[square.x]\nbecome = ['guner']\n[piece.gunner]",
            (2, 11),
            "did you mean `gunner`?",
        ),
        (
            "[square.x]\npicture = 'lader'",
            (2, 11),
            "did you mean `ladder`?",
        ),
        ("[square.x]\ntitle = ''", (2, 9), "1 to 40 characters"),
        ("[square.x]\ntrack = 20", (2, 1), "move it above"),
        ("[square.x]\n[square.x]", (2, 9), "`x` is given twice"),
        ("[square.X]\n[square.x]", (2, 9), "`x` is given twice"),
        ("[square.'Žumpa']", (1, 9), "something built in"),
        ("[piece.tank]", (1, 8), "something built in"),
        (five, (5, 8), "room for 4"),
        (
            "[squares.wind]\nmove = 2",
            (1, 10),
            "did you mean `square.wind`?",
        ),
        (
            "square = { 7 = 'bumper' }",
            (1, 10),
            "did you mean `squares`?",
        ),
        (
            "squares = { 5 = 'wnid' }\n[square.wind]",
            (1, 17),
            "did you mean `wind`?",
        ),
        (
            "squares = { 1 = 'x' }\n[square.x]\nagain = true",
            (1, 13),
            "plain or a hideout",
        ),
        ("starts = 3", (1, 10), "4 players cannot share 3 starts"),
        ("lap = 41", (1, 7), "choose from 1 to 40"),
        ("lane = 9", (1, 8), "choose from 0 to 8"),
        ("pairs = 'blok'", (1, 9), "did you mean `block`?"),
        (
            "base = 'english'\ntrack = 40",
            (2, 9),
            "write a `lap` of 40 or less",
        ),
        (
            "base = 'stars'\ntrack = 44\nlap = 43",
            (2, 9),
            "special square on 48",
        ),
    ] {
        let error = Draft::from_toml(toml.as_bytes()).and_then(|draft| draft.setup(0, 4));
        let error = error.unwrap_err();
        assert!(
            error.place() == Some(place) && error.to_string().contains(message),
            "{toml}: {error}"
        );
    }
}

#[test]
fn a_rule_file_beyond_the_limit_is_refused_unread() {
    let mut file = "track = 20 ".to_owned();
    file += &"#".repeat(Draft::MAX_BYTES - file.len());
    assert!(Draft::from_toml(file.as_bytes()).is_ok());
    let error = Draft::from_toml((file + "#").as_bytes()).unwrap_err();
    assert_eq!(error.fault(), &RuleFault::TooLarge { kibibytes: 256 });
}
