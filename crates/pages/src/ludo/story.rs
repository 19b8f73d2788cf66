//! Events in plain words: for the log once they happen, and for a preview before.

use podhradi_game::Seat;
use podhradi_ludo::{AgainReason, DrawReason, Event, Ludo, PassReason, Rules};

use super::deeds::unforeseen;
use crate::language::{Language, figures};
use crate::table::Scene;

pub fn percent(chance: f64, language: Language) -> String {
    figures::percent(chance, 0, language)
}

/// A number with a true minus sign.
pub fn signed(value: impl ToString) -> String {
    value.to_string().replace('-', "−")
}

/// Such as "1, 5 or 6".
pub fn any_of(faces: &[i8], language: Language) -> String {
    let mut faces: Vec<_> = faces.iter().map(signed).collect();
    let last = faces.pop().unwrap_or_default();
    if faces.is_empty() {
        return last;
    }
    t!(language, "ludo-or", first = faces.join(", "), last = last)
}

pub fn why_stuck(reason: PassReason, rules: &Rules, language: Language) -> String {
    match reason {
        PassReason::CannotEnter => t!(
            language,
            "ludo-stuck-entry",
            faces = any_of(rules.enter_on(), language)
        ),
        PassReason::Zero => t!(language, "ludo-stuck-zero"),
        PassReason::TooFar => t!(language, "ludo-stuck-far"),
        PassReason::NoWayBack => t!(language, "ludo-stuck-back"),
        PassReason::Blocked => t!(language, "ludo-stuck-blocked"),
        _ => unforeseen(reason),
    }
}

/// What an event's player does, without their name, and who that is.
fn deed(event: &Event, scene: &Scene<'_, Ludo>) -> Option<(Seat, String)> {
    let language = scene.language;
    let way = |from: u8, to: u8| if to > from { "forward" } else { "back" };
    Some(match *event {
        Event::Rolled { seat, face } => (seat, t!(language, "ludo-rolls", face = signed(face))),
        Event::SixAdded { seat, sum } => (seat, t!(language, "ludo-keeps-six", sum = sum)),
        Event::Entered { seat, kind } => (seat, t!(language, "ludo-enters", kind = kind.name())),
        Event::Stepped {
            seat,
            kind,
            from,
            to,
        } => (
            seat,
            t!(
                language,
                "ludo-steps",
                kind = kind.name(),
                count = from.abs_diff(to),
                way = way(from, to)
            ),
        ),
        Event::Bounced { seat, from, to, .. } => (
            seat,
            t!(
                language,
                "ludo-bounces",
                count = from.abs_diff(to),
                way = way(from, to)
            ),
        ),
        Event::Teleported { seat, from, to, .. } => (
            seat,
            t!(
                language,
                "ludo-teleports",
                count = from.abs_diff(to),
                way = way(from, to)
            ),
        ),
        Event::Captured {
            seat,
            kind,
            by,
            run_over,
            ..
        } => {
            let key = if seat == by {
                "ludo-captures-own"
            } else {
                "ludo-captures"
            };
            let (how, victim) = (
                if run_over { "over" } else { "on" },
                scene.places[seat].name(seat, language),
            );
            (
                by,
                t!(
                    language,
                    key,
                    kind = kind.name(),
                    how = how,
                    victim = victim
                ),
            )
        }
        Event::Fell { seat, .. } => (seat, t!(language, "ludo-falls")),
        Event::Upgraded { seat, kind, .. } => {
            (seat, t!(language, "ludo-upgrades", kind = kind.name()))
        }
        Event::ReachedHome { seat, .. } => (seat, t!(language, "ludo-reaches-home")),
        Event::Passed {
            seat,
            reason: PassReason::Chosen,
        } => (seat, t!(language, "ludo-passes")),
        Event::Passed { seat, reason } => (
            seat,
            t!(
                language,
                "ludo-cannot-move",
                reason = why_stuck(reason, scene.view.rules(), language)
            ),
        ),
        Event::RollsAgain {
            seat,
            reason: AgainReason::Trampoline,
        } => (seat, t!(language, "ludo-springs")),
        Event::RollsAgain {
            seat,
            reason: AgainReason::Face,
        } => (seat, t!(language, "ludo-rolls-again")),
        Event::Won { seat } => (seat, t!(language, "ludo-wins")),
        Event::Finished { seat, place } => (seat, t!(language, "ludo-finishes", place = place)),
        // The status line counts the tries, and a draw is nobody's deed.
        Event::RollsAgain {
            reason: AgainReason::Try,
            ..
        }
        | Event::Drawn { .. } => return None,
        _ => return unforeseen(event),
    })
}

pub fn tell(event: &Event, scene: &Scene<'_, Ludo>) -> Option<(Option<Seat>, String)> {
    let language = scene.language;
    match event {
        Event::Drawn {
            reason: DrawReason::Deadlock,
        } => Some((None, t!(language, "ludo-drawn-deadlock"))),
        Event::Drawn { .. } => Some((None, t!(language, "ludo-drawn-limit"))),
        _ => deed(event, scene).map(|(seat, deed)| {
            (
                Some(seat),
                format!("{} {deed}.", scene.places[seat].name(seat, language)),
            )
        }),
    }
}

/// All that a move would do, as one sentence.
pub fn outcome(events: &[Event], scene: &Scene<'_, Ludo>) -> String {
    // Another roll for the face comes with every move, so it tells nothing about this one.
    let telling = (events.iter()).filter(|event| {
        !matches!(
            event,
            Event::RollsAgain {
                reason: AgainReason::Face,
                ..
            }
        )
    });
    let deeds: Vec<_> = telling
        .filter_map(|event| Some(deed(event, scene)?.1))
        .collect();
    let sentence = deeds.join(", ");
    let mut letters = sentence.chars();
    let capital = letters.next().into_iter().flat_map(char::to_uppercase);
    capital.chain(letters).chain(['.']).collect()
}
