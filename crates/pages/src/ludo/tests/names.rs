//! Whatever a rule file or a save can hold has its words and its picture.

use std::collections::BTreeSet;

use podhradi_ludo::{
    Colour, Direction, Draft, Kind, Ludo, Pairs, Picture, Preset, SaveError, Shape, Square, Switch,
    Warning,
};
use podhradi_model::Language::{self, Czech, English};
use podhradi_model::{HostedGame, Refusal};

use crate::assets;
use crate::language::LanguageExt;
use crate::ludo::names::Named;
use crate::refusal::RefusalExt;

fn explain_rules(error: &podhradi_ludo::RuleError, language: Language) -> String {
    Refusal::from(error.clone()).message(language)
}

#[test]
fn every_picture_and_colour_of_an_invention_exists() {
    for picture in Picture::ALL {
        assert!(
            assets::text(&format!("art/inventions/{}.svg", picture.name())).starts_with("<svg")
        );
        assert_ne!(t!(Czech, &picture.key()), picture.key());
    }
    let theme = assets::text("css/theme.css");
    assert!((Colour::ALL.iter()).all(|colour| theme.contains(&format!(".hue-{} ", colour.name()))));
}

#[test]
fn everything_in_a_rule_file_has_a_name_and_a_description() {
    fn check(things: &[impl Named]) {
        for (thing, language) in things
            .iter()
            .flat_map(|thing| [(thing, English), (thing, Czech)])
        {
            assert!(!thing.title(language).starts_with("ludo-"));
            assert!(thing.description(language).ends_with('.'));
        }
    }
    check(Preset::ALL);
    check(Shape::ALL);
    check(Pairs::ALL);
    check(Square::PLACEABLE);
    check(&[Square::Plain, Square::Teleport]);
    check(Kind::ALL);
    check(Direction::ALL);
    check(Switch::ALL);
}

#[test]
fn each_fault_warning_and_save_error_is_translated() {
    let files = [
        "track =",
        "",
        "version = 99",
        "trak = 20",
        "zzzzzzzz = 1",
        "board = 'rink'",
        "board = 'zzzzzzzz'",
        "[squares]\ntrack = 20",
        "track = 20\nTrack = 20",
        "track = true",
        "track = 5",
        "pieces = []",
        "teleports = [[4, 6]]\nsquares = { 4 = 'bumper' }",
        "squares = { 4 = 'teleport' }",
        "squares = { 1 = 'bumper' }",
        "die = [1, 2]",
        "base = 'classroom'\ndie = [-1]",
    ];
    let setup = |file: &str, players| {
        Draft::from_toml(file.as_bytes()).and_then(|draft| draft.setup(0, players))
    };
    let errors = files.map(|file| setup(file, 2).unwrap_err());
    for language in [English, Czech] {
        let mut texts: BTreeSet<_> = errors
            .iter()
            .map(|error| explain_rules(error, language))
            .collect();
        texts.insert(explain_rules(
            &setup("track = 20", 7).unwrap_err(),
            language,
        ));
        let warnings = [
            Warning::NoStepOfOne,
            Warning::HomeCanJam,
            Warning::HomeOutOfReach,
            Warning::EndlessTurn,
            Warning::UnusedPiece {
                name: "ogre".into(),
            },
            Warning::UnusedSquare {
                name: "cave".into(),
            },
        ];
        texts.extend(warnings.map(|warning| language.explain("ludo-warning", &warning)));
        let saves = [
            SaveError::NotASave,
            SaveError::Damaged {
                line: 1,
                column: 2,
                detail: String::new(),
            },
            SaveError::NewerVersion { found: 2, known: 1 },
            SaveError::PlayerCount { found: 2, seats: 3 },
            SaveError::IllegalStep { step: 4 },
        ];
        texts.extend(saves.map(|error| Ludo::refuse_save(&error).message(language)));
        assert_eq!(texts.len(), files.len() + 12);
    }
    assert_eq!(
        explain_rules(&errors[3], Czech),
        "Řádek 1, sloupec 1: Klíč „trak“ neexistuje. Nemá to být „track“?"
    );
}
