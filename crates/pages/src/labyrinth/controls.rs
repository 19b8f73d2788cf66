//! What lies beside the board: the spare, the card and the hint.

use maud::{Markup, html};
use podhradi_labyrinth::{Cell, Place};

use super::geometry::centre;
use super::pieces::{self, spare_load, tile_symbol, treasure_name};
use super::{Scene, cards, plan, story, targets};
use crate::art::icon;

pub fn controls(scene: &Scene<'_>) -> Markup {
    html! { (spare(scene)) (cards::hand(scene)) (plan::steps(scene)) }
}

fn spare(scene: &Scene<'_>) -> Markup {
    let (language, view, board) = (scene.language, &scene.view, scene.view.board());
    let pushes = targets::pushes(scene);
    let at_one_arrow = pushes
        .iter()
        .take_while(|(_, push)| push.arrow() == pushes[0].1.arrow());
    let turnings: Vec<_> = at_one_arrow.map(|(_, push)| push.tile).collect();
    let stay = targets::walks(scene).find(|&(_, to)| to == view.pawn(view.turn()));
    let origin = centre(Cell::new(0, 0));
    let load = board
        .treasure_at(Place::Spare)
        .map(|treasure| treasure_name(treasure, language));
    html! {
        section.spare {
            h2 { (t!(language, "labyrinth-spare")) @if let Some(name) = load { span.unseen { ": " (name) } } }
            svg viewBox="-8 -8 116 116" aria-hidden="true" data-rotates[!turnings.is_empty()] data-keeps-preview {
                g #spare.moves.spare-tile { (pieces::tile(board.spare(), origin)) }
                @for (_, marker) in cards::markers(scene).filter(|(place, _)| *place == Place::Spare) { (marker) }
                (spare_load(board, origin))
            }
            @if let Some((choice, _)) = stay {
                button #stay.primary[scene.decisions.len() == 1] type="button" data-choice=(choice) { (icon("check")) (t!(language, "labyrinth-stay")) }
            } @else {
                button #rotate type="button" disabled[turnings.is_empty()] data-first[!turnings.is_empty()]
                    data-rotates data-keeps-preview aria-keyshortcuts="R" {
                    (icon("rotate")) (t!(language, "labyrinth-rotate"))
                }
            }
            p.unseen aria-live="polite" {
                @for (index, &tile) in turnings.iter().enumerate() {
                    span data-turning=(tile_symbol(tile)) hidden[index > 0] { (story::openings(tile, language)) }
                }
            }
        }
    }
}
