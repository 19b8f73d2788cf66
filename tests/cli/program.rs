//! Running the built program and reading what it prints.

use std::path::PathBuf;

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use serde_json::Value;

use crate::waiting::PATIENCE;

pub fn podhradi(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_podhradi"));
    command.args(arguments).timeout(PATIENCE);
    command
}

pub fn stdout(run: &Assert) -> String {
    String::from_utf8_lossy(&run.get_output().stdout).into_owned()
}

pub fn stderr(run: &Assert) -> String {
    String::from_utf8_lossy(&run.get_output().stderr).into_owned()
}

pub fn json_lines(text: &str) -> Vec<Value> {
    let parse = |line| serde_json::from_str(line).unwrap_or_else(|_| panic!("not JSON: {line}"));
    text.lines().map(parse).collect()
}

/// A file of the outside cases, for tests marked `#[ignore]` and named `conformance_…`.
pub fn conformance(path: &str) -> PathBuf {
    let folder = std::env::var_os("PODHRADI_CONFORMANCE");
    PathBuf::from(folder.expect("PODHRADI_CONFORMANCE names the folder of outside cases"))
        .join(path)
}
