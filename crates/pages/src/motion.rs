//! The one way to animate. A page shows the new position at once, and a timeline tells it how
//! each element got there. So input never waits, and the browser needs no rules.
//!
//! Time is in beats, whose length the speed setting gives. An animated element has an `id` and the
//! class `moves`, and no `transform` of its own: a wrapper puts it in its place.

use serde::Serialize;
use ts_rs::TS;

use crate::art::round;

pub type Point = (f32, f32);

/// How an element differs from the way the page draws it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Pose {
    pub x: f32,
    pub y: f32,
    pub scale: f32,
    /// Degrees, clockwise.
    pub turn: f32,
    pub opacity: f32,
}

impl Pose {
    pub const REST: Self = Self {
        x: 0.0,
        y: 0.0,
        scale: 1.0,
        turn: 0.0,
        opacity: 1.0,
    };
    pub const GONE: Self = Self {
        scale: 0.2,
        opacity: 0.0,
        ..Self::REST
    };

    /// Standing on `point`, for an element that the page draws at `rest`.
    pub fn at(point: Point, rest: Point) -> Self {
        Self {
            x: round(point.0 - rest.0),
            y: round(point.1 - rest.1),
            ..Self::REST
        }
    }
}

/// Those of `sound.js` that go with a move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "Cue")]
pub enum Sound {
    Die,
    Hop,
    Step,
    Capture,
    Slide,
    Treasure,
    Caught,
    Win,
}

#[derive(Clone, Debug, Serialize, TS)]
struct Track {
    target: String,
    keys: Vec<(f32, Pose)>,
}

/// Each element holds its first pose until that is due, and its last until the timeline ends.
#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct Timeline {
    beats: f32,
    tracks: Vec<Track>,
    sounds: Vec<(f32, Sound)>,
    #[serde(skip)]
    now: f32,
}

crate::message_types!("motion", Pose, Sound, Track, Timeline);

impl Timeline {
    /// The whole length.
    pub fn beats(&self) -> f32 {
        self.beats
    }

    /// Makes a sound now.
    pub fn sound(&mut self, sound: Sound) {
        self.sounds.push((round(self.now), sound));
    }

    /// Moves on in time. Whatever is added between two waits plays together.
    pub fn wait(&mut self, beats: f32) {
        self.now += beats;
        self.beats = self.beats.max(self.now);
    }

    /// From now, takes `target` through `poses` at an even pace.
    pub fn pass(&mut self, target: &str, poses: &[Pose], beats: f32) {
        let known = self.tracks.iter().position(|track| track.target == target);
        let index = known.unwrap_or_else(|| {
            self.tracks.push(Track {
                target: target.to_owned(),
                keys: Vec::new(),
            });
            self.tracks.len() - 1
        });
        let keys = &mut self.tracks[index].keys;
        let gap = beats / poses.len().saturating_sub(1).max(1) as f32;
        for (count, pose) in poses.iter().enumerate() {
            let earliest = keys.last().map_or(0.0, |key| key.0);
            let beat = round(self.now + gap * count as f32).max(earliest);
            keys.push((beat, *pose));
            self.beats = self.beats.max(beat);
        }
    }

    /// Takes `target` in an arc of this `height` from one pose to the other, and waits for it.
    pub fn hop(&mut self, target: &str, from: Pose, to: Pose, height: f32, beats: f32) {
        let poses = [0.0, 0.25, 0.5, 0.75, 1.0].map(|part: f32| Pose {
            x: round(from.x + (to.x - from.x) * part),
            y: round(from.y + (to.y - from.y) * part - height * 4.0 * part * (1.0 - part)),
            scale: round(from.scale + (to.scale - from.scale) * part),
            ..to
        });
        self.pass(target, &poses, beats);
        self.wait(beats);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hops_follow_each_other_and_end_where_the_page_draws_the_piece() {
        let rest = (20.0, 0.0);
        let poses = [(0.0, 0.0), (10.0, 0.0), rest].map(|point| Pose::at(point, rest));
        let mut timeline = Timeline::default();
        for pair in poses.windows(2) {
            timeline.hop("pawn", pair[0], pair[1], 4.0, 1.0);
        }
        let keys = &timeline.tracks[0].keys;
        assert_eq!(
            keys[2],
            (
                0.5,
                Pose {
                    x: -15.0,
                    y: -4.0,
                    ..Pose::REST
                }
            )
        );
        assert_eq!(keys.last(), Some(&(2.0, Pose::REST)));
        assert_eq!(timeline.beats(), 2.0);
    }
}
