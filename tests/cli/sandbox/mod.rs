//! Scripts in the sandbox.

mod choosing;
mod command_line;
mod fairness;
mod forbidden;
mod javascript;
mod javascript_faults;
mod leagues;
mod limits;
mod python;
#[cfg(target_os = "linux")]
mod which_python;

use std::time::Duration;

use podhradi_arena::{
    Bot, BotFactory, Cancel, Fault, NewGame, Script, ScriptLanguage, TimeControl,
};
use podhradi_game::Chance;
use podhradi_ludo::{Ludo, Position};
use podhradi_sandbox::ScriptBot;
use serde_json::Value;

use crate::python::has_python;

/// Enough for a busy machine.
const AMPLE: Duration = Duration::from_secs(20);

fn script(language: ScriptLanguage, source: &str) -> ScriptBot {
    podhradi_sandbox::install(env!("CARGO_BIN_EXE_podhradi"), ["sandbox"]);
    ScriptBot::new(Script::new(language, source).unwrap()).unwrap()
}

fn javascript(source: &str) -> ScriptBot {
    script(ScriptLanguage::JavaScript, source)
}

/// Nothing on a machine without Python.
fn python(source: &str) -> Option<ScriptBot> {
    has_python().then(|| script(ScriptLanguage::Python, source))
}

/// The same bot in each language.
fn both(in_javascript: &str, in_python: &str) -> Vec<ScriptBot> {
    [javascript(in_javascript)]
        .into_iter()
        .chain(python(in_python))
        .collect()
}

fn call(script: &ScriptBot, arguments: &[Value]) -> Result<Value, Fault> {
    Ok(script.call("run", arguments, 1, AMPLE)?.value)
}

/// Red has a piece at 5 and one at 12, and may pass. Blue stands on red's 8.
fn rolled(roll: u8) -> Ludo {
    let position = format!(
        r#"{{"rules":{{"base":"basic","may_pass":true}},"pieces":[[0,0,5,12],[0,0,0,28]],"turn":0,"roll":{roll}}}"#
    );
    Position::from_json(&position).unwrap().rolled()
}

fn decision() -> Ludo {
    rolled(3)
}

/// A copy of the bot, in a game with `per_move` for each answer.
fn seated(script: &ScriptBot, per_move: Duration) -> Box<dyn Bot> {
    let (mut bot, per_game) = (script.create(), None);
    let time = TimeControl { per_move, per_game };
    bot.begin(NewGame {
        time,
        ..NewGame::default()
    });
    bot
}

fn choose(bot: &mut dyn Bot, game: &Ludo) -> Result<usize, Fault> {
    bot.choose(game, &mut Chance::new(1), &Cancel::new())
}

fn ask(script: ScriptBot) -> Result<usize, Fault> {
    choose(&mut *seated(&script, AMPLE), &decision())
}

/// The function and line of each call that led to the fault.
fn calls(fault: &Fault) -> Vec<(&str, u32)> {
    fault
        .calls
        .iter()
        .map(|call| (call.function.as_str(), call.line))
        .collect()
}
