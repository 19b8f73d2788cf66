//! A ring's stretches from one start to the next, in which a placement can be repeated.

use podhradi_ludo::{Setup, Shape};

/// The first square of each sector, and then the square after the last.
pub struct Sectors(Vec<u8>);

impl Sectors {
    /// The whole track as one sector, unless placements are to be `repeated` on a ring.
    pub fn new(plan: &Setup, repeated: bool) -> Self {
        let is_repeated = repeated && plan.rules().shape() == Shape::Ring;
        let mut bounds = if is_repeated { plan.starts() } else { vec![1] };
        bounds.push(plan.rules().track() + 1);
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
