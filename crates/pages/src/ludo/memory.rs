//! What a table remembers beyond the position, and how each step is animated.

use std::sync::{Arc, OnceLock};

use maud::Markup;
use podhradi_game::{MAX_SEATS, Seat};
use podhradi_ludo::{Event, PassReason, Setup};

use super::army::{Army, Figure, figure_id, spot_of};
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

    /// Where a position of `seat` lies, for the figure with this index.
    pub fn spot(&self, seat: Seat, at: u8, figure: usize) -> Spot {
        spot_of(&self.setup, &self.geometry, seat, at, figure)
    }

    /// The squares that a figure steps on from one position to another, both included.
    pub fn walk(&self, seat: Seat, from: u8, to: u8, figure: usize) -> Vec<Point> {
        let positions =
            (0..=from.abs_diff(to)).map(|step| if to > from { from + step } else { from - step });
        positions
            .map(|at| self.spot(seat, at, figure).centre)
            .collect()
    }
}

/// The events of one move, each with the index of the figure that it is about.
pub type Deeds = Vec<(usize, Event)>;

#[derive(Clone)]
pub struct Memory {
    pub scenery: Arc<Scenery>,
    pub army: Army,
    /// Where each figure is drawn.
    pub places: Vec<Spot>,
    pub last_move: Deeds,
    /// How often each seat has rolled each of the faces, seat by seat.
    pub rolls: Vec<u32>,
    pub last_faces: [Option<i8>; MAX_SEATS],
    /// Why the last roll moved nothing.
    pub stuck: Option<PassReason>,
}

impl Memory {
    pub fn new(setup: &Setup) -> Self {
        let (geometry, army) = (Geometry::new(setup), Army::new(setup));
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

    pub fn follow(&mut self, events: &[Event], timeline: &mut Timeline) {
        for event in events {
            match *event {
                Event::Rolled { seat, face } => {
                    let faces = &self.scenery.faces;
                    self.rolls
                        [seat * faces.len() + faces.partition_point(|&lower| lower < face)] += 1;
                    (self.last_faces[seat], self.stuck) = (Some(face), None);
                    die::tumble(timeline);
                }
                Event::Passed { reason, .. } if reason != PassReason::Chosen => {
                    self.stuck = Some(reason);
                    if !matches!(events.last(), Some(Event::RollsAgain { .. })) {
                        timeline.wait(READING_BEATS);
                    }
                }
                _ => {}
            }
        }
        let deeds = carry_out(&mut self.army, events);
        if !deeds.is_empty() {
            let after = self
                .army
                .places(&self.scenery.setup, &self.scenery.geometry);
            let before = std::mem::replace(&mut self.places, after);
            self.animate(&deeds, before, timeline);
            self.last_move = deeds;
        }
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

    fn animate(&self, deeds: &Deeds, before: Vec<Spot>, timeline: &mut Timeline) {
        let mut now: Vec<Point> = before.iter().map(|spot| spot.centre).collect();
        for &(figure, event) in deeds {
            let (id, rest) = (figure_id(figure), self.places[figure].centre);
            let pose = |point| Pose::at(point, rest);
            let here = pose(now[figure]);
            let mut hop = |to: Point, height: f32, beats: f32| {
                let from = std::mem::replace(&mut now[figure], to);
                timeline.hop(&id, pose(from), pose(to), height * STEP, beats);
            };
            let centre = |seat, at| self.scenery.spot(seat, at, figure).centre;
            match event {
                Event::Entered { seat, .. } => hop(centre(seat, 1), 0.8, 2.0),
                Event::Stepped { seat, from, to, .. } => {
                    let beats = (LONGEST_WALK / f32::from(from.abs_diff(to))).min(1.0);
                    for (count, &point) in self.scenery.walk(seat, from, to, figure)[1..]
                        .iter()
                        .enumerate()
                    {
                        hop(
                            point,
                            0.35,
                            if from == 0 && count == 0 { 2.0 } else { beats },
                        );
                    }
                }
                Event::Bounced { seat, to, .. } => hop(centre(seat, to), 1.0, 2.0),
                Event::Captured { .. } => hop(rest, 1.6, 3.0),
                Event::Teleported { seat, to, .. } => {
                    now[figure] = centre(seat, to);
                    whirl(timeline, &id, here, pose(now[figure]));
                }
                Event::Fell { .. } => {
                    now[figure] = rest;
                    whirl(timeline, &id, here, Pose::REST);
                }
                _ => {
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

/// Moves the figures as the events say, and tells which figure each event was about.
pub fn carry_out(army: &mut Army, events: &[Event]) -> Deeds {
    let mut deeds = Deeds::new();
    for &event in events {
        let mover = deeds.first().map(|deed| deed.0);
        let (figure, to) = match event {
            Event::Entered { seat, kind } => (army.find(Figure { seat, kind, at: 0 }), 1),
            Event::Stepped {
                seat,
                kind,
                from,
                to,
            } => (
                army.find(Figure {
                    seat,
                    kind,
                    at: from,
                }),
                to,
            ),
            Event::Bounced { to, .. } | Event::Teleported { to, .. } => (mover, to),
            Event::Fell { .. } => (mover, 0),
            Event::Upgraded { at, .. } | Event::ReachedHome { at, .. } => (mover, at),
            Event::Captured { seat, kind, at, .. } => {
                // A piece that lands on its own twin must not be taken for it.
                let is_victim = |&index: &usize| {
                    Some(index) != mover && army.0[index] == Figure { seat, kind, at }
                };
                ((0..army.0.len()).find(is_victim), 0)
            }
            _ => continue,
        };
        if let Some(figure) = figure {
            army.0[figure].at = to;
            if let Event::Upgraded { kind, .. } = event {
                army.0[figure].kind = kind;
            }
            deeds.push((figure, event));
        }
    }
    deeds
}
