//! Closing a spy's route without leading him astray.

use crate::{Cell, Direction, Maze, Patrol};

impl Maze {
    /// `route` from `home` with the fewest moves added that close it, where none of those ends in
    /// a wall, on the television or off the board. `None` if eight moves cannot do that.
    ///
    /// ```
    /// use podhradi_maze::{Cell, Maze};
    ///
    /// let maze = Maze::read(b"3 2\n@.&\nX.#", 3)?;
    /// assert_eq!(maze.closed_route(Cell::new(0, 0), ">v").unwrap().to_string(), ">v^<");
    /// # Ok::<(), podhradi_maze::ReadError>(())
    /// ```
    pub fn closed_route(&self, home: Cell, route: &str) -> Option<Patrol> {
        let is_floor = |cell| self.contains(cell) && !self.is_wall(cell) && cell != self.television;
        close_over(home, route, &is_floor)
    }
}

pub(crate) fn close_over(
    home: Cell,
    route: &str,
    is_floor: &dyn Fn(Cell) -> bool,
) -> Option<Patrol> {
    let direct = Patrol::closing(route)?;
    let given = route.chars().filter_map(Direction::from_symbol).count();
    let begun = direct
        .moves()
        .take(given)
        .fold(Patrol::default(), Patrol::then);
    let end = begun.moves().fold(home, Cell::step);
    let length = direct.moves().len();
    if (given + 1..length).all(|time| is_floor(direct.position(home, time))) {
        return Some(direct);
    }
    let is_open = |cell| cell == home || is_floor(cell);
    let mut lengths = (length..=Patrol::MAX_MOVES).step_by(2);
    lengths.find_map(|length| way_home(begun, end, home, length - given, &is_open))
}

/// `patrol`, which ends on `at`, led home in exactly `left` more moves.
fn way_home(
    patrol: Patrol,
    at: Cell,
    home: Cell,
    left: usize,
    is_open: &dyn Fn(Cell) -> bool,
) -> Option<Patrol> {
    if left == 0 {
        return Some(patrol);
    }
    Direction::ALL.into_iter().find_map(|way| {
        let to = at.step(way);
        (to.distance(home) < left && is_open(to))
            .then(|| way_home(patrol.then(way), to, home, left - 1, is_open))?
    })
}
