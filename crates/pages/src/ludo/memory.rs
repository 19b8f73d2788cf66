//! What a table remembers beyond the position, and how each step is animated.

use std::sync::{Arc, OnceLock};

use maud::Markup;
use podhradi_game::{MAX_SEATS, Seat};
use podhradi_ludo::{Event, Ludo, PassReason, Setup};

use super::army::{Army, figure_id, spot_of};
use super::deeds::{Act, Deed, carry_out};
use super::die;
use super::geometry::{Geometry, STEP, Spot};
use super::legend::legend;
use crate::language::Language;
use crate::motion::{Point, Pose, Timeline};

/// A longer walk hurries, so that it takes no more beats than this.
const LONGEST_WALK: f32 = 8.0;
/// Time to read why a roll moved nothing.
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
    /// Why the last roll moved nothing.
    pub stuck: Option<PassReason>,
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
            stuck: None,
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
            (self.last_faces[seat], self.stuck) = (Some(face), None);
            die::tumble(timeline);
        }
        for event in events {
            if let Event::Passed { reason, .. } = *event
                && reason != PassReason::Chosen
            {
                self.stuck = Some(reason);
                if !matches!(events.last(), Some(Event::RollsAgain { .. })) {
                    timeline.wait(READING_BEATS);
                }
            }
        }
        let deeds = carry_out(&mut self.army, events);
        debug_assert!(
            self.army.shows(game),
            "{events:?} left the figures at {:?}",
            self.army
        );
        if deeds.is_empty() {
            return;
        }
        let after = self
            .army
            .places(&self.scenery.setup, &self.scenery.geometry);
        let before = std::mem::replace(&mut self.places, after);
        self.animate(&deeds, before, timeline);
        self.last_move = deeds;
        for event in events {
            if let Event::Won { seat } = *event {
                self.cheer(seat, timeline);
            }
        }
    }

    /// The winner's figures jump for joy, one after another.
    fn cheer(&self, seat: Seat, timeline: &mut Timeline) {
        let up = Pose {
            y: -0.6 * STEP,
            scale: 1.25,
            ..Pose::REST
        };
        for (index, _) in self
            .army
            .0
            .iter()
            .enumerate()
            .filter(|(_, figure)| figure.seat == seat)
        {
            timeline.wait(0.6);
            timeline.pass(
                &figure_id(index),
                &[Pose::REST, up, Pose::REST, up, Pose::REST],
                5.0,
            );
        }
    }

    fn animate(&self, deeds: &[Deed], before: Vec<Spot>, timeline: &mut Timeline) {
        let mut now: Vec<Point> = before.iter().map(|spot| spot.centre).collect();
        for &Deed {
            figure,
            act,
            from,
            to,
        } in deeds
        {
            let (id, rest) = (figure_id(figure), self.places[figure].centre);
            let pose = |point| Pose::at(point, rest);
            let (here, there) = (pose(now[figure]), self.scenery.spot(figure, to).centre);
            let mut hop = |to: Point, height: f32, beats: f32| {
                let from = std::mem::replace(&mut now[figure], to);
                timeline.hop(&id, pose(from), pose(to), height * STEP, beats);
            };
            match act {
                Act::Walk => {
                    let beats = (LONGEST_WALK / f32::from(from.abs_diff(to))).min(1.0);
                    for (count, &point) in
                        self.scenery.walk(figure, from, to)[1..].iter().enumerate()
                    {
                        hop(
                            point,
                            0.35,
                            if from == 0 && count == 0 { 2.0 } else { beats },
                        );
                    }
                }
                Act::Leap => hop(there, 0.9, 2.0),
                Act::Captured => hop(there, 1.6, 3.0),
                Act::Warp | Act::Fall => {
                    now[figure] = there;
                    whirl(timeline, &id, here, pose(there));
                }
                Act::Rejoice => {
                    timeline.pass(&id, &[here, Pose { scale: 1.5, ..here }, here], 2.0);
                    timeline.wait(2.0);
                }
            }
        }
        // Piles make room for a newcomer, or close up.
        for (figure, place) in self.places.iter().enumerate() {
            if now[figure] != place.centre {
                timeline.pass(
                    &figure_id(figure),
                    &[Pose::at(now[figure], place.centre), Pose::REST],
                    0.6,
                );
            }
        }
    }
}

/// Spins a figure away in one place and out again in another.
fn whirl(timeline: &mut Timeline, id: &str, from: Pose, to: Pose) {
    let gone = |pose: Pose, turn| Pose {
        x: pose.x,
        y: pose.y,
        turn,
        ..Pose::GONE
    };
    timeline.pass(id, &[from, gone(from, 300.0), gone(to, -300.0), to], 4.0);
    timeline.wait(4.0);
}
