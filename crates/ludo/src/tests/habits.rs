use podhradi_game::{Chance, Game};

use super::{choice, chosen_move, game};
use crate::Ludo;

const WITH_A_HABIT: [&str; 5] = ["leader", "straggler", "hunter", "finisher", "cautious"];

#[test]
fn every_listed_player_is_built_in() {
    assert!(
        Ludo::PLAYERS
            .iter()
            .all(|name| Ludo::built_in(name).is_some())
    );
    assert!(Ludo::built_in("nobody").is_none());
}

#[test]
fn random_takes_each_move_equally_often() {
    let mut game = game("", "2 5 8 | 0 0 0");
    game.roll(1, &mut ()).unwrap();
    let (mut random, mut chance) = (Ludo::built_in("random").unwrap(), Chance::new(1));
    let mut counts = [0; 3];
    (0..3000).for_each(|_| counts[random.choose(&&game, game.decisions(), &mut chance)] += 1);
    assert!(
        counts.iter().all(|count| (900..1100).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn leader_moves_its_most_advanced_piece_that_can() {
    assert_eq!(chosen_move("leader", "", "2 9 20 | 0 0 16", 4), (9, 13));
}

#[test]
fn straggler_moves_its_least_advanced_piece() {
    assert_eq!(chosen_move("straggler", "", "0 9 15 | 0 0 4", 6), (0, 1));
}

#[test]
fn hunter_captures_and_else_leads() {
    assert_eq!(chosen_move("hunter", "", "2 19 | 0 15", 3), (2, 5));
    assert_eq!(chosen_move("hunter", "", "2 19 | 0 16", 3), (19, 22));
}

#[test]
fn finisher_goes_home_and_else_hunts() {
    assert_eq!(chosen_move("finisher", "", "2 19 | 0 15", 3), (19, 22));
    assert_eq!(chosen_move("finisher", "", "2 9 21 | 0 0 13", 1), (2, 3));
}

#[test]
fn cautious_flees_a_pursuer_and_does_not_overtake_one() {
    assert_eq!(chosen_move("cautious", "", "6 14 | 12 22", 4), (6, 10));
    assert_eq!(chosen_move("cautious", "", "3 12 | 4 22", 4), (3, 7));
}

#[test]
fn cautious_keeps_off_the_start_of_an_opponent_who_can_enter() {
    assert_eq!(chosen_move("cautious", "", "3 9 | 0 0", 2), (3, 5));
}

#[test]
fn what_a_habit_leaves_open_goes_to_the_furthest_landing() {
    for player in WITH_A_HABIT {
        assert_eq!(
            chosen_move(player, "direction = 'choose'", "5h | 0", 3),
            (5, 8),
            "{player}"
        );
    }
}

#[test]
fn a_habit_walks_into_a_cesspit_and_never_passes_or_upgrades() {
    for player in WITH_A_HABIT {
        assert_eq!(
            chosen_move(
                player,
                "may_pass = true\nsquares = { 8 = 'cesspit' }",
                "5 | 0",
                3
            ),
            (5, 8)
        );
        let chosen = choice(player, "squares = { 8 = 'upgrade' }", "5 | 0", 3);
        assert_eq!(chosen.as_move().unwrap().upgrade, None, "{player}");
    }
}
