use podhradi_game::{Game, Save, Seat};

use crate::{Fault, Printed};

/// One game of a run, with all that the bots said in it.
#[derive(Clone)]
pub struct Trace<G: Game> {
    /// Its number, from 1.
    pub number: u64,
    /// The game. One that was forfeited may stop short.
    pub save: Save<G>,
    /// Who counts as its winner. After a fault that is not always who won on the board.
    pub winner: Option<Seat>,
    /// The entrant in each seat.
    pub seating: Vec<usize>,
    /// What scripts printed, each with the index of its decision among the record's steps.
    pub outputs: Vec<(usize, Vec<Printed>)>,
    /// The faults, in order.
    pub faults: Vec<(Seat, Fault)>,
}

impl<G: Game> Trace<G> {
    /// Whether `entrant` played in this game, and forfeited it or saw another win.
    pub fn is_lost_by(&self, entrant: usize) -> bool {
        let seat = self.seating.iter().position(|&seated| seated == entrant);
        seat.is_some_and(|seat| is_loss(seat, self.winner, &self.faults))
    }
}

#[inline]
pub(crate) fn is_loss(seat: Seat, winner: Option<Seat>, faults: &[(Seat, Fault)]) -> bool {
    match winner {
        Some(winner) => winner != seat,
        None => faults.iter().any(|&(faulty, _)| faulty == seat),
    }
}
