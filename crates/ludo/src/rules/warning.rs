//! Rules that can be played, but may never let a game end, or leave an invention out.

use serde::Serialize;

use crate::board::{Layout, LudoBoard};
use crate::{Carry, Kind, Piece, Rules, Shape, Square, Switch};

/// A doubt about rules that are accepted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[cfg_attr(feature = "_schema", derive(schemars::JsonSchema))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum Warning {
    #[error(
        "no face moves a piece forward by 1, so a piece can be stranded short of the free square at home"
    )]
    NoStepOfOne,
    #[error(
        "no face moves a piece forward by 1 and `jump_in_home` is off, so a piece can be stranded in the home lane and shut out the others"
    )]
    HomeCanJam,
    #[error(
        "no rolls take a lone piece from its yard to home; look at the die and at the cesspits"
    )]
    HomeOutOfReach,
    #[error("every face gives another roll, so the first player never hands on the die")]
    EndlessTurn,
    #[error(
        "the piece `{name}` never comes into play; put it in `pieces`, or let a square offer it"
    )]
    UnusedPiece { name: String },
    #[error("the square `{name}` is nowhere on the board; put it in `squares`")]
    UnusedSquare { name: String },
}

impl Rules {
    /// What may keep a game under these rules from ending well, or from being what was meant.
    pub fn warnings(&self) -> Vec<Warning> {
        let mut warnings = Vec::new();
        if self.pieces.iter().any(|&kind| self.may_strand(kind)) {
            let jams =
                self.shape == Shape::Ring && self.lane.is_none() && !self.is_on(Switch::JumpInHome);
            warnings.push(if jams {
                Warning::HomeCanJam
            } else {
                Warning::NoStepOfOne
            });
        }
        // Sums reach further than the faces that this walk tries.
        if !self.is_on(Switch::SumSixes) && !self.is_home_in_reach() {
            warnings.push(Warning::HomeOutOfReach);
        }
        if self.die.iter().all(|face| self.again_on.contains(face))
            && !self.is_on(Switch::ThreeSixes)
        {
            warnings.push(Warning::EndlessTurn);
        }
        warnings.extend(self.unused_inventions());
        warnings
    }

    fn unused_inventions(&self) -> impl Iterator<Item = Warning> {
        let pieces = (Kind::INVENTED.iter().zip(&self.invented_pieces))
            .filter(|&(&kind, _)| self.possible_kinds().all(|used| used != kind))
            .map(|(_, piece)| Warning::UnusedPiece {
                name: piece.title().to_owned(),
            });
        let squares = ((0..).map(Square::Invented).zip(&self.invented_squares))
            .filter(|(square, _)| self.squares.values().all(|used| used != square))
            .map(|(_, square)| Warning::UnusedSquare {
                name: square.title().to_owned(),
            });
        pieces.chain(squares)
    }

    /// Whether a piece can be left one step short of where it must go.
    fn may_strand(&self, kind: Kind) -> bool {
        let abilities = self.piece_abilities(kind);
        let steps = |length: i16| {
            self.steps()
                .any(|step| step == length || (abilities.both_ways && step == -length))
        };
        let last_carry = self.square_abilities(self.square(self.track)).carry;
        let is_carried_in =
            self.shape == Shape::Line && last_carry == Some(Carry::By(1)) && steps(2);
        !(abilities.stops_short || steps(1) || is_carried_in)
    }

    fn is_home_in_reach(&self) -> bool {
        let seats = self.players.unwrap_or(1);
        let mut layout = Layout::new(self.clone(), seats);
        layout.pieces = 1;
        let reaches = |kind| (0..seats).all(|seat| reaches_home(&layout, seat, kind));
        self.kinds()
            .filter(|kind| self.pieces.contains(kind))
            .all(reaches)
    }
}

fn reaches_home(layout: &Layout, seat: usize, kind: Kind) -> bool {
    let mut moves = layout.decisions();
    let mut reached = vec![Piece { at: 0, kind }];
    let mut next = 0;
    while let Some(&piece) = reached.get(next) {
        next += 1;
        let mut board = LudoBoard::new(layout);
        if piece.at >= layout.finish || board.set_out(layout, seat, &[piece]).is_err() {
            return true;
        }
        for &roll in &layout.faces {
            board.find_moves(layout, seat, roll, &mut moves);
            for chosen in moves.iter().filter_map(|decision| decision.as_move()) {
                let mut after = board;
                after.play(layout, seat, chosen, &mut ());
                let moved = after.pieces(layout, seat)[0];
                if !reached.contains(&moved) {
                    reached.push(moved);
                }
            }
        }
    }
    false
}
