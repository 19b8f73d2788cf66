use podhradi_game::{Chance, Game, Player, Turn};
use serde_json::json;

use super::{game, rules};
use crate::solve::{count, estimate};
use crate::{AdviceError, Adviser, Decision, Draft, Ludo, Setup, Solution, Unsolvable};

fn for_two(toml: &str) -> Setup {
    Setup::new(rules(toml), 2).unwrap()
}

fn solved(toml: &str) -> Solution {
    Solution::find(&for_two(toml), |_| true).unwrap()
}

/// The first seat's chance when both play their best, as the game itself unfolds for one roll.
fn unfolded(solution: &Solution, game: &Ludo) -> f64 {
    let after_face = |&face: &i8| {
        let mut game = game.clone();
        game.roll(face, &mut ()).unwrap();
        match (
            game.turn(),
            solution
                .chances(&game)
                .unwrap()
                .into_iter()
                .reduce(f64::max),
        ) {
            (Turn::Decide(seat), Some(best)) => {
                if seat == 0 {
                    best
                } else {
                    1.0 - best
                }
            }
            _ => standing(solution, &game),
        }
    };
    game.die().iter().map(after_face).sum::<f64>() / game.die().len() as f64
}

fn standing(solution: &Solution, game: &Ludo) -> f64 {
    solution
        .evaluation()
        .chances(game.layout(), &crate::node::Node::of(game))[0]
        .into()
}

#[test]
fn a_race_decided_by_one_face_has_the_chance_of_a_geometric_series() {
    // The first player wins with 1/2 + 1/8 + 1/32 + …, and within three rolls with 5/8 to 2/8.
    const RACE: &str = "board = 'line'\ntrack = 10\npieces = ['normal']\ndie = [0, 11]\nthree_tries = false\nagain_on = []";
    assert!((solved(RACE).first() - 2.0 / 3.0).abs() < 1e-5);
    let cut_short = solved(&format!("{RACE}\nmax_rolls = 3"));
    assert!(cut_short.is_cut_short());
    assert!((cut_short.first() - (5.0 / 8.0 + 1.0 / 16.0)).abs() < 1e-6);
}

#[test]
fn perfect_plays_for_the_rolls_that_are_left() {
    /// The first seat's chance, by trying everything to the end.
    fn tried(game: &Ludo) -> f64 {
        let after_face = |&face: &i8| {
            let mut game = game.clone();
            game.roll(face, &mut ()).unwrap();
            tried(&game)
        };
        let choices = (0..game.decisions().len()).map(|nth| tried(&game.preview(nth).unwrap().0));
        match game.turn() {
            Turn::Roll(_) => game.die().iter().map(after_face).sum::<f64>() / 6.0,
            Turn::Decide(0) => choices.fold(0.0, f64::max),
            Turn::Decide(_) => choices.fold(1.0, f64::min),
            Turn::Over => game.winner().map_or(0.5, |winner| 1.0 - winner as f64),
        }
    }
    for limit in [30, 20_000] {
        let rules = json!({ "track": 10, "pieces": ["normal", "normal"], "max_rolls": limit });
        let mut adviser = Adviser::named("perfect").unwrap();
        for left in 0..5 {
            let position = json!({
                "rules": rules, "pieces": [[7, 9], [10, 12]], "turn": 0, "roll": 3, "rolls": limit - left,
            });
            let placed = crate::Position::from_json(&position.to_string()).unwrap();
            let game = placed
                .resume(&serde_json::from_value(position).unwrap(), true)
                .unwrap();
            let chances = adviser.chances(&game).unwrap();
            assert_eq!(chances.len(), 2);
            for (nth, chance) in chances.into_iter().enumerate() {
                let expected = tried(&game.preview(nth).unwrap().0);
                assert!((chance - expected).abs() < 1e-5, "{chance} for {expected}");
            }
        }
    }
}

#[test]
fn perfect_refuses_a_low_limit_that_it_cannot_keep_track_of() {
    let rules = "base = 'basic'\ntrack = 28\npieces = ['normal', 'normal']";
    let playable = |limit| solved(&format!("{rules}\nmax_rolls = {limit}")).check_playable();
    assert_eq!(playable(20), Ok(()));
    let slow = format!(
        "track = 10\npieces = ['normal']\ndie = [1, 6{}]",
        ", 0".repeat(60)
    );
    assert!(solved(&format!("{slow}\nmax_rolls = 2001")).is_cut_short());
    assert_eq!(playable(200), Err(Unsolvable::NearTheLimit));
}

#[test]
fn a_game_that_nobody_can_finish_is_worth_half() {
    let stuck = "board = 'line'\ntrack = 10\npieces = ['normal']\ndie = [2]\nagain_on = []";
    assert_eq!(solved(stuck).first(), 0.5);
}

#[test]
fn every_solved_chance_follows_from_the_game_under_any_rules() {
    let chance = &mut Chance::new(3);
    let keys = [
        json!({ "board": "line", "capture_own": true }),
        json!({ "sum_sixes": true }),
        json!({ "three_sixes": true, "again_on_capture": true }),
        json!({ "may_pass": true }),
        json!({ "must_capture": true, "safe_starts": true }),
        json!({ "direction": "choose" }),
        json!({ "die": [-2, 1, 1, 3, 6] }),
        json!({ "pairs": "block" }),
        json!({ "pairs": "safe", "lap": 9, "lane": 1, "again_on_goal": true }),
        json!({ "pieces": ["normal", "tank"], "track": 10 }),
        json!({ "pieces": ["normal"], "squares": { "3": "upgrade", "4": "bumper", "8": "cesspit" } }),
        json!({ "squares": { "2": "hideout", "9": "trampoline" }, "teleports": [[4, 7]] }),
        json!({ "squares": { "3": "trap" }, "square": { "trap": { "miss": 2, "blast": 1, "move": 2 } } }),
    ];
    for (index, first) in keys.iter().enumerate() {
        let mut rules = json!({ "base": "basic", "track": 10, "pieces": ["normal", "normal"] });
        rules["three_tries"] = json!(index % 4 == 0);
        for more in [&keys[chance.below(9)], first] {
            rules
                .as_object_mut()
                .unwrap()
                .extend(more.as_object().unwrap().clone());
        }
        let Ok(setup) = Draft::from(rules.clone()).setup(0, 2) else {
            assert!(rules["board"] == "line" && rules["lap"] == 9, "{rules}");
            continue;
        };
        let (solution, mut game) = (Solution::find(&setup, |_| true).unwrap(), Ludo::new(&setup));
        assert!((standing(&solution, &game) - solution.first()).abs() < 1e-6);
        while game.turn() != Turn::Over && game.rolls() < 100 {
            let (stored, unfolded) = (standing(&solution, &game), unfolded(&solution, &game));
            assert!(
                (stored - unfolded).abs() < 1e-4,
                "{rules}: {stored}, {unfolded}"
            );
            game.roll(game.die()[chance.below(game.die().len())], &mut ())
                .unwrap();
            let _ = game.decide(chance.below(game.decisions().len()), &mut ());
        }
    }
}

#[test]
fn the_size_is_known_before_any_position_is_listed() {
    for toml in [
        "track = 10\npieces = ['normal', 'normal']\nsquares = { 3 = 'upgrade' }",
        "track = 10\npieces = ['helicopter', 'tank']\nsquares = { 3 = 'hideout' }",
        "board = 'line'\ntrack = 10\npieces = ['normal']\nsquares = { 3 = 'upgrade' }",
        "track = 10\npieces = ['normal', 'normal']\npairs = 'safe'\nlane = 1",
    ] {
        assert_eq!(
            estimate(for_two(toml).layout()),
            count(for_two(toml).layout()) as f64,
            "{toml}"
        );
    }
    for (track, pieces, positions) in [(40, 2, 745_629), (16, 3, 908_257), (12, 4, 3_047_895)] {
        let setup = for_two(&format!(
            "track = {track}\npieces = {:?}",
            vec!["normal"; pieces]
        ));
        assert_eq!(estimate(setup.layout()), f64::from(positions));
    }
}

#[test]
fn what_cannot_be_solved_is_refused_before_any_work() {
    let refusal = |setup: Setup| Solution::find(&setup, |_| panic!("it began")).unwrap_err();
    let message = refusal(for_two("base = 'basic'")).to_string();
    assert!(
        message.contains("about 1") && message.contains("10,000,000"),
        "{message}"
    );
    assert_eq!(
        refusal(Setup::new(rules("track = 10"), 3).unwrap()),
        Unsolvable::Players { players: 3 }
    );
    let small = for_two("track = 10\npieces = ['normal']");
    assert_eq!(
        Solution::find(&small, |_| false).unwrap_err(),
        Unsolvable::Stopped
    );
}

#[test]
fn perfect_does_not_put_off_a_sure_win() {
    const SURE: &str = "board = 'line'\ntrack = 10\npieces = ['normal']\nmay_pass = true\ndie = [1]\nagain_on = [1]";
    let mut game = Ludo::new(&for_two(SURE));
    game.roll(1, &mut ()).unwrap();
    let mut perfect = solved(SURE);
    assert_eq!(perfect.chances(&game).unwrap(), [1.0, 1.0]);
    let choice = perfect.choose(&&game, game.decisions(), &mut Chance::new(0));
    assert_ne!(game.decisions()[choice], Decision::Pass);
}

#[test]
fn perfect_gives_no_advice_on_pieces_that_its_rules_do_not_have() {
    let mut game = game("pieces = ['normal']", "3t | 0");
    game.roll(2, &mut ()).unwrap();
    let advice = |name| Adviser::named(name)?.chances(&game);
    assert_eq!(advice("perfect"), Err(AdviceError::OtherPieces));
    assert!(advice("champion").unwrap()[0] > 0.5);
    assert!(matches!(
        advice("leader"),
        Err(AdviceError::NoSuchAdviser { .. })
    ));
}

#[test]
fn the_ring_of_40_with_two_pieces_has_the_value_that_another_program_found() {
    let first = solved("base = 'basic'\npieces = ['normal', 'normal']").first();
    assert!((first - 0.50906).abs() < 2e-5, "{first}");
}
