//! Which day it is on the host's machine, and on which days each person solved that day's task.

use jiff::SignedDuration;
use podhradi_model::{Day, PersonId, Streak};
use rusqlite::{Connection, Result, params};

use crate::shell::runtime::local_time;

pub fn today() -> Day {
    Day::of(local_time().date())
}

/// The day of a date such as `2026-12-25`, unless it is yet to come.
pub fn find(date: &str) -> Option<Day> {
    Day::parse(date).filter(|day| day.date <= today().date)
}

/// A task counts only on its own day, and for an hour more, for whoever began before midnight.
pub fn counts(day: &Day) -> bool {
    let now = local_time();
    let hour_ago = now.saturating_sub(SignedDuration::from_hours(1));
    [now.date(), hour_ago.date()].contains(&day.date)
}

pub fn solve(database: &Connection, owner: PersonId, game: &str, day: &Day) -> Result<()> {
    let insert = "INSERT OR IGNORE INTO solved_days VALUES (?, ?, ?)";
    (database.execute(insert, params![owner.0, game, day.number])).map(drop)
}

pub fn is_solved(database: &Connection, owner: PersonId, game: &str, day: &Day) -> Result<bool> {
    let query = "SELECT 1 FROM solved_days WHERE owner = ? AND game = ? AND day = ?";
    (database.prepare_cached(query)?).exists(params![owner.0, game, day.number])
}

pub fn streak(database: &Connection, owner: PersonId, game: &str) -> Result<Streak> {
    let mut query = database
        .prepare_cached("SELECT day FROM solved_days WHERE owner = ? AND game = ? ORDER BY day")?;
    let days = query.query_map(params![owner.0, game], |row| row.get(0))?;
    let days: Vec<u32> = days.flatten().collect();
    Ok(Streak::of(&days, today().number))
}
