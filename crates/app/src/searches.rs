//! Long work, kept off the threads that carry moves.

use std::collections::HashMap;

use std::sync::{Arc, LazyLock, Mutex, Weak};

use podhradi_pages::limits::{SEARCH_WAIT, SEARCHES};

use podhradi_pages::refusal::{Refusal, Refused};
use podhradi_pages::visitor::{Visitor, VisitorId};
use tokio::sync::Semaphore;
use tokio::sync::oneshot::error::RecvError;

use crate::mutex::lock;
use crate::shell::runtime::{spawn, spawn_blocking, timeout};

tokio::task_local! {
    static ASKER: VisitorId;
}

/// Counts the searches within `work` as the visitor's. The guard does this for every request.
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
        let asker = ASKER.try_with(Clone::clone).unwrap_or(VisitorId::Host);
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
pub struct Searches {
    threads: Arc<Semaphore>,
    turns: Arc<Turns>,
}

impl Default for Searches {
    fn default() -> Self {
        Self {
            threads: Arc::new(Semaphore::new(SEARCHES)),
            turns: Arc::default(),
        }
    }
}

impl Searches {
    /// Runs `work` on a thread of its own, in turn. A member or guest has one search at a time,
    /// so none can hold the cores. It is refused if its turn does not come soon.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let permits = timeout(SEARCH_WAIT, async {
            let own = self.turns.own().acquire_owned().await;
            (own, self.threads.clone().acquire_owned().await)
        });
        let permits =
            (permits.await).ok_or_else(|| Refusal::new(Refused::TooMany, "refused-busy"))?;
        let counted = move || {
            let _permits = permits;
            work()
        };
        spawn_blocking(counted).await.map_err(internal)
    }
}

fn internal(_: RecvError) -> Refusal {
    Refusal::new(Refused::Internal, "refused-internal")
}

/// Runs `work` on a thread of its own, for what is short and must not be refused. It waits for no
/// search, but a member or guest has one such thread at a time.
pub async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Refusal> {
    static TURNS: LazyLock<Turns> = LazyLock::new(Turns::default);
    let turn = TURNS.own().acquire_owned().await;
    let counted = move || {
        let _turn = turn;
        work()
    };
    spawn_blocking(counted).await.map_err(internal)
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
    use podhradi_pages::people::PersonId;

    use super::*;

    async fn is_refused(search: impl Future<Output = Result<(), Refusal>>) -> bool {
        let (outcome, ()) = tokio::join!(biased; search, tokio::time::advance(SEARCH_WAIT));
        outcome.is_err_and(|refusal| refusal.kind == Refused::TooMany)
    }

    #[tokio::test(start_paused = true)]
    async fn a_search_counts_until_its_work_ends_even_if_its_visitor_has_left() {
        let searches = Searches::default();
        let finish = Arc::new(Barrier::new(SEARCHES + 1));
        for _ in 0..SEARCHES {
            let finish = finish.clone();
            let abandoned = searches.run(move || finish.wait()).now_or_never();
            assert!(abandoned.is_none());
        }
        let one_too_many = is_refused(searches.run(|| ())).await;
        finish.wait();
        assert!(one_too_many);
        assert_eq!(searches.run(|| 7).await.unwrap(), 7);
    }

    #[tokio::test(start_paused = true)]
    async fn a_member_has_one_search_at_a_time_and_holds_up_nobody_else() {
        let searches = Searches::default();
        let member = |id| VisitorId::Member(PersonId(id));
        let finish = Arc::new(Barrier::new(2));
        let held = finish.clone();
        ASKER
            .scope(member(1), searches.run(move || held.wait()))
            .now_or_never();
        let second = is_refused(ASKER.scope(member(1), searches.run(|| ()))).await;
        let anothers = ASKER.scope(member(2), searches.run(|| 7)).await;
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
