//! Measures a script's time from outside, where the script cannot tamper with it.
//!
//! Its time is the processor time that it takes, and the time that it sleeps. So a busy machine or
//! a suspended program costs it nothing.

use std::time::Duration;

use crate::confinement::memory_limit;
use crate::usage::Usage;

/// How long a script that is out of time may take to say where it is.
const GRACE: Duration = Duration::from_millis(300);

pub(crate) struct Meter {
    usage: Usage,
    /// The processor time at its last answer. What it takes between calls counts for the next.
    counted: Duration,
    allowance: Duration,
    call: Option<CallSoFar>,
    /// Only Python can sleep, and only it handles an interruption.
    can_sleep: bool,
    /// Whether it was killed for its memory, on a system that leaves that to us.
    pub(crate) is_too_large: bool,
}

#[derive(Default)]
struct CallSoFar {
    /// The processor time at the last look.
    seen: Option<Duration>,
    has_slept: bool,
    asleep: Duration,
}

impl Meter {
    pub(crate) fn new(usage: Usage, can_sleep: bool) -> Self {
        Self {
            usage,
            counted: Duration::ZERO,
            allowance: Duration::MAX,
            call: None,
            can_sleep,
            is_too_large: false,
        }
    }

    pub(crate) fn begin(&mut self, allowance: Duration) {
        (self.allowance, self.call) = (allowance, Some(CallSoFar::default()));
    }

    /// The call's time. `slept` is what the script admits to, which is finer than our looks.
    pub(crate) fn end(&mut self, slept: Duration) -> Duration {
        let now = self.usage.processor_time().unwrap_or(self.counted);
        let asleep = self.call.take().unwrap_or_default().asleep;
        let computed = now.saturating_sub(std::mem::replace(&mut self.counted, now));
        computed + asleep.max(slept.min(self.allowance))
    }

    /// Looks at the process, `tick` after the last look. Returns whether it must be killed.
    pub(crate) fn is_overdue(&mut self, tick: Duration) -> bool {
        if self.usage.unlimited_memory() > Some(memory_limit(self.can_sleep)) {
            self.is_too_large = true;
            return true;
        }
        let Some(now) = self.usage.processor_time() else {
            return false;
        };
        let mut spent = now.saturating_sub(self.counted);
        if let Some(call) = self.call.as_mut().filter(|_| self.can_sleep) {
            let progress = call.seen.replace(now).map(|seen| now.saturating_sub(seen));
            if progress.is_some_and(|progress| progress < tick / 2) && self.usage.is_asleep() {
                // The first time it may have answered, while we were waiting for a core.
                if std::mem::replace(&mut call.has_slept, true) {
                    call.asleep += tick;
                }
            }
            spent += call.asleep;
            if spent > self.allowance && !call.asleep.is_zero() {
                self.usage.interrupt();
            }
        }
        spent > self.allowance.saturating_add(GRACE)
    }
}
