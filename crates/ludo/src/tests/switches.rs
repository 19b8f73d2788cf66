use podhradi_game::{Game, Turn};

use super::{NO_MOVE, board_of, game, outcomes, play};
use crate::{Decision, Event, StopReason};

#[test]
fn must_clear_start_binds_only_while_the_yard_is_taken_and_the_piece_can_move() {
    const RULE: &str = "must_clear_start = true";
    assert_eq!(outcomes(RULE, "0 1 8 | 0 0 0", 2), ["0 3 8 | 0 0 0"]);
    assert_eq!(outcomes(RULE, "1 8 | 0 0", 2).len(), 2);
    assert_eq!(outcomes(RULE, "0 1 3 | 0 0 0", 2), ["0 1 5 | 0 0 0"]);
}

#[test]
fn must_enter_comes_after_clearing_the_start_and_before_capturing() {
    const ALL: &str =
        "must_clear_start = true\nmust_enter = true\nmust_capture = true\ncapture_own = true";
    assert_eq!(outcomes(ALL, "0 1 8 | 0 0 4", 6), ["0 7 8 | 0 0 4"]);
    assert_eq!(outcomes(ALL, "0 2 8 | 0 0 4", 6), ["1 2 8 | 0 0 4"]);
}

#[test]
fn must_capture_counts_passing_rebounds_and_teleports_but_not_ones_own_side() {
    let with = |rule| format!("must_capture = true\n{rule}");
    assert_eq!(outcomes(&with(""), "2 12t | 0 3", 4), ["2 16t | 0 0"]);
    assert_eq!(
        outcomes(&with("squares = { 16 = 'bumper' }"), "2 12 | 0 4", 4),
        ["2 14 | 0 0"]
    );
    assert_eq!(
        outcomes(&with("teleports = [[6, 19]]"), "2 12 | 0 9", 4),
        ["12 19 | 0 0"]
    );
    assert_eq!(outcomes(&with(""), "2t 4 | 0 0", 4).len(), 2);
}

#[test]
fn without_jump_in_home_no_piece_passes_another_there() {
    const RULE: &str = "jump_in_home = false";
    assert_eq!(outcomes("", "19 21 | 0 0", 3), ["21 22 | 0 0"]);
    assert_eq!(outcomes(RULE, "19 21 | 0 0", 3), NO_MOVE);
    assert_eq!(outcomes(RULE, "19h 21 | 0 0", 3), ["20h 21 | 0 0"]);
    assert_eq!(outcomes(RULE, "19 20 | 0 0", 3), ["20 22 | 0 0"]);
}

#[test]
fn a_safe_start_shields_only_its_owner() {
    const RULE: &str = "safe_starts = true";
    assert_eq!(outcomes(RULE, "9 | 1", 2), NO_MOVE);
    assert_eq!(outcomes(RULE, "9t | 1", 3), ["12t | 1"]);
    assert_eq!(outcomes(RULE, "0 | 11", 6), ["1 | 0"]);
}

#[test]
fn a_line_ignores_the_switches_of_a_ring() {
    const RULE: &str =
        "board = 'line'\nsafe_starts = true\nmust_enter = true\nmust_clear_start = true";
    assert_eq!(outcomes(RULE, "0 5 | 0 1", 1), ["1 5 | 0 0", "0 6 | 0 1"]);
}

#[test]
fn capture_own_lets_a_piece_land_on_its_fellow() {
    assert_eq!(
        outcomes("capture_own = true", "3 5 | 0 0", 2)[0],
        "0 5 | 0 0"
    );
}

#[test]
fn a_tank_that_spares_its_own_side_still_cannot_land_on_it() {
    const RULE: &str = "tank_spares_own = true";
    assert_eq!(outcomes(RULE, "3t 5 | 0 14", 3)[0], "5 6t | 0 0");
    assert_eq!(outcomes(RULE, "3t 5 | 0 0", 2), ["3t 7 | 0 0"]);
}

#[test]
fn may_pass_adds_a_last_decision_that_keeps_the_extra_roll() {
    let mut game = game("may_pass = true\nmust_enter = true", "0 | 0");
    game.roll(6, &mut ()).unwrap();
    assert_eq!(game.decisions()[1..], [Decision::Pass]);
    let (after, events) = game.preview(1).unwrap();
    assert_eq!(
        events[0],
        Event::Passed {
            seat: 0,
            reason: None
        }
    );
    assert_eq!(after.turn(), Turn::Roll(0));
}

#[test]
fn three_tries_are_for_a_seat_with_every_piece_in_the_yard_or_packed() {
    for (board, rolls) in [
        ("0 0 | 0 0", 3),
        ("0 22 | 0 0", 3),
        ("0 21 | 0 0", 1),
        ("0 20 | 0 0", 1),
    ] {
        let mut game = game("", board);
        assert_eq!(game.tries_left(), (rolls == 3).then_some(3));
        play(&mut game, &[5].repeat(rolls - 1));
        assert_eq!(game.turn(), Turn::Roll(0), "{board}");
        play(&mut game, &[5]);
        assert_eq!(game.turn(), Turn::Roll(1), "{board}");
    }
}

#[test]
fn sixes_add_up_and_the_total_neither_enters_nor_rolls_again() {
    let mut game = game("sum_sixes = true\nenter_on = [1]", "0 2 | 0 0");
    assert_eq!(
        play(&mut game, &[6, 6]).last(),
        Some(&Event::SixAdded { seat: 0, sum: 12 })
    );
    game.roll(1, &mut ()).unwrap();
    assert_eq!((game.roll_to_play(), game.decisions().len()), (Some(13), 1));
    game.decide(0, &mut ()).unwrap();
    assert_eq!(
        (board_of(&game), game.turn()),
        ("0 15 | 0 0".into(), Turn::Roll(1))
    );
}

#[test]
fn a_six_that_could_enter_is_kept_by_passing_unless_entering_is_a_must() {
    let mut free = game("sum_sixes = true", "0 2 | 0 0");
    free.roll(6, &mut ()).unwrap();
    assert_eq!(board_of(&free.preview(0).unwrap().0), "1 2 | 0 0");
    assert_eq!(free.preview(1).unwrap().0.pending_sum(), 6);

    let mut bound = game("sum_sixes = true\nmust_enter = true", "0 2 | 0 0");
    bound.roll(6, &mut ()).unwrap();
    assert_eq!(bound.decisions().len(), 1);
}

#[test]
fn no_total_beyond_the_board_has_a_move() {
    for total in (19..=125).filter(|total| total % 6 != 0) {
        assert_eq!(
            outcomes("sum_sixes = true", "7 | 0", total),
            NO_MOVE,
            "{total}"
        );
    }
}

#[test]
fn a_total_beyond_the_board_is_lost() {
    let mut game = game("sum_sixes = true", "2 | 0");
    play(&mut game, &[6; 50]);
    assert_eq!(
        play(&mut game, &[1])[2],
        Event::Passed {
            seat: 0,
            reason: Some(StopReason::TooFar)
        }
    );
    assert_eq!((game.pending_sum(), game.turn()), (0, Turn::Roll(1)));
}

#[test]
fn play_on_skips_the_finished_and_gives_every_seat_a_place() {
    let mut game = game("play_on = true", "20 | 2 | 19");
    assert_eq!(play(&mut game, &[1]).last(), Some(&Event::Won { seat: 0 }));
    play(&mut game, &[1, 1]);
    assert_eq!(game.turn(), Turn::Roll(1));
    assert_eq!(
        play(&mut game, &[1, 1]).last(),
        Some(&Event::Finished { seat: 1, place: 3 })
    );
    assert_eq!((game.places(), game.turn()), (&[0, 2, 1][..], Turn::Over));
}
