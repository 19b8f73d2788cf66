//! What the player to act can pick on the board, and what each pick would lead to.

use maud::{Markup, html};
use podhradi_labyrinth::{Cell, Decision, Place, Push};

use super::board::push_arrow;
use super::geometry::{
    IN_TILES, TILE, address, arrow_centre, centre, corridors, entry, margin, route,
};
use super::pieces::{self, pawn_cells, spare_load, treasure_name};
use super::story::{cell_name, push_name};
use super::{Scene, plan};
use crate::art::stamp;

/// Each push with its index among the decisions. Those at one arrow follow each other.
pub fn pushes(scene: &Scene<'_>) -> Vec<(usize, Push)> {
    let decisions = scene.decisions.iter().enumerate();
    let push = |(choice, decision): (usize, &Decision)| match *decision {
        Decision::Push(push) => Some((choice, push)),
        Decision::Walk { .. } => None,
    };
    decisions.filter_map(push).collect()
}

pub fn walks(scene: &Scene<'_>) -> impl Iterator<Item = (usize, Cell)> {
    let decisions = scene.decisions.iter().enumerate();
    decisions.filter_map(|(choice, decision)| match *decision {
        Decision::Walk { to } => Some((choice, to)),
        Decision::Push(_) => None,
    })
}

/// The light in the corridors: where the pawn can walk now, or could after each push.
pub fn glow(scene: &Scene<'_>) -> Markup {
    let (board, pawn) = (scene.view.board(), scene.view.pawn(scene.view.turn()));
    let pushes = pushes(scene);
    let reach_after = |push: Push| {
        let mut board = board.clone();
        board.push(push).ok()?;
        Some(corridors(&board, board.carry(push.arrow(), pawn)))
    };
    let origin = centre(Cell::new(0, 0));
    html! {
        @if !pushes.is_empty() {
            g.incoming.spare-tile { (pieces::tile(board.spare(), origin)) }
            g.reach transform=(IN_TILES) {
                @for (choice, push) in pushes { path.preview id={ "after-" (choice) } d=[reach_after(push)] {} }
            }
            g.incoming { (spare_load(board, origin)) }
        } @else if scene.may_act {
            path.reach.dawning transform=(IN_TILES) d=(corridors(board, pawn)) {}
        }
    }
}

pub fn targets(scene: &Scene<'_>) -> Markup {
    let pushes = pushes(scene);
    let arrows = pushes.chunk_by(|(_, one), (_, next)| one.arrow() == next.arrow());
    html! {
        @for (index, turnings) in arrows.enumerate() { (arrow_target(scene, turnings, index == 0)) }
        @for (choice, to) in walks(scene) { (walk_target(scene, choice, to)) }
    }
}

/// `turnings` are the pushes at one arrow, one for each way that the spare can lie.
fn arrow_target(scene: &Scene<'_>, turnings: &[(usize, Push)], takes_tab: bool) -> Markup {
    let board = scene.view.board();
    let (choice, arrow) = (turnings[0].0, turnings[0].1.arrow());
    let choices: Vec<_> = turnings
        .iter()
        .map(|(choice, _)| choice.to_string())
        .collect();
    let exit = entry(board, arrow.opposite());
    let riders = (0..).zip(pawn_cells(&scene.view));
    let riders = riders.filter(|&(_, cell)| board.carry(arrow, cell).distance(cell) > 1);
    let riders: Vec<_> = riders.map(|(seat, _): (u8, _)| seat.to_string()).collect();
    let hinted = turnings
        .iter()
        .position(|&(_, push)| plan::next(scene) == Some(Decision::Push(push)));
    let ((x, y), depth) = (arrow_centre(board, arrow), margin(board));
    let is_column = exit.row != entry(board, arrow).row;
    let (width, height) = if is_column {
        (130.0, depth)
    } else {
        (depth, 130.0)
    };
    html! {
        g.target.push id={ "push-" (arrow.side.name()) "-" (arrow.line) } role="button"
            tabindex=(if takes_tab { 0 } else { -1 }) aria-label=(push_name(arrow, scene.language))
            data-choice=(choice) data-choices=(choices.join(" ")) data-preview={ "after-" (choice) }
            data-entry=(address(entry(board, arrow))) data-exit=(address(exit))
            data-riders=[(!riders.is_empty()).then(|| riders.join(" "))] data-hinted=[hinted] {
            rect x=(x - width / 2.0) y=(y - height / 2.0) width=(width) height=(height) {}
            circle cx=(x) cy=(y) r=(depth * 0.48) {}
            (push_arrow(board, arrow))
        }
    }
}

fn walk_target(scene: &Scene<'_>, choice: usize, to: Cell) -> Markup {
    let (language, board, seat) = (scene.language, scene.view.board(), scene.view.turn());
    let from = scene.view.pawn(seat);
    let stays = from == to;
    let mut label = if stays {
        t!(language, "labyrinth-stay")
    } else {
        cell_name(to, language)
    };
    if let Some(treasure) = board.treasure_at(Place::Cell(to)) {
        label = format!("{label}: {}", treasure_name(treasure, language));
    }
    let hinted = plan::next(scene) == Some(Decision::Walk { to });
    let (x, y) = centre(to);
    html! {
        g.target.walk id={ "walk-" (to.row) "-" (to.column) } role="button" tabindex=(if stays { 0 } else { -1 })
            aria-label=(label) data-choice=(choice) data-preview=[(!stays).then(|| format!("after-{choice}"))]
            data-first[stays] data-hinted[hinted] {
            rect x=(x - TILE / 2.0 + 3.0) y=(y - TILE / 2.0 + 3.0) width=(TILE - 6.0) height=(TILE - 6.0) rx="9" {}
            @if hinted { g.flag { (stamp("labyrinth-flag", (x - 24.0, y - 24.0), 52.0)) } }
        }
        @if let Some(path) = board.path(from, to).filter(|_| !stays) {
            g.preview.ghost.{ "seat-" (seat) } id={ "after-" (choice) } {
                path.trail transform=(IN_TILES) d=(route(&path)) {}
                (pieces::pawn(seat, ((x, y - 6.0), 64.0)))
            }
        }
    }
}
