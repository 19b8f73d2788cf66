//! Positions and their moves in JSON, for `ludo moves`.

use podhradi_game::{Game, Seat, Turn};
use serde_json::Value;

use crate::board::{Layout, LudoBoard, Roll};
use crate::rules::{MAX_FACE, shorten, whole};
use crate::save::without_place;
use crate::{Draft, Kind, Ludo, Move, MoveResult, Piece, RuleError, Setup, Switch};

/// Pieces on a board, and a roll for one seat to play.
///
/// ```
/// use podhradi_ludo::Position;
///
/// let json = r#"{"rules":"basic","pieces":[[0,0,5,41],[0,0,0,12]],"turn":0,"roll":3}"#;
/// let moves = Position::from_json(json)?.moves();
/// assert_eq!((moves[0].played.from, moves[0].played.to), (5, 8));
/// # Ok::<(), podhradi_ludo::PositionError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Position {
    setup: Setup,
    board: LudoBoard,
    seat: Seat,
    roll: Roll,
}

/// Why a line of JSON is not a position. Seats count from 0, as in `turn`.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum PositionError {
    #[error("this is not JSON at column {column} ({detail})")]
    Json { column: usize, detail: String },
    #[error(
        "`{field}` is missing; a position is an object with `rules`, `pieces`, `turn` and `roll`"
    )]
    Missing { field: &'static str },
    #[error("in the rules: {0}")]
    Rules(#[from] RuleError),
    #[error("`pieces` must hold a list for each of 2 to 6 players, such as [[0,5],[0,0]]")]
    Players,
    #[error("the rules give each player {expected} pieces, but player {seat} has {found}")]
    PieceCount {
        seat: Seat,
        found: usize,
        expected: usize,
    },
    #[error(
        "player {seat} has the piece {found}; write a position from 0 to {last}, or {{\"at\":5,\"kind\":\"tank\"}}"
    )]
    Piece { seat: Seat, found: String, last: u8 },
    #[error("a piece of player {seat}: {cause}")]
    Kind { seat: Seat, cause: RuleError },
    #[error("player {seat} has a piece at {at}, but another piece already stands there")]
    Crowded { seat: Seat, at: u8 },
    #[error("`turn` is {found}, but must be a player from 0 to {last}")]
    Turn { found: String, last: Seat },
    #[error("`roll` is {found}, but must be a whole number from -{MAX_FACE} to {most}")]
    Roll { found: String, most: i16 },
    #[error("there are pieces for {found} players, but the setup seats {seats}")]
    Seats { found: usize, seats: usize },
    #[error("a position has at most {mebibytes} MiB, and this one is larger")]
    TooLarge { mebibytes: usize },
    #[error("`{field}` has a value that these rules and pieces cannot give")]
    TurnState { field: &'static str },
}

impl Position {
    /// The size of the longest position, with room for the list of moves that often comes with it.
    pub const MAX_BYTES: usize = 2 << 20;

    /// Reads an object with `rules`, `pieces`, `turn` and `roll`. Other fields are ignored.
    ///
    /// `wild` rules are those of seed 0, unless they name a `seed`.
    pub fn from_json(json: &str) -> Result<Self, PositionError> {
        if json.len() > Self::MAX_BYTES {
            let mebibytes = Self::MAX_BYTES >> 20;
            return Err(PositionError::TooLarge { mebibytes });
        }
        let object: Value = serde_json::from_str(json).map_err(|error| PositionError::Json {
            column: error.column(),
            detail: without_place(&error),
        })?;
        let draft = Draft::from(field(&object, "rules")?.clone());
        Self::under(&draft.setup(0, lists(&object)?.len())?, &object)
    }

    /// Reads an object with `pieces`, `turn` and `roll`, for rules that are known.
    pub fn under(setup: &Setup, object: &Value) -> Result<Self, PositionError> {
        let sets = (0..)
            .zip(lists(object)?)
            .map(|(seat, list)| read_set(setup.layout(), seat, list));
        let (setup, board) = set_out(setup, &sets.collect::<Result<Vec<_>, _>>()?)?;
        let (turn, last) = (field(object, "turn")?, setup.players() - 1);
        let seat = whole(turn).filter(|seat| (0..=last as i64).contains(seat));
        let seat = seat.ok_or_else(|| PositionError::Turn {
            found: shorten(&turn.to_string()),
            last,
        })? as Seat;
        let roll = read_roll(setup.layout(), field(object, "roll")?)?;
        Ok(Self {
            setup,
            board,
            seat,
            roll,
        })
    }

    /// The legal moves, in order. A pass is not among them.
    pub fn moves(&self) -> Vec<MoveResult> {
        let layout = self.setup.layout();
        let mut decisions = layout.decisions();
        self.board
            .find_moves(layout, self.seat, self.roll, &mut decisions);
        let moves = decisions.iter().filter_map(|decision| decision.as_move());
        let mut results: Vec<_> = moves.map(|played| self.result_of(played)).collect();
        let name = |kind| layout.rules.kind_name(kind);
        results.sort_by_key(|MoveResult { played, .. }| {
            (
                played.from,
                played.to,
                name(played.kind),
                played.upgrade.map(name),
            )
        });
        results
    }

    fn result_of(&self, played: Move) -> MoveResult {
        MoveResult::new(
            self.setup.layout(),
            self.board,
            self.seat,
            self.roll,
            played,
        )
    }

    pub(crate) fn seat(&self) -> Seat {
        self.seat
    }

    pub(crate) fn roll(&self) -> Roll {
        self.roll
    }

    /// A game on this board in which the seat is about to roll.
    pub fn game(&self) -> Ludo {
        Ludo::resume(&self.setup, self.board, self.seat)
    }

    /// The game just after the roll. It waits for the seat's decision, unless there is no move.
    pub fn rolled(&self) -> Ludo {
        let mut game = self.game();
        if game.turn() == Turn::Roll(self.seat) {
            game.offer(self.roll, false);
        }
        game
    }
}

impl Ludo {
    /// A game from the middle: `sets` has each seat's pieces in any order, and `turn` is to roll.
    ///
    /// ```
    /// use podhradi_game::Game;
    /// use podhradi_ludo::{Draft, Kind, Ludo, Piece};
    ///
    /// let setup = Draft::from_toml(b"pieces = ['normal']")?.setup(0, 2)?;
    /// let sets = [[Piece::new(Kind::Normal, 12)], [Piece::new(Kind::Normal, 39)]];
    /// let mut game = Ludo::from_pieces(&setup, &sets, 1)?;
    /// game.roll(2, &mut ())?;
    /// game.decide(0, &mut ())?;
    /// assert_eq!(game.winner(), Some(1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_pieces(
        setup: &Setup,
        sets: &[impl AsRef<[Piece]>],
        turn: Seat,
    ) -> Result<Self, PositionError> {
        let (setup, board) = set_out(setup, sets)?;
        let last = setup.players() - 1;
        if turn > last {
            let found = turn.to_string();
            return Err(PositionError::Turn { found, last });
        }
        Ok(Self::resume(&setup, board, turn))
    }
}

fn field<'a>(object: &'a Value, field: &'static str) -> Result<&'a Value, PositionError> {
    object.get(field).ok_or(PositionError::Missing { field })
}

/// Each player's pieces.
fn lists(object: &Value) -> Result<&[Value], PositionError> {
    let lists = field(object, "pieces")?.as_array().map(Vec::as_slice);
    let lists = lists.filter(|lists| (2..=6).contains(&lists.len()));
    lists.ok_or(PositionError::Players)
}

/// The board with these pieces, and a setup that is ready for their kinds.
fn set_out(
    setup: &Setup,
    sets: &[impl AsRef<[Piece]>],
) -> Result<(Setup, LudoBoard), PositionError> {
    let layout = setup.layout();
    let (found, seats) = (sets.len(), layout.seats);
    if found != seats {
        return Err(PositionError::Seats { found, seats });
    }
    let mut board = LudoBoard::new(layout);
    for (seat, set) in sets.iter().map(AsRef::as_ref).enumerate() {
        let (found, expected, last) = (set.len(), layout.pieces, layout.last);
        if found != expected {
            return Err(PositionError::PieceCount {
                seat,
                found,
                expected,
            });
        }
        if let Some(beyond) = set.iter().find(|piece| piece.at > last) {
            let found = beyond.at.to_string();
            return Err(PositionError::Piece { seat, found, last });
        }
        let is_unknown = |piece: &&Piece| layout.rules.kinds().all(|kind| kind != piece.kind);
        if let Some(Err(cause)) =
            (set.iter().find(is_unknown)).map(|it| layout.rules.kind_named(&it.kind.name().into()))
        {
            return Err(PositionError::Kind { seat, cause });
        }
        let placed = board.set_out(layout, seat, set);
        placed.map_err(|Piece { at, .. }| PositionError::Crowded { seat, at })?;
    }
    let kinds = sets.iter().flat_map(AsRef::as_ref).map(|piece| piece.kind);
    Ok((setup.admitting(kinds), board))
}

fn read_set(layout: &Layout, seat: Seat, list: &Value) -> Result<Vec<Piece>, PositionError> {
    let (list, last) = (list.as_array().ok_or(PositionError::Players)?, layout.last);
    let read = |piece: &Value| {
        // A slip in the name of `kind` must not pass for a normal piece.
        let is_clear = piece
            .as_object()
            .is_none_or(|fields| fields.len() == 1 || fields.contains_key("kind"));
        let at = whole(piece.get("at").unwrap_or(piece))
            .filter(|at| is_clear && (0..=last.into()).contains(at));
        let at = at.ok_or_else(|| PositionError::Piece {
            seat,
            found: shorten(&piece.to_string()),
            last,
        })? as u8;
        let kind = piece
            .get("kind")
            .map_or(Ok(Kind::Normal), |name| layout.rules.kind_named(name));
        let kind = kind.map_err(|cause| PositionError::Kind { seat, cause })?;
        Ok(Piece { at, kind })
    };
    list.iter().map(read).collect()
}

fn read_roll(layout: &Layout, roll: &Value) -> Result<Roll, PositionError> {
    let most = if layout.is_on(Switch::SumSixes) {
        i16::MAX
    } else {
        MAX_FACE.into()
    };
    let value = whole(roll).filter(|value| (-i64::from(MAX_FACE)..=most.into()).contains(value));
    let value = value.ok_or_else(|| PositionError::Roll {
        found: shorten(&roll.to_string()),
        most,
    })?;
    Ok(match i8::try_from(value) {
        Ok(face) => Roll::face(&layout.rules, face),
        Err(_) => Roll::total(&layout.rules, value as i16),
    })
}
