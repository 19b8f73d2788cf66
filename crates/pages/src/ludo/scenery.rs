//! What stays the same for a whole game.

use std::sync::OnceLock;

use maud::Markup;
use podhradi_game::Seat;
use podhradi_ludo::Setup;
use podhradi_model::Language;

use super::army::spot_of;
use super::geometry::{Geometry, Spot};
use super::legend::legend;
use crate::motion::Point;

pub struct Scenery {
    pub setup: Setup,
    pub geometry: Geometry,
    /// The die's different faces, in rising order.
    pub faces: Vec<i8>,
    pub legends: [OnceLock<Markup>; 2],
}

impl Scenery {
    pub fn legend(&self, language: Language) -> &Markup {
        self.legends[language as usize].get_or_init(|| legend(self.setup.rules(), language))
    }

    /// Whose the figure with this index is.
    pub fn owner(&self, figure: usize) -> Seat {
        figure / self.setup.rules().pieces().len()
    }

    /// Where a position of the figure with this index lies.
    pub fn spot(&self, figure: usize, at: u8) -> Spot {
        spot_of(&self.setup, &self.geometry, self.owner(figure), at, figure)
    }

    /// The squares that a figure steps on from one position to another, both included.
    pub fn walk(&self, figure: usize, from: u8, to: u8) -> Vec<Point> {
        let positions =
            (0..=from.abs_diff(to)).map(|step| if to > from { from + step } else { from - step });
        positions.map(|at| self.spot(figure, at).centre).collect()
    }
}
