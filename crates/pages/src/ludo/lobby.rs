//! Setting up a game.

use maud::{Markup, html};
use podhradi_ludo::{Draft, Preset};

use super::drawing::picture;
use super::geometry::Geometry;

/// Draws the board that stands for all wild ones.
const SAMPLE_SEED: u64 = 7;

pub fn sample_board(preset: Preset) -> Markup {
    let setup = Draft::from(preset).setup(SAMPLE_SEED, 4);
    html! { @if let Ok(setup) = setup { (picture(&setup, &Geometry::new(&setup), Markup::default())) } }
}
