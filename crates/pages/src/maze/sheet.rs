//! All that the page paints of a maze, so that the browser needs no rules.

use std::collections::BTreeMap;

use podhradi_maze::{Cell, Maze, Path, Spy, Walls, reachable};
use podhradi_model::Language;
use podhradi_model::maze::OpenedMaze;
use serde::Serialize;
use ts_rs::TS;

use super::address;
use crate::language::LanguageExt;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "Sheet")]
pub struct MazeView {
    address: String,
    name: String,
    revision: u32,
    can_undo: bool,
    can_redo: bool,
    rule: Walls,
    width: usize,
    height: usize,
    /// A 1 or 0 for each cell, row by row.
    walls: String,
    lady: Cell,
    television: Cell,
    spies: Vec<SpyView>,
    /// The steps after which every spy is at home again.
    period: usize,
    /// The best one, from her start on.
    path: Option<Vec<Cell>>,
    /// Like `walls`, where there is no path.
    reachable: Option<String>,
    /// What a spy is called, by his route.
    spy_names: BTreeMap<String, String>,
    path_counter: Counter,
    round_counter: Counter,
    verdict: String,
    /// The length of the best path as the contest counts it.
    contest: Option<String>,
    facts: String,
    note: Option<String>,
    /// How many routes have a warning.
    strays: Option<String>,
}

#[derive(Serialize, TS)]
#[ts(rename = "Spy")]
pub struct SpyView {
    route: String,
    /// Where he is at each time of one round, his home first.
    cells: Vec<Cell>,
    warning: Option<String>,
}

/// The words on either side of the number of the step that shows.
#[derive(Serialize, TS)]
#[ts(rename = "StepCounter")]
pub struct Counter {
    label: String,
    total: String,
}

impl Counter {
    pub(crate) fn new(label: &str, total: usize, language: Language) -> Self {
        Self {
            label: t!(language, label),
            total: t!(language, "maze-of-total", total = total),
        }
    }
}

impl MazeView {
    /// `path` is the best one under `rule`.
    pub fn new(
        OpenedMaze { maze, draft, .. }: &OpenedMaze,
        rule: Walls,
        path: Option<Path>,
        language: Language,
    ) -> Self {
        let mut spies: Vec<_> = maze.spies().iter().map(|&spy| round(spy)).collect();
        let mut note = None;
        for warning in maze.warnings() {
            let explain = || language.explain("maze-warning", &warning);
            let rank = warning.spy().and_then(|home| {
                let place = |spy: &Spy| (spy.home().y, spy.home().x);
                maze.spies()
                    .binary_search_by_key(&(home.y, home.x), place)
                    .ok()
            });
            rank.map_or(&mut note, |rank| &mut spies[rank].warning)
                .get_or_insert_with(explain);
        }
        let mut spy_names = BTreeMap::new();
        for SpyView { route, .. } in &spies {
            let key = if route.is_empty() {
                "maze-still-spy"
            } else {
                "maze-spy"
            };
            (spy_names.entry(route.clone())).or_insert_with(|| t!(language, key, route = route));
        }
        let strays = spies.iter().filter(|spy| spy.warning.is_some()).count();
        Self {
            spy_names,
            contest: (path.as_ref())
                .map(|path| t!(language, "maze-contest-count", cells = path.steps() + 1)),
            strays: (strays > 0).then(|| t!(language, "maze-strays", count = strays)),
            path_counter: match &path {
                Some(path) => Counter::new("maze-step", path.steps(), language),
                None => Counter::new("maze-round", maze.period(), language),
            },
            round_counter: Counter::new("maze-step", maze.period(), language),
            address: address(&draft.id),
            name: draft.name.clone(),
            revision: draft.revision,
            can_undo: draft.cursor > 0,
            can_redo: draft.cursor < draft.last,
            rule,
            width: maze.width(),
            height: maze.height(),
            walls: digits(maze.cells().map(|cell| maze.is_wall(cell))),
            lady: maze.lady(),
            television: maze.television(),
            spies,
            period: maze.period(),
            reachable: path.is_none().then(|| digits(reached(maze, rule))),
            verdict: match &path {
                Some(path) => t!(
                    language,
                    "maze-best",
                    cost = path_cost(path, rule, language)
                ),
                None => t!(language, "maze-no-path"),
            },
            path: path.map(|path| path.cells().collect()),
            facts: facts(maze, language),
            note,
        }
    }
}

fn round(spy: Spy) -> SpyView {
    let moves = spy.patrol().moves().len();
    SpyView {
        route: spy.patrol().to_string(),
        cells: (0..moves.max(1)).map(|time| spy.position(time)).collect(),
        warning: None,
    }
}

fn digits(flags: impl Iterator<Item = bool>) -> String {
    flags.map(|flag| if flag { '1' } else { '0' }).collect()
}

/// For each cell, whether she can get there.
fn reached(maze: &Maze, rule: Walls) -> impl Iterator<Item = bool> {
    let mut reached = reachable(maze, rule).into_iter().peekable();
    maze.cells()
        .map(move |cell| reached.next_if_eq(&cell).is_some())
}

/// The size and the number of spies.
pub fn facts(maze: &Maze, language: Language) -> String {
    let spies = t!(language, "maze-spy-count", count = maze.spies().len());
    format!("{}×{} · {spies}", maze.width(), maze.height())
}

pub fn cost(steps: usize, walls: usize, rule: Walls, language: Language) -> String {
    let steps = t!(language, "maze-steps", count = steps);
    match rule {
        Walls::Solid => steps,
        Walls::Passable => format!(
            "{steps}, {}",
            t!(language, "maze-wall-count", count = walls)
        ),
    }
}

pub fn path_cost(path: &Path, rule: Walls, language: Language) -> String {
    cost(path.steps(), path.walls(), rule, language)
}
