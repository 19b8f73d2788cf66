//! One running bot. Each pipe has a thread, so that nothing a bot does can block the caller.

use std::io::{self, Read, Write};
use std::process::Command;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use podhradi_arena::{Cancel, Fault, FaultReason, printable};

use super::{BotCommand, reply};
use crate::child::{Child, await_briefly, ending};

/// How often a wait looks up to see whether the run was cancelled or the bot has ended.
const GLANCE: Duration = Duration::from_millis(50);
/// A wait that is this much too long means that we were suspended, as by Ctrl-Z.
const SUSPENSION: Duration = Duration::from_millis(100);

/// Of a program that is run once, in bytes.
const MOST_OUTPUT: usize = 16 << 20;

pub(super) struct Process {
    child: Child,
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
        let mut program = Command::new(&command.program);
        // A beginner's two traps in Python: an answer left in a buffer, and a legacy code page.
        let variables = [("PYTHONUNBUFFERED", "1"), ("PYTHONUTF8", "1")];
        program.args(&command.arguments).envs(variables);
        let (child, (mut stdin, stdout, stderr)) = Child::spawn(program)?;
        // From here on, dropping the process ends the bot.
        let mut process = Self {
            child,
            questions: Some(questions),
            output,
            stderr_tail: Arc::default(),
            stderr_reader: None,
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
    /// `left` is the time that it has, and then what remains of that.
    pub(super) fn ask(
        &mut self,
        question: Vec<u8>,
        moves: usize,
        left: &mut Duration,
        cancel: &Cancel,
    ) -> Result<usize, FaultReason> {
        if let Ok(unasked) = self.output.try_recv() {
            return Err(reply::parse(&unasked, moves)
                .and_then(Result::err)
                .unwrap_or_else(|| reply::flood(&unasked)));
        }
        // A bot that takes no input shows up below, as having ended or as giving no answer.
        let questions = self.questions.as_ref();
        let is_sent = questions.is_some_and(|questions| questions.try_send(question).is_ok());
        let (mut output, time, mut looked) = (Vec::new(), *left, Instant::now());
        loop {
            let wait = GLANCE.min(*left);
            match self.output.recv_timeout(wait) {
                Ok(bytes) if is_sent => output.extend(bytes),
                Ok(bytes) => return Err(reply::flood(&bytes)),
                Err(RecvTimeoutError::Disconnected) => return Err(ending(self.child.await_exit())),
                Err(RecvTimeoutError::Timeout) => {
                    // A child of the bot may hold the pipe open after the bot has gone.
                    if let Some(status) = self.child.status() {
                        return Err(ending(Some(status)));
                    }
                }
            }
            let waited = std::mem::replace(&mut looked, Instant::now()).elapsed();
            let is_counted = waited < wait + SUSPENSION;
            if is_counted {
                *left = left.saturating_sub(waited);
            }
            if let Some(answer) = reply::parse(&output, moves) {
                return answer;
            }
            if (wait.is_zero() && is_counted) || cancel.is_cancelled() {
                let milliseconds = time.as_millis() as u64;
                return Err(FaultReason::TimedOut { milliseconds });
            }
        }
    }

    /// Gives the program all of its input, and returns all that it writes until it ends.
    pub(super) fn run_through(
        &mut self,
        input: Vec<u8>,
        time: Duration,
    ) -> Result<Vec<u8>, FaultReason> {
        // A program that takes no input may still answer.
        let _ = self.questions.take().map(|questions| questions.send(input));
        let mut output = Vec::new();
        let read = self.child.within(time, || {
            while output.len() <= MOST_OUTPUT {
                match self.output.recv_timeout(GLANCE) {
                    Ok(bytes) => output.extend(bytes),
                    Err(RecvTimeoutError::Disconnected) => break,
                    // Its children may hold the pipe open after it has gone.
                    Err(_) if self.child.status().is_some() => self.child.kill(),
                    Err(_) => {}
                }
            }
        });
        let milliseconds = time.as_millis() as u64;
        read.ok_or(FaultReason::TimedOut { milliseconds })?;
        if output.len() > MOST_OUTPUT {
            return Err(reply::flood(&output));
        }
        if output.trim_ascii().is_empty() {
            return Err(ending(self.child.await_exit()));
        }
        Ok(output)
    }

    /// Ends the bot at once and returns the end of its standard error.
    pub(super) fn kill(self) -> String {
        self.child.kill();
        if let Some(reader) = &self.stderr_reader {
            await_briefly(|| reader.is_finished().then_some(()));
        }
        let tail = self.stderr_tail.lock();
        printable(&tail.unwrap_or_else(PoisonError::into_inner))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // The end of its input lets a bot finish by itself, and save what it has learned.
        self.questions = None;
        self.child.await_exit();
    }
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
    let excess = tail.len().saturating_sub(Fault::STDERR_BYTES);
    tail.drain(..excess);
}
