//! Each ready-made assignment can be met, and not by what a pupil starts with.

use podhradi_model::class::ready_made;

use crate::assignments::submit;
use crate::household::{Household, between};

const BOTS: &str = include_str!("../../crates/pages/guides/bot-tutorial.md");
const SOLVERS: &str = include_str!("../../crates/pages/guides/solver-tutorial.md");
const SOLVER: &str = include_str!("../fixtures/answers/solver.js");

fn example(tutorial: &str, number: usize) -> String {
    between(&tutorial.replacen("```js", "", number - 1), "```js", "```").to_owned()
}

fn check(name: &str, starter: &str, answer: &str) {
    let mut home = Household::invited();
    let mut ada = home.join("Ada");
    for language in ["cs", "en"] {
        let mut host = home.host.clone();
        host.headers.push(("accept-language", language.to_owned()));
        assert_eq!(
            host.get(&format!("/class/assignments/new?ready={name}"))
                .status(),
            200
        );
    }
    let (_, goal) = ready_made()
        .into_iter()
        .find(|ready| ready.0 == name)
        .unwrap();
    let insert = "INSERT INTO assignments VALUES (1, 1, '', 'A', '', NULL, ?, 7, 1, 0, 0)";
    home.database()
        .execute(insert, [serde_json::json!(goal).to_string()])
        .unwrap();
    for (work, verdict) in [(starter, "Goal Not met"), (answer, "Goal Met")] {
        let page = submit(&mut ada, "/class/assignments/1", "work.js", work);
        assert!(
            page.contains(verdict) && !page.contains("The code"),
            "{page}"
        );
    }
}

#[test]
fn first_if() {
    let rule = "if (move.captures.length > 0 || move.from === 0) return 100;\n  return move.to;";
    let starter = example(BOTS, 1);
    check(
        "first-if",
        &starter,
        &starter.replace("return move.to;", rule),
    );
}

#[test]
fn new_elements() {
    check("new-elements", &example(BOTS, 1), &example(BOTS, 3));
}

#[test]
fn danger() {
    check("danger", &example(BOTS, 2), &example(BOTS, 4));
}

#[test]
fn expert() {
    check(
        "expert",
        &example(BOTS, 4),
        include_str!("../fixtures/answers/expert.js"),
    );
}

#[test]
fn look_ahead() {
    check(
        "look-ahead",
        &example(BOTS, 6),
        include_str!("../fixtures/answers/look-ahead.js"),
    );
}

#[test]
fn fair_board() {
    let squares = "[squares]\n3='trampoline'\n5='hideout'\n8='bumper'\n15='trampoline'\n17='hideout'\n20='bumper'";
    check(
        "fair-board",
        "base='classic'",
        &format!("base='quick'\nplayers=2\n{squares}"),
    );
}

#[test]
fn mazes() {
    let empty = "3 2\n&..\n..#";
    let snake = "9 9\n&........\nXXXXXXXX.\n.........\n.XXXXXXXX\n.........\nXXXXXXXX.\n.........\n.XXXXXXXX\n........#";
    check("long-way", empty, snake);
    check(
        "patrols",
        empty,
        include_str!("../../crates/maze/mazes/two-clocks.txt"),
    );
}

#[test]
fn the_contests_tasks() {
    for name in ["task-1", "task-2", "task-3", "task-4"] {
        check(name, &example(SOLVERS, 1), SOLVER);
    }
}
