//! Laying out a new game.

use podhradi_game::Chance;

use crate::setup::{Seated, home};
use crate::{Board, Cell, Options, Phase, Place, Setup, SetupError, Side, Tile, Treasure};

const SHAPES: [Tile; 3] = [Tile::STRAIGHT, Tile::CORNER, Tile::TEE];
/// How many loose tiles of each of [`SHAPES`] the box holds, and how many of them bear a treasure.
const CLASSIC_LOOSE: [(usize, usize); 3] = [(12, 0), (16, 6), (6, 6)];

impl Setup {
    /// Shuffles tiles and cards for a new game. A seed gives the same deal on every machine.
    pub fn deal(options: &Options, seed: u64) -> Result<Self, SetupError> {
        let players = options.players;
        if !Options::PLAYERS.contains(&players) {
            return Err(SetupError::PlayerCount { players });
        }
        options.check()?;
        let chance = &mut Chance::new(seed);
        let size = options.size as u8;
        let (mut board, places) = if options.is_classic() {
            classic_board(chance)
        } else {
            (
                random_board(size, &SHAPES, chance),
                random_places(size, chance),
            )
        };

        let mut pile: Vec<_> = Treasure::all().collect();
        chance.shuffle(&mut pile);
        // The box has its treasures printed on the tiles, however few cards are dealt.
        if !options.is_classic() {
            pile.truncate(options.treasures);
        }
        for (&treasure, place) in pile.iter().zip(places) {
            board.put(treasure, place)?;
        }
        // Again, so that a treasure's place says nothing about its card's.
        chance.shuffle(&mut pile);
        pile.truncate(options.treasures);

        let whole_share = options.is_classic() || options.any_order;
        let held = if whole_share {
            options.score_to_win()
        } else {
            1
        };
        let players = (0..players).map(|seat| Seated {
            at: home(seat, size),
            score: 0,
            cards: pile.drain(..held).collect(),
        });
        Ok(Self {
            options: *options,
            board,
            players: players.collect(),
            pile,
            turn: 0,
            phase: Phase::Push,
            last_push: None,
        })
    }
}

/// A board with no treasures, whose loose tiles are equal shares of each of `shapes`.
pub(crate) fn random_board(size: u8, shapes: &[Tile], chance: &mut Chance) -> Board {
    let count = loose_places(size).count();
    let mut loose: Vec<_> = shapes.iter().copied().cycle().take(count).collect();
    chance.shuffle(&mut loose);
    lay(size, &loose, chance, |_, chance| spin(Tile::TEE, chance))
}

/// Every tile in a random order, but with the corners last: only a crowded board needs them.
fn random_places(size: u8, chance: &mut Chance) -> Vec<Place> {
    let mut places: Vec<_> = places(size).collect();
    chance.shuffle(&mut places);
    places.sort_by_key(|place| place.cell().is_some_and(|cell| is_corner(cell, size)));
    places
}

/// The boxed game's board, and the 24 tiles that bear treasures.
fn classic_board(chance: &mut Chance) -> (Board, Vec<Place>) {
    const SIZE: u8 = 7;
    let mut loose = Vec::new();
    for (shape, (count, bearing)) in SHAPES.into_iter().zip(CLASSIC_LOOSE) {
        loose.extend((0..count).map(|index| (shape, index < bearing)));
    }
    chance.shuffle(&mut loose);
    let (shapes, bears): (Vec<_>, Vec<_>) = loose.into_iter().unzip();

    let board = lay(SIZE, &shapes, chance, |cell, _| {
        let wall = match (cell.row, cell.column) {
            (2, 2) => Side::Left,
            (2, 4) => Side::Top,
            (4, 2) => Side::Bottom,
            _ => Side::Right,
        };
        Tile::with_openings(|side| side != wall).expect("three sides are open")
    });
    let fixed = Cell::all(SIZE).filter(|&cell| cell.is_fixed() && !is_corner(cell, SIZE));
    let loose = loose_places(SIZE).zip(bears);
    let loose = loose.filter_map(|(place, bears)| bears.then_some(place));
    (board, fixed.map(Place::Cell).chain(loose).collect())
}

/// Lays the fixed tiles, and the `loose` ones on [`loose_places`], each turned at random.
fn lay(
    size: u8,
    loose: &[Tile],
    chance: &mut Chance,
    inner: impl Fn(Cell, &mut Chance) -> Tile,
) -> Board {
    let mut loose = loose.iter();
    let mut next_loose = |chance: &mut _| spin(*loose.next().expect("one for each place"), chance);
    let mut tiles = Vec::new();
    for cell in Cell::all(size) {
        let leads_inward = |side| cell.neighbour(side, size).is_some();
        tiles.push(if !cell.is_fixed() {
            next_loose(chance)
        } else if Side::ALL.into_iter().all(leads_inward) {
            inner(cell, chance)
        } else {
            Tile::with_openings(leads_inward).expect("even a corner has two neighbours")
        });
    }
    Board::from_tiles(size, &tiles, next_loose(chance))
}

fn spin(tile: Tile, chance: &mut Chance) -> Tile {
    tile.turned_times(chance.below(4))
}

/// Row by row, then the spare.
pub(crate) fn places(size: u8) -> impl Iterator<Item = Place> {
    Cell::all(size).map(Place::Cell).chain([Place::Spare])
}

fn loose_places(size: u8) -> impl Iterator<Item = Place> {
    places(size).filter(|place| !place.cell().is_some_and(Cell::is_fixed))
}

fn is_corner(cell: Cell, size: u8) -> bool {
    (0..4).any(|seat| home(seat, size) == cell)
}
