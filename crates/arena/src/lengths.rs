use serde::{Deserialize, Serialize};

const BANDS: usize = 64;

/// How long the games were, in rolls, or in turns where there is no die.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lengths {
    /// The lengths of all games together.
    pub total: u64,
    /// The first of the shortest games.
    pub shortest: Option<GameLength>,
    /// The first of the longest games.
    pub longest: Option<GameLength>,
    /// How many lengths each of [`Lengths::bands`] spans.
    pub band_width: u64,
    /// The number of games in each band of lengths, from length 0 up.
    pub bands: Vec<u64>,
}

/// A game of the run and its length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameLength {
    /// Its number, from 1.
    pub game: u64,
    /// Its rolls or turns.
    pub length: u64,
}

impl Lengths {
    pub(crate) fn new() -> Self {
        Self {
            total: 0,
            shortest: None,
            longest: None,
            band_width: 1,
            bands: vec![0; BANDS],
        }
    }

    /// Whether stored lengths of so many `games` can be counted on without overflow.
    pub(crate) fn is_sound(&self, games: u64) -> bool {
        self.bands.len() == BANDS
            && self.bands.iter().all(|&band| band <= games)
            && self.band_width.is_power_of_two()
            && self.band_width.checked_mul(BANDS as u64).is_some()
            && self.total <= u64::MAX / 2
    }

    pub(crate) fn count(&mut self, game: u64, length: u64) {
        self.total += length;
        if self.shortest.is_none_or(|known| length < known.length) {
            self.shortest = Some(GameLength { game, length });
        }
        if self.longest.is_none_or(|known| length > known.length) {
            self.longest = Some(GameLength { game, length });
        }
        while length >= self.band_width * BANDS as u64 {
            self.band_width *= 2;
            self.bands = self.bands.chunks(2).map(|two| two[0] + two[1]).collect();
            self.bands.resize(BANDS, 0);
        }
        self.bands[(length >> self.band_width.ilog2()) as usize] += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bands_widen_to_hold_a_long_game_and_lose_none() {
        let mut lengths = Lengths::new();
        for (game, length) in (1..).zip([5, 6, 9, 200, 200]) {
            lengths.count(game, length);
        }
        assert_eq!((lengths.band_width, lengths.bands.len()), (4, BANDS));
        assert_eq!([1, 2, 50].map(|band| lengths.bands[band]), [2, 1, 2]);
        assert_eq!(lengths.longest.map(|longest| longest.game), Some(4));
    }
}
