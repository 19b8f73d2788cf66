//! The clock, timers and tasks. In a browser, those of `std` and `tokio` compile and then panic.

use std::num::NonZeroUsize;
use std::ops::{Add, Sub};
use std::sync::OnceLock;
use std::time::Duration;

use futures_util::future::BoxFuture;
use jiff::Zoned;
use tokio::sync::oneshot;

/// Keeps the time and runs work.
pub trait Runtime: Sync {
    /// The time since any fixed moment. It never goes back.
    fn now(&self) -> Duration;

    /// The date and time where the host is.
    fn local_time(&self) -> Zoned;

    /// Ends after `time`, counted from this call.
    fn sleep(&self, time: Duration) -> BoxFuture<'static, ()>;

    /// Runs `task` to its end, starting after this call has returned.
    fn spawn(&self, task: BoxFuture<'static, ()>);

    /// Runs `work` where it holds up no task, if there is such a place.
    fn spawn_blocking(&self, work: Box<dyn FnOnce() + Send>);

    /// How much blocking work can run side by side.
    fn cores(&self) -> NonZeroUsize;
}

static RUNTIME: OnceLock<&'static dyn Runtime> = OnceLock::new();

pub fn install(runtime: &'static dyn Runtime) {
    RUNTIME.get_or_init(|| runtime);
}

fn runtime() -> &'static dyn Runtime {
    #[cfg(test)]
    install(&tests::Paused);
    *RUNTIME.get().expect("opening an app installs the runtime")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Instant(Duration);

impl Instant {
    pub fn now() -> Self {
        Self(runtime().now())
    }

    pub fn elapsed(self) -> Duration {
        Self::now() - self
    }
}

impl Add<Duration> for Instant {
    type Output = Self;

    fn add(self, time: Duration) -> Self {
        Self(self.0 + time)
    }
}

impl Sub for Instant {
    type Output = Duration;

    /// Zero if `earlier` is later.
    fn sub(self, earlier: Self) -> Duration {
        self.0.saturating_sub(earlier.0)
    }
}

pub fn local_time() -> Zoned {
    runtime().local_time()
}

pub fn sleep(time: Duration) -> BoxFuture<'static, ()> {
    runtime().sleep(time)
}

pub fn sleep_until(end: Instant) -> BoxFuture<'static, ()> {
    sleep(end - Instant::now())
}

/// `None` if the time is up first.
pub async fn timeout<T>(time: Duration, work: impl Future<Output = T>) -> Option<T> {
    tokio::select! {
        biased;
        value = work => Some(value),
        () = sleep(time) => None,
    }
}

/// The task runs whether or not anybody waits for its value, which is an error after a panic.
pub fn spawn<T: Send + 'static>(
    task: impl Future<Output = T> + Send + 'static,
) -> oneshot::Receiver<T> {
    let (reply, value) = oneshot::channel();
    runtime().spawn(Box::pin(async move { drop(reply.send(task.await)) }));
    value
}

/// Like [`spawn`], for work that computes or waits without yielding.
pub fn spawn_blocking<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> oneshot::Receiver<T> {
    let (reply, value) = oneshot::channel();
    runtime().spawn_blocking(Box::new(move || drop(reply.send(work()))));
    value
}

pub fn cores() -> NonZeroUsize {
    runtime().cores()
}

#[cfg(test)]
#[expect(clippy::disallowed_methods, reason = "the tests are their own shell")]
mod tests {
    use tokio::time;

    use super::*;

    /// Follows the clock of a `#[tokio::test(start_paused = true)]`.
    pub struct Paused;

    impl Runtime for Paused {
        fn now(&self) -> Duration {
            thread_local!(static START: time::Instant = time::Instant::now());
            START.with(time::Instant::elapsed)
        }

        fn local_time(&self) -> Zoned {
            "2026-01-05T12:00[+01:00]"
                .parse()
                .expect("it is well formed")
        }

        fn sleep(&self, time: Duration) -> BoxFuture<'static, ()> {
            Box::pin(time::sleep(time))
        }

        fn spawn(&self, task: BoxFuture<'static, ()>) {
            tokio::spawn(task);
        }

        fn spawn_blocking(&self, work: Box<dyn FnOnce() + Send>) {
            tokio::task::spawn_blocking(work);
        }

        fn cores(&self) -> NonZeroUsize {
            NonZeroUsize::MIN
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_timeout_gives_up_at_its_time_and_not_before() {
        let (start, second) = (Instant::now(), Duration::from_secs(1));
        assert_eq!(timeout(second * 2, sleep(second)).await, Some(()));
        assert_eq!(timeout(second * 2, sleep(second * 9)).await, None);
        assert_eq!(start.elapsed().as_secs(), 3);
    }
}
