//! Reading the saves of the 2015 program, which hold a position and no moves.

use podhradi_game::{Participant, Record, Save};

use super::draft::{SetupDraft, cell, count_tiles};
use super::sheet::{Row, Sheet, whole_number};
use crate::deal::places;
use crate::setup::Seated;
use crate::{
    Arrow, Board, Labyrinth, Options, Phase, RuleSet, SaveError, SaveFault, Setup, SetupError,
    Side, Tile, Treasure,
};

const KINDS: &[&str] = &["T", "OT", "P", "CP", "B", "S", "A", "IT", "ST"];
/// The 2015 program counts treasures from 1.
const FIRST_ID: usize = 1;

/// A damaged tile counts too, so that it is reported rather than skipped as a title.
pub(super) fn is_record(row: &Row) -> bool {
    let is_known = KINDS.iter().any(|kind| row.is(kind));
    row.width() > 1 && (is_known || tile(row).is_ok())
}

pub(super) fn read(sheet: &Sheet) -> Result<Save<Labyrinth>, SaveError> {
    sheet.check_kinds(KINDS)?;
    // `P` stands for both players and treasures.
    let (player_rows, treasure_rows): (Vec<_>, Vec<_>) =
        sheet.all("P").partition(|row| row.width() > 2);
    let mut draft = draft(sheet, player_rows.len(), count_treasures(&treasure_rows)?)?;
    let (Some(last_player), Some(last_treasure)) = (player_rows.last(), treasure_rows.last())
    else {
        return Err(sheet.missing("P"));
    };
    if let players @ 1 = player_rows.len() {
        return Err(last_player.error(SetupError::PlayerCount { players }));
    }

    let state = sheet.one_with("ST", 1)?.number(1, "1, 2 or 3", 1..=3)?;
    let phase = [Phase::Push, Phase::Walk, Phase::Over][state - 1];
    let mut players = Vec::new();
    for row in player_rows {
        let (name, seated) = player(row, &draft.setup.board, phase)?;
        players.push(Participant::person(name));
        draft.seat(row, seated);
    }
    for row in sheet.all("CP") {
        row.ends_before(2)?;
        draft.add_to_pile(row, vec![treasure(row, 1)?]);
    }
    let setup = &mut draft.setup;
    let turn = sheet.one_with("A", 1)?;
    setup.turn = turn.number(1, "a player's number, from 0", ..players.len())?;
    setup.last_push = last_push(sheet.one_with("B", 3)?, setup.board.size())?;
    let to_win = setup.options.score_to_win().max(1);
    let is_won = setup.players.iter().any(|player| player.score >= to_win);
    setup.phase = if is_won { Phase::Over } else { phase };
    add_missing_cards(setup);

    let (setup, _) = draft.finish(1, sheet.one("S")?, last_treasure)?;
    let record = Record::new(setup, 0);
    Ok(Save::new(players, record))
}

fn count_treasures(rows: &[&Row]) -> Result<usize, SaveError> {
    let mut listed = [false; Treasure::COUNT];
    for row in rows {
        let id = treasure(row, 1)?.id();
        if std::mem::replace(&mut listed[id], true) {
            let treasure = id + FIRST_ID;
            return Err(row.error(SaveFault::TreasureTwice { treasure }));
        }
    }
    Ok(rows.len())
}

/// The options and the board.
fn draft(sheet: &Sheet, players: usize, treasures: usize) -> Result<SetupDraft<'_>, SaveError> {
    let tiles: Vec<_> = sheet.all("T").map(tile).collect::<Result<_, _>>()?;
    let size_row = sheet.one_with("S", 1)?;
    let options = Options {
        size: size_row.number(1, "the board's size", ..)?,
        treasures,
        ..Options::new(RuleSet::Of2015, players)
    };
    let size = Board::check_size(options.size).map_err(|error| size_row.error(error))?;
    count_tiles(sheet, "T", tiles.len(), size)?;
    let spare = sheet.one("IT")?;
    let mut draft = SetupDraft::new(
        options,
        Board::from_tiles(size, &tiles, tile(spare)?),
        FIRST_ID,
    );
    for (row, place) in sheet.all("T").chain([spare]).zip(places(size)) {
        if row.width() > 3 {
            draft.put(row, last_treasure(row, 3)?, place)?;
        }
    }
    Ok(draft)
}

fn tile(row: &Row) -> Result<Tile, SaveError> {
    row.value(
        1,
        "a tile: up to four digits 0 or 1, with two or more 1s",
        |text| {
            let digits = format!("{:04}", whole_number(text)?).into_bytes();
            let is_binary = digits.len() == 4 && digits.iter().all(|digit| b"01".contains(digit));
            Tile::with_openings(|side| digits[side as usize] == b'1').filter(|_| is_binary)
        },
    )
}

fn treasure(row: &Row, index: usize) -> Result<Treasure, SaveError> {
    row.value(index, "a treasure from 1 to 24", |text| {
        Treasure::new(whole_number(text)?.checked_sub(FIRST_ID)?)
    })
}

/// The `P;id` that ends a row.
fn last_treasure(row: &Row, index: usize) -> Result<Treasure, SaveError> {
    row.word(index, "P", &[("p", ())])?;
    row.ends_before(index + 2)?;
    treasure(row, index + 1)
}

fn player(row: &Row, board: &Board, phase: Phase) -> Result<(String, Seated), SaveError> {
    const NAME: usize = 4;
    let (at, score) = (cell(row, 1, board)?, row.number(3, "a score", ..)?);
    // Nothing is quoted, so a name with semicolons spreads over several cells.
    let mark = (NAME + 1..row.width()).rfind(|&index| row.text(index).eq_ignore_ascii_case("P"));
    let mark = mark.unwrap_or(NAME + 1);
    let name: Vec<_> = (NAME..mark).map(|index| row.verbatim(index)).collect();
    let card = last_treasure(row, mark);
    let cards = match phase {
        // The winner may have no card, or still hold that of their last treasure.
        Phase::Over => Vec::from_iter(card.ok().filter(|&card| board.find(card).is_some())),
        _ => vec![card?],
    };
    Ok((name.join(";"), Seated { at, score, cards }))
}

fn last_push(row: &Row, size: u8) -> Result<Option<Arrow>, SaveError> {
    let (line_at, end_at, near, far) = match row.number(1, "0, 1 or 2", 0..=2)? {
        0 => return Ok(None),
        1 => (3, 2, Side::Top, Side::Bottom),
        _ => (2, 3, Side::Left, Side::Right),
    };
    let is_near = row.number(end_at, "a number", ..)? == 0;
    let side = if is_near { near } else { far };
    row.value(line_at, "the even number of a line, from 1", |text| {
        let line = whole_number(text)?.checked_sub(1)?.try_into().ok()?;
        Some(Arrow { side, line }).filter(|arrow| arrow.exists(size))
    })
    .map(Some)
}

/// The 2015 program loses cards. They go to the bottom of the pile, so that nobody runs out.
fn add_missing_cards(setup: &mut Setup) {
    let treasures = setup.board.treasures().map(|(treasure, _)| treasure);
    let missing = treasures.filter(|&treasure| setup.cards().all(|card| card != treasure));
    let missing: Vec<_> = missing.collect();
    setup.pile.extend(missing);
}
