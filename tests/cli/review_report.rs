//! `review --report`, in both games.

use crate::program::podhradi;

#[test]
fn a_review_is_also_written_as_one_html_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("review.html");
    for (game, save, heading) in [
        (
            "ludo",
            "crates/ludo/tests/fixtures/save-1.json",
            "Šance na výhru",
        ),
        (
            "labyrinth",
            "crates/labyrinth/tests/fixtures/version-1.csv",
            "Poklady",
        ),
    ] {
        let arguments = [game, "review", save, "--language", "cs", "--report"];
        podhradi(&arguments).arg(&file).assert().success();
        let report = std::fs::read_to_string(&file).unwrap();
        assert!(report.contains(&format!("<h2>{heading}</h2>")) && report.contains("id=\"graph\""));
    }
}
