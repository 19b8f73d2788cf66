use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::time::{ClockId, clock_getcpuclockid};
use nix::unistd::Pid;

pub(crate) struct Usage {
    id: Pid,
    clock: Option<ClockId>,
}

impl Usage {
    pub(crate) fn of(process: u32) -> Self {
        let id = Pid::from_raw(process.cast_signed());
        let clock = clock_getcpuclockid(id).ok();
        Self { id, clock }
    }

    pub(crate) fn processor_time(&self) -> Option<Duration> {
        Some(self.clock?.now().ok()?.into())
    }

    /// Whether a process that makes no progress is waiting by its own choice, and not for a core.
    pub(crate) fn is_asleep(&self) -> bool {
        let status = std::fs::read_to_string(format!("/proc/{}/stat", self.id));
        // The state follows the program's name, which is in brackets.
        status.is_ok_and(|status| {
            (status.rsplit_once(") ")).is_some_and(|(_, rest)| rest.starts_with('S'))
        })
    }

    /// Its memory, on a system that cannot limit it.
    pub(crate) fn unlimited_memory(&self) -> Option<u64> {
        None
    }

    /// Has Python say where it is, and stop.
    pub(crate) fn interrupt(&self) {
        let _ = kill(self.id, Signal::SIGPROF);
    }
}
