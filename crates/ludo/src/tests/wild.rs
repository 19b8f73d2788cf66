use super::{play_out, rules};
use crate::Square::{Bumper, Cesspit, Hideout, Trampoline, Upgrade};
use crate::{Direction, Draft, Kind, Ludo, Preset, Rules, Setup, Shape, Warning};

fn wild(players: usize) -> impl Iterator<Item = Rules> {
    (0..).map(move |seed| Preset::Wild.rules(seed, players))
}

fn games(players: usize, count: usize) -> Vec<Ludo> {
    let play = |(rules, seed)| play_out(&Setup::new(rules, players).unwrap(), &["leader"; 6], seed);
    wild(players).zip(0..).take(count).map(play).collect()
}

#[test]
fn games_of_four_leaders_are_short_and_favour_no_seat() {
    let games = games(4, 1000);
    let mut rolls: Vec<u32> = games.iter().map(Ludo::rolls).collect();
    rolls.sort_unstable();
    assert!(
        rolls[500] < 500 && rolls[990] < 1500,
        "{} {}",
        rolls[500],
        rolls[990]
    );
    for seat in 0..4 {
        let wins = games.iter().filter(|game| game.places() == [seat]).count();
        assert!((205..300).contains(&wins), "seat {seat} won {wins}");
    }
}

#[test]
fn every_game_has_a_winner() {
    for players in 2..=6 {
        assert!(
            games(players, 100)
                .iter()
                .all(|game| game.places().len() == 1)
        );
    }
}

#[test]
fn odd_back_on_a_crowded_ring_does_not_jam() {
    let crowded = |rules: &Rules| rules.direction() == Direction::OddBack && rules.track() == 12;
    for (rules, seed) in wild(6).filter(crowded).zip(0..60) {
        assert_eq!(
            play_out(&Setup::new(rules, 6).unwrap(), &["leader"; 6], seed).draw(),
            None
        );
    }
}

#[test]
fn every_seat_meets_the_same_board() {
    for players in 2..=6 {
        for rules in wild(players).take(100) {
            let setup = Setup::new(rules.clone(), players).unwrap();
            let ahead = |seat, at| {
                let square = setup.square_of(seat, at).unwrap();
                (
                    rules.square(square),
                    setup.position_of(seat, rules.partner(square)),
                )
            };
            assert!(
                (1..players)
                    .all(|seat| (1..=rules.track()).all(|at| ahead(seat, at) == ahead(0, at)))
            );
        }
    }
}

#[test]
fn drawn_rules_pass_the_checks_and_only_odd_back_is_warned_of() {
    for drawn in (2..=6).flat_map(|players| wild(players).take(40)) {
        assert_eq!(rules(&drawn.to_toml()), drawn);
        let is_odd_back = drawn.direction() == Direction::OddBack;
        assert!(
            drawn
                .warnings()
                .iter()
                .all(|warning| is_odd_back && *warning == Warning::NoStepOfOne)
        );
    }
}

#[test]
fn seeds_bring_every_size_square_piece_and_variation() {
    let all: Vec<Rules> = wild(4).take(1000).collect();
    assert!(
        all.iter().any(|rules| rules.track() == 10) && all.iter().any(|rules| rules.track() == 100)
    );
    assert!(
        Shape::ALL
            .iter()
            .all(|&shape| all.iter().any(|rules| rules.shape() == shape))
    );
    assert!(
        Direction::ALL
            .iter()
            .all(|&way| all.iter().any(|rules| rules.direction() == way))
    );
    assert!(
        [Cesspit, Trampoline, Bumper, Hideout, Upgrade]
            .iter()
            .all(|&square| all
                .iter()
                .any(|rules| rules.squares.values().any(|&it| it == square)))
    );
    assert!(all.iter().any(|rules| !rules.teleports().is_empty()));
    assert!(all.iter().any(|rules| rules.die()[0] < 0));
    assert!(
        all.iter()
            .any(|rules| rules.pieces().get(4..) == Some(&[Kind::Tank, Kind::Helicopter]))
    );
}

#[test]
fn a_seed_keeps_its_meaning() {
    assert_eq!(
        Preset::Wild.rules(7, 4),
        rules(include_str!("../../tests/fixtures/wild-7.toml"))
    );
}

#[test]
fn a_wild_base_is_drawn_anew_for_each_seed_unless_it_names_one() {
    let open = Draft::from_toml(b"base = 'wild'").unwrap();
    assert!(open.depends_on_seed());
    assert_eq!(open.rules(5, 3), Ok(Preset::Wild.rules(5, 3)));
    let fixed = Draft::from_toml(b"base = 'wild'\nseed = 9\nplayers = 2").unwrap();
    assert!(!fixed.depends_on_seed());
    assert_eq!(fixed.rules(5, 3), Ok(Preset::Wild.rules(9, 2)));
}

#[test]
fn a_wild_base_fits_itself_to_the_keys_beside_it() {
    for keys in [
        "track = 40",
        "track = 11",
        "board = 'ring'",
        "board = 'line'",
        "die = [1, 2, 3]",
        "direction = 'odd_back'",
        "squares = { 98 = 'cesspit' }\nboard = 'line'\ntrack = 99",
    ] {
        let draft = Draft::from_toml(format!("base = 'wild'\n{keys}").as_bytes()).unwrap();
        for seed in 0..100 {
            let setup = draft.setup(seed, 2 + seed as usize % 5);
            assert!(setup.is_ok(), "{keys}, seed {seed}: {setup:?}");
        }
    }
}
