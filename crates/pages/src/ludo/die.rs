//! The die: its faces, its tumble and the count of its rolls.

use maud::{Markup, html};
use podhradi_ludo::Ludo;

use crate::art::pawn;
use crate::motion::{Pose, Sound, Timeline};
use crate::table::{Scene, TableSeatExt};

const TUMBLE_BEATS: f32 = 2.5;

/// The pips of 0 to 12, as the number in each of three columns.
const COLUMNS: [[u8; 3]; 13] = [
    [0, 0, 0],
    [0, 1, 0],
    [1, 0, 1],
    [1, 1, 1],
    [2, 0, 2],
    [2, 1, 2],
    [3, 0, 3],
    [3, 1, 3],
    [3, 2, 3],
    [3, 3, 3],
    [4, 2, 4],
    [4, 3, 4],
    [4, 4, 4],
];

fn pips(count: u8) -> impl Iterator<Item = (f32, f32)> {
    let columns = COLUMNS[usize::from(count)]
        .into_iter()
        .zip([-1.0_f32, 0.0, 1.0]);
    columns.flat_map(move |(rows, side)| {
        (0..rows).map(move |row| {
            let offset = f32::from(row) - f32::from(rows - 1) / 2.0;
            let y = match rows {
                // Two and three lie on a diagonal.
                1 => -side * 24.0,
                2 if side != 0.0 => offset * 48.0,
                4 => offset * 19.0,
                _ => offset * 24.0,
            };
            (50.0 + side * 24.0, 50.0 + y)
        })
    })
}

/// A face of this `die` in a box of 100. A negative one is dark, with a minus on top. A die with
/// too many pips to count has numerals, as a twenty-sided one does.
pub fn face(value: i8, die: &[i8]) -> Markup {
    let count = value.unsigned_abs();
    let radius = if count > 9 { 7.5 } else { 9.0 };
    html! {
        @if (die.iter().chain([&value])).any(|face| usize::from(face.unsigned_abs()) >= COLUMNS.len()) {
            path.die-body.negative[value < 0] d="M50 2 94 26v48L50 98 6 74V26z" {}
            path.facets d="M50 14 84 72H16zM50 2v12M6 26l44-12 44 12-10 46 10 2M84 72 50 98 16 72 6 74M16 72 6 26" {}
            text.pip.numeral.negative[value < 0] x="50" y="68" { (count) }
        } @else {
            rect.die-body.negative[value < 0] x="4" y="4" width="92" height="92" rx="20" {}
            @for (x, y) in pips(count) { circle.pip.negative[value < 0] cx=(x) cy=(y) r=(radius) {} }
        }
        @if value < 0 { path.minus-edge d="M36 6h28" {} path.minus d="M36 6h28" {} }
    }
}

/// Each face once, for [`known_face`] to refer to.
pub fn face_symbols(faces: &[i8]) -> Markup {
    html! { @for &value in faces { symbol id={ "face" (value) } viewBox="0 -4 100 104" { (face(value, faces)) } } }
}

/// One of the [`face_symbols`], among HTML.
pub fn known_face(value: i8) -> Markup {
    html! { svg.face role="img" aria-label=(value) { use href={ "#face" (value) } {} } }
}

/// A cube bounces in, and settles as the face that was rolled.
pub fn tumble(timeline: &mut Timeline) {
    let cube = |x, y, turn, opacity| Pose {
        x,
        y,
        turn,
        opacity,
        ..Pose::REST
    };
    let flight = [
        cube(-46.0, -20.0, -400.0, 1.0),
        cube(-26.0, 8.0, -280.0, 1.0),
        cube(-12.0, -16.0, -160.0, 1.0),
        cube(0.0, 2.0, -50.0, 1.0),
        cube(0.0, 0.0, 0.0, 0.0),
    ];
    let hidden = cube(0.0, 0.0, -50.0, 0.0);
    let landing = [
        hidden,
        hidden,
        hidden,
        hidden,
        cube(0.0, 0.0, 12.0, 1.0),
        Pose::REST,
    ];
    timeline.sound(Sound::Die);
    timeline.pass("ludo-cube", &flight, TUMBLE_BEATS * 0.8);
    timeline.pass("ludo-face", &landing, TUMBLE_BEATS);
    timeline.wait(TUMBLE_BEATS);
}

/// How often each player has rolled each face.
pub fn tally(scene: &Scene<'_, Ludo>) -> Markup {
    let faces = &scene.memory.scenery.faces;
    html! {
        table.tally {
            tr { td {} @for &value in faces { th scope="col" { (known_face(value)) } } th scope="col" { (t!(scene.language, "ludo-rolls-total")) } }
            @for (seat, counts) in scene.memory.rolls.chunks(faces.len()).enumerate() {
                tr {
                    th scope="row" { (pawn(seat)) span { (scene.places[seat].name(seat, scene.language)) } }
                    @for count in counts { td { (count) } }
                    td { (counts.iter().sum::<u32>()) }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_face_has_as_many_pips_as_it_counts() {
        for count in 0..=12 {
            assert_eq!(pips(count).count(), usize::from(count));
        }
    }
}
