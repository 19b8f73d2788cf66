//! The assignments that come with the program. Their words are `ready-NAME` and that with `-text`.

use podhradi_arena::GameKind;

use super::goal::{Condition, Goal, Measure};
use super::rules::ClassRules;

fn bot(game: GameKind, rules: &str, opponent: &str, share: u32) -> Goal {
    Goal::Bot {
        game,
        rules: ClassRules::preset(rules),
        opponent: opponent.to_owned(),
        share,
    }
}

fn conditions(bounds: &[(Measure, Option<u32>, Option<u32>)]) -> Vec<Condition> {
    let condition = |&(measure, least, most)| Condition {
        measure,
        least,
        most,
    };
    bounds.iter().map(condition).collect()
}

/// In the order of a term.
#[rustfmt::skip]
pub fn ready_made() -> Vec<(&'static str, Goal)> {
    use GameKind::{Labyrinth, Ludo};
    use Measure::{Columns, Delay, Players, Rolls, Rows, SeatGap, Spies, Squares, Steps};
    let solver = |weights| Goal::Solver { weights };
    let maze = |bounds: &[_]| Goal::Maze { conditions: conditions(bounds) };
    let board = |bounds: &[_]| Goal::Board { conditions: conditions(bounds) };
    vec![
        ("first-if", bot(Ludo, "classic", "leader", 54)),
        ("new-elements", bot(Ludo, "wild", "finisher", 60)),
        ("fair-board", board(&[(Players, Some(2), Some(2)), (Squares, Some(6), None), (Rolls, Some(40), Some(100)), (SeatGap, None, Some(6))])),
        ("danger", bot(Ludo, "classic", "hunter", 62)),
        ("expert", bot(Ludo, "classic", "expert", 51)),
        ("long-way", maze(&[(Columns, None, Some(9)), (Rows, None, Some(9)), (Steps, Some(44), None)])),
        ("patrols", maze(&[(Columns, None, Some(12)), (Rows, None, Some(12)), (Spies, Some(2), Some(5)), (Delay, Some(8), None)])),
        ("task-1", solver([10, 0, 0, 0])),
        ("task-2", solver([4, 6, 0, 0])),
        ("task-3", solver([4, 0, 6, 0])),
        ("task-4", solver([1, 2, 3, 4])),
        ("look-ahead", bot(Labyrinth, "classic", "greedy", 56)),
    ]
}
