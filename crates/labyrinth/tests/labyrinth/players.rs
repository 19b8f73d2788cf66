use podhradi_game::{Chance, Game};
use podhradi_labyrinth::{Labyrinth, Options, RuleSet};

use crate::scene::{options, played};

/// Lets `name` decide, and tells whether that collected a treasure.
fn collects(game: &mut Labyrinth, name: &str, chance: &mut Chance) -> bool {
    let seat = game.turn().seat().unwrap();
    let (view, mut player) = (game.view(Some(seat)), Labyrinth::built_in(name).unwrap());
    let (before, choice) = (
        view.score(seat),
        player.choose(&view, game.decisions(), chance),
    );
    game.decide(choice, &mut ()).unwrap();
    game.view(None).score(seat) > before
}

#[test]
fn greedy_collects_exactly_when_one_turn_is_enough() {
    let mut outcomes = [0, 0];
    for seed in 0..60 {
        let mut game = played(&options(2, 7, 24), seed, &["easy"; 2], 8)
            .game()
            .clone();
        let possible = game.view(None).hint().unwrap().turns.len() == 1;
        let chance = &mut Chance::new(seed);
        collects(&mut game, "greedy", chance);
        assert_eq!(collects(&mut game, "greedy", chance), possible);
        outcomes[usize::from(possible)] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 5), "{outcomes:?}");
}

#[test]
fn every_player_walks_to_a_treasure_that_it_can_reach() {
    for name in Labyrinth::PLAYERS {
        let mut collected = 0;
        for seed in 0..60 {
            let mut game = played(&options(2, 5, 24), seed, &["easy"; 2], 5)
                .game()
                .clone();
            let possible = game.view(None).hint().unwrap().turns.is_empty();
            assert_eq!(collects(&mut game, name, &mut Chance::new(seed)), possible);
            collected += usize::from(possible);
        }
        assert!(collected > 5);
    }
}

#[test]
fn expert_beats_greedy_under_classic_from_either_seat() {
    let options = Options::new(RuleSet::Classic, 2);
    let wins = (0..8).filter(|&game| {
        let (seat, mut names) = (game % 2, ["greedy"; 2]);
        names[seat] = "expert";
        played(&options, game as u64 / 2, &names, 4000)
            .game()
            .winner()
            == Some(seat)
    });
    assert!(wins.count() >= 6);
}

#[test]
fn expert_finishes_games_on_every_width_of_bitboard_and_in_any_order() {
    for (players, size, any_order) in [(4, 5, true), (3, 9, true), (2, 13, false), (2, 15, false)] {
        let mut options = options(players, size, if any_order { 8 } else { 2 });
        options.any_order = any_order;
        let names = ["expert", "easy", "easy", "easy"];
        assert!(played(&options, 1, &names, 400).game().winner().is_some());
    }
}

#[test]
fn a_level_beats_the_one_two_below_it_more_often_than_not() {
    for pair in [["level-1", "level-3"], ["level-3", "level-5"]] {
        let stronger_wins = (0..10).filter(|&game| {
            let (seat, mut names) = (game % 2, [pair[0]; 2]);
            names[seat] = pair[1];
            played(&options(2, 7, 12), game as u64, &names, 4000)
                .game()
                .winner()
                == Some(seat)
        });
        assert!(stronger_wins.count() >= 7, "{pair:?}");
    }
}
