//! Each game on the list has its pages, and no other name is taken for one of them.

use podhradi_arena::GameKind;

use crate::household::Household;
use crate::workshop::{LAST, hand_in};

const REFUSAL: &str = "has no game called “chess”";

#[test]
fn each_game_has_its_pages_its_box_and_a_starter_bot() {
    let mut home = Household::invited();
    for game in GameKind::ALL {
        for page in [
            format!("/{game}"),
            format!("/{game}/rules"),
            format!("/tournament?game={game}"),
            format!("/class?game={game}"),
            format!("/assets/art/scenes/box-{game}.svg"),
        ] {
            assert_eq!(home.host.get(&page).status(), 200, "{page}");
        }
        for language in ["en", "cs"] {
            home.host
                .post("/preferences", &format!("name=language&value={language}"));
            let workshop = home.host.get(&format!("/class/{game}")).into_body();
            assert!(
                workshop.contains("choose(position, moves)"),
                "{game} in {language}"
            );
        }
    }
}

#[test]
fn a_request_for_an_unknown_game_is_refused_by_name() {
    let mut home = Household::invited();
    let pages = [
        "/tournament?game=chess",
        "/class?game=chess",
        "/games?kind=chess",
    ];
    let pages = pages.map(|page| home.host.get(page));
    let started = home.host.post("/tournament", "game=chess&games=4");
    for answer in pages.into_iter().chain([started]) {
        assert_eq!(answer.status(), 422);
        assert!(answer.body().contains(REFUSAL), "{}", answer.body());
    }
}

#[test]
fn a_stored_row_of_an_unknown_game_is_named() {
    let mut home = Household::invited();
    home.host.new_game("ludo", "");
    hand_in(&mut home.join("Ada"), LAST);
    let rename = "UPDATE games SET kind = 'chess'; UPDATE bot_versions SET game = 'chess'";
    home.database().execute_batch(rename).unwrap();
    let known = home.host.new_game("labyrinth", "");

    let list = home.host.get("/games").into_body();
    assert!(list.contains(REFUSAL) && list.contains(&known), "{list}");
    assert!(home.host.get("/class").body().contains(REFUSAL));
}
