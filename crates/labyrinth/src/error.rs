use serde::Serialize;

/// Why some rows of text are not a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "_schema", derive(schemars::JsonSchema))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum BoardError {
    #[error("the board's size must be odd and from 5 to 15, not {size}")]
    BoardSize { size: usize },
    #[error("the board must be square, but row {row} has {tiles} tiles, not {size}")]
    NotSquare {
        row: usize,
        tiles: usize,
        size: usize,
    },
    #[error("{glyph:?} is not a tile; the tiles are ─ │ ┌ ┐ └ ┘ ├ ┤ ┬ ┴ ┼")]
    NotATile { glyph: char },
    #[error("row {row}, column {column} is off the board")]
    OffBoard { row: u8, column: u8 },
    #[error("treasure {treasure} shares its tile with another")]
    SharedTile { treasure: usize },
}

/// Why a game cannot be played. Those up to `NoTurns`, and a `Board` of a bad size, can come
/// from [`Options`](crate::Options); the rest come only from stored positions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "_schema", derive(schemars::JsonSchema))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum SetupError {
    #[error("Labyrinth takes 2 to 4 players, not {players}")]
    PlayerCount { players: usize },
    #[error("the classic rules need a board of size 7, not {size}")]
    ClassicSize { size: usize },
    #[error("each player needs a treasure, so {treasures} will not do for {players} players")]
    TooFewTreasures { treasures: usize, players: usize },
    #[error("there are only 24 treasures, not {treasures}")]
    TooManyTreasures { treasures: usize },
    #[error("the turn limit must be at least 1")]
    NoTurns,
    #[error("the card of treasure {treasure} is there twice")]
    CardTwice { treasure: usize },
    #[error("treasure {treasure} has a card but is on no tile")]
    CardWithoutTreasure { treasure: usize },
    #[error("there are too few cards for player {player} to finish")]
    TooFewCards { player: usize },
    #[error("player {player} cannot have a score of {score} here")]
    ImpossibleScore { player: usize, score: usize },
    #[error("the position does not fit its own options")]
    Inconsistent,
    #[error(transparent)]
    #[serde(untagged)]
    Board(#[from] BoardError),
}
