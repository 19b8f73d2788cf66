//! Events in plain words: for the log once they happen, and for a preview before.

use podhradi_game::Seat;
use podhradi_ludo::{
    AgainReason, DrawReason, Event, Kind, Ludo, Obstacle, Rules, Setup, Square, Stop, StopReason,
};
use podhradi_model::Language;

use super::looks::{kind_title, square_title};
use crate::language::{FluentArgs, LanguageExt, figures};
use crate::table::{Scene, TableSeatExt};

pub fn percent(chance: f64, language: Language) -> String {
    figures::percent(chance, 0, language)
}

/// A number with a true minus sign.
pub fn signed(value: impl ToString) -> String {
    value.to_string().replace('-', "−")
}

/// Such as "1, 5 or 6".
pub fn any_of(items: impl IntoIterator<Item = String>, language: Language) -> String {
    let mut items: Vec<_> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        return last;
    }
    t!(language, "ludo-or", first = items.join(", "), last = last)
}

/// Those of `faces` that the die has. A rule file may name others, which never come up.
pub fn on_the_die(rules: &Rules, faces: &[i8]) -> Vec<i8> {
    faces
        .iter()
        .copied()
        .filter(|face| rules.die().contains(face))
        .collect()
}

fn why_stayed(obstacle: Obstacle, language: Language) -> String {
    match obstacle {
        Obstacle::OwnPiece => t!(language, "ludo-obstacle-own"),
        Obstacle::SafePiece => t!(language, "ludo-obstacle-safe"),
        Obstacle::Blockade => t!(language, "ludo-stuck-blockade"),
        Obstacle::PieceAtHome => t!(language, "ludo-obstacle-home"),
        Obstacle::OffTheBoard => t!(language, "ludo-obstacle-edge"),
        Obstacle::BeyondLap => t!(language, "ludo-obstacle-lap"),
        Obstacle::NoDistance => t!(language, "ludo-obstacle-near"),
    }
}

fn again_key(reason: AgainReason) -> Option<&'static str> {
    match reason {
        AgainReason::Face => Some("ludo-rolls-again"),
        AgainReason::Trampoline => Some("ludo-springs"),
        AgainReason::Square => Some("ludo-again-for-square"),
        AgainReason::Capture => Some("ludo-again-for-capture"),
        AgainReason::Goal => Some("ludo-again-for-goal"),
        // The status line counts the tries.
        AgainReason::Try => None,
    }
}

/// Puts the events of one game into words.
pub struct Teller<'a> {
    pub setup: &'a Setup,
    /// By seat.
    pub names: Vec<String>,
    pub language: Language,
}

impl<'a> Teller<'a> {
    pub fn of(scene: &Scene<'a, Ludo>) -> Self {
        let names =
            (scene.places.iter().enumerate()).map(|(seat, place)| place.name(seat, scene.language));
        Self {
            setup: scene.view.setup(),
            names: names.collect(),
            language: scene.language,
        }
    }

    /// What a message gets to name a piece by: `$kind`, and for an invented one `$title`.
    fn piece(&self, kind: Kind) -> FluentArgs<'static> {
        let rules = self.setup.rules();
        let name = rules
            .invented_piece(kind)
            .map_or(kind.name(), |_| "invented");
        [
            ("kind", name.to_owned()),
            ("title", kind_title(rules, kind, self.language)),
        ]
        .into_iter()
        .collect()
    }

    /// The same for a way that it goes: `$count` and `$way`.
    fn going(&self, kind: Kind, from: u8, to: u8) -> FluentArgs<'static> {
        let mut arguments = self.piece(kind);
        arguments.set("count", from.abs_diff(to));
        arguments.set("way", if to > from { "forward" } else { "back" });
        arguments
    }

    /// Adds the square at a position: `$place` for what it is, and `$square` for its title.
    fn on(&self, seat: Seat, at: u8, mut arguments: FluentArgs<'static>) -> FluentArgs<'static> {
        let rules = self.setup.rules();
        let square =
            (self.setup.square_of(seat, at)).map_or(Square::Plain, |number| rules.square(number));
        arguments.set("place", square.name());
        arguments.set("square", square_title(rules, square, self.language));
        arguments
    }

    /// What follows "cannot move:".
    pub fn why_stuck(&self, reason: StopReason) -> String {
        let (rules, language) = (self.setup.rules(), self.language);
        let key = match reason {
            StopReason::CannotEnter => {
                let faces = on_the_die(rules, rules.enter_on());
                return t!(
                    language,
                    "ludo-stuck-entry",
                    faces = any_of(faces.iter().map(signed), language)
                );
            }
            StopReason::Armoured(kind) => {
                return language.text("ludo-stuck-armoured", Some(&self.piece(kind)));
            }
            StopReason::Finished => "ludo-stuck-finished",
            StopReason::Zero => "ludo-stuck-zero",
            StopReason::SixIsKept => "ludo-stuck-six",
            StopReason::TooFar => "ludo-stuck-far",
            StopReason::NoWayBack => "ludo-stuck-back",
            StopReason::OwnPiece => "ludo-stuck-own",
            StopReason::SafeStart => "ludo-stuck-start",
            StopReason::Blockade => "ludo-stuck-blockade",
            StopReason::PieceAtHome => "ludo-obstacle-home",
            StopReason::MustClearStart => "ludo-stuck-must-clear-start",
            StopReason::MustEnter => "ludo-stuck-must-enter",
            StopReason::MustCapture => "ludo-stuck-must-capture",
        };
        t!(language, key)
    }

    fn stopped(
        &self,
        Stop {
            piece,
            reason,
            obstacle,
        }: Stop,
    ) -> String {
        let mut arguments = self.going(piece.kind, piece.at, obstacle.unwrap_or(piece.at));
        arguments.set("reason", self.why_stuck(reason));
        let key = match reason {
            StopReason::MustClearStart | StopReason::MustEnter | StopReason::MustCapture => {
                "ludo-is-compelled"
            }
            _ if piece.at == 0 => "ludo-is-shut-in",
            StopReason::Blockade => "ludo-is-blockaded",
            _ => "ludo-is-stopped",
        };
        self.language.text(key, Some(&arguments))
    }

    /// What an event's player does, without their name, and who that is.
    fn effect(&self, event: &Event) -> Option<(Seat, String)> {
        let language = self.language;
        let say = |key: &str, arguments: FluentArgs<'_>| language.text(key, Some(&arguments));
        Some(match *event {
            Event::Rolled { seat, face } => (seat, t!(language, "ludo-rolls", face = signed(face))),
            Event::SixAdded { seat, sum } => (seat, t!(language, "ludo-keeps-six", sum = sum)),
            Event::Entered { seat, kind } => (seat, say("ludo-enters", self.piece(kind))),
            Event::Stepped {
                seat,
                kind,
                from,
                to,
            } => (seat, say("ludo-steps", self.going(kind, from, to))),
            Event::Bounced {
                seat,
                kind,
                from,
                to,
            } => (seat, say("ludo-bounces", self.going(kind, from, to))),
            Event::Teleported {
                seat,
                kind,
                from,
                to,
            } => (seat, say("ludo-teleports", self.going(kind, from, to))),
            Event::Carried {
                seat,
                kind,
                from,
                to,
            } => (
                seat,
                say(
                    "ludo-is-carried",
                    self.on(seat, from, self.going(kind, from, to)),
                ),
            ),
            Event::Stayed {
                seat,
                kind,
                at,
                obstacle,
                ..
            } => {
                let mut arguments = self.on(seat, at, self.piece(kind));
                arguments.set("obstacle", why_stayed(obstacle, language));
                (seat, say("ludo-stays", arguments))
            }
            Event::Stopped { seat, stop } => (seat, self.stopped(stop)),
            Event::Blasted { seat, radius, .. } => {
                (seat, t!(language, "ludo-blasts", count = radius))
            }
            Event::Captured {
                seat,
                kind,
                by,
                run_over,
                ..
            } => {
                let mut arguments = self.piece(kind);
                arguments.set("how", if run_over { "over" } else { "on" });
                arguments.set("victim", self.names[seat].clone());
                (
                    by,
                    say(
                        if seat == by {
                            "ludo-captures-own"
                        } else {
                            "ludo-captures"
                        },
                        arguments,
                    ),
                )
            }
            Event::Fell { seat, .. } => (seat, t!(language, "ludo-falls")),
            Event::Upgraded { seat, kind, .. } => (seat, say("ludo-upgrades", self.piece(kind))),
            // One line is enough for a piece that goes from the track straight to the goal.
            Event::ReachedHome { at, .. }
                if self.setup.rules().lane().is_some() && at >= self.setup.rules().finish() =>
            {
                return None;
            }
            Event::ReachedHome { seat, .. } if self.setup.rules().lane().is_some() => {
                (seat, t!(language, "ludo-reaches-lane"))
            }
            Event::ReachedHome { seat, .. } | Event::ReachedGoal { seat, .. } => {
                (seat, t!(language, "ludo-reaches-home"))
            }
            Event::Passed { seat, reason } => (
                seat,
                match reason {
                    None => t!(language, "ludo-passes"),
                    Some(reason) if reason.is_obvious() => t!(
                        language,
                        "ludo-cannot-move",
                        reason = self.why_stuck(reason)
                    ),
                    // The lines before it say why.
                    Some(_) => return None,
                },
            ),
            Event::RollsAgain { seat, reason } => (seat, t!(language, again_key(reason)?)),
            Event::ThirdSix { seat, face } => {
                (seat, t!(language, "ludo-third-six", face = signed(face)))
            }
            Event::MustMiss { seat, turns } => {
                (seat, t!(language, "ludo-must-miss", count = turns))
            }
            Event::MissedTurn { seat, left } => (seat, t!(language, "ludo-misses", count = left)),
            Event::Won { seat } => (seat, t!(language, "ludo-wins")),
            Event::Finished { seat, place } => (seat, t!(language, "ludo-finishes", place = place)),
            Event::Drawn { .. } => return None,
        })
    }

    pub fn tell(&self, event: &Event) -> Option<(Option<Seat>, String)> {
        let language = self.language;
        match event {
            Event::Drawn {
                reason: DrawReason::Deadlock,
            } => Some((None, t!(language, "ludo-drawn-deadlock"))),
            Event::Drawn { .. } => Some((None, t!(language, "ludo-drawn-limit"))),
            _ => self
                .effect(event)
                .map(|(seat, effect)| (Some(seat), format!("{} {effect}.", self.names[seat]))),
        }
    }

    /// All that a move would do, as one sentence.
    pub fn outcome(&self, events: &[Event]) -> String {
        // These come with every move, so they tell nothing about this one.
        let telling = (events.iter()).filter(|event| {
            !matches!(
                event,
                Event::RollsAgain {
                    reason: AgainReason::Face,
                    ..
                } | Event::MissedTurn { .. }
            )
        });
        let effects: Vec<_> = telling
            .filter_map(|event| Some(self.effect(event)?.1))
            .collect();
        let sentence = effects.join(", ");
        let mut letters = sentence.chars();
        let capital = letters.next().into_iter().flat_map(char::to_uppercase);
        capital.chain(letters).chain(['.']).collect()
    }
}
