use podhradi_game::{Game, Illegal, Turn};
use podhradi_labyrinth::Side::{Bottom, Left, Right, Top};
use podhradi_labyrinth::{Board, Cell, Event, Labyrinth, Options, Place, RuleSet, Target};
use serde_json::{Value, json};

use crate::scene::{options, push, scene, tile, treasure, walk};

#[rustfmt::skip]
const BOARD: &[&str] = &[
    "┌─┬─┐",
    "│┌┘└│",
    "├─┬─┤",
    "│┐─┴│",
    "└─┴─┘",
];

/// Player 0 holds `cards`. Treasures 0 and 1 are on the bottom row, which no row's push moves.
fn game_with(options: Options, at: [u8; 2], cards: &[usize], pile: &[usize]) -> Labyrinth {
    let players = json!([
        {"at": at, "score": 0, "cards": cards},
        {"at": [4, 4], "score": 0, "cards": [2]},
    ]);
    let treasures = json!([[4, 1], [4, 4], [1, 4], "spare"]);
    scene(options, BOARD, treasures, players, pile)
}

fn game(at: [u8; 2]) -> Labyrinth {
    game_with(options(2, 5, 4), at, &[0], &[1, 3])
}

fn pass(game: &mut Labyrinth) {
    push(game, Left, 1).unwrap();
    let view = game.view(None);
    let at = view.pawn(view.turn());
    walk(game, at.row, at.column).unwrap();
}

#[test]
fn a_push_slides_one_line_and_the_last_tile_becomes_the_spare() {
    let mut game = game([4, 0]);
    push(&mut game, Left, 1).unwrap();
    let board = game.view(None).board();
    assert_eq!(board.rows(), ["┌─┬─┐", "─│┌┘└", "├─┬─┤", "│┐─┴│", "└─┴─┘"]);
    assert_eq!(board.spare(), tile('│'));
}

#[test]
fn a_treasure_stays_with_its_tile_on_and_off_the_board() {
    let mut game = game([4, 0]);
    let events = push(&mut game, Left, 1).unwrap();
    let board = game.view(None).board();
    assert_eq!(board.find(treasure(3)), Some(Place::Cell(Cell::new(1, 0))));
    assert_eq!(board.find(treasure(2)), Some(Place::Spare));
    let told = json!([{"event": "pushed", "seat": 0, "push": {"side": "left", "line": 1, "tile": "─"},
        "treasure_in": 3, "tile_out": "│", "treasure_out": 2}]);
    assert_eq!(json!(events), told);
}

#[test]
fn only_odd_lines_slide() {
    for line in [0, 2, 4, 5] {
        assert_eq!(push(&mut game([4, 0]), Top, line), Err(Illegal));
    }
}

#[test]
fn a_turn_must_begin_with_a_push_and_has_only_one() {
    let mut game = game([4, 0]);
    assert_eq!(walk(&mut game, 4, 0), Err(Illegal));
    push(&mut game, Left, 1).unwrap();
    assert_eq!(push(&mut game, Left, 3), Err(Illegal));
}

#[test]
fn a_push_may_repeat_the_last_but_not_undo_it() {
    let mut game = game([4, 0]);
    pass(&mut game);
    assert_eq!(game.decisions().len(), 7 * 2);
    assert_eq!(push(&mut game, Right, 1), Err(Illegal));
    assert!(push(&mut game, Left, 1).is_ok());
}

#[test]
fn a_pawn_pushed_off_lands_on_the_inserted_tile() {
    let mut game = game([0, 3]);
    let (from, to) = (Cell::new(0, 3), Cell::new(4, 3));
    let events = push(&mut game, Bottom, 3).unwrap();
    assert_eq!(events[1], Event::CarriedRound { seat: 0, from, to });
    assert_eq!(game.view(None).pawn(0), to);
}

#[test]
fn a_walk_follows_paths_and_pawns_do_not_block() {
    let mut game = game([4, 3]);
    push(&mut game, Left, 1).unwrap();
    assert_eq!(walk(&mut game, 1, 1), Err(Illegal));
    let path = [[4, 3], [4, 4], [3, 4]].map(Cell::from).to_vec();
    assert_eq!(
        walk(&mut game, 3, 4).unwrap(),
        [Event::Walked { seat: 0, path }]
    );
}

#[test]
fn no_path_wraps_round_an_edge() {
    let board = Board::new(&["││││─", "─││││", "│││││", "│││││", "│││││"], tile('─')).unwrap();
    assert_eq!(board.reachable(Cell::new(0, 4)), [Cell::new(0, 4)]);
}

#[test]
fn passing_over_a_treasure_or_ending_on_another_collects_nothing() {
    let mut game = game([4, 0]);
    push(&mut game, Left, 1).unwrap();
    walk(&mut game, 4, 4).unwrap();
    assert_eq!(game.view(None).score(0), 0);
}

#[test]
fn under_2015_a_collected_treasure_leaves_and_the_pile_gives_the_next_card() {
    let mut game = game([4, 0]);
    push(&mut game, Left, 1).unwrap();
    walk(&mut game, 4, 1).unwrap();
    let view = game.view(Some(0));
    assert_eq!((view.score(0), view.pile_size()), (1, 1));
    assert_eq!(view.board().find(treasure(0)), None);
    assert_eq!(view.targets(0), [Target::Treasure(treasure(1))]);
}

#[test]
fn under_2015_the_share_that_wins_is_rounded_down() {
    let mut game = game_with(options(2, 5, 3), [4, 0], &[0], &[1]);
    push(&mut game, Left, 1).unwrap();
    assert_eq!(
        walk(&mut game, 4, 1).unwrap().last(),
        Some(&Event::Won { seat: 0 })
    );
    assert_eq!((game.turn(), game.winner()), (Turn::Over, Some(0)));
    assert_eq!(game.decisions(), []);
}

#[test]
fn only_children_may_collect_a_card_that_is_not_on_top() {
    for any_order in [false, true] {
        let mut options = options(2, 5, 4);
        options.any_order = any_order;
        let mut game = game_with(options, [4, 0], &[0, 1], &[3]);
        push(&mut game, Left, 1).unwrap();
        walk(&mut game, 4, 4).unwrap();
        assert_eq!(game.view(None).score(0), usize::from(any_order));
    }
}

#[test]
fn under_classic_the_treasure_stays_and_the_winner_must_walk_home() {
    let players = json!([
        {"at": [6, 0], "score": 11, "cards": [0]},
        {"at": [0, 6], "score": 11, "cards": [1]},
    ]);
    let (options, rows) = (Options::new(RuleSet::Classic, 2), ["───────"; 7]);
    let mut game = scene(options, &rows, json!([[6, 2], [2, 2]]), players, &[]);
    push(&mut game, Left, 1).unwrap();
    walk(&mut game, 6, 2).unwrap();
    assert_eq!(game.winner(), None);
    assert!(game.view(None).board().find(treasure(0)).is_some());
    assert_eq!(game.view(None).targets(0), [Target::Home]);
    pass(&mut game);
    let target = &json!(game.question().0)["target"];
    assert_eq!(*target, json!({"treasure": null, "at": [6, 0]}));
    push(&mut game, Left, 1).unwrap();
    walk(&mut game, 6, 0).unwrap();
    assert_eq!(game.winner(), Some(0));
}

#[test]
fn the_turn_limit_draws_the_game() {
    let mut options = options(2, 5, 4);
    options.turn_limit = Some(2);
    let mut game = game_with(options, [4, 0], &[0], &[1, 3]);
    pass(&mut game);
    assert_eq!(game.turn(), Turn::Decide(1));
    pass(&mut game);
    assert_eq!((game.turn(), game.winner()), (Turn::Over, None));
}

#[test]
fn open_cards_show_only_the_card_of_the_player_to_act() {
    let game = game([4, 0]);
    assert_eq!(game.view(None).targets(0), [Target::Treasure(treasure(0))]);
    assert_eq!(game.view(Some(0)).targets(1), []);
}

#[test]
fn a_view_is_the_same_whatever_the_cards_that_it_may_not_see() {
    let mut options = options(2, 5, 4);
    options.secret_cards = true;
    let one = game_with(options, [4, 0], &[0], &[1, 3]);
    let other = game_with(options, [4, 0], &[3], &[0, 1]);
    for viewer in [None, Some(1), Some(9)] {
        assert_eq!(one.view(viewer), other.view(viewer));
        assert_eq!(one.view(viewer).hint(), None);
    }
    assert_ne!(one.view(Some(0)), other.view(Some(0)));
}

#[test]
fn a_bot_is_asked_among_pushes_and_then_among_walks() {
    let asked_of = |game: &podhradi_labyrinth::Labyrinth| {
        let (position, moves) = game.question();
        json!({ "position": position, "moves": moves })
    };
    let mut game = game([4, 0]);
    let asked = asked_of(&game);
    let first = &asked["moves"][0];
    assert_eq!(
        json!([first["side"], first["line"], first["tile"]]),
        json!(["top", 1, "─"])
    );
    assert_eq!(
        asked["position"]["target"],
        json!({"treasure": 0, "at": [4, 1]})
    );
    assert_eq!(
        asked["position"]["treasures"][3],
        json!({"treasure": 3, "at": "spare"})
    );
    push(&mut game, Left, 1).unwrap();
    let asked = asked_of(&game);
    assert_eq!(
        asked["position"]["barred"],
        json!({"side": "right", "line": 1})
    );
    let stay = (asked["moves"].as_array().unwrap().iter()).find(|walk| walk["to"] == json!([4, 0]));
    assert_eq!(stay.unwrap().get("side"), Some(&Value::Null));
}
