//! How each effect moves the figures, and how it sounds.

use maud::{Markup, html};
use podhradi_game::Seat;
use podhradi_ludo::Pairs;

use super::army::{Army, figure_id};
use super::geometry::{STEP, Spot};
use super::piece_effects::{EffectKind, PieceEffect};
use super::scenery::Scenery;
use crate::art::stamp;
use crate::motion::{Point, Pose, Sound, Timeline};

/// A longer walk hurries, so that it takes no more beats than this.
const LONGEST_WALK: f32 = 8.0;

/// Takes the figures from their places `before` to those `after`.
pub fn animate(
    scenery: &Scenery,
    effects: &[PieceEffect],
    before: &[Spot],
    after: &[Spot],
    timeline: &mut Timeline,
) {
    let mut now: Vec<Point> = before.iter().map(|spot| spot.centre).collect();
    for (
        count,
        &PieceEffect {
            figure,
            act,
            from,
            to,
        },
    ) in effects.iter().enumerate()
    {
        let id = figure_id(figure);
        let pose = |point| Pose::at(point, after[figure].centre);
        let (here, there) = (pose(now[figure]), scenery.spot(figure, to).centre);
        let mut hop = |timeline: &mut Timeline, to: Point, height: f32, beats: f32| {
            let from = std::mem::replace(&mut now[figure], to);
            timeline.hop(&id, pose(from), pose(to), height * STEP, beats);
            timeline.sound(Sound::Hop);
        };
        match act {
            EffectKind::Walk => {
                let beats = (LONGEST_WALK / f32::from(from.abs_diff(to))).min(1.0);
                for (count, &point) in scenery.walk(figure, from, to)[1..].iter().enumerate() {
                    hop(
                        timeline,
                        point,
                        0.35,
                        if from == 0 && count == 0 { 2.0 } else { beats },
                    );
                }
            }
            EffectKind::Leap => hop(timeline, there, 0.9, 2.0),
            EffectKind::Captured => {
                timeline.sound(Sound::Capture);
                hop(timeline, there, 1.6, 3.0);
            }
            EffectKind::Warp | EffectKind::Fall => {
                timeline.sound(if act == EffectKind::Fall {
                    Sound::Caught
                } else {
                    Sound::Slide
                });
                now[figure] = there;
                let gone = |Pose { x, y, .. }, turn| Pose {
                    x,
                    y,
                    turn,
                    ..Pose::GONE
                };
                play(
                    timeline,
                    &id,
                    &[
                        here,
                        gone(here, 300.0),
                        gone(pose(there), -300.0),
                        pose(there),
                    ],
                    4.0,
                );
            }
            EffectKind::Rejoice => {
                timeline.sound(Sound::Treasure);
                play(
                    timeline,
                    &id,
                    &[here, Pose { scale: 1.5, ..here }, here],
                    2.0,
                );
            }
            EffectKind::Balk(_) => play(
                timeline,
                &id,
                &[0.0, 16.0, -16.0, 10.0, 0.0].map(|turn| Pose { turn, ..here }),
                2.0,
            ),
            EffectKind::Blast(radius) => {
                let burst = |scale, opacity| Pose {
                    scale,
                    opacity,
                    ..Pose::REST
                };
                let full = 1.0 + 1.6 * f32::from(radius);
                play(
                    timeline,
                    &burst_id(count),
                    &[burst(0.2, 0.0), burst(full * 0.7, 1.0), burst(full, 0.0)],
                    2.0,
                );
            }
        }
    }
    // Figures make room for a newcomer, or close up.
    for (figure, place) in after.iter().enumerate() {
        if now[figure] != place.centre {
            timeline.pass(
                &figure_id(figure),
                &[Pose::at(now[figure], place.centre), Pose::REST],
                0.6,
            );
        }
    }
    if scenery.setup.rules().pairs() != Pairs::None {
        timeline.pass("ludo-pair", &[Pose::GONE, Pose::REST], 0.6);
    }
}

fn play(timeline: &mut Timeline, id: &str, poses: &[Pose], beats: f32) {
    timeline.pass(id, poses, beats);
    timeline.wait(beats);
}

fn burst_id(effect: usize) -> String {
    format!("ludo-burst-{effect}")
}

/// What the blasts among these effects show while they play.
pub fn bursts(scenery: &Scenery, effects: &[PieceEffect]) -> Markup {
    html! {
        @for (count, effect) in effects.iter().enumerate().filter(|(_, effect)| matches!(effect.act, EffectKind::Blast(_))) {
            g.moves id=(burst_id(count)) opacity="0" { (stamp("ludo-burst", scenery.spot(effect.figure, effect.from).centre, STEP)) }
        }
    }
}

/// The winner's figures jump for joy, one after another.
pub fn cheer(army: &Army, seat: Seat, timeline: &mut Timeline) {
    let up = Pose {
        y: -0.6 * STEP,
        scale: 1.25,
        ..Pose::REST
    };
    timeline.sound(Sound::Win);
    for index in (0..army.0.len()).filter(|&index| army.0[index].seat == seat) {
        timeline.wait(0.6);
        timeline.pass(
            &figure_id(index),
            &[Pose::REST, up, Pose::REST, up, Pose::REST],
            5.0,
        );
    }
}
