//! The fewest turns for a lone pawn, by iterative deepening.

mod plan;
mod search;

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use rayon::ThreadPoolBuilder;
use rayon::iter::{ParallelBridge, ParallelIterator};

use crate::bitboard::{Grid, Openings};
use crate::bits::{Bits, with_words};
use crate::{Move, Place, Push, Puzzle};
pub(crate) use plan::{Plan, Task};
pub(crate) use search::PUSHES_PER_POLL;
use search::{Exit, Node, Search};

/// Shallower searches end before a thread could start.
const THREADED_FROM_TURNS: usize = 5;

/// What ended a search that found nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// [`Solver::max_turns`].
    Turns,
    /// [`Solver::stop_when`].
    Stopped,
}

/// A search reached a limit. A longer plan may still exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search reached its limit, and no plan takes {ruled_out} turns or fewer")]
pub struct Unsolved {
    /// Which limit it was.
    pub limit: Limit,
    /// There is provably no plan of this many turns or fewer.
    pub ruled_out: usize,
}

/// Finds the fewest turns for a [`Puzzle`]. Its memory does not grow with the search.
///
/// ```
/// use std::time::{Duration, Instant};
/// use podhradi_labyrinth::{Puzzle, Solver};
///
/// let puzzle = Puzzle::generate(7, 3).unwrap();
/// let started = Instant::now();
/// let too_late = || started.elapsed() > Duration::from_secs(60);
/// let turns = Solver::new().stop_when(&too_late).solve(&puzzle)?;
/// assert_eq!(turns.len(), 3);
/// assert!(puzzle.is_solved_by(&turns));
/// # Ok::<(), podhradi_labyrinth::Unsolved>(())
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct Solver<'a> {
    max_turns: usize,
    threads: usize,
    stop: &'a (dyn Fn() -> bool + Sync),
}

impl Default for Solver<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl<'a> Solver<'a> {
    /// No search goes deeper than this.
    pub const MAX_TURNS: usize = 16;

    /// A solver on one thread that looks [`Solver::MAX_TURNS`] deep. For a goal that cannot be
    /// reached that is as good as for ever, so set a limit.
    pub fn new() -> Self {
        Self {
            max_turns: Self::MAX_TURNS,
            threads: 1,
            stop: &|| false,
        }
    }

    /// Looks only for plans of up to `turns`.
    pub fn max_turns(self, turns: usize) -> Self {
        let max_turns = turns.min(Self::MAX_TURNS);
        Self { max_turns, ..self }
    }

    /// Shares deep searches among up to `threads`. The plan is the same with any number.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Gives up once `stop` returns true. It is asked about every thousand pushes.
    pub fn stop_when(self, stop: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self { stop, ..self }
    }

    /// A shortest plan. A turn begins with a push, so even a pawn on its goal needs one.
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Vec<Move>, Unsolved> {
        let task = Task {
            board: puzzle.board(),
            starts: &[puzzle.pawn()],
            goals: &[puzzle.goal()],
            last_push: None,
        };
        Ok(self.plan(&task)?.turns)
    }

    pub(crate) fn plan(&self, task: &Task<'_>) -> Result<Plan, Unsolved> {
        let pushes = with_words!(task.board.size(), deepen(self, task))?;
        Ok(task.plan(&pushes))
    }

    /// Threads take the first pushes in order, and the earliest one with a plan counts.
    fn search<const WORDS: usize>(
        &self,
        grid: &Grid<WORDS>,
        root: &Node<WORDS>,
        turns: usize,
    ) -> Result<Option<Vec<Push>>, Limit> {
        let lanes: Vec<_> = grid.lanes_after(root.last_push).collect();
        let earliest_exit = AtomicUsize::new(usize::MAX);
        let try_lane = |(index, lane)| {
            let is_beaten = || earliest_exit.load(Relaxed) < index;
            let stop = || is_beaten() || (self.stop)();
            let mut search = Search::new(grid, &stop);
            let exit = (!is_beaten())
                .then(|| search.push(root, lane, turns))?
                .err()?;
            earliest_exit.fetch_min(index, Relaxed);
            Some(match exit {
                Exit::Found(_) => (index, Ok(search.plan.into_iter().rev().collect())),
                Exit::Stopped => (index, Err(Limit::Stopped)),
            })
        };
        let threads = self.threads.min(lanes.len());
        let pool = (threads > 1 && turns >= THREADED_FROM_TURNS)
            .then(|| ThreadPoolBuilder::new().num_threads(threads).build().ok());
        let mut lanes = lanes.into_iter().enumerate();
        let exit = match pool.flatten() {
            Some(pool) => pool.install(|| {
                lanes
                    .par_bridge()
                    .filter_map(try_lane)
                    .min_by_key(|exit| exit.0)
            }),
            None => lanes.find_map(try_lane),
        };
        exit.map(|(_, plan)| plan).transpose()
    }
}

fn deepen<const WORDS: usize>(solver: &Solver<'_>, task: &Task<'_>) -> Result<Vec<Push>, Unsolved> {
    let grid = Grid::<WORDS>::new(task.board.size());
    let starts = task.starts.iter().copied().map(Place::Cell);
    let root = Node {
        openings: Openings::of(task.board),
        spare: task.board.spare(),
        unturned: Bits::NONE,
        reach: grid.marks(starts).cells,
        goals: grid.marks(task.goals.iter().copied()),
        last_push: task.last_push,
    };
    for ruled_out in 0..solver.max_turns {
        let searched = solver.search(&grid, &root, ruled_out + 1);
        if let Some(pushes) = searched.map_err(|limit| Unsolved { limit, ruled_out })? {
            return Ok(pushes);
        }
    }
    Err(Unsolved {
        limit: Limit::Turns,
        ruled_out: solver.max_turns,
    })
}
