//! The threads that batches share.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::convert::refusal;

/// A pool of so many threads, or of one for each core. `None` stands for the caller's thread alone.
///
/// A forked process has none of its parent's threads, so each process has pools of its own. The
/// GIL keeps Python from forking while the lock is held.
pub fn pool(_: Python<'_>, threads: Option<usize>) -> PyResult<Option<&'static ThreadPool>> {
    type Pools = BTreeMap<(u32, Option<usize>), &'static ThreadPool>;
    static POOLS: Mutex<Pools> = Mutex::new(BTreeMap::new());
    if threads == Some(1) {
        return Ok(None);
    }
    let mut pools = POOLS.lock().unwrap_or_else(PoisonError::into_inner);
    let key = (std::process::id(), threads);
    if let Some(&pool) = pools.get(&key) {
        return Ok(Some(pool));
    }
    let pool = ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0));
    let pool = &*Box::leak(Box::new(pool.build().map_err(refusal)?));
    pools.insert(key, pool);
    Ok(Some(pool))
}
