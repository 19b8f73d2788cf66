use serde::{Deserialize, Serialize};

use super::covariation;
use crate::tally::Tally;

/// The chance of calling a given one of two equals stronger.
const FALSE_ALARMS: f64 = 0.025;
/// The chance of missing a player that is ahead by exactly the margin.
const MISSES: f64 = 0.05;
/// A pair of games leads by 2 at most. Imagining two such pairs keeps a lucky start from deciding.
const IMAGINED_PAIRS: f64 = 2.0;

/// Two sequential probability ratio tests, of "equal" against "ahead by the margin" for each side.
#[derive(Clone, Copy)]
pub(crate) struct Sprt {
    margin: f64,
}

/// Where a duel's sequential test stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Duel {
    /// The smallest distance of a score from a half that matters. A draw scores half a win.
    pub margin: f64,
    /// The log-likelihood ratio of "the side in front is ahead by the margin" to "they are equal".
    pub llr: f64,
    /// The ratio at which they count as even.
    pub lower_bound: f64,
    /// The ratio at which the side in front counts as stronger.
    pub upper_bound: f64,
    /// `None` while the ratio is between the bounds.
    pub verdict: Option<DuelVerdict>,
}

/// How a duel was decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DuelVerdict {
    /// The first entrant is stronger.
    FirstStronger,
    /// The second is.
    SecondStronger,
    /// Neither is ahead by the margin.
    Even,
}

impl Sprt {
    pub(crate) fn new(margin: f64) -> Option<Self> {
        (margin > 0.0 && margin < 0.5).then_some(Self { margin })
    }

    pub(crate) fn decide(self, tally: &Tally) -> Option<DuelVerdict> {
        self.report(tally).verdict
    }

    /// Takes the lead in a pair of games as normal, with the variance seen so far.
    pub(crate) fn report(self, tally: &Tally) -> Duel {
        let pairs = tally.games as f64 / 2.0;
        let lead = tally.meetings(0, 0).wins as f64 - tally.meetings(1, 1).wins as f64;
        let products = |first, second| covariation(tally, first, second, 0.0);
        let squared_leads = products(0, 0) + products(1, 1) - 2.0 * products(0, 1);
        let variance = (squared_leads + 4.0 * IMAGINED_PAIRS) / (pairs + IMAGINED_PAIRS);
        let lead_at_margin = 4.0 * self.margin;
        let llr = lead_at_margin * (lead.abs() - pairs * lead_at_margin / 2.0) / variance;
        let lower_bound = (MISSES / (1.0 - FALSE_ALARMS)).ln();
        let upper_bound = ((1.0 - MISSES) / FALSE_ALARMS).ln();
        let verdict = match llr {
            _ if llr >= upper_bound && lead > 0.0 => Some(DuelVerdict::FirstStronger),
            _ if llr >= upper_bound => Some(DuelVerdict::SecondStronger),
            _ if llr <= lower_bound => Some(DuelVerdict::Even),
            _ => None,
        };
        Duel {
            margin: self.margin,
            llr,
            lower_bound,
            upper_bound,
            verdict,
        }
    }
}
