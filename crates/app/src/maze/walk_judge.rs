//! Playing a maze oneself. The page sends all its moves each time.

use podhradi_maze::{Cell, Direction, Maze, Path, Verdict, Walls, judge, solve, solve_from};
use podhradi_model::Language;
use podhradi_model::maze::{OpenedMaze, Origin};
use podhradi_pages::maze::sheet::{cost, path_cost};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Above the best path of any maze that a person would walk.
pub const LONGEST_WALK: usize = 50_000;

#[derive(Deserialize, TS)]
#[ts(rename = "MazeWalkRequest")]
pub struct WalkRequest {
    pub revision: u32,
    pub walls: Walls,
    /// The symbols of a route. Without them, the walk that was kept goes on.
    pub moves: Option<String>,
    pub hint: bool,
}

/// What the store has of a person's walk.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StoredWalk {
    pub moves: String,
    /// What starting again took away.
    pub set_aside: String,
}

#[derive(Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Walk {
    /// The maze has changed in another tab.
    pub stale: bool,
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
        let mut walk = walked(request.moves.as_deref().unwrap_or(&kept.moves));
        // The maze has been edited since.
        if request.moves.is_none() && (walk.moves != kept.moves || walk.arrived) {
            walk = walked("");
        }
        if request.moves.as_deref() == Some("") && kept.moves.len() > 1 {
            kept.set_aside.clone_from(&kept.moves);
            walk.status = Some(t!(language, "maze-restarted"));
        }
        if walk.arrived {
            *kept = StoredWalk::default();
        } else {
            kept.moves.clone_from(&walk.moves);
        }
        if kept.moves == kept.set_aside {
            kept.set_aside.clear();
        }
        if walk.arrived && opened.origin != Origin::Draft && request.walls != opened.walls() {
            walk.stars = None;
            walk.remark = Some(match opened.walls() {
                Walls::Solid => t!(language, "maze-stars-need-solid"),
                Walls::Passable => t!(language, "maze-stars-need-passable"),
            });
        }
        walk.stale = request.revision != opened.draft.revision;
        walk.set_aside.clone_from(&kept.set_aside);
        walk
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
            } else if request.hint {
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
            hint,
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
