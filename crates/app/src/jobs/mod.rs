//! The job queue: all long work, kept off the threads that carry moves and shared fairly among people.

mod scheduler;

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::{Arc, LazyLock, Mutex, Weak};
use std::time::Duration;

use podhradi_model::limits::SEARCH_WAIT;
use podhradi_model::{Refusal, Refused, Visitor, VisitorId};
use tokio::sync::Semaphore;
use tokio::sync::oneshot::error::RecvError;

use crate::mutex::lock;
use crate::shell::runtime::{Instant, cores, spawn, spawn_blocking, timeout};
use scheduler::{Priority, Scheduler};

/// With thirty people on two cores, each has a turn in every second.
const SLICE_TIME: Duration = Duration::from_millis(50);

tokio::task_local! {
    static ASKER: VisitorId;
}

fn asker() -> VisitorId {
    ASKER.try_with(Clone::clone).unwrap_or(VisitorId::Host)
}

/// Counts the jobs within `work` as the visitor's. The guard does this for every request.
pub fn on_behalf_of<Work: Future>(
    visitor: &Visitor,
    work: Work,
) -> impl Future<Output = Work::Output> + use<Work> {
    ASKER.scope(visitor.limit_id(), work)
}

/// Lets each member and guest do one thing at a time.
#[derive(Default)]
pub struct Turns(Mutex<HashMap<VisitorId, Weak<Semaphore>>>);

impl Turns {
    pub fn own(&self) -> Arc<Semaphore> {
        let fresh = Arc::new(Semaphore::new(1));
        let asker = asker();
        if asker == VisitorId::Host {
            return fresh;
        }
        let mut turns = lock(&self.0);
        turns.retain(|_, turn| turn.strong_count() > 0);
        let turn = turns.entry(asker).or_insert_with(|| Arc::downgrade(&fresh));
        turn.upgrade().unwrap_or(fresh)
    }
}

#[derive(Clone)]
pub struct JobQueue {
    scheduler: Scheduler,
    turns: Arc<Turns>,
}

/// A job's time on a core.
pub struct Slice(Instant);

impl Slice {
    pub fn elapsed(&self) -> Duration {
        self.0.elapsed()
    }

    pub fn is_over(&self) -> bool {
        self.elapsed() >= SLICE_TIME
    }
}

impl JobQueue {
    pub fn new() -> Self {
        Self {
            scheduler: Scheduler::new(cores().get()),
            turns: Arc::default(),
        }
    }

    /// Runs `work` in one piece, for a request that waits for it. A member or guest has one such at
    /// a time. It is refused if its turn does not come soon.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let permits = timeout(SEARCH_WAIT, async {
            let own = self.turns.own().acquire_owned().await;
            (own, self.scheduler.core(asker(), Priority::Request).await)
        });
        let permits =
            (permits.await).ok_or_else(|| Refusal::new(Refused::TooMany, "refused-busy"))?;
        holding(permits, work).await
    }

    /// Runs a piece of a job that no request waits for, in turn with other people's. It is to return
    /// soon after its slice [is over](Slice::is_over).
    pub async fn run_slice<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Slice) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let core = self
            .scheduler
            .core(ASKER.try_with(Clone::clone).ok(), Priority::Background)
            .await;
        holding(core, || work(&Slice(Instant::now()))).await
    }

    /// Gives `job` one slice after another, until it has its result.
    pub async fn run_in_slices<T: Send + 'static>(
        &self,
        mut job: impl FnMut(&Slice) -> Option<T> + Send + 'static,
    ) -> Result<T, Refusal> {
        loop {
            // A finished job is dropped within its slice, since ending its bots blocks.
            match self.run_slice(|slice| job(slice).ok_or(job)).await? {
                Ok(result) => return Ok(result),
                Err(unfinished) => job = unfinished,
            }
        }
    }
}

/// For one tournament. A core is left to the games in play.
pub fn spare_cores() -> NonZeroUsize {
    NonZeroUsize::new(cores().get() - 1).unwrap_or(NonZeroUsize::MIN)
}

/// Runs `work` at once, for what is short and must not be refused, such as a computer's move. A
/// member or guest has one such at a time.
pub async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Refusal> {
    static TURNS: LazyLock<Turns> = LazyLock::new(Turns::default);
    holding(TURNS.own().acquire_owned().await, work).await
}

/// The `permit` lasts as long as the work, even if nobody waits for it any more.
async fn holding<T: Send + 'static>(
    permit: impl Send + 'static,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Refusal> {
    let counted = move || {
        let _permit = permit;
        work()
    };
    spawn_blocking(counted).await.map_err(internal)
}

/// For a task that has panicked.
pub fn internal(_: RecvError) -> Refusal {
    Refusal::new(Refused::Internal, "refused-internal")
}

/// Finishes `work` even if its visitor leaves, for what must not stop halfway.
pub async fn to_its_end<T: Send + 'static>(
    work: impl Future<Output = Result<T, Refusal>> + Send + 'static,
) -> Result<T, Refusal> {
    spawn(work).await.map_err(internal)?
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use futures_util::FutureExt;
    use podhradi_model::PersonId;

    use super::*;

    async fn is_refused(request: impl Future<Output = Result<(), Refusal>>) -> bool {
        let (outcome, ()) = tokio::join!(biased; request, tokio::time::advance(SEARCH_WAIT));
        outcome.is_err_and(|refusal| refusal.kind == Refused::TooMany)
    }

    #[tokio::test(start_paused = true)]
    async fn a_job_gets_slices_until_it_has_its_result_and_a_panic_frees_its_core() {
        let (jobs, mut slices) = (JobQueue::new(), 0);
        let broken = jobs.run_in_slices::<()>(|_| panic!("a fault in one job"));
        assert_eq!(broken.await.unwrap_err().kind, Refused::Internal);
        let start = Instant::now();
        let counted = jobs.run_in_slices(move |_| {
            slices += 1;
            (slices == 3).then_some(slices)
        });
        assert_eq!(counted.await.unwrap(), 3);
        assert_eq!(start.elapsed(), Duration::ZERO);
    }

    #[tokio::test(start_paused = true)]
    async fn a_member_has_one_request_at_a_time_even_after_leaving_and_holds_up_nobody_else() {
        let jobs = JobQueue::new();
        let member = |id| VisitorId::Member(PersonId(id));
        let finish = Arc::new(Barrier::new(2));
        let held = finish.clone();
        ASKER
            .scope(member(1), jobs.run(move || held.wait()))
            .now_or_never();
        let second = is_refused(ASKER.scope(member(1), jobs.run(|| ()))).await;
        let anothers = ASKER.scope(member(2), jobs.run(|| 7)).await;
        finish.wait();
        assert!(second);
        assert_eq!(anothers.unwrap(), 7);
    }

    #[tokio::test(start_paused = true)]
    async fn a_members_short_work_waits_for_their_own_and_is_not_refused() {
        let member = VisitorId::Member(PersonId(3));
        let finish = Arc::new(Barrier::new(2));
        let held = finish.clone();
        ASKER
            .scope(member.clone(), blocking(move || held.wait()))
            .now_or_never();
        let mut second = std::pin::pin!(ASKER.scope(member, blocking(|| 7)));
        assert!(second.as_mut().now_or_never().is_none());
        assert_eq!(blocking(|| 1).await.unwrap(), 1);
        let has_waited = second.as_mut().now_or_never().is_none();
        finish.wait();
        assert!(has_waited);
        assert_eq!(second.await.unwrap(), 7);
    }
}
