//! The floor and the walls.

use maud::{Markup, html};
use podhradi_maze::{Cell, Maze};

use super::{MEASURES, colour};

pub fn draw(maze: &Maze, id: &str, shaded: &[Cell]) -> Markup {
    let (width, height) = (maze.width(), maze.height());
    let wall = |cell| maze.is_wall(cell);
    let has_front = |cell: Cell| wall(cell) && !wall(Cell::new(cell.x, cell.y + 1));
    let (shadow, opacity) = colour("shadow");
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
        rect width=(width) height=(height) fill=(colour("floor").0) {}
        rect width=(width) height=(height) fill={ "url(#" (id) "-flagstones)" } {}
        use href=(walls) x=(MEASURES.shadow[0]) y=(MEASURES.shadow[1]) fill=(shadow) opacity=(opacity) {}
        use href=(walls) stroke=(colour("edge").0) stroke-width=(2.0 * MEASURES.edge) stroke-linejoin="round" {}
        use href=(walls) fill=(colour("wall").0) {}
        use href=(walls) fill={ "url(#" (id) "-masonry)" } {}
        (wash("front", &strips(maze, has_front, 1.0 - MEASURES.front)))
        (wash("reachable", &squares(shaded.iter())))
    }
}

/// Lights the walls that `path` goes through.
pub fn passed(maze: &Maze, path: &[Cell]) -> Markup {
    let walls = squares(path.iter().filter(|&&cell| maze.is_wall(cell)));
    wash("passed", &walls)
}

/// An area in one of the theme's translucent colours.
fn wash(name: &str, outline: &str) -> Markup {
    let (fill, opacity) = colour(name);
    html! { @if !outline.is_empty() { path class=(name) d=(outline) fill=(fill) opacity=(opacity) {} } }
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
