//! White Lady as numbers: planes of the same size, whatever the maze's own.

use podhradi_game::Seat;
use podhradi_maze::{Cell, Direction, Patrol, Walls};

use super::Coding;
use crate::games::WhiteLady;

const CLOSED: usize = 0;
const PASSABLE: usize = 1;
const LADY: usize = 2;
const TELEVISION: usize = 3;
/// Now, and after each step of the longest route.
const SPIES: usize = 4;
const PLANES: usize = SPIES + Patrol::MAX_MOVES + 1;

#[derive(Clone, PartialEq)]
pub struct MazeCoding {
    width: usize,
    height: usize,
}

impl Coding<WhiteLady> for MazeCoding {
    fn of(game: &WhiteLady) -> Self {
        let (width, height) = game.rules.size;
        Self { width, height }
    }

    fn actions(&self) -> usize {
        Direction::ALL.len()
    }

    fn observation_size(&self) -> usize {
        PLANES * self.width * self.height
    }

    fn action(&self, _: &WhiteLady, direction: Direction) -> usize {
        direction as usize
    }

    fn observe(&self, game: &WhiteLady, _: Seat, numbers: &mut [f32]) {
        let (maze, walls) = (&game.puzzle.maze, game.puzzle.walls);
        let mut mark = |plane: usize, cell: Cell| {
            numbers[(plane * self.height + cell.y as usize) * self.width + cell.x as usize] = 1.0;
        };
        for y in 0..self.height as i32 {
            for cell in (0..self.width as i32).map(|x| Cell::new(x, y)) {
                match maze.is_wall(cell) {
                    true if walls == Walls::Passable => mark(PASSABLE, cell),
                    false if maze.contains(cell) => {}
                    _ => mark(CLOSED, cell),
                }
            }
        }
        mark(LADY, game.walk.lady);
        mark(TELEVISION, maze.television());
        for spy in maze.spies() {
            for ahead in 0..=Patrol::MAX_MOVES {
                let cell = spy.position(game.walk.steps + ahead);
                if maze.contains(cell) {
                    mark(SPIES + ahead, cell);
                }
            }
        }
    }
}
