//! Reading our format.

use podhradi_game::{Game, Participant, Record, Save, Step};

use super::draft::{SetupDraft, cell, count_tiles};
use super::sheet::{Row, Sheet, whole_number};
use super::{CARDS, MARK, ORDERS, PERSON, PHASES, SIDE_LETTERS, VERSION, name};
use crate::setup::Seated;
use crate::{
    Arrow, Board, Decision, Labyrinth, Options, Place, RuleSet, SaveError, SaveFault, Side, Tile,
    Treasure,
};

#[rustfmt::skip]
const KINDS: &[&str] = &[
    MARK, "rules-version", "seed", "rules", "size", "treasures", "cards", "order", "turn-limit",
    "tiles", "spare", "treasure", "player", "pile", "last-push", "start", "push", "walk", "end",
];

pub(super) fn read(sheet: &Sheet) -> Result<Save<Labyrinth>, SaveError> {
    version(sheet.one(MARK)?, VERSION)?;
    sheet.check_kinds(KINDS)?;
    sheet.one_with("end", 0)?;
    let known_rules = Labyrinth::RULES_VERSION as usize;
    let rules_version = version(sheet.one_with("rules-version", 1)?, known_rules)? as u32;
    let seed = sheet
        .one_with("seed", 1)?
        .value(1, "s and a number", |text| {
            text.strip_prefix('s')?.parse().ok()
        })?;

    let mut draft = draft(sheet)?;
    let mut players = Vec::new();
    for row in sheet.all("player") {
        let seated = Seated {
            at: cell(row, 3, &draft.setup.board)?,
            score: row.number(5, "a score", ..)?,
            cards: cards(row, 6)?,
        };
        draft.seat(row, seated);
        let is_person = row.text(2).is_empty() || row.text(2).eq_ignore_ascii_case(PERSON);
        players.push(Participant::new(
            name::from_cell(row.text(1)),
            (!is_person).then(|| name::from_cell(row.text(2))),
        ));
    }
    let pile = sheet.one("pile")?;
    draft.add_to_pile(pile, cards(pile, 1)?);
    if let Some(row) = sheet.at_most_one("last-push")? {
        row.ends_before(3)?;
        draft.setup.last_push = Some(arrow(row, &draft.setup.board)?);
    }
    if players.is_empty() {
        return Err(sheet.missing("player"));
    }
    let start = sheet.one_with("start", 2)?;
    draft.setup.turn = start.number(1, "a player's number, from 0", ..players.len())?;
    draft.setup.phase = start.word(2, "push, walk or over", &PHASES)?;

    let (setup, game) = draft.finish(rules_version, sheet.one("size")?, sheet.one("treasures")?)?;
    let steps = steps(sheet, game, &setup.board)?;
    let mut record = Record::new(setup, seed);
    (record.rules_version, record.steps) = (rules_version, steps);
    Ok(Save::new(players, record))
}

fn version(row: &Row, known: usize) -> Result<usize, SaveError> {
    match row.number(1, "a version number", 1..)? {
        found if found > known => Err(row.error(SaveFault::NewerVersion { found, known })),
        found => Ok(found),
    }
}

/// The options and the board.
fn draft(sheet: &Sheet) -> Result<SetupDraft<'_>, SaveError> {
    let rule_set = sheet
        .one_with("rules", 1)?
        .value(1, "2015 or classic", |text| {
            let year = whole_number(text).map(|year| year.to_string());
            RuleSet::from_name(year.as_deref().unwrap_or(text))
        })?;
    let turn_limit = |row: &Row| {
        row.ends_before(2)?;
        Ok(row.number(1, "a number of turns", 1..=u32::MAX as usize)? as u32)
    };
    let setting = |kind| sheet.one_with(kind, 1);
    let options = Options {
        rule_set,
        players: sheet.all("player").count(),
        size: setting("size")?.number(1, "the board's size", ..)?,
        treasures: setting("treasures")?.number(1, "the number of treasures", ..)?,
        secret_cards: setting("cards")?.word(1, "secret or open", &CARDS)?,
        any_order: setting("order")?.word(1, "dealt or any", &ORDERS)?,
        turn_limit: sheet
            .at_most_one("turn-limit")?
            .map(turn_limit)
            .transpose()?,
    };

    let size_row = setting("size")?;
    let size = Board::check_size(options.size).map_err(|error| size_row.error(error))?;
    let mut tiles = Vec::new();
    for row in sheet.all("tiles") {
        for index in 1..=options.size {
            tiles.push(tile(row, index)?);
        }
        row.ends_before(1 + options.size)?;
    }
    count_tiles(sheet, "tiles", tiles.len(), size)?;
    let board = Board::from_tiles(size, &tiles, tile(setting("spare")?, 1)?);

    let mut draft = SetupDraft::new(options, board, 0);
    for row in sheet.all("treasure") {
        let place = if row.text(2).eq_ignore_ascii_case("spare") {
            row.ends_before(3).map(|()| Place::Spare)?
        } else {
            row.ends_before(4)?;
            Place::Cell(cell(row, 2, &draft.setup.board)?)
        };
        draft.put(row, treasure(row, 1)?, place)?;
    }
    Ok(draft)
}

/// Plays each move, so that the one which the rules refuse is known by its row.
fn steps(
    sheet: &Sheet,
    mut game: Labyrinth,
    board: &Board,
) -> Result<Vec<Step<Decision>>, SaveError> {
    let mut steps = Vec::new();
    for row in &sheet.0 {
        let step = Step::Decide(if row.is("push") {
            row.ends_before(4)?;
            Decision::Push(arrow(row, board)?.with(tile(row, 3)?))
        } else if row.is("walk") {
            row.ends_before(3)?;
            let to = cell(row, 1, board)?;
            Decision::Walk { to }
        } else {
            continue;
        });
        let played = step.play(&mut game, &mut ());
        played.map_err(|_| row.error(SaveFault::IllegalMove))?;
        steps.push(step);
    }
    Ok(steps)
}

fn tile(row: &Row, index: usize) -> Result<Tile, SaveError> {
    row.value(index, "a tile: two or more of N, E, S and W", |text| {
        let is_open = |side| text.contains(SIDE_LETTERS[side as usize]);
        let openings = Side::ALL.into_iter().filter(|&side| is_open(side)).count();
        Tile::with_openings(is_open).filter(|_| openings == text.len())
    })
}

fn arrow(row: &Row, board: &Board) -> Result<Arrow, SaveError> {
    let sides = Side::ALL.map(|side| (side.name(), side));
    let side = row.word(1, "left, right, top or bottom", &sides)?;
    row.value(2, "the odd number of a line", |text| {
        let line = whole_number(text)?.try_into().ok()?;
        Some(Arrow { side, line }).filter(|arrow| arrow.exists(board.size()))
    })
}

fn treasure(row: &Row, index: usize) -> Result<Treasure, SaveError> {
    row.value(index, "a treasure from 0 to 23", |text| {
        Treasure::new(whole_number(text)?)
    })
}

fn cards(row: &Row, first: usize) -> Result<Vec<Treasure>, SaveError> {
    (first..row.width())
        .map(|index| treasure(row, index))
        .collect()
}
