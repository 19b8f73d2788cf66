//! Labyrinth in the browser: its menu, its table, its puzzles and its rules.

pub mod attempt;
mod board;
mod cards;
mod controls;
mod geometry;
mod memory;
pub mod menu;
mod pieces;
mod plan;
mod puzzle;
pub(crate) mod review;
pub mod rules;
mod story;
mod targets;
#[cfg(test)]
mod tests;

use maud::Markup;
use podhradi_game::{Game, Seat};
use podhradi_labyrinth::{Event, Hint, Labyrinth, SaveError, Setup, View};

use crate::language::Language;
use crate::motion::Timeline;
use crate::refusal::Refusal;
use crate::table::{self, Region, TableGame};
use memory::Memory;

type Scene<'a> = table::Scene<'a, Labyrinth>;

impl TableGame for Labyrinth {
    const STYLES: &'static [&'static str] = &[
        "labyrinth/tiles",
        "labyrinth/board",
        "labyrinth/controls",
        "labyrinth/narrow",
    ];
    const SCRIPTS: &'static [&'static str] = &["labyrinth/table"];
    const ART: &'static [&'static str] = &["labyrinth", "tiles", "treasures"];
    const OFFERS_FORCED_MOVES: bool = true;
    const MOST_HEAD_START: u8 = 11;

    type Memory = Memory;
    /// `None` if the search gave up.
    type Hint = Option<Hint>;

    fn first_memory(_: &View<'_>) -> Memory {
        Memory::default()
    }

    fn follow(memory: &mut Memory, view: &View<'_>, events: &[Event], timeline: &mut Timeline) {
        for event in events {
            memory.follow(view, event, timeline);
        }
    }

    fn board(scene: &Scene<'_>) -> Markup {
        board::board(scene)
    }

    fn regions(scene: &Scene<'_>) -> Vec<Region> {
        board::layers(scene)
    }

    fn controls(scene: &Scene<'_>) -> Markup {
        controls::controls(scene)
    }

    fn details(scene: &Scene<'_>) -> Markup {
        story::details(scene)
    }

    fn instruction(scene: &Scene<'_>) -> String {
        story::instruction(scene)
    }

    fn score(scene: &Scene<'_>, seat: Seat) -> Markup {
        cards::score(scene, seat)
    }

    fn tell(event: &Event, scene: &Scene<'_>) -> Option<(Option<Seat>, String)> {
        story::tell(event, scene)
    }

    fn hint(&self, seat: Seat) -> Option<Hint> {
        self.view(Some(seat)).hint()
    }

    fn rematch(setup: &Setup, seed: u64) -> Setup {
        // A saved puzzle has one player, for whom nothing can be dealt.
        setup.deal_again(seed).unwrap_or_else(|_| setup.clone())
    }

    fn refuse_save(error: &SaveError) -> Refusal {
        Refusal::bad_input("labyrinth-save-row")
            .with("row", error.row)
            .with("cause", Refusal::of_error("labyrinth-error", &error.fault))
    }
}
