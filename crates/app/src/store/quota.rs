//! How much a member may keep, so that none can fill the disk.

use podhradi_model::{Refusal, Refused, Visitor};
use rusqlite::{Connection, Result};

use super::Store;

#[derive(Clone, Copy)]
pub struct Quota {
    /// The query for how much its one parameter, a person, has.
    pub used: &'static str,
    pub most: u64,
    /// The key of the refusal, which gets `most` as `$detail`.
    pub message: &'static str,
}

impl Quota {
    fn used_by(&self, database: &Connection, owner: i64) -> Result<u64> {
        let used: Option<i64> =
            (database.prepare_cached(self.used)?).query_one([owner], |row| row.get(0))?;
        Ok(used.unwrap_or(0).unsigned_abs())
    }
}

impl Store {
    /// Like [`write`](Self::write), but refuses a change that takes a member beyond a quota.
    pub(crate) async fn write_within<T: Send + 'static>(
        &self,
        visitor: &Visitor,
        quotas: &[Quota],
        change: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T, Refusal> {
        let owner = visitor.owner()?.0;
        let quotas = if visitor.is_host {
            Vec::new()
        } else {
            quotas.to_vec()
        };
        let checked = move |database: &Connection| {
            let before = quotas.iter().map(|quota| quota.used_by(database, owner));
            let before = before.collect::<Result<Vec<_>>>()?;
            database.execute_batch("SAVEPOINT quota")?;
            let value = change(database)?;
            for (quota, before) in quotas.iter().zip(before) {
                // The host may have given them more, and what adds nothing to that must still work.
                if quota.used_by(database, owner)? > quota.most.max(before) {
                    database.execute_batch("ROLLBACK TO quota")?;
                    return Ok(Err(
                        Refusal::new(Refused::Conflict, quota.message).detail(quota.most)
                    ));
                }
            }
            Ok(Ok(value))
        };
        self.write(checked).await?
    }
}
