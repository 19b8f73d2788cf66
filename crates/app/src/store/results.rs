//! Who has beaten whom. A result is written once, and outlives its game.

use podhradi_arena::{GameKind, with_game};
use podhradi_game::Game;
use podhradi_model::table::{Occupant, PlayerId};
use podhradi_model::{GroupId, PersonId};
use rusqlite::{Connection, Result, params};
use serde::Serialize;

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

/// What a game shares with its saves and its copies, and with no other game.
pub fn origin(seed: u64, setup: &impl Serialize) -> u32 {
    match u32::try_from(seed) {
        // It was typed or imported, so other games may have it too.
        Ok(small) => small ^ crc32fast::hash(&serde_json::to_vec(setup).unwrap_or_default()),
        Err(_) => seed as u32,
    }
}

/// For the results from before there were origins. That of a deleted or damaged game gets none.
pub(super) fn fill_origins(database: &Connection) -> Result<()> {
    GameKind::ALL
        .iter()
        .try_for_each(|kind| with_game!(kind, G => fill_origins_of::<G>(database)))
}

fn fill_origins_of<G: Game>(database: &Connection) -> Result<()> {
    let mut games = database.prepare(
        "SELECT id, seed, setup FROM games WHERE kind = ? AND id IN (SELECT game FROM results)",
    )?;
    let mut update = database.prepare("UPDATE results SET origin = ? WHERE game = ?")?;
    let rows = games.query_map([G::NAME], |row| Ok(<(String, i64, String)>::try_from(row)))?;
    for row in rows {
        if let Ok((id, seed, setup)) = row?
            && let Ok(setup) = serde_json::from_str::<G::Setup>(&setup)
        {
            update.execute((origin(seed.cast_unsigned(), &setup), id))?;
        }
    }
    Ok(())
}

/// Whether the winner has won a game of this origin before, or these seats have people who all have
/// a result from one. One loser is not enough, who could take the win by finishing a save alone.
pub fn has_counted(
    database: &Connection,
    kind: &str,
    origin: u32,
    seats: &[Option<Occupant>],
    winner: Option<u8>,
) -> Result<bool> {
    let mut query = database.prepare_cached(
        "SELECT 1 FROM results WHERE origin = ? AND kind = ? AND (person = ? OR guest = ?) AND won >= ?",
    )?;
    if let Some((person, guest, _)) = winner.and_then(|seat| columns(&seats[usize::from(seat)]))
        && query.exists(params![origin, kind, person, guest, true])?
    {
        return Ok(true);
    }
    let rows = seats.iter().filter_map(columns);
    let people = rows.filter(|(_, _, computer)| computer.is_none());
    let counted: Vec<_> = people
        .map(|(person, guest, _)| query.exists(params![origin, kind, person, guest, false]))
        .collect::<Result<_>>()?;
    Ok(!counted.is_empty() && !counted.contains(&false))
}

/// The person, the guest and the computer player of a seat's row, if it gets one.
fn columns(seat: &Option<Occupant>) -> Option<(Option<i64>, Option<&str>, Option<&str>)> {
    match seat.as_ref()? {
        Occupant::Person(PlayerId::Person(id)) => Some((Some(id.0), None, None)),
        Occupant::Person(PlayerId::Guest(secret)) => Some((None, Some(secret), None)),
        Occupant::Computer(name) => Some((None, None, Some(name))),
        Occupant::Companion(_) | Occupant::Free => None,
    }
}

/// Writes a row for each seat that counts for a person, a guest or a computer player.
pub fn record(
    database: &Connection,
    game: &str,
    (kind, origin): (&str, u32),
    seats: &[Option<Occupant>],
    winner: Option<u8>,
) -> Result<()> {
    let mut insert = database.prepare_cached(
        "INSERT OR IGNORE INTO results (game, seat, kind, person, guest, computer, won, origin)
         SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8 WHERE ?4 ISNULL OR ?4 IN (SELECT id FROM people)",
    )?;
    for (seat, occupant) in (0..).zip(seats) {
        let Some((person, guest, computer)) = columns(occupant) else {
            continue;
        };
        let won = winner == Some(seat);
        insert.execute(params![
            game, seat, kind, person, guest, computer, won, origin
        ])?;
    }
    Ok(())
}

/// Puts a guest's result on a person's record, unless that has the game already.
pub fn hand_over(database: &Connection, game: &str, guest: &str, person: PersonId) -> Result<()> {
    let update = "UPDATE results SET person = ?3, guest = NULL WHERE game = ?1 AND guest = ?2
        AND NOT EXISTS (SELECT * FROM results WHERE game = ?1 AND person = ?3)";
    database.execute(update, params![game, guest, person.0])?;
    let delete = "DELETE FROM results WHERE game = ? AND guest = ?";
    database.execute(delete, [game, guest]).map(drop)
}

/// The results of the group `?1`, and the host's in games with nobody of another group.
const OURS: &str =
    "(SELECT * FROM results WHERE person IN (SELECT id FROM people WHERE group_id = ?1)
    OR person = 0 AND NOT EXISTS (SELECT * FROM results AS other JOIN people ON id = other.person
        WHERE other.game = results.game AND group_id != ?1))";

/// The most wins first.
pub fn tallies(database: &Connection, group: GroupId) -> Result<Vec<WinCount>> {
    let mut query = database.prepare_cached(&format!(
        "SELECT kind, person, sum(won) AS wins, count(DISTINCT game) AS games FROM {OURS}
         GROUP BY kind, person ORDER BY wins DESC, games, person",
    ))?;
    let rows = query.query_map([group.0], |row| {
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
pub fn victories(database: &Connection, group: GroupId) -> Result<Vec<Victories>> {
    let mut query = database.prepare_cached(&format!(
        "SELECT winner.kind, winner.person, loser.person, loser.computer, count(DISTINCT game) AS times
         FROM {OURS} AS winner JOIN results AS loser USING (game)
         WHERE winner.won AND loser.person IS NOT winner.person
         GROUP BY 1, 2, 3, 4 ORDER BY loser.person ISNULL, times DESC",
    ))?;
    let rows = query.query_map([group.0], |row| {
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
