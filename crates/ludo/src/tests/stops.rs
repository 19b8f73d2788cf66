//! Why a piece cannot move.

use podhradi_game::{Game, Turn};

use super::properties::play as play_at_random;
use super::random_rules::random_setup;
use super::{game, play};
use crate::StopReason::*;
use crate::{Draft, Event, Kind, Ludo, Piece, Preset, Stop, StopReason, Switch};

/// Each stopped piece's position, with the reason and what is in its way.
fn stops(toml: &str, board: &str, face: i8) -> Vec<(u8, StopReason, Option<u8>)> {
    let mut game = game(toml, board);
    game.roll(face, &mut ()).unwrap();
    let brief = |stop: Stop| (stop.piece.at, stop.reason, stop.obstacle);
    game.stops().into_iter().map(brief).collect()
}

#[test]
fn a_piece_that_stays_while_another_can_move_has_its_own_reason() {
    let tank = Armoured(Kind::Tank);
    assert_eq!(stops("", "3 10 | 2t 0", 2), [(10, tank, Some(12))]);
    assert_eq!(stops("", "3 5 | 0 0", 2), [(3, OwnPiece, Some(5))]);
    assert_eq!(stops("", "3 20 | 0 0", 5), [(20, TooFar, None)]);
    assert_eq!(stops("", "3 22 | 0 0", 1), [(22, Finished, None)]);
    assert_eq!(stops("", "0 3 | 0 0", 2), [(0, CannotEnter, None)]);
    for (toml, board, face, stop) in [
        (
            "must_capture = true",
            "3 10 | 0 2",
            2,
            (3, MustCapture, None),
        ),
        ("must_enter = true", "0 3 | 0 0", 6, (3, MustEnter, None)),
        (
            "safe_starts = true",
            "3 9 | 0 1",
            2,
            (9, SafeStart, Some(11)),
        ),
        ("sum_sixes = true", "0 3 | 0 0", 6, (3, SixIsKept, None)),
        ("die = [-4, 6]", "3 9 | 0 0", -4, (3, NoWayBack, None)),
        ("pairs = 'block'", "2 12 | 4 4", 3, (12, Blockade, Some(14))),
    ] {
        assert_eq!(stops(toml, board, face), [stop], "{toml}");
    }
    assert_eq!(
        stops("must_clear_start = true", "0 1 5 | 0 0 0", 6),
        [(0, OwnPiece, Some(1)), (5, MustClearStart, None)]
    );
    assert_eq!(
        stops("jump_in_home = false", "3 20 21 | 0 0 0", 2)[0],
        (20, PieceAtHome, Some(21))
    );
}

#[test]
fn a_pass_is_put_down_to_the_piece_blocked_at_home_and_not_to_the_one_in_the_yard() {
    let stop = Stop {
        piece: Piece::new(Kind::Normal, 21),
        reason: OwnPiece,
        obstacle: Some(23),
    };
    let (seat, reason) = (0, Some(OwnPiece));
    assert_eq!(
        play(&mut game("", "0 21 23 | 0 0 0"), &[2])[1..],
        [
            Event::Stopped { seat, stop },
            Event::Passed { seat, reason }
        ]
    );
}

#[test]
fn a_compulsion_is_told_once() {
    let events = play(&mut game("must_enter = true", "0 3 5 | 0 0 0"), &[6]);
    let told = |event: &&Event| matches!(event, Event::Stopped { .. });
    assert_eq!(events.iter().filter(told).count(), 1);
}

/// Checks a stop against the position, by other means than those that found it.
fn is_true(game: &Ludo, seat: usize, stop: Stop) -> bool {
    let (setup, rules, roll) = (game.setup(), game.rules(), game.hand.roll);
    let standing = |other: usize| {
        let square = stop.obstacle.and_then(|at| setup.square_of(seat, at));
        let is_there =
            move |it: &&Piece| square.is_some() && setup.square_of(other, it.at) == square;
        game.pieces(other).iter().filter(is_there)
    };
    let anybody = || (0..game.seats()).flat_map(standing);
    let all_are_from = |at| {
        let mut moves = game
            .decisions()
            .iter()
            .filter_map(|it| it.as_move())
            .peekable();
        moves.peek().is_some() && moves.all(|it| it.from == at)
    };
    let captures = |choice| {
        let is_capture =
            |event: &Event| matches!(*event, Event::Captured { seat: it, .. } if it != seat);
        game.preview(choice)
            .is_ok_and(|it| it.1.iter().any(is_capture))
    };
    let (at, wanted) = (
        stop.piece.at,
        i16::from(stop.piece.at) + i16::from(roll.step),
    );
    match stop.reason {
        Finished => at >= rules.finish(),
        CannotEnter => at == 0 && !roll.enters,
        Zero => roll.value == 0,
        SixIsKept => game.holds_six(),
        TooFar => wanted > i16::from(rules.lap() + rules.home_length()),
        NoWayBack => roll.step < 0 && (wanted < 1 || at > rules.lap()),
        OwnPiece | PieceAtHome => game
            .pieces(seat)
            .iter()
            .any(|it| Some(it.at) == stop.obstacle),
        Armoured(kind) => {
            rules.piece_abilities(kind).armoured && anybody().any(|it| it.kind == kind)
        }
        SafeStart => rules.is_on(Switch::SafeStarts) && anybody().any(|it| it.at == 1),
        Blockade => (0..game.seats()).any(|other| other != seat && standing(other).count() > 1),
        MustClearStart => rules.is_on(Switch::MustClearStart) && all_are_from(1),
        MustEnter => rules.is_on(Switch::MustEnter) && all_are_from(0),
        MustCapture => rules.is_on(Switch::MustCapture) && captures(0),
    }
}

#[test]
fn every_piece_that_cannot_move_has_a_reason_and_it_is_true() {
    let preset = |preset: Preset, seed| {
        Draft::from(preset)
            .setup(seed, 2 + seed as usize % 3)
            .unwrap()
    };
    let presets = Preset::ALL
        .iter()
        .flat_map(|&it| (0..3).map(move |seed| preset(it, seed)));
    let wild = (0..30).map(|seed| preset(Preset::Wild, seed));
    let mut seen = std::collections::HashSet::new();
    for (seed, setup) in (0..).zip(presets.chain(wild).chain((0..200).map(random_setup))) {
        play_at_random(setup, seed, |_, events, game| {
            let (seat, stops) = match (events, game.turn()) {
                (_, Turn::Decide(seat)) => (seat, game.stops()),
                (&[Event::Rolled { seat, .. }, ..], _)
                    if events.iter().any(|it| matches!(it, Event::Passed { .. })) =>
                {
                    (
                        seat,
                        game.board.stops(game.layout(), seat, game.hand.roll, &[]),
                    )
                }
                _ => return,
            };
            for &piece in game.pieces(seat) {
                let mut moves = game.decisions().iter().filter_map(|it| it.as_move());
                let can_move = moves.any(|it| Piece::new(it.kind, it.from) == piece);
                let reasons = stops.iter().filter(|stop| stop.piece == piece).count();
                assert_eq!(
                    reasons,
                    usize::from(!can_move),
                    "seed {seed}: {piece:?} in {game:?}"
                );
            }
            for stop in stops {
                assert!(
                    is_true(game, seat, stop),
                    "seed {seed}: {stop:?} in {game:?}"
                );
                seen.insert(std::mem::discriminant(&stop.reason));
            }
        });
    }
    assert_eq!(seen.len(), 14, "a reason was never met");
}
