//! What the table offers and tells as a game goes on.

use std::collections::BTreeSet;

use podhradi_ludo::Ludo;
use podhradi_model::Language::{self, Czech, English};

use super::{CROWDED, INVENTED, rules, watch};
use crate::ludo::legend::legend;
use crate::table::TableGame;

/// What the log and the pages say in some games under these rules.
fn transcript(rules: &str, games: u64, language: Language) -> (BTreeSet<String>, String) {
    let (mut lines, mut pages) = (BTreeSet::new(), String::new());
    for seed in 0..games {
        watch(rules, seed, language, |scene, events| {
            let known = lines.len();
            lines.extend(
                (events.iter())
                    .filter_map(|event| Some(Ludo::tell(event, scene)?.1.replace('\u{a0}', " "))),
            );
            if lines.len() > known || games == 1 {
                pages.extend(Ludo::regions(scene).into_iter().map(|(_, markup)| markup.0));
            }
        });
    }
    (lines, pages)
}

#[test]
fn every_decision_can_be_picked_and_every_event_is_told_in_both_languages() {
    for language in [English, Czech] {
        let mut lines = BTreeSet::new();
        watch(CROWDED, 5, language, |scene, events| {
            let page: String = Ludo::regions(scene)
                .into_iter()
                .map(|(_, markup)| markup.0)
                .collect();
            let picks = page.split("data-choice=\"").skip(1);
            let picks: BTreeSet<usize> = picks
                .map(|rest| rest.split('"').next().unwrap().parse().unwrap())
                .collect();
            assert!(picks.into_iter().eq(0..scene.decisions.len()));
            lines.extend(
                events
                    .iter()
                    .filter_map(|event| Some(Ludo::tell(event, scene)?.1)),
            );
        });
        let expected = match language {
            English => [
                "Red rolls −2.",
                "Blue falls into the cesspit.",
                "Red moves a tank 1 square forward.",
            ],
            Czech => [
                "Červená hází −2.",
                "Modrá padá do žumpy.",
                "Červená posouvá tank o\u{a0}1 políčko vpřed.",
            ],
        };
        assert!(
            expected.iter().all(|&line| lines.contains(line)),
            "{lines:#?}"
        );
    }
}

#[test]
fn inventions_and_the_english_rules_are_told_and_drawn() {
    let (lines, pages) = transcript(INVENTED, 6, English);
    for line in [
        "Red brings the Gunner to the start.",
        "Red is carried 2 squares forward by the Tailwind.",
        "Red gets another roll from the square.",
        "Red gets another roll for the capture.",
        "Red blasts every opponent within 2 squares.",
        "Red must miss 2 turns.",
        "Red misses a turn, with 1 more to miss.",
        "Red misses a turn.",
        "Red may not play this 6: the third in a row ends the turn.",
        "Red stays on the <Důl> because it would leave the board.",
        "Red stays on the teleport because it leads beyond their way home.",
        "Red turns into the safe lane.",
    ] {
        assert!(lines.contains(line), "{line} is not among {lines:#?}");
    }
    assert!(
        lines
            .iter()
            .any(|line| line.contains("held up by a blockade"))
    );
    for part in [
        "#ludo-blockade",
        "#inventions-gunner",
        "#inventions-bulldozer",
        "#ludo-burst",
        "no-entry",
        "&lt;Důl&gt;",
    ] {
        assert!(pages.contains(part), "no {part}");
    }
    assert!(!pages.contains("<Důl>"));
    let (lines, _) = transcript(INVENTED, 6, Czech);
    assert!(
        lines.contains("Červená putuje z políčka „Vítr v zádech“ o 2 políčka vpřed."),
        "{lines:#?}"
    );
}

#[test]
fn a_teleport_whose_far_end_is_taken_says_why_it_does_nothing() {
    let file = "base = 'classroom'\ncapture_own = false\ndie = [3]\npieces = ['normal', 'tank']\nteleports = [[3, 10]]";
    let why =
        "stays on the teleport because a piece that cannot be captured stands where it leads.";
    let (lines, _) = transcript(file, 8, English);
    assert!(lines.contains(&format!("Blue {why}")), "{lines:#?}");
    assert!(
        legend(&rules(file), English)
            .0
            .contains("If you may not land there, you stay.")
    );
    assert!(
        legend(&rules(file), English)
            .0
            .contains("nobody may land on it")
    );
}

#[test]
fn the_tally_counts_every_roll_once() {
    watch(CROWDED, 3, English, |scene, _| {
        assert_eq!(scene.memory.rolls.iter().sum::<u32>(), scene.view.rolls());
    });
}
