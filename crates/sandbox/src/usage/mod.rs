//! What the system knows of a child process. Each system has a `Usage` with the same functions.

#[cfg(not(any(target_os = "macos", windows)))]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
mod windows;

#[cfg(not(any(target_os = "macos", windows)))]
pub(crate) use linux::Usage;
#[cfg(target_os = "macos")]
pub(crate) use macos::Usage;
#[cfg(windows)]
pub(crate) use windows::Usage;
