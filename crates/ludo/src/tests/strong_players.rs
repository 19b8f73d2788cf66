use podhradi_game::{Chance, Game, Player};

use super::{GLANCE, choice, chosen_move, game, play, play_out};
use crate::{Decision, Expert, Kind, Ludo, Preset, Setup, Weights, WeightsError, winning_chances};

const STRONG: [&str; 2] = ["expert", "champion"];

/// The share of games that `player` wins against `rival`s, with the seats rotated.
fn share(player: &str, rival: &str, preset: Preset, seats: usize, rotations: u64) -> f64 {
    let mut wins = 0;
    for seed in 0..rotations {
        let setup = Setup::new(preset.rules(seed, seats), seats).unwrap();
        for seat in 0..seats {
            let mut players = vec![rival; seats];
            players[seat] = player;
            wins += u32::from(play_out(&setup, &players, seed).winner() == Some(seat));
        }
    }
    f64::from(wins) / (rotations as usize * seats) as f64
}

#[test]
fn strong_players_keep_out_of_a_cesspit() {
    const CESSPIT: &str = "squares = { 17 = 'cesspit' }\nmay_pass = true";
    for player in STRONG {
        assert_eq!(
            chosen_move(player, CESSPIT, "3 14 | 0 0", 3),
            (3, 6),
            "{player}"
        );
        assert_eq!(
            choice(player, CESSPIT, "14 | 0", 3),
            Decision::Pass,
            "{player}"
        );
    }
}

#[test]
fn strong_players_take_an_upgrade_and_a_capture_by_rebound() {
    for player in STRONG {
        let chosen = choice(player, "squares = { 5 = 'upgrade' }", "0 2 | 0 3", 3);
        assert!(chosen.as_move().unwrap().upgrade.is_some(), "{player}");
        assert_eq!(
            chosen_move(player, "squares = { 9 = 'bumper' }", "5 13 | 17 22", 4),
            (5, 9),
            "{player}"
        );
    }
}

#[test]
fn strong_players_take_a_win() {
    for player in STRONG {
        assert_eq!(chosen_move(player, "", "17h | 9", 6), (17, 21), "{player}");
    }
}

#[test]
fn experts_who_may_pass_still_finish() {
    let setup = Setup::new(Preset::Classroom.rules(0, 4), 4).unwrap();
    assert!((0..10).all(|seed| play_out(&setup, &["expert"; 4], seed).rolls() < 2000));
}

#[test]
fn experts_who_trade_captures_for_ever_turn_to_racing() {
    let rules =
        super::rules("board = 'line'\npieces = ['helicopter']\nsquares = { 2 = 'cesspit' }");
    let setup = Setup::new(rules, 6).unwrap();
    assert!((0..3).all(|seed| play_out(&setup, &["expert"; 6], seed).winner().is_some()));
}

#[test]
fn expert_beats_three_finishers_on_wild_boards() {
    assert!(share("expert", "finisher", Preset::Wild, 4, 50) > 0.45);
}

#[test]
fn an_expert_plays_by_the_weights_that_it_is_given() {
    let mut game = game("squares = { 17 = 'cesspit' }", "3 14 | 0 0");
    game.roll(3, &mut ()).unwrap();
    let mut defeatist = Expert::new(Weights::from_toml(b"progress = -50").unwrap());
    assert_eq!(
        defeatist.choose(&&game, game.decisions(), &mut Chance::new(0)),
        1
    );
}

#[test]
fn the_weights_file_of_version_1_opens() {
    let weights =
        Weights::from_toml(include_bytes!("../../tests/fixtures/weights-1.toml")).unwrap();
    let danger = Weights::names().position(|name| name == "danger").unwrap();
    assert_eq!(weights.values()[danger], -0.75);
    assert_eq!(Weights::from_values(&weights.values()), Ok(weights));
}

#[test]
fn bad_weights_are_refused_with_their_cause() {
    for (text, cause) in [
        ("dangr = 1", "did you mean `danger`?"),
        ("danger = nan", "`danger` must be a number"),
        ("danger = 'low'", "`danger` must be a number"),
        ("version = 2\nnovelty = 1", "update Podhradí"),
        ("\ndanger = 0,5", "line 2"),
        ("# nothing", "no weights"),
    ] {
        let message = Weights::from_toml(text.as_bytes()).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    assert!(matches!(
        Weights::from_values(&[1.0]),
        Err(WeightsError::WrongLength { found: 1, .. })
    ));
}

#[test]
fn a_hint_gives_each_decision_a_chance_and_a_win_all_of_it() {
    let mut game = game("may_pass = true", "19h | 20");
    assert_eq!(winning_chances(&game), [0.0; 0]);
    game.roll(2, &mut ()).unwrap();
    let [one_short, home, pass] = winning_chances(&game)[..] else {
        panic!("three decisions")
    };
    assert!(home == 1.0 && (0.6..0.9).contains(&one_short) && pass < one_short);
}

#[test]
fn a_hint_at_the_start_gives_a_fair_share() {
    for preset in [Preset::Basic, Preset::Classic, Preset::Classroom] {
        for seats in [2, 3, 4, 6] {
            let setup = Setup::new(preset.rules(0, seats), seats).unwrap();
            let mut game = Ludo::new(&setup.with_practice(GLANCE));
            game.roll(6, &mut ()).unwrap();
            let fair_shares = winning_chances(&game)[0] * seats as f64;
            assert!(
                (0.9..1.45).contains(&fair_shares),
                "{preset:?}, {seats}: {fair_shares}"
            );
        }
    }
}

#[test]
fn after_the_win_a_hint_is_about_the_next_place() {
    let mut game = game("play_on = true", "20 | 20 | 0");
    play(&mut game, &[1]);
    game.roll(1, &mut ()).unwrap();
    assert_eq!(winning_chances(&game), [1.0]);
}

#[test]
fn strong_players_become_a_tank_among_pursuers() {
    const LINE: &str = "base = 'classroom'\nsquares = { 5 = 'upgrade' }";
    for player in STRONG {
        let chosen = choice(player, LINE, "0 0 2 | 0 0 0t", 3).as_move().unwrap();
        assert_eq!(
            (chosen.to, chosen.upgrade),
            (5, Some(Kind::Tank)),
            "{player}"
        );
    }
}

#[test]
fn strong_players_know_invented_squares_without_being_told() {
    for player in STRONG {
        for (ability, from) in [("move = -9", 3), ("miss = 3", 3), ("move = 4", 12)] {
            let toml = format!("squares = {{ 15 = 'new' }}\n[square.new]\n{ability}");
            assert_eq!(
                chosen_move(player, &toml, "3 12 | 0 0", 3).0,
                from,
                "{player}, {ability}"
            );
        }
    }
}

#[test]
fn champions_who_may_wait_for_each_other_still_finish() {
    let setup = Setup::new(
        super::rules("base = 'classroom'\ntrack = 10\npieces = ['normal']"),
        3,
    )
    .unwrap();
    assert!((0..5).all(|seed| play_out(&setup, &["champion"; 3], seed).rolls() < 1000));
}

#[test]
fn weights_tuned_in_the_first_release_play_without_the_later_features() {
    let lines: String = Weights::names()
        .take(25)
        .map(|name| format!("{name} = 0.5\n"))
        .collect();
    let weights = Weights::from_toml(lines.as_bytes()).unwrap();
    assert_eq!(weights.values()[24..27], [0.5, 0.0, 0.0]);
}

#[test]
fn each_level_of_the_first_four_beats_the_one_below_but_not_always() {
    for level in 2..=4 {
        let [upper, lower] = [level, level - 1].map(|level| format!("level-{level}"));
        let share = share(&upper, &lower, Preset::Classic, 2, 300);
        assert!((0.54..=0.70).contains(&share), "{upper}: {share}");
    }
}

#[test]
fn the_weakest_level_keeps_to_its_habit_or_does_better() {
    let mut game = game("track = 40", "0 2 5 26 | 0 0 0 9");
    game.roll(3, &mut ()).unwrap();
    let (mut child, chance) = (Ludo::built_in("level-1").unwrap(), &mut Chance::new(0));
    let origins: Vec<_> = (0..100)
        .map(|_| {
            game.decisions()[child.choose(&&game, game.decisions(), chance)]
                .as_move()
                .unwrap()
                .from
        })
        .collect();
    // Its last piece is blocked, so habit moves the middle one, and a look around finds the capture.
    let captures = origins.iter().filter(|&&from| from == 26).count();
    assert!((20..70).contains(&captures), "{captures}");
}
