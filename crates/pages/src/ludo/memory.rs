//! What a table remembers beyond the position.

use std::sync::Arc;

use podhradi_game::MAX_SEATS;
use podhradi_ludo::{Event, Ludo};

use super::animation::{animate, cheer};
use super::army::Army;
use super::die;
use super::geometry::{Geometry, Spot};
use super::piece_effects::{PieceEffect, carry_out};
use super::scenery::Scenery;
use crate::motion::Timeline;

/// Time to read why a rule stopped something.
const READING_BEATS: f32 = 2.0;

#[derive(Clone)]
pub struct LudoMemory {
    pub scenery: Arc<Scenery>,
    pub army: Army,
    /// Where each figure is drawn.
    pub places: Vec<Spot>,
    pub last_move: Vec<PieceEffect>,
    /// How often each seat has rolled each of the faces, seat by seat.
    pub rolls: Vec<u32>,
    pub last_faces: [Option<i8>; MAX_SEATS],
    /// The events of the last step that stopped something.
    pub remarks: Vec<Event>,
}

impl LudoMemory {
    pub fn new(game: &Ludo) -> Self {
        let setup = game.setup();
        let (geometry, army) = (Geometry::new(setup), Army::of(game));
        let mut faces = setup.rules().die().to_vec();
        faces.sort_unstable();
        faces.dedup();
        Self {
            places: army.places(setup, &geometry),
            army,
            last_move: Vec::new(),
            rolls: vec![0; faces.len() * setup.players()],
            last_faces: [None; MAX_SEATS],
            remarks: Vec::new(),
            scenery: Arc::new(Scenery {
                setup: setup.clone(),
                geometry,
                faces,
                legends: Default::default(),
            }),
        }
    }

    /// Takes in a step without placing the figures, which is most of the work. Tells whether one moved.
    pub fn skim(&mut self, events: &[Event]) -> bool {
        if let Some(&Event::Rolled { seat, face }) = events.first() {
            let faces = &self.scenery.faces;
            self.rolls[seat * faces.len() + faces.partition_point(|&lower| lower < face)] += 1;
            self.last_faces[seat] = Some(face);
        }
        let effects = carry_out(&mut self.army, events);
        let has_moved = !effects.is_empty();
        if has_moved {
            self.last_move = effects;
        }
        has_moved
    }

    /// `game` is as the events have left it.
    pub fn follow(&mut self, game: &Ludo, events: &[Event], timeline: &mut Timeline) {
        let scenery = self.scenery.clone();
        self.places = self.army.places(&scenery.setup, &scenery.geometry);
        if let Some(Event::Rolled { .. }) = events.first() {
            die::tumble(timeline);
        }
        let has_moved = self.skim(events);
        debug_assert!(
            self.army.shows(game),
            "{events:?} left the figures at {:?}",
            self.army
        );
        if has_moved {
            let after = self.army.places(&scenery.setup, &scenery.geometry);
            let before = std::mem::replace(&mut self.places, after);
            animate(&scenery, &self.last_move, &before, &self.places, timeline);
        }
        self.remarks = events.iter().copied().filter(is_remarkable).collect();
        // While a move is to be chosen the words stay anyway, and a computer need not read them.
        let is_stop = |event: &Event| matches!(event, Event::Stopped { .. });
        let needs_reading = !self.remarks.iter().all(is_stop);
        if needs_reading && !matches!(events.last(), Some(Event::RollsAgain { .. })) {
            timeline.wait(READING_BEATS);
        }
        for event in events {
            if let Event::Won { seat } = *event {
                cheer(&self.army, seat, timeline);
            }
        }
    }
}

/// Whether it is a rule that stops something, which the board alone would not explain.
fn is_remarkable(event: &Event) -> bool {
    match event {
        Event::Passed { reason, .. } => reason.is_some(),
        _ => matches!(
            event,
            Event::Stopped { .. }
                | Event::Stayed { .. }
                | Event::ThirdSix { .. }
                | Event::MustMiss { .. }
                | Event::MissedTurn { .. }
        ),
    }
}
