//! Scripts in a browser, where the site starts a worker for each.

use std::sync::OnceLock;
use std::time::Duration;

use podhradi_arena::{Fault, FaultReason, Script, ScriptError, ScriptLanguage};

use crate::script::cleaning::{clean, excerpt};
use crate::script::protocol::{ANSWER_BYTES, Answer, Request, Task, opening, write_request};

/// What starts the workers.
pub trait Workers: Sync {
    /// Fails if `language` cannot run now.
    fn check(&self, language: ScriptLanguage) -> Result<(), ScriptError>;

    /// Returns once the interpreter waits for its script, or with the cause why it does not.
    fn start(&self, language: ScriptLanguage) -> Result<Box<dyn Worker>, String>;
}

/// One running interpreter. Dropping it ends it.
pub trait Worker: Send {
    /// Sends `lines` and waits for a line of up to `most_bytes`. Also gives the time that it took.
    fn exchange(
        &mut self,
        lines: &[u8],
        allowance: Duration,
        most_bytes: usize,
    ) -> (Result<Vec<u8>, Silence>, Duration);
}

/// Why a worker has not answered.
pub enum Silence {
    /// Its time is up.
    Overdue,
    /// Its answer is too long.
    Flood,
    /// It has run out of the browser's stack.
    TooDeep,
    /// It has run out of memory.
    OutOfMemory,
    /// It has ended with these words.
    Ended(String),
}

static WORKERS: OnceLock<&'static dyn Workers> = OnceLock::new();

/// Lets scripts run.
pub fn install(workers: &'static dyn Workers) {
    WORKERS.get_or_init(|| workers);
}

/// Whether scripts in `language` can run here.
pub fn check(language: ScriptLanguage) -> Result<(), ScriptError> {
    WORKERS.get().ok_or(ScriptError::NoSandbox)?.check(language)
}

/// The worker of one script.
pub(crate) struct Link {
    worker: Box<dyn Worker>,
    unsent: Vec<u8>,
}

impl Link {
    pub(crate) fn start(script: &Script) -> Result<Self, FaultReason> {
        let workers = WORKERS.get().ok_or(FaultReason::Crashed)?;
        let language = script.language();
        let worker = workers.start(language);
        let worker = worker.map_err(|cause| FaultReason::CannotStart {
            program: format!("{language:?}"),
            cause: excerpt(&cause),
        })?;
        let unsent = opening(script);
        Ok(Self { worker, unsent })
    }

    /// The answer, and the time that it took. After an error the worker is of no more use.
    pub(crate) fn exchange(
        &mut self,
        task: Task,
        seed: u64,
        allowance: Duration,
        write_data: impl FnOnce(&mut Vec<u8>),
    ) -> (Result<Answer, Fault>, Duration) {
        let time = allowance.as_secs_f64();
        write_request(&mut self.unsent, &Request { task, seed, time }, write_data);
        let (line, spent) = (self.worker).exchange(&self.unsent, allowance, ANSWER_BYTES as usize);
        self.unsent.clear();
        let answer = line.and_then(|line| {
            serde_json::from_slice(&line).map_err(|_| Silence::Ended(String::new()))
        });
        let (milliseconds, line) = (allowance.as_millis() as u64, None);
        let fault = |silence| match silence {
            Silence::Overdue => FaultReason::Endless { milliseconds, line }.into(),
            Silence::Flood => FaultReason::TooMuchOutput { line }.into(),
            Silence::TooDeep => FaultReason::TooDeep { line }.into(),
            Silence::OutOfMemory => FaultReason::OutOfMemory { line }.into(),
            Silence::Ended(words) => Fault::from(FaultReason::Crashed).after(&words),
        };
        (answer.map(clean).map_err(fault), spent)
    }
}
