//! The line in which pupils wait for a core: one place each, served in order of arrival.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex};

use podhradi_pages::people::PersonId;

use crate::mutex::lock;
use crate::shell::runtime::spawn_blocking;

/// It is told how many are waiting.
pub type Work = Box<dyn FnOnce(usize) + Send>;

pub struct Line {
    most_served: usize,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    waiting: VecDeque<(PersonId, Work)>,
    servers: usize,
}

impl Line {
    pub fn new(most_served: usize) -> Self {
        Self {
            most_served,
            state: Arc::default(),
        }
    }

    /// Somebody who is waiting already keeps their place, with the new work for the old.
    pub fn join(&self, person: PersonId, work: Work) {
        let mut state = lock(&self.state);
        if state.servers < self.most_served {
            let shared = self.state.clone();
            spawn_blocking(move || serve(&shared));
            state.servers += 1;
        }
        match state.waiting.iter_mut().find(|waiting| waiting.0 == person) {
            Some(waiting) => waiting.1 = work,
            None => state.waiting.push_back((person, work)),
        }
    }

    /// From 1, while they wait.
    pub fn place(&self, person: PersonId) -> Option<usize> {
        let index = lock(&self.state)
            .waiting
            .iter()
            .position(|waiting| waiting.0 == person);
        index.map(|index| index + 1)
    }
}

fn serve(shared: &Mutex<State>) {
    loop {
        let mut state = lock(shared);
        let Some((_, work)) = state.waiting.pop_front() else {
            state.servers -= 1;
            return;
        };
        let waiting = state.waiting.len();
        drop(state);
        // The others are still served after a panic.
        let _ = catch_unwind(AssertUnwindSafe(|| work(waiting)));
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[tokio::test]
    async fn each_is_served_in_turn_and_asking_again_neither_gains_nor_loses_a_place() {
        let line = Line::new(1);
        let (served, order) = mpsc::channel();
        let (open, gate) = mpsc::channel::<()>();
        let job = |name: &'static str| -> Work {
            let served = served.clone();
            Box::new(move |waiting| served.send((name, waiting)).unwrap())
        };
        let first = job("first");
        let hold_up = move |waiting| {
            first(waiting);
            gate.recv().unwrap_err();
            panic!("a fault in one job");
        };
        line.join(PersonId(1), Box::new(hold_up));
        assert_eq!(order.recv(), Ok(("first", 0)));
        for (person, name) in [
            (2, "dropped"),
            (3, "third"),
            (2, "second"),
            (1, "first again"),
        ] {
            line.join(PersonId(person), job(name));
        }
        assert_eq!(
            [2, 3, 1, 4].map(|person| line.place(PersonId(person))),
            [Some(1), Some(2), Some(3), None]
        );
        drop(open);
        let rest: Vec<_> = order.iter().take(3).collect();
        assert_eq!(rest, [("second", 2), ("third", 1), ("first again", 0)]);
    }
}
