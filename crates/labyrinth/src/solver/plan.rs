use crate::{Arrow, Board, Cell, Move, Place, Push};

/// A lone pawn's task: to end a turn on any of `goals`.
pub(crate) struct Task<'a> {
    pub board: &'a Board,
    /// Where the pawn may stand before the first push.
    pub starts: &'a [Cell],
    pub goals: &'a [Place],
    pub last_push: Option<Arrow>,
}

pub(crate) struct Plan {
    pub start: Cell,
    pub turns: Vec<Move>,
}

impl Task<'_> {
    /// Adds the walks to pushes that are known to lead to a goal.
    pub(super) fn plan(&self, pushes: &[Push]) -> Plan {
        let found = self.starts.iter().find_map(|&start| {
            let turns = walks(self.board.clone(), start, self.goals.to_vec(), pushes)?;
            Some(Plan { start, turns })
        });
        found.expect("the search has proved that these pushes reach a goal")
    }
}

fn walks(
    mut board: Board,
    start: Cell,
    mut goals: Vec<Place>,
    pushes: &[Push],
) -> Option<Vec<Move>> {
    // For each cell where the pawn can be by now, one way to get there.
    let mut ways = vec![(start, Vec::new())];
    for &push in pushes {
        board.slide(push);
        for goal in &mut goals {
            *goal = board.follow(push.arrow(), *goal);
        }
        let mut next: Vec<(Cell, Vec<Move>)> = Vec::new();
        for (from, way) in ways {
            let from = board.carry(push.arrow(), from);
            if next.iter().any(|(known, _)| *known == from) {
                continue;
            }
            // Short walks come first, so that a plan has no pointless strolls.
            let mut reach = board.reachable(from);
            reach.sort_by_key(|to| to.distance(from));
            let longer = |to| (to, [&way[..], &[Move { push, to }]].concat());
            next.extend(reach.into_iter().map(longer));
        }
        ways = next;
    }
    let mut ways = ways.into_iter();
    let (_, way) = ways.find(|(cell, _)| goals.contains(&Place::Cell(*cell)))?;
    Some(way)
}
