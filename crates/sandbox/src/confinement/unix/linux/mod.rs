//! Linux: resource limits, Landlock and seccomp. A process keeps them all when it becomes Python.

mod calls;
mod files;

use std::io;
use std::os::unix::process::parent_id;

use nix::sys::prctl::set_pdeathsig;
use nix::sys::signal::Signal;
use rlimit::Resource;

use super::{Launch, give_up_resources, lower};
use crate::confinement::{JAVASCRIPT_BYTES, PYTHON_BYTES};

/// What a process may map beyond its data: code, and its stack.
const OTHER_MAPPINGS: u64 = 192 << 20;

/// Imposes all that it can, and then tells of the first failure.
pub(super) fn confine(launch: &Launch) -> io::Result<()> {
    let python = launch.python.as_ref();
    [
        end_with(launch.parent),
        limit_memory(launch),
        give_up_resources(),
        files::restrict(python),
        calls::restrict(python.is_some()),
    ]
    .into_iter()
    .collect()
}

fn end_with(parent: u32) -> io::Result<()> {
    set_pdeathsig(Signal::SIGKILL)?;
    if parent_id() != parent {
        // It has died already.
        std::process::exit(1);
    }
    Ok(())
}

fn limit_memory(launch: &Launch) -> io::Result<()> {
    let (data, all) = match &launch.python {
        Some(python) => (python.memory + PYTHON_BYTES, python.memory + PYTHON_BYTES),
        None => {
            let status = std::fs::read_to_string("/proc/self/status")?;
            let bytes = |field| {
                let kibibytes = status.split_once(field)?.1.split_whitespace().next()?;
                Some((kibibytes.parse::<u64>().ok()? << 10) + JAVASCRIPT_BYTES)
            };
            (bytes("VmData:").zip(bytes("VmSize:"))).ok_or(io::ErrorKind::Unsupported)?
        }
    };
    lower(Resource::DATA, data)?;
    // Memory that is filled and then made read-only no longer counts as data.
    lower(Resource::AS, all + OTHER_MAPPINGS)
}
