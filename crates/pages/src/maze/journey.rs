//! The map of the town, with a stop for each maze on the road from the fields up to the castle.

use std::collections::HashMap;

use maud::{Markup, PreEscaped, html};
use podhradi_maze::Example;
use podhradi_model::Language;
use podhradi_model::maze::next_example;

use super::address;
use crate::art::{round, stamp};
use crate::assets;

/// The heights at which the road crosses `scenes/journey.svg`, with a district at each.
const TERRACES: [f32; 4] = [748.0, 564.0, 390.0, 218.0];
const STOPS_A_TERRACE: usize = Example::JOURNEY.len().div_ceil(TERRACES.len());
const FIRST_STOP: f32 = 128.0;
const LAST_STOP: f32 = 1072.0;
/// How far the road swings out on its way up to the next terrace.
const SWING: f32 = 100.0;

/// From 0 in the fields to 3 in the castle.
pub fn district(rank: usize) -> usize {
    rank / STOPS_A_TERRACE
}

/// 1 where the road runs to the right, and −1 where it runs back.
fn heading(rank: usize) -> f32 {
    [1.0, -1.0][district(rank) % 2]
}

fn place(rank: usize) -> (f32, f32) {
    let along = (rank % STOPS_A_TERRACE) as f32 / (STOPS_A_TERRACE - 1) as f32 - 0.5;
    let x = (FIRST_STOP + LAST_STOP) / 2.0 + heading(rank) * along * (LAST_STOP - FIRST_STOP);
    let winding = [0.0, 12.0, 3.0][rank % 3];
    (round(x), TERRACES[district(rank)] + winding)
}

fn road() -> String {
    let stretch = |rank: usize| {
        let ((from_x, from_y), (x, y)) = (place(rank - 1), place(rank));
        let reach = if district(rank) == district(rank - 1) {
            SWING / 2.0
        } else {
            SWING
        };
        let (out, into) = (
            from_x + heading(rank - 1) * reach,
            x - heading(rank) * reach,
        );
        format!("C{out} {from_y} {into} {y} {x} {y}")
    };
    let stretches: String = (1..Example::JOURNEY.len()).map(stretch).collect();
    format!("M0 {}H{FIRST_STOP}{stretches}", TERRACES[0])
}

pub fn map(stars: &HashMap<String, u8>, language: Language) -> Markup {
    let (road, next) = (road(), next_example(stars));
    html! {
        svg viewBox="0 0 1200 820" role="group" aria-label=(t!(language, "maze-journey")) {
            g aria-hidden="true" {
                (PreEscaped(assets::text("art/scenes/journey.svg")))
                path.road.verge d=(road) {} path.road d=(road) {} path.road.marks d=(road) {}
            }
            @for (rank, &example) in Example::JOURNEY.iter().enumerate() {
                (stop(rank, example, stars.get(example.id()).copied().unwrap_or(0), Some(example) == next, language))
            }
        }
    }
}

fn stop(rank: usize, example: Example, won: u8, is_next: bool, language: Language) -> Markup {
    let (x, y) = place(rank);
    let (name, stars) = (
        example_name(example, language),
        t!(language, "maze-stars", count = won),
    );
    html! {
        a.stop.won[won > 0] href=(address(example.id())) aria-current=[is_next.then_some("step")]
            aria-label={ (rank + 1) ". " (name) ", " (stars) } {
            title { (name) }
            g transform={ "translate(" (x) " " (y) ")" } {
                circle.reach cy="6" r="42" {}
                circle.medal r="23" {}
                text y="8" { (rank + 1) }
                @if won > 0 {
                    @for (nth, spot) in (0..).zip([(-20.0, 27.0), (0.0, 32.0), (20.0, 27.0)]) {
                        g.star.missing[nth >= won] { (stamp("maze-star", spot, 23.0)) }
                    }
                }
                @if is_next { g.walker { (stamp("maze-lady", (0.0, -52.0), 72.0)) } }
            }
        }
    }
}

pub fn example_name(example: Example, language: Language) -> String {
    t!(language, &format!("maze-example-{}", example.id()))
}
