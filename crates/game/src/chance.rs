use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

/// Seeded chance that is the same on every machine.
///
/// The generator is PCG XSL-RR 128/64 (MCG). Ranges and shuffles are derived from it here, so
/// that no library update can change what a seed means.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chance(Pcg64Mcg);

impl Chance {
    /// The generator for `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Pcg64Mcg::seed_from_u64(seed))
    }

    /// The seed of the `index`th of many unrelated streams that stem from `seed`.
    pub fn derive_seed(seed: u64, index: u64) -> u64 {
        split_mix(split_mix(seed).wrapping_add(index))
    }

    /// 64 random bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`, or 0 if that is empty. The bias is below `bound` in 2⁶⁴.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        let (bits, bound) = (self.bits(), bound as u64);
        if usize::BITS > 32 {
            return ((u128::from(bits) * u128::from(bound)) >> 64) as usize;
        }
        // The same by halves, since WebAssembly multiplies 128 bits by a slow call.
        let carry = (u64::from(bits as u32) * bound) >> 32;
        (((bits >> 32) * bound + carry) >> 32) as usize
    }

    /// A number from 0 up to, but not including, 1.
    #[inline]
    pub fn fraction(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

fn split_mix(value: u64) -> u64 {
    let mut mixed = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ (mixed >> 31)
}
