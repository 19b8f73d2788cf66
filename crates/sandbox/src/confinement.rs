//! What the system holds the process to, should an interpreter fail to.

use std::io;

use podhradi_arena::Script;

/// Measures the memory taken since the interpreter was ready.
pub struct MemoryGauge {
    /// Opened now, since nothing can be later.
    #[cfg(target_os = "linux")]
    status: std::fs::File,
    at_first: usize,
}

pub struct HardLimits {
    #[cfg(target_os = "linux")]
    data: usize,
}

#[cfg(target_os = "linux")]
impl MemoryGauge {
    pub fn new() -> io::Result<Self> {
        let status = std::fs::File::open("/proc/self/status")?;
        let mut gauge = Self {
            status,
            at_first: 0,
        };
        gauge.at_first = gauge.in_use();
        Ok(gauge)
    }

    fn bytes(&self, field: &str) -> Option<usize> {
        use std::io::Seek;
        (&self.status).rewind().ok()?;
        let status = io::read_to_string(&self.status).ok()?;
        let kilobytes = status.split_once(field)?.1.split_whitespace().next()?;
        Some(kilobytes.parse::<usize>().ok()? << 10)
    }

    fn in_use(&self) -> usize {
        self.bytes("VmRSS:").unwrap_or_default()
    }

    pub fn hard_limits(&self) -> io::Result<HardLimits> {
        let data = self.bytes("VmData:").ok_or(io::ErrorKind::Unsupported)?;
        // Beyond the watchdog's limit, since only the watchdog can name a line.
        let data = data + 2 * Script::MEMORY_BYTES;
        Ok(HardLimits { data })
    }
}

#[cfg(not(target_os = "linux"))]
impl MemoryGauge {
    pub fn new() -> io::Result<Self> {
        let at_first = Self { at_first: 0 }.in_use();
        Ok(Self { at_first })
    }

    fn in_use(&self) -> usize {
        memory_stats::memory_stats().map_or(0, |memory| memory.physical_mem)
    }

    pub fn hard_limits(&self) -> io::Result<HardLimits> {
        Ok(HardLimits {})
    }
}

impl MemoryGauge {
    pub fn is_exceeded(&mut self) -> bool {
        self.in_use().saturating_sub(self.at_first) > Script::MEMORY_BYTES
    }
}

impl HardLimits {
    /// From now on no file, socket, process or thread can be opened, where the system has such
    /// limits.
    pub fn impose(self) -> io::Result<()> {
        #[cfg(target_os = "linux")]
        {
            let data = rlimit::Resource::DATA.get_hard()?.min(self.data as u64);
            rlimit::Resource::DATA.set(data, data)?;
        }
        #[cfg(unix)]
        for resource in {
            use rlimit::Resource;
            [
                Resource::CORE,
                Resource::FSIZE,
                Resource::NPROC,
                Resource::NOFILE,
            ]
        } {
            resource.set(0, 0)?;
        }
        Ok(())
    }
}
