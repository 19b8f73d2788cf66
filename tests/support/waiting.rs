//! Waiting with a limit, so that a program that hangs fails its test and holds up no other.

use std::sync::mpsc;
use std::thread;
use std::time::Duration;

/// Ample for a busy machine.
pub const PATIENCE: Duration = Duration::from_secs(300);

/// Does `work`, which may block, on a thread that is left behind if it takes too long.
#[track_caller]
pub fn within_limit<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, result) = mpsc::channel();
    thread::spawn(move || sender.send(work()).is_ok());
    result.recv_timeout(PATIENCE).expect("it ends in time")
}
