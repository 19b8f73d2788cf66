//! What a bot remembers, and the time that it has.

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use podhradi_arena::{Boards, Cancel, Entrant, FaultReason, Printed, TimeControl, Tournament};
use podhradi_labyrinth::{Labyrinth, Options, RuleSet};
use serde_json::json;

use super::command_line::{column, folder, run};
use super::leagues::{among, standings};
use super::{AMPLE, both, javascript, python};
use crate::program::{stderr, stdout};
use crate::python::has_python;

fn threads(count: usize) -> NonZeroUsize {
    NonZeroUsize::new(count).unwrap()
}

fn budget(milliseconds: u64) -> TimeControl {
    let per_game = Some(Duration::from_millis(milliseconds));
    TimeControl {
        per_move: AMPLE,
        per_game,
    }
}

#[test]
fn a_bot_that_counts_gives_one_result_on_any_threads_and_game_by_game() {
    let mut counters = both(
        "let mood = Math.random() * 9 | 0; const choose = (_, moves) => (mood += Math.random() * 3 | 0) % moves.length",
        "import random\nmood = [random.randrange(9)]\ndef choose(_, moves):\n  mood[0] += random.randrange(3)\n  return mood[0] % len(moves)",
    );
    counters.extend(both(
        "const choose = (_, moves) => (Math.asked = (Math.asked ?? 0) + 1) % moves.length",
        "import math\ndef choose(_, moves):\n  math.asked = getattr(math, 'asked', 0) + 1\n  return math.asked % len(moves)",
    ));
    for script in counters {
        let tournament = among(&[script], &["random"]).games(12).keep(10).unwrap();
        let [alone, shared] = [1, 3].map(|count| {
            let on_threads = tournament.clone().threads(threads(count));
            let mut results = on_threads.run(&Cancel::new(), |_| {}).unwrap();
            results.standings.players[0].seconds = None;
            results
        });
        assert_eq!(alone.standings, shared.standings);
        assert_eq!(alone.saves[0].1, tournament.replay(10).unwrap());
    }
}

/// It hides its seats where no clearing of globals finds them.
#[test]
fn no_process_plays_two_games_of_one_rotation() {
    let source = "import string
def choose(position, moves): return 0
def ended(result):
    string.__all__.append(result['number'])
    rotations = [(number - 1) // 3 for number in string.__all__ if type(number) is int]
    assert len(set(rotations)) == len(rotations), 'twice in one rotation'
    assert len(rotations) < 3, 'the notes did last'";
    let Some(script) = python(source) else { return };
    let mut entrants = vec![Entrant::built_in("easy").unwrap(); 3];
    entrants[0] = Entrant::<Labyrinth>::bot("spy", Arc::new(script));
    let boards = Boards::labyrinth(Options::new(RuleSet::Classic, 3));
    let tournament = Tournament::new(entrants, boards).unwrap().games(9);
    let results = tournament.threads(threads(1)).run(&Cancel::new(), |_| {});
    let faults = &results.unwrap().standings.players[0].fault_reasons[0];
    assert_eq!((faults.count, faults.first_game), (3, 7));
    assert!(faults.first.to_string().ends_with("the notes did last"));
}

#[test]
fn a_learner_keeps_its_globals_and_never_meets_the_same_dice_twice() {
    let learners = both(
        "let games = 0; const choose = () => (console.log(games), 0); const ended = () => games++",
        "games = []\ndef choose(*_): return print(len(games)) or 0\ndef ended(result): games.append(result)",
    );
    for script in learners {
        let seen = Arc::new(Mutex::new(Vec::new()));
        let notes = seen.clone();
        let tournament = among(&[script.let_learn()], &["random"]).each_game(move |trace| {
            if let Some((_, printed)) = trace.outputs.first() {
                assert_eq!(Printed::join(printed), format!("{}\n", trace.number - 1));
                notes.lock().unwrap().push(trace.save.record.seed);
            }
        });
        standings(&tournament.games(20).threads(threads(3)));
        let mut seeds = seen.lock().unwrap().clone();
        let games = seeds.len();
        seeds.dedup();
        assert!(games > 10 && seeds.len() == games);
    }
}

#[test]
fn the_command_says_who_learns_and_shows_the_line_of_each_print() {
    if !has_python() {
        return;
    }
    let learner = "games = 0\ndef choose(*_): return 0\ndef ended(result):\n  global games\n  games += 1\n  print('remembered', games)";
    let folder = folder(&[
        ("ada.py", learner),
        ("bo.py", "# ended\ndef choose(*_): return 0"),
    ]);
    let line = "ludo tournament ada.py bo.py --games 30 --threads 2 --echo-stderr";
    let results = run(&folder, line).success();
    let said = stderr(&results);
    assert!(
        said.starts_with("note: ada defines `ended`") && !said.contains("bo "),
        "{said}"
    );
    assert!(said.ends_with("ada:6: remembered 30\n"), "{said}");
    assert!(stdout(&results).contains("Time a game"));
}

#[test]
fn a_bot_that_uses_up_its_budget_forfeits_and_only_bots_have_a_time() {
    let folder = folder(&[("slow.js", "function choose() {\n  for (;;) Math.abs(1);\n}")]);
    let line = "ludo tournament slow.js leader --games 2 --move-time 60000 --game-time 20 --json";
    let results = run(&folder, line).success();
    let fault = &column(&results, "fault_reasons")[0][0];
    assert_eq!(
        [
            &fault["code"],
            &fault["count"],
            &fault["milliseconds"],
            &fault["line"]
        ],
        [&json!("over-budget"), &json!(2), &json!(20), &json!(2)]
    );
    let seconds = column(&results, "seconds");
    assert!(
        seconds[0].as_f64() > Some(0.04) && seconds[1].is_null(),
        "{seconds}"
    );
}

#[test]
fn sleep_counts_against_the_budget_so_a_sleeper_is_set_aside() {
    let source = "import time\ndef choose(*_): return time.sleep(0.02) or 0";
    let Some(sleeper) = python(source) else {
        return;
    };
    let tournament = among(&[sleeper], &["leader", "random"]).games(6);
    let result = standings(&tournament.time_control(budget(10)).set_aside_broken());
    let reason = &result.players[0].set_aside.as_ref().unwrap().reason;
    assert!(
        matches!(
            reason,
            FaultReason::OverBudget {
                milliseconds: 10,
                ..
            }
        ),
        "{reason}"
    );
}

#[test]
fn progress_names_each_bot_whose_trial_games_run() {
    let bots = [(); 2].map(|()| javascript("const choose = () => 0"));
    let mut tried = Vec::new();
    let tournament = among(&bots, &["leader"]).games(2).set_aside_broken();
    let results = tournament.run(&Cancel::new(), |so_far| tried.extend(so_far.on_trial));
    assert_eq!(
        (tried, results.unwrap().standings.on_trial),
        (vec![0, 1], None)
    );
}
