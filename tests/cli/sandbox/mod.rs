//! Scripts in the sandbox. Python's half runs with `--features python-bots`.

mod choosing;
mod command_line;
mod confinement;
mod leagues;

use podhradi_arena::{Fault, Sandbox, Script, ScriptLanguage};
use serde_json::Value;

fn script(language: ScriptLanguage, source: &str) -> Script {
    podhradi_sandbox::install(env!("CARGO_BIN_EXE_podhradi"), ["sandbox"]);
    Script::new(language, source).unwrap()
}

fn javascript(source: &str) -> Script {
    script(ScriptLanguage::JavaScript, source)
}

/// The same bot in each language that is built in.
fn both(in_javascript: &str, in_python: &str) -> Vec<Script> {
    let python = cfg!(feature = "python-bots").then(|| script(ScriptLanguage::Python, in_python));
    [javascript(in_javascript)]
        .into_iter()
        .chain(python)
        .collect()
}

fn call(sandbox: &mut Sandbox, arguments: &[Value]) -> Result<Value, Fault> {
    Ok(sandbox.call("run", arguments, 1)?.value)
}
