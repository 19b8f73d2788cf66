//! All that the page paints of a maze, so that the browser needs no rules.

use axum::Extension;
use axum::Json;
use axum::extract::{Query, State};
use podhradi_maze::{Cell, Maze, Path, Spy, Walls, reachable, solve};
use serde::{Deserialize, Serialize};

use super::address;
use super::opened::Opened;
use crate::app::Shared;
use crate::rejection::Rejection;
use podhradi_pages::language::Language;
use podhradi_pages::visitor::Visitor;

/// `assets/js/maze/sheet.js` describes the fields.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Sheet {
    address: String,
    name: String,
    revision: u32,
    can_undo: bool,
    can_redo: bool,
    rule: Walls,
    width: usize,
    height: usize,
    walls: String,
    lady: Cell,
    television: Cell,
    spies: Vec<Round>,
    period: usize,
    path: Option<Vec<Cell>>,
    reachable: Option<String>,
    verdict: String,
    facts: String,
    note: Option<String>,
}

#[derive(Serialize)]
struct Round {
    route: String,
    cells: Vec<Cell>,
    warning: Option<String>,
}

/// The query that chooses between solid and passable walls.
#[derive(Deserialize)]
pub struct Rule {
    pub walls: Option<Walls>,
}

impl Sheet {
    pub fn new(Opened { maze, draft, .. }: &Opened, rule: Walls, language: Language) -> Self {
        let path = solve(maze, rule);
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
        Self {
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

fn round(spy: Spy) -> Round {
    let moves = spy.patrol().moves().len();
    Round {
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

pub async fn current(
    State(app): Shared,
    Extension(Visitor { language, .. }): Extension<Visitor>,
    Query(rule): Query<Rule>,
    opened: Opened,
) -> Result<Json<Sheet>, Rejection> {
    let rule = rule.walls.unwrap_or(opened.walls());
    let sheet = move || Json(Sheet::new(&opened, rule, language));
    Ok(app.searches.run(sheet).await?)
}
