//! The number of positions of a game for two, without listing them.

use crate::board::Layout;
use crate::players::Spots;
use crate::rules::MAX_PIECES;

/// By the number of pieces that have a square to themselves.
type Ways = [f64; MAX_PIECES + 1];

/// Exact, unless the seats' laps differ or blockades keep pieces apart: then it is a little high.
pub(crate) fn estimate(layout: &Layout) -> f64 {
    let is_lonely = |&at: &u8| !layout.has_pairs && !layout.effect(0, at).shelter;
    let shared = (1..=layout.lap).filter(is_lonely).count();
    let home = usize::from(layout.last - layout.lap);
    let private = if layout.has_narrow_home { home } else { 0 };
    let roomy = usize::from(layout.last) + 1 - shared - private;

    // One seat's ways, by how many of its pieces are on shared squares, whichever those are.
    let mut side = Ways::default();
    for set in sets(layout) {
        let ways = ways(&set, roomy);
        for (alone, on_shared) in
            (0..=layout.pieces).flat_map(|alone| (0..=alone).map(move |some| (alone, some)))
        {
            side[on_shared] +=
                ways[alone] * choose(alone, on_shared) * falling(private, alone - on_shared);
        }
        let finished = self::ways(&set, usize::from(private == 0));
        side[0] -= (0..=layout.pieces)
            .map(|alone| finished[alone] * falling(private, alone))
            .sum::<f64>();
    }
    let pairs = (0..side.len()).flat_map(|one| (0..side.len()).map(move |other| (one, other)));
    pairs
        .map(|(one, other)| side[one] * side[other] * falling(shared, one + other))
        .sum::<f64>()
        .round()
}

/// How many of each kind a seat can have, in the order of [`Spots::kinds`].
pub(super) fn sets(layout: &Layout) -> Vec<Vec<usize>> {
    let (rules, normal) = (&layout.rules, crate::Kind::Normal);
    let kinds = Spots::new(layout, rules.possible_kinds()).kinds;
    let dealt = |kind| rules.pieces.iter().filter(|&&piece| piece == kind).count();
    let mut sets = vec![kinds.iter().map(|&kind| dealt(kind)).collect::<Vec<_>>()];
    let Some(plain) = kinds.iter().position(|&kind| kind == normal) else {
        return sets;
    };
    for (slot, &kind) in kinds.iter().enumerate() {
        for index in
            (0..sets.len()).filter(|_| rules.upgrades() & kind.bit() != 0 && kind != normal)
        {
            for upgraded in 1..=sets[index][plain] {
                let mut set = sets[index].clone();
                set[plain] -= upgraded;
                set[slot] += upgraded;
                sets.push(set);
            }
        }
    }
    sets
}

/// The ways to put some of a set on `roomy` places, over the orders of the like pieces left.
fn ways(set: &[usize], roomy: usize) -> Ways {
    let mut ways: Ways = std::array::from_fn(|alone| f64::from(alone == 0));
    for &count in set {
        let of_kind = |alone: usize| {
            let together = count - alone;
            choose((roomy + together).saturating_sub(1), together) / falling(alone, alone)
        };
        ways = std::array::from_fn(|all| {
            (0..=all.min(count))
                .map(|alone| ways[all - alone] * of_kind(alone))
                .sum()
        });
    }
    ways
}

fn falling(from: usize, factors: usize) -> f64 {
    (0..factors)
        .map(|taken| from.saturating_sub(taken) as f64)
        .product()
}

pub(super) fn choose(from: usize, some: usize) -> f64 {
    falling(from, some) / falling(some, some)
}

/// With thousands apart, or as a power of ten where a float no longer has every digit.
pub(super) fn in_words(count: f64) -> String {
    if count >= 1e15 {
        return format!("{count:.1e}").replace('e', " × 10^");
    }
    let digits = format!("{count:.0}");
    let groups = digits
        .as_bytes()
        .rchunks(3)
        .rev()
        .map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(",")
}
