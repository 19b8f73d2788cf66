use super::{Z_95, covariation};
use crate::tally::Tally;

/// The 95% interval of an entrant's share of wins.
///
/// It is Wilson's, for the number of independent games that would vary as much as the rotations
/// did. One imagined rotation of the worst kind, whose games all go the same way, keeps it honest
/// when few rotations are played or all came out alike.
pub(crate) fn interval(tally: &Tally, entrant: usize) -> (f64, f64) {
    let own = tally.meetings(entrant, entrant);
    if own.games == 0 {
        return (0.0, 1.0);
    }
    let (games, rotations) = (own.games as f64, own.rotations as f64);
    let share = own.wins as f64 / games;
    let worst_effect = own.games_squared as f64 / games;
    let design_effect = if own.rotations == 1 {
        worst_effect
    } else {
        let seen = covariation(tally, entrant, entrant, share) * rotations / (rotations - 1.0);
        let if_independent = games * share * (1.0 - share);
        worst_effect.min((seen.max(0.0) + worst_effect) / (if_independent + 1.0))
    };
    wilson_interval(share, games / design_effect)
}

/// The 95% interval of a `share` that was seen in so many independent `games`, more than none.
pub fn wilson_interval(share: f64, games: f64) -> (f64, f64) {
    (
        lower_bound(share, games).clamp(0.0, share),
        (1.0 - lower_bound(1.0 - share, games)).clamp(share, 1.0),
    )
}

fn lower_bound(share: f64, games: f64) -> f64 {
    /// The Poisson means that give at least 1, 2 and 3 wins in one run of 20.
    const RARE_WINS: [f64; 3] = [0.051, 0.355, 0.818];
    let pull = Z_95 * Z_95 / games;
    let reach = (pull * share * (1.0 - share) + pull * pull / 4.0).sqrt();
    let wilson = (share + pull / 2.0 - reach) / (1.0 + pull);
    // Wilson's bound is too bold after a mere handful of wins.
    let wins = (share * games).round().max(1.0);
    match RARE_WINS.get(wins as usize - 1) {
        _ if share == 0.0 => 0.0,
        Some(mean) => wilson.min(share * mean / wins),
        None => wilson,
    }
}
