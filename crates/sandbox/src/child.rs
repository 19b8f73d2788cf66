//! The processes that run bots. All are known here, so that none can outlive the program.

use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError, Weak};
use std::thread;
use std::time::{Duration, Instant};

use podhradi_arena::FaultReason;
use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::meter::Meter;
use crate::usage::Usage;

/// How long a bot may take to wind up once its input or output has closed.
const FAREWELL: Duration = Duration::from_millis(500);
/// Deadlines are counted in these, not read off a clock, so none passes while we are suspended.
const TICK: Duration = Duration::from_millis(50);
const NO_DEADLINE: u64 = u64::MAX;
/// Each process takes three, and some systems allow only 256 unless asked.
#[cfg(unix)]
const OPEN_FILES: u64 = 4096;

type Spawning = Box<dyn FnOnce() + Send>;

/// Linux can end a child with the thread that started it, so one lasting thread starts them all.
static SPAWNER: LazyLock<Sender<Spawning>> = LazyLock::new(|| {
    #[cfg(unix)]
    let _ = rlimit::increase_nofile_limit(OPEN_FILES);
    let (spawner, spawnings) = mpsc::channel::<Spawning>();
    let spawn_all = move || spawnings.into_iter().for_each(|spawn| spawn());
    // No bot starts unless the guard runs.
    let _ =
        (thread::Builder::new().spawn(guard)).and_then(|_| thread::Builder::new().spawn(spawn_all));
    spawner
});

static RUNNING: Mutex<Vec<Weak<Shared>>> = Mutex::new(Vec::new());

/// Dropping it ends the process, and those that it has started.
pub(crate) struct Child(Arc<Shared>);

struct Shared {
    process: Mutex<Box<dyn ChildWrapper>>,
    ticks_left: AtomicU64,
    /// A script's.
    meter: Mutex<Option<Meter>>,
}

pub(crate) type Pipes = (Box<dyn Write + Send>, Output, Output);
pub(crate) type Output = Box<dyn Read + Send>;
type Started = (Box<dyn ChildWrapper>, Pipes);

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Ends every bot, for a program that is about to exit. Whoever then waits for a bot waits for
/// good, so that no game is forfeited by it.
pub fn end_bots_for_exit() {
    let running = lock(&RUNNING);
    for child in running.iter().filter_map(Weak::upgrade) {
        child.kill();
    }
    std::mem::forget(running);
}

impl Child {
    pub(crate) fn spawn(command: Command) -> io::Result<(Self, Pipes)> {
        Self::start(|| spawn_in_group(command))
    }

    /// Takes charge of the process that `start` makes.
    pub(crate) fn start(
        start: impl FnOnce() -> io::Result<Started> + Send + 'static,
    ) -> io::Result<(Self, Pipes)> {
        let (sender, spawned) = mpsc::channel();
        let _ = SPAWNER.send(Box::new(move || drop(sender.send(Self::start_here(start)))));
        spawned
            .recv()
            .map_err(|_| io::Error::other("no thread can be started"))?
    }

    fn start_here(start: impl FnOnce() -> io::Result<Started>) -> io::Result<(Self, Pipes)> {
        let mut running = lock(&RUNNING);
        let (process, pipes) = start()?;
        let child = Self(Arc::new(Shared {
            process: Mutex::new(process),
            ticks_left: AtomicU64::new(NO_DEADLINE),
            meter: Mutex::new(None),
        }));
        running.retain(|other| other.strong_count() > 0);
        running.push(Arc::downgrade(&child.0));
        Ok((child, pipes))
    }

    /// From now on the process is killed when its meter says so.
    pub(crate) fn start_meter(&self, can_sleep: bool) {
        let usage = Usage::of(lock(&self.0.process).id());
        *lock(&self.0.meter) = Some(Meter::new(usage, can_sleep));
    }

    pub(crate) fn meter<T: Default>(&self, read: impl FnOnce(&mut Meter) -> T) -> T {
        lock(&self.0.meter).as_mut().map(read).unwrap_or_default()
    }

    /// Does `work`, which may block on the pipes, and kills the process if that takes over `time`.
    /// Gives nothing then, nor if its meter has run out.
    pub(crate) fn within<T>(&self, time: Duration, work: impl FnOnce() -> T) -> Option<T> {
        let ticks = time.div_duration_f64(TICK).min(1e15) as u64 + 2;
        self.0.ticks_left.store(ticks, Ordering::Relaxed);
        let result = work();
        (self.0.ticks_left.swap(NO_DEADLINE, Ordering::Relaxed) > 0).then_some(result)
    }

    pub(crate) fn kill(&self) {
        // Waits for good if the program is exiting.
        drop(lock(&RUNNING));
        self.0.kill();
    }

    /// How the process itself ended, whether or not its children live on.
    pub(crate) fn status(&self) -> Option<ExitStatus> {
        // Once it is waited for, its number may become another process's.
        *lock(&self.0.meter) = None;
        let mut process = lock(&self.0.process);
        // A job has no status until the last of its processes has ended.
        #[cfg(windows)]
        let process = process.inner_mut().inner_mut();
        process.try_wait().ok().flatten()
    }

    pub(crate) fn await_exit(&self) -> Option<ExitStatus> {
        await_briefly(|| self.status())
    }
}

impl Shared {
    fn kill(&self) {
        let _ = lock(&self.process).start_kill();
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        *lock(&self.0.meter) = None;
        self.0.kill();
        let _ = lock(&self.0.process).wait();
    }
}

fn spawn_in_group(mut command: Command) -> io::Result<Started> {
    command.stdin(Stdio::piped());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut wrapped = CommandWrap::from(command);
    #[cfg(unix)]
    wrapped.wrap(process_wrap::std::ProcessGroup::leader());
    // Together they have the system end the job when its handle closes, even if we are killed.
    #[cfg(windows)]
    wrapped
        .wrap(process_wrap::std::JobObject)
        .wrap(process_wrap::std::KillOnDrop);
    let mut process = wrapped.spawn()?;
    match (
        process.stdin().take(),
        process.stdout().take(),
        process.stderr().take(),
    ) {
        (Some(stdin), Some(stdout), Some(stderr)) => Ok((
            process,
            (Box::new(stdin), Box::new(stdout), Box::new(stderr)),
        )),
        _ => Err(io::ErrorKind::BrokenPipe.into()),
    }
}

fn guard() {
    let count_down = |left: u64| left.checked_sub(1).filter(|_| left != NO_DEADLINE);
    loop {
        thread::sleep(TICK);
        for child in lock(&RUNNING).iter().filter_map(Weak::upgrade) {
            let order = Ordering::Relaxed;
            let is_late = child.ticks_left.fetch_update(order, order, count_down) == Ok(1);
            if is_late || (lock(&child.meter).as_mut()).is_some_and(|meter| meter.is_overdue(TICK))
            {
                child.ticks_left.store(0, order);
                child.kill();
            }
        }
    }
}

pub(crate) fn await_briefly<T>(mut look: impl FnMut() -> Option<T>) -> Option<T> {
    let began = Instant::now();
    loop {
        let found = look();
        if found.is_some() || began.elapsed() > FAREWELL {
            return found;
        }
        thread::sleep(Duration::from_millis(1));
    }
}

pub(crate) fn cannot_start(program: &str, error: &io::Error) -> FaultReason {
    FaultReason::CannotStart {
        program: program.to_owned(),
        cause: match error.kind() {
            io::ErrorKind::NotFound => "no such program".to_owned(),
            _ => error.to_string(),
        },
    }
}

/// The fault of a bot that ended, or closed its output, instead of answering.
pub(crate) fn ending(status: Option<ExitStatus>) -> FaultReason {
    match status.and_then(|status| status.code()) {
        Some(status) if !is_exception(status) => FaultReason::Exited { status },
        _ => FaultReason::Crashed,
    }
}

/// Windows has no signals: a process that crashes exits with the code of its exception.
fn is_exception(status: i32) -> bool {
    (0x8000_0000..0xf000_0000).contains(&status.cast_unsigned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_exception_of_windows_is_a_crash_and_a_negative_status_is_not() {
        let (access_violation, breakpoint, of_dotnet) = (0xc000_0005, 0x8000_0003, 0xe043_4352);
        for code in [access_violation, breakpoint, of_dotnet] {
            assert!(is_exception(u32::cast_signed(code)));
        }
        assert!(![0, 3, 255, -1].into_iter().any(is_exception));
    }
}
