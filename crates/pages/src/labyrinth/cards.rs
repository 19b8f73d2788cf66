//! Cards, the marker on what they show, and scores.
//!
//! Where people share a screen, whatever betrays a secret card has the class `secret`, and stays
//! hidden until its owner asks.

use maud::{Markup, html};
use podhradi_game::Seat;
use podhradi_labyrinth::{Cell, Place, Target};

use super::Scene;
use super::geometry::centre;
use super::pieces::{treasure_key, treasure_name, treasure_symbol};
use super::story::cell_name;
use crate::art::{icon, pawn, picture, stamp};
use crate::table::TableSeatExt;

/// Whose card lies beside the board: that of the player to act, unless only one's own is known.
fn holder(scene: &Scene<'_>) -> Seat {
    let own = scene.me.filter(|_| scene.view.options().secret_cards);
    own.unwrap_or(scene.view.turn())
}

/// Whether the holder's card could be seen by someone who should not.
pub fn is_covered(scene: &Scene<'_>) -> bool {
    scene.shared_screen
        && scene.view.options().secret_cards
        && scene.view.targets(holder(scene)) != [Target::Home]
}

/// What the holder seeks, and where. A replay at a shared screen tells nothing.
pub fn sought(scene: &Scene<'_>) -> impl Iterator<Item = (Target, Place)> {
    let (seat, may_see) = (holder(scene), scene.may_act || !is_covered(scene));
    let targets = scene.view.targets(seat).iter().copied();
    targets
        .zip(scene.view.target_places(seat))
        .filter(move |_| may_see)
}

/// A halo for each place that is sought. The spare's is drawn as if on the top left tile.
pub fn markers(scene: &Scene<'_>) -> impl Iterator<Item = (Place, Markup)> {
    sought(scene).map(|(target, place)| {
        let at = centre(place.cell().unwrap_or(Cell::new(0, 0)));
        let marker = html! {
            g.sought.moves.{ "seat-" (holder(scene)) }.secret[is_covered(scene)] data-sought[target != Target::Home] {
                (stamp("labyrinth-halo", at, 116.0))
            }
        };
        (place, marker)
    })
}

pub fn hand(scene: &Scene<'_>) -> Markup {
    let (language, seat) = (scene.language, holder(scene));
    let cards: Vec<_> = sought(scene).collect();
    let covered = is_covered(scene) && !cards.is_empty();
    let owner = match scene.places.get(seat) {
        Some(place) if scene.me != Some(seat) || scene.shared_screen => {
            t!(
                language,
                "labyrinth-seeks",
                name = place.name(seat, language)
            )
        }
        _ => t!(language, "labyrinth-you-seek"),
    };
    html! {
        section.hand.{ "seat-" (seat) }.covered[covered] data-turn={ (scene.view.turns_played()) " " (seat) } {
            @if let Some(winner) = scene.view.winner() {
                h2 { (pawn(winner)) span { (t!(language, "labyrinth-haul")) } }
                div.cards.many data-columns=(columns(scene.view.collected(winner).len())) {
                    @for &treasure in scene.view.collected(winner) {
                        div.face title=(treasure_name(treasure, language)) { (picture(&treasure_symbol(treasure))) }
                    }
                }
            } @else {
                h2 { (pawn(seat)) span { (owner) } }
                @if covered || cards.is_empty() {
                    svg.back.cover[covered] viewBox="0 0 70 100" role="img" aria-label=(t!(language, "labyrinth-face-down")) {
                        use href="#labyrinth-card-back" {}
                    }
                }
                @if !cards.is_empty() {
                    div.cards.many[cards.len() > 1].secret[covered] data-columns=(columns(cards.len())) {
                        @for &(target, place) in &cards { (face(scene, target, place)) }
                    }
                }
                @if covered {
                    button #peek type="button" aria-keyshortcuts="C" {
                        span.cover { (icon("eye")) (t!(language, "labyrinth-peek")) }
                        span.secret { (icon("eye-off")) (t!(language, "labyrinth-hide")) }
                    }
                }
            }
        }
    }
}

fn columns(cards: usize) -> usize {
    match cards {
        ..=4 => 2,
        5..=6 => 3,
        _ => 4,
    }
}

fn face(scene: &Scene<'_>, target: Target, place: Place) -> Markup {
    let language = scene.language;
    let (key, symbol, name) = match target {
        Target::Treasure(treasure) => (
            Some(treasure_key(treasure)),
            treasure_symbol(treasure),
            treasure_name(treasure, language),
        ),
        Target::Home => (
            None,
            format!("seats-emblem-{}", holder(scene)),
            t!(language, "labyrinth-way-home"),
        ),
    };
    html! {
        div.face data-card=[key] {
            (picture(&symbol))
            strong { (name) }
            span.unseen {
                @match place {
                    Place::Cell(cell) => (cell_name(cell, language)),
                    Place::Spare => (t!(language, "labyrinth-spare")),
                }
            }
        }
    }
}

pub fn score(scene: &Scene<'_>, seat: Seat) -> Markup {
    let view = &scene.view;
    // While another's open card lies beside the board, one's own stays in sight here.
    let is_aside = scene.me == Some(seat) && holder(scene) != seat;
    html! {
        b.tally { (view.score(seat)) " / " (view.options().score_to_win()) }
        span.haul { @for &treasure in view.collected(seat) { (picture(&treasure_symbol(treasure))) } }
        @if let (true, &[Target::Treasure(treasure)]) = (is_aside, view.targets(seat)) {
            span.own-card role="img"
                aria-label={ (t!(scene.language, "labyrinth-you-seek")) " " (treasure_name(treasure, scene.language)) } {
                (picture(&treasure_symbol(treasure)))
            }
        }
    }
}
