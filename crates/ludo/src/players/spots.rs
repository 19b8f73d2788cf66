use crate::board::Layout;
use crate::{Kind, Piece};

/// Numbers each kind of piece at each position.
#[derive(Clone)]
pub(crate) struct Spots {
    /// In order.
    pub(crate) kinds: Vec<Kind>,
    /// By kind: its index in `kinds`.
    slots: [u8; Kind::COUNT],
    positions: u8,
}

impl Spots {
    pub(crate) fn new(layout: &Layout, kinds: impl Iterator<Item = Kind>) -> Self {
        let mut kinds: Vec<_> = kinds.collect();
        kinds.sort_unstable();
        kinds.dedup();
        let mut slots = [0; _];
        (0..)
            .zip(&kinds)
            .for_each(|(slot, &kind)| slots[kind as usize] = slot);
        Self {
            kinds,
            slots,
            positions: layout.last + 1,
        }
    }

    pub(crate) fn count(&self) -> usize {
        self.kinds.len() * usize::from(self.positions)
    }

    #[inline]
    pub(crate) fn slot(&self, kind: Kind) -> usize {
        self.slots[kind as usize].into()
    }

    /// Rises in the order in which a seat's pieces are listed.
    #[inline]
    pub(crate) fn of(&self, piece: Piece) -> usize {
        usize::from(piece.at) * self.kinds.len() + self.slot(piece.kind)
    }

    pub(crate) fn all(&self) -> impl DoubleEndedIterator<Item = Piece> {
        (0..self.positions).flat_map(|at| self.kinds.iter().map(move |&kind| Piece::new(kind, at)))
    }
}
