//! White Lady as a game for one, so that all that plays the other two plays her too.

use std::io;
use std::sync::Arc;

use podhradi_game::{Chance, Game, Illegal, Listener, Player, Seat, Turn};
use podhradi_maze::{Cell, Direction, Verdict, Walls, judge, solve_from};
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Playable;
use super::maze_rules::{self, MOST_SIDE, MazeRules, Puzzle};
use crate::coding::MazeCoding;
use crate::convert::{Given, refusal};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MazeSetup {
    rules: Arc<MazeRules>,
    seed: u64,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Walk {
    #[serde(with = "as_pair")]
    pub lady: Cell,
    pub steps: usize,
    /// The steps that ended on a wall.
    walls: usize,
    caught: bool,
}

#[derive(Clone)]
pub struct WhiteLady {
    pub rules: Arc<MazeRules>,
    pub puzzle: Arc<Puzzle>,
    pub walk: Walk,
    max_steps: usize,
    decisions: Vec<Direction>,
}

/// All of the game, which has no secret.
#[derive(Serialize, Deserialize)]
struct Shown {
    maze: String,
    through_walls: bool,
    max_steps: usize,
    /// The width and the height of an observation's planes.
    size: (usize, usize),
    #[serde(flatten)]
    walk: Walk,
}

impl WhiteLady {
    fn resume(rules: Arc<MazeRules>, puzzle: Arc<Puzzle>, walk: Walk) -> Self {
        let cells = puzzle.maze.width() * puzzle.maze.height();
        let mut game = Self {
            max_steps: (rules.max_steps).unwrap_or(2 * puzzle.optimum.max(2 * cells)),
            rules,
            puzzle,
            walk,
            decisions: Vec::new(),
        };
        game.find_decisions();
        game
    }

    fn read(position: &Value) -> PyResult<(Shown, Arc<Puzzle>)> {
        let shown = Shown::deserialize(position).map_err(refusal)?;
        let maze = maze_rules::read(shown.maze.as_bytes()).map_err(refusal)?;
        let (Walk { lady, steps, .. }, walls) =
            (shown.walk, maze_rules::walls(shown.through_walls));
        if !maze.contains(lady) || (walls == Walls::Solid && maze.is_wall(lady)) {
            return Err(refusal("`lady` is on a cell where she cannot stand"));
        }
        let fits = |side, own| (own..=MOST_SIDE).contains(&side);
        if !fits(shown.size.0, maze.width()) || !fits(shown.size.1, maze.height()) {
            return Err(refusal(format!(
                "`size` must be from the maze's own to {MOST_SIDE}"
            )));
        }
        if steps > shown.max_steps.min(u32::MAX as usize) || shown.walk.walls > steps {
            return Err(refusal(
                "`walls`, `steps` and `max_steps` do not fit together",
            ));
        }
        Ok((shown, Arc::new(Puzzle::new(maze, walls).map_err(refusal)?)))
    }

    fn judge(&self, direction: Direction) -> Verdict {
        let Puzzle { maze, walls, .. } = &*self.puzzle;
        judge(maze, *walls, self.walk.lady, self.walk.steps, direction)
    }

    fn has_ended(&self) -> bool {
        self.walk.caught || self.walk.lady == self.puzzle.maze.television()
    }

    /// A step to a spy is among them, or the mask would do half of the agent's thinking.
    fn find_decisions(&mut self) {
        let goes_on = !self.has_ended() && self.walk.steps < self.max_steps;
        let mut decisions = std::mem::take(&mut self.decisions);
        let is_open =
            |&way: &_| goes_on && !matches!(self.judge(way), Verdict::Edge | Verdict::Wall);
        decisions.clear();
        decisions.extend(Direction::ALL.into_iter().filter(is_open));
        self.decisions = decisions;
    }

    fn shown(&self) -> Shown {
        Shown {
            maze: self.puzzle.maze.to_string(),
            through_walls: self.puzzle.walls == Walls::Passable,
            max_steps: self.max_steps,
            size: self.rules.size,
            walk: self.walk,
        }
    }
}

impl Game for WhiteLady {
    const NAME: &'static str = "maze";
    const RULES_VERSION: u32 = 1;
    const PLAYERS: &'static [&'static str] = &["random", "perfect"];

    type Setup = MazeSetup;
    type SetupError = io::Error;
    type Decision = Direction;
    type Event = ();
    type View<'a> = &'a Self;

    fn start(setup: &MazeSetup) -> io::Result<Self> {
        let puzzle = setup.rules.puzzle(setup.seed).map_err(io::Error::other)?;
        let walk = Walk {
            lady: puzzle.maze.lady(),
            steps: 0,
            walls: 0,
            caught: false,
        };
        Ok(Self::resume(setup.rules.clone(), puzzle, walk))
    }

    fn seats(&self) -> usize {
        1
    }

    fn turn(&self) -> Turn {
        match self.decisions.is_empty() {
            true => Turn::Over,
            false => Turn::Decide(0),
        }
    }

    fn winner(&self) -> Option<Seat> {
        (self.has_ended() && !self.walk.caught).then_some(0)
    }

    fn decisions(&self) -> &[Direction] {
        &self.decisions
    }

    fn decide(&mut self, choice: usize, _: &mut impl Listener<()>) -> Result<(), Illegal> {
        let direction = *self.decisions.get(choice).ok_or(Illegal)?;
        let lady = self.walk.lady.step(direction);
        self.walk = Walk {
            lady,
            steps: self.walk.steps + 1,
            walls: self.walk.walls + usize::from(self.puzzle.maze.is_wall(lady)),
            caught: self.judge(direction) != Verdict::Legal,
        };
        self.find_decisions();
        Ok(())
    }

    fn view(&self, _: Option<Seat>) -> &Self {
        self
    }

    fn question(&self) -> (impl Serialize, impl Serialize) {
        let describe = |&way: &Direction| {
            let to = self.walk.lady.step(way);
            json!({ "move": way.symbol(), "to": [to.x, to.y] })
        };
        let moves: Vec<_> = self.decisions.iter().map(describe).collect();
        (self.shown(), moves)
    }

    fn built_in(name: &str) -> Option<Box<dyn Player<Self>>> {
        let is_perfect = name == "perfect";
        (Self::PLAYERS.contains(&name)).then(|| Box::new(Walker { is_perfect }) as _)
    }
}

struct Walker {
    is_perfect: bool,
}

impl Player<WhiteLady> for Walker {
    fn choose(&mut self, game: &&WhiteLady, ways: &[Direction], chance: &mut Chance) -> usize {
        let (Puzzle { maze, walls, .. }, Walk { lady, steps, .. }) = (&*game.puzzle, game.walk);
        let path = (self.is_perfect).then(|| solve_from(maze, *walls, lady, steps));
        let best = path.flatten().and_then(|path| {
            let first = path.moves().first();
            ways.iter().position(|way| Some(way) == first)
        });
        best.unwrap_or_else(|| chance.below(ways.len()))
    }
}

impl Playable for WhiteLady {
    const STRONGEST: &str = "perfect";
    const INFO: &[&str] = &["steps", "walls", "optimum", "optimum_walls"];

    type Rules = Arc<MazeRules>;
    type Coding = MazeCoding;
    type Key = (String, Walls, Cell, usize, bool);

    fn read_rules(rules: Given<'_, '_>) -> PyResult<Self::Rules> {
        Python::attach(|py| MazeRules::read(py, rules)).map(Arc::new)
    }

    fn usual_seats(_: &Self::Rules, _: usize) -> usize {
        1
    }

    fn deal(rules: &Self::Rules, players: usize, seed: u64) -> PyResult<MazeSetup> {
        let rules = rules.clone();
        match players {
            1 => Ok(MazeSetup { rules, seed }),
            _ => Err(refusal(format!("a maze is for 1 player, not {players}"))),
        }
    }

    fn deal_again(setup: &MazeSetup, seed: u64) -> PyResult<MazeSetup> {
        Self::deal(&setup.rules, 1, seed)
    }

    /// The wall rule goes with each maze, so any two can share a batch if their planes match.
    fn has_rules_of(&self, _: &Self) -> bool {
        true
    }

    fn at(position: &Value, seed: u64) -> PyResult<(MazeSetup, Self)> {
        let (shown, puzzle) = Self::read(position)?;
        let mut rules = MazeRules::of(vec![puzzle.clone()], Some(shown.max_steps));
        rules.size = shown.size;
        let rules = Arc::new(rules);
        let game = Self::resume(rules.clone(), puzzle, shown.walk);
        Ok((MazeSetup { rules, seed }, game))
    }

    fn position(&self, _: Option<Seat>) -> Value {
        self.snapshot()
    }

    fn key(&self) -> Self::Key {
        let (Puzzle { maze, walls, .. }, walk) = (&*self.puzzle, self.walk);
        let phase = walk.steps % maze.period();
        (maze.to_string(), *walls, walk.lady, phase, walk.caught)
    }

    fn snapshot(&self) -> Value {
        json!(self.shown())
    }

    fn restore(setup: &MazeSetup, snapshot: &Value) -> PyResult<Self> {
        let (shown, puzzle) = Self::read(snapshot)?;
        let mut game = Self::resume(setup.rules.clone(), puzzle, shown.walk);
        game.max_steps = shown.max_steps;
        game.find_decisions();
        Ok(game)
    }

    /// 1 for a best path and less for any other, −1 for being caught.
    fn reward(&self, _: Seat) -> f32 {
        let (best, walk) = (&self.puzzle, self.walk);
        let share = |best: usize, ours: usize| (best as f32 / ours as f32).min(1.0);
        match self.winner() {
            Some(_) => {
                share(best.optimum, walk.steps) * share(best.optimum_walls + 1, walk.walls + 1)
            }
            None if walk.caught => -1.0,
            None => 0.0,
        }
    }

    fn is_truncated(&self) -> bool {
        self.decisions.is_empty() && !self.has_ended()
    }

    fn info(&self) -> impl IntoIterator<Item = usize> {
        let (best, walk) = (&self.puzzle, self.walk);
        [walk.steps, walk.walls, best.optimum, best.optimum_walls]
    }

    fn svg(&self) -> String {
        podhradi_pages::maze::position_svg(&self.puzzle.maze, self.walk.lady, self.walk.steps)
    }

    fn text(&self) -> String {
        let (maze, walk) = (&self.puzzle.maze, self.walk);
        let floor = |cell| if maze.is_wall(cell) { 'X' } else { '.' };
        let mut cells: Vec<_> = maze.cells().map(floor).collect();
        let spies = (maze.spies().iter()).map(|spy| (spy.position(walk.steps), '@'));
        let others = [(maze.television(), '#'), (walk.lady, '&')];
        for (cell, mark) in spies.chain(others).filter(|&(cell, _)| maze.contains(cell)) {
            cells[cell.y as usize * maze.width() + cell.x as usize] = mark;
        }
        let rows: Vec<_> = cells.chunks(maze.width()).map(String::from_iter).collect();
        rows.join("\n")
    }
}

/// A cell as `[x, y]`.
mod as_pair {
    use podhradi_maze::Cell;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(cell: &Cell, serializer: S) -> Result<S::Ok, S::Error> {
        [cell.x, cell.y].serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Cell, D::Error> {
        Deserialize::deserialize(deserializer).map(|(x, y)| Cell::new(x, y))
    }
}
