//! What the new keys promise, checked in random games by referees who know only the rule book.

use podhradi_game::{Game, Seat, Turn};

use super::properties::play;
use super::random_rules::random_setup;
use crate::{DrawReason, Event, Ludo, Pairs, Piece, Switch};

const GAMES: u64 = 300;

fn count_on(game: &Ludo, seat: Seat, square: u8) -> usize {
    let is_there = |piece: &&Piece| game.setup().square_of(seat, piece.at) == Some(square);
    game.pieces(seat).iter().filter(is_there).count()
}

fn shelters(game: &Ludo, square: u8) -> bool {
    game.rules()
        .square_abilities(game.rules().square(square))
        .shelter
}

#[test]
fn nobody_captures_a_pair_or_the_safe_and_no_move_passes_a_blockade() {
    let mut stopped = 0;
    for seed in 0..GAMES {
        play(random_setup(seed), seed, |before, events, _| {
            let (setup, rules) = (before.setup(), before.rules());
            for &event in events {
                match event {
                    Event::Captured { seat, kind, at, .. } => {
                        let square = setup.square_of(seat, at).unwrap();
                        assert_eq!(count_on(before, seat, square), 1, "seed {seed}");
                        assert!(!rules.piece_abilities(kind).armoured && !shelters(before, square));
                        assert!(at != 1 || !rules.is_on(Switch::SafeStarts));
                    }
                    Event::Stepped { seat, from, to, .. }
                    | Event::Bounced { seat, from, to, .. }
                        if rules.pairs() == Pairs::Block =>
                    {
                        let way = (from.min(to)..=from.max(to))
                            .filter_map(|at| setup.square_of(seat, at));
                        for square in way.filter(|&square| !shelters(before, square)) {
                            let mut others = (0..before.seats()).filter(|&other| other != seat);
                            assert!(
                                others.all(|other| count_on(before, other, square) < 2),
                                "seed {seed}"
                            );
                        }
                    }
                    Event::Stopped { stop, .. } if stop.reason == crate::StopReason::Blockade => {
                        stopped += 1
                    }
                    _ => {}
                }
            }
        });
    }
    assert!(stopped > 100, "{stopped}");
}

#[test]
fn the_die_goes_round_and_passes_by_exactly_the_turns_to_be_missed() {
    let mut missed = 0;
    for seed in 0..GAMES {
        let mut owed = [0; 6];
        play(random_setup(seed), seed, |before, events, after| {
            let (Some(mover), Turn::Roll(roller)) = (before.turn().seat(), after.turn()) else {
                return;
            };
            // The square that acts is the last that the piece came to by its roll or a rebound.
            let acted = events.iter().rev().find_map(|event| match *event {
                Event::Stepped { to, .. } | Event::Bounced { to, .. } => {
                    Some(before.setup().square_of(mover, to))
                }
                _ => None,
            });
            let miss = |square| {
                before
                    .rules()
                    .square_abilities(before.rules().square(square))
                    .miss
            };
            owed[mover] = acted.flatten().map_or(0, miss);
            let goes_on =
                |event: &Event| matches!(event, Event::RollsAgain { .. } | Event::SixAdded { .. });
            if events.iter().any(goes_on) {
                return assert_eq!((roller, owed[mover]), (mover, 0), "seed {seed}");
            }
            let mut next = (mover + 1) % after.seats();
            while owed[next] > 0 || after.places().contains(&next) {
                missed += u32::from(owed[next] > 0);
                owed[next] = owed[next].saturating_sub(1);
                next = (next + 1) % after.seats();
            }
            assert_eq!(roller, next, "seed {seed}");
        });
    }
    assert!(missed > 100, "{missed}");
}

#[test]
fn exactly_the_third_face_of_again_on_in_a_row_is_forfeited() {
    let mut forfeited = 0;
    for seed in 0..GAMES {
        let mut row = 0;
        play(random_setup(seed), seed, |before, events, after| {
            let rules = before.rules();
            if let Event::Rolled { seat, face } = events[0] {
                row = if rules.again_on().contains(&face) {
                    row + 1
                } else {
                    0
                };
                let is_third = row == 3 && rules.is_on(Switch::ThreeSixes);
                assert_eq!(
                    events.contains(&Event::ThirdSix { seat, face }),
                    is_third,
                    "seed {seed}"
                );
                assert!(!is_third || (after.decisions().is_empty() && after.pending_sum() == 0));
                forfeited += u32::from(is_third);
            }
            let goes_on =
                |event: &Event| matches!(event, Event::RollsAgain { .. } | Event::SixAdded { .. });
            if after.decisions().is_empty() && !events.iter().any(goes_on) {
                row = 0;
            }
        });
    }
    assert!(forfeited > 100, "{forfeited}");
}

#[test]
fn a_game_is_drawn_as_a_deadlock_just_when_no_face_lets_anybody_move() {
    let mut deadlocks = 0;
    for seed in 0..GAMES {
        let end = play(random_setup(seed), seed, |_, _, _| {});
        let (game, rules) = (end.game(), end.game().rules());
        if game.draw().is_none() || rules.is_on(Switch::SumSixes) {
            continue;
        }
        let (layout, mut moves) = (game.layout(), game.layout().decisions());
        let can_move = (0..game.seats()).any(|seat| {
            layout.faces.iter().any(|&face| {
                game.board.find_moves(layout, seat, face, &mut moves);
                !moves.is_empty()
            })
        });
        assert_eq!(
            game.draw() == Some(DrawReason::Deadlock),
            !can_move,
            "seed {seed}"
        );
        deadlocks += u32::from(!can_move);
    }
    assert!(deadlocks > 3, "{deadlocks}");
}

#[test]
fn every_position_of_a_game_can_be_set_out_and_its_rules_read_back() {
    for seed in 0..GAMES / 3 {
        let setup = random_setup(seed);
        assert_eq!(&super::rules(&setup.rules().to_toml()), setup.rules());
        play(setup.clone(), seed, |_, _, game| {
            let sets = Vec::from_iter((0..game.seats()).map(|seat| game.pieces(seat)));
            let copy = Ludo::from_pieces(&setup, &sets, 0).unwrap();
            assert!((0..game.seats()).all(|seat| copy.pieces(seat) == sets[seat]));
        });
    }
}
