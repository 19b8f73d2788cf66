//! What a bot is asked.

use std::cell::Cell;
use std::rc::Rc;

use podhradi_game::{Game, Seat};
use serde::{Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Value, json};

use crate::board::LudoBoard;
use crate::{Event, Kind, Ludo, Piece, Setup, Switch, TurnState};

#[derive(Serialize)]
struct FixedFields {
    track: u8,
    lap: u8,
    finish: u8,
    starts: Vec<u8>,
    rules: Value,
}

#[derive(Serialize)]
struct QuestionPosition<'a> {
    you: Seat,
    turn: Seat,
    roll: i16,
    pieces: Pieces<'a>,
    #[serde(flatten)]
    state: TurnState,
}

#[derive(Serialize)]
struct Placed<'a> {
    at: u8,
    kind: &'a str,
    /// 0 in the yard and at home, so that it is always a number.
    square: u8,
}

#[derive(Serialize)]
struct Captured<'a> {
    seat: Seat,
    #[serde(flatten)]
    piece: Placed<'a>,
}

#[derive(Serialize)]
struct QuestionMove<'a> {
    from: u8,
    to: u8,
    end: u8,
    square: u8,
    kind: &'a str,
    becomes: &'a str,
    upgrade: Option<&'a str>,
    captures: Vec<Captured<'a>>,
    again: bool,
    home: bool,
    pass: bool,
    after: Pieces<'a>,
}

/// It serialises as a list of [`Placed`] for each seat. It builds none, as every move has one.
struct Pieces<'a>(&'a Setup, LudoBoard);

impl Serialize for Pieces<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((0..self.0.players()).map(|seat| PiecesOf(self, seat)))
    }
}

struct PiecesOf<'a>(&'a Pieces<'a>, Seat);

impl Serialize for PiecesOf<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let &Self(Pieces(setup, board), seat) = self;
        let pieces = board.pieces(setup.layout(), seat).iter();
        serializer.collect_seq(pieces.map(|&piece| place(setup, seat, piece)))
    }
}

/// Each bot is told them in each game, and most runs have one board.
pub(crate) fn fixed_fields(setup: &Setup) -> Rc<RawValue> {
    thread_local! {
        static LAST: Cell<Option<(Setup, Rc<RawValue>)>> = const { Cell::new(None) };
    }
    let json = match LAST.take() {
        Some((last, json)) if last == *setup => json,
        _ => to_raw_value(&describe_board(setup))
            .expect("it is plain data")
            .into(),
    };
    LAST.set(Some((setup.clone(), Rc::clone(&json))));
    json
}

fn describe_board(setup: &Setup) -> FixedFields {
    let rules = setup.rules();
    let mut written = json!(rules);
    // A rule file leaves these out where it can, and a bot must not trip over that.
    let switches = Switch::ALL
        .iter()
        .map(|switch| (switch.name(), json!(false)));
    let others = [
        ("pairs", json!("none")),
        ("square", json!({})),
        ("piece", json!({})),
        ("players", json!(setup.players())),
    ];
    for (key, usual) in switches.chain(others) {
        if written[key].is_null() {
            written[key] = usual;
        }
    }
    FixedFields {
        track: rules.track(),
        lap: rules.lap(),
        finish: rules.finish(),
        starts: (0..setup.players())
            .map(|seat| setup.start_of(seat))
            .collect(),
        rules: written,
    }
}

pub(crate) fn question(game: &Ludo) -> (impl Serialize, impl Serialize) {
    let you = game.turn().seat().unwrap_or_default();
    let position = QuestionPosition {
        you,
        turn: you,
        roll: game.roll_to_play().unwrap_or_default(),
        pieces: Pieces(game.setup(), game.board),
        state: game.turn_state(),
    };
    let choices = 0..game.decisions().len();
    let moves: Vec<_> = choices.map(|choice| describe(game, you, choice)).collect();
    (position, moves)
}

fn place(setup: &Setup, seat: Seat, piece: Piece) -> Placed<'_> {
    Placed {
        at: piece.at,
        kind: setup.rules().kind_name(piece.kind),
        square: setup.square_of(seat, piece.at).unwrap_or(0),
    }
}

fn describe(game: &Ludo, you: Seat, choice: usize) -> QuestionMove<'_> {
    let (setup, layout, played) = (
        game.setup(),
        game.layout(),
        game.decisions()[choice].as_move(),
    );
    let (mut after, mut events) = (game.board, Vec::new());
    let again = match played {
        Some(played) => {
            (after.play(layout, you, played, &mut events)).earns_a_roll(layout, game.hand.roll)
        }
        None => {
            let (_, events) = game.preview(choice).expect("it is one of the decisions");
            (events.iter()).any(|event| matches!(event, Event::RollsAgain { .. }))
        }
    };
    let start = played.map_or(Piece::new(Kind::Normal, 0), |played| {
        Piece::new(played.kind, played.from)
    });
    let (mut piece, mut captures) = (start, Vec::new());
    for event in events {
        match (event, event.change()) {
            (Event::Captured { .. }, Some((seat, victim, _))) => {
                let piece = place(setup, seat, victim);
                captures.push(Captured { seat, piece });
            }
            (_, Some((seat, before, after))) if (seat, before) == (you, piece) => piece = after,
            _ => {}
        }
    }
    let (end, name) = (place(setup, you, piece), |kind| {
        setup.rules().kind_name(kind)
    });
    QuestionMove {
        from: start.at,
        to: played.map_or(0, |played| played.to),
        end: end.at,
        square: end.square,
        kind: name(start.kind),
        becomes: end.kind,
        upgrade: played.and_then(|played| played.upgrade).map(name),
        captures,
        again,
        home: end.at > 0 && end.square == 0,
        pass: played.is_none(),
        after: Pieces(setup, after),
    }
}
