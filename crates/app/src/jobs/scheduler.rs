//! Whose work has the cores next.
//!
//! A free core goes to the waiting person who has used the least time. Nobody saves time up by
//! staying away: a newcomer starts level with whoever was served last.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use podhradi_model::VisitorId;
use tokio::sync::oneshot;

use crate::mutex::lock;
use crate::shell::runtime::{Instant, sleep, spawn};

/// Work that has run so long, such as a bot's endless loop, runs on but holds up nobody.
const OVERDUE: Duration = Duration::from_millis(250);
/// Beyond so many, no more jobs start, and beyond twice as many no requests. This bounds the threads
/// and the memory.
const MOST_OVERDUE: usize = 6;

/// Whose time the work counts as. Tournaments and rounds share `None`, so they cost the host nothing.
type Account = Option<VisitorId>;

/// Of one person's work, what a page is waiting for goes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    Request,
    Background,
}

#[derive(Clone)]
pub struct Scheduler(Arc<Mutex<State>>);

struct State {
    cores: usize,
    /// In order of arrival.
    waiting: Vec<(Account, Priority, oneshot::Sender<Core>)>,
    /// When each [`Core`] was given.
    running: Vec<Instant>,
    /// What the person served last had used by then.
    level: Duration,
    /// Of those who are above the level.
    used: HashMap<Account, Duration>,
}

/// The right to run, until it is dropped.
pub struct Core {
    scheduler: Scheduler,
    who: Account,
    since: Instant,
}

impl Scheduler {
    pub fn new(cores: usize) -> Self {
        Self(Arc::new(Mutex::new(State {
            cores,
            waiting: Vec::new(),
            running: Vec::new(),
            level: Duration::ZERO,
            used: HashMap::new(),
        })))
    }

    pub async fn core(&self, who: impl Into<Account>, priority: Priority) -> Core {
        let (give, given) = oneshot::channel();
        lock(&self.0).waiting.push((who.into(), priority, give));
        self.dispatch();
        let core = given.await.expect("whoever still waits stays in the list");
        let scheduler = self.clone();
        spawn(async move {
            sleep(OVERDUE).await;
            scheduler.dispatch();
        });
        core
    }

    fn dispatch(&self) {
        let next = || lock(&self.0).next();
        while let Some((who, since, give)) = next() {
            let scheduler = self.clone();
            // If it has just stopped waiting, this frees the core again.
            drop(give.send(Core {
                scheduler,
                who,
                since,
            }));
        }
    }
}

impl State {
    fn used_by(&self, who: &Account) -> Duration {
        self.used.get(who).copied().unwrap_or(self.level)
    }

    fn next(&mut self) -> Option<(Account, Instant, oneshot::Sender<Core>)> {
        self.waiting.retain(|(.., give)| !give.is_closed());
        let now = Instant::now();
        let in_time = self.running.iter().filter(|&&since| now - since < OVERDUE);
        if in_time.count() >= self.cores {
            return None;
        }
        let has_room = |priority| match priority {
            Priority::Request => self.running.len() < self.cores + 2 * MOST_OVERDUE,
            Priority::Background => self.running.len() < self.cores + MOST_OVERDUE,
        };
        let ranks = (self.waiting.iter().enumerate())
            .filter(|(_, (_, priority, _))| has_room(*priority))
            .map(|(index, (who, priority, _))| (self.used_by(who), *priority, index));
        let (level, _, index) = ranks.min()?;
        self.level = level;
        self.used.retain(|_, used| *used > level);
        self.running.push(now);
        let (who, _, give) = self.waiting.remove(index);
        Some((who, now, give))
    }
}

impl Drop for Core {
    fn drop(&mut self) {
        let mut state = lock(&self.scheduler.0);
        if let Some(index) = state.running.iter().position(|&since| since == self.since) {
            state.running.swap_remove(index);
        }
        let used = state.used_by(&self.who) + self.since.elapsed().min(OVERDUE);
        state.used.insert(self.who.clone(), used);
        drop(state);
        self.scheduler.dispatch();
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use futures_util::future::join_all;
    use podhradi_model::PersonId;

    use super::Priority::{Background, Request};
    use super::*;

    fn member(id: i64) -> VisitorId {
        VisitorId::Member(PersonId(id))
    }

    /// A job is a member, when it comes, and how long its slices are and how many. Gives the member
    /// of each slice, in the order played. The clock is the test's own.
    async fn order(cores: usize, jobs: &[(i64, u64, u64, usize)]) -> String {
        let (scheduler, order) = (&Scheduler::new(cores), &Mutex::new(String::new()));
        let play = |&(id, arrival, milliseconds, slices): &(i64, u64, u64, usize)| async move {
            sleep(Duration::from_millis(arrival)).await;
            for _ in 0..slices {
                let _core = scheduler.core(member(id), Background).await;
                lock(order).push_str(&id.to_string());
                sleep(Duration::from_millis(milliseconds)).await;
            }
        };
        join_all(jobs.iter().map(play)).await;
        lock(order).clone()
    }

    #[tokio::test(start_paused = true)]
    async fn people_take_turns() {
        let jobs = [1, 2, 3].map(|id| (id, 0, 50, 3));
        assert_eq!(order(1, &jobs).await, "123123123");
    }

    #[tokio::test(start_paused = true)]
    async fn longer_slices_or_more_jobs_gain_no_time() {
        let (long, short) = ((1, 0, 150, 3), (2, 0, 50, 6));
        let order_of_three = order(1, &[long, short, (3, 0, 50, 6)]).await;
        assert_eq!(order_of_three, "123232312323231");
        let many = (1, 0, 50, 2);
        let order = order(1, &[many, many, many, (2, 0, 50, 3), (3, 0, 50, 3)]).await;
        assert_eq!(order, "123123123111");
    }

    #[tokio::test(start_paused = true)]
    async fn a_newcomer_is_served_within_the_turn_and_has_saved_nothing_up() {
        let jobs = [(1, 0, 50, 5), (2, 0, 50, 5), (3, 275, 50, 3)];
        assert_eq!(order(1, &jobs).await, "1212123123123");
    }

    #[tokio::test(start_paused = true)]
    async fn work_that_does_not_end_holds_up_the_others_only_until_it_is_overdue() {
        let (scheduler, start) = (Scheduler::new(1), Instant::now());
        let mut endless = Vec::new();
        for id in 0..=MOST_OVERDUE as u32 {
            endless.push(scheduler.core(member(id.into()), Background).await);
            assert_eq!(start.elapsed(), id * OVERDUE);
        }
        let mut one_too_many = std::pin::pin!(scheduler.core(None, Background));
        assert!(one_too_many.as_mut().now_or_never().is_none());
        sleep(10 * OVERDUE).await;
        assert!(one_too_many.as_mut().now_or_never().is_none());
        assert!(scheduler.core(member(9), Request).now_or_never().is_some());
        endless.pop();
        assert!(one_too_many.now_or_never().is_some());
    }

    #[tokio::test(start_paused = true)]
    async fn a_request_goes_before_its_askers_job_and_one_that_left_is_passed_over() {
        let scheduler = Scheduler::new(1);
        let held = scheduler.core(member(1), Request).await;
        assert!(scheduler.core(member(2), Request).now_or_never().is_none());
        let mut waiting =
            [Background, Request].map(|kind| Box::pin(scheduler.core(VisitorId::Host, kind)));
        let mut served = || waiting.each_mut().map(|core| core.now_or_never());
        assert!(matches!(served(), [None, None]));
        drop(held);
        assert!(matches!(served(), [None, Some(_)]));
    }
}
