use std::ops::{BitAnd, BitOr, BitOrAssign, Not, Shl, Shr};

/// A set of cells, one bit for each, row by row in `WORDS` words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bits<const WORDS: usize>([u64; WORDS]);

/// Calls a function that is generic over `WORDS` with the fewest that hold a board of this size.
macro_rules! with_words {
    ($size:expr, $function:ident($($argument:expr),*)) => {
        match $size {
            ..=7 => $function::<1>($($argument),*),
            8..=11 => $function::<2>($($argument),*),
            12..=13 => $function::<3>($($argument),*),
            _ => $function::<4>($($argument),*),
        }
    };
}
pub(crate) use with_words;

impl<const WORDS: usize> Bits<WORDS> {
    pub const NONE: Self = Self([0; WORDS]);

    #[inline(always)]
    fn from_fn(word: impl Fn(usize) -> u64) -> Self {
        let mut words = [0; WORDS];
        let mut index = 0;
        // Not `array::from_fn`, which is slow in the lightly optimised builds that tests use.
        while index < WORDS {
            words[index] = word(index);
            index += 1;
        }
        Self(words)
    }

    #[inline(always)]
    pub fn single(index: usize) -> Self {
        Self::from_fn(|word| u64::from(word == index / 64) << (index % 64))
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) != 0
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        (self & other).any()
    }

    /// How many cells the set has.
    #[inline(always)]
    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// This set if `condition` holds, else the empty one.
    #[inline(always)]
    pub fn when(self, condition: bool) -> Self {
        Self::from_fn(|word| self.0[word] & u64::from(condition).wrapping_neg())
    }

    /// The set's first cell alone.
    #[inline(always)]
    pub fn first(self) -> Option<Self> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(Self::single(
            word * 64 + self.0[word].trailing_zeros() as usize,
        ))
    }
}

impl<const WORDS: usize> BitAnd for Bits<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self::from_fn(|word| self.0[word] & other.0[word])
    }
}

impl<const WORDS: usize> BitOr for Bits<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self::from_fn(|word| self.0[word] | other.0[word])
    }
}

impl<const WORDS: usize> BitOrAssign for Bits<WORDS> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const WORDS: usize> Not for Bits<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self::from_fn(|word| !self.0[word])
    }
}

/// Moves every cell on by 1 to 63 places.
impl<const WORDS: usize> Shl<u8> for Bits<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn shl(self, places: u8) -> Self {
        Self::from_fn(|word| {
            let below = if word > 0 { self.0[word - 1] } else { 0 };
            self.0[word] << places | below >> (64 - places)
        })
    }
}

/// Moves every cell back by 1 to 63 places.
impl<const WORDS: usize> Shr<u8> for Bits<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn shr(self, places: u8) -> Self {
        Self::from_fn(|word| {
            let above = if word + 1 < WORDS {
                self.0[word + 1]
            } else {
                0
            };
            self.0[word] >> places | above << (64 - places)
        })
    }
}
