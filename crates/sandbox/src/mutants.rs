//! Damaged input for the tests of what we read. `PODHRADI_FUZZ_ROUNDS` makes them run for longer.

use podhradi_game::Chance;

/// Copies of `sample`, each with up to five of `pieces` or random bytes put in.
pub(crate) fn mutants(sample: &[u8], pieces: &[&[u8]]) -> impl Iterator<Item = Vec<u8>> {
    let rounds = std::env::var("PODHRADI_FUZZ_ROUNDS");
    let mut chance = Chance::new(1);
    (0..rounds.map_or(20_000_u64, |rounds| rounds.parse().unwrap())).map(move |_| {
        let mut mutant = sample.to_vec();
        for _ in 0..chance.below(6) {
            let start = chance.below(mutant.len() + 1);
            let end = mutant.len().min(start + chance.below(3));
            let byte = [chance.bits() as u8];
            let piece = pieces.get(chance.below(pieces.len() * 3 / 2));
            mutant.splice(start..end, piece.copied().unwrap_or(&byte).iter().copied());
        }
        mutant
    })
}
