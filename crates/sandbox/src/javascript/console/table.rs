//! `console.table`.

use podhradi_arena::Script;
use rquickjs::{Object, Result, Value};

use super::super::builtin::{self, Builtin};
use super::inspect::Inspector;
use super::layout;

/// Each cell takes at least three characters, so more would be too much output.
const MOST_CELLS: usize = Script::OUTPUT_BYTES / 3;
const MOST_COLUMNS: usize = 200;
/// Every row is padded to the widest cell, so one huge cell would fill the memory.
const MOST_CELL_BYTES: usize = 500;

pub fn table(data: &Object<'_>, chosen: Option<Vec<String>>) -> Result<String> {
    let builtin = Builtin::of(data)?;
    if let Builtin::Map | Builtin::Set = builtin {
        let mut rows = vec![
            ["(iteration index)", "Key", "Values"]
                .map(str::to_owned)
                .to_vec(),
        ];
        for (index, entry) in builtin::entries(data)?.take(MOST_CELLS).enumerate() {
            let (key, value) = entry?;
            rows.push(vec![index.to_string(), cell(&key)?, cell(&value)?]);
        }
        if builtin == Builtin::Set {
            rows.iter_mut().for_each(|row| drop(row.remove(1)));
        }
        return Ok(layout::table(&rows));
    }

    let is_open = chosen.is_none();
    let (mut columns, mut records, mut has_plain) = (chosen.unwrap_or_default(), Vec::new(), false);
    for record in data.props::<String, Value<'_>>() {
        let (index, record) = record?;
        has_plain |= !record.is_object();
        let keys = record
            .as_object()
            .filter(|_| is_open)
            .map(Object::keys::<String>);
        for key in keys.into_iter().flatten().flatten().take(MOST_COLUMNS) {
            if !columns.contains(&key) {
                columns.push(key);
            }
        }
        records.push((index, record));
        if records.len() * (columns.len() + 1) > MOST_CELLS {
            break;
        }
    }
    // As an object orders its keys.
    columns.sort_by_key(|column| column.parse::<u32>().unwrap_or(u32::MAX));
    let mut heading = [vec!["(index)".to_owned()], columns.clone()].concat();
    heading.extend(has_plain.then(|| "Values".to_owned()));
    let mut rows = vec![heading];
    for (index, record) in records {
        let mut row = vec![index];
        for column in &columns {
            row.push(match record.as_object() {
                Some(record) if record.contains_key(column)? => cell(&record.get(column)?)?,
                _ => String::new(),
            });
        }
        if has_plain {
            row.push(if record.is_object() {
                String::new()
            } else {
                cell(&record)?
            });
        }
        rows.push(row);
    }
    Ok(layout::table(&rows))
}

fn cell(value: &Value<'_>) -> Result<String> {
    let record = value.as_object().filter(|object| !object.is_array());
    let depth = if record.is_some_and(|record| record.len() > 2) {
        -1
    } else {
        0
    };
    let mut shown = Inspector::new(depth).on_one_line(3).show(value)?;
    shown.truncate(shown.floor_char_boundary(MOST_CELL_BYTES));
    Ok(shown)
}
