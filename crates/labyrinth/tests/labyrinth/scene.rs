//! Setting up positions and playing in them.

use podhradi_game::{Chance, Game, History, Illegal, Participant, Save, Step, Turn};
use podhradi_labyrinth::{
    Arrow, Cell, Decision, Event, Labyrinth, Options, RuleSet, Setup, Side, Tile, Treasure,
};
use serde_json::{Value, json};

pub fn tile(glyph: char) -> Tile {
    glyph.try_into().unwrap()
}

pub fn treasure(id: usize) -> Treasure {
    Treasure::new(id).unwrap()
}

/// A position under `options`. Treasures are numbered in the order given, and each player is
/// `{"at", "score", "cards"}`.
pub fn scene(
    options: Options,
    rows: &[&str],
    treasures: Value,
    players: Value,
    pile: &[usize],
) -> Labyrinth {
    let mut treasures = treasures.as_array().unwrap().clone();
    treasures.resize(Treasure::COUNT, Value::Null);
    let setup = json!({
        "options": options,
        "board": {"rows": rows, "spare": "─", "treasures": treasures},
        "players": players, "pile": pile, "turn": 0, "phase": "push", "last_push": null,
    });
    Labyrinth::start(&serde_json::from_value(setup).unwrap()).unwrap()
}

pub fn options(players: usize, size: usize, treasures: usize) -> Options {
    let mut options = Options::new(RuleSet::Of2015, players);
    (options.size, options.treasures) = (size, treasures);
    options
}

fn decide(game: &mut Labyrinth, decision: Decision) -> Result<Vec<Event>, Illegal> {
    let mut events = Vec::new();
    Step::Decide(decision)
        .play(game, &mut events)
        .map(|()| events)
}

/// Pushes the spare in as it lies.
pub fn push(game: &mut Labyrinth, side: Side, line: u8) -> Result<Vec<Event>, Illegal> {
    let spare = game.view(None).board().spare();
    decide(game, Decision::Push(Arrow { side, line }.with(spare)))
}

pub fn walk(game: &mut Labyrinth, row: u8, column: u8) -> Result<Vec<Event>, Illegal> {
    let to = Cell::new(row, column);
    decide(game, Decision::Walk { to })
}

/// A game after up to `decisions` by the built-in players `names`, one for each seat.
pub fn played(
    options: &Options,
    seed: u64,
    names: &[&str],
    decisions: usize,
) -> History<Labyrinth> {
    let mut history = History::<Labyrinth>::new(Setup::deal(options, seed).unwrap(), seed).unwrap();
    let mut chance = Chance::new(seed);
    while let Turn::Decide(seat) = history.game().turn()
        && history.cursor() < decisions
    {
        let (game, mut player) = (history.game(), Labyrinth::built_in(names[seat]).unwrap());
        let choice = player.choose(&game.view(Some(seat)), game.decisions(), &mut chance);
        history.decide(choice, &mut ()).unwrap();
    }
    history
}

pub fn save(history: &History<Labyrinth>, names: &[impl AsRef<str>]) -> Save<Labyrinth> {
    let names = names.iter().take(history.game().seats());
    let players = names
        .map(|name| Participant::person(name.as_ref()))
        .collect();
    Save::new(players, history.record())
}
