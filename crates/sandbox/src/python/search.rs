//! Which of the machine's Pythons runs the bots.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use podhradi_arena::ScriptError;

use super::Interpreter;

const CHOICE: &str = "PODHRADI_PYTHON";
/// Where a download has its own, from the program's folder.
const BESIDE: [&str; 2] = match cfg!(windows) {
    true => ["python\\python.exe", "python.exe"],
    false => ["python/bin/python3", "python3"],
};

static HOST: OnceLock<PathBuf> = OnceLock::new();

/// Names the Python that runs this process. Only `PODHRADI_PYTHON` comes before it.
pub fn prefer_python(program: impl Into<PathBuf>) {
    HOST.get_or_init(|| program.into());
}

pub(super) fn find() -> Result<Interpreter, ScriptError> {
    if let Some(chosen) = env::var_os(CHOICE).filter(|chosen| !chosen.is_empty()) {
        return Interpreter::ask(chosen.as_ref()).map_err(|unfit| unfit.error);
    }
    let mut first_error = None;
    let candidates = (HOST.get().cloned().into_iter())
        .chain(beside_the_program())
        .chain(on_the_path())
        .filter(|program| !offers_to_install(program));
    for program in candidates {
        match Interpreter::ask(&program) {
            Ok(interpreter) => return Ok(interpreter),
            Err(unfit) if unfit.is_stand_in => {}
            Err(unfit) => first_error = first_error.or(Some(unfit.error)),
        }
    }
    Err(first_error.unwrap_or(ScriptError::NoPython))
}

fn beside_the_program() -> impl Iterator<Item = PathBuf> {
    let program = env::current_exe().and_then(|program| program.canonicalize());
    (program.into_iter())
        .flat_map(|program| BESIDE.map(|python| program.with_file_name(python)))
        .filter(|python| python.is_file())
}

fn on_the_path() -> impl Iterator<Item = PathBuf> {
    let launcher = cfg!(windows).then_some("py");
    let usual = ["python3", "python"].into_iter().chain(launcher);
    // Some systems keep an old `python3` for themselves, and a newer one under its number.
    let numbered = (10..=30).rev().map(|minor| format!("python3.{minor}"));
    (usual.map(str::to_owned).chain(numbered))
        .flat_map(|name| which::which_all_global(name).into_iter().flatten())
        // The current folder may be full of pupils' files.
        .filter(|program| program.is_absolute())
}

/// Without the developer tools, Apple's `python3` only opens a window that offers them.
fn offers_to_install(program: &Path) -> bool {
    let has_tools = || Command::new("/usr/bin/xcode-select").arg("-p").output();
    cfg!(target_os = "macos")
        && program == Path::new("/usr/bin/python3")
        && !has_tools().is_ok_and(|answer| answer.status.success())
}
