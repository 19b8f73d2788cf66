#![expect(unsafe_code)]

use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::time::Duration;

use windows_sys::Win32::Foundation::FILETIME;
use windows_sys::Win32::System::Threading::{
    GetProcessTimes, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION,
};

pub(crate) struct Usage {
    process: Option<OwnedHandle>,
}

impl Usage {
    pub(crate) fn of(process: u32) -> Self {
        // SAFETY: the handle is null, or new and ours.
        let process = unsafe {
            HandleOrNull::from_raw_handle(OpenProcess(
                PROCESS_QUERY_LIMITED_INFORMATION,
                0,
                process,
            ))
        };
        let process = process.try_into().ok();
        Self { process }
    }

    pub(crate) fn processor_time(&self) -> Option<Duration> {
        let process = self.process.as_ref()?.as_raw_handle();
        let [began, ended, kernel, user] = &mut [FILETIME::default(); 4];
        // SAFETY: the handle is open, and the pointers are valid for the call.
        let is_known = unsafe { GetProcessTimes(process, began, ended, kernel, user) } != 0;
        let ticks =
            |time: &FILETIME| u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime);
        is_known.then(|| Duration::from_nanos(100 * (ticks(kernel) + ticks(user))))
    }

    /// Windows has no cheap way to tell. A blocked script is ended by the wall clock.
    pub(crate) fn is_asleep(&self) -> bool {
        false
    }

    pub(crate) fn unlimited_memory(&self) -> Option<u64> {
        None
    }

    /// There are no signals. Python has a thread that watches its time instead.
    pub(crate) fn interrupt(&self) {}
}
