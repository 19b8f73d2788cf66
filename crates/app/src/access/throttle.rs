//! How often somebody may ask, and how often they may guess a code.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::IpAddr;
use std::sync::Mutex;
use std::time::Duration;

use podhradi_model::limits::{GUESSES, GUESSES_IN_ALL, Rate};
use podhradi_model::{Refusal, Refused};

use crate::mutex::lock;
use crate::shell::runtime::Instant;

/// For each key, the time at which all that it has used is paid off.
pub struct Throttle<Key> {
    rate: Rate,
    debts: Mutex<HashMap<Key, Instant>>,
}

impl<Key: Eq + Hash> Throttle<Key> {
    pub fn new(rate: Rate) -> Self {
        Self {
            rate,
            debts: Mutex::default(),
        }
    }

    /// How long it is until `key` may go once more.
    pub fn wait(&self, key: &Key) -> Duration {
        let debts = lock(&self.debts);
        let debt = debts
            .get(key)
            .map_or(Duration::ZERO, |paid| *paid - Instant::now());
        debt.saturating_sub(self.rate.gap * (self.rate.burst - 1))
    }

    pub fn count(&self, key: Key) {
        let mut debts = lock(&self.debts);
        let now = Instant::now();
        if debts.len() == debts.capacity() {
            debts.retain(|_, paid| *paid > now);
        }
        let paid = debts.entry(key).or_insert(now);
        *paid = now.max(*paid) + self.rate.gap;
    }
}

/// One address runs out long before all do, so a prankster cannot shut a class out.
pub struct Guesses {
    each: Throttle<Option<IpAddr>>,
    all: Throttle<()>,
}

impl Default for Guesses {
    fn default() -> Self {
        Self {
            each: Throttle::new(GUESSES),
            all: Throttle::new(GUESSES_IN_ALL),
        }
    }
}

impl Guesses {
    /// Comes before the code is looked at, or the answer would tell a right guess from a wrong one.
    pub fn allow(&self, address: Option<IpAddr>) -> Result<(), Refusal> {
        let wait = self.each.wait(&address).max(self.all.wait(&()));
        (wait.is_zero().then_some(()))
            .ok_or_else(|| Refusal::new(Refused::TooMany, "refused-guessing"))
    }

    pub fn count_wrong(&self, address: Option<IpAddr>) {
        self.each.count(address);
        self.all.count(());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many wrong guesses get an answer, when each comes from the address that `from` gives.
    fn answered(guesses: &Guesses, from: impl Fn(u16) -> u16) -> u32 {
        let addresses = (0..1000).map(|count| Some(IpAddr::from([from(count); 8])));
        let allowed = addresses.filter(|address| guesses.allow(*address).is_ok());
        allowed
            .map(|address| guesses.count_wrong(address))
            .fold(0, |count, ()| count + 1)
    }

    #[tokio::test(start_paused = true)]
    async fn one_address_runs_out_of_guesses_and_leaves_the_others_theirs() {
        let guesses = Guesses::default();
        assert_eq!(answered(&guesses, |_| 1), GUESSES.burst);
        assert_eq!(answered(&guesses, |_| 2), GUESSES.burst);
        tokio::time::advance(GUESSES.gap * 3).await;
        assert_eq!(answered(&guesses, |_| 1), 3);
    }

    #[tokio::test(start_paused = true)]
    async fn many_addresses_together_get_one_guess_a_second() {
        let guesses = Guesses::default();
        assert_eq!(answered(&guesses, |count| count), GUESSES_IN_ALL.burst);
        tokio::time::advance(Duration::from_secs(10)).await;
        assert_eq!(answered(&guesses, |count| count), 10);
    }
}
