//! The illustrated rules.

use maud::{Markup, html};
use podhradi_game::Game;
use podhradi_labyrinth::{Cell, Labyrinth, Side, Tile};
use podhradi_model::Visitor;

use super::geometry::{IN_TILES, TILE, centre};
use super::pieces::{self, TREASURE_SIZE, pawn_spot};
use crate::art::stamp;
use crate::rules_page::rules_page;
use crate::table::TableGame;

pub fn page(visitor: &Visitor) -> Markup {
    let chapters = [
        ("labyrinth-chapter-turn", turn()),
        ("labyrinth-chapter-winning", winning()),
        ("labyrinth-chapter-help", help()),
    ];
    rules_page(
        visitor,
        Labyrinth::NAME,
        Labyrinth::STYLES,
        Labyrinth::ART,
        &chapters,
    )
}

type IllustratedRules = Vec<(Markup, &'static str)>;

fn turn() -> IllustratedRules {
    let arrow = |column| html! { g.planned { (pieces::arrow(Side::Left, at(0, column), 70.0)) } };
    vec![
        (
            sketch(
                &["└ ┌ ┐"],
                html! { (glyph("rotate", 1)) (glyph("rotate", 3)) },
            ),
            "labyrinth-rule-rotate",
        ),
        (
            sketch(&["┌ ─┬┘"], html! { (arrow(1)) (treasure("key", 0, 3)) }),
            "labyrinth-rule-push",
        ),
        (
            sketch(
                &[" ┌─┬ "],
                html! { (arrow(0)) (stamp("labyrinth-barred", at(0, 4), 70.0)) },
            ),
            "labyrinth-rule-barred",
        ),
        (
            sketch(
                &["     ", " ├─┐ "],
                html! {
                    path.trail.seat-1 transform=(IN_TILES) d="M4 .6Q2.5 -.7 1 .5" {}
                    g.planned { (pieces::arrow(Side::Left, at(1, 0), 70.0)) }
                    g.ghost { (pawn(1, 1, 4)) } (pawn(1, 1, 1))
                },
            ),
            "labyrinth-rule-ride",
        ),
        (
            sketch(
                &["┌─┐│", "┴┐└┬"],
                html! {
                    path.reach transform=(IN_TILES) d="M1 1H0V0H2V1H3" {}
                    (pawn(0, 1, 0)) (pawn(2, 0, 2)) (treasure("frog", 1, 3))
                },
            ),
            "labyrinth-rule-walk",
        ),
        (
            sketch(
                &[" ├─┐"],
                html! {
                    (card(Some("owl"), 0)) path.reach transform=(IN_TILES) d="M1 0H3" {} (pawn(0, 0, 1))
                    g.sought.seat-0 { (stamp("labyrinth-halo", at(0, 3), 116.0)) } (treasure("owl", 0, 3))
                },
            ),
            "labyrinth-rule-collect",
        ),
    ]
}

fn winning() -> IllustratedRules {
    let haul = html! {
        @for (column, name) in (0..).zip(["dragon", "gem", "chest"]) { (card(Some(name), column)) }
        (stamp("seats-crown", at(0, 3), 84.0))
    };
    let way_home = html! {
        @if let Ok(corner) = Tile::try_from('└') { (pieces::home(0, corner, at(0, 0))) }
        path.trail.seat-0 transform=(IN_TILES) d="M3 0H.4" {} (pawn(0, 0, 3))
    };
    let secrets = html! { (card(None, 0)) (card(Some("cat"), 1)) (card(None, 2)) };
    vec![
        (sketch(&["    "], haul), "labyrinth-rule-2015"),
        (sketch(&[" ─┴┐"], way_home), "labyrinth-rule-classic"),
        (sketch(&["   "], secrets), "labyrinth-rule-secret"),
    ]
}

fn help() -> IllustratedRules {
    let hand = html! {
        @for (column, name) in (0..).zip(["apple", "mushroom", "bell", "bat"]) { (card(Some(name), column)) }
    };
    let hint = html! {
        (glyph("hint", 0)) path.reach transform=(IN_TILES) d="M1 0H3" {} (pawn(3, 0, 1))
        (stamp("labyrinth-flag", at(0, 3), 70.0))
    };
    let keys = html! {
        @for (column, name) in (0..).zip(["arrow-left", "arrow-up", "arrow-down", "arrow-right"]) {
            rect.keycap x=(f32::from(column) * TILE + 8.0) y="8" width="84" height="84" rx="16" {}
            (glyph(name, column))
        }
    };
    vec![
        (sketch(&["    "], hand), "labyrinth-rule-children"),
        (sketch(&[" ┌─┤"], hint), "labyrinth-rule-hint"),
        (sketch(&["    "], keys), "labyrinth-rule-keys"),
    ]
}

/// A few tiles, with spaces for gaps, and something on top of them.
fn sketch(rows: &[&str], on_top: Markup) -> Markup {
    let (width, height) = (
        rows[0].chars().count() as f32 * TILE,
        rows.len() as f32 * TILE,
    );
    html! {
        svg viewBox={ "-10 -10 " (width + 20.0) " " (height + 20.0) } {
            @for (row, glyphs) in (0..).zip(rows) {
                @for (column, glyph) in (0..).zip(glyphs.chars()) {
                    @if let Ok(tile) = Tile::try_from(glyph) { (pieces::tile(tile, at(row, column))) }
                }
            }
            (on_top)
        }
    }
}

fn at(row: u8, column: u8) -> (f32, f32) {
    centre(Cell::new(row, column))
}

fn glyph(icon: &str, column: u8) -> Markup {
    stamp(&format!("icons-{icon}"), at(0, column), 54.0)
}

fn pawn(seat: usize, row: u8, column: u8) -> Markup {
    pieces::pawn(seat, pawn_spot(&[Cell::new(row, column)], 0))
}

fn treasure(name: &str, row: u8, column: u8) -> Markup {
    stamp(&format!("treasures-{name}"), at(row, column), TREASURE_SIZE)
}

fn card(face: Option<&str>, column: u8) -> Markup {
    let side = if face.is_some() {
        "labyrinth-card-face"
    } else {
        "labyrinth-card-back"
    };
    html! { (stamp(side, at(0, column), 116.0)) @if let Some(name) = face { (treasure(name, 0, column)) } }
}
