//! A process in a job object, which limits its memory and lets it start no other.

use std::io;
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::ExitStatusExt;
use std::process::ExitStatus;
use std::ptr::null;

use process_wrap::std::ChildWrapper;
use windows_sys::Win32::Foundation::{HANDLE, WAIT_TIMEOUT};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_ACTIVE_PROCESS,
    JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOB_OBJECT_LIMIT_PROCESS_MEMORY, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JobObjectExtendedLimitInformation, SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::Threading::{
    GetExitCodeProcess, INFINITE, OpenProcess, PROCESS_ALL_ACCESS, WaitForSingleObject,
};

/// The system ends it when this is dropped, even if we are killed.
#[derive(Debug)]
pub(super) struct Job {
    id: u32,
    process: OwnedHandle,
    job: OwnedHandle,
}

fn succeeded(result: i32) -> io::Result<()> {
    (result != 0)
        .then_some(())
        .ok_or_else(io::Error::last_os_error)
}

/// # Safety
/// `handle` is null, or new and nobody else's.
unsafe fn own(handle: HANDLE) -> io::Result<OwnedHandle> {
    let handle = unsafe { HandleOrNull::from_raw_handle(handle) };
    handle.try_into().map_err(|_| io::Error::last_os_error())
}

impl Job {
    /// The caller holds a handle of the process, so that `id` cannot come to mean another.
    pub(super) fn around(id: u32, memory: u64) -> io::Result<Self> {
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION {
            ProcessMemoryLimit: memory as usize,
            ..Default::default()
        };
        limits.BasicLimitInformation.ActiveProcessLimit = 1;
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_ACTIVE_PROCESS
            | JOB_OBJECT_LIMIT_PROCESS_MEMORY
            | JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        // SAFETY: both handles are new, and `limits` is of the kind and size that we say.
        unsafe {
            let process = own(OpenProcess(PROCESS_ALL_ACCESS, 0, id))?;
            let job = own(CreateJobObjectW(null(), null()))?;
            succeeded(SetInformationJobObject(
                job.as_raw_handle(),
                JobObjectExtendedLimitInformation,
                (&raw const limits).cast(),
                size_of_val(&limits) as u32,
            ))?;
            succeeded(AssignProcessToJobObject(
                job.as_raw_handle(),
                process.as_raw_handle(),
            ))?;
            Ok(Self { id, process, job })
        }
    }

    fn status_within(&self, milliseconds: u32) -> io::Result<Option<ExitStatus>> {
        let (process, mut code) = (self.process.as_raw_handle(), 0);
        // SAFETY: the handle is open.
        unsafe {
            if WaitForSingleObject(process, milliseconds) == WAIT_TIMEOUT {
                return Ok(None);
            }
            succeeded(GetExitCodeProcess(process, &raw mut code))?;
        }
        Ok(Some(ExitStatus::from_raw(code)))
    }
}

impl ChildWrapper for Job {
    fn inner(&self) -> &dyn ChildWrapper {
        self
    }

    fn inner_mut(&mut self) -> &mut dyn ChildWrapper {
        self
    }

    fn into_inner(self: Box<Self>) -> Box<dyn ChildWrapper> {
        self
    }

    fn id(&self) -> u32 {
        self.id
    }

    fn start_kill(&mut self) -> io::Result<()> {
        // SAFETY: the handle is open.
        succeeded(unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) })
    }

    fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.status_within(0)
    }

    fn wait(&mut self) -> io::Result<ExitStatus> {
        (self.status_within(INFINITE)?).ok_or_else(|| io::ErrorKind::TimedOut.into())
    }
}
