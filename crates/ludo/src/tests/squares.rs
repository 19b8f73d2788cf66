use super::{game, outcomes, play, position};
use crate::{AgainReason, Event, Kind};

#[test]
fn a_cesspit_sends_any_piece_to_its_yard() {
    assert_eq!(
        outcomes("squares = { 8 = 'cesspit' }", "4t | 0", 4),
        ["0t | 0"]
    );
}

#[test]
fn a_trampoline_gives_one_more_roll_even_on_a_six() {
    let mut game = game("squares = { 8 = 'trampoline' }", "2 | 0");
    let again = Event::RollsAgain {
        seat: 0,
        reason: AgainReason::Trampoline,
    };
    assert_eq!(play(&mut game, &[6]).last(), Some(&again));
    assert_eq!(
        play(&mut game, &[1, 1])[2],
        Event::Rolled { seat: 1, face: 1 }
    );
}

#[test]
fn a_rebound_onto_a_trampoline_gives_another_roll() {
    let moves = position("squares = { 6 = 'trampoline', 8 = 'bumper' }", "4 | 0", 4).moves();
    assert!(moves[0].again);
}

#[test]
fn a_bumper_throws_back_by_half_and_both_landings_capture() {
    assert_eq!(
        outcomes("squares = { 17 = 'bumper' }", "12 22 | 5 7", 5),
        ["15 22 | 0 0"]
    );
}

#[test]
fn a_chain_of_bumpers_tells_each_rebound() {
    let mut game = game("squares = { 7 = 'bumper', 10 = 'bumper' }", "4 | 18");
    let (seat, kind) = (0, Kind::Normal);
    assert_eq!(
        play(&mut game, &[6]),
        [
            Event::Rolled { seat, face: 6 },
            Event::Stepped {
                seat,
                kind,
                from: 4,
                to: 10
            },
            Event::Bounced {
                seat,
                kind,
                from: 10,
                to: 7
            },
            Event::Bounced {
                seat,
                kind,
                from: 7,
                to: 8
            },
            Event::Captured {
                seat: 1,
                kind,
                at: 18,
                by: 0,
                run_over: false
            },
            Event::RollsAgain {
                seat,
                reason: AgainReason::Face
            },
        ]
    );
}

#[test]
fn a_piece_stays_on_a_bumper_when_the_rebound_is_nothing_or_blocked() {
    assert_eq!(
        outcomes("squares = { 17 = 'bumper' }", "16 | 0", 1),
        ["17 | 0"]
    );
    assert_eq!(
        outcomes("squares = { 17 = 'bumper' }", "13 | 5t", 4),
        ["17 | 5t"]
    );
}

#[test]
fn a_hideout_holds_everyone_and_shields_from_a_tank() {
    const HIDEOUT: &str = "squares = { 14 = 'hideout' }";
    assert_eq!(outcomes(HIDEOUT, "12 | 4t", 2), ["14 | 4t"]);
    assert_eq!(outcomes(HIDEOUT, "12t | 4", 2), ["14t | 4"]);
    assert_eq!(outcomes(HIDEOUT, "12t | 4", 3), ["15t | 4"]);
    assert_eq!(outcomes(HIDEOUT, "14 14 | 4 4", 1), ["14 15 | 4 4"]);
}

#[test]
fn an_upgrade_is_offered_to_a_normal_piece_that_ends_there() {
    const UPGRADE: &str = "squares = { 6 = 'upgrade', 8 = 'bumper' }";
    assert_eq!(outcomes(UPGRADE, "4 | 0", 2), ["6 | 0", "6h | 0", "6t | 0"]);
    assert_eq!(outcomes(UPGRADE, "4 | 0", 4), ["6 | 0", "6h | 0", "6t | 0"]);
    assert_eq!(outcomes(UPGRADE, "4t | 0", 2), ["6t | 0"]);
}

#[test]
fn a_teleport_works_both_ways_and_captures_at_both_ends() {
    const TELEPORT: &str = "teleports = [[4, 16]]";
    assert_eq!(outcomes(TELEPORT, "2 22 | 6 14", 2), ["16 22 | 0 0"]);
    assert_eq!(outcomes(TELEPORT, "13 | 0", 3), ["4 | 0"]);
}

#[test]
fn a_piece_stays_on_a_teleport_whose_partner_is_blocked() {
    assert_eq!(outcomes("teleports = [[4, 16]]", "2 | 6t", 2), ["4 | 6t"]);
}

#[test]
fn a_teleport_may_return_a_piece_to_the_square_that_it_left() {
    assert_eq!(outcomes("teleports = [[4, 7]]", "4 | 0", 3), ["4 | 0"]);
}
