//! Ctrl-C during long work that has released the GIL.

use std::time::{Duration, Instant};

use pyo3::prelude::*;

/// Taking the GIL from a busy thread costs 5 ms, so it is not done much more often.
const PATIENCE: Duration = Duration::from_millis(50);

pub struct Interrupts(Instant);

impl Interrupts {
    pub fn new() -> Self {
        Self(Instant::now())
    }

    pub fn check(&mut self) -> PyResult<()> {
        if self.0.elapsed() < PATIENCE {
            return Ok(());
        }
        Python::attach(|py| py.check_signals())?;
        self.0 = Instant::now();
        Ok(())
    }
}
