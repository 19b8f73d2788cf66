//! Ctrl-Z and `fg`.
#![cfg(unix)]

use std::process::{Command, Stdio};

use crate::program::json_lines;
use crate::python::has_python;
use crate::waiting::within_limit;

/// On its third question it suspends the tournament for twice its time, and then answers promptly.
const BOT: &str = "
import os, signal, sys, time
for number, line in enumerate(sys.stdin):
    if number == 2:
        os.kill(os.getppid(), signal.SIGSTOP)
        time.sleep(2)
        os.kill(os.getppid(), signal.SIGCONT)
        time.sleep(0.1)
    print(0)
";

#[test]
fn the_time_while_a_tournament_is_suspended_costs_a_bot_nothing() {
    if !has_python() {
        return;
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_podhradi"));
    command.args([
        "ludo",
        "tournament",
        "leader",
        "--games=1",
        "--seed=1",
        "--json",
    ]);
    command
        .arg(format!("exec:python3 -c '{BOT}'"))
        .stdin(Stdio::null());
    let results = json_lines(
        &String::from_utf8(within_limit(move || command.output()).unwrap().stdout).unwrap(),
    );
    assert_eq!(results[0]["players"][1]["faults"], 0);
}
