use podhradi_game::{Game, History, Step};
use podhradi_labyrinth::{Decision, Detour, Labyrinth, Options, Review, RuleSet, Target};

use crate::scene::{options, played};

#[test]
fn a_player_who_tries_every_push_misses_nothing() {
    let history = played(&options(2, 7, 24), 1, &["greedy", "easy"], 4000);
    let review = Review::of(&history.record()).unwrap();
    assert_eq!(review.loss(0), 0);
    assert!(review.loss(1) > 3);
}

#[test]
fn each_miss_shows_a_turn_that_collects() {
    let mut history = played(&options(3, 7, 24), 2, &["easy"; 3], 200);
    let review = Review::of(&history.record()).unwrap();
    assert!(review.misses.len() > 20);
    for miss in review.misses {
        history.seek(miss.step);
        let mut game = history.game().clone();
        let before = game.view(None).score(miss.seat);
        for decision in [
            Decision::Push(miss.push.unwrap()),
            Decision::Walk { to: miss.to },
        ] {
            Step::Decide(decision).play(&mut game, &mut ()).unwrap();
        }
        assert_eq!(game.view(None).score(miss.seat), before + 1);
    }
}

/// The game up to the first walk that collects, but walking elsewhere.
fn walked_past(options: &Options) -> History<Labyrinth> {
    let mut history = played(options, 1, &["greedy"; 2], 100);
    history.seek(0);
    while (0..2).all(|seat| history.game().view(None).score(seat) == 0) {
        history.redo(&mut ()).unwrap();
    }
    let step = history.cursor() - 1;
    let right = history.steps()[step];
    history.seek(step);
    let mut walks = history.game().decisions().iter();
    let wrong = walks.position(|&walk| Step::Decide(walk) != right).unwrap();
    history.decide(wrong, &mut ()).unwrap();
    history
}

#[test]
fn after_the_right_push_the_walk_is_to_blame() {
    let history = walked_past(&options(2, 7, 12));
    let misses = Review::of(&history.record()).unwrap().misses;
    assert_eq!(misses.len(), 1);
    assert_eq!(
        (misses[0].step, misses[0].push),
        (history.cursor() - 1, None)
    );
    assert!(matches!(misses[0].target, Target::Treasure(_)));
}

#[test]
fn no_secret_card_is_shown_before_the_game_is_over() {
    let history = walked_past(&Options::new(RuleSet::Classic, 2));
    assert_eq!(Review::of(&history.record()).unwrap().misses, []);
}

#[test]
fn a_detour_is_a_decision_after_which_the_hint_needs_a_turn_more() {
    let turns = |game: &Labyrinth| game.view(Some(0)).hint().map(|hint| hint.turns.len());
    let (mut walks, mut pushes) = (0, 0);
    for seed in 0..20 {
        let mut history = played(&options(2, 7, 24), seed, &["easy"; 2], 200);
        for detour in Detour::all(&history, 0).collect::<Vec<_>>() {
            history.seek(detour.step);
            let mut game = history.game().clone();
            if let Some(push) = detour.push {
                assert_eq!(turns(&game), Some(2));
                history.redo(&mut ()).unwrap();
                assert_ne!(turns(history.game()), Some(1));
                Step::Decide(Decision::Push(push))
                    .play(&mut game, &mut ())
                    .unwrap();
                pushes += 1;
            } else {
                walks += 1;
            }
            assert_eq!(turns(&game), Some(1));
            let better = Step::Decide(Decision::Walk { to: detour.to });
            assert_ne!(history.steps()[detour.step], better);
            better.play(&mut game, &mut ()).unwrap();
        }
    }
    assert!(walks > 0 && pushes > 0, "{walks} walks, {pushes} pushes");
}
