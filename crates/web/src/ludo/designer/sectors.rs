//! A ring's stretches from one start to the next, in which a placement can be repeated.

use podhradi_ludo::{Setup, Shape};

/// The first square of each sector, and then the square after the last.
pub struct Sectors(Vec<u8>);

impl Sectors {
    /// The whole track as one sector, unless placements are to be `repeated` on a ring.
    pub fn new(plan: &Setup, repeated: bool) -> Self {
        let track = plan.rules().track();
        let mut bounds = vec![1];
        if repeated && plan.rules().shape() == Shape::Ring {
            bounds.extend((1..plan.players()).map(|seat| plan.start_of(seat)));
            // Three players on the board of four walk through the empty seat's sector too.
            let step = bounds[1] - 1;
            if track.is_multiple_of(step) && bounds.windows(2).all(|two| two[1] - two[0] == step) {
                bounds = (1..=track).step_by(step.into()).collect();
            }
        }
        bounds.push(track + 1);
        Self(bounds)
    }

    /// The square itself, and then its like in each later sector, unless that one is too short.
    pub fn likes(&self, number: u8) -> Vec<Option<u8>> {
        let sectors: Vec<_> = self.0.windows(2).map(|two| two[0]..two[1]).collect();
        let Some(own) = sectors.iter().position(|sector| sector.contains(&number)) else {
            return Vec::new();
        };
        let offset = usize::from(number - sectors[own].start);
        (sectors.iter().cycle().skip(own).take(sectors.len()))
            .map(|sector| sector.clone().nth(offset))
            .collect()
    }
}
