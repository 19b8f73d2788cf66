//! Tiles, treasures, pawns and arrows, as every drawing of a board shows them.

use maud::{Markup, html};
use podhradi_game::Seat;
use podhradi_labyrinth::{Board, Cell, Place, Side, Tile, Treasure, View};
use podhradi_model::Language;

use super::geometry::{TILE, centre};
use crate::art::{round, stamp};
use crate::motion::Point;

/// By id. Each names a picture and a message.
const TREASURES: [&str; Treasure::COUNT] = [
    "crown",
    "key",
    "owl",
    "gem",
    "dragon",
    "chest",
    "frog",
    "potion",
    "sword",
    "cat",
    "apple",
    "book",
    "ring",
    "bat",
    "chalice",
    "mushroom",
    "shield",
    "candle",
    "spider",
    "harp",
    "map",
    "bell",
    "helmet",
    "hourglass",
];

pub const TREASURE_SIZE: f32 = 62.0;

pub fn treasure_key(treasure: Treasure) -> &'static str {
    TREASURES[treasure.id()]
}

pub fn treasure_name(treasure: Treasure, language: Language) -> String {
    t!(
        language,
        &format!("labyrinth-treasure-{}", treasure_key(treasure))
    )
}

pub fn treasure_symbol(treasure: Treasure) -> String {
    format!("treasures-{}", treasure_key(treasure))
}

/// A tile's picture is named by the compass letters of its openings.
pub fn tile_symbol(tile: Tile) -> String {
    let sides = Side::ALL.into_iter().zip("nesw".chars());
    let letters = sides.filter_map(|(side, letter)| tile.is_open(side).then_some(letter));
    "tiles-".chars().chain(letters).collect()
}

pub fn tile(tile: Tile, at: Point) -> Markup {
    stamp(&tile_symbol(tile), at, TILE)
}

/// A tile that no push moves: other stone, and bolted down.
pub fn fixed_tile(shape: Tile, at: Point) -> Markup {
    html! { g.fixed { (tile(shape, at)) (stamp("labyrinth-bolts", at, TILE)) } }
}

/// A starting corner, built of stone in its player's colour.
pub fn home(seat: Seat, shape: Tile, at: Point) -> Markup {
    html! {
        g.corner.{ "seat-" (seat) } {
            (fixed_tile(shape, at))
            (stamp("labyrinth-home", at, TILE))
            (stamp(&format!("seats-emblem-{seat}"), at, 27.0))
        }
    }
}

/// The treasure at `cell`, if any. It makes way for pawns, so that it stays in sight.
pub fn treasure(board: &Board, cell: Cell, pawns: &[Cell]) -> Option<Markup> {
    let symbol = treasure_symbol(board.treasure_at(Place::Cell(cell))?);
    let (x, y) = centre(cell);
    Some(if pawns.contains(&cell) {
        stamp(&symbol, (x + 31.0, y - 30.0), 40.0)
    } else {
        stamp(&symbol, (x, y), TREASURE_SIZE)
    })
}

/// Where each seat's pawn stands.
pub fn pawn_cells(view: &View<'_>) -> Vec<Cell> {
    (0..view.seats()).map(|seat| view.pawn(seat)).collect()
}

/// The middle and size of a pawn, which shares its tile so that all of them show.
pub fn pawn_spot(pawns: &[Cell], seat: Seat) -> (Point, f32) {
    let sharing = |cells: &[Cell]| cells.iter().filter(|&&cell| cell == pawns[seat]).count();
    let (offsets, size): (&[Point], f32) = match sharing(pawns) {
        1 => (&[(0.0, -6.0)], 74.0),
        2 => (&[(-21.0, -2.0), (19.0, 10.0)], 66.0),
        _ => (
            &[(-27.0, -18.0), (5.0, -18.0), (-11.0, 22.0), (25.0, 22.0)],
            54.0,
        ),
    };
    let ((x, y), (right, down)) = (centre(pawns[seat]), offsets[sharing(&pawns[..seat])]);
    ((x + right, y + down), size)
}

pub fn pawn(seat: Seat, (at, size): (Point, f32)) -> Markup {
    // Shapes, since WebKit draws no filter on part of a drawing.
    html! {
        g.figure.{ "seat-" (seat) } {
            circle.aura cx=(at.0) cy=(at.1) r=(round(size * 0.56)) {}
            ellipse.footing cx=(at.0) cy=(round(at.1 + size * 0.42)) rx=(round(size * 0.44)) ry=(round(size * 0.14)) {}
            (stamp(&format!("seats-pawn-{seat}"), at, size))
        }
    }
}

/// An arrow that pushes from `side`.
pub fn arrow(side: Side, (x, y): Point, size: f32) -> Markup {
    html! {
        g transform={ "rotate(" (side as u16 * 90) " " (x) " " (y) ")" } {
            (stamp("labyrinth-arrow", (x, y), size))
        }
    }
}

/// The treasure on the spare, if it bears one.
pub fn spare_load(board: &Board, at: Point) -> Markup {
    let treasure = board.treasure_at(Place::Spare);
    html! { @if let Some(treasure) = treasure { (stamp(&treasure_symbol(treasure), at, TREASURE_SIZE)) } }
}

pub fn spare_tile(board: &Board, at: Point) -> Markup {
    html! { (tile(board.spare(), at)) (spare_load(board, at)) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets;

    #[test]
    fn every_treasure_has_its_own_picture_and_name_in_both_languages() {
        let mut pictures: Vec<_> = assets::names("art/treasures").collect();
        let mut wanted = TREASURES.map(|key| format!("{key}.svg"));
        pictures.sort();
        wanted.sort();
        assert_eq!(pictures, wanted);
        for language in Language::ALL {
            let names = Treasure::all().map(|treasure| treasure_name(treasure, language));
            assert_eq!(names.collect::<std::collections::HashSet<_>>().len(), 24);
        }
    }

    #[test]
    fn every_tile_has_a_picture() {
        for glyph in "─│┌┐└┘├┤┬┴┼".chars() {
            let file = tile_symbol(glyph.try_into().unwrap()).replace('-', "/");
            assert!(assets::text(&format!("art/{file}.svg")).starts_with("<svg"));
        }
    }

    #[test]
    fn pawns_on_one_tile_stand_apart() {
        for count in 2..=4 {
            let pawns = vec![Cell::new(1, 1); count];
            let spots: Vec<_> = (0..count).map(|seat| pawn_spot(&pawns, seat).0).collect();
            for (seat, (x, y)) in spots.iter().enumerate() {
                assert!(
                    spots[..seat]
                        .iter()
                        .all(|other| (other.0 - x).hypot(other.1 - y) > 30.0)
                );
            }
        }
    }
}
