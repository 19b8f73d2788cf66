//! Which day it is on the host's machine, and on which days each person solved that day's task.

use podhradi_model::{Day, PersonId, Streak};
use rusqlite::{Connection, OptionalExtension, Result, Row, params};

fn day(row: &Row<'_>) -> Result<Day> {
    Ok(Day {
        number: row.get(0)?,
        date: row.get(1)?,
    })
}

pub fn today(database: &Connection) -> Result<Day> {
    let query = "SELECT unixepoch('now', 'localtime') / 86400, date('now', 'localtime')";
    database.query_one(query, [], day)
}

/// The day of a date such as `2026-12-25`, unless it is yet to come.
pub fn find(database: &Connection, date: &str) -> Result<Option<Day>> {
    let query = "SELECT unixepoch(?1) / 86400, ?1
                 WHERE date(unixepoch(?1), 'unixepoch') = ?1 AND ?1 BETWEEN '1970' AND date('now', 'localtime')";
    database.query_one(query, [date], day).optional()
}

/// It counts only on its own day, and for an hour more, for whoever began before midnight.
pub fn solve(database: &Connection, owner: PersonId, game: &str, day: &Day) -> Result<()> {
    let insert = "INSERT OR IGNORE INTO solved_days SELECT ?, ?, ?
                  WHERE ? IN (date('now', 'localtime'), date('now', '-1 hour', 'localtime'))";
    (database.execute(insert, params![owner.0, game, day.number, day.date])).map(drop)
}

pub fn streak(database: &Connection, owner: PersonId, game: &str) -> Result<Streak> {
    let mut query = database
        .prepare_cached("SELECT day FROM solved_days WHERE owner = ? AND game = ? ORDER BY day")?;
    let days = query.query_map(params![owner.0, game], |row| row.get(0))?;
    let days: Vec<u32> = days.flatten().collect();
    Ok(Streak::of(&days, today(database)?.number))
}
