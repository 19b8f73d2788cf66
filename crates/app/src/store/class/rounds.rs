//! Seasons, and their rounds.

use podhradi_arena::Ending;
use podhradi_model::class::{
    ClassRules, Code, Round, RoundEntry, RoundResults, RoundState, Score, Season, points,
};
use podhradi_model::tournament::TournamentProgress;
use podhradi_model::{GroupId, PersonId};
use rusqlite::{Connection, OptionalExtension, Result, Row, params};

use super::{bad_value, code};
use crate::store::{self, tournaments};

const STATES: [(RoundState, &str); 4] = [
    (RoundState::Running, "running"),
    (RoundState::Complete, "complete"),
    (RoundState::Stopped, "stopped"),
    (RoundState::Failed, "failed"),
];

const ROUND: &str = "id, number, game, rules, board, seats, games_a_pair, seed, state, unixepoch() - created AS age,
    (SELECT group_id FROM seasons WHERE seasons.id = season) AS group_id";

pub const OF_GROUP: &str = "season IN (SELECT id FROM seasons WHERE group_id = ?)";

/// All that it takes to play a round, or any game of it again.
pub struct RoundPlan {
    pub results: RoundResults,
    /// For each entry that is a pupil's.
    pub code: Vec<Option<Code>>,
}

fn round(row: &Row<'_>) -> Result<Round> {
    let state: String = row.get("state")?;
    Ok(Round {
        id: row.get("id")?,
        group: GroupId(row.get("group_id")?),
        number: row.get("number")?,
        game: store::game(row)?,
        rules: ClassRules {
            text: row.get("rules")?,
            board: row.get("board")?,
        },
        seats: row.get::<_, u8>("seats")?.into(),
        games_a_pair: row.get::<_, u32>("games_a_pair")?.into(),
        seed: row.get::<_, i64>("seed")?.unsigned_abs(),
        state: STATES
            .iter()
            .find(|known| known.1 == state)
            .ok_or_else(|| bad_value("state"))?
            .0,
        age: row.get("age")?,
    })
}

/// Without a number, the one under way. One that there never was has no rounds.
pub fn season(database: &Connection, group: GroupId, number: Option<i64>) -> Result<Season> {
    let query = "SELECT coalesce(max(number), 1) FROM seasons WHERE group_id = ?";
    let latest = database.query_one(query, [group.0], |row| row.get(0))?;
    let number = number.unwrap_or(latest);
    let query = "SELECT max(id) FROM seasons WHERE group_id = ? AND number = ?";
    let id: Option<i64> = database.query_one(query, [group.0, number], |row| row.get(0))?;
    let score = |row: &Row<'_>| {
        Ok(Score {
            round: row.get(0)?,
            owner: PersonId(row.get(1)?),
            points: row.get(2)?,
        })
    };
    let scores = "SELECT round, owner, points FROM round_entries JOIN rounds ON id = round WHERE season = ? AND points IS NOT NULL AND NOT has_left";
    let people = "SELECT * FROM people WHERE id IN
        (SELECT owner FROM round_entries JOIN rounds ON rounds.id = round WHERE season = ?)";
    let rounds = format!("SELECT {ROUND} FROM rounds WHERE season = ? ORDER BY id");
    Ok(Season {
        number,
        latest,
        people: database
            .prepare_cached(people)?
            .query_map([id], store::people::person)?
            .collect::<Result<_>>()?,
        rounds: database
            .prepare_cached(&rounds)?
            .query_map([id], round)?
            .collect::<Result<_>>()?,
        scores: database
            .prepare_cached(scores)?
            .query_map([id], score)?
            .collect::<Result<_>>()?,
    })
}

/// A season with no round is new enough.
pub fn begin_season(database: &Connection, group: GroupId) -> Result<()> {
    let insert = "INSERT OR IGNORE INTO seasons (group_id, number)
        SELECT ?1, max(number) + 1 FROM seasons WHERE group_id = ?1 AND id IN (SELECT season FROM rounds)
        HAVING count(*) > 0";
    database.execute(insert, [group.0]).map(drop)
}

pub fn is_running(database: &Connection, group: GroupId) -> Result<bool> {
    let query = format!("SELECT * FROM rounds WHERE state = 'running' AND {OF_GROUP}");
    database.prepare(&query)?.exists([group.0])
}

/// Of any season.
pub fn latest(database: &Connection, group: GroupId, game: &str) -> Result<Option<Round>> {
    let query = format!(
        "SELECT {ROUND} FROM rounds WHERE game = ? AND {OF_GROUP} ORDER BY id DESC LIMIT 1"
    );
    database
        .query_one(&query, params![game, group.0], round)
        .optional()
}

pub fn results(database: &Connection, id: i64) -> Result<Option<RoundResults>> {
    let games = tournaments::find(database, &tournaments::id_of_round(id))?;
    let progress = games.map(|games| games.progress).unwrap_or_default();
    let read = |row: &Row<'_>| {
        Ok(RoundResults {
            round: round(row)?,
            entries: vec![RoundEntry::Gone; row.get::<_, u8>("entries")?.into()],
            standings: progress.standings,
            failure: progress.failure,
        })
    };
    let query = format!("SELECT {ROUND}, entries FROM rounds WHERE id = ?");
    let Some(mut results) = database.query_one(&query, [id], read).optional()? else {
        return Ok(None);
    };
    let mut query = database
        .prepare_cached("SELECT position, owner, player FROM round_entries WHERE round = ?")?;
    let mut rows = query.query([id])?;
    while let Some(row) = rows.next()? {
        let entry = results.entries.get_mut(usize::from(row.get::<_, u8>(0)?));
        *entry.ok_or_else(|| bad_value("position"))? = match row.get(1)? {
            Some(owner) => RoundEntry::Pupil(PersonId(owner)),
            None => RoundEntry::Yardstick(row.get(2)?),
        };
    }
    if results
        .standings
        .as_ref()
        .is_some_and(|standings| standings.players.len() != results.entries.len())
    {
        return Err(bad_value("standings"));
    }
    Ok(Some(results))
}

pub fn plan(database: &Connection, id: i64) -> Result<Option<RoundPlan>> {
    let Some(results) = results(database, id)? else {
        return Ok(None);
    };
    let query = "SELECT extension, source FROM round_entries WHERE round = ? AND position = ? AND source IS NOT NULL";
    let code_at = |position| {
        database
            .query_one(query, [id, position as i64], code)
            .optional()
    };
    Ok(Some(RoundPlan {
        code: (0..results.entries.len())
            .map(code_at)
            .collect::<Result<_>>()?,
        results,
    }))
}

/// Adds it to the season under way, unless the group has a round running. Gives the id of its tournament.
pub fn add(database: &Connection, plan: &RoundPlan) -> Result<Option<String>> {
    if is_running(database, plan.results.round.group)? {
        return Ok(None);
    }
    let RoundResults { round, entries, .. } = &plan.results;
    let id: i64 = database.query_one(
        "WITH latest AS (SELECT max(id) AS id FROM seasons WHERE group_id = ?)
        INSERT INTO rounds (season, number, game, rules, board, seats, games_a_pair, seed, entries)
        SELECT id, (SELECT 1 + coalesce(max(number), 0) FROM rounds WHERE season = latest.id), ?, ?, ?, ?, ?, ?, ?
        FROM latest RETURNING id",
        params![round.group.0, round.game.name(), round.rules.text, round.rules.board, round.seats as i64, round.games_a_pair as i64, round.seed as i64, entries.len() as i64],
        |row| row.get(0),
    )?;
    for (position, (entry, code)) in (0_i64..).zip(entries.iter().zip(&plan.code)) {
        let (owner, player) = match entry {
            RoundEntry::Pupil(owner) => (Some(owner.0), None),
            RoundEntry::Yardstick(name) => (None, Some(name)),
            RoundEntry::Gone => continue,
        };
        let (extension, source) = code
            .as_ref()
            .map(|code| (code.script_language.extension(), &code.source))
            .unzip();
        let insert = "INSERT INTO round_entries VALUES (?, ?, ?, ?, NULL, ?, ?, 0)";
        database.execute(
            insert,
            params![id, position, owner, player, extension, source],
        )?;
    }
    tournaments::add_for_round(database, id).map(Some)
}

/// Its tournament has ended so. Only a complete round gives points.
pub fn finish(database: &Connection, id: i64, end: &TournamentProgress) -> Result<()> {
    let state = match &end.standings {
        _ if end.failure.is_some() => RoundState::Failed,
        Some(standings) if standings.ending == Some(Ending::Complete) => match standings.games {
            0 => RoundState::Failed,
            _ => RoundState::Complete,
        },
        _ => RoundState::Stopped,
    };
    let name = STATES.iter().find(|known| known.0 == state);
    let update = "UPDATE rounds SET state = ? WHERE id = ?";
    database.execute(update, params![name.map(|known| known.1), id])?;
    if let (RoundState::Complete, Some(standings)) = (state, &end.standings) {
        for entry in 0..standings.players.len() {
            let update = "UPDATE round_entries SET points = ? WHERE round = ? AND position = ? AND owner IS NOT NULL";
            database.execute(update, params![points(standings, entry), id, entry as i64])?;
        }
        // Else a good mean would keep somebody who has left at the top for the rest of the season.
        let go_on = "WITH own AS (SELECT * FROM seasons WHERE id = (SELECT season FROM rounds WHERE id = ?1))
            UPDATE round_entries SET has_left = owner NOT IN (
                SELECT id FROM people WHERE group_id = (SELECT group_id FROM own)
                UNION SELECT owner FROM round_entries WHERE round = ?1 AND owner NOTNULL)
                AND owner != 0
            WHERE owner NOTNULL AND round IN (SELECT id FROM rounds WHERE season = (SELECT id FROM own))";
        database.execute(go_on, [id])?;
    }
    forget_removed(database)
}

/// Erases the code of removed pupils, and the faults that quote it. A running round needs both
/// until it ends.
pub fn forget_removed(database: &Connection) -> Result<()> {
    let erase = "UPDATE round_entries SET source = NULL, extension = NULL
        WHERE owner NOT IN (SELECT id FROM people) AND source NOTNULL
        AND round IN (SELECT id FROM rounds WHERE state != 'running') RETURNING round, position";
    let erased: Vec<(i64, u8)> = database
        .prepare(erase)?
        .query_map([], |row| row.try_into())?
        .collect::<Result<_>>()?;
    if !erased.is_empty() {
        store::erasure::make_due(database)?;
    }
    (erased.into_iter())
        .try_for_each(|(round, entry)| tournaments::forget_faults(database, round, entry))
}

/// A running round stays. Tells whether one went.
pub fn delete(database: &Connection, id: i64) -> Result<bool> {
    Ok(database.execute(
        "DELETE FROM rounds WHERE id = ? AND state != 'running'",
        [id],
    )? > 0)
}
