//! A mutation fuzzer for everything that we read. `PODHRADI_FUZZ_ROUNDS` makes it run longer.

use podhradi_game::{Chance, Game, SaveFormat};

use crate::{Draft, Ludo, Position, RulesBuilder, Weights};

const WORDS: &[&str] = &[
    "0",
    "1",
    "-1",
    "6",
    "12",
    "-12",
    "100",
    "127",
    "-128",
    "255",
    "256",
    "32767",
    "-32768",
    "1e9",
    "0.5",
    "9223372036854775807",
    "18446744073709551616",
    "true",
    "null",
    "nan",
    "[]",
    "{}",
    "[[2,3]]",
    "ž",
    "\n",
    "\u{feff}",
    "\"",
    "tank",
    "helicopter",
    "wild",
    "line",
    "odd_back",
    "choose",
    "sum_sixes",
    "bumper",
    "seed",
    "stars",
    "block",
    "lap",
    "to",
    "jail",
    "invented4",
];

/// Changes a few words or bytes, since most changes of bytes alone stop at the syntax.
fn mutate(sample: &str, chance: &mut Chance) -> Vec<u8> {
    let mut bytes = sample.as_bytes().to_vec();
    for _ in 0..=chance.below(3) {
        let at = chance.below(bytes.len());
        let in_word = |byte: &&u8| byte.is_ascii_alphanumeric() || b"_-".contains(byte);
        let start = at - bytes[..at].iter().rev().take_while(in_word).count();
        let word = start..at + bytes[at..].iter().take_while(in_word).count();
        match chance.below(10) {
            0 => bytes.insert(at, chance.bits() as u8),
            1 => drop(bytes.drain(at..bytes.len().min(at + chance.below(20)))),
            2..=4 => drop(bytes.splice(word, chance.below(45).to_string().into_bytes())),
            _ => drop(bytes.splice(word, WORDS[chance.below(WORDS.len())].bytes())),
        }
    }
    bytes
}

/// `read` must not panic, and the mutants must reach both of its answers.
fn fuzz<E: ToString>(sample: &str, read: impl Fn(&[u8]) -> Result<(), E>) {
    let rounds =
        std::env::var("PODHRADI_FUZZ_ROUNDS").map_or(1500, |rounds| rounds.parse().unwrap());
    let mut chance = Chance::new(rounds);
    let errors = (0..rounds).filter_map(|_| read(&mutate(sample, &mut chance)).err());
    let refused = errors
        .inspect(|error| assert!(error.to_string().len() > 10))
        .count() as u64;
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
