//! Lines with arrows: the lady's path and the spies' routes.

use std::collections::HashSet;
use std::iter::once;

use maud::{Markup, html};
use podhradi_maze::{Cell, Maze};

use super::middle;
use podhradi_pages::art::round;

pub fn path(cells: &[Cell]) -> Markup {
    html! {
        @if !cells.is_empty() { (stroke("path", &outline(cells), "#1f68c4", 0.1)) }
    }
}

pub fn routes(maze: &Maze) -> Markup {
    let rounds = (maze.spies().iter())
        .map(|spy| outline(&once(spy.home()).chain(spy.round()).collect::<Vec<_>>()));
    stroke("routes", &rounds.collect::<String>(), "#c8402f", 0.055)
}

fn stroke(class: &str, outline: &str, colour: &str, width: f32) -> Markup {
    html! {
        path class=(class) d=(outline) fill="none" stroke=(colour) stroke-width=(width)
            stroke-linecap="round" stroke-linejoin="round" {}
    }
}

/// Where a stretch is walked both ways, each keeps to its right, so that pacing shows as a loop.
fn outline(cells: &[Cell]) -> String {
    let steps = || cells.windows(2).map(|pair| (pair[0], pair[1]));
    let walked: HashSet<_> = steps().collect();
    let (mut line, mut arrows) = (String::new(), String::new());
    for (nth, (from, to)) in steps().enumerate() {
        let (x, y) = middle(from);
        let (across, down) = ((to.x - from.x) as f32, (to.y - from.y) as f32);
        let lane = if walked.contains(&(to, from)) {
            0.17
        } else {
            0.0
        };
        let at = |ahead: f32, right: f32| {
            let (x, y) = (
                x + across * ahead - down * right,
                y + down * ahead + across * right,
            );
            format!("{} {}", round(x), round(y))
        };
        line += &if nth == 0 {
            format!("M{}", at(0.0, 0.0))
        } else if cells[nth - 1] == to {
            format!("C{} {} {}", at(-0.1, -lane), at(-0.1, lane), at(0.3, lane))
        } else {
            format!("Q{} {}", at(0.0, lane), at(0.3, lane))
        };
        line += &format!("L{}", at(0.7, lane));
        let [left, tip, right] = [(0.45, -0.11), (0.58, 0.0), (0.45, 0.11)]
            .map(|(ahead, right)| at(ahead, lane + right));
        arrows += &format!("M{left}L{tip} {right}");
    }
    if let Some(&end) = cells.last().filter(|_| !line.is_empty()) {
        let (x, y) = middle(end);
        line += &format!("L{x} {y}");
    }
    line + &arrows
}
