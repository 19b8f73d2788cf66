use podhradi_game::{Chance, Game};

use super::{game, rules};
use crate::training::{fit_expert, train_network};
use crate::{Champion, Network, NetworkError, Practice, Preset, Setup, Training, Weights};

const VERSION_1: &[u8] = include_bytes!("../../weights/basic-2.net");
const VERSION_2: &[u8] = include_bytes!("../../tests/fixtures/network-2.net");
/// What the fixture was trained for.
const UPGRADES: &str =
    "track = 10\npieces = ['normal', 'normal']\nsquares = { 3 = 'upgrade', 8 = 'bumper' }";

fn setup(toml: &str, seats: usize) -> Setup {
    Setup::new(rules(toml), seats).unwrap()
}

#[test]
fn networks_of_both_versions_open_and_judge_as_they_did() {
    for (bytes, toml, board, expected) in [
        (
            VERSION_1,
            "base = 'basic'\ntrack = 40",
            "0 0 5 29 | 0 0 0 12",
            0.6275,
        ),
        (VERSION_2, UPGRADES, "2 7t | 0 4", 0.7284),
    ] {
        let network = Network::from_bytes(bytes).unwrap();
        let mut game = game(toml, board);
        assert_eq!(network.check(game.setup()), Ok(()));
        let node = crate::node::Node::of(&game);
        let chances = network.evaluation().chances(game.layout(), &node);
        assert!((chances[0] - expected).abs() < 1e-4, "{chances:?}");
        game.roll(3, &mut ()).unwrap();
        assert_eq!(
            Champion::with(network).chances(&game).len(),
            game.decisions().len()
        );
    }
}

#[test]
fn a_network_knows_which_games_it_is_for() {
    let check = |toml: &str, seats| {
        Network::from_bytes(VERSION_2)
            .unwrap()
            .check(&setup(toml, seats))
    };
    assert_eq!(
        check(&format!("{UPGRADES}\nplay_on = true\nmax_rolls = 900"), 2),
        Ok(())
    );
    assert_eq!(
        check(UPGRADES, 3),
        Err(NetworkError::OtherSeats {
            trained: 2,
            players: 3
        })
    );
    assert_eq!(
        check(&format!("{UPGRADES}\nmay_pass = true"), 2),
        Err(NetworkError::OtherRules)
    );
}

#[test]
fn a_file_that_is_no_whole_network_is_refused_with_its_cause() {
    let refusal = |bytes: &[u8]| Network::from_bytes(bytes).unwrap_err();
    assert_eq!(refusal(b"danger = 0"), NetworkError::NotANetwork);
    assert_eq!(
        refusal(b"podhradi-ludo-net\x03"),
        NetworkError::NewerVersion { found: 3 }
    );
    for bytes in [VERSION_1, VERSION_2] {
        assert_eq!(refusal(&bytes[..999]), NetworkError::Damaged);
        assert_eq!(refusal(&[bytes, b"\n"].concat()), NetworkError::Damaged);
    }
}

#[test]
fn a_damaged_network_is_refused_or_still_gives_chances() {
    let (chance, mut game) = (&mut Chance::new(1), game(UPGRADES, "2 7t | 0 4"));
    game.roll(1, &mut ()).unwrap();
    for round in 0..300 {
        let mut bytes = VERSION_2.to_vec();
        let reach = if round % 2 == 0 { 800 } else { bytes.len() };
        (0..=round % 3).for_each(|_| bytes[chance.below(reach)] = chance.bits() as u8);
        if let Ok(network) = Network::from_bytes(&bytes)
            && network.check(game.setup()).is_ok()
        {
            let chances = network
                .evaluation()
                .chances(game.layout(), &crate::node::Node::of(&game));
            assert!(
                (chances.iter().sum::<f32>() - 1.0).abs() < 1e-4,
                "{chances:?}"
            );
        }
    }
}

#[test]
fn training_is_repeatable_and_can_be_stopped() {
    let training = Training::new(&setup(UPGRADES, 2)).seconds(0.003);
    let bytes = |training: &Training| training.run(|_| true).0.to_bytes();
    assert_eq!(bytes(&training), bytes(&training));
    assert_ne!(bytes(&training), bytes(&training.clone().seed(1)));
    assert_eq!(training.seconds(1e4).run(|done| done == 0.0).1, 1);
}

#[test]
fn a_tenth_of_a_second_of_training_comes_closer_to_the_exact_chances() {
    let setup = setup(
        "base = 'classroom'\ntrack = 10\npieces = ['normal']\nsquares = { 2 = 'upgrade', 6 = 'cesspit' }",
        2,
    );
    let solution = crate::Solution::find(&setup, |_| true).unwrap();
    let error = |seconds| {
        let (network, _) = Training::new(&setup).seconds(seconds).run(|_| true);
        let positions = [3, 4, 5, 7, 9].map(|at| {
            let sets = [at, 0].map(|at| [crate::Piece::new(crate::Kind::Normal, at)]);
            crate::node::Node::of(&crate::Ludo::from_pieces(&setup, &sets, 1).unwrap())
        });
        let errors = positions.iter().map(|node| {
            let [ours, exact] = [network.evaluation(), solution.evaluation()]
                .map(|judge| judge.chances(setup.layout(), node)[0]);
            (ours - exact).abs()
        });
        errors.sum::<f32>() / 5.0
    };
    let (before, after) = (error(0.0), error(0.1));
    assert!(after < 0.02 && after < before / 2.0, "{before}, {after}");
}

#[test]
fn the_presets_for_two_to_four_come_trained() {
    for preset in [
        Preset::Basic,
        Preset::Classic,
        Preset::English,
        Preset::Stars,
    ] {
        for seats in 2..=4 {
            let setup = Setup::new(preset.rules(0, seats), seats).unwrap();
            let [one, other] = [1, 2].map(|seed| Training::new(&setup).seed(seed).run(|_| false).0);
            assert_eq!(
                (one.check(&setup), one.to_bytes()),
                (Ok(()), other.to_bytes())
            );
        }
    }
}

#[test]
fn the_makers_of_the_built_in_weights_are_repeatable() {
    let train = |start| train_network(Preset::Basic, 2, 3, 0.1, start).unwrap();
    let first = train(None);
    assert_eq!(first, train(None));
    assert_ne!(first, train(Some(&first)));
    assert_eq!(train_network(Preset::Basic, 4, 3, 0.1, Some(&first)), None);
    let teachers = [(setup(UPGRADES, 2), Network::from_bytes(VERSION_2).unwrap())];
    assert_eq!(fit_expert(&teachers, 3), fit_expert(&teachers, 3));
    assert_ne!(fit_expert(&teachers, 3), Weights::default());
}

#[test]
fn a_practice_gives_the_same_network_in_slices_at_once_and_restored() {
    // Setups that differ only in this are practised apart, and alike.
    let practice = |rolls: u32| {
        let setup = setup(&format!("{UPGRADES}\nmax_rolls = {rolls}"), 2).with_practice(0.01);
        (Practice::of(&setup).unwrap(), setup)
    };
    let chances = |setup: &Setup| {
        let game = crate::Ludo::new(setup);
        let node = crate::node::Node::of(&game);
        Champion::default()
            .evaluation(&game)
            .chances(game.layout(), &node)
    };
    let (sliced, at_once, restored) = (practice(19_001), practice(19_002), practice(19_003));
    let slices = std::iter::repeat_with(|| sliced.0.advance(|| true)).take_while(Option::is_none);
    assert!(slices.count() > 2);
    assert!(!restored.0.restore(VERSION_1.to_vec()) && !restored.0.restore(Vec::new()));
    assert!(
        restored
            .0
            .restore(sliced.0.advance(|| true).unwrap().to_vec())
    );
    assert!(restored.0.advance(|| true).is_some());
    assert_eq!(chances(&sliced.1), chances(&at_once.1));
    assert_eq!(chances(&sliced.1), chances(&restored.1));
    assert!(Practice::of(&setup("base = 'classic'", 4)).is_none());
}
