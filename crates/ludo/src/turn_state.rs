//! What a game remembers beside its pieces, so that a bot's position is the whole game.

use arrayvec::ArrayVec;
use podhradi_game::{Game, MAX_SEATS, Seat};
use serde::{Deserialize, Serialize};

use crate::abilities::MAX_MISS;
use crate::board::{Hand, Roll, SIXES_IN_A_ROW, TRIES};
use crate::{Ludo, Position, PositionError, Switch};

/// The fields of a bot's position that `ludo moves` has no use for. One that is left out is as at
/// the start of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct TurnState {
    /// How often the die has been rolled.
    pub rolls: u32,
    is_sum: bool,
    may_keep_six: bool,
    kept_sixes: i16,
    sixes_in_a_row: u8,
    tries_left: Option<u8>,
    turns_to_miss: ArrayVec<u8, MAX_SEATS>,
    places: ArrayVec<Seat, MAX_SEATS>,
}

impl Ludo {
    /// With the pieces, the turn and the roll, it is all that the rest of the game depends on.
    pub fn turn_state(&self) -> TurnState {
        let (hand, layout) = (&self.hand, self.layout());
        let as_face = |value| i8::try_from(value).map(|face| Roll::face(self.rules(), face));
        let is_playing = self.turn().seat().is_some();
        TurnState {
            rolls: self.rolls(),
            is_sum: self.roll_to_play().is_some_and(|value| {
                as_face(value) != Ok(hand.roll) || layout.roll(value as i8).is_none()
            }) && layout.is_on(Switch::SumSixes),
            may_keep_six: self.holds_six(),
            kept_sixes: hand.sum,
            sixes_in_a_row: hand.sixes,
            tries_left: (hand.tries_left(layout, &self.board)).filter(|_| is_playing),
            turns_to_miss: hand.misses[..self.seats()].iter().copied().collect(),
            places: self.places().iter().copied().collect(),
        }
    }
}

impl Position {
    /// The game at this position in `state`: just after the roll if it `is_rolled`, or else before.
    pub fn resume(&self, state: &TurnState, is_rolled: bool) -> Result<Ludo, PositionError> {
        let mut game = self.game();
        let (rules, seats) = (game.rules(), game.seats());
        let (sums, counts_sixes) = (
            rules.is_on(Switch::SumSixes),
            rules.is_on(Switch::ThreeSixes),
        );
        let misses = &state.turns_to_miss;
        let has_placed = |seat| state.places.contains(seat);
        let fits = [
            ("rolls", state.rolls <= rules.max_rolls()),
            ("is_sum", sums || !state.is_sum),
            (
                "may_keep_six",
                !state.may_keep_six || (sums && !state.is_sum && self.roll().value == 6),
            ),
            (
                "kept_sixes",
                state.kept_sixes == 0 || (sums && state.kept_sixes > 0),
            ),
            (
                "sixes_in_a_row",
                state.sixes_in_a_row < if counts_sixes { SIXES_IN_A_ROW } else { 1 }
                    || state.rolls == rules.max_rolls(),
            ),
            ("tries_left", state.tries_left <= Some(TRIES)),
            (
                "turns_to_miss",
                [0, seats].contains(&misses.len()) && misses.iter().all(|&it| it <= MAX_MISS),
            ),
            (
                "places",
                state.places.iter().all(|&seat| seat < seats)
                    && (state.places.is_empty()
                        || (state.places.len() == game.places().len()
                            && game.places().iter().all(has_placed))),
            ),
        ];
        if let Some(&(field, _)) = fits.iter().find(|(_, fits)| !fits) {
            return Err(PositionError::TurnState { field });
        }
        let mut hand = Hand {
            sum: state.kept_sixes,
            sixes: state.sixes_in_a_row,
            tries: TRIES - state.tries_left.unwrap_or(TRIES),
            ..game.hand
        };
        hand.misses[..misses.len()].copy_from_slice(misses);
        let roll = match state.is_sum {
            true => Roll::total(rules, self.roll().value),
            false => self.roll(),
        };
        // A seat that has finished does not play the roll that the position gives it.
        let is_rolled = is_rolled && hand.seat == self.seat();
        let roll = is_rolled.then_some((roll, state.may_keep_six));
        game.restore(hand, state.rolls, &state.places, roll);
        Ok(game)
    }
}
