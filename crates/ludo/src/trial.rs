//! Trying a decision without playing it.

use podhradi_game::{Game, Illegal, Seat};

use crate::board::{LudoBoard, Next};
use crate::{Ludo, Piece};

/// What a decision would lead to. Making one allocates nothing.
#[derive(Clone, Copy, Debug)]
pub struct Trial<'a> {
    game: &'a Ludo,
    board: LudoBoard,
    next: Next,
}

impl Ludo {
    /// Tries the decision at index `choice` of [`Game::decisions`].
    ///
    /// To look further ahead, keep a game for each depth: [`Clone::clone_from`] allocates nothing
    /// either, between games of one setup.
    ///
    /// ```
    /// use podhradi_ludo::Position;
    ///
    /// let json = r#"{"rules":"basic","pieces":[[0,0,5,29],[0,0,0,12]],"turn":0,"roll":3}"#;
    /// let game = Position::from_json(json)?.rolled();
    /// let trial = game.try_decision(1)?;
    /// assert_eq!((trial.pieces(0)[3].at, trial.pieces(1)[3].at), (32, 0));
    /// assert!(!trial.rolls_again() && !trial.finishes());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn try_decision(&self, choice: usize) -> Result<Trial<'_>, Illegal> {
        let decision = *self.decisions().get(choice).ok_or(Illegal)?;
        let (mut board, mut hand) = (self.board, self.hand);
        let next = hand.decide(self.layout(), &mut board, decision, &mut ());
        Ok(Trial {
            game: self,
            board,
            next,
        })
    }
}

impl Trial<'_> {
    /// The pieces of `seat` afterwards, as in [`Ludo::pieces`].
    pub fn pieces(&self, seat: Seat) -> &[Piece] {
        if seat < self.game.seats() {
            self.board.pieces(self.game.layout(), seat)
        } else {
            &[]
        }
    }

    /// Whether the decision earns another roll.
    pub fn rolls_again(&self) -> bool {
        self.next == Next::SameSeat
    }

    /// Whether the mover has then finished with every piece.
    pub fn finishes(&self) -> bool {
        (self.board).is_all_home(self.game.layout(), self.game.hand.seat)
    }
}
