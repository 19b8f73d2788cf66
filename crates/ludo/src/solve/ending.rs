//! The leads near the limit of rolls, where they depend on how many are left.

use super::error::{Report, Unsolvable};
use super::graph::Graph;

/// They take 256 MiB.
const MOST_KEPT: usize = 64 << 20;

pub(super) struct Ending {
    /// By the rolls that are left, or `None` if they are too many to keep.
    leads: Option<Vec<Vec<f32>>>,
    /// With so many rolls left, or more, the limit changes no lead.
    pub(super) horizon: u32,
}

impl Ending {
    /// Also returns the leads with all the `rolls` left.
    pub(super) fn find(
        graph: &mut Graph<'_>,
        rolls: u32,
        report: Report<'_>,
    ) -> Result<(Self, Vec<f32>), Unsolvable> {
        let (mut leads, mut horizon) = (Some(Vec::new()), 0);
        let keep = |layer: &[f32]| {
            horizon += 1;
            leads.take_if(|_| horizon as usize * layer.len() > MOST_KEPT);
            leads.iter_mut().for_each(|kept| kept.push(layer.to_vec()));
        };
        let first = graph.within(rolls, keep, report)?;
        Ok((Self { leads, horizon }, first))
    }

    pub(super) fn is_kept(&self) -> bool {
        self.leads.is_some()
    }

    /// For fewer rolls than the horizon.
    pub(super) fn leads(&self, rolls_left: u32) -> Option<&[f32]> {
        Some(self.leads.as_ref()?.get(rolls_left as usize)?)
    }
}
