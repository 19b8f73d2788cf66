//! A hint: its turns in words, and a picture of the board after each.

use maud::{Markup, html};
use podhradi_labyrinth::{Board, Cell, Decision, Hint, Place, Push};

use super::board::{push_arrow, still_life};
use super::geometry::{IN_TILES, centre, route};
use super::pieces::{pawn_cells, tile_symbol};
use super::story::{cell_name, push_name};
use super::{Scene, cards};
use crate::art::{icon, picture, stamp};

fn hint<'a>(scene: &Scene<'a>) -> Option<&'a Hint> {
    scene.hint?.as_ref()
}

/// What the hint says to do now.
pub fn next(scene: &Scene<'_>) -> Option<Decision> {
    hint(scene)?.decisions().next()
}

/// Each turn's push, unless it is made already, and the end of its walk.
fn turns(scene: &Scene<'_>) -> Vec<(Option<Push>, Cell)> {
    let whole = |hint: &Hint| {
        let turns = hint.turns.iter().map(|turn| (Some(turn.push), turn.to));
        hint.walk
            .map(|to| (None, to))
            .into_iter()
            .chain(turns)
            .collect()
    };
    hint(scene).map_or_else(Vec::new, whole)
}

pub fn steps(scene: &Scene<'_>) -> Markup {
    let (language, turns) = (scene.language, turns(scene));
    html! {
        @if scene.hint.is_some() {
            section.plan.secret[cards::is_covered(scene)] {
                h2 { (icon("hint")) span { (t!(language, "labyrinth-plan", count = turns.len())) } }
                ol {
                    @for (index, &(push, to)) in turns.iter().enumerate() {
                        li { button type="button" data-preview={ "plan-" (index) } {
                            b { (index + 1) }
                            @if let Some(push) = push { (picture(&tile_symbol(push.tile))) }
                            @else { (picture("labyrinth-flag")) }
                            span {
                                @if let Some(push) = push { (push_name(push.arrow(), language)) br; }
                                (t!(language, "labyrinth-plan-walk", cell = cell_name(to, language)))
                            }
                        } }
                    }
                }
            }
        }
    }
}

pub fn pictures(scene: &Scene<'_>) -> Markup {
    let turns = turns(scene);
    if turns.is_empty() {
        return Markup::default();
    }
    let seat = scene.view.turn();
    let (mut board, mut pawns) = (scene.view.board().clone(), pawn_cells(&scene.view));
    let mut goals: Vec<_> = cards::sought(scene).map(|(_, place)| place).collect();
    let pictures = turns.into_iter().map(|(push, to)| {
        if let Some(push) = push.filter(|&push| board.push(push).is_ok()) {
            pawns
                .iter_mut()
                .for_each(|pawn| *pawn = board.carry(push.arrow(), *pawn));
            goals
                .iter_mut()
                .for_each(|goal| *goal = board.follow(push.arrow(), *goal));
        }
        let from = std::mem::replace(&mut pawns[seat], to);
        html! {
            (still_life(&board, &pawns, floor(&board, from, to, &goals)))
            @if let Some(push) = push { g.planned { (push_arrow(&board, push.arrow())) } }
        }
    });
    html! {
        g.{ "seat-" (seat) }.secret[cards::is_covered(scene)] {
            @for (index, picture) in pictures.enumerate() { g.preview id={ "plan-" (index) } { (picture) } }
        }
    }
}

pub fn floor(board: &Board, from: Cell, to: Cell, goals: &[Place]) -> Markup {
    let path = board.path(from, to).map(|path| route(&path));
    html! {
        g transform=(IN_TILES) { path.reach d=[&path] {} path.trail d=[&path] {} }
        @for cell in goals.iter().filter_map(|goal| goal.cell()) {
            g.sought { (stamp("labyrinth-halo", centre(cell), 116.0)) }
        }
    }
}
