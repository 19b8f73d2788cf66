//! Whether the system really confines Python here. `self_check.py` makes the attempts.

use std::io;
use std::net::{Ipv4Addr, TcpListener};

use podhradi_arena::{Script, ScriptError};
use serde_json::json;

use super::{Interpreter, errand};
use crate::confinement;

pub(super) fn run(python: &Interpreter) -> Result<(), ScriptError> {
    let cause = match forbidden_things_that_work(python) {
        Ok(things) if things.is_empty() => return Ok(()),
        Ok(things) => format!("a test script could {}", things.join(", ")),
        Err(error) => error.to_string(),
    };
    Err(ScriptError::Unconfined { cause })
}

fn forbidden_things_that_work(python: &Interpreter) -> io::Result<Vec<String>> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("ours");
    std::fs::write(&file, "")?;
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
    #[cfg(windows)]
    let own_folder = serde_json::to_value(confinement::own_folder())?;
    #[cfg(not(windows))]
    let own_folder = ();
    let ours = json!({
        "file": serde_json::to_value(file)?,
        "own_folder": own_folder,
        "port": listener.local_addr()?.port(),
        "process": std::process::id(),
        "too_much": 2 * Script::MEMORY_BYTES,
    });
    let started = confinement::spawn_python(python, include_str!("self_check.py"));
    errand::run(started, &ours.to_string()).map_err(|failure| io::Error::other(failure.cause))
}
