//! What the legend says of a game's rules.

use podhradi_ludo::Draft;
use podhradi_model::Language::{Czech, English};

use super::{INVENTED, rules};
use crate::ludo::legend::legend;

#[test]
fn the_legend_composes_an_inventions_sentence_in_both_languages() {
    let rules = rules(INVENTED);
    let says = |language, sentence| {
        legend(&rules, language)
            .0
            .replace('\u{a0}', " ")
            .contains(sentence)
    };
    assert!(says(
        English,
        "Stop here, and you capture every opponent within 1 square. Carries you 12 squares back, if you may land there. A pawn may change here into: "
    ));
    assert!(says(
        English,
        "<strong>Beran</strong> Captures all that it drives over. It cannot be captured, so nobody may land on it. May go forward or back."
    ));
    assert!(says(
        Czech,
        "<strong>Vězení</strong> Tah končí a 2 kola nehrajete."
    ));
}

#[test]
fn the_legend_names_no_face_that_the_die_lacks() {
    let file =
        "die = [1, 2, 3]\nenter_on = [1, 6]\nagain_on = [6]\nsum_sixes = true\nthree_sixes = true";
    let legend = legend(&rules(file), English).0;
    assert!(legend.contains("A roll of 1 brings"));
    assert!(
        ["or 6", "Once more", "six", "third"]
            .iter()
            .all(|stale| !legend.contains(stale))
    );
}

#[test]
fn the_legend_names_only_what_is_in_this_game() {
    let setup = Draft::from_toml(b"squares = { 4 = 'upgrade' }")
        .unwrap()
        .setup(0, 2)
        .unwrap();
    let legend = legend(setup.rules(), English).0;
    let has = |title: &str| legend.contains(&format!("<strong>{title}<"));
    assert!(
        ["Upgrade", "Tank", "Helicopter", "Three tries"]
            .into_iter()
            .all(has)
    );
    assert!(
        !["Cesspit", "Teleport", "Passing", "Dark faces"]
            .into_iter()
            .any(has)
    );
}
