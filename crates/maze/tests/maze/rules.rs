use podhradi_maze::Walls::{Passable, Solid};
use podhradi_maze::{
    Cell, Direction, MAX_SIDE, Maze, PathError, Patrol, RouteError, Verdict, check_path, judge,
    reachable, solve, solve_from,
};

use crate::board::{cost, maze, moves};

#[test]
fn steps_count_moves_not_cells() {
    assert_eq!(cost(&maze(&["&.#"]), Solid), Some((0, 2)));
}

#[test]
fn lady_cannot_pass_through_an_oncoming_spy() {
    assert_eq!(cost(&maze(&["&@<>#"]), Solid), None);
}

#[test]
fn lady_may_enter_a_cell_that_a_spy_leaves_another_way() {
    assert_eq!(cost(&maze(&["&@v^#", "X.X"]), Solid), Some((0, 2)));
}

#[test]
fn two_different_spies_make_no_swap() {
    // One leaves her next cell downwards while the other comes up into the cell that she left.
    let maze = maze(&["&@v^#", "@^v.X"]);
    assert_eq!(cost(&maze, Solid), Some((0, 2)));
}

#[test]
fn lady_cannot_stand_still_to_let_a_spy_by() {
    assert_eq!(cost(&maze(&["&.#", "X@^vX"]), Solid), None);
}

#[test]
fn lady_paces_to_let_a_spy_by() {
    let maze = maze(&[".&.#", "XX@^vv^X", "XX.X"]);
    assert_eq!(solve(&maze, Solid).unwrap().to_string(), "<>>>");
}

#[test]
fn bare_spy_stands_still_and_cannot_be_passed_like_a_wall() {
    assert_eq!(cost(&maze(&["&@#"]), Passable), None);
}

#[test]
fn lady_is_caught_on_the_television() {
    assert_eq!(cost(&maze(&["&#@<>"]), Solid), None);
}

#[test]
fn lady_is_caught_inside_a_wall() {
    assert_eq!(cost(&maze(&["&X#", "@@^v@"]), Passable), None);
}

#[test]
fn spy_follows_his_route_beyond_the_edge() {
    assert_eq!(cost(&maze(&["&@^v#"]), Solid), Some((0, 2)));
}

#[test]
fn any_detour_beats_one_more_wall() {
    let maze = maze(&["&XX#", ".XX.", "..X."]);
    assert_eq!(cost(&maze, Solid), None);
    assert_eq!(cost(&maze, Passable), Some((1, 7)));
}

#[test]
fn hint_starts_from_any_cell_and_time() {
    let maze = maze(&[".&.#", "XX@^vv^X", "XX.X"]);
    let hint = |x, time| solve_from(&maze, Solid, Cell::new(x, 0), time).map(|path| path.steps());
    assert_eq!(
        [hint(1, 0), hint(1, 2), hint(1, usize::MAX - 1)],
        [Some(4), Some(2), Some(2)]
    );
    assert_eq!([hint(3, 5), hint(4, 0), hint(-1, 0)], [Some(0), None, None]);
}

#[test]
fn reachable_cells_stop_at_walls_and_spies() {
    let cells = reachable(&maze(&["&.@#", "XXX."]), Solid);
    assert_eq!(cells, [Cell::new(0, 0), Cell::new(1, 0)]);
}

#[test]
fn judge_names_what_stops_a_step() {
    let maze = maze(&[".&@<>#", ".X.."]);
    let verdicts = Direction::ALL.map(|way| judge(&maze, Solid, maze.lady(), 0, way));
    let caught = Verdict::Caught(maze.spies()[0]);
    assert_eq!(
        verdicts,
        [Verdict::Legal, caught, Verdict::Edge, Verdict::Wall]
    );
}

#[test]
fn checker_names_the_first_wrong_step() {
    let maze = maze(&["&.@#", ".X.."]);
    let error = |text| check_path(&maze, Solid, &moves(text)).unwrap_err();
    assert_eq!(error(">^"), PathError::LeavesBoard { step: 2 });
    assert_eq!(error("v>"), PathError::HitsWall { step: 2 });
    assert_eq!(
        error(">>>"),
        PathError::Caught {
            step: 2,
            x: 2,
            y: 0
        }
    );
    assert_eq!(error("><"), PathError::EndsElsewhere);
}

#[test]
fn route_closes_within_eight_moves() {
    let error = |route: &str| route.parse::<Patrol>().unwrap_err();
    let closed = ">v<^".to_owned();
    assert_eq!(error(">v"), RouteError::RouteOpen { closed });
    assert_eq!(error(">>>>>"), RouteError::RouteTooFar { moves: 10 });
    assert_eq!(error("><><><><><"), RouteError::RouteTooLong { moves: 10 });
    assert_eq!(error("><a"), RouteError::RouteSymbol { symbol: 'a' });
    assert_eq!(Patrol::closing("V V").unwrap().to_string(), "vv^^");
    assert_eq!(Patrol::closing(">>>>>"), None);
}

#[test]
fn period_is_the_least_that_brings_every_spy_home() {
    let period = |spies: &str| maze(&[format!("&#{spies}")]).period();
    let spies = [
        "",
        "@><@>><<",
        "@>>><<<",
        "@>><<@>>><<<",
        "@>>><<<@>>>><<<<",
    ];
    assert_eq!(spies.map(period), [2, 4, 6, 12, 24]);
}

#[test]
fn largest_side_is_solved_in_both_directions() {
    for (width, height) in [(MAX_SIDE, 1), (1, MAX_SIDE)] {
        let maze = Maze::empty(width, height).unwrap();
        assert_eq!(cost(&maze, Solid), Some((0, MAX_SIDE - 1)));
    }
}
