//! Maze drafts, with every version that undo can reach.

use podhradi_maze::{Edit, Maze};
use podhradi_model::PersonId;
use podhradi_model::maze::{MazeDraft, PAGE_MAZE_SIDE};
use podhradi_pages::maze::gallery::{CARDS, DraftCard, DraftPage};
use rusqlite::{Connection, OptionalExtension, Result, params};

use super::Quota;

/// Between two whole mazes only the edits are stored. Opening a version replays fewer than this.
const WHOLE_EVERY: u32 = 100;

pub const QUOTAS: [Quota; 2] = [
    Quota {
        used: "SELECT count(*) FROM drafts WHERE owner = ?",
        most: 200,
        message: "maze-quota-count",
    },
    Quota {
        // In MiB, rounded up. A row costs about 100 bytes beside its content.
        used: "SELECT (sum(octet_length(content) + 100) >> 20) + 1
               FROM drafts JOIN draft_versions ON draft = id WHERE owner = ?",
        most: 20,
        message: "maze-quota-size",
    },
];

/// A version as it is stored.
pub struct MazeVersion {
    content: String,
    is_edit: bool,
}

impl MazeVersion {
    pub fn whole(maze: &Maze) -> Self {
        Self {
            content: maze.to_string(),
            is_edit: false,
        }
    }

    /// The version `number`, which is `maze` after `edit`.
    pub fn after(edit: &Edit, maze: &Maze, number: u32) -> Self {
        let content = serde_json::json!(edit).to_string();
        if number.is_multiple_of(WHOLE_EVERY) || content.len() > maze.width() * maze.height() {
            return Self::whole(maze);
        }
        Self {
            content,
            is_edit: true,
        }
    }
}

/// A whole maze, and the edits that lead from it to one version.
pub struct Recipe(Vec<String>);

impl Recipe {
    /// `None` if it is damaged.
    pub fn maze(&self) -> Option<Maze> {
        let (whole, edits) = self.0.split_first()?;
        let maze = Maze::read(whole.as_bytes(), PAGE_MAZE_SIDE).ok()?;
        edits.iter().try_fold(maze, |maze, edit| {
            (maze.edited(&serde_json::from_str(edit).ok()?, PAGE_MAZE_SIDE)).ok()
        })
    }
}

/// Stores a draft with its first version.
pub fn insert(
    database: &Connection,
    owner: PersonId,
    draft: &MazeDraft,
    first: &MazeVersion,
) -> Result<()> {
    database.execute(
        "INSERT INTO drafts VALUES (?, ?, ?, 0, 0, unixepoch(), ?)",
        params![draft.id, draft.name, draft.passable, owner.0],
    )?;
    replace_versions(database, &draft.id, 0, first)
}

/// Puts `version` in place of all versions from `number` on.
pub fn replace_versions(
    database: &Connection,
    id: &str,
    number: u32,
    version: &MazeVersion,
) -> Result<()> {
    database.execute(
        "DELETE FROM draft_versions WHERE draft = ? AND number >= ?",
        params![id, number],
    )?;
    let insert = "INSERT INTO draft_versions VALUES (?, ?, ?, ?)";
    (database.execute(
        insert,
        params![id, number, version.content, version.is_edit],
    ))
    .map(drop)
}

/// Stores the next revision, and returns false if the draft is no longer at the one before it.
pub fn advance(database: &Connection, draft: &MazeDraft) -> Result<bool> {
    let changed = database.execute(
        "UPDATE drafts SET name = ?2, passable = ?3, cursor = ?4, revision = ?5, updated = unixepoch()
         WHERE id = ?1 AND revision = ?5 - 1",
        params![draft.id, draft.name, draft.passable, draft.cursor, draft.revision],
    )?;
    Ok(changed == 1)
}

pub fn owner(database: &Connection, id: &str) -> Result<Option<PersonId>> {
    let query = "SELECT owner FROM drafts WHERE id = ?";
    (database.query_one(query, [id], |row| row.get(0).map(PersonId))).optional()
}

/// A draft and the version that shows.
pub fn load(database: &Connection, id: &str) -> Result<Option<(MazeDraft, Recipe)>> {
    let draft = database.query_one(
        "SELECT *, (SELECT max(number) FROM draft_versions WHERE draft = id) AS last
         FROM drafts WHERE id = ?",
        [id],
        |row| {
            let draft = MazeDraft {
                id: id.to_owned(),
                name: row.get("name")?,
                passable: row.get("passable")?,
                cursor: row.get("cursor")?,
                last: row.get("last")?,
                revision: row.get("revision")?,
            };
            let maze = version(database, id, draft.cursor)?;
            Ok((draft, maze))
        },
    );
    draft.optional()
}

pub fn version(database: &Connection, id: &str, number: u32) -> Result<Recipe> {
    let mut query = database.prepare_cached(
        "SELECT content FROM draft_versions WHERE draft = ?1 AND number <= ?2 AND number >= (
             SELECT number FROM draft_versions WHERE draft = ?1 AND number <= ?2 AND NOT is_edit
             ORDER BY number DESC LIMIT 1
         ) ORDER BY number",
    )?;
    let rows = query.query_map(params![id, number], |row| row.get(0))?;
    rows.collect::<Result<_>>().map(Recipe)
}

/// A person's draft of this name and maze that nobody has edited.
pub fn twin(
    database: &Connection,
    owner: PersonId,
    name: &str,
    first: &MazeVersion,
) -> Result<Option<String>> {
    let query = "SELECT id FROM drafts JOIN draft_versions ON draft = id
                 WHERE owner = ? AND revision = 0 AND name = ? AND content = ?";
    (database.query_row(query, params![owner.0, name, first.content], |row| {
        row.get(0)
    }))
    .optional()
}

/// One page of a person's drafts, the latest first. Pages count from 1, and stop at the last.
pub fn list(database: &Connection, owner: PersonId, page: u32) -> Result<DraftPage> {
    let total: u32 = database.query_one(QUOTAS[0].used, [owner.0], |row| row.get(0))?;
    let page = page.min(total.div_ceil(CARDS)).max(1);
    let mut query = database.prepare_cached(
        "SELECT id, name, unixepoch() - updated FROM drafts WHERE owner = ?
         ORDER BY updated DESC, rowid DESC LIMIT ? OFFSET ?",
    )?;
    let rows = query.query_map(params![owner.0, CARDS, (page - 1) * CARDS], |row| {
        Ok(DraftCard {
            id: row.get(0)?,
            name: row.get(1).unwrap_or_default(),
            seconds_ago: row.get(2).unwrap_or(0),
        })
    })?;
    Ok(DraftPage {
        drafts: rows.flatten().collect(),
        page,
        total,
    })
}

pub fn delete(database: &Connection, id: &str) -> Result<()> {
    let delete = "DELETE FROM drafts WHERE id = ?";
    database.execute(delete, [id]).map(drop)
}
