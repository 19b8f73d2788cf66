//! What the SVG picture and the page's canvas share. The page hands the measures to its scripts,
//! and both take their colours from `theme.css`.

use std::sync::LazyLock;

use serde::Serialize;
use ts_rs::TS;

use crate::assets;

/// Lengths in cells.
#[derive(Serialize, TS)]
#[ts(rename = "MazeMeasures")]
pub struct Measures {
    /// Round the board.
    pub frame: f32,
    pub figure: f32,
    /// The part of a wall's cell that its front takes.
    pub front: f32,
    /// The outline of a wall.
    pub edge: f32,
    /// How far right and down a wall's shadow falls.
    pub shadow: [f32; 2],
    pub path: f32,
    pub route: f32,
    /// How far to its right a step keeps where the stretch is walked both ways, so pacing is a loop.
    pub lane: f32,
    /// How far from a cell's middle a line begins to bend.
    pub bend: f32,
    /// How far beyond a cell's middle a line swings out as it turns back.
    pub swing: f32,
    /// The three points of a step's arrow: how far along the step, and how far to its right.
    pub arrow: [[f32; 2]; 3],
}

pub const MEASURES: Measures = Measures {
    frame: 0.2,
    figure: 0.94,
    front: 0.24,
    edge: 0.035,
    shadow: [0.09, 0.13],
    path: 0.08,
    route: 0.05,
    lane: 0.17,
    bend: 0.3,
    swing: 0.1,
    arrow: [[0.45, -0.11], [0.58, 0.0], [0.45, 0.11]],
};

/// `--maze-{name}` by day. The opacity comes apart, since drawing programs read no `#rrggbbaa`.
pub fn colour(name: &str) -> (&'static str, f32) {
    static THEME: LazyLock<String> = LazyLock::new(|| assets::text("css/theme.css"));
    let value = (THEME.split_once(&format!("--maze-{name}: var(--day, ")))
        .and_then(|(_, rest)| rest.split(')').next()?.split_at_checked(7));
    let (colour, alpha) = value.expect("a test draws in every colour");
    let alpha = u8::from_str_radix(alpha, 16).unwrap_or(u8::MAX);
    (colour, crate::art::round(f32::from(alpha) / 255.0))
}
