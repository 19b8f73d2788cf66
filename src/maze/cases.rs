//! A teacher's own mazes to mark solvers on.

use std::fs;
use std::path::{Path, PathBuf};

use podhradi_maze::Walls;
use podhradi_maze::marking::Case;
use podhradi_model::marking::{Cases, NamedCase};
use podhradi_model::maze::PAGE_MAZE_SIDE;

use super::diagnostics;
use crate::failure::Failure;

/// In a folder.
const MOST_MAZES: usize = 1000;

/// The cases in the order of the tasks, or `None` once a bad file's fault has been shown.
pub fn in_folder(folder: &Path) -> Result<Option<Cases>, Failure> {
    let entries =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut files: Vec<PathBuf> = entries.map_err(|cause| Failure::in_file(folder, cause))?;
    files.retain(|file| is_maze(file));
    files.sort();
    if files.is_empty() || files.len() > MOST_MAZES {
        let found = files.len();
        let cause = format!(
            "it needs 1 to {MOST_MAZES} mazes that end in .txt, .in or .map, and has {found}"
        );
        return Err(Failure::in_file(folder, cause));
    }
    let mut found = Vec::new();
    for file in files {
        let Some(maze) = diagnostics::read_maze(&file, PAGE_MAZE_SIDE)? else {
            return Ok(None);
        };
        let name = file.file_stem().unwrap_or_default().to_string_lossy();
        for &walls in rules(&name) {
            let case = Case::new(maze.clone(), walls);
            found.push(NamedCase {
                name: name.replace(char::is_control, " "),
                case,
            });
        }
    }
    found.sort_by_key(|named| named.case.task());
    Ok(Some(found.into()))
}

fn is_maze(file: &Path) -> bool {
    let name = file
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    let has_ending = [".txt", ".in", ".map"]
        .iter()
        .any(|ending| name.ends_with(ending));
    has_ending && file.is_file() && !name.starts_with('.') && !name.starts_with("readme")
}

/// A file that `maze tasks` named is for its own task. Any other is solved under both rules.
fn rules(name: &str) -> &'static [Walls] {
    match name.to_lowercase().split('-').next() {
        Some("task1" | "task3") => &[Walls::Solid],
        Some("task2" | "task4") => &[Walls::Passable],
        _ => &[Walls::Solid, Walls::Passable],
    }
}
