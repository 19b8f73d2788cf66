//! The parts of every drawing of a board.

use maud::{Markup, html};
use podhradi_labyrinth::{Arrow, Board, Cell, Place, View};

use super::geometry::{TILE, arrow_centre, centre, entry, margin};
use super::pieces::{self, pawn_spot};
use crate::art::stamp;

/// The board as a picture, with `content` for all that can move.
pub fn still(view: &View<'_>, content: Markup) -> Markup {
    html! { svg viewBox=(view_box(view.board())) aria-hidden="true" { (tray(view.board())) (ground(view)) (content) } }
}

pub fn view_box(board: &Board) -> String {
    let (corner, side) = (
        -margin(board),
        f32::from(board.size()) * TILE + 2.0 * margin(board),
    );
    format!("{corner} {corner} {side} {side}")
}

pub fn tray(board: &Board) -> Markup {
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

pub fn ground(view: &View<'_>) -> Markup {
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

/// A frame round the row or column that `arrow` moves.
pub fn pushed_line(board: &Board, arrow: Arrow) -> Markup {
    let [first, last] = [arrow, arrow.opposite()].map(|end| centre(entry(board, end)));
    html! {
        rect.pushed-line x=(first.0.min(last.0) - TILE / 2.0) y=(first.1.min(last.1) - TILE / 2.0)
            width=((first.0 - last.0).abs() + TILE) height=((first.1 - last.1).abs() + TILE) rx="7" {}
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
