//! A board drawn in text.

use anstyle::{AnsiColor, Style};
use podhradi_labyrinth::{Board, Cell, Push, Side};

const MARK: Style = AnsiColor::Yellow.on_default().bold();

/// Numbered rows and columns of tiles, three characters each. A mark stands beside its tile.
pub fn board(board: &Board, marks: &[(Cell, char)]) -> String {
    let numbers: String = (0..board.size())
        .map(|column| format!("{column:>2} "))
        .collect();
    let mut text = format!("    {}", numbers.trim_end());
    for cell in board.cells() {
        if cell.column == 0 {
            text += &format!("\n{:>3} ", cell.row);
        }
        let tile = board.tile(cell);
        let mut marks = marks.iter().filter(|(at, _)| *at == cell);
        let [left, right] = [Side::Left, Side::Right].map(|side| match marks.next() {
            Some((_, mark)) => format!("{MARK}{mark}{MARK:#}"),
            None if tile.is_open(side) => "─".to_owned(),
            None => " ".to_owned(),
        });
        text += &format!("{left}{tile}{right}");
    }
    let lines: Vec<_> = text.lines().map(str::trim_end).collect();
    lines.join("\n")
}

/// A push in words, such as "└ into row 1 from the left".
pub fn push(push: Push) -> String {
    let line = match push.side {
        Side::Left | Side::Right => "row",
        Side::Top | Side::Bottom => "column",
    };
    format!(
        "{} into {line} {} from the {}",
        push.tile,
        push.line,
        push.side.name()
    )
}
