//! Playing a maze oneself. The page sends all its moves each time.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use podhradi_maze::{Cell, Direction, Maze, Path, Verdict, Walls, judge, solve, solve_from};
use podhradi_model::Language;
use podhradi_model::maze::{OpenedMaze, Origin};
use podhradi_pages::maze::sheet::{cost, path_cost};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::store::daily;
use crate::store::help::Help;

/// Above the best path of any maze that a person would walk.
pub const LONGEST_WALK: usize = 50_000;

const MOST_STARS_WITH_HELP: u8 = 2;

#[derive(Deserialize, TS)]
#[ts(rename = "MazeWalkRequest")]
pub struct WalkRequest {
    pub revision: u32,
    pub walls: Walls,
    /// The symbols of a route. Without them, the walk that was kept goes on.
    pub moves: Option<String>,
    /// That of the last answer. If another tab has walked since, its walk is kept instead.
    pub stamp: Option<u32>,
    pub hint: bool,
    /// The hand of the first visit shows each step.
    #[serde(default)]
    pub guided: bool,
}

/// What the store has of a person's walk.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StoredWalk {
    pub moves: String,
    /// What starting again took away.
    pub set_aside: String,
    /// With this maze, under either rule for walls.
    pub help: Help,
}

impl StoredWalk {
    pub fn stamp(&self) -> u32 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one(&self.moves) as u32
    }
}

#[derive(Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Walk {
    /// The maze has changed in another tab.
    pub stale: bool,
    /// Stands for the walk that the store has.
    pub stamp: u32,
    /// Those that she made.
    pub moves: String,
    /// The directions in which nothing blocks her.
    pub open: Vec<Direction>,
    /// The home of the spy who caught her.
    pub catcher: Option<Cell>,
    /// They met on the way.
    pub swapped: bool,
    pub arrived: bool,
    /// Once she has arrived, if the maze is meant for this rule.
    pub stars: Option<u8>,
    pub hint: Option<Direction>,
    pub status: Option<String>,
    pub score: String,
    pub best: Option<String>,
    /// The moves that undo brings back at the start.
    pub set_aside: String,
    /// More about a win.
    pub remark: Option<String>,
    /// Why the walk and its stars could not be stored.
    pub unkept: Option<String>,
}

impl Walk {
    /// Judges the moves, and brings `kept` up to them.
    pub fn new(
        opened: &OpenedMaze,
        request: &WalkRequest,
        kept: &mut StoredWalk,
        language: Language,
    ) -> Self {
        let walked = |moves: &str| follow(&opened.maze, request, moves, language);
        let is_behind = request.stamp.is_some_and(|stamp| stamp != kept.stamp());
        let moves = request.moves.as_deref().filter(|_| !is_behind);
        let mut walk = walked(moves.unwrap_or(&kept.moves));
        // The maze has been edited since, or that walk is over.
        if moves.is_none() && (walk.moves != kept.moves || walk.arrived) {
            walk = walked("");
        }
        if is_behind {
            walk.status = Some(t!(language, "maze-walked-elsewhere"));
        } else if moves == Some("") && kept.moves.len() > 1 && !walked(&kept.moves).arrived {
            kept.set_aside.clone_from(&kept.moves);
            walk.status = Some(t!(language, "maze-restarted"));
        }
        kept.moves.clone_from(&walk.moves);
        if walk.arrived || kept.moves == kept.set_aside {
            kept.set_aside.clear();
        }
        if opened.origin != Origin::Draft && request.walls != opened.walls() {
            walk.stars = None;
        }
        let is_led = request.hint || (request.guided && !walk.moves.is_empty());
        kept.help = walk.help_after(if is_led { Help::Taken } else { kept.help });
        if walk.arrived {
            walk.remark = walk.remark_on_win(opened, kept.help, language);
        }
        if kept.help != Help::None {
            walk.stars = walk.stars.map(|stars| stars.min(MOST_STARS_WITH_HELP));
        }
        walk.stale = request.revision != opened.draft.revision;
        walk.set_aside.clone_from(&kept.set_aside);
        walk.stamp = kept.stamp();
        walk
    }

    fn help_after(&self, before: Help) -> Help {
        match before {
            Help::None => Help::None,
            Help::Spent if self.moves.is_empty() => Help::None,
            _ if self.stars.is_some() => Help::Spent,
            _ => Help::Taken,
        }
    }

    /// Why a win earns less than one might expect.
    fn remark_on_win(&self, opened: &OpenedMaze, help: Help, language: Language) -> Option<String> {
        let key = match (&opened.origin, opened.walls()) {
            (_, Walls::Solid) if self.stars.is_none() => "maze-stars-need-solid",
            (_, Walls::Passable) if self.stars.is_none() => "maze-stars-need-passable",
            (Origin::Day(day), _) if help != Help::None && daily::counts(day) => {
                "maze-helped-today"
            }
            _ if help != Help::None => "maze-helped",
            (Origin::Day(day), _) if !daily::counts(day) => "daily-past",
            (Origin::Draft, _) => "maze-own-stars",
            _ => return None,
        };
        Some(t!(language, key))
    }
}

/// Leaves out the moves that are blocked, and all after she is caught or has arrived.
fn follow(maze: &Maze, request: &WalkRequest, moves: &str, language: Language) -> Walk {
    let rule = request.walls;
    let mut walk = Walk::default();
    let (mut cell, mut walls, mut blocked) = (maze.lady(), 0, None);
    for direction in moves.chars().filter_map(Direction::from_symbol) {
        let (time, to) = (walk.moves.len(), cell.step(direction));
        let verdict = judge(maze, rule, cell, time, direction);
        blocked = obstacle(verdict);
        if blocked.is_some() {
            continue;
        }
        walk.moves.push(direction.symbol());
        cell = to;
        walls += usize::from(maze.is_wall(cell));
        if let Verdict::Caught(spy) = verdict {
            walk.catcher = Some(spy.home());
            walk.swapped = spy.position(time + 1) != cell;
        }
        if walk.catcher.is_some() || cell == maze.television() {
            break;
        }
    }
    let (steps, best) = (walk.moves.len(), solve(maze, rule));
    walk.score = cost(steps, walls, rule, language);
    walk.best = best.as_ref().map(|best| path_cost(best, rule, language));
    let status = match best {
        _ if walk.swapped => Some("maze-caught-passing"),
        _ if walk.catcher.is_some() => Some("maze-caught"),
        Some(best) if cell == maze.television() => {
            walk.arrived = true;
            walk.stars = Some(stars(steps, walls, &best));
            Some(if walk.stars == Some(3) {
                "maze-won-best"
            } else {
                "maze-won"
            })
        }
        _ => {
            let is_open = |&way: &_| obstacle(judge(maze, rule, cell, steps, way)).is_none();
            walk.open = Direction::ALL.into_iter().filter(is_open).collect();
            if best.is_none() {
                blocked.or(Some("maze-hopeless"))
            } else if request.hint || request.guided {
                let onward = solve_from(maze, rule, cell, steps);
                walk.hint = onward.and_then(|path| path.moves().first().copied());
                blocked.or(Some(walk.hint.map_or("maze-trapped", advice)))
            } else {
                blocked
            }
        }
    };
    walk.status = status.map(|key| t!(language, key));
    walk
}

/// The message for a step that cannot be made at all.
fn obstacle(verdict: Verdict) -> Option<&'static str> {
    match verdict {
        Verdict::Edge => Some("maze-blocked-edge"),
        Verdict::Wall => Some("maze-blocked-wall"),
        Verdict::Legal | Verdict::Caught(_) => None,
    }
}

fn advice(direction: Direction) -> &'static str {
    match direction {
        Direction::Left => "maze-hint-left",
        Direction::Right => "maze-hint-right",
        Direction::Up => "maze-hint-up",
        Direction::Down => "maze-hint-down",
    }
}

fn stars(steps: usize, walls: usize, best: &Path) -> u8 {
    if walls > best.walls() || 2 * steps > 3 * best.steps() {
        1
    } else if steps > best.steps() {
        2
    } else {
        3
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn play(file: &str, walls: Walls, moves: &str, hint: bool) -> Walk {
        let request = WalkRequest {
            revision: 0,
            walls,
            moves: None,
            stamp: None,
            hint,
            guided: false,
        };
        let maze = Maze::read(file.as_bytes(), 9).unwrap();
        follow(&maze, &request, moves, Language::Czech)
    }

    #[test]
    fn a_blocked_move_costs_no_step_and_nothing_follows_the_arrival() {
        let walk = play("3 2\n&X#\n...", Walls::Solid, "^>v>>^v", false);
        assert_eq!((&*walk.moves, &*walk.score), ("v>>^", "4 kroky"));
        assert_eq!(walk.stars, Some(3));
    }

    #[test]
    fn detours_and_needless_walls_cost_stars() {
        let stars = |moves| play("3 2\n&X#\n...", Walls::Passable, moves, false).stars;
        assert_eq!(
            ["v^v>>^", "v^v^v>>^", ">>"].map(stars),
            [Some(2), Some(1), Some(1)]
        );
    }

    #[test]
    fn a_spy_catches_her_on_the_television_and_in_passing() {
        let on_television = play("3 1\n&#@<>", Walls::Solid, ">", false);
        assert_eq!(on_television.catcher, Some(Cell::new(2, 0)));
        assert_eq!((on_television.swapped, on_television.stars), (false, None));
        assert!(play("3 1\n&@<>#", Walls::Solid, ">>", false).swapped);
    }

    #[test]
    fn a_hint_goes_on_from_where_she_is() {
        let walk = play("3 2\n&X#\n...", Walls::Solid, "v>>", true);
        assert_eq!(walk.hint, Some(Direction::Up));
        assert_eq!(walk.open, [Direction::Left, Direction::Up]);
    }
}
