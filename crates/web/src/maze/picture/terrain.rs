//! The floor and the walls.

use maud::{Markup, html};
use podhradi_maze::{Cell, Maze};

/// The share of a wall's cell that its front takes.
const FRONT: f32 = 0.24;

pub fn draw(maze: &Maze, id: &str, shaded: &[Cell]) -> Markup {
    let (width, height) = (maze.width(), maze.height());
    let wall = |cell| maze.is_wall(cell);
    let has_front = |cell: Cell| wall(cell) && !wall(Cell::new(cell.x, cell.y + 1));
    let shade = squares(shaded.iter());
    let walls = format!("#{id}-walls");
    html! {
        defs {
            @for tile in ["flagstones", "masonry"] {
                pattern id={ (id) "-" (tile) } width="2" height="2" patternUnits="userSpaceOnUse" {
                    use href={ "#maze-" (tile) } width="2" height="2" {}
                }
            }
            path id={ (id) "-walls" } d=(strips(maze, wall, 0.0)) {}
        }
        rect width=(width) height=(height) fill="#f6e9c8" {}
        rect width=(width) height=(height) fill={ "url(#" (id) "-flagstones)" } {}
        use href=(walls) x="0.08" y="0.12" opacity="0.16" {}
        use href=(walls) stroke="#3b2a20" stroke-width="0.08" stroke-linejoin="round" {}
        use href=(walls) fill="#a39a8c" {}
        use href=(walls) fill={ "url(#" (id) "-masonry)" } {}
        path d=(strips(maze, has_front, 1.0 - FRONT)) fill="#2a1c14" opacity="0.42" {}
        @if !shade.is_empty() { path.reachable d=(shade) fill="#3c8fe0" opacity="0.36" {} }
    }
}

/// Lights the walls that `path` goes through.
pub fn passed(maze: &Maze, path: &[Cell]) -> Markup {
    let walls = squares(path.iter().filter(|&&cell| maze.is_wall(cell)));
    html! { @if !walls.is_empty() { path.passed d=(walls) fill="#d9efff" opacity="0.7" {} } }
}

fn squares<'a>(cells: impl Iterator<Item = &'a Cell>) -> String {
    cells
        .map(|Cell { x, y }| format!("M{x} {y}h1v1h-1z"))
        .collect()
}

/// The outline of each unbroken stretch of chosen cells in a row, from `top` of a cell down.
fn strips(maze: &Maze, chosen: impl Fn(Cell) -> bool, top: f32) -> String {
    let starts = |cell: &Cell| chosen(*cell) && !chosen(Cell::new(cell.x - 1, cell.y));
    let strip = |Cell { x, y }| {
        let length = (x..).take_while(|&x| chosen(Cell::new(x, y))).count();
        format!("M{x} {}h{length}V{}H{x}z", y as f32 + top, y + 1)
    };
    maze.cells().filter(starts).map(strip).collect()
}
