//! What has changed. A topic says only when to look again, so it gives nothing away.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::time::Duration;

use podhradi_model::{GroupId, PersonId, Visitor};
use tokio::sync::watch;

use crate::mutex::lock;

/// Changes to the household and to sharing reach every channel without one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    /// A group's boards, the bots that are handed in, and its list of rounds.
    Class(Option<GroupId>),
    /// How a group's round stands, or with no group the page's tournament.
    Standings(Option<GroupId>),
    /// One person's trials.
    Workshop(PersonId),
}

/// One for the process, so that no job has to carry it. A second app would only look in vain.
static TOPICS: Mutex<BTreeMap<Topic, watch::Sender<()>>> = Mutex::new(BTreeMap::new());

/// Call it after the change, however often.
pub fn publish(topic: Topic) {
    if let Some(sender) = lock(&TOPICS).get(&topic) {
        sender.send_replace(());
    }
}

impl Topic {
    pub fn class(visitor: &Visitor) -> Self {
        Self::Class(visitor.group().ok())
    }

    pub fn standings(visitor: &Visitor) -> Self {
        Self::Standings(visitor.group().ok())
    }

    pub(super) fn subscribe(self) -> watch::Receiver<()> {
        lock(&TOPICS).entry(self).or_default().subscribe()
    }

    /// The least time between two updates. A whole class may be looking at the standings.
    pub(super) fn pause(self) -> Duration {
        Duration::from_millis(if matches!(self, Self::Standings(_)) {
            750
        } else {
            250
        })
    }
}
