use podhradi_game::{Game, Illegal, Turn};
use serde_json::json;

use super::{game, play, play_out, rules};
use crate::{DrawReason, Event, Kind, Position, Preset, Setup, StopReason};

#[test]
fn starts_are_spread_evenly_but_three_on_forty_sit_as_four() {
    for (track, starts) in [
        (40, &[1, 11, 21][..]),
        (23, &[1, 8, 16]),
        (40, &[1, 7, 14, 21, 27, 34]),
    ] {
        let setup = Setup::new(rules(&format!("track = {track}")), starts.len()).unwrap();
        assert_eq!(
            (0..starts.len())
                .map(|seat| setup.start_of(seat))
                .collect::<Vec<_>>(),
            starts
        );
    }
}

#[test]
fn positions_wrap_round_the_ring_and_end_at_home() {
    let setup = Setup::new(Preset::Classic.rules(0, 4), 4).unwrap();
    assert_eq!(
        [0, 10, 11, 40, 41].map(|at| setup.square_of(3, at)),
        [None, Some(40), Some(1), Some(30), None]
    );
    assert_eq!(setup.position_of(3, 1), Some(11));
}

#[test]
fn a_six_rolls_again_even_after_a_pass() {
    let mut game = game("", "20 | 0");
    play(&mut game, &[6]);
    assert_eq!(game.turn(), Turn::Roll(0));
}

#[test]
fn a_roll_without_a_move_passes_by_itself_and_says_why() {
    for (board, face, reason) in [
        ("0 | 0", 1, StopReason::CannotEnter),
        ("0 | 11t", 6, StopReason::Armoured(Kind::Tank)),
        ("11 | 2t", 1, StopReason::Armoured(Kind::Tank)),
        ("19 | 0", 6, StopReason::TooFar),
        ("2 | 0", -2, StopReason::NoWayBack),
        ("2 | 0", 0, StopReason::Zero),
    ] {
        let events = play(&mut game("die = [-2, 0, 1, 6]", board), &[face]);
        let (seat, reason) = (0, Some(reason));
        assert!(events.contains(&Event::Passed { seat, reason }), "{board}");
    }
}

#[test]
fn the_first_with_every_piece_home_wins_and_rolls_no_more() {
    let mut game = game("", "15 22 | 0 0");
    let home = Event::ReachedHome {
        seat: 0,
        kind: Kind::Normal,
        at: 21,
    };
    assert_eq!(play(&mut game, &[6])[2..], [home, Event::Won { seat: 0 }]);
    assert_eq!((game.turn(), game.winner()), (Turn::Over, Some(0)));
}

#[test]
fn the_game_is_drawn_as_soon_as_nobody_can_move() {
    let mut game = game("die = [2]\nenter_on = [2]", "18 | 20");
    assert_eq!(
        play(&mut game, &[2]).last(),
        Some(&Event::Drawn {
            reason: DrawReason::Deadlock
        })
    );
    assert_eq!((game.turn(), game.winner()), (Turn::Over, None));
}

#[test]
fn a_sum_that_can_move_is_no_deadlock() {
    assert_eq!(
        game("die = [-5, 6]\nsum_sixes = true", "4 | 4").turn(),
        Turn::Roll(0)
    );
    assert_eq!(
        game("die = [6]\nsum_sixes = true", "4 | 4").turn(),
        Turn::Over
    );
}

#[test]
fn the_game_is_drawn_after_the_last_roll_is_played() {
    let mut drawn = game("max_rolls = 2", "3 | 3");
    play(&mut drawn, &[1, 1]);
    assert_eq!(
        (drawn.draw(), drawn.pieces(1)[0].at),
        (Some(DrawReason::RollLimit), 4)
    );

    let mut won = game("max_rolls = 1", "20 | 3");
    play(&mut won, &[1]);
    assert_eq!((won.draw(), won.winner()), (None, Some(0)));
}

#[test]
fn a_step_out_of_turn_is_refused_and_changes_nothing() {
    let mut game = game("", "3 | 3");
    let before = game.clone();
    assert_eq!(game.decide(0, &mut ()), Err(Illegal));
    assert_eq!(game.roll(7, &mut ()), Err(Illegal));
    assert_eq!(game, before);
    game.roll(1, &mut ()).unwrap();
    assert_eq!(
        (game.roll(1, &mut ()), game.decide(1, &mut ())),
        (Err(Illegal), Err(Illegal))
    );
}

#[test]
fn a_bot_is_asked_with_a_position_that_gives_the_same_moves_and_a_pass_last() {
    let mut game = game(
        "may_pass = true\nsquares = { 5 = 'upgrade' }",
        "0t 3 9h | 0 0 1",
    );
    game.roll(2, &mut ()).unwrap();
    let (position, moves) = game.question();
    let (mut position, moves) = (json!(position), json!(moves));
    position["rules"] = json!(game.fixed_fields())["rules"].take();
    let listed = Position::from_json(&position.to_string()).unwrap().moves();
    assert_eq!((listed.len(), &moves[5]["pass"]), (5, &json!(true)));
    for (index, result) in listed.iter().enumerate() {
        for field in ["from", "to", "kind", "upgrade", "again"] {
            assert_eq!(moves[index][field], json!(result)[field], "{field}");
        }
    }
    assert!((0..5).any(|index| moves[index]["upgrade"] == "tank"));
}

#[test]
fn a_bot_is_told_of_the_roll_that_a_winning_move_earns() {
    let mut game = game("again_on = [2]", "19 22 23 | 0 0 1");
    game.roll(2, &mut ()).unwrap();
    assert_eq!(game.preview(0).unwrap().0.winner(), Some(0));
    assert_eq!(json!(game.question().1)[0]["again"], true);
}

#[test]
fn random_games_of_basic_are_as_long_as_openspiels() {
    for (players, mean, deviation) in [(2, 152.2, 30.0), (4, 436.4, 107.3)] {
        let setup = Setup::new(Preset::Basic.rules(0, players), players).unwrap();
        let rolls: u32 = (0..900)
            .map(|seed| play_out(&setup, &["random"; 4], seed).rolls())
            .sum();
        assert!((f64::from(rolls) / 900.0 - mean).abs() < 3.0 * deviation / 30.0);
    }
}

#[test]
fn a_pass_is_put_down_to_the_piece_that_bars_the_only_way_left() {
    let events = play(&mut game("direction = 'choose'", "20 | 7t"), &[3]);
    let (seat, reason) = (0, Some(StopReason::Armoured(Kind::Tank)));
    assert_eq!(events[2], Event::Passed { seat, reason });
}
