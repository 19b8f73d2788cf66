//! Playing a run to its end on threads of our own.

use std::panic::resume_unwind;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use podhradi_game::Game;

use crate::{Cancel, Results, Run, Standings, TournamentError};

const PROGRESS_PERIOD: Duration = Duration::from_millis(100);
/// Batches for each thread that may wait for an earlier one. This bounds the memory.
const MAX_BACKLOG: usize = 32;
const BACKLOG_PAUSE: Duration = Duration::from_millis(1);

/// However a thread ends, by an error or a panic too, the others begin no further batch.
struct StopOnDrop<'a>(&'a Cancel);

impl Drop for StopOnDrop<'_> {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

pub(crate) fn play<G: Game>(
    mut run: Run<G>,
    cancel: &Cancel,
    mut progress: impl FnMut(&Standings),
) -> Result<Results<G>, TournamentError> {
    while run.is_on_trial() && !cancel.is_cancelled() {
        progress(&run.standings());
        run.play_trial(cancel)?;
    }
    let (threads, stop) = (run.parallelism(), Cancel::new());
    let work = &|| {
        let _stop = StopOnDrop(&stop);
        let mut runner = run.runner()?;
        while !stop.is_cancelled() {
            let began = Instant::now();
            if run.backlog() > MAX_BACKLOG * threads {
                thread::sleep(BACKLOG_PAUSE);
            } else if run.play_batch(&mut runner, cancel)? {
                runner.adapt_to(began.elapsed());
            } else {
                break;
            }
        }
        Ok(())
    };
    thread::scope(|scope| {
        let (report, reports) = mpsc::channel::<Result<(), TournamentError>>();
        let spawn = |report: mpsc::Sender<_>| scope.spawn(move || drop(report.send(work())));
        let workers: Vec<_> = vec![report; threads].into_iter().map(spawn).collect();
        loop {
            match reports.recv_timeout(PROGRESS_PERIOD) {
                Ok(ended) => ended?,
                Err(RecvTimeoutError::Timeout) if cancel.is_cancelled() => {}
                Err(RecvTimeoutError::Timeout) => progress(&run.standings()),
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        // Left to the scope, a player's panic would lose its message.
        for worker in workers {
            worker.join().unwrap_or_else(|panic| resume_unwind(panic));
        }
        Ok(run.results())
    })
}
