//! A maze as SVG, for `maze render`, the gallery and the rules.

mod figures;
mod terrain;
mod trail;

use std::fmt;

use maud::{Markup, html};
use podhradi_maze::{Cell, Maze, Path, Walls, reachable};

use super::measures::{MEASURES, colour};
use crate::art;

const FRAME: f32 = MEASURES.frame;

/// A picture of a maze. It displays as an SVG file.
#[derive(Clone, Debug)]
#[must_use]
pub struct MazePicture<'a> {
    maze: &'a Maze,
    path: Vec<Cell>,
    shaded: Vec<Cell>,
    animated: bool,
}

impl<'a> MazePicture<'a> {
    /// The maze as it starts, with the spies' routes.
    pub fn new(maze: &'a Maze) -> Self {
        Self {
            maze,
            path: Vec::new(),
            shaded: Vec::new(),
            animated: false,
        }
    }

    /// Adds the path that was found under the rule `walls`, or else shades where she can get to.
    pub fn solution(mut self, path: Option<&Path>, walls: Walls) -> Self {
        match path {
            Some(path) => self.path = path.cells().collect(),
            None => self.shaded = reachable(self.maze, walls),
        }
        self
    }

    /// Lets the spies patrol and the lady walk her path, over and over.
    pub fn animated(mut self) -> Self {
        self.animated = true;
        self
    }

    /// For a page that has the symbols. `id` keeps it apart from other pictures there.
    pub(super) fn illustration(&self, id: &str) -> Markup {
        self.frame(self.scene(id))
    }

    fn scene(&self, id: &str) -> Markup {
        let walked = if self.animated { &self.path[..] } else { &[] };
        html! {
            (terrain::draw(self.maze, id, &self.shaded))
            (terrain::passed(self.maze, &self.path))
            (trail::routes(self.maze))
            (trail::path(&self.path))
            (figures::lady_and_television(self.maze, walked))
            (figures::spies(self.maze, self.animated))
        }
    }

    fn frame(&self, content: Markup) -> Markup {
        let [width, height] =
            [self.maze.width(), self.maze.height()].map(|side| side as f32 + 2.0 * FRAME);
        let pixels = (960.0 / width.max(height)).clamp(12.0, 64.0);
        html! {
            svg xmlns="http://www.w3.org/2000/svg" viewBox=(format!("-{FRAME} -{FRAME} {width} {height}"))
                width=((width * pixels).round()) height=((height * pixels).round()) {
                rect x=(-FRAME) y=(-FRAME) width=(width) height=(height) rx=(FRAME) fill=(colour("frame").0) {}
                (content)
            }
        }
    }
}

impl fmt::Display for MazePicture<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let content = html! { (art::symbols(&["maze"])) (self.scene("board")) };
        writeln!(out, "{}", self.frame(content).0)
    }
}

/// The floor, walls and routes, for a page with many pictures of one maze to refer to as `id`.
pub(crate) fn ground(maze: &Maze, id: &str) -> Markup {
    html! { g id=(id) { (terrain::draw(maze, id, &[])) (trail::routes(maze)) } }
}

/// The lady's `walk` over the [`ground`] called `id`, with all the figures as they stand at `time`.
pub(crate) fn at_step(maze: &Maze, id: &str, walk: &[Cell], time: usize) -> Markup {
    MazePicture::new(maze).frame(html! {
        use href={ "#" (id) } {}
        (terrain::passed(maze, walk))
        (trail::path(walk))
        (figures_at(maze, walk.get(time).copied().unwrap_or(maze.lady()), time))
    })
}

/// A file that shows the lady on `lady`, and the spies as they stand at `time`.
pub fn position_svg(maze: &Maze, lady: Cell, time: usize) -> String {
    let content = html! {
        (art::symbols(&["maze"]))
        (ground(maze, "board"))
        (figures_at(maze, lady, time))
    };
    MazePicture::new(maze).frame(content).into_string()
}

fn figures_at(maze: &Maze, lady: Cell, time: usize) -> Markup {
    let figure = |name, cell| art::stamp(name, middle(cell), MEASURES.figure);
    html! {
        (figure("maze-television", maze.television()))
        @for spy in maze.spies() { (figure("maze-spy", spy.position(time))) }
        (figure("maze-lady", lady))
    }
}

/// A file that stays light however many spies there are.
pub fn thumbnail(maze: &Maze) -> String {
    let tiny = maze.width().max(maze.height()) > 45;
    let content = html! {
        (art::symbols(&["maze"]))
        (terrain::draw(maze, "board", &[]))
        @if tiny { (figures::dots(maze)) } @else { (figures::spies(maze, false)) }
        (figures::lady_and_television(maze, &[]))
    };
    MazePicture::new(maze).frame(content).into_string()
}

fn middle(cell: Cell) -> (f32, f32) {
    (cell.x as f32 + 0.5, cell.y as f32 + 0.5)
}
