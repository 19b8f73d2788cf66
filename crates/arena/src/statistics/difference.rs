use super::covariation;
use crate::tally::Tally;

/// The chance of calling any difference real when none is.
const FALSE_ALARMS: f64 = 0.05;

/// Each stronger entrant with a weaker one, where chance does not explain the gap in their shares.
///
/// Among many pairs some differ by luck alone, so Holm's method raises the bar with their number.
pub(crate) fn real_differences(tally: &Tally) -> Vec<(usize, usize)> {
    let mut pairs = Vec::new();
    for first in 0..tally.entrants {
        for second in 0..first {
            let score = score(tally, first, second);
            let pair = if score > 0.0 {
                (first, second)
            } else {
                (second, first)
            };
            pairs.push((two_sided_tail(score), pair));
        }
    }
    pairs.sort_by(|first, second| first.0.total_cmp(&second.0));
    let untested = (1..=pairs.len()).rev();
    (pairs.iter().zip(untested))
        .take_while(|&(&(tail, _), untested)| tail * untested as f64 <= FALSE_ALARMS)
        .map(|(&(_, pair), _)| pair)
        .collect()
}

/// The gap between two shares, in the standard errors that it would have between equals.
fn score(tally: &Tally, first: usize, second: usize) -> f64 {
    let (one, other) = (tally.meetings(first, first), tally.meetings(second, second));
    if one.games == 0 || other.games == 0 {
        return 0.0;
    }
    let (one_game, other_game) = (1.0 / one.games as f64, 1.0 / other.games as f64);
    let share = (one.wins + other.wins) as f64 / (one.games + other.games) as f64;
    let variance = covariation(tally, first, first, share) * one_game * one_game
        + covariation(tally, second, second, share) * other_game * other_game
        - 2.0 * covariation(tally, first, second, share) * one_game * other_game;
    let gap = one.wins as f64 * one_game - other.wins as f64 * other_game;
    // Wins come whole, and the normal curve does not.
    let excess = gap.abs() - (one_game + other_game) / 2.0;
    if excess > 0.0 && variance > 0.0 {
        excess.copysign(gap) / variance.sqrt()
    } else {
        0.0
    }
}

/// The chance that a standard normal value is further from 0 than `score`.
fn two_sided_tail(score: f64) -> f64 {
    libm::erfc(score.abs() / std::f64::consts::SQRT_2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_normal_tail_matches_the_tables() {
        for (score, tail) in [(0.0, 1.0), (-1.959_964, 0.05), (3.290_527, 0.001)] {
            assert!((two_sided_tail(score) - tail).abs() < 1e-6, "{score}");
        }
    }
}
