use podhradi_game::{Game, Participant, Record, Save};

use crate::clerk::Minutes;
use crate::entrant::Contestant;
use crate::referee::{self, Played};
use crate::schedule::Rotation;
use crate::{Cancel, TimeControl, Tournament, TournamentError, Trace};

/// One thread's players and board.
pub(crate) struct Table<'a, G: Game> {
    tournament: &'a Tournament<G>,
    contestants: Vec<Contestant<G>>,
    times: Vec<TimeControl>,
    board_seed: u64,
    board: (G::Setup, G),
}

impl<'a, G: Game> Table<'a, G> {
    pub(crate) fn new(tournament: &'a Tournament<G>) -> Result<Self, TournamentError> {
        let enter = |index: usize| {
            let entrant = &tournament.entrants[index];
            if tournament.set_aside[index].is_some() {
                return Ok(Contestant::Absent);
            }
            let entered = entrant.enter(tournament.seats);
            entered.map_err(|fault| TournamentError::CannotStart {
                name: entrant.name.clone(),
                cause: fault.to_string(),
            })
        };
        Ok(Self {
            tournament,
            contestants: (0..tournament.entrants.len())
                .map(enter)
                .collect::<Result<_, _>>()?,
            times: (tournament.entrants.iter())
                .map(|entrant| entrant.time(tournament.time))
                .collect(),
            board_seed: 0,
            board: tournament.boards.start(0)?,
        })
    }

    pub(crate) fn play(
        &mut self,
        rotation: &Rotation,
        index: usize,
        cancel: &Cancel,
    ) -> Result<Option<Played>, TournamentError> {
        let game = self.set_up(rotation, index)?;
        let players = &mut self.contestants;
        Ok(referee::play(
            game,
            rotation,
            index,
            players,
            &self.times,
            cancel,
            &mut (),
        ))
    }

    pub(crate) fn record(
        &mut self,
        rotation: &Rotation,
        index: usize,
        cancel: &Cancel,
    ) -> Result<Option<(Played, Trace<G>)>, TournamentError> {
        let game = self.set_up(rotation, index)?;
        let (players, mut minutes) = (&mut self.contestants, Minutes::new());
        let Some(played) = referee::play(
            game,
            rotation,
            index,
            players,
            &self.times,
            cancel,
            &mut minutes,
        ) else {
            return Ok(None);
        };
        let mut record = Record::new(self.board.0.clone(), rotation.dice_seed(index));
        record.steps = minutes.steps;
        let participant = |&entrant: &usize| {
            Participant::new(
                self.tournament.labels[entrant].clone(),
                self.tournament.entrants[entrant].built_in.clone(),
            )
        };
        let seating = played.seating[..self.tournament.seats].to_vec();
        let trace = Trace {
            number: rotation.game_number(index),
            save: Save::new(seating.iter().map(participant).collect(), record),
            winner: played.winner,
            seating,
            outputs: minutes.outputs,
            faults: played.faults.clone(),
        };
        Ok(Some((played, trace)))
    }

    fn set_up(&mut self, rotation: &Rotation, index: usize) -> Result<G, TournamentError> {
        let Tournament { boards, seats, .. } = self.tournament;
        if boards.varies && self.board_seed != rotation.board_seed(index) {
            self.board_seed = rotation.board_seed(index);
            self.board = boards.start(self.board_seed)?;
            if self.board.1.seats() != *seats {
                return Err(TournamentError::unplayable("the boards differ in seats"));
            }
        }
        Ok(self.board.1.clone())
    }
}
