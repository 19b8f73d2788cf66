//! Removing a person from the file itself.
//!
//! Their rows go with their row in `people`. What is left is their name where others' things spell
//! it out, and the bytes of deleted rows in the file's unused space.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use podhradi_model::table::{BoardName, Occupant, PlayerId, Seating, TableSeat};
use podhradi_model::{Language, PersonId, names};
use rusqlite::{Connection, Result};

use super::board_titles::{self, without};
use super::{Store, StoreError, games, settings, tournaments};

/// Set from a removal until the file has been rewritten, so that a kill only delays that.
const DUE: &str = "host-erasure-due";

/// What removed people are known by in the games of others.
pub struct Traces {
    people: HashSet<PersonId>,
    /// The keys of all names that they and their bots have had, each with the groups that knew it.
    names: HashMap<String, HashSet<i64>>,
    /// Their names as they were written, the longest first.
    spellings: Vec<String>,
    /// The groups that each member has been in.
    groups: HashMap<PersonId, Vec<i64>>,
    /// Those of `names` that somebody who stays has too, each with that person's group. The host
    /// has none.
    namesakes: HashSet<(String, Option<i64>)>,
}

/// The longest first, since one may be part of another.
const NAMES: &str = "SELECT * FROM (SELECT name FROM people WHERE id = ?1
    UNION SELECT name FROM former_names WHERE person = ?1) ORDER BY length(name) DESC";

fn names_of(database: &Connection, person: PersonId) -> Result<Vec<String>> {
    let mut query = database.prepare_cached(NAMES)?;
    query.query_map([person.0], |row| row.get(0))?.collect()
}

/// The keys of a seat that is named after this person, or after their bot.
fn seat_keys(name: &str) -> impl Iterator<Item = String> + use<> {
    let bots = Language::ALL.map(|language| t!(language, "class-bot-of", name = name));
    (bots.into_iter().chain([name.to_owned()]))
        .map(|name| names::key(&TableSeat::shortened(&name, Occupant::Free).name))
}

fn groups_ever(database: &Connection) -> Result<HashMap<PersonId, Vec<i64>>> {
    let mut query = database.prepare(
        "SELECT id, group_id FROM people WHERE group_id NOTNULL
         UNION SELECT person, group_id FROM former_groups",
    )?;
    let mut groups = HashMap::<_, Vec<_>>::new();
    for row in query.query_map([], |row| <(i64, i64)>::try_from(row))? {
        let (person, group) = row?;
        groups.entry(PersonId(person)).or_default().push(group);
    }
    Ok(groups)
}

impl Traces {
    fn of(database: &Connection, people: &[PersonId]) -> Result<Self> {
        let groups = groups_ever(database)?;
        let mut names = HashMap::<_, HashSet<i64>>::new();
        let mut spellings = Vec::new();
        for person in people {
            for name in names_of(database, *person)? {
                for key in seat_keys(&name) {
                    let theirs = groups.get(person).into_iter().flatten();
                    names.entry(key).or_default().extend(theirs);
                }
                spellings.push(name);
            }
        }
        spellings.sort_by_key(|name| Reverse(name.len()));
        let mut namesakes = HashSet::new();
        let mut everybody = database.prepare("SELECT id, name, group_id FROM people")?;
        for person in everybody.query_map([], |row| <(i64, String, _)>::try_from(row))? {
            let (id, name, group) = person?;
            if !people.contains(&PersonId(id)) {
                let shared = seat_keys(&name).filter(|key| names.contains_key(key));
                namesakes.extend(shared.map(|key| (key, group)));
            }
        }
        Ok(Self {
            people: people.iter().copied().collect(),
            names,
            spellings,
            groups,
            namesakes,
        })
    }

    /// Whether a name typed in a game of these people is a removed person's. The game must be the
    /// host's alone or involve a group that knew the name, and must involve no namesake's group.
    fn are_meant_by(&self, name: &str, involved: &[PersonId]) -> bool {
        let key = names::key(name);
        let Some(knew_it) = self.names.get(&key) else {
            return false;
        };
        let groups = involved.iter().filter_map(|it| self.groups.get(it));
        let groups: Vec<_> = groups.flatten().copied().collect();
        let has_namesake = |group| self.namesakes.contains(&(key.clone(), group));
        (groups.is_empty() || groups.iter().any(|it| knew_it.contains(it)))
            && !groups.iter().any(|&it| has_namesake(Some(it)))
            && !(involved.contains(&PersonId::HOST) && has_namesake(None))
    }

    /// Tells whether there were any. A seat that their bot played becomes free.
    pub fn erase_from(&self, seating: &mut Seating, owner: PersonId) -> bool {
        let people = (seating.places.iter()).filter_map(|it| it.person().or(it.author));
        let involved: Vec<_> = people.chain([owner]).collect();
        let mut is_changed = false;
        for place in &mut seating.places {
            let is_named = !place.name.is_empty()
                && (matches!(place.player(), Some(PlayerId::Person(id)) if self.people.contains(id))
                    || self.are_meant_by(&place.name, &involved));
            // The upgrade cannot find the author of every bot that an earlier release stored.
            let is_their_bot = place.script.is_some()
                && (place.author).map_or(is_named, |author| self.people.contains(&author));
            if is_their_bot {
                place.give_to(Occupant::Free);
            }
            if is_named || is_their_bot {
                place.name.clear();
                is_changed = true;
            }
        }
        // A rematch or a copy takes the board's name from its designer's game.
        if let Some(BoardName::Own(title)) = &mut seating.board {
            let meant = (self.spellings.iter()).filter(|name| self.are_meant_by(name, &involved));
            let kept = meant.fold(title.clone(), |title, name| without(&title, name));
            is_changed |= kept != *title;
            *title = kept;
        }
        is_changed
    }
}

/// Takes the names of people who are about to be removed out of what stays. Call [`finish`] once
/// they and their games are gone.
pub fn begin(database: &Connection, people: &[PersonId]) -> Result<Traces> {
    let traces = Traces::of(database, people)?;
    let mut seatings = database.prepare("SELECT id, seating, owner FROM games")?;
    let mut rows = seatings.query([])?;
    while let Some(row) = rows.next()? {
        if let Ok((id, stored, owner)) = <(String, String, i64)>::try_from(row)
            && let Ok(mut seating) = serde_json::from_str(&stored)
            && traces.erase_from(&mut seating, PersonId(owner))
        {
            games::set_seating(database, &id, &serde_json::json!(seating).to_string())?;
        }
    }
    for &person in people {
        board_titles::erase_names(database, person, &names_of(database, person)?)?;
    }
    make_due(database).map(|()| traces)
}

/// Earlier releases left what a removed pupil's bot had printed, and wiped nothing.
pub(super) fn after_upgrade(database: &Connection) -> Result<()> {
    let query = "SELECT round, key
        FROM tournaments, json_each(iif(json_valid(progress), progress, '{}'), '$.shown.standings.players')
        WHERE round NOTNULL AND (round, key) NOT IN (SELECT round, position FROM round_entries)";
    let mut query = database.prepare(query)?;
    let removed = query.query_map([], |row| row.try_into())?;
    for (round, entrant) in removed.collect::<Result<Vec<_>>>()? {
        tournaments::forget_faults(database, round, entrant)?;
    }
    make_due(database)
}

pub(super) fn make_due(database: &Connection) -> Result<()> {
    settings::set(database, DUE, "")
}

/// Writes the file anew, if that is due. Without room for it, it stays due.
pub async fn finish(store: &Store) {
    let _ = store.rewrite(rewrite_if_due).await;
}

fn rewrite_if_due(database: &mut Connection) -> Result<(), StoreError> {
    if settings::get(database, DUE)?.is_none() {
        return Ok(());
    }
    // Overwriting what is deleted misses the copies that SQLite leaves when it moves rows about.
    database.execute_batch("VACUUM")?;
    if games::hidden(database)?.is_empty() {
        database.execute("DELETE FROM settings WHERE name = ?", [DUE])?;
    }
    Ok(database.query_one("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(()))?)
}
