use serde::Serialize;

use crate::maze::CONTEST_SIDE;
use crate::{Cell, Maze, Spy};

/// Something allowed that the author may not have meant. `x` and `y` are the spy's home.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "_schema", derive(schemars::JsonSchema))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Warning {
    /// The maze is larger than 80×80.
    #[error("the contest would not accept a maze of {columns}×{rows}; its limit is 80×80")]
    BeyondContest {
        /// The maze's width.
        columns: usize,
        /// The maze's height.
        rows: usize,
    },
    /// A spy walks into a wall.
    #[error("move {step} of this spy's route ends in a wall")]
    RouteCrossesWall {
        /// His column, from 0.
        x: i32,
        /// His row, from 0.
        y: i32,
        /// The first such move, from 1.
        step: usize,
    },
    /// A spy walks over the television.
    #[error("move {step} of this spy's route ends on the television")]
    RouteCrossesTelevision {
        /// His column, from 0.
        x: i32,
        /// His row, from 0.
        y: i32,
        /// The first such move, from 1.
        step: usize,
    },
    /// A spy walks off the board.
    #[error("move {step} of this spy's route leaves the board")]
    RouteCrossesEdge {
        /// His column, from 0.
        x: i32,
        /// His row, from 0.
        y: i32,
        /// The first such move, from 1.
        step: usize,
    },
}

impl Warning {
    /// The home of the spy whom it is about.
    pub fn spy(&self) -> Option<Cell> {
        self.stray_move().map(|(home, _)| home)
    }

    pub(crate) fn stray_move(&self) -> Option<(Cell, usize)> {
        match *self {
            Self::BeyondContest { .. } => None,
            Self::RouteCrossesWall { x, y, step }
            | Self::RouteCrossesTelevision { x, y, step }
            | Self::RouteCrossesEdge { x, y, step } => Some((Cell::new(x, y), step)),
        }
    }
}

impl Maze {
    /// The warnings in the order of the file, at most one of each kind for a spy.
    pub fn warnings(&self) -> impl Iterator<Item = Warning> {
        let (columns, rows) = (self.width, self.height);
        let size = columns.max(rows) > CONTEST_SIDE;
        let size = size.then_some(Warning::BeyondContest { columns, rows });
        let routes = self.spies.iter().flat_map(|&spy| self.route_warnings(spy));
        size.into_iter().chain(routes)
    }

    fn route_warnings(&self, spy: Spy) -> impl Iterator<Item = Warning> {
        let Cell { x, y } = spy.home;
        let first = |strays: &dyn Fn(Cell) -> bool| spy.round().position(strays).map(|nth| nth + 1);
        let warnings = [
            first(&|cell| self.is_wall(cell)).map(|step| Warning::RouteCrossesWall { x, y, step }),
            first(&|cell| cell == self.television).map(|step| Warning::RouteCrossesTelevision {
                x,
                y,
                step,
            }),
            first(&|cell| !self.contains(cell)).map(|step| Warning::RouteCrossesEdge {
                x,
                y,
                step,
            }),
        ];
        warnings.into_iter().flatten()
    }
}
