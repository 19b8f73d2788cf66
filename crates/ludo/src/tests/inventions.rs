//! Squares and pieces that a rule file defines. Square 5 is `x`, and the piece `g` is invented.

use podhradi_game::{Game, Turn};
use serde_json::json;

use super::{NO_MOVE, board_of, game, outcomes, play, position};
use crate::{Event, Kind, Obstacle};

fn square(keys: &str) -> String {
    format!("squares = {{ 5 = 'x', 7 = 'cesspit', 19 = 'x' }}\nsquare.x = {{ {keys} }}")
}

fn piece(keys: &str) -> String {
    format!("piece.g = {{ {keys} }}")
}

#[test]
fn an_invention_with_no_keys_does_nothing_special() {
    assert_eq!(outcomes(&square(""), "3 | 15", 2), ["5 | 0"]);
    assert_eq!(outcomes(&piece(""), "3g | 14", 2), ["5g | 14"]);
}

#[test]
fn a_carried_piece_captures_at_both_ends_and_the_far_square_does_not_act() {
    assert_eq!(
        outcomes(&square("move = 2"), "0 3 | 15 17", 2),
        ["0 7 | 0 0"]
    );
    assert_eq!(outcomes(&square("to = 19"), "3 | 9", 2), ["19 | 0"]);
}

#[test]
fn a_positive_move_is_towards_home_whichever_way_the_piece_came() {
    assert_eq!(outcomes(&square("move = 3"), "6 | 0", -1), ["8 | 0"]);
}

#[test]
fn a_piece_may_be_carried_back_to_where_it_stood() {
    let toml = square("move = -2") + "\ncapture_own = true";
    assert_eq!(outcomes(&toml, "3t | 0", 2), ["3t | 0"]);
    assert_eq!(outcomes(&toml, "3 | 0", 2), ["3 | 0"]);
}

#[test]
fn a_piece_that_cannot_be_sent_on_stays_and_the_event_says_why() {
    let home = square("move = 3") + "\njump_in_home = false";
    let tank = "base = 'classroom'\ncapture_own = false\nteleports = [[5, 10]]";
    for (toml, board, face, obstacle) in [
        (&*square("move = 3"), "3 8 | 0 0", 2, Obstacle::OwnPiece),
        (&square("move = 3"), "3 | 18t", 2, Obstacle::SafePiece),
        (&square("move = -5"), "3 | 0", 2, Obstacle::OffTheBoard),
        (&square("move = 3"), "17 | 0", 2, Obstacle::OffTheBoard),
        (&home, "17 21 | 0 0", 2, Obstacle::PieceAtHome),
        (tank, "3 | 10t", 2, Obstacle::SafePiece),
        (
            "squares = { 5 = 'bumper' }",
            "4 | 0",
            1,
            Obstacle::NoDistance,
        ),
        (
            "squares = { 5 = 'bumper' }",
            "1 3 | 0 0",
            4,
            Obstacle::OwnPiece,
        ),
    ] {
        let events = play(&mut game(toml, board), &[face]);
        let stayed = matches!(events[2], Event::Stayed { obstacle: it, .. } if it == obstacle);
        assert!(stayed, "{toml} on {board}: {events:?}");
    }
}

#[test]
fn a_blockade_on_the_way_does_not_stop_a_carry() {
    let toml = square("move = 4") + "\npairs = 'block'";
    assert_eq!(outcomes(&toml, "0 3 | 18 18", 2), ["0 9 | 18 18"]);
}

#[test]
fn a_rebound_onto_an_invented_square_lets_it_act() {
    let toml = "squares = { 5 = 'x', 7 = 'bumper' }\nsquare.x = { move = 9 }";
    assert_eq!(outcomes(toml, "3 | 0", 4), ["14 | 0"]);
}

#[test]
fn a_blast_wraps_round_a_ring_and_spares_its_own_side_and_the_safe() {
    let after = outcomes(&square("blast = 3"), "0 17 20 | 6 8t 12", 2);
    assert_eq!(after[0], "0 19 20 | 0 0 8t");
    let line = "board = 'line'\n".to_owned() + &square("blast = 3");
    assert_eq!(outcomes(&line, "17 21 | 1 21", 2), ["19 21 | 1 21"]);
}

#[test]
fn a_square_blasts_before_it_carries_and_a_piece_after() {
    let toml = square("blast = 1, move = 5") + "\n" + &piece("blast = 1");
    let mut game = game(&toml, "0 0 3g | 14 18 19");
    let (seat, kind, radius) = (0, Kind::Invented1, 1);
    let events = play(&mut game, &[2]);
    assert_eq!(
        events[2],
        Event::Blasted {
            seat,
            kind,
            at: 5,
            radius
        }
    );
    assert_eq!(
        events[5],
        Event::Blasted {
            seat,
            kind,
            at: 10,
            radius
        }
    );
    assert_eq!(board_of(&game), "0 0 10g | 0 0 18");
}

#[test]
fn a_gunner_fires_on_entering_and_from_a_shelter_but_not_from_a_cesspit() {
    let toml = square("shelter = true") + "\n" + &piece("blast = 2");
    assert_eq!(outcomes(&toml, "0g | 13", 6), ["1g | 0"]);
    assert_eq!(outcomes(&toml, "0 3g | 15 16", 2), ["0 5g | 0 15"]);
    assert_eq!(outcomes(&toml, "3g | 16", 4), ["0g | 16"]);
}

#[test]
fn a_blast_counts_for_must_capture() {
    let toml = piece("blast = 1") + "\nmust_capture = true";
    assert_eq!(outcomes(&toml, "3g 9 | 0 16", 2), ["5g 9 | 0 0"]);
}

#[test]
fn only_a_normal_piece_becomes_another_and_it_does_so_even_when_carried_off() {
    let toml = square("become = ['g'], move = 3, again = true") + "\n" + &piece("blast = 3");
    assert_eq!(outcomes(&toml, "3 | 19", 2), ["8 | 19", "8g | 19"]);
    assert_eq!(outcomes(&toml, "3t | 19", 2), ["8t | 19"]);
    assert_eq!(
        json!(position(&toml, "3 | 19", 2).moves()[1]),
        json!({ "from": 3, "to": 5, "kind": "normal", "upgrade": "g", "after": [[{ "at": 8, "kind": "g" }], [19]], "again": true })
    );
}

#[test]
fn the_two_halves_of_a_tank_work_apart() {
    assert_eq!(
        outcomes(&piece("crushes = true"), "12g | 3", 2),
        ["14g | 0"]
    );
    assert_eq!(
        outcomes(&piece("crushes = true"), "12 | 4g", 2),
        ["14 | 0g"]
    );
    assert_eq!(
        outcomes(&piece("armoured = true"), "12g | 3", 2),
        ["14g | 3"]
    );
    assert_eq!(outcomes(&piece("armoured = true"), "12 | 4g", 2), NO_MOVE);
    let sparing = piece("crushes = true") + "\ntank_spares_own = true";
    assert_eq!(outcomes(&sparing, "3g 4 | 0 0", 3)[0], "4 6g | 0 0");
}

#[test]
fn only_the_piece_that_goes_both_ways_chooses_its_direction() {
    let after = outcomes(&piece("both_ways = true"), "5g 9 | 0 0", -2);
    assert_eq!(after, ["3g 9 | 0 0", "7g 9 | 0 0", "5g 7 | 0 0"]);
}

#[test]
fn a_miss_ends_the_turn_even_after_a_six_and_skips_the_next_ones() {
    let toml = square("miss = 2, again = true, to = 9") + "\nagain_on = [1]";
    assert!(!position(&toml, "4 | 2", 1).moves()[0].again);
    let mut game = game(&toml, "4 | 2");
    let events = play(&mut game, &[1]);
    assert_eq!(events.last(), Some(&Event::MustMiss { seat: 0, turns: 2 }));
    for left in [1, 0] {
        assert_eq!(game.turn(), Turn::Roll(1));
        let events = play(&mut game, &[2]);
        assert_eq!(events.last(), Some(&Event::MissedTurn { seat: 0, left }));
    }
    play(&mut game, &[2]);
    assert_eq!((game.turn(), game.turns_to_miss(0)), (Turn::Roll(0), 0));
}

#[test]
fn when_all_must_miss_the_first_to_be_free_rolls() {
    let mut game = game(&square("miss = 3"), "3 | 7");
    play(&mut game, &[2, 2]);
    assert_eq!((game.turn(), game.turns_to_miss(1)), (Turn::Roll(0), 0));
}
