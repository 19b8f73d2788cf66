use podhradi_game::{Game, History, SaveFormat};
use podhradi_labyrinth::{Arrow, Labyrinth, Phase, Side};
use serde_json::{Value, json};

const SAVE: &str = include_str!("../fixtures/from-2015.csv");

fn changed(from: &str, to: &str) -> String {
    assert!(SAVE.contains(from));
    SAVE.replacen(from, to, 1)
}

fn game(text: &str) -> Labyrinth {
    let save = Labyrinth::read_save(text.as_bytes()).unwrap();
    History::from_record(save.record).unwrap().game().clone()
}

fn setup(text: &str) -> Value {
    json!(Labyrinth::read_save(text.as_bytes()).unwrap().record.setup)
}

#[test]
fn the_position_is_read_whole() {
    let position = json!(game(SAVE).view(None).position(&[]));
    assert_eq!(
        position["board"],
        json!(["┌─┬─┐", "│┌┘└│", "├─┬─┤", "│┐─┴│", "└─┴─┘"])
    );
    assert_eq!(
        (&position["spare"], &position["turn"]),
        (&json!("┐"), &json!(1))
    );
    assert_eq!(position["players"][0]["at"], json!([2, 0]));
    assert_eq!(position["players"][1]["score"], 1);
    assert_eq!(position["score_to_win"], 3);
    assert_eq!(position["target"], json!({"treasure": 2, "at": [2, 2]}));
    assert_eq!(
        position["treasures"][4],
        json!({"treasure": 4, "at": "spare"})
    );
}

#[test]
fn a_treasure_with_no_card_gets_one_at_the_bottom_of_the_pile() {
    assert_eq!(setup(SAVE)["pile"], json!([3, 0, 1]));
}

#[test]
fn the_last_push_counts_lines_from_one() {
    for (record, side, line) in [
        ("B;1;0;2", Side::Top, 1),
        ("B;1;6;4", Side::Bottom, 3),
        ("B;2;4;0", Side::Left, 3),
        ("B;2;2;6", Side::Right, 1),
    ] {
        let game = game(&changed("B;2;2;0", record));
        assert_eq!(game.view(None).last_push(), Some(Arrow { side, line }));
    }
    assert_eq!(
        game(&changed("B;2;2;0", "B;0;0;0")).view(None).barred(),
        None
    );
}

#[test]
fn a_game_saved_in_mid_turn_goes_on_with_the_walk() {
    assert_eq!(
        game(&changed("ST;1", "ST;2")).view(None).phase(),
        Phase::Walk
    );
}

#[test]
fn a_finished_game_has_its_winner_whatever_their_card() {
    for card in [";P;6", ";P;0", ""] {
        let text = changed("0;Ada;P;5", &format!("3;Ada{card}")).replace("ST;1", "ST;3");
        assert_eq!(game(&text).winner(), Some(0));
    }
}

#[test]
fn names_are_not_quoted_so_they_may_hold_anything() {
    for name in ["\"Ada", "A;P;da", "", " 7 ", "P", "a,b"] {
        let save = Labyrinth::read_save(changed("Ada", name).as_bytes()).unwrap();
        assert_eq!(save.players[0].name, name);
    }
}

#[test]
fn a_broken_save_names_its_row() {
    for (from, to, message) in [
        (
            "T;101;1;P;1",
            "T;102;1;P;1",
            "row 2: column 2 should hold a tile",
        ),
        (
            "T;101;1;P;1",
            "T;100;1;P;1",
            "row 2: column 2 should hold a tile",
        ),
        (
            "T;101;1;P;1",
            "T;101;1;P;25",
            "row 2: column 5 should hold a treasure from 1 to 24",
        ),
        (
            "T;101;1;P;1",
            "T;101;1;P;2",
            "row 8: treasure 2 is there twice",
        ),
        (
            "T;110;1",
            "X;110;1",
            "row 1: no row of a save begins with \"X\"",
        ),
        ("T;110;1", "", "row 29: the board needs 25 tiles, not 24"),
        (
            "P;2;0;0;Ada",
            "P;5;0;0;Ada",
            "row 31: column 2 should hold a row of the board",
        ),
        (
            "P;0;4;1;Bořek;P;3",
            "",
            "row 31: Labyrinth takes 2 to 4 players, not 1",
        ),
        (
            "CP;4",
            "CP;3",
            "row 41: the card of treasure 3 is there twice",
        ),
        (
            "CP;4",
            "CP;6",
            "row 41: treasure 6 has a card but is on no tile",
        ),
        (
            "B;2;2;0",
            "B;2;3;0",
            "row 43: column 3 should hold the even number of a line",
        ),
        ("\nS;5", "\nS;6", "row 44: the board's size must be odd"),
        (
            "A;1",
            "A;2",
            "row 45: column 2 should hold a player's number",
        ),
        ("ST;1", "", "row 46: the file ends with no \"ST\" row"),
    ] {
        let error = Labyrinth::read_save(changed(from, to).as_bytes()).unwrap_err();
        assert!(error.to_string().starts_with(message), "{to}: {error}");
    }
}

#[test]
fn an_import_survives_our_own_format() {
    let save = Labyrinth::read_save(changed("ST;1", "ST;2").as_bytes()).unwrap();
    assert_eq!(
        Labyrinth::read_save(Labyrinth::write_save(&save).as_bytes()),
        Ok(save)
    );
}
