//! `podhradi maze`.

use std::fs;

use assert_cmd::assert::Assert;
use podhradi_maze::{Direction, MAX_SIDE, Maze, Walls, check_path};
use serde_json::json;

use crate::program::{conformance, json_lines, podhradi, stderr, stdout};

const FILES: [(&str, &str); 5] = [
    ("open.txt", "3 2\n&X#\n...\n"),
    ("shut.txt", "4 1\n&.X#\n"),
    ("stray.txt", "Title\n3 2\n&X#\n.@^v.\n"),
    ("typo.txt", "3 2\n&X#\n.o.\n"),
    ("empty.txt", ""),
];

/// Runs `podhradi maze …` in a folder that holds [`FILES`].
fn run(arguments: &str) -> Assert {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in FILES {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let mut command = podhradi(&["maze"]);
    command
        .args(arguments.split(' '))
        .current_dir(&folder)
        .assert()
}

#[test]
fn solve_answers_each_file_in_order_and_exits_1_if_one_has_no_path() {
    let answers =
        "{\"found\":false}\n{\"found\":true,\"steps\":4,\"walls\":0,\"moves\":\"v>>^\"}\n";
    run("solve shut.txt open.txt --json")
        .code(1)
        .stdout(answers);
}

#[test]
fn solve_passes_walls_when_asked() {
    let run = run("solve shut.txt --through-walls --json").success();
    let answer = json!({ "found": true, "steps": 3, "walls": 1, "moves": ">>>" });
    assert_eq!(json_lines(&stdout(&run)), [answer]);
}

#[test]
fn solve_draws_the_path_for_people() {
    let lines = [
        "░░░░░░░░░░",
        "░░& ██# ░░",
        "░░└───┘ ░░",
        "░░░░░░░░░░",
        "& lady  # television  ─ path",
        "Moves: v>>^",
        "open.txt: 4 steps\n",
    ];
    run("solve open.txt").success().stdout(lines.join("\n"));
}

#[test]
fn solve_shows_where_she_can_get_to_when_there_is_no_path() {
    let text = stdout(&run("solve shut.txt").code(1));
    assert!(text.contains("& • ██# "), "{text}");
    assert!(text.ends_with("no path to the television; there is one with --through-walls\n"));
}

#[test]
fn bad_file_is_named_with_its_cause() {
    let causes = [
        ("absent.txt", "absent.txt: no such file"),
        ("empty.txt", "empty.txt: the file is empty"),
        ("typo.txt", "'o' is not a cell"),
        ("typo.txt", "typo.txt:3:2\n  |\n3 | .o.\n  |  ^\n"),
    ];
    for command in ["solve", "solve --json", "check"] {
        for (file, cause) in causes {
            let message = stderr(&run(&format!("{command} {file}")).code(2).stdout(""));
            assert!(message.contains(cause), "{message}");
        }
    }
}

#[test]
fn bad_file_among_several_keeps_its_line() {
    let lines = json_lines(&stdout(&run("solve absent.txt shut.txt --json").code(2)));
    assert_eq!(
        lines,
        [
            json!({ "error": "absent.txt: no such file" }),
            json!({ "found": false })
        ]
    );
}

#[test]
fn check_shows_a_warning_under_its_line_and_succeeds() {
    let run = run("check stray.txt").success();
    assert_eq!(
        stdout(&run),
        "stray.txt: a maze of 3×2 with 1 spy, 1 warning\n"
    );
    let message = stderr(&run);
    assert!(message.starts_with("warning: move 1 of this spy's route ends in a wall"));
    assert!(
        message.contains("stray.txt:4:3\n  |\n4 | .@^v.\n  |   ^\n"),
        "{message}"
    );
}

#[test]
fn check_gives_scripts_codes_and_places() {
    let lines = json_lines(&stdout(&run("check stray.txt typo.txt --json").code(2)));
    let findings = [&lines[0]["warnings"][0], &lines[1]["error"]];
    let findings = findings.map(|found| json!([found["code"], found["line"], found["column"]]));
    assert_eq!(
        json!(findings),
        json!([["route-crosses-wall", 4, 3], ["unknown-symbol", 3, 2]])
    );
    assert_eq!([&lines[0]["valid"], &lines[1]["valid"]], [true, false]);
}

#[test]
fn generated_maze_can_be_piped_to_solve() {
    let text = stdout(&run("generate --size 12x7 --spies 5 --seed 3").success());
    assert!(text.starts_with("12 7\r\n&"));
    assert_eq!(text.matches('@').count(), 5);
    podhradi(&["maze", "solve", "-"])
        .write_stdin(text)
        .assert()
        .success();
}

#[test]
fn generate_prints_the_seed_that_it_chose() {
    let first = run("generate").success();
    let message = stderr(&first);
    let seed = message.split_whitespace().last().unwrap();
    run(&format!("generate --seed {seed}")).stdout(stdout(&first));
}

#[test]
fn generate_refuses_what_cannot_be_made() {
    let causes = [
        ("--size 4 --spies 9", "at most 7 spies"),
        ("--size 3000x2", "at most 2048 columns"),
        ("--size big", "such as 21x15"),
    ];
    for (flags, cause) in causes {
        let message = stderr(&run(&format!("generate {flags}")).code(2).stdout(""));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
#[ignore = "needs PODHRADI_CONFORMANCE"]
fn conformance_mazes_get_the_official_answers() {
    let table = fs::read_to_string(conformance("maze/expected.tsv")).unwrap();
    let cases: Vec<Vec<&str>> = table
        .lines()
        .skip(1)
        .map(|row| row.split('\t').collect())
        .collect();
    assert!(cases.len() >= 27);
    for case in cases {
        let file = conformance(&format!("maze/{}", case[0]));
        let mut command = podhradi(&["maze", "solve", "--json"]);
        let mut walls = Walls::Solid;
        if case[1] == "true" {
            command.arg("--through-walls");
            walls = Walls::Passable;
        }
        let run = command.arg(&file).assert();
        if case[3] == "none" {
            run.code(1).stdout("{\"found\":false}\n");
            continue;
        }
        let answer = json_lines(&stdout(&run.success())).remove(0);
        let cost = [&answer["walls"], &answer["steps"]].map(ToString::to_string);
        assert_eq!(cost, case[2..], "{}", case[0]);
        let maze = Maze::read(&fs::read(&file).unwrap(), MAX_SIDE).unwrap();
        let moves = answer["moves"].as_str().unwrap().chars();
        let moves: Vec<_> = moves.filter_map(Direction::from_symbol).collect();
        let path = check_path(&maze, walls, &moves).unwrap();
        assert_eq!(
            [path.walls(), path.steps()].map(|count| count.to_string()),
            cost
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_largest_file_that_is_no_text_is_refused_within_512_mib() {
    let mut command = assert_cmd::Command::new("sh");
    let script =
        r#"ulimit -v 524288 && head -c 96M /dev/zero | tr '\0' '\200' | "$0" maze check -"#;
    let run = command
        .args(["-c", script, env!("CARGO_BIN_EXE_podhradi")])
        .assert()
        .code(2);
    assert!(stderr(&run).contains("limit of 40 MiB"), "{}", stderr(&run));
}
