//! Sharing a run among threads.
//!
//! Threads claim batches of rotations and play them in any order, but the rotations are counted
//! strictly in the schedule's order. So neither the thread count nor the timing changes a result,
//! not even the game at which a duel stops.

use std::collections::BTreeMap;
use std::ops::Range;
use std::panic::resume_unwind;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use podhradi_game::{Game, Save};

use crate::referee::Played;
use crate::schedule::Schedule;
use crate::table::Table;
use crate::tally::Tally;
use crate::{Cancel, Checkpoint, Ending, Results, Standings, Tournament, TournamentError, Trace};

const PROGRESS_PERIOD: Duration = Duration::from_millis(100);
/// Long enough to make the lock free of cost, short enough to keep the threads level.
const BATCH_TIME: Duration = Duration::from_millis(2);
const MAX_BATCH_ROTATIONS: u64 = 256;
/// Batches for each thread that may wait for an earlier one. This bounds the memory.
const MAX_WAITING_BATCHES: usize = 32;
const MAX_THREADS: usize = 256;

struct Batch<G: Game> {
    games: Vec<Played>,
    traces: Vec<Trace<G>>,
}

struct Ledger<G: Game> {
    tally: Tally,
    saves: Vec<(u64, Save<G>)>,
    /// The first rotation that no thread has claimed.
    unclaimed: u64,
    /// Batches that finished early, by their first rotation.
    waiting: BTreeMap<u64, Batch<G>>,
    is_decided: bool,
    /// No more batches are to be claimed.
    is_closed: bool,
}

struct Run<'a, G: Game> {
    tournament: &'a Tournament<G>,
    cancel: &'a Cancel,
    schedule: Schedule,
    games: u64,
    rotations: u64,
    threads: usize,
    ledger: Mutex<Ledger<G>>,
    room: Condvar,
}

pub(crate) fn run<G: Game>(
    tournament: &Tournament<G>,
    tally: Tally,
    cancel: &Cancel,
    mut progress: impl FnMut(&Standings, Option<&Checkpoint>),
) -> Result<Results<G>, TournamentError> {
    let schedule = tournament.schedule();
    let games = tournament.planned_games(&schedule);
    // Only a run's last rotation is cut short, so this is the tally of a shorter run.
    if tally.games < games && !tally.games.is_multiple_of(tournament.seats as u64) {
        return Err(TournamentError::ForeignCheckpoint);
    }
    let rotations = games.div_ceil(tournament.seats as u64);
    let to_play = rotations.saturating_sub(tally.rotations);
    let run = &Run {
        tournament,
        cancel,
        schedule,
        games,
        rotations,
        threads: to_play.min(tournament.thread_count().min(MAX_THREADS) as u64) as usize,
        ledger: Mutex::new(Ledger {
            saves: Vec::new(),
            unclaimed: tally.rotations,
            waiting: BTreeMap::new(),
            is_decided: tally.games > 0
                && tournament
                    .sprt
                    .is_some_and(|sprt| sprt.decide(&tally).is_some()),
            tally,
            is_closed: false,
        }),
        room: Condvar::new(),
    };
    thread::scope(|scope| {
        let (report, reports) = mpsc::channel();
        let spawn = |report: mpsc::Sender<_>| scope.spawn(move || drop(report.send(run.work())));
        let workers: Vec<_> = vec![report; run.threads].into_iter().map(spawn).collect();
        loop {
            match reports.recv_timeout(PROGRESS_PERIOD) {
                Ok(ended) => ended?,
                Err(RecvTimeoutError::Timeout) => {
                    let tally = run.ledger().tally.clone();
                    let standings = Standings::new(tournament, &run.schedule, tally.clone(), None);
                    let set_aside = tournament.set_aside.clone();
                    // A cancel may have cut the trial short.
                    if !cancel.is_cancelled() {
                        progress(
                            &standings,
                            Some(&Checkpoint::new(tournament.seed, set_aside, tally)),
                        );
                    }
                }
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        // Left to the scope, a player's panic would lose its message.
        for worker in workers {
            worker.join().unwrap_or_else(|panic| resume_unwind(panic));
        }
        Ok(())
    })?;
    let mut ledger = run.ledger();
    let ending = match ledger.tally.games {
        _ if ledger.is_decided => Ending::Decided,
        played if played == games => Ending::Complete,
        _ => Ending::Cancelled,
    };
    let saves = std::mem::take(&mut ledger.saves);
    let standings = Standings::new(
        tournament,
        &run.schedule,
        ledger.tally.clone(),
        Some(ending),
    );
    Ok(Results { standings, saves })
}

/// However a thread ends, by an error or a panic too, the others must not wait for it.
struct CloseOnDrop<'a, G: Game>(&'a Run<'a, G>);

impl<G: Game> Drop for CloseOnDrop<'_, G> {
    fn drop(&mut self) {
        self.0.ledger().is_closed = true;
        self.0.room.notify_all();
    }
}

impl<G: Game> Run<'_, G> {
    fn ledger(&self) -> MutexGuard<'_, Ledger<G>> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn work(&self) -> Result<(), TournamentError> {
        let _close = CloseOnDrop(self);
        let mut table = Table::new(self.tournament)?;
        let mut size = 1;
        while let Some(rotations) = self.claim(size) {
            let began = Instant::now();
            let batch = self.play(&mut table, rotations.clone())?;
            size = if began.elapsed() < BATCH_TIME {
                MAX_BATCH_ROTATIONS.min(size * 2)
            } else {
                size.div_ceil(2)
            };
            self.count(rotations.start, batch);
        }
        Ok(())
    }

    fn claim(&self, size: u64) -> Option<Range<u64>> {
        let is_crowded = |ledger: &mut Ledger<G>| {
            !ledger.is_closed && ledger.waiting.len() > MAX_WAITING_BATCHES * self.threads
        };
        let ledger = self.room.wait_while(self.ledger(), is_crowded);
        let mut ledger = ledger.unwrap_or_else(PoisonError::into_inner);
        let claimed = ledger.unclaimed..self.rotations.min(ledger.unclaimed + size);
        ledger.unclaimed = claimed.end;
        let is_over = ledger.is_closed || ledger.is_decided || self.cancel.is_cancelled();
        (!is_over && !claimed.is_empty()).then_some(claimed)
    }

    /// After a cancel the batch holds the rotations that were finished.
    fn play(&self, table: &mut Table<G>, range: Range<u64>) -> Result<Batch<G>, TournamentError> {
        let (Tournament { kept, observer, .. }, seats, games) =
            (self.tournament, self.tournament.seats, self.games);
        let mut batch = Batch {
            games: Vec::with_capacity((range.end - range.start) as usize * seats),
            traces: Vec::new(),
        };
        for number in range {
            let rotation = self.schedule.rotation(number);
            let before = number * seats as u64;
            for index in 0..(games - before).min(seats as u64) as usize {
                let played = if observer.is_some() || kept.contains(&rotation.game_number(index)) {
                    let recorded = table.record(&rotation, index, self.cancel)?;
                    recorded.map(|(played, trace)| {
                        batch.traces.push(trace);
                        played
                    })
                } else {
                    table.play(&rotation, index, self.cancel)?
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
                let sprt = self.tournament.sprt;
                ledger.is_decided = sprt.is_some_and(|sprt| sprt.decide(&ledger.tally).is_some());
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
        self.room.notify_all();
    }
}
