use podhradi_game::{Game, History, Participant, Record, Save, SaveFormat, Turn};

use serde_json::json;

use super::board_of;
use crate::{Kind, Ludo, Piece, Preset, SaveError, Setup};

const SAVE: &str = include_str!("../../tests/fixtures/save-1.json");

#[test]
fn the_save_of_version_1_opens_and_is_written_back_as_version_2() {
    let save = Ludo::read_save(format!("\u{feff}{SAVE}").as_bytes()).unwrap();
    let today = SAVE.replace("\"version\":1", "\"version\":2");
    assert_eq!(Ludo::write_save(&save).trim_end(), today.trim_end());
    assert_eq!(save.players[0].name, "Žofie");
    let history = History::from_record(save.record).unwrap();
    assert_eq!(
        (board_of(history.game()), history.game().turn()),
        ("0 4t | 0 0".into(), Turn::Roll(0))
    );
}

#[test]
fn a_bad_save_is_refused_with_its_cause() {
    let newer = |found, known| SaveError::NewerVersion { found, known };
    for (old, new, error) in [
        ("podhradi-ludo", "podhradi-maze", SaveError::NotASave),
        (
            "\"version\":1,\"players\"",
            "\"version\":3,\"seats\"",
            newer(3, 2),
        ),
        ("\"rules_version\":1", "\"rules_version\":2", newer(2, 1)),
        (
            "{\"name\":\"Žofie\"},",
            "",
            SaveError::PlayerCount { found: 1, seats: 2 },
        ),
        ("\"to\":4", "\"to\":5", SaveError::IllegalStep { step: 4 }),
        (
            "\"roll\":2",
            "\"roll\":7",
            SaveError::IllegalStep { step: 7 },
        ),
    ] {
        assert_eq!(
            Ludo::read_save(SAVE.replace(old, new).as_bytes()),
            Err(error)
        );
    }
}

#[test]
fn a_save_that_is_cut_short_or_has_impossible_rules_is_damaged() {
    for text in [&SAVE[..200], &SAVE.replace("\"track\":20", "\"track\":2")] {
        assert!(matches!(
            Ludo::read_save(text.as_bytes()),
            Err(SaveError::Damaged { line: 1, .. })
        ));
    }
}

#[test]
fn damage_is_given_a_cause_that_a_page_can_translate() {
    for (text, cause, name) in [
        (&SAVE[..200], "cut-short", ""),
        (&SAVE.replace("\"seed\"", "\"sed\""), "missing", "seed"),
        (&SAVE.replace("\"tank\"", "\"tnak\""), "unknown", "tnak"),
        (&SAVE.replace("\"roll\":3", "\"roll\":300"), "value", "300"),
        (
            &SAVE.replace("\"track\":20", "\"track\":2"),
            "rules",
            "track",
        ),
        (&SAVE.replace("\"players\":2", "\"players\":9"), "setup", ""),
        (&SAVE.replace(",\"steps", ";\"steps"), "syntax", ","),
    ] {
        let error = json!(Ludo::read_save(text.as_bytes()).unwrap_err());
        assert_eq!(
            [&error["code"], &error["cause"], &error["name"]],
            ["damaged", cause, name]
        );
    }
}

#[test]
fn a_save_with_rules_larger_than_any_is_refused_before_they_are_read() {
    let die = format!("\"die\":[{}", "1,".repeat(200_000));
    let error = Ludo::read_save(SAVE.replace("\"die\":[", &die).as_bytes());
    assert_eq!(error, Err(SaveError::TooLarge));
}

#[test]
fn the_save_of_version_2_opens_and_is_written_back_the_same() {
    let text = include_str!("../../tests/fixtures/save-2.json");
    let save = Ludo::read_save(text.as_bytes()).unwrap();
    assert_eq!(Ludo::write_save(&save).trim_end(), text.trim_end());
    let history = History::from_record(save.record).unwrap();
    assert_eq!(board_of(history.game()), "0 6g | 0 22");
}

#[test]
fn a_head_start_packs_normal_pieces_at_the_end_of_home() {
    let setup = Setup::new(
        super::rules("pieces = ['helicopter', 'normal', 'normal']"),
        3,
    )
    .unwrap();
    assert!(setup.clone().with_head_start(&[3]).is_err());
    assert!(setup.clone().with_head_start(&[0; 4]).is_err());
    let setup = setup.with_head_start(&[0, 2]).unwrap();
    assert_eq!(board_of(&Ludo::new(&setup)), "0h 0 0 | 0h 42 43 | 0h 0 0");
    let save = Save::new(
        vec![Participant::person("Ada"); 3],
        Record::<Ludo>::new(setup, 0),
    );
    assert_eq!(
        Ludo::read_save(Ludo::write_save(&save).as_bytes()),
        Ok(save)
    );
    let english = Setup::new(Preset::English.rules(0, 2), 2)
        .unwrap()
        .with_head_start(&[2]);
    assert_eq!(
        Ludo::new(&english.unwrap()).pieces(0)[2..],
        [Piece::new(Kind::Normal, 57); 2]
    );
}
