//! The real program, serving on loopback.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use wait_timeout::ChildExt;

use crate::waiting::{PATIENCE, within_limit};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_podhradi");

/// Dropping it kills it with no warning, as SIGKILL on Unix.
pub struct Server {
    pub child: Child,
    pub port: u16,
    /// What it printed while starting.
    pub printed: String,
}

impl Server {
    pub fn start(data: &Path, flags: &[&str]) -> Self {
        let mut command = Command::new(PROGRAM);
        Self::spawn(
            command
                .args(["serve", "--no-open", "--port", "0", "--data"])
                .arg(data)
                .args(flags),
        )
    }

    pub fn spawn(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap());
        let printed = within_limit(move || {
            let mut printed = String::new();
            while !printed.contains("Ctrl-C") {
                let read = lines.read_line(&mut printed).unwrap();
                assert!(read > 0, "the server ended: {printed}");
            }
            printed
        });
        let port = printed.split("127.0.0.1:").nth(1).unwrap();
        let port = port
            .split(|digit: char| !digit.is_ascii_digit())
            .next()
            .unwrap();
        Self {
            child,
            port: port.parse().unwrap(),
            printed,
        }
    }

    /// Waits for it to end, and tells whether it did so cleanly.
    pub fn ends_well(&mut self) -> bool {
        let status = self.child.wait_timeout(PATIENCE).unwrap();
        status.expect("the server ends").success()
    }

    /// The key in the private link.
    pub fn key(&self) -> Option<&str> {
        self.printed.split("/host?key=").nth(1)?.lines().next()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
