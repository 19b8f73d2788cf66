//! The walls of a generated maze.

use podhradi_game::Chance;

use crate::{Cell, Direction, Maze};

/// Builds a labyrinth in which all floor is connected, then knocks out a share of its walls, so
/// that there are loops to wait in and room for patrols.
pub(crate) fn build_walls(maze: &mut Maze, openness: f64, chance: &mut Chance) {
    maze.walls.fill(true);
    carve_passages(maze, chance);
    // Passages join even columns and rows, so an odd last one repeats its neighbour.
    let (right, bottom) = ((maze.width as i32 - 1) & !1, (maze.height as i32 - 1) & !1);
    for cell in maze.cells() {
        let model = Cell::new(cell.x.min(right), cell.y.min(bottom));
        maze.set_wall(cell, maze.is_wall(model));
    }
    for cell in maze.cells() {
        if maze.is_wall(cell) && (cell.x + cell.y) % 2 == 1 && chance.fraction() < openness {
            maze.set_wall(cell, false);
        }
    }
    // Some pillars left standing alone go too, which makes halls.
    for cell in maze.cells() {
        let alone = Direction::ALL
            .iter()
            .all(|&way| !maze.is_wall(cell.step(way)));
        if maze.is_wall(cell) && alone && chance.fraction() < 0.5 + openness {
            maze.set_wall(cell, false);
        }
    }
}

fn carve_passages(maze: &mut Maze, chance: &mut Chance) {
    maze.set_wall(maze.lady, false);
    let mut trail = vec![maze.lady];
    while let Some(&room) = trail.last() {
        let mut ways = Direction::ALL;
        chance.shuffle(&mut ways);
        let mut doors = ways
            .into_iter()
            .map(|way| (room.step(way), room.step(way).step(way)));
        if let Some((door, beyond)) = doors.find(|&(_, beyond)| maze.is_wall(beyond)) {
            maze.set_wall(door, false);
            maze.set_wall(beyond, false);
            trail.push(beyond);
        } else {
            trail.pop();
        }
    }
}
