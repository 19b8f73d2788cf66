//! Reading a maze file as people really save it.

mod error;
mod line;
mod rows;

use std::borrow::Cow;

use podhradi_game::decode_text;

pub use error::{Place, Problem, ReadError};
use line::{Line, lines};
use rows::Rows;

use crate::closing::close_over;
use crate::maze::check_size;
use crate::{Cell, MAX_SIDE, Maze, RouteError, Warning};

impl Maze {
    /// Reads a file with at most `max_side` columns and rows, and never more than
    /// [`MAX_SIDE`].
    pub fn read(bytes: &[u8], max_side: usize) -> Result<Self, ReadError> {
        MazeFile::read(bytes, max_side).map(|file| file.maze)
    }
}

/// A maze together with the text that it was read from, to show where its warnings are.
#[derive(Clone, Debug)]
pub struct MazeFile<'a> {
    text: Cow<'a, str>,
    size_line: usize,
    maze: Maze,
}

impl<'a> MazeFile<'a> {
    /// Reads as [`Maze::read`] does.
    pub fn read(bytes: &'a [u8], max_side: usize) -> Result<Self, ReadError> {
        let text = decode_text(bytes);
        let (size_line, (width, height)) = find_size(&text).ok_or_else(|| without_size(&text))?;
        check_size(width, height, max_side)
            .map_err(|error| size_line.error(size_line.whole(), error))?;
        let rows = lines(&text).skip_while(|line| line.number <= size_line.number);
        let maze = read_rows(size_line, rows.clone(), width, height).map_err(|error| {
            let error = close_on_floor(error, rows.clone().take(height));
            blame_size(size_line, rows, width, height).unwrap_or(error)
        })?;
        Ok(Self {
            size_line: size_line.number,
            text,
            maze,
        })
    }

    /// The maze.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The place in the file of one of the maze's [`warnings`](Maze::warnings).
    pub fn place(&self, warning: &Warning) -> Option<Place> {
        let mut lines = lines(&self.text).skip_while(|line| line.number < self.size_line);
        let size_line = lines.next()?;
        let Some((home, step)) = warning.stray_move() else {
            return Some(size_line.place(size_line.whole()));
        };
        let line = lines.nth(home.y as usize)?;
        let (start, spy) = line.cells().nth(home.x as usize)?;
        (step < spy.len()).then(|| line.place(start + step..start + step + 1))
    }
}

/// A title may be two numbers too, so the size line is the last such line above the rows.
fn find_size(text: &str) -> Option<(Line<'_>, (usize, usize))> {
    let mut found = None;
    for line in lines(text) {
        match line.size() {
            Some(size) => found = Some((line, size)),
            None if found.is_some() && (line.is_row() || line.text.contains('&')) => break,
            None => {}
        }
    }
    found
}

fn without_size(text: &str) -> ReadError {
    let Some(first) = lines(text).next() else {
        let (number, text) = (1, "");
        return Line { number, text }.error(0..0, Problem::EmptyFile);
    };
    // A size is offered only where it fits every row, and the rows are ours and not another game's.
    let mut rows = (lines(text).skip_while(|line| !line.resembles_row())).take(MAX_SIDE + 1);
    let block = rows.next().and_then(|row| {
        let columns = row.cells().count();
        let last = rows
            .clone()
            .filter(|line| line.resembles_row())
            .last()
            .unwrap_or(row);
        let block = std::iter::once(row).chain(rows.take_while(|line| line.number <= last.number));
        let is_ours = block.clone().any(|line| line.text.contains(['&', '#']));
        let is_even = block.clone().all(|line| line.cells().count() == columns);
        Some((row, columns, block.count()))
            .filter(|found| is_ours && is_even && found.2 <= MAX_SIDE)
    });
    let Some((row, columns, rows)) = block else {
        return first.error(first.whole(), Problem::NotAMaze);
    };
    let above = lines(text).take_while(|line| line.number < row.number);
    let attempt = above.filter(|line| line.text.contains(|symbol: char| symbol.is_ascii_digit()));
    let line = attempt.last().unwrap_or(row);
    line.error(line.whole(), Problem::NoSizeLine { columns, rows })
}

fn read_rows<'a>(
    size_line: Line<'a>,
    lines: impl Iterator<Item = Line<'a>>,
    width: usize,
    height: usize,
) -> Result<Maze, ReadError> {
    let mut rows = Rows::default();
    let mut last = size_line;
    let expected = height;
    for line in lines {
        if rows.count == height {
            return Err(line.error(line.whole(), Problem::ExtraRows { expected }));
        }
        rows.push(line, width)?;
        last = line;
    }
    if rows.count < height {
        let found = rows.count;
        return Err(last.error(last.end(), Problem::MissingRows { expected, found }));
    }
    rows.finish(width)
        .map_err(|problem| size_line.error(size_line.whole(), problem))
}

/// Lets the route that is offered for an open one keep to the floor, where it can.
fn close_on_floor<'a>(mut error: ReadError, rows: impl Iterator<Item = Line<'a>>) -> ReadError {
    let Problem::Route(RouteError::RouteOpen { closed }) = &mut error.problem else {
        return error;
    };
    let rows: Vec<_> = rows.collect();
    let is_floor = |Cell { x, y }| {
        let cell = (rows.get(y as usize)).and_then(|row| row.cells().nth(usize::try_from(x).ok()?));
        cell.is_some_and(|(_, text)| text.starts_with(['.', '&', '@']))
    };
    let better = || {
        let y = rows.iter().position(|row| row.number == error.place.line)?;
        // All that stands before the first fault is ASCII, so columns are bytes.
        let is_faulty = |(_, (start, _)): &(usize, (usize, &str))| start + 1 == error.place.column;
        let (x, (_, spy)) = rows[y].cells().enumerate().find(is_faulty)?;
        close_over(Cell::new(x as i32, y as i32), &spy[1..], &is_floor)
    };
    if let Some(patrol) = better() {
        *closed = patrol.to_string();
    }
    error
}

/// Where the rows agree on another width, the size line is the likelier culprit.
fn blame_size<'a>(
    size_line: Line<'a>,
    lines: impl Iterator<Item = Line<'a>>,
    width: usize,
    height: usize,
) -> Option<ReadError> {
    let mut widths = lines.map(|line| line.is_row().then(|| line.cells().count()));
    let columns = widths.next()??;
    let rows = widths.try_fold(1, |rows, cells| (cells? == columns).then_some(rows + 1))?;
    let problem = if columns == width {
        return None;
    } else if (columns, rows) == (height, width) {
        Problem::SwappedSize { columns, rows }
    } else if rows > 1 {
        Problem::WrongSize { columns, rows }
    } else {
        return None;
    };
    Some(size_line.error(size_line.whole(), problem))
}
