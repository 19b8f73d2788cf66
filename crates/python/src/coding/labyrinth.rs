//! Labyrinth as numbers. An observation is made from the seat's `View`, so it holds no secret.

use podhradi_game::{Game, Seat};
use podhradi_labyrinth::{Arrow, Cell, Decision, Labyrinth, Phase, Place, Side};

use super::Coding;

const ROTATIONS: usize = 4;
/// The planes after the four of openings, and before each seat's pawn.
const TARGETS: usize = 4;
const TREASURES: usize = 5;
const HOME: usize = 6;
const PAWNS: usize = 7;

#[derive(Clone, PartialEq)]
pub struct LabyrinthCoding {
    size: usize,
    seats: usize,
}

impl LabyrinthCoding {
    fn arrows(&self) -> usize {
        Side::ALL.len() * (self.size / 2)
    }

    fn arrow(&self, arrow: Arrow) -> usize {
        arrow.side as usize * (self.size / 2) + usize::from(arrow.line / 2)
    }

    fn cell(&self, cell: Cell) -> usize {
        usize::from(cell.row) * self.size + usize::from(cell.column)
    }

    /// The cells, and then the spare.
    fn plane(&self) -> usize {
        self.size * self.size + 1
    }
}

impl Coding<Labyrinth> for LabyrinthCoding {
    fn of(game: &Labyrinth) -> Self {
        Self {
            size: game.view(None).options().size,
            seats: game.seats(),
        }
    }

    fn actions(&self) -> usize {
        self.arrows() * ROTATIONS + self.size * self.size
    }

    fn observation_size(&self) -> usize {
        (PAWNS + self.seats) * self.plane() + self.arrows() + 1 + 2 * self.seats
    }

    fn bounds(&self, game: &Labyrinth) -> (Vec<f32>, Vec<f32>) {
        let size = self.observation_size();
        let mut high = vec![1.0; size];
        high[size - self.seats..].fill(game.view(None).options().score_to_win() as f32);
        (vec![0.0; size], high)
    }

    fn action(&self, _: &Labyrinth, decision: Decision) -> usize {
        match decision {
            Decision::Walk { to } => self.arrows() * ROTATIONS + self.cell(to),
            Decision::Push(push) => {
                // A shape's turns differ in the first open side that follows a closed one.
                let begins_at = |nth: &usize| {
                    push.tile.is_open(Side::ALL[*nth])
                        && !push.tile.is_open(Side::ALL[(nth + 3) % 4])
                };
                self.arrow(push.arrow()) * ROTATIONS + (0..4).find(begins_at).unwrap_or(0)
            }
        }
    }

    fn observe(&self, game: &Labyrinth, viewer: Seat, numbers: &mut [f32]) {
        let view = game.view(Some(viewer));
        let board = view.board();
        let (planes, rest) = numbers.split_at_mut((PAWNS + self.seats) * self.plane());
        let (barred, rest) = rest.split_at_mut(self.arrows());
        let mut mark = |plane: usize, place: Place| {
            let index = place
                .cell()
                .map_or(self.plane() - 1, |cell| self.cell(cell));
            planes[plane * self.plane() + index] = 1.0;
        };
        let tiles = board
            .cells()
            .map(|cell| (Place::Cell(cell), board.tile(cell)));
        for (place, tile) in tiles.chain([(Place::Spare, board.spare())]) {
            for side in Side::ALL.into_iter().filter(|&side| tile.is_open(side)) {
                mark(side as usize, place);
            }
        }
        view.target_places(viewer)
            .for_each(|place| mark(TARGETS, place));
        for (treasure, place) in board.treasures() {
            if (0..self.seats).all(|seat| !view.collected(seat).contains(&treasure)) {
                mark(TREASURES, place);
            }
        }
        mark(HOME, Place::Cell(view.home(viewer)));
        rest[0] = f32::from(view.phase() == Phase::Walk);
        for (nth, seat) in (viewer..self.seats).chain(0..viewer).enumerate() {
            mark(PAWNS + nth, Place::Cell(view.pawn(seat)));
            rest[1 + nth] = f32::from(game.turn().seat() == Some(seat));
            rest[1 + self.seats + nth] = view.cards_left(seat) as f32;
        }
        if let Some(arrow) = view.barred() {
            barred[self.arrow(arrow)] = 1.0;
        }
    }
}
