//! Ludo as a script sees it.

use podhradi_game::{Game, Seat};
use podhradi_ludo::{Event, Kind, Ludo, Piece, Setup, Switch};
use serde::{Serialize, Serializer};
use serde_json::json;

/// Of the rule file.
const VERSION_WITH_ALL_KEYS: u64 = 2;

/// The fields of a position that follow from the rules.
pub(super) struct Board(pub(super) Setup);

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (setup, rules) = (&self.0, self.0.rules());
        let starts: Vec<_> = (0..setup.players())
            .map(|seat| setup.start_of(seat))
            .collect();
        let mut written = json!(rules);
        // A rule file leaves these out where it can, and a script must not trip over that.
        let switches = Switch::ALL
            .iter()
            .map(|switch| (switch.name(), json!(false)));
        let others = [
            ("pairs", json!("none")),
            ("square", json!({})),
            ("piece", json!({})),
        ];
        for (key, usual) in switches
            .chain(others)
            .chain([("players", json!(setup.players()))])
        {
            if written[key].is_null() {
                written[key] = usual;
            }
        }
        written["version"] = written["version"]
            .as_u64()
            .max(Some(VERSION_WITH_ALL_KEYS))
            .into();
        let (track, lap, finish) = (rules.track(), rules.lap(), rules.finish());
        json!({ "track": track, "lap": lap, "finish": finish, "starts": starts, "rules": written })
            .serialize(serializer)
    }
}

#[derive(Serialize)]
struct Position<'a> {
    you: Seat,
    turn: Seat,
    roll: i16,
    pieces: Vec<Vec<Placed<'a>>>,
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
struct Move<'a> {
    from: u8,
    to: u8,
    end: u8,
    square: u8,
    kind: &'a str,
    becomes: &'a str,
    captures: Vec<Captured<'a>>,
    again: bool,
    home: bool,
    pass: bool,
    after: Vec<Vec<Placed<'a>>>,
}

pub(super) fn arguments(game: &Ludo) -> impl Serialize {
    let you = game.turn().seat().unwrap_or_default();
    let position = Position {
        you,
        turn: you,
        roll: game.roll_to_play().unwrap_or_default(),
        pieces: pieces(game.setup(), game),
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

fn pieces<'a>(setup: &'a Setup, game: &Ludo) -> Vec<Vec<Placed<'a>>> {
    let set = |seat| {
        game.pieces(seat)
            .iter()
            .map(|&piece| place(setup, seat, piece))
            .collect()
    };
    (0..game.seats()).map(set).collect()
}

fn describe(game: &Ludo, you: Seat, choice: usize) -> Move<'_> {
    let (setup, played) = (game.setup(), game.decisions()[choice].as_move());
    let (after, events) = game.preview(choice).expect("it is one of the decisions");
    let start = played.map_or(Piece::new(Kind::Normal, 0), |played| {
        Piece::new(played.kind, played.from)
    });
    let (mut piece, mut captures, mut again) = (start, Vec::new(), false);
    for event in events {
        match (event, event.change()) {
            (Event::Captured { .. }, Some((seat, victim, _))) => {
                let piece = place(setup, seat, victim);
                captures.push(Captured { seat, piece });
            }
            (Event::RollsAgain { .. }, _) => again = true,
            (_, Some((seat, before, after))) if (seat, before) == (you, piece) => piece = after,
            _ => {}
        }
    }
    let end = place(setup, you, piece);
    Move {
        from: start.at,
        to: played.map_or(0, |played| played.to),
        end: end.at,
        square: end.square,
        kind: place(setup, you, start).kind,
        becomes: end.kind,
        captures,
        again,
        home: end.at > 0 && end.square == 0,
        pass: played.is_none(),
        after: pieces(setup, &after),
    }
}
