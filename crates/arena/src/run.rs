//! A tournament under way. It has no thread or clock: its caller has it play one batch after another.
//!
//! Batches may be played side by side, but their rotations are counted strictly in the schedule's
//! order. So neither their sizes nor their timing changes a result, not even the game at which a
//! duel stops.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Mutex, MutexGuard, PoisonError};

use podhradi_game::{Game, Save};

use crate::referee::Played;
use crate::schedule::Schedule;
use crate::tally::Tally;
use crate::{
    Cancel, Checkpoint, Ending, GameRunner, Results, Standings, Tournament, TournamentError, Trace,
};

const MAX_RUNNERS: usize = 256;

/// A [`Tournament`] that is played piece by piece, on the caller's thread.
///
/// ```
/// # use podhradi_arena::{Boards, Cancel, Entrant, Run, Tournament};
/// # let entrants = ["leader", "random"].map(|name| Entrant::built_in(name).unwrap());
/// # let boards = Boards::ludo(podhradi_ludo::Preset::Basic.into(), 2);
/// let tournament = Tournament::new(entrants.to_vec(), boards)?.games(10);
/// let (run, cancel) = (Run::new(tournament, None)?, Cancel::new());
/// let mut runner = run.runner()?;
/// while run.play_batch(&mut runner, &cancel)? {}
/// assert_eq!(run.results().standings.games, 10);
/// # Ok::<(), podhradi_arena::TournamentError>(())
/// ```
pub struct Run<G: Game> {
    tournament: Tournament<G>,
    schedule: Schedule,
    games: u64,
    ledger: Mutex<Ledger<G>>,
}

struct Batch<G: Game> {
    games: Vec<Played>,
    traces: Vec<Trace<G>>,
}

struct Ledger<G: Game> {
    tally: Tally,
    saves: Vec<(u64, Save<G>)>,
    /// The first rotation that no batch has claimed.
    unclaimed: u64,
    /// Batches that finished early, by their first rotation.
    waiting: BTreeMap<u64, Batch<G>>,
    is_decided: bool,
}

impl<G: Game> Run<G> {
    /// From a checkpoint of the same tournament, it ends as an unbroken run would if the players are
    /// repeatable.
    pub fn new(
        mut tournament: Tournament<G>,
        from: Option<Checkpoint>,
    ) -> Result<Self, TournamentError> {
        let (entrants, seats) = (tournament.entrants.len(), tournament.seats);
        let mut tally = Tally::new(entrants, seats);
        if let Some(from) = from {
            from.check(tournament.seed, entrants, seats)?;
            (tournament, tally) = (tournament.without(from.set_aside), from.tally);
        }
        let schedule = tournament.schedule();
        let games = tournament.planned_games(&schedule);
        // Only a run's last rotation is cut short, so this is the tally of a shorter run.
        if tally.games < games && !tally.games.is_multiple_of(seats as u64) {
            return Err(TournamentError::ForeignCheckpoint);
        }
        let ledger = Mutex::new(Ledger {
            saves: Vec::new(),
            unclaimed: tally.rotations,
            waiting: BTreeMap::new(),
            is_decided: tally.games > 0 && tournament.is_decided(&tally),
            tally,
        });
        Ok(Self {
            tournament,
            schedule,
            games,
            ledger,
        })
    }

    /// Whether a bot [awaits its trial games](Tournament::set_aside_broken). They all come before
    /// the first batch.
    pub fn is_on_trial(&self) -> bool {
        self.tournament.on_trial.is_some()
    }

    /// Plays the trial games of the next such bot.
    pub fn play_trial(&mut self, cancel: &Cancel) -> Result<(), TournamentError> {
        self.tournament.play_trial(cancel)?;
        if !self.is_on_trial() {
            self.schedule = self.tournament.schedule();
            self.games = self.tournament.planned_games(&self.schedule);
        }
        Ok(())
    }

    /// How many runners it has use for.
    pub fn parallelism(&self) -> usize {
        let left = self.rotations().saturating_sub(self.ledger().unclaimed);
        left.min(self.tournament.thread_count().min(MAX_RUNNERS) as u64) as usize
    }

    /// A copy of each player. Keep it from batch to batch, since bots are slow to start.
    pub fn runner(&self) -> Result<GameRunner<G>, TournamentError> {
        GameRunner::new(&self.tournament)
    }

    /// Plays and counts the next few rotations, and tells whether there were any.
    pub fn play_batch(
        &self,
        runner: &mut GameRunner<G>,
        cancel: &Cancel,
    ) -> Result<bool, TournamentError> {
        let rotations = self.claim(runner.batch_size);
        if rotations.is_empty() || cancel.is_cancelled() {
            return Ok(false);
        }
        self.count(rotations.start, self.play(runner, rotations, cancel)?);
        Ok(true)
    }

    /// The games counted so far.
    pub fn games(&self) -> u64 {
        self.ledger().tally.games
    }

    /// The standings so far.
    pub fn standings(&self) -> Standings {
        let tally = self.ledger().tally.clone();
        Standings::new(&self.tournament, &self.schedule, tally)
    }

    /// From this a new run can go on. There is none until the trial games are over.
    pub fn checkpoint(&self) -> Option<Checkpoint> {
        let (seed, set_aside) = (self.tournament.seed, self.tournament.set_aside.clone());
        (!self.is_on_trial()).then(|| Checkpoint::new(seed, set_aside, self.ledger().tally.clone()))
    }

    /// The results if it ends here.
    pub fn results(&self) -> Results<G> {
        let mut standings = self.standings();
        let ledger = self.ledger();
        standings.on_trial = None;
        standings.ending = Some(match standings.games {
            _ if ledger.is_decided => Ending::Decided,
            played if played == self.games => Ending::Complete,
            _ => Ending::Cancelled,
        });
        let saves = ledger.saves.clone();
        Results { standings, saves }
    }

    /// The batches that wait to be counted after an earlier one.
    pub(crate) fn backlog(&self) -> usize {
        self.ledger().waiting.len()
    }

    fn rotations(&self) -> u64 {
        self.games.div_ceil(self.tournament.seats as u64)
    }

    fn ledger(&self) -> MutexGuard<'_, Ledger<G>> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn claim(&self, size: u64) -> Range<u64> {
        let mut ledger = self.ledger();
        let size = if ledger.is_decided { 0 } else { size };
        let claimed = ledger.unclaimed..self.rotations().min(ledger.unclaimed + size);
        ledger.unclaimed = claimed.end;
        claimed
    }

    /// After a cancel the batch holds the rotations that were finished.
    fn play(
        &self,
        runner: &mut GameRunner<G>,
        range: Range<u64>,
        cancel: &Cancel,
    ) -> Result<Batch<G>, TournamentError> {
        let tournament = &self.tournament;
        let (Tournament { kept, observer, .. }, seats) = (tournament, tournament.seats);
        let mut batch = Batch {
            games: Vec::with_capacity((range.end - range.start) as usize * seats),
            traces: Vec::new(),
        };
        for number in range {
            let rotation = self.schedule.rotation(number);
            let before = number * seats as u64;
            for index in 0..(self.games - before).min(seats as u64) as usize {
                let played = if observer.is_some() || kept.contains(&rotation.game_number(index)) {
                    let recorded = runner.record(tournament, &rotation, index, cancel)?;
                    recorded.map(|(played, trace)| {
                        batch.traces.push(trace);
                        played
                    })
                } else {
                    runner.play(tournament, &rotation, index, cancel, &mut ())?
                };
                let Some(played) = played else {
                    batch.games.truncate(batch.games.len() - index);
                    return Ok(batch);
                };
                batch.games.push(played);
            }
        }
        Ok(batch)
    }

    fn count(&self, first: u64, batch: Batch<G>) {
        let ledger = &mut *self.ledger();
        ledger.waiting.insert(first, batch);
        while let Some(batch) = ledger.waiting.remove(&ledger.tally.rotations) {
            for rotation in batch.games.chunks(self.tournament.seats) {
                if ledger.is_decided {
                    break;
                }
                ledger.tally.count(rotation);
                ledger.is_decided = self.tournament.is_decided(&ledger.tally);
            }
            let counted = batch.traces.into_iter();
            for trace in counted.filter(|trace| trace.number <= ledger.tally.games) {
                if let Some(observer) = &self.tournament.observer {
                    observer(&trace);
                }
                if self.tournament.kept.contains(&trace.number) {
                    ledger.saves.push((trace.number, trace.save));
                }
            }
        }
    }
}
