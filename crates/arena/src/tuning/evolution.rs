//! An evolution strategy for a noisy score: try mirrored variants of a vector, and step towards
//! those that did better.

use podhradi_game::Chance;

/// How far a variant strays in each weight, as a part of the weight and of one.
const RELATIVE_SPREAD: f64 = 0.25;
const BASE_SPREAD: f64 = 0.05;
/// The step for one standard error of evidence, in spreads.
const RATE: f64 = 0.2;
/// A weight that matters greatly would otherwise overshoot.
const MAX_EVIDENCE: f64 = 4.0;

pub(super) struct Evolution {
    centre: Vec<f64>,
    /// Trails the centre, and so averages the noise of its last steps away.
    average: Vec<f64>,
    steps: u32,
}

impl Evolution {
    pub(super) fn new(start: Vec<f64>) -> Self {
        Self {
            centre: start.clone(),
            average: start,
            steps: 0,
        }
    }

    pub(super) fn best(&self) -> &[f64] {
        &self.average
    }

    /// Twice `pairs` variants, each followed by its mirror image about the centre.
    pub(super) fn variants(&self, pairs: usize, chance: &mut Chance) -> Vec<Vec<f64>> {
        let mut variants = Vec::new();
        for _ in 0..pairs {
            let stray = |&value: &f64| {
                let offset = [-1.0, 1.0][chance.below(2)] * spread(value);
                (value + offset, value - offset)
            };
            let (variant, mirror) = self.centre.iter().map(stray).unzip();
            variants.extend([variant, mirror]);
        }
        variants
    }

    /// Each score is in standard errors from that of an average variant.
    pub(super) fn step(&mut self, variants: &[Vec<f64>], scores: &[f64]) {
        self.steps += 1;
        let recency = 3.0 / f64::from(self.steps + 2);
        for (index, (centre, average)) in self.centre.iter_mut().zip(&mut self.average).enumerate()
        {
            let pulls = variants.iter().zip(scores);
            let pulls = pulls.map(|(variant, score)| score * (variant[index] - *centre).signum());
            let evidence = pulls.sum::<f64>() / (scores.len() as f64).sqrt();
            *centre += RATE * spread(*centre) * evidence.clamp(-MAX_EVIDENCE, MAX_EVIDENCE);
            *average += recency * (*centre - *average);
        }
    }
}

fn spread(value: f64) -> f64 {
    BASE_SPREAD + RELATIVE_SPREAD * value.abs()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_the_top_of_a_noisy_hill() {
        let top = [2.0, -1.0, 0.0];
        let mut evolution = Evolution::new(vec![0.0, 1.0, 0.0]);
        let mut chance = Chance::new(1);
        for _ in 0..150 {
            let variants = evolution.variants(16, &mut chance);
            let score = |variant: &Vec<f64>| {
                let misses = variant
                    .iter()
                    .zip(top)
                    .map(|(value, top)| (value - top).powi(2));
                3.5 * (chance.fraction() - 0.5) - misses.sum::<f64>()
            };
            let scores: Vec<f64> = variants.iter().map(score).collect();
            evolution.step(&variants, &scores);
        }
        for (found, top) in evolution.best().iter().zip(top) {
            assert!((found - top).abs() < 0.15, "{:?}", evolution.best());
        }
    }
}
