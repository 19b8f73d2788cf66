//! Fuzzing everything that we read.

use podhradi_game::fuzz::{mutants, rounds};
use podhradi_game::{Game, SaveFormat};

use crate::{Draft, Ludo, Position, RulesBuilder, Weights};

const WORDS: &str = "6 12 -12 100 [[2,3]] tank helicopter wild line odd_back choose sum_sixes \
    bumper seed stars block lap to jail invented4";

/// `read` must not panic, and the mutants must reach both of its answers.
fn fuzz<E: ToString>(sample: &str, read: impl Fn(&[u8]) -> Result<(), E>) {
    let (rounds, words) = (rounds(1500), Vec::from_iter(WORDS.split(' ')));
    let mutants = mutants(sample.as_bytes(), &words, 1).take(rounds);
    let errors = mutants.filter_map(|mutant| read(&mutant).err());
    let refused = errors
        .inspect(|error| assert!(error.to_string().len() > 10))
        .count();
    assert!(0 < refused && refused < rounds);
}

#[test]
fn no_rule_file_panics_and_what_is_accepted_starts_a_game() {
    for sample in [
        include_str!("../../tests/fixtures/rules-1.toml"),
        include_str!("../../tests/fixtures/rules-2.toml"),
    ] {
        fuzz(sample, |bytes| {
            let setup = Draft::from_toml(bytes)?.setup(0, 2)?;
            setup.rules().warnings();
            assert_eq!(&super::rules(&setup.rules().to_toml()), setup.rules());
            Ludo::start(&setup).map(drop)
        });
    }
}

#[test]
fn no_position_panics() {
    const POSITION: &str = r#"{"rules":{"base":"classic","board":"ring","track":30,"direction":"choose","sum_sixes":true,
        "pieces":["tank","normal"],"squares":{"9":"bumper","6":"upgrade"},"teleports":[[7,20]]},
        "pieces":[[{"at":3,"kind":"helicopter"},{"at":4,"kind":"tank"}],[23,31]],"turn":0,"roll":6}"#;
    const INVENTED: &str = r#"{"rules":{"track":32,"starts":4,"lap":30,"lane":3,"pairs":"block","may_pass":true,
        "pieces":["crab","normal"],"squares":{"9":"jail"},"piece":{"crab":{"both_ways":true,"blast":2}},
        "square":{"jail":{"to":3,"miss":2,"become":["crab"]}}},
        "pieces":[[{"at":12,"kind":"crab"},6],[23,23]],"turn":0,"roll":3}"#;
    for sample in [POSITION, INVENTED] {
        fuzz(sample, |bytes| {
            Position::from_json(&String::from_utf8_lossy(bytes)).map(|position| {
                serde_json::to_string(&position.moves()).unwrap();
                let game = position.rolled();
                assert!((0..game.decisions().len()).all(|choice| game.preview(choice).is_ok()));
            })
        });
    }
}

#[test]
fn no_rules_in_the_making_panic() {
    let rules = super::rules(include_str!("../../tests/fixtures/rules-2.toml"));
    fuzz(&serde_json::to_string(&rules).unwrap(), |bytes| {
        serde_json::from_slice::<RulesBuilder>(bytes).map(|builder| drop(builder.build()))
    });
}

#[test]
fn no_save_panics() {
    for sample in [
        include_str!("../../tests/fixtures/save-1.json"),
        include_str!("../../tests/fixtures/save-2.json"),
    ] {
        fuzz(sample, |bytes| Ludo::read_save(bytes).map(drop));
    }
}

#[test]
fn no_weights_file_panics() {
    fuzz(
        include_str!("../../tests/fixtures/weights-1.toml"),
        |bytes| Weights::from_toml(bytes).map(drop),
    );
}
