//! The board. What never moves is drawn once, and the rest in layers that are sent when they change.

use maud::{Markup, html};
use podhradi_labyrinth::{Arrow, Board, Cell, Place, View};

use super::geometry::{IN_TILES, TILE, address, arrow_centre, centre, entry, margin, route};
use super::pieces::{self, TREASURE_SIZE, pawn_cells, pawn_spot, treasure_symbol};
use super::{Scene, cards, controls, plan, targets};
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

/// The board as a picture, with `content` for all that can move.
pub fn still(view: &View<'_>, content: Markup) -> Markup {
    html! { svg viewBox=(view_box(view.board())) aria-hidden="true" { (tray(view.board())) (ground(view)) (content) } }
}

fn view_box(board: &Board) -> String {
    let (corner, side) = (
        -margin(board),
        f32::from(board.size()) * TILE + 2.0 * margin(board),
    );
    format!("{corner} {corner} {side} {side}")
}

fn tray(board: &Board) -> Markup {
    let (margin, inner) = (margin(board), f32::from(board.size()) * TILE);
    let (near, far) = (-margin * 0.45, inner + margin * 0.45);
    let square = |class: &str, beyond: f32, radius: f32| {
        let side = inner + 2.0 * beyond;
        html! { rect class=(class) x=(-beyond) y=(-beyond) width=(side) height=(side) rx=(radius) {} }
    };
    html! {
        (square("tray", margin - 2.0, margin * 0.55))
        @for depth in 1..7u8 { (square("grain", margin * f32::from(depth) / 7.5, f32::from(depth) * 3.0)) }
        (square("inlay", margin - 8.0, margin * 0.45))
        (square("well", 4.0, 9.0))
        @for corner in [(near, near), (near, far), (far, near), (far, far)] {
            g.fitting { (stamp("labyrinth-rosette", corner, margin * 0.8)) }
        }
    }
}

fn ground(view: &View<'_>) -> Markup {
    let board = view.board();
    html! {
        g.carved { @for arrow in board.arrows() { (push_arrow(board, arrow)) } }
        @for cell in board.cells().filter(|cell| cell.is_fixed()) {
            @match (0..view.seats()).find(|&seat| view.seats() > 1 && view.home(seat) == cell) {
                Some(seat) => (pieces::home(seat, board.tile(cell), centre(cell))),
                None => (pieces::fixed_tile(board.tile(cell), centre(cell))),
            }
        }
    }
}

pub fn push_arrow(board: &Board, arrow: Arrow) -> Markup {
    pieces::arrow(arrow.side, arrow_centre(board, arrow), margin(board))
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

/// A frame round the row or column that `arrow` moves.
pub fn pushed_line(board: &Board, arrow: Arrow) -> Markup {
    let [first, last] = [arrow, arrow.opposite()].map(|end| centre(entry(board, end)));
    html! {
        rect.pushed-line x=(first.0.min(last.0) - TILE / 2.0) y=(first.1.min(last.1) - TILE / 2.0)
            width=((first.0 - last.0).abs() + TILE) height=((first.1 - last.1).abs() + TILE) rx="7" {}
    }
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
        g #dropped.moves.passing { (controls::spare_tile(board, last)) }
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

/// All that can move, at rest, for a position that is only imagined.
pub fn still_life(board: &Board, pawns: &[Cell], on_the_floor: Markup) -> Markup {
    let treasures = board
        .treasures()
        .filter_map(|(_, place)| Place::cell(place));
    html! {
        @for cell in board.cells().filter(|cell| !cell.is_fixed()) {
            (pieces::tile(board.tile(cell), centre(cell)))
        }
        (on_the_floor)
        @for treasure in treasures.filter_map(|cell| pieces::treasure(board, cell, pawns)) { (treasure) }
        @for seat in 0..pawns.len() { (pieces::pawn(seat, pawn_spot(pawns, seat))) }
    }
}
