//! The course of a game, as a line for each player.

use std::fmt::Write;

use maud::{Markup, html};
use podhradi_game::Seat;
use podhradi_model::Language;

use super::{Course, Lesson, Unit};
use crate::language::figures;

/// A longer game is drawn at every so many steps.
const MOST_POINTS: usize = 1000;
/// How often a line carries its player's emblem.
const EMBLEMS: usize = 4;

impl Course {
    pub(super) fn steps(&self) -> usize {
        self.values.len() - 1
    }

    fn top(&self) -> f64 {
        match self.unit {
            Unit::Chance => 1.0,
            Unit::Treasures(count) => count.max(1) as f64,
        }
    }

    pub(super) fn text(&self, value: f64, language: Language) -> String {
        match self.unit {
            Unit::Chance => figures::percent(value, 0, language),
            Unit::Treasures(_) => value.to_string(),
        }
    }

    /// In hundredths of the width.
    fn x(&self, step: usize) -> f64 {
        100.0 * step as f64 / self.steps().max(1) as f64
    }

    /// In hundredths of the height.
    fn y(&self, step: usize, seat: Seat) -> f64 {
        100.0 - 100.0 * self.values[step][seat] / self.top()
    }

    fn line(&self, seat: Seat) -> String {
        let steps = (0..self.steps()).step_by(self.steps() / MOST_POINTS + 1);
        steps
            .chain([self.steps()])
            .fold(String::from("M"), |mut path, step| {
                let _ = write!(path, "{:.2} {:.1} ", self.x(step), self.y(step, seat));
                path
            })
    }

    /// The values of one seat as a script reads them: whole percentages, or counts.
    pub(super) fn series(&self, seat: Seat) -> String {
        let scale = if self.unit == Unit::Chance {
            100.0
        } else {
            1.0
        };
        let mut series = String::new();
        for all in &self.values {
            // Writing a whole number is several times quicker.
            let _ = write!(series, "{} ", (all[seat] * scale).round_ties_even() as u8);
        }
        series.pop();
        series
    }

    /// It fills any box: lines stretch, and what stands on them is placed by percentages.
    pub(super) fn graph(
        &self,
        lessons: &[Lesson],
        description: &str,
        language: Language,
    ) -> Markup {
        let seats = self.values[0].len();
        let part = |hundredths: f64| format!("{hundredths:.2}%");
        let middle = if self.unit == Unit::Chance {
            0.5
        } else {
            (self.top() / 2.0).floor()
        };
        html! {
            svg #graph role="img" aria-label=(description) {
                @for level in [0.0, middle, self.top()] {
                    @let y = part(100.0 - 100.0 * level / self.top());
                    line.level x2="100%" y1=(y) y2=(y) {}
                    text x="-6" y=(y) dy="4" { (self.text(level, language)) }
                }
                line #graph-cursor x1="100%" x2="100%" y2="100%" {}
                svg viewBox="0 0 100 100" preserveAspectRatio="none" {
                    @for seat in 0..seats { path.course.{ "seat-" (seat) } d=(self.line(seat)) {} }
                }
                @for count in 0..EMBLEMS * seats {
                    @let (seat, step) = (count % seats, (2 * count + 1) * self.steps() / (2 * EMBLEMS * seats));
                    use.{ "seat-" (seat) } href={ "#seats-emblem-" (seat) } x=(part(self.x(step))) y=(part(self.y(step, seat)))
                        width="14" height="14" transform="translate(-7 -7)" {}
                }
                @for &Lesson { seat, step, .. } in lessons {
                    svg.slip.{ "seat-" (seat) } x=(part(self.x(step))) y="100%" { path d="M0 3l6 10H-6z" {} }
                }
            }
        }
    }
}
