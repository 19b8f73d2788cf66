//! Who has beaten whom. Triggers on `games` write the rows.

use podhradi_model::PersonId;
use rusqlite::{Connection, Result, params};

/// One person's finished games of one kind.
pub struct WinCount {
    pub kind: String,
    pub person: PersonId,
    pub wins: u32,
    pub games: u32,
}

/// How often `winner` has beaten one person or one computer player.
pub struct Victories {
    pub kind: String,
    pub winner: PersonId,
    pub person: Option<PersonId>,
    pub computer: Option<String>,
    pub times: u32,
}

/// The most wins first.
pub fn tallies(database: &Connection) -> Result<Vec<WinCount>> {
    let mut query = database.prepare_cached(
        "SELECT kind, person, sum(won) AS wins, count(DISTINCT game) AS games FROM results
         WHERE person NOTNULL GROUP BY kind, person ORDER BY wins DESC, games, person",
    )?;
    let rows = query.query_map([], |row| {
        Ok(WinCount {
            kind: row.get(0)?,
            person: PersonId(row.get(1)?),
            wins: row.get(2)?,
            games: row.get(3)?,
        })
    })?;
    rows.collect()
}

/// The winner of a game has beaten everybody else in it. People come before computer players.
pub fn victories(database: &Connection) -> Result<Vec<Victories>> {
    let mut query = database.prepare_cached(
        "SELECT winner.kind, winner.person, loser.person, loser.computer, count(DISTINCT game) AS times
         FROM results AS winner JOIN results AS loser USING (game)
         WHERE winner.won AND winner.person NOTNULL AND loser.person IS NOT winner.person
         GROUP BY 1, 2, 3, 4 ORDER BY loser.person ISNULL, times DESC",
    )?;
    let rows = query.query_map([], |row| {
        Ok(Victories {
            kind: row.get(0)?,
            winner: PersonId(row.get(1)?),
            person: row.get::<_, Option<i64>>(2)?.map(PersonId),
            computer: row.get(3)?,
            times: row.get(4)?,
        })
    })?;
    rows.collect()
}

/// The games of one kind that `person` has won with that computer player at the table.
pub fn wins_against(
    database: &Connection,
    person: PersonId,
    kind: &str,
    computer: &str,
) -> Result<u32> {
    database.query_one(
        "SELECT count(DISTINCT game) FROM results AS winner JOIN results AS loser USING (game)
         WHERE winner.won AND winner.person = ? AND winner.kind = ? AND loser.computer = ?",
        params![person.0, kind, computer],
        |row| row.get(0),
    )
}
