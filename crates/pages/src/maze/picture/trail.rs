//! Lines with arrows: the lady's path and the spies' routes.

use std::collections::HashSet;
use std::iter::once;

use maud::{Markup, html};
use podhradi_maze::{Cell, Maze};

use super::{MEASURES, colour, middle};
use crate::art::round;

pub fn path(cells: &[Cell]) -> Markup {
    html! {
        @if !cells.is_empty() { (stroke("path", &outline(cells), "path", MEASURES.path)) }
    }
}

pub fn routes(maze: &Maze) -> Markup {
    let rounds = (maze.spies().iter())
        .map(|spy| outline(&once(spy.home()).chain(spy.round()).collect::<Vec<_>>()));
    stroke(
        "routes",
        &rounds.collect::<String>(),
        "route",
        MEASURES.route,
    )
}

fn stroke(class: &str, outline: &str, ink: &str, width: f32) -> Markup {
    html! {
        path class=(class) d=(outline) fill="none" stroke=(colour(ink).0) stroke-width=(width)
            stroke-linecap="round" stroke-linejoin="round" {}
    }
}

/// Where a stretch is walked both ways, each keeps to its right, so that pacing shows as a loop.
fn outline(cells: &[Cell]) -> String {
    let steps = || cells.windows(2).map(|pair| (pair[0], pair[1]));
    let walked: HashSet<_> = steps().collect();
    // A point `ahead` along the `nth` step, and `right` of its lane.
    let at = |nth: usize, ahead: f32, right: f32| {
        let (from, to) = (cells[nth], cells[nth + 1]);
        let (across, down) = ((to.x - from.x) as f32, (to.y - from.y) as f32);
        let is_shared = walked.contains(&(to, from));
        let aside = right + if is_shared { MEASURES.lane } else { 0.0 };
        let (x, y) = middle(from);
        (
            x + across * ahead - down * aside,
            y + down * ahead + across * aside,
        )
    };
    let text = |(x, y)| format!("{} {}", round(x), round(y));
    let (bend, swing) = (MEASURES.bend, MEASURES.swing);
    let (mut line, mut arrows) = (String::new(), String::new());
    for (nth, (from, to)) in steps().enumerate() {
        let onward = text(at(nth, bend, 0.0));
        line += &if nth == 0 {
            format!("M{}", text(at(0, 0.0, 0.0)))
        } else if cells[nth - 1] == to {
            let [out, back] = [at(nth - 1, 1.0 + swing, 0.0), at(nth, -swing, 0.0)].map(text);
            format!("C{out} {back} {onward}")
        } else {
            // The bend's corner is where the two lanes would meet.
            let (before, after, (x, y)) = (at(nth - 1, 1.0, 0.0), at(nth, 0.0, 0.0), middle(from));
            let is_straight = cells[nth - 1].direction_to(from) == from.direction_to(to);
            let share = if is_straight { 0.5 } else { 1.0 };
            let corner = (
                x + (before.0 + after.0 - 2.0 * x) * share,
                y + (before.1 + after.1 - 2.0 * y) * share,
            );
            format!("Q{} {onward}", text(corner))
        };
        let end = if nth + 2 == cells.len() {
            1.0
        } else {
            1.0 - bend
        };
        line += &format!("L{}", text(at(nth, end, 0.0)));
        let [left, tip, right] = MEASURES
            .arrow
            .map(|[ahead, right]| text(at(nth, ahead, right)));
        arrows += &format!("M{left}L{tip} {right}");
    }
    line + &arrows
}
