use std::time::Duration;

use podhradi_game::{Game, Participant, Record, Save};

use crate::entrant::Contestant;
use crate::recorder::{GameRecorder, Recording};
use crate::referee::{self, Played};
use crate::schedule::Rotation;
use crate::{Cancel, Tournament, TournamentError, Trace};

/// Long enough to make a run's lock free of cost, short enough to keep its runners level.
const BATCH_TIME: Duration = Duration::from_millis(2);
const MAX_BATCH_ROTATIONS: u64 = 256;

/// A copy of each entrant, which plays one game at a time. It serves any [`Run`](crate::Run) of the
/// same entrants and boards. Dropping it ends its bots.
pub struct GameRunner<G: Game> {
    contestants: Vec<Contestant<G>>,
    board_seed: u64,
    board: (G::Setup, G),
    /// In rotations.
    pub(crate) batch_size: u64,
}

impl<G: Game> GameRunner<G> {
    pub(crate) fn new(tournament: &Tournament<G>) -> Result<Self, TournamentError> {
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
            contestants: (0..tournament.entrants.len())
                .map(enter)
                .collect::<Result<_, _>>()?,
            board_seed: 0,
            board: tournament.boards.start(0)?,
            batch_size: 1,
        })
    }

    /// Sizes the next batch by the `time` that the last one took. Without this each is one rotation.
    pub fn adapt_to(&mut self, time: Duration) {
        self.batch_size = if time < BATCH_TIME {
            MAX_BATCH_ROTATIONS.min(self.batch_size * 2)
        } else {
            self.batch_size.div_ceil(2)
        };
    }

    pub(crate) fn play(
        &mut self,
        tournament: &Tournament<G>,
        rotation: &Rotation,
        index: usize,
        cancel: &Cancel,
        recorder: &mut impl GameRecorder<G::Decision>,
    ) -> Result<Option<Played>, TournamentError> {
        let Tournament { boards, seats, .. } = tournament;
        if boards.varies && self.board_seed != rotation.board_seed(index) {
            self.board_seed = rotation.board_seed(index);
            self.board = boards.start(self.board_seed)?;
            if self.board.1.seats() != *seats {
                return Err(TournamentError::unplayable("the boards differ in seats"));
            }
        }
        let (game, players) = (self.board.1.clone(), &mut self.contestants);
        let time = |entrant: usize| tournament.entrants[entrant].time(tournament.time);
        let played = referee::play(game, rotation, index, players, time, cancel, recorder);
        Ok(played)
    }

    pub(crate) fn record(
        &mut self,
        tournament: &Tournament<G>,
        rotation: &Rotation,
        index: usize,
        cancel: &Cancel,
    ) -> Result<Option<(Played, Trace<G>)>, TournamentError> {
        let mut recording = Recording::new();
        let Some(played) = self.play(tournament, rotation, index, cancel, &mut recording)? else {
            return Ok(None);
        };
        let mut record = Record::new(self.board.0.clone(), rotation.dice_seed(index));
        record.steps = recording.steps;
        let participant = |&entrant: &usize| {
            Participant::new(
                tournament.labels[entrant].clone(),
                tournament.entrants[entrant].built_in.clone(),
            )
        };
        let seating = played.seating[..tournament.seats].to_vec();
        let trace = Trace {
            number: rotation.game_number(index),
            save: Save::new(seating.iter().map(participant).collect(), record),
            winner: played.winner,
            seating,
            outputs: recording.outputs,
            faults: played.faults.clone(),
        };
        Ok(Some((played, trace)))
    }
}
