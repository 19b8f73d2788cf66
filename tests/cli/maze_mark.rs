//! `podhradi maze mark` and `podhradi maze tasks`.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::program::{json_lines, podhradi, stderr, stdout};

pub const SOLVER: &str = include_str!("../fixtures/solvers/solver.js");

fn with_fault(fault: &str) -> String {
    SOLVER.replace(r#"FAULT = "";"#, &format!(r#"FAULT = "{fault}";"#))
}

pub fn mark(folder: &Path, arguments: &[&str]) -> Vec<Value> {
    let mut command = podhradi(&["maze", "mark", "--json"]);
    json_lines(&stdout(
        &command
            .args(arguments)
            .current_dir(folder)
            .assert()
            .success(),
    ))
}

pub fn fields<'a>(marks: &'a Value, field: &str) -> Vec<&'a Value> {
    let failures = marks["failures"].as_array().unwrap().iter();
    failures.map(|failure| &failure[field]).collect()
}

/// A folder with one maze, in which she has to pace.
pub fn one_maze() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("mazes")).unwrap();
    fs::write(
        folder.path().join("mazes/Task3-a.TXT"),
        "4 3\n.&.#\nXX@^vv^X\nXX.X",
    )
    .unwrap();
    folder
}

#[test]
fn each_fault_fails_its_own_mazes_and_only_the_tasks_that_it_touches() {
    let faults = [
        ("ignores-swaps", "ignores-swaps", vec![3, 4]),
        ("never-none", "never-none", vec![1, 3, 4]),
        ("never-passes", "never-passes", vec![2, 4]),
        ("no-time", "no-time", vec![3, 4]),
        ("period-of-8", "period-of-eight", vec![3, 4]),
        ("spies-reset-after-8", "period-of-eight", vec![3, 4]),
        ("steps-first", "steps-first", vec![2, 4]),
        ("timid", "timid", vec![3, 4]),
        ("waits", "waits", vec![3, 4]),
    ];
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("ada.js"), SOLVER).unwrap();
    for (fault, ..) in &faults {
        fs::write(folder.path().join(format!("{fault}.js")), with_fault(fault)).unwrap();
    }
    let all = mark(folder.path(), &[".", "--seed", "7", "--time", "100000"]);
    let tasks = [1, 2, 3, 4].map(|task| json!({ "task": task, "passed": 10, "cases": 10 }));
    assert_eq!(
        all[0],
        json!({ "name": "ada", "seed": 7, "passed": 40, "cases": 40, "tasks": tasks, "failures": [] })
    );
    assert_eq!(all.len(), 1 + faults.len());
    for (marks, (fault, trap, tasks)) in all[1..].iter().zip(faults) {
        assert_eq!(marks["name"], fault);
        let mut failed = fields(marks, "task");
        let traps = fields(marks, "trap");
        let mut own: Vec<_> = (failed.iter().zip(traps))
            .filter(|(_, its)| *its == trap)
            .map(|(task, _)| *task)
            .collect();
        own.dedup();
        failed.dedup();
        assert_eq!(
            (json!(own), json!(failed)),
            (json!(tasks), json!(tasks)),
            "{fault}"
        );
    }
}

#[test]
fn a_failure_has_its_maze_its_step_and_its_rule_and_names_stay_text() {
    let folder = one_maze();
    fs::write(
        folder.path().join("a.js"),
        "function solve() { console.log('<i>'); return ['>', '>'] }",
    )
    .unwrap();
    let marks = &mark(
        folder.path(),
        &["<b>=a.js", "--mazes", "mazes", "--report", "r.html"],
    )[0];
    let message = "Step 1 ends on a spy's cell, in column 3, row 1.";
    let failure = json!({
        "task": 3, "case": "Task3-a", "code": "meets-spy", "step": 1, "message": message, "trap": null,
        "maze": "4 3\r\n.&.#\r\nXX@^vv^X\r\nXX.X\r\n", "answer": ">>", "output": "<i>\n",
    });
    assert_eq!(marks["failures"], json!([failure]));
    let report = fs::read_to_string(folder.path().join("r.html")).unwrap();
    assert!(
        report.contains(message)
            && report.contains("Best path: 4 steps")
            && report.contains("&lt;b&gt;")
    );
    assert!(!report.contains("<b>") && !report.contains("<i>") && !report.contains("<script"));

    let mut plain = podhradi(&["maze", "mark", "a.js", "--mazes", "mazes"]);
    let printed = stdout(&plain.current_dir(&folder).assert().success());
    assert!(
        printed.starts_with("a: 0 of 1 (") && printed.contains(message),
        "{printed}"
    );
}

#[test]
fn broken_scripts_get_their_reasons_and_cost_the_others_nothing() {
    let folder = one_maze();
    let too_long = " ".repeat(1 << 20);
    for (name, source) in [
        ("a", too_long.as_str()),
        ("b", "function solve() {"),
        ("c", ""),
        ("d", SOLVER),
        ("e", "function solve() { for (;;); }"),
    ] {
        fs::write(folder.path().join(format!("{name}.js")), source).unwrap();
    }
    let all = mark(folder.path(), &[".", "--mazes", "mazes", "--time", "300"]);
    let codes: Vec<_> = all.iter().map(|marks| fields(marks, "code")).collect();
    assert_eq!(
        json!(codes),
        json!([["unreadable"], ["raised"], ["no-function"], [], ["endless"]])
    );
}

#[cfg(unix)]
#[test]
fn a_program_gets_the_maze_and_the_flag_and_may_fail_in_any_way() {
    let folder = one_maze();
    fs::remove_file(folder.path().join("mazes/Task3-a.TXT")).unwrap();
    fs::write(folder.path().join("mazes/shut.in"), "3 1\n&X#").unwrap();
    let programs = [
        r#"exec:sh -c 'grep -q "&X#" && [ "$1" = --through-walls ] && echo ">>" || { echo none; exit 1; }' sh"#,
        "exec:sh -c 'echo oops >&2; exit 3'",
        "exec:sh -c 'sleep 60'",
        "exec:sh -c 'sleep 60 & echo none'",
    ];
    let all = mark(
        folder.path(),
        &[&programs[..], &["--mazes", "mazes", "--time", "1000"]].concat(),
    );
    let codes: Vec<_> = all.iter().map(|marks| fields(marks, "code")).collect();
    assert_eq!(
        json!(codes),
        json!([
            [],
            ["exited", "exited"],
            ["timed-out", "timed-out"],
            ["misses-path"]
        ])
    );
    assert_eq!(fields(&all[1], "output")[0], "oops");
}

#[test]
fn what_cannot_be_marked_is_refused_with_its_cause() {
    let folder = one_maze();
    fs::write(folder.path().join("a.js"), SOLVER).unwrap();
    fs::write(folder.path().join("bad.txt"), "3 1\n&o#").unwrap();
    fs::create_dir(folder.path().join("empty")).unwrap();
    for (arguments, cause) in [
        ("Solver.java", "exec:"),
        ("missing.js", "no such file"),
        ("exec:no-such-program-here --mazes mazes", "no such program"),
        ("a.js --report nowhere/marks.html", "no such folder"),
        ("a.js --mazes empty", "and has 0"),
        ("a.js --mazes .", "bad.txt:2:2"),
    ] {
        let mut command = podhradi(&["maze", "mark"]);
        let run = command
            .args(arguments.split(' '))
            .current_dir(&folder)
            .assert()
            .code(2);
        assert!(stderr(&run).contains(cause), "{}", stderr(&run));
    }
}

#[test]
fn practice_mazes_come_with_right_answers_and_can_be_marked_on() {
    let folder = tempfile::tempdir().unwrap();
    podhradi(&["maze", "tasks", "-o", "practice"])
        .current_dir(&folder)
        .assert()
        .success();
    let read = |name: &str| fs::read_to_string(folder.path().join("practice").join(name)).unwrap();
    let table = read("answers.csv");
    let answers = table.lines().skip(1).map(|row| {
        let name = row.split(',').next().unwrap();
        (
            read(name).replace('\r', ""),
            json!(read(&name.replace(".txt", ".answer"))),
        )
    });
    let answers = Value::Object(answers.collect());
    fs::write(
        folder.path().join("crib.js"),
        format!("function solve(text) {{ return ({answers})[text] }}"),
    )
    .unwrap();
    let practised = &mark(folder.path(), &["crib.js", "--mazes", "practice"])[0];
    assert_eq!(
        (&practised["passed"], &practised["cases"]),
        (&json!(40), &json!(40))
    );
    // On other mazes the crib returns nothing, which is right only where there is no path.
    assert_eq!(mark(folder.path(), &["crib.js"])[0]["passed"], 6);
}

#[test]
fn each_run_draws_a_new_seed_and_prints_it() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.js"), "function solve() {}").unwrap();
    let mut plain = podhradi(&["maze", "mark", "a.js"]);
    let printed = stdout(&plain.current_dir(&folder).assert().success());
    let seed = printed.lines().next().unwrap().rsplit(' ').next().unwrap();
    let again = mark(folder.path(), &["a.js", "--seed", seed]).remove(0);
    for message in fields(&again, "message") {
        assert!(printed.contains(message.as_str().unwrap()), "{printed}");
    }
    let drawn = mark(folder.path(), &["a.js"]).remove(0);
    assert!(drawn["seed"].is_u64() && drawn["seed"] != again["seed"]);
    assert_ne!(fields(&drawn, "maze"), fields(&again, "maze"));
}
