//! One of each thing that a person can have.

use serde_json::json;

use crate::assignments::{QUICK_BOT, set, submit};
use crate::client::Client;
use crate::household::between;
use crate::pupils::{press, result};
use crate::workshop::{LAST, hand_in};

/// In the name or the text of each thing. A number, since a design has no name.
pub const MARK: &str = "987654";

/// Returns the unguessable ids. The other things are numbered.
pub fn make_things(owner: &mut Client) -> Vec<String> {
    let rules = format!("max_rolls = {MARK}");
    let bot = format!("// {MARK}\n{LAST}");
    let draft = json!({ "extension": "js", "source": bot, "revision": 0 });
    for made in [
        owner.post("/ludo/designer/open", &rules),
        owner.post(
            "/class/boards",
            &format!("name={MARK}&rules=max_rolls={MARK}"),
        ),
        owner.post_json("/class/ludo/draft", &draft),
    ] {
        assert!(made.status().as_u16() < 400, "{made:?}");
    }
    assert!(hand_in(owner, &bot).contains("as version 1"));

    let seats = format!("seat0=here&name0={MARK}&seat1=here");
    let maze = owner.post(&format!("/maze/load?name={MARK}"), "2 1\n&#");
    let pages = [
        owner.new_game("ludo", &seats),
        owner.new_game("labyrinth", &seats),
        between(maze.body(), r#""address":""#, "?").to_owned(),
    ];
    (pages
        .iter()
        .map(|page| page.rsplit('/').next().unwrap().to_owned()))
    .collect()
}

/// A hand-in with its mark, and a failed Try with its comment. The pupil is person 1.
pub fn make_class_work(host: &mut Client, pupil: &mut Client) {
    let (address, broken) = (set(host, QUICK_BOT), format!("throw new Error({MARK});"));
    submit(pupil, &address, "bot.js", &broken);
    press(pupil, "try", "js", &broken, "quick");
    assert!(result(pupil).contains(MARK));
    for page in [
        &format!("{address}/pupils/1"),
        "/class/pupils/1/comments/ludo",
    ] {
        let answer = host.post(page, &format!("mark={MARK}&comment={MARK}"));
        assert!(answer.status().as_u16() < 400, "{answer:?}");
    }
}
