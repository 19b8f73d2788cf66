//! By itself RustPython collects only the youngest cycles. Those that outlive one collection, and
//! the classes of each load, would fill a bot's memory in the course of a league.

use rustpython_vm::gc_state::gc_state;

const OLDEST_GENERATION: usize = 2;
const MOST_NEW_SURVIVORS: isize = 5000;
const MOST_LOADS: u32 = 32;

#[derive(Default)]
pub struct Sweeper {
    survivors_after_sweep: usize,
    loads: u32,
}

impl Sweeper {
    pub fn before_load(&mut self) {
        self.loads += 1;
        if self.loads > MOST_LOADS {
            self.sweep();
        }
    }

    pub fn before_call(&mut self) {
        let new = survivors().wrapping_sub(self.survivors_after_sweep);
        if new.cast_signed() > MOST_NEW_SURVIVORS {
            self.sweep();
        }
    }

    fn sweep(&mut self) {
        gc_state().collect(OLDEST_GENERATION);
        (self.survivors_after_sweep, self.loads) = (survivors(), 0);
    }
}

/// The interpreter's counts can wrap below zero, so only their changes mean anything.
fn survivors() -> usize {
    let (_, middle, old) = gc_state().get_count();
    middle.wrapping_add(old)
}
