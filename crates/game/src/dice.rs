use crate::{Chance, MAX_SEATS, Seat};

/// One stream of rolls for each seat.
///
/// A seat's nth roll depends on the seed alone. So a roll once seen comes again after undo, and
/// strategies that swap seats get the same luck.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice([Chance; MAX_SEATS]);

impl Dice {
    /// The dice for `seed`.
    pub fn new(seed: u64) -> Self {
        Self(std::array::from_fn(|seat| {
            Chance::new(Chance::derive_seed(seed, seat as u64))
        }))
    }

    /// The next roll of `seat` on a die with these faces.
    ///
    /// # Panics
    /// If `faces` is empty or `seat` is not below [`MAX_SEATS`].
    #[inline]
    pub fn roll(&mut self, seat: Seat, faces: &[i8]) -> i8 {
        faces[self.0[seat].below(faces.len())]
    }
}
