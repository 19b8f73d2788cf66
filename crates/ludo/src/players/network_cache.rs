//! The network for a setup: one that is built in, or else one from a short practice.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::network::Network;
use super::shipped_networks::shipped;
use super::training::practise;
use crate::Setup;

/// How many networks are remembered. One takes up to a few megabytes.
const REMEMBERED: usize = 32;

/// `None` if none is built in and the setup allows no practice. Practice depends on the setup alone,
/// so remembering it changes nothing but the wait. Threads that ask at once share the work.
pub(super) fn network_for(setup: &Setup) -> Option<Network> {
    type Entry = (Setup, Arc<OnceLock<Network>>);
    static LATEST_FIRST: Mutex<VecDeque<Entry>> = Mutex::new(VecDeque::new());

    if setup.practice_seconds() <= 0.0 {
        return shipped(setup);
    }
    let place = {
        let mut known = LATEST_FIRST.lock().unwrap_or_else(PoisonError::into_inner);
        let index = known
            .iter()
            .position(|(known, _)| known.is_practised_as(setup));
        let entry = index.and_then(|index| known.remove(index));
        known.push_front(entry.unwrap_or_else(|| (setup.clone(), Arc::default())));
        known.truncate(REMEMBERED);
        Arc::clone(&known[0].1)
    };
    Some(
        place
            .get_or_init(|| shipped(setup).unwrap_or_else(|| practise(setup)))
            .clone(),
    )
}
