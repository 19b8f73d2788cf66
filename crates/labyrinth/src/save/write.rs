//! Writing our format.

use podhradi_game::{Participant, Save, Step};

use super::{CARDS, MARK, ORDERS, PERSON, PHASES, SIDE_LETTERS, VERSION, name};
use crate::{Decision, Labyrinth, Options, Place, Setup, Side, Tile, Treasure};

/// Without it, Excel reads the names in the local code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

type Cells = Vec<String>;

macro_rules! row {
    ($($cell:expr),*) => { vec![$($cell.to_string()),*] };
}

pub(super) fn write(save: &Save<Labyrinth>) -> String {
    let record = &save.record;
    let mut rows = vec![
        row![MARK, VERSION],
        row!["rules-version", record.rules_version],
        // The letter keeps a spreadsheet from rounding it.
        row!["seed", format!("s{}", record.seed)],
    ];
    rows.extend(options(&record.setup.options));
    rows.extend(position(&record.setup, &save.players));
    rows.extend(record.steps.iter().filter_map(|step| match *step {
        Step::Decide(Decision::Push(push)) => Some(row![
            "push",
            push.side.name(),
            push.line,
            letters(push.tile)
        ]),
        Step::Decide(Decision::Walk { to }) => Some(row!["walk", to.row, to.column]),
        Step::Roll(_) => None,
    }));
    rows.push(row!["end"]);
    to_csv(rows)
}

fn options(options: &Options) -> Vec<Cells> {
    let mut rows = vec![
        row!["rules", options.rule_set.name()],
        row!["size", options.size],
        row!["treasures", options.treasures],
        row!["cards", word(&CARDS, options.secret_cards)],
        row!["order", word(&ORDERS, options.any_order)],
    ];
    rows.extend(options.turn_limit.map(|turns| row!["turn-limit", turns]));
    rows
}

fn position(setup: &Setup, participants: &[Participant]) -> Vec<Cells> {
    let board = &setup.board;
    let ids = |cards: &[Treasure]| cards.iter().map(|card| card.id().to_string()).collect();
    let tiles: Cells = board
        .cells()
        .map(|cell| letters(board.tile(cell)))
        .collect();
    let lines = tiles.chunks(board.size().into());
    let mut rows: Vec<Cells> = lines
        .map(|line| [row!["tiles"], line.to_vec()].concat())
        .collect();
    rows.push(row!["spare", letters(board.spare())]);
    rows.extend(board.treasures().map(|(treasure, place)| match place {
        Place::Spare => row!["treasure", treasure.id(), "spare"],
        Place::Cell(cell) => row!["treasure", treasure.id(), cell.row, cell.column],
    }));
    for (seat, player) in setup.players.iter().enumerate() {
        let participant = participants.get(seat);
        let name = name::to_cell(participant.map_or("", |participant| &participant.name));
        let computer = participant.and_then(|participant| participant.computer.as_deref());
        let kind = computer.map_or_else(|| PERSON.to_owned(), name::to_cell);
        let start = row![
            "player",
            name,
            kind,
            player.at.row,
            player.at.column,
            player.score
        ];
        rows.push([start, ids(&player.cards)].concat());
    }
    rows.push([row!["pile"], ids(&setup.pile)].concat());
    let last_push = setup.last_push;
    rows.extend(last_push.map(|arrow| row!["last-push", arrow.side.name(), arrow.line]));
    rows.push(row!["start", setup.turn, word(&PHASES, setup.phase)]);
    rows
}

fn word<T: PartialEq>(words: &[(&'static str, T)], value: T) -> &'static str {
    let found = words.iter().find(|(_, meaning)| *meaning == value);
    found.expect("every value has a word").0
}

fn letters(tile: Tile) -> String {
    let sides = Side::ALL.into_iter().zip(SIDE_LETTERS);
    let open = sides.filter(|&(side, _)| tile.is_open(side));
    open.map(|(_, letter)| letter.to_ascii_uppercase())
        .collect()
}

/// RFC 4180 wants every row to have the same number of cells.
fn to_csv(rows: Vec<Cells>) -> String {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for mut row in rows {
        row.resize(width, String::new());
        writer.write_record(row).expect("memory can be written");
    }
    let bytes = writer.into_inner().expect("memory can be written");
    String::from_utf8(bytes).expect("the cells are text")
}
