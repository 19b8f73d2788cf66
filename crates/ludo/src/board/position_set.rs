use std::ops::{BitAnd, BitOr, Not};

/// A set of one seat's positions, a bit for each, so that a rule is applied to all pieces at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct PositionSet(u128);

impl PositionSet {
    pub(super) const NONE: Self = Self(0);
    pub(super) const YARD: Self = Self(1);
    pub(super) const START: Self = Self(2);

    #[inline]
    pub(super) fn only(at: u8) -> Self {
        // A look-up is quicker than a shift of 128 bits.
        static BITS: [u128; 256] = {
            let (mut bits, mut at) = ([0; 256], 0);
            while at < 128 {
                bits[at] = 1 << at;
                at += 1;
            }
            bits
        };
        Self(BITS[usize::from(at)])
    }

    /// The same set, given that all of it is below `BITS`. For 64 the compiler then drops the work
    /// on the upper word.
    #[inline(always)]
    pub(super) fn within<const BITS: u32>(self) -> Self {
        Self(self.0 & (u128::MAX >> (u128::BITS - BITS)))
    }

    #[inline(always)]
    pub(super) fn low_word(self) -> u64 {
        self.0 as u64
    }

    /// After a move among positions below 64, where only the yard holds several pieces. `hindmost`
    /// is then the least advanced.
    #[inline(always)]
    pub(super) fn moved(self, from: u8, to: u8, hindmost: u8) -> Self {
        let bit = |at: u8| 1_u64.wrapping_shl(at.into());
        Self((self.low_word() & !bit(from) | bit(to) | bit(hindmost)).into())
    }

    /// Those between two positions, without either.
    #[inline]
    pub(super) fn passed(from: u8, to: u8) -> Self {
        let below = |at| Self::only(at).0.wrapping_sub(1);
        Self(below(from.max(to)) & !below(from.min(to) + 1))
    }

    #[inline]
    pub(super) fn contains(self, at: u8) -> bool {
        self.meets(Self::only(at))
    }

    #[inline]
    pub(super) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Keeps only the `wanted` ones, if there are any.
    #[inline]
    pub(super) fn prefer(self, wanted: Self) -> Self {
        std::hint::select_unpredictable(self.meets(wanted), self & wanted, self)
    }

    /// The set, or nothing unless `condition` holds. It has no branch.
    #[inline]
    pub(super) fn when(self, condition: bool) -> Self {
        std::hint::select_unpredictable(condition, self, Self::NONE)
    }

    /// The positions from which `step` leads into this set, which is [within](Self::within) `BITS`.
    #[inline]
    pub(super) fn before<const BITS: u32>(self, step: i8) -> Self {
        Self(match step {
            // WebAssembly shifts 128 bits by a slow call.
            0.. if BITS <= 64 => self.low_word().unbounded_shr(step as u32).into(),
            0.. => self.0 >> step,
            ..0 => self.0 << -step,
        })
    }
}

impl Iterator for PositionSet {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        let first = std::num::NonZero::new(self.0)?.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(first as u8)
    }

    /// A word at a time, which is twice as quick.
    #[inline(always)]
    fn fold<Sum, Add: FnMut(Sum, u8) -> Sum>(self, mut sum: Sum, mut add: Add) -> Sum {
        for (first, mut word) in [(0, self.0 as u64), (64, (self.0 >> 64) as u64)] {
            while word != 0 {
                sum = add(sum, first + word.trailing_zeros() as u8);
                word &= word - 1;
            }
        }
        sum
    }
}

impl FromIterator<u8> for PositionSet {
    #[inline]
    fn from_iter<All: IntoIterator<Item = u8>>(all: All) -> Self {
        all.into_iter()
            .fold(Self::NONE, |set, at| set | Self::only(at))
    }
}

impl BitAnd for PositionSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for PositionSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for PositionSet {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(!self.0)
    }
}
