//! What a table remembers beyond the position.

use std::sync::{Arc, OnceLock};

use maud::Markup;
use podhradi_game::{MAX_SEATS, Seat};
use podhradi_ludo::{Event, Ludo, PassReason, Setup};

use super::animation::{animate, cheer};
use super::army::{Army, spot_of};
use super::deeds::{Deed, carry_out};
use super::die;
use super::geometry::{Geometry, Spot};
use super::legend::legend;
use crate::language::Language;
use crate::motion::{Point, Timeline};

/// Time to read why a rule stopped something.
const READING_BEATS: f32 = 2.0;

/// What stays the same for a whole game.
pub struct Scenery {
    pub setup: Setup,
    pub geometry: Geometry,
    /// The die's different faces, in rising order.
    pub faces: Vec<i8>,
    legends: [OnceLock<Markup>; 2],
}

impl Scenery {
    pub fn legend(&self, language: Language) -> &Markup {
        self.legends[language as usize].get_or_init(|| legend(self.setup.rules(), language))
    }

    /// Whose the figure with this index is.
    pub fn owner(&self, figure: usize) -> Seat {
        figure / self.setup.rules().pieces().len()
    }

    /// Where a position of the figure with this index lies.
    pub fn spot(&self, figure: usize, at: u8) -> Spot {
        spot_of(&self.setup, &self.geometry, self.owner(figure), at, figure)
    }

    /// The squares that a figure steps on from one position to another, both included.
    pub fn walk(&self, figure: usize, from: u8, to: u8) -> Vec<Point> {
        let positions =
            (0..=from.abs_diff(to)).map(|step| if to > from { from + step } else { from - step });
        positions.map(|at| self.spot(figure, at).centre).collect()
    }
}

#[derive(Clone)]
pub struct Memory {
    pub scenery: Arc<Scenery>,
    pub army: Army,
    /// Where each figure is drawn.
    pub places: Vec<Spot>,
    pub last_move: Vec<Deed>,
    /// How often each seat has rolled each of the faces, seat by seat.
    pub rolls: Vec<u32>,
    pub last_faces: [Option<i8>; MAX_SEATS],
    /// The events of the last step that stopped something.
    pub remarks: Vec<Event>,
}

impl Memory {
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

    /// `game` is as the events have left it.
    pub fn follow(&mut self, game: &Ludo, events: &[Event], timeline: &mut Timeline) {
        if let Some(&Event::Rolled { seat, face }) = events.first() {
            let faces = &self.scenery.faces;
            self.rolls[seat * faces.len() + faces.partition_point(|&lower| lower < face)] += 1;
            self.last_faces[seat] = Some(face);
            die::tumble(timeline);
        }
        let deeds = carry_out(&mut self.army, events);
        debug_assert!(
            self.army.shows(game),
            "{events:?} left the figures at {:?}",
            self.army
        );
        if !deeds.is_empty() {
            let after = (self.army).places(&self.scenery.setup, &self.scenery.geometry);
            let before = std::mem::replace(&mut self.places, after);
            animate(&self.scenery, &deeds, &before, &self.places, timeline);
            self.last_move = deeds;
        }
        self.remarks = events.iter().copied().filter(is_remarkable).collect();
        if !self.remarks.is_empty() && !matches!(events.last(), Some(Event::RollsAgain { .. })) {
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
        Event::Passed { reason, .. } => *reason != PassReason::Chosen,
        _ => matches!(
            event,
            Event::Blockaded { .. }
                | Event::Stayed { .. }
                | Event::ThirdSix { .. }
                | Event::MustMiss { .. }
                | Event::MissedTurn { .. }
        ),
    }
}
