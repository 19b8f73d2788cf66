//! One installation of CPython, as it describes itself.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use podhradi_arena::ScriptError;
use serde::{Deserialize, Serialize};

use super::errand;

/// The variable that brings Python its program, which thus stays out of lists of processes.
pub(crate) const SOURCE: &str = "PODHRADI_SOURCE";
/// Not `-I`, which would ignore the hash seed. Before 3.11, `-c` puts the current folder first.
pub(crate) const ARGUMENTS: [&str; 4] = [
    "-S",
    "-B",
    "-c",
    "import sys; sys.path[:] = filter(None, sys.path); import os; \
    exec(compile((os.environ['PODHRADI_SOURCE'], os.environ.clear())[0], '<podhradi>', 'exec'))",
];
const SETTINGS: [(&str, &str); 5] = [
    ("PYTHONUTF8", "1"),
    ("PYTHONHASHSEED", "0"),
    ("PYTHONCOERCECLOCALE", "0"),
    ("PYTHONSAFEPATH", "1"),
    ("PYTHONNOUSERSITE", "1"),
];
/// What a program may need to be loaded at all. An AppContainer needs the last.
pub(crate) const FOR_LOADING: [&str; 4] = [
    "LD_LIBRARY_PATH",
    "DYLD_LIBRARY_PATH",
    "SYSTEMROOT",
    "LOCALAPPDATA",
];
const INSTALLED_PACKAGES: [&str; 2] = ["site-packages", "dist-packages"];
/// With these a shim, and the Microsoft Store's stand-in, say that there is no Python behind them.
const NOT_INSTALLED: [i32; 2] = [127, 9009];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Interpreter {
    /// The real one, behind any shim or virtual environment.
    pub executable: PathBuf,
    home: String,
    /// Where the standard library is.
    pub library: Vec<PathBuf>,
    /// The executable, and the shared libraries that it and the standard library load.
    pub binaries: Vec<PathBuf>,
    /// The bytes of data that it starts with, where the system tells.
    pub memory: u64,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Answer {
    Usable(Interpreter),
    Old(String),
}

/// Why a program will not do.
pub(super) struct Unfit {
    pub error: ScriptError,
    pub is_stand_in: bool,
}

impl Interpreter {
    /// Runs only our own code, so it needs no confinement. A shim needs our environment.
    pub(super) fn ask(program: &Path) -> Result<Self, Unfit> {
        let mut command = Command::new(program);
        command.args(["-I", "-S", "-B", "-"]);
        let answer = errand::run(
            crate::child::Child::spawn(command),
            include_str!("probe.py"),
        );
        let program = program.display().to_string();
        match answer {
            Ok(Answer::Usable(interpreter)) => Ok(interpreter),
            Ok(Answer::Old(version)) => Err(Unfit {
                error: ScriptError::OldPython { program, version },
                is_stand_in: false,
            }),
            Err(errand::Failure { cause, status }) => Err(Unfit {
                error: ScriptError::PythonFails { program, cause },
                is_stand_in: status.is_some_and(|status| NOT_INSTALLED.contains(&status)),
            }),
        }
    }

    /// The files and folders of the standard library, without the packages installed among them.
    pub(crate) fn modules(&self) -> impl Iterator<Item = PathBuf> {
        let is_installed = |path: &PathBuf| INSTALLED_PACKAGES.iter().any(|it| path.ends_with(it));
        let within = |place: &PathBuf| match place.read_dir() {
            Ok(entries) => entries.flatten().map(|entry| entry.path()).collect(),
            Err(_) => vec![place.clone()],
        };
        // A link may lead out, as Debian's `sitecustomize.py` does.
        let modules = self.library.iter().flat_map(within);
        modules.filter(move |path| !is_installed(path) && !path.ends_with("sitecustomize.py"))
    }

    /// What it starts with. [`ARGUMENTS`] clear it before anything else runs.
    pub(crate) fn environment(&self) -> Vec<(OsString, OsString)> {
        let inherited = FOR_LOADING.into_iter().chain([SOURCE]);
        let inherited = inherited.filter_map(|name| Some((name.into(), std::env::var_os(name)?)));
        let ours = SETTINGS.into_iter().chain([("PYTHONHOME", &*self.home)]);
        let ours = ours.map(|(name, value)| (name.into(), value.into()));
        inherited.chain(ours).collect()
    }
}
