//! A maze drawn for a terminal, two characters a cell, and readable without colour.

use anstyle::{AnsiColor, Style};
use podhradi_maze::{Cell, Maze, Path};

const WALL: Style = AnsiColor::BrightBlack.on_default();
const TRAIL: Style = AnsiColor::Green.on_default().bold();
const SPY: Style = AnsiColor::Red.on_default().bold();
const LADY: Style = AnsiColor::Cyan.on_default().bold();

/// By the sides that the path uses: left 1, right 2, up 4, down 8.
const JOINTS: [char; 16] = [
    ' ', '╴', '╶', '─', '╵', '┘', '└', '┴', '╷', '┐', '┌', '┬', '│', '┤', '├', '┼',
];

/// What is drawn over a cell, and over the gap to its right.
type Mark = [Option<char>; 2];

/// The path is a line, so a side step to wait for a spy shows as a stub.
pub fn with_path(maze: &Maze, path: &Path) -> String {
    let mut sides = vec![0; maze.width() * maze.height()];
    for (from, to) in path.cells().zip(path.cells().skip(1)) {
        for (cell, neighbour) in [(from, to), (to, from)] {
            sides[index(maze, cell)] |=
                cell.direction_to(neighbour).map_or(0, |way| 1 << way as u8);
        }
    }
    let board = draw(maze, |cell| {
        let sides: usize = sides[index(maze, cell)];
        let joint = if maze.is_wall(cell) {
            '▒'
        } else {
            JOINTS[sides]
        };
        [
            (sides != 0).then_some(joint),
            (sides & 2 != 0).then_some('─'),
        ]
    });
    let passed = if path.walls() > 0 {
        format!("  {TRAIL}▒{TRAIL:#} wall passed")
    } else {
        String::new()
    };
    format!("{board}  {TRAIL}─{TRAIL:#} path{passed}")
}

pub fn with_reach(maze: &Maze, reachable: &[Cell]) -> String {
    let mut marks = vec![[None; 2]; maze.width() * maze.height()];
    for &cell in reachable {
        marks[index(maze, cell)][0] = Some(if maze.is_wall(cell) { '▒' } else { '•' });
    }
    let board = draw(maze, |cell| marks[index(maze, cell)]);
    format!("{board}  {TRAIL}•{TRAIL:#} where she can get to")
}

fn index(maze: &Maze, cell: Cell) -> usize {
    cell.y as usize * maze.width() + cell.x as usize
}

/// The framed board and the start of its legend.
fn draw(maze: &Maze, mark: impl Fn(Cell) -> Mark) -> String {
    let mut text = String::new();
    for y in -1..=maze.height() as i32 {
        let row = (-1..=maze.width() as i32).flat_map(|x| characters(maze, Cell::new(x, y), &mark));
        for run in row
            .collect::<Vec<_>>()
            .chunk_by(|one, next| one.0 == next.0)
        {
            let (style, symbols) = (run[0].0, run.iter().map(|&(_, symbol)| symbol));
            text += &format!("{style}{}{style:#}", symbols.collect::<String>());
        }
        text.push('\n');
    }
    text += &format!("{LADY}&{LADY:#} lady  {LADY}#{LADY:#} television");
    if !maze.spies().is_empty() {
        text += &format!("  {SPY}@{SPY:#} where a spy starts");
    }
    text
}

fn characters(maze: &Maze, cell: Cell, mark: impl Fn(Cell) -> Mark) -> [(Style, char); 2] {
    if !maze.contains(cell) {
        return [(WALL, '░'); 2];
    }
    let ground = (WALL, if maze.is_wall(cell) { '█' } else { ' ' });
    let [middle, gap] = mark(cell).map(|symbol| symbol.map_or(ground, |symbol| (TRAIL, symbol)));
    let middle = match maze.spy_at(cell) {
        Some(_) => (SPY, '@'),
        None if cell == maze.lady() => (LADY, '&'),
        None if cell == maze.television() => (LADY, '#'),
        None => middle,
    };
    [middle, gap]
}
