//! The thread that holds a call to its time and memory.
//!
//! It counts processor time, so a busy machine or a paused program costs a bot nothing. It looks
//! in now and then, so a quick call pays for no clock.

use std::io;
use std::thread;
use std::time::Duration;

use cpu_time::ProcessTime;

use crate::call::{self, Excess};
use crate::confinement::MemoryGauge;

const SHORTEST_TICK: Duration = Duration::from_millis(5);
const LONGEST_TICK: Duration = Duration::from_millis(50);
/// How long an interpreter may take to notice an interruption. It notices none within one
/// operation, such as a huge power.
const GRACE: Duration = Duration::from_millis(300);

pub fn start(
    mut gauge: MemoryGauge,
    time: Duration,
    interrupt: impl Fn() + Send + 'static,
) -> io::Result<()> {
    let tick = (time / 4).clamp(SHORTEST_TICK, LONGEST_TICK);
    let watch = move || {
        let (mut before, mut overrun) = (ProcessTime::now(), Duration::ZERO);
        loop {
            thread::sleep(tick);
            let mut current = call::current();
            let Some(call) = &mut *current else { continue };
            let now = ProcessTime::now();
            let since = now.duration_since(std::mem::replace(&mut before, now));
            let spent = call.spent.map_or(Duration::ZERO, |spent| spent + since);
            call.spent = Some(spent);
            if call.excess.is_none() {
                call.excess = (spent > call.time).then_some(Excess::Time);
                call.excess = call
                    .excess
                    .or(gauge.is_exceeded().then_some(Excess::Memory));
                if call.excess.is_some() {
                    overrun = spent;
                    interrupt();
                }
            } else if spent.saturating_sub(overrun) > GRACE
                && let Some(call) = current.take()
            {
                call.abandon(None);
            }
        }
    };
    thread::Builder::new().spawn(watch).map(drop)
}
