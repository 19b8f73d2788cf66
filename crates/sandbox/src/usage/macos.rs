#![expect(unsafe_code)]

use std::mem::MaybeUninit;
use std::time::Duration;

use mach2::mach_time::mach_timebase_info;
use nix::libc;
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

pub(crate) struct Usage {
    id: Pid,
}

impl Usage {
    pub(crate) fn of(process: u32) -> Self {
        let id = Pid::from_raw(process.cast_signed());
        Self { id }
    }

    fn task(&self) -> Option<libc::proc_taskinfo> {
        let mut task = MaybeUninit::<libc::proc_taskinfo>::uninit();
        let (id, size) = (self.id.as_raw(), size_of_val(&task) as i32);
        // SAFETY: the system fills as many bytes as it returns, and no more than `size`.
        unsafe {
            let room = task.as_mut_ptr().cast();
            let filled = libc::proc_pidinfo(id, libc::PROC_PIDTASKINFO, 0, room, size);
            (filled == size).then(|| task.assume_init())
        }
    }

    pub(crate) fn processor_time(&self) -> Option<Duration> {
        let task = self.task()?;
        // A tick is a nanosecond only on Intel's processors.
        let mut tick = mach_timebase_info { numer: 1, denom: 1 };
        // SAFETY: the pointer is valid for the call.
        unsafe { mach_timebase_info(&raw mut tick) };
        let ticks = task.pti_total_user + task.pti_total_system;
        Some(Duration::from_nanos(ticks) * tick.numer / tick.denom)
    }

    pub(crate) fn is_asleep(&self) -> bool {
        self.task().is_some_and(|task| task.pti_numrunning == 0)
    }

    /// It includes compressed memory, which the resident size does not.
    pub(crate) fn unlimited_memory(&self) -> Option<u64> {
        let mut usage = MaybeUninit::<libc::rusage_info_v0>::uninit();
        // SAFETY: on success the system has filled the version that we ask for.
        unsafe {
            let room = usage.as_mut_ptr().cast();
            let result = libc::proc_pid_rusage(self.id.as_raw(), libc::RUSAGE_INFO_V0, room);
            (result == 0).then(|| usage.assume_init().ri_phys_footprint)
        }
    }

    pub(crate) fn interrupt(&self) {
        let _ = kill(self.id, Signal::SIGPROF);
    }
}
