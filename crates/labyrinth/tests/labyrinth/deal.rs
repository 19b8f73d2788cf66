use podhradi_game::{Chance, Game, Turn};
use podhradi_labyrinth::{Board, Cell, Labyrinth, Options, Place, RuleSet, Setup, Side, Tile};
use serde_json::json;

use crate::scene::{options, played};

fn dealt(options: &Options, seed: u64) -> Labyrinth {
    Labyrinth::start(&Setup::deal(options, seed).unwrap()).unwrap()
}

/// 0 for a straight, 1 for a corner and 2 for a T.
fn shape(tile: Tile) -> usize {
    let openings = Side::ALL.iter().filter(|&&side| tile.is_open(side)).count();
    if tile.rotations().count() == 2 {
        0
    } else {
        openings - 1
    }
}

/// How many loose tiles of each shape `counts`.
fn loose(board: &Board, counts: impl Fn(Place) -> bool) -> [usize; 3] {
    let cells = board.cells().filter(|cell| !cell.is_fixed());
    let tiles = cells.map(|cell| (Place::Cell(cell), board.tile(cell)));
    let mut shapes = [0; 3];
    for (place, tile) in tiles.chain([(Place::Spare, board.spare())]) {
        shapes[shape(tile)] += usize::from(counts(place));
    }
    shapes
}

#[test]
fn classic_has_the_tiles_and_treasures_of_the_box() {
    let game = dealt(&Options::new(RuleSet::Classic, 3), 1);
    let board = game.view(None).board();
    let fixed = board.cells().filter(|cell| cell.is_fixed());
    let fixed: String = fixed.map(|cell| char::from(board.tile(cell))).collect();
    assert_eq!(fixed, ["┌┬┬┐", "├├┬┤", "├┴┤┤", "└┴┴┘"].concat());
    assert_eq!(loose(board, |_| true), [12, 16, 6]);
    assert_eq!(
        loose(board, |place| board.treasure_at(place).is_some()),
        [0, 6, 6]
    );
    for cell in board.cells().filter(|cell| cell.is_fixed()) {
        let is_tee = shape(board.tile(cell)) == 2;
        assert_eq!(board.treasure_at(Place::Cell(cell)).is_some(), is_tee);
    }
    assert_eq!(game.view(None).cards_left(2), 8);
}

#[test]
fn under_2015_every_size_has_the_three_shapes_about_equally() {
    for size in Board::SIZES.step_by(2) {
        let game = dealt(&options(4, size, 24), 2);
        let board = game.view(None).board();
        let [straights, corners, tees] = loose(board, |_| true);
        assert!(straights.abs_diff(corners) <= 1 && straights.abs_diff(tees) <= 1);
        assert_eq!(board.treasures().count(), 24);
    }
}

#[test]
fn pawns_start_bottom_left_top_right_top_left_bottom_right() {
    let game = dealt(&options(4, 9, 12), 3);
    let pawns = [0, 1, 2, 3].map(|seat| game.view(None).pawn(seat));
    assert_eq!(pawns, [[8, 0], [0, 8], [0, 0], [8, 8]].map(Cell::from));
}

#[test]
fn children_hold_their_whole_share_under_either_rules() {
    for (rule_set, share) in [(RuleSet::Of2015, 4), (RuleSet::Classic, 8)] {
        let mut options = Options::new(rule_set, 3);
        options.any_order = true;
        assert_eq!(dealt(&options, 4).view(Some(1)).targets(1).len(), share);
    }
}

#[test]
fn a_setup_that_cannot_work_says_why() {
    let classic = |size, treasures| {
        let mut options = options(2, size, treasures);
        options.rule_set = RuleSet::Classic;
        options
    };
    for (options, why) in [
        (
            options(1, 7, 12),
            json!({"code": "player-count", "players": 1}),
        ),
        (
            options(5, 7, 12),
            json!({"code": "player-count", "players": 5}),
        ),
        (options(2, 3, 4), json!({"code": "board-size", "size": 3})),
        (options(2, 8, 12), json!({"code": "board-size", "size": 8})),
        (
            options(2, 263, 12),
            json!({"code": "board-size", "size": 263}),
        ),
        (
            options(3, 7, 2),
            json!({"code": "too-few-treasures", "treasures": 2, "players": 3}),
        ),
        (
            options(2, 7, 25),
            json!({"code": "too-many-treasures", "treasures": 25}),
        ),
        (classic(9, 24), json!({"code": "classic-size", "size": 9})),
        (
            classic(7, 25),
            json!({"code": "too-many-treasures", "treasures": 25}),
        ),
    ] {
        assert_eq!(json!(Setup::deal(&options, 0).unwrap_err()), why);
    }
}

#[test]
fn a_game_dealt_from_a_view_looks_the_same_and_can_be_finished() {
    let chance = &mut Chance::new(5);
    for seed in 0..24 {
        let mut options = Options::new(RuleSet::ALL[seed % 2], 2 + seed % 3);
        (options.any_order, options.secret_cards) = (seed % 8 > 3, seed % 4 > 1);
        let history = played(&options, seed as u64, &["greedy"; 4], 7 * seed);
        for viewer in [None, Some(1)] {
            let view = history.game().view(viewer);
            let mut game = view.deal(chance);
            assert_eq!(game.view(viewer), view);
            assert_eq!(game.decisions(), history.game().decisions());
            let mut player = Labyrinth::built_in("greedy").unwrap();
            for _ in 0..4000 {
                let Turn::Decide(seat) = game.turn() else {
                    break;
                };
                let choice = player.choose(&game.view(Some(seat)), game.decisions(), chance);
                game.decide(choice, &mut ()).unwrap();
            }
            assert!(game.winner().is_some(), "seed {seed}");
        }
    }
}

#[test]
fn a_game_dealt_from_a_view_gives_no_secret_away() {
    let game = dealt(&Options::new(RuleSet::Classic, 2), 1);
    let (view, chance) = (game.view(Some(0)), &mut Chance::new(1));
    let guesses = (0..400).map(|_| view.deal(chance).view(Some(1)).targets(1)[0]);
    let guesses: std::collections::HashSet<_> = guesses.collect();
    assert_eq!(guesses.len(), 23, "any card but the viewer's own");
}
