//! Scripts, as our side of the pipes sees them.

pub(crate) mod cleaning;
#[cfg(not(target_arch = "wasm32"))]
mod link;
pub(crate) mod protocol;
mod sandbox;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

use podhradi_arena::{
    Bot, BotFactory, Fault, FaultReason, NewGame, Printed, Script, ScriptError, SolverRun,
    TimeControl,
};
use serde_json::Value;

use sandbox::SandboxedBot;

/// A [`Script`] that can run here, with no files, network or processes, and with limits on its
/// time, memory and output. Each copy is a process, whose globals last for one game.
#[derive(Clone, Debug)]
pub struct ScriptBot {
    script: Script,
    /// The name to show its output under.
    echo: Option<String>,
    learns: bool,
}

/// What a script's function or a program gave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    /// What it returned: `null` for nothing.
    pub value: Value,
    /// What it printed.
    pub output: Vec<Printed>,
}

impl ScriptBot {
    /// Fails if its language cannot run here. Errors in the code show when it runs.
    pub fn new(script: Script) -> Result<Self, ScriptError> {
        crate::check(script.language())?;
        Ok(Self {
            script,
            echo: None,
            learns: false,
        })
    }

    /// Copies what it prints to our standard error, after `name` and the line that printed it.
    #[must_use]
    pub fn echo_as(self, name: &str) -> Self {
        let echo = Some(name.to_owned());
        Self { echo, ..self }
    }

    /// Runs the file once. If it defines `ended`, it [learns](BotFactory::learns), and its globals
    /// last from game to game.
    #[must_use]
    pub fn let_learn(self) -> Self {
        let silent = Self {
            echo: None,
            ..self.clone()
        };
        // Most files need not be run to tell.
        let learns =
            self.script.source().contains("ended") && SandboxedBot::new(silent).hears_ends();
        Self { learns, ..self }
    }

    /// Runs the file in a new process, and calls its `function` once. `seed` is for its random
    /// numbers.
    pub fn call(
        &self,
        function: &str,
        arguments: &[Value],
        seed: u64,
        time: Duration,
    ) -> Result<Reply, Fault> {
        let mut sandbox = self.for_one_call(seed, time);
        let value = sandbox.call(function, &arguments, seed)?;
        let output = sandbox.output().to_vec();
        Ok(Reply { value, output })
    }

    /// Runs the file in a new process, and calls its `solve` with a maze's text.
    pub fn solve(&self, text: &str, through_walls: bool, time: Duration) -> SolverRun {
        let mut sandbox = self.for_one_call(0, time);
        SolverRun {
            result: sandbox.call("solve", &(text, through_walls), 0),
            output: sandbox.output().to_vec(),
            visits: sandbox.visits,
        }
    }

    fn for_one_call(&self, seed: u64, time: Duration) -> SandboxedBot {
        let mut sandbox = SandboxedBot::new(self.clone());
        let time = TimeControl {
            per_move: time,
            per_game: None,
        };
        sandbox.begin(NewGame {
            number: 1,
            seed,
            time,
        });
        sandbox
    }
}

/// [`ScriptBot::solve`], where a language that cannot run here is one more failure to start.
pub fn solve(script: &Script, text: &str, through_walls: bool, time: Duration) -> SolverRun {
    match ScriptBot::new(script.clone()) {
        Ok(solver) => solver.solve(text, through_walls, time),
        Err(error) => {
            let (program, cause) = ("solve".to_owned(), error.to_string());
            Fault::from(FaultReason::CannotStart { program, cause }).into()
        }
    }
}

impl BotFactory for ScriptBot {
    fn fingerprint(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one(&self.script)
    }

    fn create(&self) -> Box<dyn Bot> {
        Box::new(SandboxedBot::new(self.clone()))
    }

    fn learns(&self) -> bool {
        self.learns
    }
}
