use podhradi_maze::{Cell, Edit, EditError, RouteError, SizeError};

use crate::board::maze;

const LIMIT: usize = 256;

fn at(x: i32, y: i32) -> Cell {
    Cell::new(x, y)
}

#[track_caller]
fn assert_edit(before: &[&str], edit: Edit, after: &[&str]) {
    let edited = maze(before).edited(&edit, LIMIT).unwrap();
    assert_eq!(edited.to_string(), maze(after).to_string());
}

fn refusal(before: &[&str], edit: Edit) -> EditError {
    maze(before).edited(&edit, LIMIT).unwrap_err()
}

#[test]
fn new_maze_has_the_lady_top_left_and_the_television_bottom_right() {
    let new = |width, height| Edit::New { width, height };
    assert_edit(&["#X&"], new(3, 2), &["&..", "..#"]);
    assert_eq!(refusal(&["&#"], new(1, 1)), SizeError::TooSmall.into());
    assert_eq!(
        refusal(&["&#"], new(1, 257)),
        SizeError::TooLarge { limit: LIMIT }.into()
    );
}

#[test]
fn fast_drag_leaves_no_gaps() {
    let points = vec![at(1, 0), at(4, 0), at(2, 2), at(-9, 2)];
    let stroke = Edit::Stroke { points, wall: true };
    assert_edit(
        &["&....", ".....", "....#"],
        stroke,
        &["&XXXX", "...XX", "XXXX#"],
    );
}

#[test]
fn erased_line_can_be_walked() {
    let line = Edit::Line {
        from: at(0, 0),
        to: at(3, 1),
        wall: false,
    };
    assert_edit(&["&XXX", "XXX#"], line, &["&.XX", "X..#"]);
}

#[test]
fn rectangle_is_an_outline_or_filled_and_buries_nobody() {
    let rectangle = |filled| Edit::Rectangle {
        from: at(2, 2),
        to: at(0, 0),
        filled,
        wall: true,
    };
    let before = ["&...", "..@v^.", "..#."];
    assert_edit(&before, rectangle(false), &["&XX.", "X.@v^.", "XX#."]);
    assert_edit(&before, rectangle(true), &["&XX.", "XX@v^.", "XX#."]);
}

#[test]
fn fill_spreads_side_to_side_and_under_the_lady() {
    let before = [".&.X.", "XXX.#"];
    assert_edit(
        &before,
        Edit::Fill {
            at: at(0, 0),
            wall: true,
        },
        &["X&XX.", "XXX.#"],
    );
    assert_edit(
        &before,
        Edit::Fill {
            at: at(0, 1),
            wall: false,
        },
        &[".&.X.", "....#"],
    );
}

#[test]
fn lady_and_television_replace_a_wall() {
    assert_edit(&["&X#"], Edit::MoveLady { to: at(1, 0) }, &[".&#"]);
    assert_edit(&["&X#"], Edit::MoveTelevision { to: at(1, 0) }, &["&#."]);
    assert_edit(&["&X#"], Edit::MoveLady { to: at(0, 0) }, &["&X#"]);
}

#[test]
fn cell_holds_one_thing() {
    let refusal = |edit| refusal(&["&@#"], edit);
    let (from, route) = (at(1, 0), String::new());
    assert_eq!(
        refusal(Edit::MoveLady { to: at(2, 0) }),
        EditError::TakenByTelevision
    );
    assert_eq!(
        refusal(Edit::MoveTelevision { to: from }),
        EditError::TakenBySpy
    );
    assert_eq!(
        refusal(Edit::MoveSpy { from, to: at(0, 0) }),
        EditError::TakenByLady
    );
    assert_eq!(
        refusal(Edit::AddSpy {
            at: at(3, 0),
            route
        }),
        EditError::OffBoard
    );
    assert_eq!(refusal(Edit::DeleteSpy { at: at(0, 0) }), EditError::NoSpy);
}

#[test]
fn spy_is_added_moved_and_deleted_with_his_route() {
    let (from, to, route) = (at(1, 0), at(3, 0), "><".to_owned());
    assert_edit(&["&.@X#"], Edit::AddSpy { at: from, route }, &["&@><@X#"]);
    assert_edit(&["&@><@X#"], Edit::MoveSpy { from, to }, &["&.@@><#"]);
    assert_edit(&["&.@@><#"], Edit::DeleteSpy { at: to }, &["&.@.#"]);
}

#[test]
fn open_route_is_refused_with_an_offer_to_close_it() {
    let set = |route: &str| Edit::SetRoute {
        at: at(1, 0),
        route: route.to_owned(),
    };
    let closed = "^^vv".to_owned();
    assert_edit(&["&@#"], set(&closed), &["&@^^vv#"]);
    assert_eq!(
        refusal(&["&@#"], set("^^")),
        RouteError::RouteOpen { closed }.into()
    );
}

#[test]
fn resize_says_what_it_cuts_off_and_keeps_the_television() {
    let resize = |width, height| Edit::Resize { width, height };
    let before = ["&.X@", ".XX#"];
    let cut = maze(&before).cut_off(2, 2);
    assert_eq!(
        (cut.walls, cut.spies, cut.lady, cut.television),
        (2, 1, false, true)
    );
    assert!(maze(&before).cut_off(4, 9).is_nothing());
    assert_edit(&before, resize(2, 2), &["&#", ".X"]);
    assert_edit(&before, resize(5, 3), &["&.X@.", ".XX#.", "....."]);
    assert_eq!(refusal(&["&@#"], resize(2, 1)), EditError::NoRoom);
}

#[test]
fn a_route_is_closed_round_walls_the_television_and_the_edge() {
    let closed = |rows: &[&str], route| {
        let patrol = maze(rows).closed_route(Cell::new(0, 0), route);
        patrol.map(|patrol| patrol.to_string())
    };
    assert_eq!(closed(&["@.&", "..#"], ">v").unwrap(), ">v<^");
    assert_eq!(closed(&["@.&", "#.."], ">v").unwrap(), ">v^<");
    assert_eq!(closed(&["@X.&", "...#"], "v>>^").unwrap(), "v>>^v<<^");
    assert_eq!(closed(&["@X.&", ".X.#", "...."], "vv>>^"), None);
    assert_eq!(closed(&["@&#"], "^^"), None);
}
