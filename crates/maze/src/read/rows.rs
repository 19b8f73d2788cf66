use super::line::Line;
use super::{Problem, ReadError};
use crate::{Cell, Direction, Maze, Spy};

/// The rows read so far.
#[derive(Default)]
pub(super) struct Rows {
    pub count: usize,
    walls: Vec<bool>,
    spies: Vec<Spy>,
    /// With the number of its line.
    lady: Option<(Cell, usize)>,
    television: Option<(Cell, usize)>,
}

impl Rows {
    pub fn push(&mut self, line: Line<'_>, width: usize) -> Result<(), ReadError> {
        let mut found = 0;
        let mut surplus = line.end();
        for (start, text) in line.cells() {
            if found == width {
                surplus.start = start;
            }
            // Past the width, only a stray character right there explains more than the length.
            if found < width || (found == width && !text.starts_with(['.', 'X', 'x', '@'])) {
                let cell = Cell::new(found as i32, self.count as i32);
                self.push_cell(cell, text, line.number)
                    .map_err(|problem| line.error(start..start + text.len(), problem))?;
            }
            found += 1;
        }
        if found != width {
            let expected = width;
            return Err(line.error(surplus, Problem::RowLength { expected, found }));
        }
        self.count += 1;
        Ok(())
    }

    fn push_cell(&mut self, cell: Cell, text: &str, line: usize) -> Result<(), Problem> {
        let symbol = text.chars().next().unwrap_or_default();
        match symbol {
            '.' | 'X' | 'x' => {}
            '&' => {
                if let Some((_, first)) = self.lady.replace((cell, line)) {
                    return Err(Problem::SecondLady { first });
                }
            }
            '#' => {
                if let Some((_, first)) = self.television.replace((cell, line)) {
                    return Err(Problem::SecondTelevision { first });
                }
            }
            '@' => self.spies.push(Spy {
                home: cell,
                patrol: text[1..].parse()?,
            }),
            _ if symbol.is_whitespace() => return Err(Problem::SpaceInRow),
            _ if Direction::from_symbol(symbol).is_some() => {
                return Err(Problem::MoveWithoutSpy { symbol });
            }
            _ => return Err(Problem::UnknownSymbol { symbol }),
        }
        self.walls.push(matches!(symbol, 'X' | 'x'));
        Ok(())
    }

    pub fn finish(self, width: usize) -> Result<Maze, Problem> {
        Ok(Maze {
            width,
            height: self.count,
            walls: self.walls,
            lady: self.lady.ok_or(Problem::NoLady)?.0,
            television: self.television.ok_or(Problem::NoTelevision)?.0,
            spies: self.spies,
        })
    }
}
