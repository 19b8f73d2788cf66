//! The application's sandbox: the program's scripts, each in a worker. `web/bots/` has the rest.

use std::sync::Arc;
use std::time::Duration;

use podhradi_app::shell::Sandbox;
use podhradi_arena::{BotFactory, Script, ScriptError, ScriptLanguage, SolverRun};
use podhradi_sandbox::ScriptBot;
use podhradi_sandbox::workers::{Silence, Worker, Workers};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./bots/calls.js")]
extern "C" {
    #[wasm_bindgen(js_name = awaitPython)]
    fn await_python(milliseconds: f64) -> bool;
    #[wasm_bindgen(catch, js_name = startBot)]
    fn start_bot(is_python: bool) -> Result<u32, JsValue>;
    #[wasm_bindgen(catch, js_name = askBot)]
    fn ask_bot(bot: u32, lines: &[u8], seconds: f64, most_bytes: usize)
    -> Result<Vec<u8>, JsValue>;
    #[wasm_bindgen(js_name = secondsSpent)]
    fn seconds_spent(bot: u32) -> f64;
    #[wasm_bindgen(js_name = endBot)]
    fn end_bot(bot: u32);
}

/// Long enough to find that there is no network. No page waits for the download itself.
const OFFLINE_MS: f64 = 300.0;

pub struct BotWorkers;

impl Sandbox for BotWorkers {
    fn check(&self, language: ScriptLanguage) -> Result<(), ScriptError> {
        podhradi_sandbox::check(language)
    }

    fn load(&self, script: Script) -> Result<Arc<dyn BotFactory>, ScriptError> {
        await_interpreter(&script);
        Ok(Arc::new(ScriptBot::new(script)?))
    }

    fn solve(&self, script: &Script, text: &str, through_walls: bool, time: Duration) -> SolverRun {
        await_interpreter(script);
        podhradi_sandbox::solve(script, text, through_walls, time)
    }
}

/// So that its download takes nothing from the time of a Try.
fn await_interpreter(script: &Script) {
    if script.language() == ScriptLanguage::Python {
        await_python(f64::INFINITY);
    }
}

impl Workers for BotWorkers {
    fn check(&self, language: ScriptLanguage) -> Result<(), ScriptError> {
        match language {
            ScriptLanguage::Python if !await_python(OFFLINE_MS) => {
                Err(ScriptError::PythonNotFetched)
            }
            _ => Ok(()),
        }
    }

    fn start(&self, language: ScriptLanguage) -> Result<Box<dyn Worker>, String> {
        let number = start_bot(language == ScriptLanguage::Python).map_err(words)?;
        Ok(Box::new(BotWorker(number)))
    }
}

/// By its number, since a bot moves from thread to thread and a value of JavaScript cannot.
struct BotWorker(u32);

impl Worker for BotWorker {
    fn exchange(
        &mut self,
        lines: &[u8],
        allowance: Duration,
        most_bytes: usize,
    ) -> (Result<Vec<u8>, Silence>, Duration) {
        let answer = ask_bot(self.0, lines, allowance.as_secs_f64(), most_bytes);
        let answer = answer.map_err(|thrown| match &*words(thrown) {
            "overdue" => Silence::Overdue,
            "flood" => Silence::Flood,
            "too-deep" => Silence::TooDeep,
            "out-of-memory" => Silence::OutOfMemory,
            other => Silence::Ended(other.to_owned()),
        });
        let spent = Duration::try_from_secs_f64(seconds_spent(self.0));
        (answer, spent.unwrap_or_default())
    }
}

impl Drop for BotWorker {
    fn drop(&mut self) {
        end_bot(self.0);
    }
}

fn words(thrown: JsValue) -> String {
    js_sys::Error::from(thrown).message().into()
}
