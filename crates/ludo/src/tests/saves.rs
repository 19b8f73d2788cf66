use podhradi_game::{Game, History, SaveFormat, Turn};

use super::board_of;
use crate::{Ludo, SaveError};

const SAVE: &str = include_str!("../../tests/fixtures/save-1.json");

#[test]
fn the_save_of_version_1_opens_and_is_written_back_the_same() {
    let save = Ludo::read_save(format!("\u{feff}{SAVE}").as_bytes()).unwrap();
    assert_eq!(Ludo::write_save(&save).trim_end(), SAVE.trim_end());
    assert_eq!(save.players[0].name, "Žofie");
    let history = History::from_record(save.record).unwrap();
    assert_eq!(
        (board_of(history.game()), history.game().turn()),
        ("0 4t | 0 0".into(), Turn::Roll(0))
    );
}

#[test]
fn a_bad_save_is_refused_with_its_cause() {
    let newer = SaveError::NewerVersion { found: 2, known: 1 };
    for (old, new, error) in [
        ("podhradi-ludo", "podhradi-maze", SaveError::NotASave),
        (
            "\"version\":1,\"players\"",
            "\"version\":2,\"seats\"",
            newer.clone(),
        ),
        ("\"rules_version\":1", "\"rules_version\":2", newer),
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
