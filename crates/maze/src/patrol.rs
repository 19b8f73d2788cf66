use std::fmt::{self, Write};
use std::str::FromStr;

use serde::Serialize;

use crate::{Cell, Direction};

/// A closed route of at most eight moves, which a spy walks for ever. The default has no move.
///
/// ```
/// use podhradi_maze::Patrol;
///
/// assert!(">>v".parse::<Patrol>().is_err());
/// assert_eq!(Patrol::closing(">>v").unwrap().to_string(), ">>v<<^");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Patrol {
    /// Two bits a move, the first move lowest.
    moves: u16,
    length: u8,
}

/// Why a text is no patrol.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "_schema", derive(schemars::JsonSchema))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum RouteError {
    /// A character that is no move.
    #[error("{symbol:?} is not a move; a route is made of < > ^ v")]
    RouteSymbol {
        /// The character.
        symbol: char,
    },
    /// More than eight moves.
    #[error("the route has {moves} moves, and at most 8 are allowed")]
    RouteTooLong {
        /// How many there are.
        moves: usize,
    },
    /// The route ends away from its start, and more moves would close it.
    #[error("the route does not return to its start; {closed} would")]
    RouteOpen {
        /// The whole route, with the missing moves added.
        closed: String,
    },
    /// The route ends too far from its start to be closed.
    #[error("the route does not return to its start, and would need {moves} moves; 8 are allowed")]
    RouteTooFar {
        /// How many moves the closed route would have.
        moves: usize,
    },
}

impl Patrol {
    /// The most moves that a route may have.
    pub const MAX_MOVES: usize = 8;

    /// Closed routes have even length, so 24 steps cover every patrol.
    const CYCLE: usize = 24;

    /// No patrol gets farther from its start.
    pub(crate) const REACH: i32 = 4;

    /// `route` with the fewest moves added that close it, if that fits in eight moves.
    pub fn closing(route: &str) -> Option<Self> {
        match route.parse() {
            Err(RouteError::RouteOpen { closed }) => closed.parse().ok(),
            parsed => parsed.ok(),
        }
    }

    /// The moves of one round.
    pub fn moves(self) -> impl ExactSizeIterator<Item = Direction> + Clone {
        (0..self.length).map(move |nth| Direction::from_bits(usize::from(self.moves >> (2 * nth))))
    }

    /// Where a spy who starts on `home` is after `time` steps.
    pub fn position(self, home: Cell, time: usize) -> Cell {
        let walked = time.checked_rem(self.length.into()).unwrap_or(0);
        self.moves().take(walked).fold(home, Cell::step)
    }

    /// The route repeated for eight steps. It must have a move.
    #[inline]
    pub(crate) fn first_eight_moves(self) -> [Direction; 8] {
        const REPEATS: [u16; 5] = [0, 0x1111, 0x0101, 0x1001, 1];
        let moves = self
            .moves
            .wrapping_mul(REPEATS[usize::from(self.length / 2)]);
        std::array::from_fn(|nth| Direction::from_bits(usize::from(moves >> (2 * nth))))
    }

    /// The caller sees to it that the route closes within eight moves.
    pub(crate) fn then(self, direction: Direction) -> Self {
        Self {
            moves: self.moves | (direction as u16) << (2 * self.length),
            length: self.length + 1,
        }
    }

    /// The same loop, begun `steps` later.
    pub(crate) fn advanced(self, steps: usize) -> Self {
        let moves = self.moves().cycle().skip(steps).take(self.length.into());
        moves.fold(Self::default(), Self::then)
    }

    /// Goes round the other side of a rectangle rather than back the way it came.
    fn way_home(self, end: Cell) -> impl Iterator<Item = Direction> {
        use Direction::{Down, Left, Right, Up};
        let across = (if end.x > 0 { Left } else { Right }, end.x.abs());
        let along = (if end.y > 0 { Up } else { Down }, end.y.abs());
        let legs = match self.moves().last() {
            Some(Left | Right) => [along, across],
            _ => [across, along],
        };
        let legs = legs.into_iter();
        legs.flat_map(|(direction, count)| (0..count).map(move |_| direction))
    }
}

/// Spaces between the moves are skipped.
impl FromStr for Patrol {
    type Err = RouteError;

    fn from_str(route: &str) -> Result<Self, RouteError> {
        const START: Cell = Cell::new(0, 0);
        let (mut patrol, mut end, mut moves) = (Self::default(), START, 0);
        for symbol in route.chars().filter(|symbol| !symbol.is_whitespace()) {
            let direction = Direction::from_symbol(symbol);
            let direction = direction.ok_or(RouteError::RouteSymbol { symbol })?;
            if moves < Self::MAX_MOVES {
                (patrol, end) = (patrol.then(direction), end.step(direction));
            }
            moves += 1;
        }
        if moves > Self::MAX_MOVES {
            return Err(RouteError::RouteTooLong { moves });
        }
        match moves + end.distance(START) {
            _ if end == START => Ok(patrol),
            moves if moves > Self::MAX_MOVES => Err(RouteError::RouteTooFar { moves }),
            _ => Err(RouteError::RouteOpen {
                closed: patrol.way_home(end).fold(patrol, Self::then).to_string(),
            }),
        }
    }
}

impl fmt::Display for Patrol {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves()
            .try_for_each(|direction| out.write_char(direction.symbol()))
    }
}

/// A spy of a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spy {
    pub(crate) home: Cell,
    pub(crate) patrol: Patrol,
}

impl Spy {
    /// Where he starts. No two spies of a maze have the same home.
    pub fn home(self) -> Cell {
        self.home
    }

    /// His route.
    pub fn patrol(self) -> Patrol {
        self.patrol
    }

    /// Where he is after `time` steps.
    pub fn position(self, time: usize) -> Cell {
        self.patrol.position(self.home, time)
    }

    /// The cell that each move of one round ends on. The last is his home.
    pub fn round(self) -> impl Iterator<Item = Cell> {
        self.patrol.moves().scan(self.home, |cell, direction| {
            *cell = cell.step(direction);
            Some(*cell)
        })
    }

    /// Whether he catches the lady on the step that she begins at `time`.
    pub(crate) fn catches(self, from: Cell, to: Cell, time: usize) -> bool {
        let time = time % Patrol::CYCLE;
        let next = self.position(time + 1);
        next == to || (next == from && self.position(time) == to)
    }
}
