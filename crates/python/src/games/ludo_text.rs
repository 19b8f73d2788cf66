//! Ludo as text: the track as a ring, clockwise from square 1, and then the yards and homes.

use podhradi_game::{Game, Seat};
use podhradi_ludo::{Kind, Ludo, Piece, Square};

const CELL: usize = 3;

pub fn draw(game: &Ludo) -> String {
    let (rules, seats) = (game.rules(), 0..game.seats());
    let track = usize::from(rules.track());
    let height = track / 6 + 1;
    let width = track.div_ceil(2) + 2 - height;
    let top = (0..width).map(|x| (x, 0));
    let right = (1..height).map(|y| (width - 1, y));
    let bottom = (0..width - 1).rev().map(|x| (x, height - 1));
    let left = (1..height - 1).rev().map(|y| (0, y));
    let mut rows = vec![vec![String::new(); width]; height];
    for (number, (x, y)) in (1..=rules.track()).zip(top.chain(right).chain(bottom).chain(left)) {
        rows[y][x] = square(game, number);
    }
    let line = |row: &Vec<String>| row.iter().map(|cell| format!("{cell:<CELL$}")).collect();
    let mut lines: Vec<String> = rows.iter().map(line).collect();
    lines.push(String::new());
    lines.extend(seats.map(|seat| off_track(game, seat)));
    lines.extend(game.roll_to_play().map(|roll| format!("Roll: {roll}")));
    let lines: Vec<_> = lines.iter().map(|line| line.trim_end()).collect();
    lines.join("\n")
}

fn square(game: &Ludo, number: u8) -> String {
    let setup = game.setup();
    let pieces = (0..game.seats()).flat_map(|seat| {
        let is_here = move |piece: &&Piece| setup.square_of(seat, piece.at) == Some(number);
        (game.pieces(seat).iter().filter(is_here)).map(move |&piece| (seat, piece))
    });
    let empty = match game.rules().square(number) {
        _ if setup.starts().contains(&number) => "o",
        Square::Plain => ".",
        _ => "*",
    };
    cell(game, pieces).unwrap_or_else(|| empty.to_owned())
}

/// A piece's seat, and then its kind's initial, or `+` if it is not alone.
fn cell(game: &Ludo, mut pieces: impl Iterator<Item = (Seat, Piece)>) -> Option<String> {
    let (seat, piece) = pieces.next()?;
    let mark = match pieces.next() {
        Some(_) => Some('+'),
        None if piece.kind == Kind::Normal => None,
        None => game.rules().kind_name(piece.kind).chars().next(),
    };
    Some(format!("{seat}{}", String::from_iter(mark)))
}

fn off_track(game: &Ludo, seat: Seat) -> String {
    let (rules, pieces) = (game.rules(), game.pieces(seat));
    let on = |at| pieces.iter().filter(move |piece| piece.at == at);
    let home = (1..=rules.home_length()).map(|nth| {
        let here = on(rules.lap() + nth).map(|&piece| (seat, piece));
        cell(game, here).unwrap_or_else(|| ".".to_owned())
    });
    let (start, yard) = (game.setup().start_of(seat), on(0).count());
    let home = home.collect::<Vec<_>>().join(" ");
    format!("Seat {seat}: start {start}, {yard} in the yard, home {home}")
}
