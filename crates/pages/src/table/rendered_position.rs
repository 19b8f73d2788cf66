//! A position, with as much of the way there as its page shows.

use std::collections::VecDeque;

use podhradi_game::{Illegal, MAX_SEATS, Seat, Step, Turn};
use podhradi_model::table::{TablePosition, TableState};

use super::TableGame;
use crate::motion::Timeline;

/// Older events are reached through the replay.
const LOG_EVENTS: usize = 48;

#[derive(Clone)]
pub struct RenderedPosition<G: TableGame> {
    pub game: G,
    pub memory: G::Memory,
    /// The latest events, each with the number of steps played once it had happened.
    pub log: VecDeque<(usize, G::Event)>,
    /// How the last step moved things.
    pub timeline: Timeline,
    /// The number of steps played.
    pub cursor: usize,
    /// The index of each seat's last decision, and of its last one among several moves.
    pub last_decision: [Option<usize>; MAX_SEATS],
    pub last_free_decision: [Option<usize>; MAX_SEATS],
}

impl<G: TableGame> RenderedPosition<G> {
    /// `game` is a history's start, which knows the rules version.
    pub fn replay(game: G, steps: &[Step<G::Decision>]) -> Result<Self, Illegal> {
        let mut rendered = Self::first(game);
        rendered.advance_by(steps)?;
        Ok(rendered)
    }

    pub fn first(game: G) -> Self {
        let memory = G::first_memory(&game.view(None));
        Self {
            game,
            memory,
            log: VecDeque::new(),
            timeline: Timeline::default(),
            cursor: 0,
            last_decision: [None; MAX_SEATS],
            last_free_decision: [None; MAX_SEATS],
        }
    }

    pub fn advance(&mut self, step: &Step<G::Decision>) -> Result<(), Illegal> {
        self.take(step, true)
    }

    /// Quicker than one step after another, since only the last is seen.
    pub fn advance_by(&mut self, steps: &[Step<G::Decision>]) -> Result<(), Illegal> {
        (1..)
            .zip(steps)
            .try_for_each(|(number, step)| self.take(step, number == steps.len()))
    }

    fn take(&mut self, step: &Step<G::Decision>, is_seen: bool) -> Result<(), Illegal> {
        let seat = self.game.turn().seat().ok_or(Illegal)?;
        let choices = self.game.decisions().len();
        let mut events = Vec::new();
        step.play(&mut self.game, &mut events)?;
        if choices > 0 {
            self.last_decision[seat] = Some(self.cursor);
        }
        if choices > 1 {
            self.last_free_decision[seat] = Some(self.cursor);
        }
        self.cursor += 1;
        let view = self.game.view(None);
        if is_seen {
            self.timeline = Timeline::default();
            G::follow(&mut self.memory, &view, &events, &mut self.timeline);
        } else {
            G::skim(&mut self.memory, &view, &events);
        }
        self.log
            .extend(events.into_iter().map(|event| (self.cursor, event)));
        self.log.drain(..self.log.len().saturating_sub(LOG_EVENTS));
        Ok(())
    }
}

pub type Snapshot<G> = TableState<RenderedPosition<G>>;

impl<G: TableGame> TablePosition for RenderedPosition<G> {
    fn turn(&self) -> Turn {
        self.game.turn()
    }

    fn cursor(&self) -> usize {
        self.cursor
    }

    fn last_decision(&self, seat: Seat, skips_forced: bool) -> Option<usize> {
        match skips_forced {
            true => self.last_free_decision[seat],
            false => self.last_decision[seat],
        }
    }
}
