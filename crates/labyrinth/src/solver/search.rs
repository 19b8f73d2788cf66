//! One depth of the search for the fewest turns.
//!
//! A node holds every cell where the pawn could be by now, so walks never branch. A tile that is
//! pushed in stays unturned until the pawn's region touches it, so most rotations never do either.

use crate::bitboard::{Grid, Lane, Marks, Openings};
use crate::bits::Bits;
use crate::{Arrow, Push, Tile};

/// How many pushes are tried between two questions whether to stop.
pub(crate) const PUSHES_PER_POLL: u32 = 1024;

#[derive(Clone, Copy)]
pub(super) struct Node<const WORDS: usize> {
    pub openings: Openings<WORDS>,
    pub spare: Tile,
    /// Inserted tiles whose rotation has not mattered yet.
    pub unturned: Bits<WORDS>,
    pub reach: Bits<WORDS>,
    pub goals: Marks<WORDS>,
    pub last_push: Option<Arrow>,
}

impl<const WORDS: usize> Node<WORDS> {
    /// The most that the unturned tiles could ever connect.
    #[inline]
    fn at_best(&self) -> Openings<WORDS> {
        self.openings.with(self.unturned, Tile::CROSSING)
    }
}

/// Why a search ended before it had tried everything.
pub(super) enum Exit<const WORDS: usize> {
    /// The node's board, with its tiles turned as the plan needs them.
    Found(Openings<WORDS>),
    Stopped,
}

type Exhausted<const WORDS: usize> = Result<(), Exit<WORDS>>;

pub(super) struct Search<'a, const WORDS: usize> {
    grid: &'a Grid<WORDS>,
    stop: &'a dyn Fn() -> bool,
    pushes_tried: u32,
    /// The plan's pushes, last first.
    pub plan: Vec<Push>,
}

impl<'a, const WORDS: usize> Search<'a, WORDS> {
    pub fn new(grid: &'a Grid<WORDS>, stop: &'a dyn Fn() -> bool) -> Self {
        Self {
            grid,
            stop,
            pushes_tried: 0,
            plan: Vec::new(),
        }
    }

    /// Looks for a plan of exactly `turns` that begins at `lane`. No shorter plan may exist.
    pub fn push(
        &mut self,
        node: &Node<WORDS>,
        lane: &Lane<WORDS>,
        turns: usize,
    ) -> Exhausted<WORDS> {
        self.pushes_tried = self.pushes_tried.wrapping_add(1);
        if self.pushes_tried.is_multiple_of(PUSHES_PER_POLL) && (self.stop)() {
            return Err(Exit::Stopped);
        }
        let pushed = Node {
            openings: node.openings.pushed(lane, node.spare),
            spare: node.openings.tile(lane.exit),
            unturned: lane.slide(node.unturned, true),
            reach: lane.carry_pawns(node.reach),
            goals: lane.carry_marks(node.goals),
            last_push: Some(lane.arrow),
        };
        if turns == 1 {
            let best_reach = self.grid.flood(&pushed.at_best(), pushed.reach);
            if !best_reach.meets(pushed.goals.cells) {
                return Ok(());
            }
        }
        let fell_out = pushed.spare;
        self.walk(pushed, turns).map_err(|exit| match exit {
            Exit::Found(turned) => {
                self.plan.push(lane.arrow.with(turned.tile(lane.entry)));
                Exit::Found(turned.pushed(&lane.reversed(), fell_out))
            }
            Exit::Stopped => exit,
        })
    }

    /// Spreads the pawn's region, trying each rotation of each unturned tile that it meets.
    fn walk(&mut self, mut node: Node<WORDS>, turns: usize) -> Exhausted<WORDS> {
        let known = node.openings.without(node.unturned);
        node.reach = self.grid.flood(&known, node.reach);
        if node.reach.meets(node.goals.cells) {
            return Err(Exit::Found(node.openings));
        }
        let touched = self.grid.touched(&known, node.reach);
        if let Some(cell) = (touched & node.unturned).first() {
            node.unturned = node.unturned & !cell;
            for tile in node.openings.tile(cell).rotations() {
                node.openings = node.openings.with(cell, tile);
                self.walk(node, turns)?;
            }
            return Ok(());
        }
        match turns {
            1 => Ok(()),
            2 => self.last_turn(&node, touched),
            _ => {
                let mut lanes = self.grid.lanes_after(node.last_push);
                lanes.try_for_each(|lane| self.push(&node, lane, turns - 1))
            }
        }
    }

    /// The pawn's region and the goal's are apart, so only a line that touches both can join them.
    fn last_turn(&mut self, node: &Node<WORDS>, near_pawn: Bits<WORDS>) -> Exhausted<WORDS> {
        let at_best = node.at_best();
        let goal_region = self.grid.flood(&at_best, node.goals.cells);
        let near_goal = self.grid.touched(&at_best, goal_region);
        for lane in self.grid.lanes_after(node.last_push) {
            if lane.cells.meets(near_pawn) && (node.goals.spare || lane.cells.meets(near_goal)) {
                self.push(node, lane, 1)?;
            }
        }
        Ok(())
    }
}
