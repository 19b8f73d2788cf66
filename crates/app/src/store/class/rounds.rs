//! Seasons, and their rounds.

use podhradi_arena::{Checkpoint, Standings};
use podhradi_pages::class::round::{Entry, Round, RoundState, Table, points};
use podhradi_pages::class::season::{Score, Season};
use podhradi_pages::class::{Code, Rules};
use podhradi_pages::people::PersonId;
use podhradi_pages::refusal::Refusal;
use rusqlite::{Connection, OptionalExtension, Result, Row, params};
use serde::de::DeserializeOwned;
use serde_json::json;

use super::{bad_value, code};
use crate::store;

const STATES: [(RoundState, &str); 4] = [
    (RoundState::Running, "running"),
    (RoundState::Complete, "complete"),
    (RoundState::Stopped, "stopped"),
    (RoundState::Failed, "failed"),
];

const ROUND: &str = "id, number, game, rules, board, seats, games_a_pair, seed, state, unixepoch() - created AS age";

/// All that it takes to play a round, or any game of it again.
pub struct Plan {
    pub table: Table,
    /// For each entry that is a pupil's.
    pub code: Vec<Option<Code>>,
    pub checkpoint: Option<Checkpoint>,
}

fn round(row: &Row<'_>) -> Result<Round> {
    let state: String = row.get("state")?;
    Ok(Round {
        id: row.get("id")?,
        number: row.get("number")?,
        game: store::game(row)?,
        rules: Rules {
            text: row.get("rules")?,
            board: row.get("board")?,
        },
        seats: row.get::<_, u8>("seats")?.into(),
        games_a_pair: row.get::<_, u32>("games_a_pair")?.into(),
        seed: row.get::<_, u32>("seed")?.into(),
        state: STATES
            .iter()
            .find(|known| known.1 == state)
            .ok_or_else(|| bad_value("state"))?
            .0,
        age: row.get("age")?,
    })
}

fn parsed<T: DeserializeOwned>(row: &Row<'_>, column: &str) -> Result<Option<T>> {
    let text: Option<String> = row.get(column)?;
    text.map(|text| serde_json::from_str(&text).map_err(|_| bad_value(column)))
        .transpose()
}

/// Without an id, the one under way.
pub fn season(database: &Connection, id: Option<i64>) -> Result<Season> {
    let latest = database.query_one("SELECT max(id) FROM seasons", [], |row| row.get(0))?;
    let id = id.unwrap_or(latest);
    let score = |row: &Row<'_>| {
        Ok(Score {
            round: row.get(0)?,
            owner: PersonId(row.get(1)?),
            points: row.get(2)?,
        })
    };
    let scores = "SELECT round, owner, points FROM round_entries JOIN rounds ON id = round WHERE season = ? AND points IS NOT NULL";
    let rounds = format!("SELECT {ROUND} FROM rounds WHERE season = ? ORDER BY id");
    Ok(Season {
        id,
        latest,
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
pub fn begin_season(database: &Connection) -> Result<()> {
    let insert =
        "INSERT OR IGNORE INTO seasons SELECT max(season) + 1 FROM rounds HAVING count(*) > 0";
    database.execute(insert, []).map(drop)
}

pub fn running(database: &Connection) -> Result<Option<i64>> {
    database
        .query_one("SELECT id FROM rounds WHERE state = 'running'", [], |row| {
            row.get(0)
        })
        .optional()
}

/// Of any season.
pub fn latest(database: &Connection, game: &str) -> Result<Option<Round>> {
    let query = format!("SELECT {ROUND} FROM rounds WHERE game = ? ORDER BY id DESC LIMIT 1");
    database.query_one(&query, [game], round).optional()
}

pub fn table(database: &Connection, id: i64) -> Result<Option<Table>> {
    let read = |row: &Row<'_>| {
        Ok(Table {
            round: round(row)?,
            entries: vec![Entry::Gone; row.get::<_, u8>("entries")?.into()],
            standings: parsed(row, "standings")?,
            failure: parsed(row, "failure")?,
        })
    };
    let query = format!("SELECT {ROUND}, entries, standings, failure FROM rounds WHERE id = ?");
    let Some(mut table) = database.query_one(&query, [id], read).optional()? else {
        return Ok(None);
    };
    let mut query = database
        .prepare_cached("SELECT position, owner, player FROM round_entries WHERE round = ?")?;
    let mut rows = query.query([id])?;
    while let Some(row) = rows.next()? {
        let entry = table.entries.get_mut(usize::from(row.get::<_, u8>(0)?));
        *entry.ok_or_else(|| bad_value("position"))? = match row.get(1)? {
            Some(owner) => Entry::Pupil(PersonId(owner)),
            None => Entry::Yardstick(row.get(2)?),
        };
    }
    if table
        .standings
        .as_ref()
        .is_some_and(|standings| standings.players.len() != table.entries.len())
    {
        return Err(bad_value("standings"));
    }
    Ok(Some(table))
}

pub fn plan(database: &Connection, id: i64) -> Result<Option<Plan>> {
    let Some(table) = table(database, id)? else {
        return Ok(None);
    };
    let query = "SELECT extension, source FROM round_entries WHERE round = ? AND position = ? AND owner IS NOT NULL";
    let code_at = |position| {
        database
            .query_one(query, [id, position as i64], code)
            .optional()
    };
    Ok(Some(Plan {
        code: (0..table.entries.len())
            .map(code_at)
            .collect::<Result<_>>()?,
        checkpoint: database.query_one(
            "SELECT checkpoint FROM rounds WHERE id = ?",
            [id],
            // Without one that reads, the round is played again from its start.
            |row| Ok(parsed(row, "checkpoint").unwrap_or(None)),
        )?,
        table,
    }))
}

/// Adds it to the season under way, unless a round is running. Tells whether it did.
pub fn add(database: &Connection, plan: &Plan) -> Result<bool> {
    if running(database)?.is_some() {
        return Ok(false);
    }
    let Table { round, entries, .. } = &plan.table;
    let id: i64 = database.query_one(
        "WITH latest AS (SELECT max(id) AS id FROM seasons)
        INSERT INTO rounds (season, number, game, rules, board, seats, games_a_pair, seed, entries)
        SELECT id, (SELECT 1 + coalesce(max(number), 0) FROM rounds WHERE season = latest.id), ?, ?, ?, ?, ?, ?, ?
        FROM latest RETURNING id",
        params![round.game.name(), round.rules.text, round.rules.board, round.seats as i64, round.games_a_pair as i64, round.seed as i64, entries.len() as i64],
        |row| row.get(0),
    )?;
    for (position, (entry, code)) in (0_i64..).zip(entries.iter().zip(&plan.code)) {
        let (owner, player) = match entry {
            Entry::Pupil(owner) => (Some(owner.0), None),
            Entry::Yardstick(name) => (None, Some(name)),
            Entry::Gone => continue,
        };
        let (extension, source) = code
            .as_ref()
            .map(|code| (code.dialect.extension(), &code.source))
            .unzip();
        let insert = "INSERT INTO round_entries VALUES (?, ?, ?, ?, NULL, ?, ?)";
        database.execute(
            insert,
            params![id, position, owner, player, extension, source],
        )?;
    }
    Ok(true)
}

/// Tells whether the round is still running.
pub fn save_progress(
    database: &Connection,
    id: i64,
    standings: &Standings,
    checkpoint: &Checkpoint,
) -> Result<bool> {
    let update =
        "UPDATE rounds SET standings = ?, checkpoint = ? WHERE id = ? AND state = 'running'";
    database
        .execute(
            update,
            params![
                json!(standings).to_string(),
                json!(checkpoint).to_string(),
                id
            ],
        )
        .map(|changed| changed > 0)
}

/// How a round ended. Only a complete one gives points.
#[derive(Clone)]
pub struct End {
    pub state: RoundState,
    pub standings: Option<Standings>,
    pub failure: Option<Refusal>,
}

pub fn finish(database: &Connection, id: i64, end: &End) -> Result<()> {
    let state = STATES
        .iter()
        .find(|known| known.0 == end.state)
        .map(|known| known.1);
    let standings = end
        .standings
        .as_ref()
        .map(|standings| json!(standings).to_string());
    let failure = end
        .failure
        .as_ref()
        .map(|failure| json!(failure).to_string());
    let changed = database.execute(
        "UPDATE rounds SET state = ?, standings = coalesce(?, standings), failure = ?, checkpoint = NULL
        WHERE id = ? AND state = 'running'",
        params![state, standings, failure, id],
    )?;
    if let (1, RoundState::Complete, Some(standings)) = (changed, end.state, &end.standings) {
        for entry in 0..standings.players.len() {
            let update = "UPDATE round_entries SET points = ? WHERE round = ? AND position = ? AND owner IS NOT NULL";
            database.execute(update, params![points(standings, entry), id, entry as i64])?;
        }
    }
    Ok(())
}

/// A running round stays. Tells whether one went.
pub fn delete(database: &Connection, id: i64) -> Result<bool> {
    Ok(database.execute(
        "DELETE FROM rounds WHERE id = ? AND state != 'running'",
        [id],
    )? > 0)
}
