//! The last move, and how each event moves things.

use podhradi_game::Seat;
use podhradi_labyrinth::{Arrow, Cell, Event, Treasure, View};

use super::geometry::{TILE, centre, entry, pushed};
use super::pieces::{pawn_cells, pawn_spot};
use crate::motion::{Point, Pose, Sound, Timeline};

const SLIDE_BEATS: f32 = 2.0;
const STEP_BEATS: f32 = 0.9;
/// A long walk hurries, so that nobody waits for it.
const LONGEST_WALK_BEATS: f32 = 9.0;
/// How much of a slide is done at even intervals: stone starts and stops slowly.
const EASED: [f32; 7] = [0.0, 0.07, 0.27, 0.56, 0.81, 0.95, 1.0];

#[derive(Clone, Default)]
pub struct LabyrinthMemory {
    /// Who pushed last.
    pub mover: Option<Seat>,
    /// Their walk, and what it won.
    pub trail: Vec<Cell>,
    pub prize: Option<(Treasure, Cell)>,
}

impl LabyrinthMemory {
    pub fn follow(&mut self, view: &View<'_>, event: &Event, timeline: &mut Timeline) {
        match *event {
            Event::Pushed { seat, push, .. } => {
                *self = Self {
                    mover: Some(seat),
                    ..Self::default()
                };
                timeline.sound(Sound::Slide);
                slide(view, push.arrow(), timeline);
            }
            Event::CarriedRound { seat, from, to } => ride_round(view, seat, from, to, timeline),
            Event::Walked { seat, ref path } => {
                self.mover = Some(seat);
                self.trail.clone_from(path);
                walk(view, seat, path, timeline);
            }
            Event::Collected { treasure, at, .. } => {
                self.prize = Some((treasure, at));
                timeline.sound(Sound::Treasure);
                celebrate(timeline);
            }
            Event::Won { seat } => {
                timeline.sound(Sound::Win);
                for _ in 0..3 {
                    timeline.hop(&pawn_id(seat), Pose::REST, Pose::REST, 45.0, 2.0);
                }
            }
            Event::Drawn => {}
        }
    }
}

fn pawn_id(seat: Seat) -> String {
    format!("pawn-{seat}")
}

fn shifted(by: Point) -> Pose {
    Pose::at(by, (0.0, 0.0))
}

/// Takes no time of its own, so that a pawn which rides round sets off with its line.
fn slide(view: &View<'_>, arrow: Arrow, timeline: &mut Timeline) {
    let along = |distance: f32| shifted(pushed((0.0, 0.0), arrow.side, distance));
    let arriving = EASED.map(|done| along((done - 1.0) * TILE));
    for line in ["sliding-tiles", "sliding-markers", "sliding-treasures"] {
        timeline.pass(line, &arriving, SLIDE_BEATS);
    }
    for (seat, cell) in pawn_cells(view).into_iter().enumerate() {
        if arrow.moves(cell) && cell != entry(view.board(), arrow) {
            timeline.pass(&pawn_id(seat), &arriving, SLIDE_BEATS);
        }
    }
    let leaving = EASED.map(|done| Pose {
        opacity: 1.0 - done.powi(4),
        ..along(done * TILE)
    });
    timeline.pass("dropped", &leaving, SLIDE_BEATS);
}

/// Off the far end with its tile, then in an arc over the board to the tile that went in.
fn ride_round(view: &View<'_>, seat: Seat, from: Cell, to: Cell, timeline: &mut Timeline) {
    let Some(arrow) = view.last_push() else {
        return;
    };
    let edge = |done: f32| {
        Pose::at(
            pushed(centre(from), arrow.side, done * TILE * 0.6),
            centre(to),
        )
    };
    let off = edge(1.0);
    let flight = EASED.map(|done| {
        let height = 4.0 * done * (1.0 - done);
        let (x, y) = (off.x * (1.0 - done), off.y * (1.0 - done) - height * 60.0);
        Pose {
            scale: 1.0 + height * 0.6,
            ..shifted((x, y))
        }
    });
    timeline.pass(
        &pawn_id(seat),
        &[EASED.map(edge), flight].concat(),
        SLIDE_BEATS * 2.5,
    );
}

fn walk(view: &View<'_>, seat: Seat, path: &[Cell], timeline: &mut Timeline) {
    let (rest, _) = pawn_spot(&pawn_cells(view), seat);
    let alone = |&cell: &Cell| Pose::at(pawn_spot(&[cell], 0).0, rest);
    let mut poses: Vec<_> = path.iter().map(alone).collect();
    poses.pop();
    if poses.is_empty() {
        // One hop on the spot shows that the turn has been taken.
        poses.push(Pose::REST);
    }
    let beats = STEP_BEATS.min(LONGEST_WALK_BEATS / poses.len() as f32);
    poses.push(Pose::REST);
    for step in poses.windows(2) {
        timeline.hop(&pawn_id(seat), step[0], step[1], 14.0, beats);
        timeline.sound(Sound::Step);
    }
}

fn celebrate(timeline: &mut Timeline) {
    let pose = |y, scale, turn, opacity| Pose {
        x: 0.0,
        y,
        scale,
        turn,
        opacity,
    };
    let prize = [
        Pose::REST,
        pose(-30.0, 2.2, -8.0, 1.0),
        pose(-36.0, 2.0, 8.0, 1.0),
        pose(-40.0, 2.1, 0.0, 1.0),
        pose(-80.0, 0.6, 0.0, 0.0),
    ];
    let sparkles = [
        pose(0.0, 0.3, 0.0, 0.0),
        pose(-30.0, 2.2, 15.0, 1.0),
        pose(-36.0, 2.8, 30.0, 1.0),
        pose(-40.0, 3.3, 45.0, 0.0),
    ];
    timeline.pass("prize", &prize, 5.0);
    timeline.pass("sparkles", &sparkles, 5.0);
}
