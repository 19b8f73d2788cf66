//! Each player's way from the yard to home. It is not painted: the guide's hand follows it.

use maud::{Markup, html};

use super::scenery::Scenery;
use super::shapes::through;

pub fn ways_home(scenery: &Scenery) -> Markup {
    let rules = scenery.setup.rules();
    let home = rules.finish();
    html! {
        @for seat in 0..scenery.setup.players() {
            path id={ "way-home-" (seat) } d=(through(scenery.walk(seat * rules.pieces().len(), 0, home))) fill="none" {}
        }
    }
}
