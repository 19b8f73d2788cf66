//! The game in words. People count rows and columns from 1.

use maud::{Markup, html};
use podhradi_game::Seat;
use podhradi_labyrinth::{Arrow, Cell, Event, Phase, Side, Tile};
use podhradi_model::Language;

use super::Scene;
use super::pieces::treasure_name;
use crate::table::TableSeatExt;

pub fn cell_name(cell: Cell, language: Language) -> String {
    t!(
        language,
        "labyrinth-cell",
        row = cell.row + 1,
        column = cell.column + 1
    )
}

pub fn push_name(arrow: Arrow, language: Language) -> String {
    t!(
        language,
        "labyrinth-push",
        side = arrow.side.name(),
        line = arrow.line + 1
    )
}

pub fn openings(tile: Tile, language: Language) -> String {
    let open = Side::ALL.into_iter().filter(|&side| tile.is_open(side));
    let sides: Vec<_> = open
        .map(|side| t!(language, "labyrinth-side", side = side.name()))
        .collect();
    t!(language, "labyrinth-openings", sides = sides.join(", "))
}

pub fn instruction(scene: &Scene<'_>) -> String {
    let key = match (scene.view.phase(), scene.decisions.len()) {
        (Phase::Walk, 1) => "labyrinth-must-stay",
        (Phase::Walk, _) => "labyrinth-must-walk",
        _ => "labyrinth-must-push",
    };
    t!(scene.language, key)
}

pub fn tell(event: &Event, scene: &Scene<'_>) -> Option<(Option<Seat>, String)> {
    let language = scene.language;
    let (seat, effect) = match *event {
        Event::Pushed { seat, push, .. } => {
            let side = push.side.name();
            (
                seat,
                t!(
                    language,
                    "labyrinth-log-push",
                    side = side,
                    line = push.line + 1
                ),
            )
        }
        Event::CarriedRound { seat, .. } => (seat, t!(language, "labyrinth-log-ride")),
        Event::Walked { seat, ref path } => (
            seat,
            t!(language, "labyrinth-log-walk", count = path.len() - 1),
        ),
        Event::Collected { seat, treasure, .. } => {
            let treasure = treasure_name(treasure, language).to_lowercase();
            (
                seat,
                t!(language, "labyrinth-log-collect", treasure = treasure),
            )
        }
        Event::Won { seat } => (seat, t!(language, "labyrinth-log-win")),
        Event::Drawn => return Some((None, t!(language, "table-draw"))),
    };
    Some((
        Some(seat),
        format!("{} {effect}", scene.places[seat].name(seat, language)),
    ))
}

pub fn details(scene: &Scene<'_>) -> Markup {
    let (language, options) = (scene.language, scene.view.options());
    let rules = options.rule_set.name();
    let cards = if options.secret_cards {
        "secret"
    } else {
        "open"
    };
    html! {
        ul.house-rules {
            li { (t!(language, &format!("labyrinth-goal-{rules}"), count = options.score_to_win())) }
            li { (t!(language, &format!("labyrinth-cards-are-{cards}"))) }
            @if options.any_order { li { (t!(language, "labyrinth-rule-children")) } }
            li { (t!(language, "labyrinth-rule-keys")) }
        }
    }
}
