//! The board at a table. What never moves is drawn once, and the rest in layers that are sent when
//! they change.

use maud::{Markup, html};
use podhradi_labyrinth::{Cell, View};

use super::board::{ground, push_arrow, pushed_line, tray, view_box};
use super::geometry::{IN_TILES, TILE, address, arrow_centre, centre, entry, margin, route};
use super::pieces::{self, TREASURE_SIZE, pawn_cells, pawn_spot, treasure_symbol};
use super::{Scene, cards, plan, targets};
use crate::art::stamp;
use crate::table::Region;

pub fn board(scene: &Scene<'_>) -> Markup {
    html! {
        svg #board viewBox=(view_box(scene.view.board())) role="group" aria-label=(t!(scene.language, "labyrinth-board")) {
            (tray(scene.view.board()))
            (ground(&scene.view))
            @for (id, layer) in layers(scene) { g id=(id) { (layer) } }
        }
    }
}

/// From the bottom up.
pub fn layers(scene: &Scene<'_>) -> Vec<Region> {
    let view = &scene.view;
    let (board, pawns) = (view.board(), pawn_cells(view));
    let tiles = board.cells().filter(|cell| !cell.is_fixed());
    let tiles = tiles.map(|cell| (cell, pieces::tile(board.tile(cell), centre(cell))));
    let markers = cards::markers(scene).filter_map(|(place, marker)| Some((place.cell()?, marker)));
    let treasures = (board.treasures().filter_map(|(_, place)| place.cell()))
        .filter_map(|cell| Some((cell, pieces::treasure(board, cell, &pawns)?)));
    vec![
        ("tiles", sliding("sliding-tiles", view, tiles)),
        ("last-move", last_move(scene)),
        ("glow", targets::glow(scene)),
        ("markers", sliding("sliding-markers", view, markers)),
        ("treasures", sliding("sliding-treasures", view, treasures)),
        ("pawns", figures(scene, &pawns)),
        ("targets", targets::targets(scene)),
        ("plan-pictures", plan::pictures(scene)),
    ]
}

/// Groups what lies in the line last pushed under `id`, so that a timeline moves it as one.
fn sliding(id: &str, view: &View<'_>, pieces: impl Iterator<Item = (Cell, Markup)>) -> Markup {
    let (slid, still): (Vec<_>, Vec<_>) =
        pieces.partition(|(cell, _)| view.last_push().is_some_and(|arrow| arrow.moves(*cell)));
    let draw = |pieces: Vec<(Cell, Markup)>| {
        html! { @for (cell, piece) in pieces { g data-at=(address(cell)) { (piece) } } }
    };
    html! { (draw(still)) g id=(id) { (draw(slid)) } }
}

/// The last push and walk, and the arrow that the push has barred.
fn last_move(scene: &Scene<'_>) -> Markup {
    let (board, memory) = (scene.view.board(), scene.memory);
    let Some((arrow, barred)) = scene.view.last_push().zip(scene.view.barred()) else {
        return Markup::default();
    };
    let last = centre(entry(board, barred));
    let ((x, y), size) = (arrow_centre(board, arrow), margin(board));
    html! {
        g class=[memory.mover.map(|seat| format!("seat-{seat}"))] {
            (pushed_line(board, arrow))
            g.last-push { circle cx=(x) cy=(y) r=(size * 0.42) {} (push_arrow(board, arrow)) }
            @if memory.trail.len() > 1 { path.trail transform=(IN_TILES) d=(route(&memory.trail)) {} }
        }
        g.barred data-entry=(address(entry(board, barred))) role="img" aria-label=(t!(scene.language, "labyrinth-barred")) {
            title { (t!(scene.language, "labyrinth-barred")) }
            (stamp("labyrinth-barred", arrow_centre(board, barred), size * 0.9))
        }
        g #dropped.moves.passing { (pieces::spare_tile(board, last)) }
    }
}

fn figures(scene: &Scene<'_>, pawns: &[Cell]) -> Markup {
    html! {
        @for (seat, &cell) in pawns.iter().enumerate() {
            g data-at=(address(cell)) data-pawn=(seat) class=[(scene.turn.seat() == Some(seat)).then_some("to-act")] {
                g.moves id={ "pawn-" (seat) } { (pieces::pawn(seat, pawn_spot(pawns, seat))) }
            }
        }
        @if let Some((treasure, cell)) = scene.memory.prize {
            g #sparkles.moves.passing { (stamp("labyrinth-sparkles", centre(cell), TILE)) }
            g #prize.moves.passing { (stamp(&treasure_symbol(treasure), centre(cell), TREASURE_SIZE)) }
        }
    }
}
