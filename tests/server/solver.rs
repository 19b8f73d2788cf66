//! White Lady in the workshop.

use serde_json::{Value, json};

use crate::client::Client;
use crate::household::Household;
use crate::pupils::poll;

const SOLVER: &str = include_str!("../fixtures/solvers/solver.js");

/// Gives the parts of the page once all is marked.
fn press(pupil: &mut Client, button: &str, extension: &str, source: &str) -> String {
    let attempt = json!({ "extension": extension, "source": source });
    let answer = pupil.post_json(&format!("/class/maze/{button}"), &attempt);
    assert_eq!(answer.status(), 200, "{}", answer.body());
    poll(pupil, "/class/maze/live", |card| {
        !card.contains("data-pending")
    })
}

fn case(pupil: &mut Client, index: usize) -> Value {
    serde_json::from_str(pupil.get(&format!("/class/maze/cases/{index}")).body()).unwrap()
}

#[test]
fn a_try_shows_each_task_and_opens_a_failed_maze_to_its_author_alone() {
    let mut home = Household::invited();
    let (mut ada, mut bo) = (home.join("Ada"), home.join("Bo"));
    let blind = SOLVER.replace(r#"FAULT = """#, r#"FAULT = "ignores-swaps""#);
    let card = press(&mut ada, "try", "js", &blind);
    assert!(card.contains("Work on task 3"), "{card}");
    assert_eq!(card.matches("10 / 10").count(), 2);

    let failed = case(&mut ada, 21);
    assert_eq!(
        (&failed["passed"], &failed["caught"]),
        (&json!(false), &json!(true))
    );
    let walk = failed["walk"].as_array().unwrap();
    assert_eq!(failed["wrongStep"], walk.len() - 1);
    assert_eq!(walk[0], failed["sheet"]["lady"]);
    for last in [9, 19, 29, 39] {
        let sheet = &case(&mut ada, last)["sheet"];
        assert_eq!(
            (&sheet["width"], &sheet["height"]),
            (&json!(80), &json!(80))
        );
    }
    assert_eq!(ada.get("/class/maze/cases/40").status(), 404);
    assert_eq!(bo.get("/class/maze/cases/0").status(), 404);
}

#[test]
fn visits_come_in_order_even_after_an_error_and_only_from_the_board() {
    let mut home = Household::invited();
    let mut ada = home.join("Ada");
    let calls = "visit(2, 0); visit(-1, 0); visit(200, 0); visit(1, 1); visit(2, 0); oops";
    let python =
        crate::python::has_python().then(|| ("py", format!("def solve(a, b):\n  {calls}")));
    let javascript = ("js", format!("function solve() {{\n{calls} }}"));
    for (extension, source) in [javascript].into_iter().chain(python) {
        let card = press(&mut ada, "try", extension, &source);
        assert!(card.contains(r#"data-line="2""#), "{card}");
        let first = case(&mut ada, 0);
        let width = first["sheet"]["width"].as_u64().unwrap();
        assert_eq!(first["visits"], json!([2, width + 1, 2]));
    }
}

#[test]
fn an_endless_loop_costs_one_maze_of_its_task_and_its_visits_are_limited() {
    let mut home = Household::invited();
    let mut ada = home.join("Ada");
    let source =
        "function solve(text, through) { while (through && !text.includes('@')) visit(0, 0) }";
    let card = press(&mut ada, "try", "js", source);
    assert_eq!(card.matches(r#"class="skipped"#).count(), 9, "{card}");
    assert_eq!(
        case(&mut ada, 10)["visits"].as_array().unwrap().len(),
        100_000
    );
}

#[test]
fn a_solver_that_runs_is_handed_in_and_one_that_does_not_is_not() {
    let mut home = Household::invited();
    let mut ada = home.join("Ada");
    let card = press(&mut ada, "hand-in", "js", "function choose() {}");
    assert!(
        card.contains("Not handed in") && card.contains("called solve"),
        "{card}"
    );
    let card = press(&mut ada, "hand-in", "js", "function solve() {}");
    assert!(
        card.contains("Handed in as version 1") && card.contains("6 of 40"),
        "{card}"
    );

    assert!(ada.get("/class").body().contains("Handed in as version 1"));
    assert!(home.host.get("/class").body().contains("Version 1"));
    assert!(
        home.host
            .get("/class/code")
            .body()
            .contains("function solve() {}")
    );
    let restored = ada.post("/class/versions/1/restore", "");
    assert_eq!(restored.headers()["location"], "/class/maze");
    assert!(
        ada.get("/class/maze")
            .body()
            .contains("function solve() {}</textarea>")
    );
}
