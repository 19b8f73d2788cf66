//! The illustrated rules.

use maud::Markup;
use podhradi_maze::{Maze, Walls, solve};
use podhradi_model::Visitor;
use podhradi_model::maze::PAGE_MAZE_SIDE;

use super::MazePicture;
use crate::rules_page::{IllustratedRule, rules_page};

/// A rule that is shown by a small maze, with its best path if `walls` is given.
fn rule<'a>(key: &'a str, file: &str, walls: Option<Walls>) -> IllustratedRule<'a> {
    let maze = Maze::read(file.as_bytes(), PAGE_MAZE_SIDE).expect("a test shows the rules");
    let path = walls.and_then(|walls| solve(&maze, walls));
    let mut picture = MazePicture::new(&maze);
    if let Some(walls) = walls {
        picture = picture.solution(path.as_ref(), walls);
    }
    (picture.illustration(key), key)
}

pub fn page(visitor: &Visitor) -> Markup {
    let (solid, passable) = (Some(Walls::Solid), Some(Walls::Passable));
    let lady = vec![
        rule("maze-rules-goal", "6 3\n&X...X\n.X.X.X\n...X.#", solid),
        rule("maze-rules-pace", "5 3\n.&..#\nXX@^vv^XX\nXX.XX", solid),
        rule("maze-rules-walls", "6 3\n&.XXX#\nX.XXX.\nX..X..", passable),
    ];
    let spies = vec![
        rule(
            "maze-rules-patrol",
            "6 3\n&@>>v<<^..X.\n....X.\nXX@>><<..#",
            None,
        ),
        rule("maze-rules-caught", "6 3\nXXXXXX\n&.@<<>>..#\nXXXXXX", None),
        rule(
            "maze-rules-heels",
            "6 3\nXXXXXX\n&@>>v<<^...#\nX...XX",
            solid,
        ),
    ];
    let chapters = [("maze-rules-lady", lady), ("maze-rules-spies", spies)];
    rules_page(visitor, "maze", &[], &["maze"], &chapters)
}
