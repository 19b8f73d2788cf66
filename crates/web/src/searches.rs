//! Long work, kept off the threads that carry moves.

use std::sync::Arc;

use tokio::sync::Semaphore;

use crate::limits;
use podhradi_pages::refusal::{Refusal, Refused};

#[derive(Clone)]
pub struct Searches(Arc<Semaphore>);

impl Default for Searches {
    fn default() -> Self {
        Self(Arc::new(Semaphore::new(limits::SEARCHES)))
    }
}

impl Searches {
    /// Runs `work` on a thread of its own, or refuses at once if too much is running.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let permit = (self.0.clone().try_acquire_owned())
            .map_err(|_| Refusal::new(Refused::TooMany, "refused-busy"))?;
        let counted = move || {
            let _permit = permit;
            work()
        };
        blocking(counted).await
    }
}

/// Runs `work` on a thread of its own, uncounted: for what is short, and must not be refused.
pub async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Refusal> {
    (tokio::task::spawn_blocking(work).await)
        .map_err(|_| Refusal::new(Refused::Internal, "refused-internal"))
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_search_counts_until_its_work_ends_even_if_its_visitor_has_left() {
        let searches = Searches::default();
        let finish = Arc::new(Barrier::new(limits::SEARCHES + 1));
        for _ in 0..limits::SEARCHES {
            let finish = finish.clone();
            let abandoned = searches.run(move || finish.wait()).now_or_never();
            assert!(abandoned.is_none());
        }
        let one_too_many = searches.run(|| ()).await;
        finish.wait();
        assert_eq!(one_too_many.unwrap_err().kind, Refused::TooMany);

        drop(searches.0.acquire().await);
        assert_eq!(searches.run(|| 7).await.unwrap(), 7);
    }
}
