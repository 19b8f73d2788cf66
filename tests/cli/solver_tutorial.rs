//! The solver's tutorial, followed as a pupil would.

use std::fs;

use serde_json::json;

use crate::maze_mark::mark;
use crate::tutorial::blocks;

const ENGLISH: &str = include_str!("../../crates/pages/guides/solver-tutorial.md");
const CZECH: &str = include_str!("../../crates/pages/guides/solver-tutorial.cs.md");

struct Pupil {
    fence: &'static str,
    extension: &'static str,
    gaps: [&'static str; 8],
    /// Where the check for spies goes, and the line with it.
    edge: [&'static str; 2],
    old_key: &'static str,
}

const PYTHON: Pupil = Pupil {
    fence: "python",
    extension: "py",
    gaps: [
        "not maze.is_wall(to)",
        "path + move",
        "not through_walls",
        "walls + maze.is_wall(to)",
        "steps + 1",
        "spy[(steps + 1) % len(spy)]",
        "before == to and after == cell",
        "24",
    ],
    edge: [
        "if not maze.contains(to):",
        "if not maze.contains(to) or is_caught(maze, cell, to, steps):",
    ],
    old_key: "key = cell",
};

const JAVASCRIPT: Pupil = Pupil {
    fence: "js",
    extension: "js",
    gaps: [
        "!maze.isWall(to)",
        "path + move",
        "!throughWalls",
        "walls + maze.isWall(to)",
        "steps + 1",
        "spy[(steps + 1) % spy.length]",
        "same(before, to) && same(after, cell)",
        "24",
    ],
    edge: [
        "if (!maze.contains(to))",
        "if (!maze.contains(to) || isCaught(maze, cell, to, steps))",
    ],
    old_key: "const key = `${cell.x} ${cell.y}`;",
};

impl Pupil {
    /// Their file after each step. A later `solve` takes the place of an earlier one.
    fn steps(&self) -> [String; 4] {
        let fill = |text: String, gap| text.replacen("___", gap, 1);
        let all = Vec::from_iter(blocks(ENGLISH, self.fence)).join("\0");
        let all = self.gaps.into_iter().fold(all, fill);
        let [starter, first, second, spies, key] = Vec::from_iter(all.split('\0'))[..] else {
            panic!("the tutorial has other steps");
        };
        let last = (second.replace(self.edge[0], self.edge[1])).replace(self.old_key, key.trim());
        ["", first, second, &(last + spies)].map(|step| format!("{starter}\n{step}"))
    }
}

#[test]
fn each_step_passes_its_task_and_the_last_passes_all() {
    let python = crate::python::has_python().then_some(PYTHON);
    for pupil in [JAVASCRIPT].into_iter().chain(python) {
        let folder = tempfile::tempdir().unwrap();
        for (step, source) in pupil.steps().iter().enumerate() {
            let file = format!("{step}.{}", pupil.extension);
            fs::write(folder.path().join(file), source).unwrap();
        }
        let all = mark(folder.path(), &[".", "--seed", "0", "--time", "100000"]);
        let done = all.iter().map(|marks| {
            let tasks = marks["tasks"].as_array().unwrap().iter();
            Vec::from_iter(tasks.filter(|it| it["passed"] == 10).map(|it| &it["task"]))
        });
        assert_eq!(
            json!(Vec::from_iter(done)),
            json!([[], [1], [1, 2], [1, 2, 3, 4]])
        );
        // The starter runs, and fails by its answers.
        assert!(
            crate::maze_mark::fields(&all[0], "step")
                .iter()
                .all(|step| step.is_u64())
        );
    }
}

#[test]
fn the_czech_tutorial_has_the_same_code() {
    for (language, comment) in [("python", "# "), ("js", "// ")] {
        let code = |text| {
            let lines = blocks(text, language).flat_map(str::lines);
            Vec::from_iter(lines.map(|line| line.split(comment).next()))
        };
        assert_eq!(code(CZECH), code(ENGLISH));
    }
}
