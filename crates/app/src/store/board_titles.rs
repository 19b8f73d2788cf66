//! Taking a removed person's name out of the titles of their boards.

use podhradi_model::PersonId;
use rusqlite::{Connection, Result};

/// Where the titles of a person's boards are: a query for ids and titles, and the update of one.
/// A round or an assignment keeps the title of the board that it was played on.
const TITLES: [(&str, &str); 3] = [
    (
        "SELECT id, board FROM rounds
         WHERE board NOTNULL AND rules IN (SELECT rules FROM class_boards WHERE owner = ?)",
        "UPDATE rounds SET board = ? WHERE id = ?",
    ),
    (
        "SELECT id, goal ->> '$.rules.board' AS board FROM assignments WHERE board NOTNULL
         AND goal ->> '$.rules.text' IN (SELECT rules FROM class_boards WHERE owner = ?)",
        "UPDATE assignments SET goal = json_replace(goal, '$.rules.board', ?) WHERE id = ?",
    ),
    (
        "SELECT id, name FROM class_boards WHERE owner = ?",
        "UPDATE class_boards SET name = ? WHERE id = ?",
    ),
];

/// `names` are all that the person has had, the longest first.
pub fn erase_names(database: &Connection, person: PersonId, names: &[String]) -> Result<()> {
    for (query, update) in TITLES {
        let mut query = database.prepare_cached(query)?;
        let titles = query.query_map([person.0], |row| <(i64, String)>::try_from(row))?;
        for (id, title) in titles.collect::<Result<Vec<_>>>()? {
            let title = (names.iter()).fold(title, |title, name| without(&title, name));
            database.execute(update, (title, id))?;
        }
    }
    Ok(())
}

/// Puts an ellipsis wherever `name` is not part of a longer word.
pub fn without(title: &str, name: &str) -> String {
    let (mut kept, mut done) = (String::new(), 0);
    for (start, _) in title.match_indices(name) {
        let end = start + name.len();
        if !title[..start].ends_with(char::is_alphabetic)
            && !title[end..].starts_with(char::is_alphabetic)
        {
            kept.extend([&title[done..start], "…"]);
            done = end;
        }
    }
    kept + &title[done..]
}
