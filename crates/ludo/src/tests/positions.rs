//! Games that begin in the middle.

use podhradi_game::{Game, Turn};

use super::{board_of, game, play, position};
use crate::{Decision, Kind, Ludo, Piece, PositionError, Preset, Setup};

fn normal<const N: usize>(positions: [u8; N]) -> [Piece; N] {
    positions.map(|at| Piece::new(Kind::Normal, at))
}

#[test]
fn a_game_goes_on_from_given_pieces() {
    let setup = Setup::new(Preset::Basic.rules(0, 2), 2).unwrap();
    let sets = [normal([32, 0, 0, 0]), normal([0, 0, 0, 9])];
    let mut game = Ludo::from_pieces(&setup, &sets, 1).unwrap();
    play(&mut game, &[3]);
    assert_eq!(board_of(&game), "0 0 0 0 | 0 0 0 12");
    assert_eq!(game.turn(), Turn::Roll(0));
}

#[test]
fn pieces_that_no_game_could_hold_are_refused() {
    let setup = Setup::new(Preset::Basic.rules(0, 2), 2).unwrap();
    let refusal = |sets: &[&[Piece]], turn| Ludo::from_pieces(&setup, sets, turn).unwrap_err();
    let (yard, out) = (&normal([0; 4])[..], &normal([0, 0, 0, 21])[..]);
    use PositionError::{Crowded, PieceCount, Seats};
    assert!(matches!(refusal(&[yard], 0), Seats { found: 1, .. }));
    assert!(matches!(refusal(&[yard, &out[1..]], 0), PieceCount { .. }));
    let on_one_square = refusal(&[out, &normal([0, 0, 0, 1])], 0);
    assert!(matches!(on_one_square, Crowded { seat: 1, at: 1 }));
    let too_far = refusal(&[yard, &normal([0, 0, 0, 45])], 0);
    assert!(matches!(too_far, PositionError::Piece { seat: 1, .. }));
    let nobody = refusal(&[yard, yard], 2);
    assert!(matches!(nobody, PositionError::Turn { .. }));
}

#[test]
fn a_rolled_position_waits_for_its_decision_or_hands_the_die_on() {
    let rolled = position("may_pass = true", "3 | 0", 2).rolled();
    assert_eq!(rolled.turn(), Turn::Decide(0));
    assert_eq!(rolled.decisions()[1..], [Decision::Pass]);
    assert_eq!(position("", "20 | 0", 5).rolled().turn(), Turn::Roll(1));
}

#[test]
fn a_position_with_a_seat_all_home_has_its_winner() {
    let over = game("", "3 | 21");
    assert_eq!((over.turn(), over.winner()), (Turn::Over, Some(1)));
    let going_on = game("play_on = true", "21 | 3 | 0");
    assert_eq!(going_on.turn(), Turn::Roll(1));
    assert_eq!(going_on.places(), [0]);
}

#[test]
fn three_on_a_ring_of_forty_leave_the_fourth_start_vacant() {
    let starts = |players| {
        Setup::new(Preset::Classic.rules(0, 4), players)
            .unwrap()
            .starts()
    };
    assert_eq!(starts(2), [1, 21]);
    assert_eq!(starts(3), [1, 11, 21, 31]);
}
