//! Games as rows. What the JSON in them means is the table's business.

use podhradi_model::limits::{GAMES_OF_A_MEMBER, STEPS_OF_A_MEMBER};
use podhradi_model::{GroupId, PersonId, Refusal, Visitor};
use rusqlite::{Connection, OptionalExtension, Params, Result, params};

use super::{Quota, Store};
use crate::jobs::to_its_end;

/// Steps written or deleted at a time, since every other table's move waits meanwhile.
const SLICE: usize = 1000;
/// The kind of a game that is only partly there.
const HIDDEN: &str = "";

const QUOTAS: [Quota; 2] = [
    Quota {
        used: "SELECT count(*) FROM games WHERE owner = ?",
        most: GAMES_OF_A_MEMBER,
        message: "refused-quota-games",
    },
    Quota {
        used: "SELECT sum(cursor + 1) FROM games WHERE owner = ?",
        most: STEPS_OF_A_MEMBER,
        message: "refused-quota-steps",
    },
];

/// Where a game stands.
#[derive(Clone, Copy)]
pub struct GameProgress {
    pub cursor: u32,
    pub position: u32,
    pub over: bool,
    pub winner: Option<u8>,
}

pub struct StoredGame {
    pub owner: PersonId,
    pub rules_version: u32,
    pub setup: String,
    pub seed: u64,
    pub seating: String,
    pub progress: GameProgress,
    pub steps: Vec<String>,
}

/// A line in the list of games.
pub struct GameRow {
    pub id: String,
    pub kind: String,
    pub owner: PersonId,
    /// `None` if the row is damaged.
    pub summary: Option<(String, GameProgress)>,
    pub seconds_ago: i64,
}

fn progress(row: &rusqlite::Row<'_>) -> Result<GameProgress> {
    Ok(GameProgress {
        cursor: row.get("cursor")?,
        position: row.get("position")?,
        over: row.get("over")?,
        winner: row.get("winner")?,
    })
}

/// Stores a new game, if its owner has room for it. A long one stays hidden until it is whole.
pub async fn keep(
    store: &Store,
    visitor: &Visitor,
    id: String,
    kind: &'static str,
    mut game: StoredGame,
) -> Result<(), Refusal> {
    let (store, visitor) = (store.clone(), visitor.clone());
    let rest = game.steps.split_off(game.steps.len().min(SLICE));
    to_its_end(async move {
        let (row, first_kind) = (id.clone(), if rest.is_empty() { kind } else { HIDDEN });
        let begin = move |database: &Connection| insert(database, &row, first_kind, &game);
        store.write_within(&visitor, &QUOTAS, begin).await?;
        for (slice, steps) in (1..).zip(rest.chunks(SLICE)) {
            let (row, steps) = (id.clone(), steps.to_vec());
            let kind = if slice * SLICE >= rest.len() {
                kind
            } else {
                HIDDEN
            };
            let go_on = store.write(move |database| {
                replace_steps(database, &row, (slice * SLICE) as u32, &steps)?;
                database.execute("UPDATE games SET kind = ? WHERE id = ?", [kind, &row])
            });
            if let Err(error) = go_on.await {
                let _ = sweep(&store, vec![id]).await;
                return Err(error.into());
            }
        }
        Ok(())
    })
    .await
}

fn insert(database: &Connection, id: &str, kind: &str, game: &StoredGame) -> Result<()> {
    let GameProgress {
        cursor,
        position,
        over,
        winner,
    } = game.progress;
    database.execute(
        "INSERT INTO games (id, kind, rules_version, setup, seed, seating, cursor, position, over, winner, owner, updated)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, unixepoch())",
        params![
            id,
            kind,
            game.rules_version,
            game.setup,
            game.seed.cast_signed(),
            game.seating,
            cursor,
            position,
            over,
            winner,
            game.owner.0
        ],
    )?;
    replace_steps(database, id, 0, &game.steps)
}

/// Puts `steps` in place of all from number `first` on.
pub fn replace_steps(database: &Connection, id: &str, first: u32, steps: &[String]) -> Result<()> {
    (database.prepare_cached("DELETE FROM steps WHERE game = ? AND number >= ?")?)
        .execute(params![id, first])?;
    let mut insert = database.prepare_cached("INSERT INTO steps VALUES (?, ?, ?)")?;
    for (number, step) in (first..).zip(steps) {
        insert.execute(params![id, number, step])?;
    }
    Ok(())
}

/// Fails if the game is gone, so that nothing is acknowledged for a deleted game.
pub fn set_progress(database: &Connection, id: &str, progress: GameProgress) -> Result<()> {
    let GameProgress {
        cursor,
        position,
        over,
        winner,
    } = progress;
    let mut update = database.prepare_cached(
        "UPDATE games SET cursor = ?, position = ?, over = ?, winner = ?, updated = unixepoch()
         WHERE id = ? AND kind != '' RETURNING 1",
    )?;
    update.query_one(params![cursor, position, over, winner, id], |_| Ok(()))
}

pub fn set_seating(database: &Connection, id: &str, seating: &str) -> Result<()> {
    database.query_one(
        "UPDATE games SET seating = ? WHERE id = ? RETURNING 1",
        [seating, id],
        |_| Ok(()),
    )
}

/// Stores the game `id` once more, with all its steps, under other seating.
pub fn copy(database: &Connection, id: &str, copy: &str, seating: &str) -> Result<()> {
    database.execute(
        "INSERT INTO games (id, kind, rules_version, setup, seed, seating, cursor, position, over, winner, owner, updated)
         SELECT ?, kind, rules_version, setup, seed, ?, cursor, position, over, winner, owner, updated
         FROM games WHERE id = ?",
        [copy, seating, id],
    )?;
    let steps = "INSERT INTO steps SELECT ?, number, step FROM steps WHERE game = ?";
    database.execute(steps, [copy, id]).map(drop)
}

/// The id, the kind and the seating of each game in which a guest has a seat or a result. A deleted
/// game has only its id.
pub fn of_guest(database: &Connection, secret: &str) -> Result<Vec<(String, String, String)>> {
    let mut query = database.prepare_cached(
        "SELECT game, coalesce(kind, ''), coalesce(seating, '')
         FROM (SELECT game FROM players WHERE person = ?1 UNION SELECT game FROM results WHERE guest = ?1)
         LEFT JOIN games ON id = game",
    )?;
    query.query_map([secret], |row| row.try_into())?.collect()
}

pub fn load(database: &Connection, id: &str, kind: &str) -> Result<Option<StoredGame>> {
    let mut steps =
        database.prepare_cached("SELECT step FROM steps WHERE game = ? ORDER BY number")?;
    let game = database.query_one(
        "SELECT * FROM games WHERE id = ? AND kind = ?",
        [id, kind],
        |row| {
            Ok(StoredGame {
                owner: PersonId(row.get("owner")?),
                rules_version: row.get("rules_version")?,
                setup: row.get("setup")?,
                seed: row.get::<_, i64>("seed")?.cast_unsigned(),
                seating: row.get("seating")?,
                progress: progress(row)?,
                steps: steps
                    .query_map([id], |step| step.get(0))?
                    .collect::<Result<_>>()?,
            })
        },
    );
    game.optional()
}

pub fn owner(database: &Connection, id: &str, kind: &str) -> Result<Option<PersonId>> {
    let query = "SELECT owner FROM games WHERE id = ? AND kind = ?";
    (database.query_one(query, [id, kind], |row| row.get(0).map(PersonId))).optional()
}

/// The id of a person's game that stands after just these steps.
pub fn twin(
    database: &Connection,
    owner: PersonId,
    kind: &str,
    (setup, seed): (&str, u64),
    steps: &[String],
) -> Result<Option<String>> {
    let query = "SELECT id FROM games WHERE owner = ? AND kind = ? AND setup = ? AND seed = ? AND cursor = ?
        AND ? = (SELECT coalesce(group_concat(step, ' ' ORDER BY number), '') FROM steps WHERE game = id)";
    let (cursor, steps) = (steps.len() as u32, steps.join(" "));
    let values = params![owner.0, kind, setup, seed.cast_signed(), cursor, steps];
    (database.query_row(query, values, |row| row.get(0))).optional()
}

/// Whose games to list.
#[derive(Clone, Copy)]
pub enum Whose {
    /// Those that they own or sit in.
    Person(PersonId),
    /// Those of its members, and the host's with nobody of another group.
    Group(GroupId),
}

impl Whose {
    /// Their games of the kind `?1`, where null means any, and the value for `?2`.
    fn chosen(self) -> (String, i64) {
        let (condition, id) = match self {
            Self::Person(id) => (
                "owner = ?2 OR id IN (SELECT game FROM players WHERE person = ?2)",
                id.0,
            ),
            Self::Group(id) => (
                "owner IN (SELECT id FROM people WHERE group_id = ?2) OR owner = 0 AND id NOT IN
                (SELECT game FROM players JOIN people ON id = person WHERE group_id != ?2)",
                id.0,
            ),
        };
        (
            format!("FROM games WHERE kind != '' AND (?1 ISNULL OR kind = ?1) AND ({condition})"),
            id,
        )
    }
}

pub fn count(database: &Connection, kind: Option<&str>, whose: Whose) -> Result<u32> {
    let (chosen, id) = whose.chosen();
    let mut query = database.prepare_cached(&format!("SELECT count(*) {chosen}"))?;
    query.query_one(params![kind, id], |row| row.get(0))
}

/// The latest first.
pub fn list(
    database: &Connection,
    kind: Option<&str>,
    whose: Whose,
    skipped: u32,
    most: u32,
) -> Result<Vec<GameRow>> {
    rows(database, kind, whose.chosen(), skipped, most)
}

/// The unfinished game that was played last.
pub fn unfinished(database: &Connection, kind: &str, whose: Whose) -> Result<Option<GameRow>> {
    let (chosen, id) = whose.chosen();
    Ok(rows(database, Some(kind), (chosen + " AND NOT over", id), 0, 1)?.pop())
}

/// What `read` makes of the setup and the seating of the owner's newest game that it accepts.
pub fn find_newest<T>(
    database: &Connection,
    owner: PersonId,
    kind: &str,
    read: impl Fn(&str, &str) -> Option<T>,
) -> Result<Option<T>> {
    let query = "SELECT setup, seating FROM games WHERE owner = ? AND kind = ? ORDER BY rowid DESC";
    let mut query = database.prepare_cached(query)?;
    let rows = query.query_map(params![owner.0, kind], |row| {
        <(String, String)>::try_from(row)
    })?;
    Ok(rows
        .flatten()
        .find_map(|(setup, seating)| read(&setup, &seating)))
}

fn rows(
    database: &Connection,
    kind: Option<&str>,
    (chosen, id): (String, i64),
    skipped: u32,
    most: u32,
) -> Result<Vec<GameRow>> {
    let mut query = database.prepare_cached(&format!(
        "SELECT id, kind, owner, seating, cursor, position, over, winner, unixepoch() - updated AS ago
         {chosen} ORDER BY updated DESC, rowid DESC LIMIT ?3 OFFSET ?4"
    ))?;
    let rows = query.query_map(params![kind, id, most, skipped], |row| {
        Ok(GameRow {
            id: row.get("id")?,
            kind: row.get("kind")?,
            owner: PersonId(row.get("owner")?),
            summary: row.get("seating").ok().zip(progress(row).ok()),
            seconds_ago: row.get("ago").unwrap_or(0),
        })
    })?;
    Ok(rows.flatten().collect())
}

/// Deletes a game. It is gone at once, and its steps follow in slices.
pub async fn discard(store: &Store, id: String, kind: &'static str) -> Result<(), Refusal> {
    let hide = "UPDATE games SET kind = '' WHERE id = ? AND kind = ? RETURNING id";
    let hidden = store
        .erase(move |database| ids(database, hide, [&id, kind]))
        .await?;
    sweep(store, hidden).await
}

/// Takes a person's games away from them, to be [swept](sweep).
pub fn hide_all_of(database: &Connection, owner: PersonId) -> Result<Vec<String>> {
    ids(
        database,
        "UPDATE games SET kind = '', owner = 0 WHERE owner = ? RETURNING id",
        [owner.0],
    )
}

/// What the last run left half stored or half deleted.
pub fn hidden(database: &Connection) -> Result<Vec<String>> {
    ids(database, "SELECT id FROM games WHERE kind = ''", [])
}

fn ids(database: &Connection, query: &str, parameters: impl Params) -> Result<Vec<String>> {
    let mut query = database.prepare(query)?;
    query.query_map(parameters, |row| row.get(0))?.collect()
}

/// Deletes hidden games.
pub async fn sweep(store: &Store, games: Vec<String>) -> Result<(), Refusal> {
    let store = store.clone();
    to_its_end(async move {
        for id in games {
            let slice = move |database: &Connection| delete_slice(database, &id);
            loop {
                let erased = store.erase(slice.clone());
                if erased.await? {
                    break;
                }
            }
        }
        Ok(())
    })
    .await
}

/// Tells whether that was the last of the game.
fn delete_slice(database: &Connection, id: &str) -> Result<bool> {
    let deleted = database.execute(
        "DELETE FROM steps WHERE game = ?1 AND number IN (SELECT number FROM steps WHERE game = ?1 LIMIT ?2)",
        params![id, SLICE as u32],
    )?;
    if deleted < SLICE {
        database.execute("DELETE FROM games WHERE id = ?", [id])?;
    }
    Ok(deleted < SLICE)
}
