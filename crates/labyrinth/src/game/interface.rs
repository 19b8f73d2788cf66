//! The [`Game`] trait. It stands apart because it names the players and the question, which both
//! build on the game.

use podhradi_game::{Game, Illegal, Listener, Player, Seat, Turn};
use serde::Serialize;

use super::Labyrinth;
use crate::view::{Cards, Pawn, PublicState};
use crate::{Decision, Event, Phase, Setup, SetupError, Target, View, players, question};

impl Game for Labyrinth {
    const NAME: &'static str = "labyrinth";
    const RULES_VERSION: u32 = 1;
    const PLAYERS: &'static [&'static str] = players::NAMES;

    type Setup = Setup;
    type SetupError = SetupError;
    type Decision = Decision;
    type Event = Event;
    type View<'a> = View<'a>;

    fn start(setup: &Setup) -> Result<Self, SetupError> {
        setup.check()?;
        let players = setup.players.iter();
        let pawns = players.clone().map(|player| Pawn {
            at: player.at,
            score: player.score,
            collected: Cards::new(),
        });
        let hands = players.map(|player| player.cards.iter().copied().collect());
        let public = PublicState {
            options: setup.options,
            board: setup.board.clone(),
            pawns: pawns.collect(),
            turn: setup.turn,
            phase: setup.phase,
            last_push: setup.last_push,
            turns_played: 0,
            winner: setup.winner(),
        };
        Ok(Self::at(
            public,
            hands.collect(),
            setup.pile.iter().copied().collect(),
        ))
    }

    fn seats(&self) -> usize {
        self.hands.len()
    }

    fn turn(&self) -> Turn {
        match self.public.phase {
            Phase::Push | Phase::Walk => Turn::Decide(self.public.turn),
            Phase::Over => Turn::Over,
        }
    }

    fn winner(&self) -> Option<Seat> {
        self.public.winner
    }

    fn decisions(&self) -> &[Decision] {
        &self.decisions
    }

    fn decide(&mut self, choice: usize, events: &mut impl Listener<Event>) -> Result<(), Illegal> {
        match *self.decisions.get(choice).ok_or(Illegal)? {
            Decision::Push(push) => self.push(push, events),
            Decision::Walk { to } => self.walk(to, events),
        }
        self.list_decisions();
        Ok(())
    }

    fn view(&self, viewer: Option<Seat>) -> View<'_> {
        let public = &self.public;
        let viewer = viewer.filter(|&seat| seat < self.seats());
        let shown = self.turn().seat().filter(|_| !public.options.secret_cards);
        let targets = (0..self.seats()).map(|seat| {
            let may_see = Some(seat) == viewer || Some(seat) == shown;
            // Anyone can tell from the score who is heading home.
            let is_visible = |target: &Target| may_see || *target == Target::Home;
            let visible = self.targets(seat).filter(is_visible);
            visible.filter(|_| public.phase != Phase::Over).collect()
        });
        View::new(public, viewer, targets.collect(), self.pile.len())
    }

    fn question(&self) -> (impl Serialize, impl Serialize) {
        question::question(self)
    }

    fn built_in(name: &str) -> Option<Box<dyn Player<Self>>> {
        players::built_in(name)
    }
}
