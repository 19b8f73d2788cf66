//! The lady, the television and the spies, standing or moving.

use std::iter::{once, repeat_n};

use maud::{Markup, html};
use podhradi_maze::{Cell, Maze};

use super::{MEASURES, colour, middle};
use crate::art::stamp;

const STEPS_A_SECOND: f32 = 4.0;
/// The fewest steps for which she watches before the animation starts again.
const REST: usize = 6;

/// She walks `path` if there is one.
pub fn lady_and_television(maze: &Maze, path: &[Cell]) -> Markup {
    // Her round lasts whole rounds of the spies, so that they stay in step for ever.
    let length = (path.len() + REST).next_multiple_of(maze.period()) + 1;
    let rest = (path.last().into_iter()).flat_map(|&end| repeat_n(end, length - path.len()));
    let round: Vec<_> = path.iter().copied().chain(rest).collect();
    html! {
        (figure("maze-television", maze.television(), &[]))
        (figure("maze-lady", maze.lady(), &round))
    }
}

pub fn spies(maze: &Maze, animated: bool) -> Markup {
    html! {
        @for spy in maze.spies() {
            @let round: Vec<_> = once(spy.home()).chain(spy.round().filter(|_| animated)).collect();
            (figure("maze-spy", spy.home(), &round))
        }
    }
}

/// The spies of a picture too small to show their faces.
pub fn dots(maze: &Maze) -> Markup {
    let dots: String = (maze.spies().iter().map(|spy| middle(spy.home())))
        .map(|(x, y)| format!("M{x} {y}h0"))
        .collect();
    html! { path d=(dots) stroke=(colour("route").0) stroke-width="0.75" stroke-linecap="round" {} }
}

fn figure(symbol: &str, home: Cell, round: &[Cell]) -> Markup {
    let figure = stamp(symbol, middle(home), MEASURES.figure);
    if round.len() < 2 {
        return figure;
    }
    let offset = |cell: &Cell| format!("{} {}", cell.x - home.x, cell.y - home.y);
    let values: Vec<_> = round.iter().map(offset).collect();
    html! {
        g {
            (figure)
            animateTransform attributeName="transform" type="translate" values=(values.join(";"))
                dur={ ((round.len() - 1) as f32 / STEPS_A_SECOND) "s" } repeatCount="indefinite" {}
        }
    }
}
