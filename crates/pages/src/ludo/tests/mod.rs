mod figures;
mod legend;
mod names;
mod story;

use podhradi_game::{Chance, Game, History, Turn};
use podhradi_ludo::{Draft, Event, Ludo, Rules};
use podhradi_model::Language;
use podhradi_model::table::TableSeat;

use super::memory::LudoMemory;
use crate::motion::Timeline;
use crate::table::Scene;

/// Every kind of piece and square on a short ring, with many decisions.
const CROWDED: &str = r#"
    track = 16
    pieces = ["normal", "normal", "normal", "tank", "helicopter"]
    die = [1, 2, 3, 4, 6, -2, 0]
    enter_on = [1, 2, 6]
    direction = "choose"
    capture_own = true
    may_pass = true
    sum_sixes = true
    teleports = [[3, 12]]
    squares = { 2 = "hideout", 4 = "upgrade", 6 = "bumper", 7 = "cesspit", 10 = "upgrade", 14 = "trampoline" }
"#;

/// Every ability and every key of the English board.
const INVENTED: &str = r#"
    base = "stars"
    track = 16
    lap = 14
    lane = 2
    pairs = "block"
    die = [1, 2, 3, 6, 6]
    enter_on = [1, 6]
    pieces = ["normal", "normal", "normal", "gunner", "Beran"]
    teleports = [[4, 16]]
    squares = { 3 = "tailwind", 5 = "hideout", 6 = "jail", 7 = "bumper", 10 = "mine", 12 = "snake" }
    square.tailwind = { move = 2, again = true }
    square.jail = { miss = 2 }
    square.snake = { to = 2 }
    square.mine = { title = "<Důl>", blast = 1, move = -12, become = ["gunner", "tank"] }
    piece.gunner = { blast = 2, stops_short = true }
    piece.Beran = { crushes = true, armoured = true, both_ways = true }
"#;

fn rules(file: &str) -> Rules {
    let setup = Draft::from_toml(file.as_bytes()).unwrap().setup(0, 2);
    setup.unwrap().rules().clone()
}

/// Plays at random, and shows each position with the events that led to it.
fn watch(
    rules: &str,
    seed: u64,
    language: Language,
    mut look: impl FnMut(&Scene<'_, Ludo>, &[Event]),
) {
    let setup = Draft::from_toml(rules.as_bytes())
        .unwrap()
        .setup(seed, 2)
        .unwrap();
    let place: TableSeat = serde_json::from_str(r#"{ "name": "", "occupant": "free" }"#).unwrap();
    let places = [place.clone(), place];
    let mut memory = LudoMemory::new(&Ludo::new(&setup));
    let (mut history, mut chance) = (
        History::<Ludo>::new(setup, seed).unwrap(),
        Chance::new(seed),
    );
    for _ in 0..400 {
        let mut events = Vec::new();
        match history.game().turn() {
            Turn::Roll(_) => history.roll(&mut events).unwrap(),
            Turn::Decide(_) => history
                .decide(chance.below(history.game().decisions().len()), &mut events)
                .unwrap(),
            Turn::Over => return,
        }
        let game = history.game();
        memory.follow(game, &events, &mut Timeline::default());
        let scene = Scene {
            view: game,
            memory: &memory,
            turn: game.turn(),
            may_act: true,
            decisions: game.decisions(),
            me: game.turn().seat(),
            shared_screen: true,
            hint: None,
            places: &places,
            language,
        };
        look(&scene, &events);
    }
}
