//! macOS: resource limits and a Seatbelt profile. A process keeps both when it becomes Python.
//!
//! The system enforces no limit on memory, so the parent watches that.

use std::ffi::{CStr, CString, c_char, c_int};
use std::io;
use std::path::Path;

use super::{Launch, give_up_resources};
use crate::python::Interpreter;

/// `deny default` leaves other processes' arguments and environments readable.
const EVERY_BOT: &str = r#"
(version 1)
(deny default)
(deny process-info*)
(allow process-info* (target self))
(allow signal (target self))
(allow sysctl-read (sysctl-name-prefix "hw."))
"#;
/// What the loader needs, which also opens the root folder, and what `os.uname` tells.
const TO_LOAD: &str = r#"
(allow file-read-metadata)
(allow file-read-data (literal "/") (literal "/dev/urandom"))
(allow file-read* file-map-executable
  (subpath "/usr/lib")
  (subpath "/System/Library")
  (subpath "/System/Cryptexes/OS")
  (subpath "/System/Volumes/Preboot/Cryptexes/OS"))
(allow sysctl-read
  (sysctl-name-prefix "kern.os")
  (sysctl-name "kern.version" "kern.hostname" "kern.usrstack64"))
"#;

unsafe extern "C" {
    /// Without flags, `profile` is the text of one.
    fn sandbox_init(profile: *const c_char, flags: u64, error: *mut *mut c_char) -> c_int;
}

/// Imposes all that it can, and then tells of the first failure.
pub(super) fn confine(launch: &Launch) -> io::Result<()> {
    let for_python = launch.python.as_ref().map(python_rules);
    let profile = EVERY_BOT.to_owned() + &for_python.unwrap_or_default();
    give_up_resources().and(enter(&CString::new(profile)?))
}

fn python_rules(python: &Interpreter) -> String {
    let rule = |operations: &str, filter: &str, path: &Path| {
        let path = path.to_string_lossy();
        let path = path.replace('\\', "\\\\").replace('"', "\\\"");
        format!("(allow {operations} ({filter} \"{path}\"))\n")
    };
    let load = "file-read* file-map-executable";
    let mut rules = TO_LOAD.to_owned() + &rule("process-exec", "literal", &python.executable);
    let exact = python.binaries.iter().chain(&python.library);
    rules.extend(exact.map(|path| rule(load, "literal", path)));
    rules.extend(python.modules().map(|path| rule(load, "subpath", &path)));
    rules
}

fn enter(profile: &CStr) -> io::Result<()> {
    let mut error = std::ptr::null_mut();
    // SAFETY: both pointers are valid for the call.
    if unsafe { sandbox_init(profile.as_ptr(), 0, &raw mut error) } == 0 {
        return Ok(());
    }
    // SAFETY: the system leaves it null, or points it to a string that stays ours.
    let error = (!error.is_null()).then(|| unsafe { CStr::from_ptr(error) });
    let error = error.unwrap_or(c"refused").to_string_lossy();
    Err(io::Error::other(format!("Seatbelt: {error}")))
}
