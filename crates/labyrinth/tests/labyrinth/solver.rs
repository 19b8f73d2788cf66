use std::sync::atomic::{AtomicUsize, Ordering};

use podhradi_game::{Chance, Game, Step};
use podhradi_labyrinth::{Board, Cell, Limit, Phase, Place, Puzzle, Solver};

use crate::reference;
use crate::scene::{options, played, tile};

fn puzzle(rows: &[&str], spare: char, pawn: [u8; 2], goal: Place) -> Puzzle {
    Puzzle::new(Board::new(rows, tile(spare)).unwrap(), pawn.into(), goal).unwrap()
}

fn at(row: u8, column: u8) -> Place {
    Place::Cell(Cell::new(row, column))
}

fn fewest(puzzle: &Puzzle, max_turns: usize) -> Option<usize> {
    let turns = Solver::new().max_turns(max_turns).solve(puzzle).ok()?;
    assert!(puzzle.is_solved_by(&turns), "{puzzle:?} {turns:?}");
    Some(turns.len())
}

/// Any tile anywhere, mostly narrow ones, so that paths are short and often face the edge.
fn wild_puzzle(size: usize, chance: &mut Chance) -> Puzzle {
    let glyphs: Vec<_> = "──││┌┐└┘┌┐└┘─│├┤┬┴┼".chars().collect();
    let mut glyph = || glyphs[chance.below(glyphs.len())];
    let rows: Vec<String> = (0..size)
        .map(|_| (0..size).map(|_| glyph()).collect())
        .collect();
    let board = Board::new(&rows, tile(glyph())).unwrap();
    let [pawn, goal] = [(); 2].map(|()| [(); 2].map(|()| chance.below(size) as u8).into());
    let goal = if chance.below(8) == 0 {
        Place::Spare
    } else {
        Place::Cell(goal)
    };
    Puzzle::new(board, pawn, goal).unwrap()
}

/// Its goal is a fixed corner that opens only off the board.
fn hopeless() -> Puzzle {
    puzzle(
        &["┘─┬─┐", "│┌┘└│", "├─┬─┤", "│┐─┴│", "└─┴─┘"],
        '└',
        [4, 0],
        at(0, 0),
    )
}

#[test]
fn the_solver_agrees_with_the_reference_at_every_size() {
    let chance = &mut Chance::new(1);
    let mut seen = [0; 4];
    let sizes = [
        (5, 3, 40),
        (7, 3, 40),
        (9, 2, 40),
        (11, 2, 40),
        (13, 2, 30),
        (15, 2, 30),
    ];
    for (size, max_turns, count) in sizes {
        for _ in 0..count {
            let puzzle = wild_puzzle(size, chance);
            let expected = reference::fewest_turns(&puzzle, max_turns);
            assert_eq!(fewest(&puzzle, max_turns), expected, "{puzzle:?}");
            seen[expected.unwrap_or(0)] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 0), "{seen:?}");
}

#[test]
fn the_reference_finds_nothing_shorter_than_a_deep_plan() {
    let chance = &mut Chance::new(3);
    let puzzles = std::iter::repeat_with(|| wild_puzzle(7, chance));
    let deep = puzzles.filter(|puzzle| fewest(puzzle, 4) == Some(4));
    for puzzle in deep.take(8) {
        assert_eq!(reference::fewest_turns(&puzzle, 3), None, "{puzzle:?}");
    }
}

#[test]
fn a_pawn_pushed_off_lands_on_a_goal_that_was_the_spare() {
    assert_eq!(
        fewest(&puzzle(&["│││││"; 5], '│', [1, 4], Place::Spare), 1),
        Some(1)
    );
}

#[test]
fn a_pawn_on_its_goal_still_has_to_push() {
    assert_eq!(
        fewest(&puzzle(&["│││││"; 5], '│', [1, 4], at(1, 4)), 3),
        Some(1)
    );
}

#[test]
fn the_depth_limit_ends_a_hopeless_search() {
    let unsolved = Solver::new().max_turns(3).solve(&hopeless()).unwrap_err();
    assert_eq!((unsolved.limit, unsolved.ruled_out), (Limit::Turns, 3));
}

#[test]
fn being_stopped_ends_a_hopeless_search_on_any_number_of_threads() {
    for threads in [1, 3] {
        let polls = AtomicUsize::new(0);
        let stop = || polls.fetch_add(1, Ordering::Relaxed) > 100;
        let solver = Solver::new().threads(threads).stop_when(&stop);
        let unsolved = solver.solve(&hopeless()).unwrap_err();
        assert_eq!(unsolved.limit, Limit::Stopped);
        assert!((4..Solver::MAX_TURNS).contains(&unsolved.ruled_out));
    }
}

#[test]
fn threads_find_the_same_plan_as_one() {
    let chance = &mut Chance::new(2);
    let solver = Solver::new().max_turns(5);
    let puzzles = std::iter::repeat_with(|| wild_puzzle(5, chance));
    let deep = puzzles.filter(|puzzle| fewest(puzzle, 5) == Some(5));
    for puzzle in deep.take(3) {
        assert_eq!(solver.threads(4).solve(&puzzle), solver.solve(&puzzle));
    }
}

#[test]
fn generated_puzzles_need_exactly_their_turns() {
    for turns in Puzzle::TURNS {
        let puzzle = Puzzle::generate(5, turns).unwrap();
        assert_eq!(reference::fewest_turns(&puzzle, turns - 1), None);
        assert_eq!(fewest(&puzzle, turns), Some(turns));
    }
    assert_eq!(Puzzle::generate(5, 2), Puzzle::generate(5, 2));
    assert_ne!(Puzzle::generate(5, 2), Puzzle::generate(6, 2));
    assert_eq!([0, 5].map(|turns| Puzzle::generate(5, turns)), [None, None]);
}

#[test]
fn a_plan_cut_short_or_played_backwards_is_no_solution() {
    let puzzle = Puzzle::generate(1, 3).unwrap();
    let mut turns = Solver::new().solve(&puzzle).unwrap();
    assert!(!puzzle.is_solved_by(&turns[..2]));
    turns.reverse();
    assert!(!puzzle.is_solved_by(&turns));
}

#[test]
fn a_hint_is_shortest_in_either_phase_and_honours_the_barred_push() {
    for seed in 0..80 {
        let mut options = options(2, 7, 12);
        options.any_order = seed % 5 == 0;
        let history = played(&options, seed, &["easy"; 2], 2 + seed as usize % 2);
        let view = history.game().view(None);
        let (hint, pawn) = (view.hint().unwrap(), view.pawn(view.turn()));
        let goals: Vec<_> = view.target_places(view.turn()).collect();
        let (starts, least) = match view.phase() {
            Phase::Walk => (view.board().reachable(pawn), 0),
            _ => (vec![pawn], 1),
        };
        let reaches = |&turns: &usize| {
            reference::reaches(view.board(), &starts, &goals, view.barred(), turns)
        };
        assert_eq!((least..5).find(reaches), Some(hint.turns.len()));
        let first = hint.decisions().next().unwrap();
        assert!(history.game().decisions().contains(&first));
    }
}

#[test]
fn following_the_hint_from_mid_turn_solves_a_puzzle() {
    let setup = Puzzle::generate(3, 3).unwrap().setup();
    let mut game = podhradi_labyrinth::Labyrinth::start(&setup).unwrap();
    game.decide(0, &mut ()).unwrap();
    for decision in game.view(None).hint().unwrap().decisions() {
        Step::Decide(decision).play(&mut game, &mut ()).unwrap();
    }
    assert_eq!(game.winner(), Some(0));
}
