//! Tests that read as the rule book. Unless one says otherwise, its board is a ring of 20 for two
//! players, so a position of the second is 10 further along the track than the same of the first.

mod english;
mod habits;
mod invention_files;
mod inventions;
mod networks;
mod parsers;
mod pieces;
mod positions;
mod properties;
pub(crate) mod random_rules;
mod reviews;
mod rule_files;
mod saves;
mod solving;
mod squares;
mod stops;
mod strong_players;
mod switches;
mod turn_properties;
mod turns;
mod wild;

use podhradi_game::{Chance, Dice, Game, Turn};
use serde_json::{Value, json};

use crate::{Decision, Draft, Event, Kind, Ludo, Piece, Position, Rules, Setup};

/// The seconds that `champion` practises in tests that are about something else.
const GLANCE: f64 = 0.005;

fn rules(toml: &str) -> Rules {
    Draft::from_toml(toml.as_bytes())
        .unwrap()
        .rules(0, 4)
        .unwrap()
}

/// `board` has each seat's positions, as in `2t 4 | 0 9h`, where t is a tank and h a helicopter.
/// Any other letter names an invention. The first seat is to play.
fn position(toml: &str, board: &str, roll: i16) -> Position {
    let piece = |text: &str| {
        let at: u8 = text.trim_end_matches(char::is_alphabetic).parse().unwrap();
        match text.chars().last() {
            Some('t') => json!({ "at": at, "kind": "tank" }),
            Some('h') => json!({ "at": at, "kind": "helicopter" }),
            Some(name @ 'a'..) => json!({ "at": at, "kind": name }),
            _ => json!({ "at": at, "kind": "normal" }),
        }
    };
    let sets: Vec<Vec<Value>> = board
        .split('|')
        .map(|set| set.split_whitespace().map(piece).collect())
        .collect();
    let kinds: Vec<_> = sets[0].iter().map(|piece| &piece["kind"]).collect();
    let mut rules = json!({ "track": 20, "pieces": kinds });
    let keys: serde_json::Map<String, Value> = toml::from_str(toml).unwrap();
    rules.as_object_mut().unwrap().extend(keys);
    let position = json!({ "rules": rules, "pieces": sets, "turn": 0, "roll": roll });
    Position::from_json(&position.to_string()).unwrap()
}

fn show<'a, Set: AsRef<[Piece]>>(
    sets: impl IntoIterator<Item = Set>,
    name: impl Fn(Kind) -> &'a str,
) -> String {
    let piece = |piece: &Piece| format!("{}{}", piece.at, &name(piece.kind)[..1]).replace('n', "");
    let set = |set: Set| set.as_ref().iter().map(piece).collect::<Vec<_>>().join(" ");
    sets.into_iter().map(set).collect::<Vec<_>>().join(" | ")
}

/// The board after each legal move.
fn outcomes(toml: &str, board: &str, roll: i16) -> Vec<String> {
    position(toml, board, roll)
        .moves()
        .iter()
        .map(|result| show(&result.after, |kind| result.kind_name(kind)))
        .collect()
}

const NO_MOVE: [&str; 0] = [];

fn game(toml: &str, board: &str) -> Ludo {
    let game = position(toml, board, 0).game();
    Ludo::resume(&game.setup().clone().with_practice(GLANCE), game.board, 0)
}

fn board_of(game: &Ludo) -> String {
    show((0..game.seats()).map(|seat| game.pieces(seat)), |kind| {
        game.rules().kind_name(kind)
    })
}

/// Rolls each face and takes the first decision after it.
fn play(game: &mut Ludo, faces: &[i8]) -> Vec<Event> {
    let mut events = Vec::new();
    for &face in faces {
        game.roll(face, &mut events).unwrap();
        if !game.decisions().is_empty() {
            game.decide(0, &mut events).unwrap();
        }
    }
    events
}

fn choice(player: &str, toml: &str, board: &str, face: i8) -> Decision {
    let mut game = game(toml, board);
    game.roll(face, &mut ()).unwrap();
    assert!(game.decisions().len() > 1, "there is nothing to choose");
    let mut player = Ludo::built_in(player).unwrap();
    game.decisions()[player.choose(&&game, game.decisions(), &mut Chance::new(0))]
}

/// The first landing of what `player` chooses, with its origin.
fn chosen_move(player: &str, toml: &str, board: &str, face: i8) -> (u8, u8) {
    let chosen = choice(player, toml, board, face).as_move().unwrap();
    (chosen.from, chosen.to)
}

fn play_out(setup: &Setup, players: &[&str], seed: u64) -> Ludo {
    let mut players: Vec<_> = players
        .iter()
        .map(|name| Ludo::built_in(name).unwrap())
        .collect();
    let mut game = Ludo::new(&setup.clone().with_practice(GLANCE));
    let (mut dice, mut chance) = (Dice::new(seed), Chance::new(seed));
    loop {
        match game.turn() {
            Turn::Roll(seat) => game.roll(dice.roll(seat, game.die()), &mut ()).unwrap(),
            Turn::Decide(seat) => {
                let choice = players[seat].choose(&&game, game.decisions(), &mut chance);
                game.decide(choice, &mut ()).unwrap();
            }
            Turn::Over => return game,
        }
    }
}
