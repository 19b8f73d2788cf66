//! Checks of one key against another.

use podhradi_game::MAX_SEATS;

use super::error::Part;
use crate::{RuleError, RuleFault, Rules, Shape};

impl Rules {
    pub(super) fn check(&self) -> Result<(), RuleError> {
        let track = self.track;
        if let Some(lap) = self.lap.filter(|&lap| lap > track) {
            return Err(RuleError::from(RuleFault::LapTooLong { lap, track }).under("lap"));
        }
        // Those that a file names are checked as they are read, but not those of its base.
        if let Some(&beyond) = self.squares.keys().find(|&&square| square > track) {
            let fault = RuleFault::BaseSquareBeyond {
                square: beyond,
                track,
            };
            return Err(RuleError::from(fault).under("squares"));
        }
        let mut taken: Vec<u8> = self.squares.keys().copied().collect();
        for (index, &square) in self.teleports.as_flattened().iter().enumerate() {
            if taken.contains(&square) {
                return Err(at_teleport(RuleFault::SquareTaken { square }, index));
            }
            taken.push(square);
        }
        if !self.steps().any(|step| step > 0) {
            return Err(RuleError::from(RuleFault::NoWayForward).under("die"));
        }
        if self.shape == Shape::Ring && !self.die.iter().any(|face| self.enter_on.contains(face)) {
            let face = self.die.iter().copied().max().unwrap_or_default();
            return Err(RuleError::from(RuleFault::NoWayIn { face }).under("enter_on"));
        }
        match self.players {
            Some(players) => self.check_seating(players),
            None => self.check_start(1, 2),
        }
    }

    pub(crate) fn check_seating(&self, players: usize) -> Result<(), RuleError> {
        if !(2..=MAX_SEATS).contains(&players) {
            return Err(RuleFault::PlayerCount { found: players }.into());
        }
        if let Some(starts) = self.starts.filter(|&starts| usize::from(starts) < players) {
            return Err(
                RuleError::from(RuleFault::TooFewStarts { players, starts }).under("starts")
            );
        }
        (0..players).try_for_each(|seat| self.check_start(self.start_of(seat, players), players))
    }

    fn check_start(&self, square: u8, players: usize) -> Result<(), RuleError> {
        if self.shape == Shape::Line {
            return Ok(());
        }
        let fault = RuleFault::SpecialStart { square, players };
        if (self.squares.get(&square)).is_some_and(|&placed| !self.suits_a_start(placed)) {
            return Err(RuleError::from(fault)
                .within(Part::Key(square.to_string()))
                .under("squares"));
        }
        let end = self
            .teleports
            .as_flattened()
            .iter()
            .position(|&end| end == square);
        end.map_or(Ok(()), |index| Err(at_teleport(fault, index)))
    }
}

/// `index` counts the ends of all teleports.
fn at_teleport(fault: RuleFault, index: usize) -> RuleError {
    let in_pair = RuleError::from(fault).within(Part::Item(index % 2));
    in_pair.within(Part::Item(index / 2)).under("teleports")
}
