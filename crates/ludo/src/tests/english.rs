//! The keys of the English board.

use podhradi_game::{Game, Turn};

use super::{NO_MOVE, board_of, game, outcomes, play, position, rules};
use crate::{
    AgainReason, DrawReason, Event, Kind, Obstacle, Piece, Preset, Setup, Stop, StopReason,
};

const SAFE: &str = "pairs = 'safe'";
const BLOCK: &str = "pairs = 'block'";

fn again(toml: &str, board: &str, roll: i16) -> Vec<bool> {
    let moves = position(toml, board, roll).moves();
    moves.iter().map(|result| result.again).collect()
}

#[test]
fn players_spread_over_the_starts() {
    let starts = |toml, players| {
        let setup = Setup::new(rules(toml), players).unwrap();
        Vec::from_iter((0..players).map(|seat| setup.start_of(seat)))
    };
    assert_eq!(starts("base = 'english'", 2), [1, 27]);
    assert_eq!(starts("base = 'english'", 3), [1, 14, 27]);
    assert_eq!(starts("starts = 3", 3), [1, 14, 27]);
    assert_eq!(starts("starts = 6\ntrack = 20", 4), [1, 4, 11, 14]);
    assert!(Setup::new(Preset::Stars.rules(0, 5), 5).is_err());
}

#[test]
fn home_begins_after_the_lap() {
    assert_eq!(outcomes("lap = 15", "14 | 6", 2), ["16 | 6"]);
    assert_eq!(outcomes("lap = 15", "14 | 6", 3), NO_MOVE);
    // The second player is at home, not on the square that 16 would be.
    assert_eq!(outcomes("lap = 15", "4 0 | 16 0", 2), ["0 6 | 0 16"]);
}

#[test]
fn nothing_carries_a_piece_beyond_its_lap() {
    let mut game = game("lap = 15\nteleports = [[5, 18]]", "3 | 0");
    let obstacle = Obstacle::BeyondLap;
    let stayed = Event::Stayed {
        seat: 0,
        kind: Kind::Normal,
        at: 5,
        to: None,
        obstacle,
    };
    assert!(play(&mut game, &[2]).contains(&stayed));
    assert_eq!(board_of(&game), "5 | 0");
}

#[test]
fn a_lane_holds_any_number_and_only_its_goal_finishes() {
    let toml = "lane = 2\njump_in_home = false";
    assert_eq!(
        outcomes(toml, "20 21 | 0 0", 1),
        ["21 21 | 0 0", "20 22 | 0 0"]
    );
    assert_eq!(outcomes(toml, "20 22 | 0 0", 3), ["22 23 | 0 0"]);
    let mut game = game(toml, "20 23 | 0 0");
    play(&mut game, &[2, 1, 1, 1]);
    assert_eq!(game.winner(), None);
    let events = play(&mut game, &[1]);
    let (seat, kind) = (0, Kind::Normal);
    assert!(events.ends_with(&[Event::ReachedGoal { seat, kind }, Event::Won { seat }]));
}

#[test]
fn a_line_ignores_the_keys_of_a_ring() {
    assert_eq!(
        rules("base = 'classroom'\nstarts = 2\nlap = 50\nlane = 3").preset(),
        Some(Preset::Classroom)
    );
}

#[test]
fn landing_on_ones_own_piece_joins_it_whatever_its_kind() {
    let toml = "pairs = 'safe'\ncapture_own = true";
    assert_eq!(outcomes(toml, "3 5t | 0 0", 2)[0], "5 5t | 0 0");
    // Without a lane, a home square still holds one piece.
    assert_eq!(outcomes(toml, "20 22 | 0 0", 2), NO_MOVE);
}

#[test]
fn an_opponent_lands_beside_a_safe_pair_and_stays_when_it_splits() {
    assert_eq!(outcomes(SAFE, "0 12 | 4 4", 2), ["0 14 | 4 4"]);
    assert_eq!(outcomes(SAFE, "14 14 | 0 4", 2), ["14 16 | 0 4"]);
}

#[test]
fn a_landing_captures_each_opponent_who_has_one_piece_there() {
    // On a ring of 20 for four, the others' 9, 4 and 19 are all the first player's 14.
    let after = outcomes(SAFE, "0 12 | 0 9 | 4 4 | 0 19", 2);
    assert_eq!(after, ["0 14 | 0 0 | 4 4 | 0 0"]);
}

#[test]
fn a_lone_armoured_piece_bars_its_square_and_a_paired_one_does_not() {
    assert_eq!(outcomes(SAFE, "0 12 | 0 4t", 2), NO_MOVE);
    assert_eq!(outcomes(SAFE, "0 12 | 4 4t", 2), ["0 14 | 4 4t"]);
}

#[test]
fn a_blockade_stops_every_opponent_but_not_its_own_side() {
    for (board, roll) in [
        ("0 12 | 4 4", 2),
        ("0 12t | 4 4", 5),
        ("0 16 | 4 4", -3),
        ("0 0 | 11 11", 6),
    ] {
        assert_eq!(outcomes(BLOCK, board, roll), NO_MOVE, "{board}");
    }
    assert_eq!(outcomes(BLOCK, "0 12h | 4 4", 5), ["0 13h | 4 4"]);
    assert_eq!(outcomes(BLOCK, "3 5 5 | 0 0 0", 4)[0], "5 5 7 | 0 0 0");
    let sheltered = "pairs = 'block'\nsquares = { 14 = 'hideout' }";
    assert_eq!(outcomes(sheltered, "0 12 | 4 4", 3), ["0 15 | 4 4"]);
}

#[test]
fn a_blockade_stops_a_teleport_only_on_its_far_end() {
    let toml = "pairs = 'block'\nteleports = [[5, 17]]";
    assert_eq!(outcomes(toml, "0 3 | 4 4", 2), ["0 17 | 4 4"]);
    assert_eq!(outcomes(toml, "0 3 | 7 7", 2), ["0 5 | 7 7"]);
}

#[test]
fn a_stopped_piece_is_told_of_whether_or_not_another_can_move() {
    let (seat, kind) = (0, Kind::Normal);
    let stopped = Event::Stopped {
        seat,
        stop: Stop {
            piece: Piece::new(kind, 12),
            reason: StopReason::Blockade,
            obstacle: Some(14),
        },
    };
    assert_eq!(play(&mut game(BLOCK, "2 12 | 4 4"), &[3])[1], stopped);
    let reason = Some(StopReason::Blockade);
    let events = play(&mut game(BLOCK, "0 12 | 4 4"), &[3]);
    assert_eq!(events[1..], [stopped, Event::Passed { seat, reason }]);
}

#[test]
fn tanks_and_blasts_spare_pairs() {
    assert_eq!(outcomes(SAFE, "0 0 12t | 3 4 4", 4), ["0 0 16t | 0 4 4"]);
    let toml = "pairs = 'safe'\npiece.g = { blast = 2 }";
    assert_eq!(outcomes(toml, "0 0 9g | 3 4 4", 3), ["0 0 12g | 0 4 4"]);
}

#[test]
fn blockades_all_round_are_a_draw() {
    let toml = "pairs = 'block'\ntrack = 10\ndie = [6]";
    assert_eq!(game(toml, "2 2 | 2 2").draw(), Some(DrawReason::Deadlock));
}

#[test]
fn every_way_of_capturing_an_opponent_gives_one_more_roll() {
    let toml = "again_on_capture = true\ncapture_own = true\npiece.g = { blast = 1 }";
    for board in ["12 | 4", "12t | 3", "12g | 5"] {
        assert_eq!(again(toml, board, 2), [true], "{board}");
    }
    assert_eq!(again(toml, "12 14 | 0 0", 2), [false, false]);
    let events = play(&mut game(toml, "8 | 4"), &[6]);
    let is_again = |event: &&Event| matches!(event, Event::RollsAgain { .. });
    let (seat, reason) = (0, AgainReason::Capture);
    assert!(
        events
            .iter()
            .filter(is_again)
            .eq(&[Event::RollsAgain { seat, reason }])
    );
}

#[test]
fn finishing_a_piece_gives_another_roll() {
    assert_eq!(
        again("again_on_goal = true", "5 20 21 | 0 0 0", 2),
        [false, true, false]
    );
    assert_eq!(
        again("again_on_goal = true\nlane = 2", "20 21 | 0 0", 2),
        [false, true]
    );
}

#[test]
fn the_third_six_is_not_played_and_the_earlier_moves_stand() {
    let mut game = game("three_sixes = true", "1 | 2");
    let events = play(&mut game, &[6, 6, 6]);
    assert_eq!(events.last(), Some(&Event::ThirdSix { seat: 0, face: 6 }));
    assert_eq!((&*board_of(&game), game.turn()), ("13 | 2", Turn::Roll(1)));
    play(&mut game, &[6, 6]);
    assert_eq!((game.sixes_in_a_row(), game.turn()), (2, Turn::Roll(1)));
}

#[test]
fn another_face_breaks_the_row_of_sixes() {
    let toml = "three_sixes = true\ntrack = 40\nsquares = { 14 = 'trampoline' }";
    let mut game = game(toml, "1 | 0");
    play(&mut game, &[6, 6, 1, 6, 6]);
    assert_eq!((&*board_of(&game), game.turn()), ("26 | 0", Turn::Roll(0)));
}

#[test]
fn passed_and_added_sixes_count_and_the_third_forfeits_the_total() {
    let mut passing = game("three_sixes = true", "19 | 2");
    play(&mut passing, &[6, 6, 6]);
    assert_eq!(passing.turn(), Turn::Roll(1));
    let mut adding = game("three_sixes = true\nsum_sixes = true", "1 | 2");
    play(&mut adding, &[6, 6, 6, 1]);
    assert_eq!(board_of(&adding), "1 | 3");
}
