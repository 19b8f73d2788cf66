use super::{NO_MOVE, outcomes};

const LINE: &str = "board = 'line'";
const SIGNED: &str = "die = [-3, 0, 1, 6]";

#[test]
fn a_piece_enters_a_ring_only_on_a_face_of_enter_on() {
    assert_eq!(outcomes("", "0 0 | 0 0", 6), ["0 1 | 0 0"]);
    assert_eq!(outcomes("", "0 0 | 0 0", 5), NO_MOVE);
    assert_eq!(
        outcomes("die = [-2, 1]\nenter_on = [-2]", "0 | 0", -2),
        ["1 | 0"]
    );
    assert_eq!(
        outcomes("die = [0, 1]\nenter_on = [0]", "0 5 | 0 0", 0),
        ["1 5 | 0 0"]
    );
    assert_eq!(outcomes("direction = 'choose'", "0h | 0", 6), ["1h | 0"]);
}

#[test]
fn landing_on_an_opponent_sends_it_to_its_yard_with_its_kind() {
    assert_eq!(outcomes("", "9 | 3h", 4), ["13 | 0h"]);
}

#[test]
fn a_piece_cannot_land_on_its_own_side() {
    assert_eq!(outcomes("", "3 5 | 0 0", 2), ["3 7 | 0 0"]);
}

#[test]
fn home_takes_an_exact_roll_onto_a_free_square() {
    assert_eq!(outcomes("", "18 22 | 0 0", 3), ["21 22 | 0 0"]);
    assert_eq!(outcomes("", "18 22 | 0 0", 4), NO_MOVE);
    assert_eq!(outcomes("capture_own = true", "18 22 | 0 0", 4), NO_MOVE);
    assert_eq!(outcomes("", "18 22 | 0 0", 5), NO_MOVE);
}

#[test]
fn a_line_is_entered_by_any_forward_move_and_its_goal_holds_all() {
    assert_eq!(
        outcomes(LINE, "0 17 21 | 4 21 21", 4),
        ["4 17 21 | 0 21 21", "0 21 21 | 4 21 21"]
    );
    assert_eq!(outcomes(LINE, "18 | 0", 4), NO_MOVE);
    assert_eq!(outcomes(LINE, "0 | 0", -4), NO_MOVE);
    assert_eq!(outcomes(LINE, "0 | 0", 0), NO_MOVE);
}

#[test]
fn a_negative_face_moves_back_but_not_to_the_yard_or_from_home() {
    assert_eq!(
        outcomes(SIGNED, "2 3 9 24 | 0 0 0 0", -3),
        ["2 3 6 24 | 0 0 0 0"]
    );
}

#[test]
fn zero_moves_nothing_even_on_a_hideout() {
    assert_eq!(
        outcomes("squares = { 5 = 'hideout' }", "5 8h | 0 0", 0),
        NO_MOVE
    );
}

#[test]
fn odd_back_turns_odd_faces_round_and_leaves_negative_ones() {
    for (roll, after) in [(5, "4 | 0"), (4, "13 | 0"), (-5, "4 | 0"), (-4, "5 | 0")] {
        assert_eq!(outcomes("direction = 'odd_back'", "9 | 0", roll), [after]);
    }
}

#[test]
fn choose_allows_either_way_whatever_the_sign() {
    for roll in [2, -2] {
        assert_eq!(
            outcomes("direction = 'choose'", "9 | 0", roll),
            ["7 | 0", "11 | 0"]
        );
    }
}

#[test]
fn a_tank_captures_both_sides_on_its_way_in_either_direction() {
    assert_eq!(outcomes("", "9t 10 | 2 4", 5)[0], "0 14t | 0 0");
    assert_eq!(outcomes(SIGNED, "14t | 2", -3), ["11t | 0"]);
    assert_eq!(outcomes(LINE, "0t | 1", 3), ["3t | 0"]);
}

#[test]
fn a_tank_harms_no_tank_and_nothing_at_home() {
    assert_eq!(outcomes("", "9t | 2t", 5), ["14t | 2t"]);
    assert_eq!(outcomes("", "9t | 2t", 3), NO_MOVE);
    assert_eq!(outcomes("", "19t 21 | 0 0", 3), ["21 22t | 0 0"]);
}

#[test]
fn a_helicopter_may_stop_short_in_the_direction_of_the_roll() {
    assert_eq!(outcomes("", "5h | 0", 3), ["6h | 0", "7h | 0", "8h | 0"]);
    assert_eq!(outcomes(SIGNED, "3h | 0", -3), ["1h | 0", "2h | 0"]);
    assert_eq!(outcomes("", "19h | 0", 6), ["20h | 0", "21h | 0"]);
    assert_eq!(outcomes(LINE, "0h | 0", 2), ["1h | 0", "2h | 0"]);
}

#[test]
fn a_helicopter_flies_though_the_rules_hand_out_none() {
    assert_eq!(
        outcomes("pieces = ['normal']", "5h | 0", 2),
        ["6h | 0", "7h | 0"]
    );
}

#[test]
fn unlike_pieces_in_the_yard_give_a_move_each() {
    assert_eq!(
        outcomes("", "0 0 0t | 0 0 0", 6),
        ["0 0t 1 | 0 0 0", "0 0 1t | 0 0 0"]
    );
}
