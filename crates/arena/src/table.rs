use podhradi_game::{Game, Participant, Record, Save};

use crate::entrant::Contestant;
use crate::referee::{self, Played};
use crate::schedule::Rotation;
use crate::{Cancel, Entrant, Tournament, TournamentError};

/// One thread's players and board.
pub(crate) struct Table<'a, G: Game> {
    tournament: &'a Tournament<G>,
    contestants: Vec<Contestant<G>>,
    board_seed: u64,
    board: (G::Setup, G),
}

impl<'a, G: Game> Table<'a, G> {
    pub(crate) fn new(tournament: &'a Tournament<G>) -> Result<Self, TournamentError> {
        let contestants = tournament.entrants.iter().map(Entrant::enter);
        Ok(Self {
            tournament,
            contestants: contestants.collect::<Result<_, _>>()?,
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
        let game = self.set_up(rotation)?;
        let players = &mut self.contestants;
        Ok(referee::play(
            game,
            rotation,
            index,
            players,
            cancel,
            &mut (),
        ))
    }

    pub(crate) fn record(
        &mut self,
        rotation: &Rotation,
        index: usize,
        cancel: &Cancel,
    ) -> Result<Option<(Played, Save<G>)>, TournamentError> {
        let game = self.set_up(rotation)?;
        let mut record = Record::new(self.board.0.clone(), rotation.dice_seed());
        let players = &mut self.contestants;
        let played = referee::play(game, rotation, index, players, cancel, &mut record.steps);
        let participant = |&entrant: &usize| {
            Participant::new(
                self.tournament.labels[entrant].clone(),
                self.tournament.entrants[entrant].built_in.clone(),
            )
        };
        let seating = &rotation.seating(index)[..self.tournament.seats];
        let players = seating.iter().map(participant).collect();
        Ok(played.map(|played| (played, Save::new(players, record))))
    }

    fn set_up(&mut self, rotation: &Rotation) -> Result<G, TournamentError> {
        let Tournament { boards, seats, .. } = self.tournament;
        if boards.varies && self.board_seed != rotation.board_seed() {
            self.board_seed = rotation.board_seed();
            self.board = boards.start(self.board_seed)?;
            if self.board.1.seats() != *seats {
                return Err(TournamentError::unplayable("the boards differ in seats"));
            }
        }
        Ok(self.board.1.clone())
    }
}
