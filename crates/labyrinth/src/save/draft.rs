//! What both readers share: a position in the making, which remembers the row behind each part.

use podhradi_game::Game;

use super::sheet::{Row, Sheet};
use crate::setup::Seated;
use crate::{
    Board, Cell, Labyrinth, Options, Phase, Place, SaveError, SaveFault, Setup, SetupError,
    Treasure,
};

pub(super) struct SetupDraft<'a> {
    pub setup: Setup,
    /// The number that the file gives to treasure 0.
    first_id: usize,
    player_rows: Vec<&'a Row>,
    card_rows: Vec<(Treasure, &'a Row)>,
}

impl<'a> SetupDraft<'a> {
    pub fn new(options: Options, board: Board, first_id: usize) -> Self {
        Self {
            setup: Setup {
                options,
                board,
                players: Vec::new(),
                pile: Vec::new(),
                turn: 0,
                phase: Phase::Push,
                last_push: None,
            },
            first_id,
            player_rows: Vec::new(),
            card_rows: Vec::new(),
        }
    }

    pub fn put(&mut self, row: &Row, treasure: Treasure, place: Place) -> Result<(), SaveError> {
        let board = &mut self.setup.board;
        if board.find(treasure).is_some() {
            let treasure = treasure.id() + self.first_id;
            return Err(row.error(SaveFault::TreasureTwice { treasure }));
        }
        board.put(treasure, place).map_err(|error| row.error(error))
    }

    pub fn seat(&mut self, row: &'a Row, player: Seated) {
        self.player_rows.push(row);
        let cards = player.cards.iter();
        self.card_rows.extend(cards.map(|&card| (card, row)));
        self.setup.players.push(player);
    }

    pub fn add_to_pile(&mut self, row: &'a Row, cards: Vec<Treasure>) {
        self.card_rows.extend(cards.iter().map(|&card| (card, row)));
        self.setup.pile.extend(cards);
    }

    /// Starts the game, or names the row that keeps it from starting.
    pub fn finish(
        self,
        rules_version: u32,
        size: &Row,
        treasures: &Row,
    ) -> Result<(Setup, Labyrinth), SaveError> {
        let mut error = match Labyrinth::start_under(rules_version, &self.setup) {
            Ok(game) => return Ok((self.setup, game)),
            Err(error) => error,
        };
        let row = match &mut error {
            SetupError::CardTwice { treasure } | SetupError::CardWithoutTreasure { treasure } => {
                let id = std::mem::replace(treasure, *treasure + self.first_id);
                let found = self.card_rows.iter().rfind(|(card, _)| card.id() == id);
                found.map(|(_, row)| row)
            }
            SetupError::TooFewCards { player } | SetupError::ImpossibleScore { player, .. } => {
                self.player_rows.get(*player - 1)
            }
            SetupError::PlayerCount { .. } => self.player_rows.last(),
            SetupError::ClassicSize { .. } => Some(&size),
            _ => None,
        };
        Err(row.unwrap_or(&treasures).error(error))
    }
}

/// The row and column in cell `index` and the next.
pub(super) fn cell(row: &Row, index: usize, board: &Board) -> Result<Cell, SaveError> {
    let size = usize::from(board.size());
    Ok(Cell::new(
        row.number(index, "a row of the board, from 0", ..size)? as u8,
        row.number(index + 1, "a column of the board, from 0", ..size)? as u8,
    ))
}

/// Checks that the rows of `kind` have filled the board.
pub(super) fn count_tiles(
    sheet: &Sheet,
    kind: &'static str,
    found: usize,
    size: u8,
) -> Result<(), SaveError> {
    let last = sheet.all(kind).last().ok_or_else(|| sheet.missing(kind))?;
    match usize::from(size).pow(2) {
        expected if expected == found => Ok(()),
        expected => Err(last.error(SaveFault::TileCount { found, expected })),
    }
}
