//! Every way that the pieces of two players can stand, numbered from the most advanced.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use podhradi_game::Seat;

use super::error::{Report, Unsolvable};
use super::size::{choose, sets};
use crate::Piece;
use crate::board::{Layout, LudoBoard};
use crate::players::Spots;
use crate::rules::MAX_PIECES;

const NONE: u32 = u32::MAX;

type Set = ArrayVec<Piece, MAX_PIECES>;

pub(super) struct PositionIndex {
    spots: Spots,
    /// By spot and then by a piece's place in its set: what it adds to the set's rank among all
    /// sorted lists of spots.
    ranks: Vec<[usize; MAX_PIECES]>,
    /// For each seat, the ways that its own pieces can stand.
    sides: [Vec<Set>; 2],
    /// For each seat, by rank: the index in `sides`.
    side_of: [Vec<u32>; 2],
    /// By both sides: the position's number.
    numbers: Vec<u32>,
    /// By number: both sides.
    pairs: Vec<[u32; 2]>,
}

impl PositionIndex {
    pub(super) fn list(layout: &Layout, report: Report<'_>) -> Result<Self, Unsolvable> {
        let spots = Spots::new(layout, layout.rules.possible_kinds());
        let rank = |spot: usize| {
            std::array::from_fn(|place| choose(spot + place, place + 1).round() as usize)
        };
        let mut all = Self {
            ranks: (0..=spots.count()).map(rank).collect(),
            sides: [0, 1].map(|seat| sides(layout, &spots, seat)),
            side_of: Default::default(),
            numbers: Vec::new(),
            pairs: Vec::new(),
            spots,
        };
        all.side_of = [0, 1].map(|seat| {
            let mut side_of = vec![NONE; all.ranks[all.spots.count()][layout.pieces - 1]];
            (0..)
                .zip(&all.sides[seat])
                .for_each(|(index, set)| side_of[all.rank(set)] = index);
            side_of
        });
        for (one, set) in (0_u32..).zip(&all.sides[0]) {
            if one.is_multiple_of(64) {
                report(f64::from(one) / all.sides[0].len() as f64)?;
            }
            let mut half = LudoBoard::new(layout);
            let _ = half.set_out(layout, 0, set);
            for (other, set) in (0..).zip(&all.sides[1]) {
                let fits = { half }.set_out(layout, 1, set).is_ok();
                all.numbers
                    .push(if fits { all.pairs.len() as u32 } else { NONE });
                all.pairs.extend(fits.then_some([one, other]));
            }
        }
        Ok(all)
    }

    pub(super) fn count(&self) -> usize {
        self.pairs.len()
    }

    #[inline]
    fn rank(&self, set: &[Piece]) -> usize {
        let pieces = set.iter().enumerate();
        pieces
            .map(|(place, &piece)| self.ranks[self.spots.of(piece)][place])
            .sum()
    }

    /// `None` if the rules cannot lead to `board`, or somebody has won on it.
    #[inline]
    pub(super) fn number(&self, layout: &Layout, board: &LudoBoard) -> Option<u32> {
        let side = |seat: Seat| {
            let set = board.pieces(layout, seat);
            let side = *self.side_of[seat].get(self.rank(set))? as usize;
            // A kind that the rules do not have would pass for another.
            (**self.sides[seat].get(side)? == *set).then_some(side)
        };
        let number = self.numbers[side(0)? * self.sides[1].len() + side(1)?];
        (number != NONE).then_some(number)
    }

    pub(super) fn board(&self, layout: &Layout, number: usize) -> LudoBoard {
        let mut board = LudoBoard::new(layout);
        for (seat, side) in self.pairs[number].into_iter().enumerate() {
            let _ = board.set_out(layout, seat, &self.sides[seat][side as usize]);
        }
        board
    }
}

/// The most advanced come first, since their values settle first.
fn sides(layout: &Layout, spots: &Spots, seat: Seat) -> Vec<Set> {
    let (mut sides, all): (Vec<Set>, Vec<Piece>) = (Vec::new(), spots.all().collect());
    for mut left in sets(layout) {
        extend(spots, &all, &mut left, &mut Set::new(), &mut |set| {
            let mut board = LudoBoard::new(layout);
            if board.set_out(layout, seat, set).is_ok() && !board.is_all_home(layout, seat) {
                sides.push(set.clone());
            }
        });
    }
    sides.sort_by_key(|set| Reverse(set.iter().map(|piece| u32::from(piece.at)).sum::<u32>()));
    sides
}

/// Completes a sorted set in every way, from `pieces` and with `left` more of each kind.
fn extend(
    spots: &Spots,
    pieces: &[Piece],
    left: &mut [usize],
    set: &mut Set,
    found: &mut impl FnMut(&Set),
) {
    if left.iter().all(|&count| count == 0) {
        return found(set);
    }
    for (index, &piece) in pieces.iter().enumerate() {
        let slot = spots.slot(piece.kind);
        if left[slot] > 0 {
            left[slot] -= 1;
            set.push(piece);
            extend(spots, &pieces[index..], left, set, found);
            set.pop();
            left[slot] += 1;
        }
    }
}
