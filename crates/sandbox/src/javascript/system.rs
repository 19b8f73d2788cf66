//! The clock and the pipes: those of a process, or in a browser those that the worker lends.

#[cfg(not(target_arch = "wasm32"))]
pub use in_a_process::*;
#[cfg(target_arch = "wasm32")]
pub use in_a_worker::*;

#[cfg(not(target_arch = "wasm32"))]
mod in_a_process {
    use std::io::{self, Write};
    pub use std::time::Instant;

    pub use cpu_time::ProcessTime;

    pub fn read_line(line: &mut String) -> io::Result<usize> {
        io::stdin().read_line(line)
    }

    pub fn write(bytes: &[u8]) -> io::Result<()> {
        io::stdout().write_all(bytes)
    }
}

#[cfg(target_arch = "wasm32")]
#[expect(unsafe_code, reason = "these are the module's imports and its export")]
mod in_a_worker {
    use std::cell::RefCell;
    use std::io::{self, BufRead, BufReader, Read};
    use std::time::Duration;

    #[link(wasm_import_module = "worker")]
    unsafe extern "C" {
        safe fn seconds() -> f64;
        fn receive(buffer: *mut u8, room: usize) -> usize;
        fn send(bytes: *const u8, length: usize);
    }

    #[unsafe(no_mangle)]
    extern "C" fn serve() {
        let _ = super::super::serve();
    }

    #[derive(Clone, Copy, PartialEq, PartialOrd)]
    pub struct Instant(Duration);

    pub type ProcessTime = Instant;

    impl Instant {
        pub fn now() -> Self {
            Self(Duration::from_secs_f64(seconds()))
        }

        pub fn checked_add(self, time: Duration) -> Option<Self> {
            self.0.checked_add(time).map(Self)
        }

        pub fn elapsed(self) -> Duration {
            Self::now().0.saturating_sub(self.0)
        }
    }

    struct Requests;

    impl Read for Requests {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            // SAFETY: The worker writes no more than there is room for.
            Ok(unsafe { receive(buffer.as_mut_ptr(), buffer.len()) })
        }
    }

    pub fn read_line(line: &mut String) -> io::Result<usize> {
        thread_local!(static INPUT: RefCell<BufReader<Requests>> = BufReader::new(Requests).into());
        INPUT.with_borrow_mut(|input| input.read_line(line))
    }

    pub fn write(bytes: &[u8]) -> io::Result<()> {
        // SAFETY: The worker only reads them.
        unsafe { send(bytes.as_ptr(), bytes.len()) };
        Ok(())
    }
}
