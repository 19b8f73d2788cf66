//! One running bot. Each pipe has a thread, so that nothing a bot does can block the caller.

use std::io::{self, Read, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::{BotCommand, FaultReason, reply};
use crate::Cancel;

const STDERR_TAIL_BYTES: usize = 2000;
/// How often a wait looks up to see whether the run was cancelled or the bot has ended.
const GLANCE: Duration = Duration::from_millis(50);
/// How long a bot may take to wind up once its input or output has closed.
const FAREWELL: Duration = Duration::from_millis(500);

pub(super) struct Process {
    child: Box<dyn ChildWrapper>,
    /// `None` once the bot's input is closed.
    questions: Option<SyncSender<Vec<u8>>>,
    output: Receiver<Vec<u8>>,
    stderr_tail: Arc<Mutex<Vec<u8>>>,
    stderr_reader: Option<JoinHandle<()>>,
}

impl Process {
    pub(super) fn start(command: &BotCommand) -> io::Result<Self> {
        let (questions, asked) = sync_channel::<Vec<u8>>(1);
        let (written, output) = sync_channel(1);
        // From here on, dropping the process ends the bot.
        let mut process = Self {
            child: spawn(command)?,
            questions: Some(questions),
            output,
            stderr_tail: Arc::default(),
            stderr_reader: None,
        };
        let child = &mut process.child;
        let (Some(mut stdin), Some(stdout), Some(stderr)) = (
            child.stdin().take(),
            child.stdout().take(),
            child.stderr().take(),
        ) else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };
        thread::Builder::new()
            .spawn(move || asked.iter().try_for_each(|line| stdin.write_all(&line)))?;
        thread::Builder::new()
            .spawn(move || drain(stdout, |bytes| written.send(bytes.to_vec()).is_ok()))?;
        let (tail, echoes) = (Arc::downgrade(&process.stderr_tail), command.echoes_stderr);
        process.stderr_reader = Some(thread::Builder::new().spawn(move || {
            drain(stderr, |bytes| {
                if echoes {
                    let _ = io::stderr().write_all(bytes);
                }
                tail.upgrade().map(|tail| keep_end(&tail, bytes)).is_some()
            });
        })?);
        Ok(process)
    }

    /// Sends one line and waits for an index below `moves`. Cancelling looks like a time-out.
    pub(super) fn ask(
        &mut self,
        question: Vec<u8>,
        moves: usize,
        time: Duration,
        cancel: &Cancel,
    ) -> Result<usize, FaultReason> {
        if let Ok(unasked) = self.output.try_recv() {
            return Err(reply::parse(&unasked, moves)
                .and_then(Result::err)
                .unwrap_or_else(|| reply::flood(&unasked)));
        }
        let asked = Instant::now();
        // A bot that takes no input shows up below, as having ended or as giving no answer.
        let questions = self.questions.as_ref();
        let is_sent = questions.is_some_and(|questions| questions.try_send(question).is_ok());
        let mut output = Vec::new();
        loop {
            let left = time.saturating_sub(asked.elapsed());
            match self.output.recv_timeout(left.min(GLANCE)) {
                Ok(bytes) if is_sent => output.extend(bytes),
                Ok(bytes) => return Err(reply::flood(&bytes)),
                Err(RecvTimeoutError::Disconnected) => return Err(ending(self.await_exit())),
                Err(RecvTimeoutError::Timeout) => {
                    // A child of the bot may hold the pipe open after the bot has gone.
                    if let Ok(Some(status)) = self.child.try_wait() {
                        return Err(ending(Some(status)));
                    }
                }
            }
            if let Some(answer) = reply::parse(&output, moves) {
                return answer;
            }
            if left.is_zero() || cancel.is_cancelled() {
                let milliseconds = time.as_millis() as u64;
                return Err(FaultReason::TimedOut { milliseconds });
            }
        }
    }

    /// Ends the bot at once and returns the end of its standard error.
    pub(super) fn kill(mut self) -> String {
        let _ = self.child.start_kill();
        if let Some(reader) = &self.stderr_reader {
            await_briefly(|| reader.is_finished().then_some(()));
        }
        let tail = self.stderr_tail.lock();
        let text = reply::printable(&tail.unwrap_or_else(PoisonError::into_inner));
        text.trim_end().to_owned()
    }

    fn await_exit(&mut self) -> Option<ExitStatus> {
        await_briefly(|| self.child.try_wait().ok().flatten())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // The end of its input lets a bot finish by itself, and save what it has learned.
        self.questions = None;
        self.await_exit();
        // This also ends whatever the bot has started.
        let _ = self.child.start_kill();
        let _ = self.child.wait();
    }
}

fn spawn(command: &BotCommand) -> io::Result<Box<dyn ChildWrapper>> {
    let mut wrapped = CommandWrap::with_new(&command.program, |program| {
        program
            .args(&command.arguments)
            // A beginner's two traps in Python: an answer left in a buffer, and a legacy code page.
            .envs([("PYTHONUNBUFFERED", "1"), ("PYTHONUTF8", "1")])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
    });
    #[cfg(unix)]
    wrapped.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    wrapped.wrap(process_wrap::std::JobObject);
    wrapped.spawn()
}

/// Hands `take` what the pipe brings, until it closes or `take` returns false.
fn drain(mut pipe: impl Read, mut take: impl FnMut(&[u8]) -> bool) {
    let mut buffer = [0; 4096];
    loop {
        match pipe.read(&mut buffer) {
            Ok(length @ 1..) if take(&buffer[..length]) => {}
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            _ => return,
        }
    }
}

fn keep_end(tail: &Mutex<Vec<u8>>, bytes: &[u8]) {
    let mut tail = tail.lock().unwrap_or_else(PoisonError::into_inner);
    tail.extend(bytes);
    let excess = tail.len().saturating_sub(STDERR_TAIL_BYTES);
    tail.drain(..excess);
}

fn await_briefly<T>(mut look: impl FnMut() -> Option<T>) -> Option<T> {
    let began = Instant::now();
    loop {
        let found = look();
        if found.is_some() || began.elapsed() > FAREWELL {
            return found;
        }
        thread::sleep(Duration::from_millis(1));
    }
}

fn ending(status: Option<ExitStatus>) -> FaultReason {
    match status.and_then(|status| status.code()) {
        Some(status) => FaultReason::Exited { status },
        None => FaultReason::Crashed,
    }
}
