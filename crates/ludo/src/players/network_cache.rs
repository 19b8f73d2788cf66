//! The network for a setup: one that is built in, or else one from a short practice.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::network::Network;
use super::shipped_networks::{is_shipped, shipped};
use super::training::Session;
use crate::Setup;

/// How many networks are remembered. One takes up to a few megabytes.
const REMEMBERED: usize = 32;

/// What [`Champion`](crate::Champion) does before its first move under new rules. This lets it be
/// done earlier, a little at a time, and be kept. The whole process shares one for each setup.
///
/// ```
/// use podhradi_ludo::{Draft, Practice};
///
/// let setup = Draft::from_toml(b"track = 16")?.setup(0, 2)?.with_practice(0.01);
/// let practice = Practice::of(&setup).expect("no network is built in for these rules");
/// while practice.advance(|| true).is_none() {}
/// # Ok::<(), podhradi_ludo::RuleError>(())
/// ```
#[derive(Clone)]
pub struct Practice(Arc<Entry>);

struct Entry {
    setup: Setup,
    under_way: Mutex<Option<Session>>,
    /// With its file.
    learned: OnceLock<(Network, Vec<u8>)>,
}

impl Practice {
    /// `None` if the setup needs none, or allows none.
    pub fn of(setup: &Setup) -> Option<Self> {
        (setup.practice_seconds() > 0.0 && !is_shipped(setup)).then(|| Self::shared(setup))
    }

    /// Practises until it is done or it `pauses`. Once done, it returns what it has learned as a file.
    pub fn advance(&self, pauses: impl FnMut() -> bool) -> Option<&[u8]> {
        Some(&self.learn(pauses)?.1)
    }

    /// Takes a file from [`Practice::advance`] in place of the work, and tells whether it fits.
    /// It is what the work would give only if it comes from the same [`FINGERPRINT`](crate::FINGERPRINT).
    pub fn restore(&self, file: Vec<u8>) -> bool {
        let fits = |network: &Network| network.check(&self.0.setup).is_ok();
        let network = Network::from_practice_bytes(&file).filter(fits);
        network
            .map(|network| self.0.learned.get_or_init(|| (network, file)))
            .is_some()
    }

    /// Practice depends on the setup alone, so remembering it changes nothing but the wait.
    fn shared(setup: &Setup) -> Self {
        static LATEST_FIRST: Mutex<VecDeque<Practice>> = Mutex::new(VecDeque::new());

        let mut known = LATEST_FIRST.lock().unwrap_or_else(PoisonError::into_inner);
        let index = (known.iter()).position(|known| known.0.setup.is_practised_as(setup));
        let practice = index.and_then(|index| known.remove(index));
        known.push_front(practice.unwrap_or_else(|| {
            Self(Arc::new(Entry {
                setup: setup.clone(),
                under_way: Mutex::default(),
                learned: OnceLock::new(),
            }))
        }));
        known.truncate(REMEMBERED);
        known[0].clone()
    }

    /// Threads that ask at once share the work.
    fn learn(&self, mut pauses: impl FnMut() -> bool) -> Option<&(Network, Vec<u8>)> {
        let Entry {
            setup,
            under_way,
            learned,
        } = &*self.0;
        let mut under_way = under_way.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(learned) = learned.get() {
            return Some(learned);
        }
        if let Some(network) = shipped(setup) {
            return Some(learned.get_or_init(|| (network, Vec::new())));
        }
        let mut session = under_way.take().unwrap_or_else(|| Session::new(setup));
        while session.play_a_game() {
            if pauses() {
                *under_way = Some(session);
                return None;
            }
        }
        let network = session.finish();
        let file = network.to_practice_bytes();
        // A file rounds the weights, and a restored network is to play the same moves.
        Some(learned.get_or_init(|| (Network::from_practice_bytes(&file).unwrap_or(network), file)))
    }
}

/// `None` if none is built in and the setup allows no practice.
pub(super) fn network_for(setup: &Setup) -> Option<Network> {
    if setup.practice_seconds() <= 0.0 {
        return shipped(setup);
    }
    Some(Practice::shared(setup).learn(|| false)?.0.clone())
}
