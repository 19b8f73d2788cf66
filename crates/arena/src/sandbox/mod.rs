//! Scripts in a built-in interpreter, in a child process. This is the outside: the inside is the
//! crate `podhradi-sandbox`.

mod labyrinth;
mod link;
mod ludo;
#[allow(missing_docs, reason = "only the sandbox's child uses it")]
pub mod protocol;
mod question;
mod script;

use std::io::{self, Write};
use std::time::Duration;

use podhradi_game::{Chance, Game};
use serde::Serialize;
use serde_json::Value;

use crate::bot::{Ended, reply};
use crate::{BotCommand, Fault, FaultReason};
use link::Link;
use protocol::Request;
pub use question::script_question;
use question::{Board, Question};
pub use script::{Script, ScriptError, ScriptLanguage, script_files};

/// A [`Script`] with no files, network, processes, environment or clock, and with limits on its
/// time, memory and output.
///
/// One process serves all calls, and the script's globals last from one to the next. After a fault
/// it starts afresh. Dropping the sandbox ends the process.
pub struct Sandbox {
    script: Script,
    time: Duration,
    echoes: bool,
    link: Option<Link>,
    loaded: Option<Loaded>,
    /// For the random numbers of the script's top level.
    seed: u64,
    /// Why the script never loaded. It would fail the same way again, perhaps slowly.
    unloadable: Option<Fault>,
    has_ever_loaded: bool,
    output: String,
}

struct Loaded {
    hears_ends: bool,
    /// The board that it has been told of.
    board: Option<Board>,
}

/// What a script's function gave.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reply {
    /// What it returned: `null` for nothing.
    pub value: Value,
    /// What it printed.
    pub output: String,
}

impl Sandbox {
    /// A sandbox that is not running yet.
    pub fn new(script: Script) -> Self {
        Self {
            script,
            time: BotCommand::DEFAULT_MOVE_TIME,
            echoes: false,
            link: None,
            loaded: None,
            seed: 0,
            unloadable: None,
            has_ever_loaded: false,
            output: String::new(),
        }
    }

    /// Sets the processor time for one call. The script's top level gets a little more.
    #[must_use]
    pub fn time(self, time: Duration) -> Self {
        let (link, loaded) = (None, None);
        Self {
            time,
            link,
            loaded,
            ..self
        }
    }

    /// Calls the script's `function`, whose random numbers come from `seed`.
    pub fn call(&mut self, function: &str, arguments: &[Value], seed: u64) -> Result<Reply, Fault> {
        let function = function.to_owned();
        let request = Request::Call { function, seed };
        let value = self.despite_leaks(|sandbox| {
            sandbox.load()?;
            sandbox.request(&request, &arguments)
        })?;
        let output = std::mem::take(&mut self.output);
        Ok(Reply { value, output })
    }

    pub(crate) fn echo(self, echoes: bool) -> Self {
        Self { echoes, ..self }
    }

    pub(crate) fn output(&self) -> &str {
        &self.output
    }

    pub(crate) fn forget(&mut self, seed: u64) {
        (self.loaded, self.seed) = (None, seed);
    }

    pub(crate) fn load(&mut self) -> Result<(), Fault> {
        if self.loaded.is_some() {
            return Ok(());
        }
        self.unloadable.clone().map_or(Ok(()), Err)?;
        let hears_ends = self.request(&Request::Load { seed: self.seed }, &());
        let hears_ends = hears_ends.inspect_err(|fault| {
            let is_ours = matches!(fault.reason, FaultReason::CannotStart { .. });
            self.unloadable = (!self.has_ever_loaded && !is_ours).then(|| fault.clone());
        })? == true;
        self.has_ever_loaded = true;
        self.loaded = Some(Loaded {
            hears_ends,
            board: None,
        });
        Ok(())
    }

    pub(crate) fn choose<G: Game>(
        &mut self,
        game: &G,
        chance: &mut Chance,
    ) -> Result<usize, Fault> {
        self.output.clear();
        if game.decisions().len() == 1 {
            return Ok(0);
        }
        let seed = chance.bits();
        let choice = self.despite_leaks(|sandbox| {
            sandbox.load()?;
            sandbox.ask(&Question::of(game), seed)
        });
        let choice = choice.and_then(|choice| {
            let index = choice.as_u64().map(|index| index as usize);
            let index = index.filter(|&index| index < game.decisions().len());
            Ok(index.ok_or(FaultReason::Crashed)?)
        });
        choice.map_err(|fault| fault.asked(script_question(game).to_string()))
    }

    fn ask(&mut self, question: &Question<'_>, seed: u64) -> Result<Value, Fault> {
        if let (Some(board), Some(loaded)) = (question.board(), &mut self.loaded)
            && loaded.board.as_ref() != Some(&board)
        {
            loaded.board = Some(board.clone());
            self.request(&Request::Share, &board)?;
        }
        self.request(&Request::Choose { seed }, question)
    }

    pub(crate) fn hear(&mut self, ended: Ended, seed: u64) -> Result<(), Fault> {
        self.despite_leaks(|sandbox| {
            // A script that does not load forfeits when it is asked.
            let loaded = sandbox.load().ok().and(sandbox.loaded.as_ref());
            if loaded.is_some_and(|loaded| loaded.hears_ends) {
                let function = "ended".to_owned();
                sandbox.request(&Request::Call { function, seed }, &[ended])?;
            }
            Ok(())
        })
    }

    /// RustPython never frees a nested function that calls itself, nor some classes. Memory that
    /// earlier calls have filled is therefore no fault of a Python script: it gets a new process.
    fn despite_leaks<T>(
        &mut self,
        mut work: impl FnMut(&mut Self) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let may_have_leaked =
            self.link.is_some() && self.script.language() == ScriptLanguage::Python;
        self.output.clear();
        match work(self) {
            Err(Fault {
                reason: FaultReason::OutOfMemory { .. },
                ..
            }) if may_have_leaked => {
                self.output.clear();
                work(self)
            }
            result => result,
        }
    }

    fn request(&mut self, request: &Request, data: &impl Serialize) -> Result<Value, Fault> {
        let loaded = self.loaded.take();
        let start = || Link::start(&self.script, self.time);
        let mut link = self.link.take().map_or_else(start, Ok)?;
        let answer = link.exchange(request, data)?;
        let output = reply::printable(answer.output.as_bytes());
        if self.echoes {
            let _ = io::stderr().write_all(output.as_bytes());
        }
        self.output += &output;
        match answer.result {
            Ok(value) => {
                (self.link, self.loaded) = (Some(link), loaded);
                Ok(value)
            }
            Err(reason) => {
                // A new process is the surest way to have the memory back and the loop stopped.
                self.link = (!reason.is_limit()).then_some(link);
                Err(Fault::from(reason).after(&self.output))
            }
        }
    }
}
