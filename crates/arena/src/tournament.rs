use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::sync::Arc;

use podhradi_game::{Game, Save};

use crate::schedule::{MAX_ENTRANTS, Schedule};
use crate::statistics::Sprt;
use crate::tally::Tally;
use crate::{
    Boards, Cancel, Entrant, Fault, GameRunner, Run, Standings, TimeControl, TournamentError,
    Trace, entrant, threads, trial,
};

/// Each thread runs every bot once for each seat, and each copy is a process.
const USUAL_PROCESSES: usize = 256;

type Observer<G> = dyn Fn(&Trace<G>) + Send + Sync;

/// One table, or a round robin when there are more entrants than seats.
///
/// Players that draw only on the chance they are handed give the same results for the same seed,
/// on any number of threads.
#[derive(Clone)]
pub struct Tournament<G: Game> {
    pub(crate) entrants: Vec<Entrant<G>>,
    pub(crate) labels: Vec<String>,
    pub(crate) boards: Boards<G>,
    pub(crate) seats: usize,
    games: Games,
    pub(crate) seed: u64,
    threads: usize,
    pub(crate) time: TimeControl,
    pub(crate) sprt: Option<Sprt>,
    pub(crate) kept: BTreeSet<u64>,
    pub(crate) observer: Option<Arc<Observer<G>>>,
    pub(crate) is_gauntlet: bool,
    /// For each entrant, why it does not play.
    pub(crate) set_aside: Vec<Option<Fault>>,
    /// The next bot that awaits its trial games.
    pub(crate) on_trial: Option<usize>,
}

#[derive(Clone, Copy)]
enum Games {
    InAll(u64),
    AtEachTable(u64),
}

/// What a run leaves.
pub struct Results<G: Game> {
    /// The standings after the last game that counts.
    pub standings: Standings,
    /// The games asked for with [`Tournament::keep`] that were reached, by number.
    pub saves: Vec<(u64, Save<G>)>,
}

impl<G: Game> Tournament<G> {
    /// 1000 games from seed 0, on every core, or on fewer if that would start over 256 processes.
    pub fn new(entrants: Vec<Entrant<G>>, boards: Boards<G>) -> Result<Self, TournamentError> {
        let seats = boards.seats()?;
        match entrants.len() {
            entrants if entrants < seats => {
                Err(TournamentError::TooFewEntrants { entrants, seats })
            }
            entrants if entrants > MAX_ENTRANTS => Err(TournamentError::TooManyEntrants {
                entrants,
                limit: MAX_ENTRANTS,
            }),
            _ => Ok(Self {
                labels: entrant::labels(&entrants),
                threads: usual_threads(&entrants, seats),
                set_aside: vec![None; entrants.len()],
                entrants,
                boards,
                seats,
                games: Games::InAll(1000),
                seed: 0,
                sprt: None,
                kept: BTreeSet::new(),
                observer: None,
                is_gauntlet: false,
                on_trial: None,
                time: TimeControl::default(),
            }),
        }
    }

    /// Sets the number of games in all. The last rotation is cut short if need be.
    #[must_use]
    pub fn games(self, games: u64) -> Self {
        let games = Games::InAll(games);
        Self { games, ..self }
    }

    /// Sets the number of games at each possible table, which is rounded up to whole rotations.
    #[must_use]
    pub fn games_each_table(self, games: u64) -> Self {
        let games = Games::AtEachTable(games);
        Self { games, ..self }
    }

    /// Seats the first entrant at every table.
    #[must_use]
    pub fn gauntlet(self) -> Self {
        Self {
            is_gauntlet: true,
            ..self
        }
    }

    /// Gives each bot a few games against random moves first. One that forfeits half of them or is
    /// over its budget in half, or that hangs or fills its memory in any, plays no more and gets
    /// [`set_aside`]. If the others cannot fill a table, the run has no games.
    ///
    /// [`set_aside`]: crate::Standing::set_aside
    #[must_use]
    pub fn set_aside_broken(self) -> Self {
        Self {
            on_trial: self.next_bot(0),
            ..self
        }
    }

    /// Sets aside the same bots as the run with these standings did, with no new trial.
    #[must_use]
    pub fn as_in(self, standings: &Standings) -> Self {
        let reason = |entrant| {
            standings
                .players
                .get(entrant)
                .and_then(|player: &crate::Standing| player.set_aside.clone())
        };
        let set_aside = (0..self.entrants.len()).map(reason).collect();
        self.without(set_aside)
    }

    /// Sets the time that each bot has.
    #[must_use]
    pub fn time_control(self, time: TimeControl) -> Self {
        Self { time, ..self }
    }

    /// The names of the bots that [learn](crate::BotFactory::learns).
    pub fn learners(&self) -> Vec<&str> {
        let named = self.entrants.iter().zip(&self.labels);
        let learners = named.filter(|(entrant, _)| entrant.learns());
        learners.map(|(_, label)| label.as_str()).collect()
    }

    /// Records every game as it is played, and shows each that counts to `observer`, in order.
    #[must_use]
    pub fn each_game(self, observer: impl Fn(&Trace<G>) + Send + Sync + 'static) -> Self {
        Self {
            observer: Some(Arc::new(observer)),
            ..self
        }
    }

    /// The entrants' names, numbered where they repeat.
    pub fn labels(&self) -> &[String] {
        &self.labels
    }

    /// Sets the source of all boards, dice and players' chance.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the most threads to play on.
    #[must_use]
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        let threads = threads.get();
        Self { threads, ..self }
    }

    /// Stops a duel once one side is shown to be stronger, or both scores to be within `margin`
    /// of a half.
    pub fn stop_when_decided(self, margin: f64) -> Result<Self, TournamentError> {
        match self.entrants.len() {
            2 => Ok(Self {
                sprt: Some(Sprt::new(margin).ok_or(TournamentError::BadMargin)?),
                ..self
            }),
            entrants => Err(TournamentError::NotADuel { entrants }),
        }
    }

    /// Records game number `game`, from 1, as it is played. Set the number of games first.
    pub fn keep(mut self, game: u64) -> Result<Self, TournamentError> {
        self.check_number(game)?;
        self.kept.insert(game);
        Ok(self)
    }

    /// Plays the games on threads of its own, calling `progress` about ten times a second. A
    /// cancelled run gives the results of its first so many games. [`Run`] plays without threads.
    pub fn run(
        &self,
        cancel: &Cancel,
        progress: impl FnMut(&Standings),
    ) -> Result<Results<G>, TournamentError> {
        threads::play(Run::new(self.clone(), None)?, cancel, progress)
    }

    /// Plays game number `game`, from 1, by itself. It is the run's game if the players are
    /// repeatable; for others use [`Tournament::keep`].
    pub fn replay(&self, game: u64) -> Result<Save<G>, TournamentError> {
        Ok(self.trace(game)?.save)
    }

    /// Like [`Tournament::replay`], with the bots' output and faults.
    pub fn trace(&self, game: u64) -> Result<Trace<G>, TournamentError> {
        let (mut tournament, cancel) = (self.clone(), Cancel::new());
        while tournament.on_trial.is_some() {
            tournament.play_trial(&cancel)?;
        }
        tournament.check_number(game)?;
        let seats = self.seats as u64;
        let rotation = tournament.schedule().rotation((game - 1) / seats);
        let index = ((game - 1) % seats) as usize;
        let mut runner = GameRunner::new(&tournament)?;
        let recorded = runner.record(&tournament, &rotation, index, &cancel)?;
        Ok(recorded.expect("nobody can cancel it").1)
    }

    pub(crate) fn schedule(&self) -> Schedule {
        let plays = |entrant: &usize| self.set_aside[*entrant].is_none();
        let fixed = self.is_gauntlet.then_some(0);
        let field = (usize::from(self.is_gauntlet)..self.entrants.len()).filter(plays);
        let field = field.filter(|_| fixed.iter().all(plays));
        Schedule::among(fixed, field.collect(), self.seats, self.seed)
            .sharing_luck(self.learners().is_empty())
    }

    pub(crate) fn planned_games(&self, schedule: &Schedule) -> u64 {
        match (self.games, schedule.games_in_round()) {
            (_, 0) => 0,
            (Games::InAll(games), _) => games,
            (Games::AtEachTable(games), round) => {
                round.saturating_mul(games.div_ceil(self.seats as u64))
            }
        }
    }

    pub(crate) fn thread_count(&self) -> usize {
        match self.learners().is_empty() {
            true => self.threads,
            false => 1,
        }
    }

    pub(crate) fn without(self, set_aside: Vec<Option<Fault>>) -> Self {
        Self {
            set_aside,
            on_trial: None,
            ..self
        }
    }

    pub(crate) fn is_decided(&self, tally: &Tally) -> bool {
        self.sprt.is_some_and(|sprt| sprt.decide(tally).is_some())
    }

    fn next_bot(&self, from: usize) -> Option<usize> {
        (from..self.entrants.len()).find(|&entrant| self.entrants[entrant].is_bot())
    }

    pub(crate) fn play_trial(&mut self, cancel: &Cancel) -> Result<(), TournamentError> {
        if let Some(bot) = self.on_trial {
            self.set_aside[bot] = trial::breakage(self, &self.entrants[bot], cancel)?;
            // A trial that was cut short has shown nothing.
            self.on_trial = self.next_bot(bot + usize::from(!cancel.is_cancelled()));
        }
        Ok(())
    }

    fn check_number(&self, game: u64) -> Result<(), TournamentError> {
        let games = match self.games {
            // Listing the tables of a large field takes a while.
            Games::InAll(games) if self.set_aside.iter().all(Option::is_none) => games,
            _ => self.planned_games(&self.schedule()),
        };
        let exists = (1..=games).contains(&game).then_some(());
        exists.ok_or(TournamentError::NoSuchGame { game, games })
    }
}

fn usual_threads<G: Game>(entrants: &[Entrant<G>], seats: usize) -> usize {
    let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let bots = entrants.iter().filter(|entrant| entrant.is_bot()).count();
    let room = USUAL_PROCESSES.checked_div(bots * seats);
    room.map_or(cores, |room| room.clamp(1, cores))
}
