use super::covariation;
use crate::tally::Tally;

/// The chance of calling any difference real when none is.
const FALSE_ALARMS: f64 = 0.05;

/// Each stronger entrant with a weaker one, where chance does not explain the gap in their shares.
pub(crate) fn real_differences(tally: &Tally) -> Vec<(usize, usize)> {
    let pairs = (0..tally.entrants).flat_map(|first| (0..first).map(move |second| (first, second)));
    significant(tally, pairs, score)
}

/// The same for a gauntlet, where shares are against different opponents and only meetings count.
pub(crate) fn real_differences_from_first(tally: &Tally) -> Vec<(usize, usize)> {
    significant(
        tally,
        (1..tally.entrants).map(|other| (0, other)),
        meeting_score,
    )
}

/// Among many pairs some differ by luck alone, so Holm's method raises the bar with their number.
fn significant(
    tally: &Tally,
    pairs: impl Iterator<Item = (usize, usize)>,
    score: fn(&Tally, usize, usize) -> f64,
) -> Vec<(usize, usize)> {
    let has_played = |entrant| tally.meetings(entrant, entrant).games > 0;
    let pairs = pairs.filter(|&(first, second)| has_played(first) && has_played(second));
    let test = |(first, second)| match score(tally, first, second) {
        score if score > 0.0 => (two_sided_tail(score), (first, second)),
        score => (two_sided_tail(score), (second, first)),
    };
    let mut pairs: Vec<_> = pairs.map(test).collect();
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

/// One's lead over the other in the rotations where they met, in its standard errors between equals.
fn meeting_score(tally: &Tally, first: usize, second: usize) -> f64 {
    let (there, back) = (tally.meetings(first, second), tally.meetings(second, first));
    let lead = there.wins as f64 - back.wins as f64;
    let variance =
        (there.wins_squared + back.wins_squared) as f64 - 2.0 * there.wins_by_wins as f64;
    (lead.abs() - 1.0).max(0.0).copysign(lead) / variance.max(1.0).sqrt()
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
