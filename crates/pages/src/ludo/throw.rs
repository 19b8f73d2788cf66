//! Beside the board: the die, what its roll means, and passing.

use maud::{Markup, html};
use podhradi_game::Turn;
use podhradi_ludo::{Decision, Event, Ludo};

use super::choices::{OfferedMove, is_best, stops};
use super::die::known_face;
use super::story::{Teller, percent, signed};
use crate::art::picture;
use crate::table::{Scene, TableSeatExt};

/// Why a rule has just stopped something.
fn remarks(scene: &Scene<'_, Ludo>) -> Vec<String> {
    let (remarks, teller) = (&scene.memory.remarks, Teller::of(scene));
    let has_passed = (remarks.iter()).any(|event| matches!(event, Event::Passed { .. }));
    let words = |event: &Event| match *event {
        Event::Passed { reason, .. } => {
            let mut reasons = Vec::new();
            let stopped = remarks.iter().filter_map(|event| match event {
                Event::Stopped { stop, .. } => Some(stop.reason),
                _ => None,
            });
            for reason in stopped.chain(reason).map(|reason| teller.why_stuck(reason)) {
                if !reasons.contains(&reason) {
                    reasons.push(reason);
                }
            }
            Some(t!(
                scene.language,
                "ludo-no-move",
                reason = reasons.join("; ")
            ))
        }
        Event::Stopped { .. } if has_passed => None,
        _ => Some(teller.tell(event)?.1),
    };
    let mut lines: Vec<_> = remarks.iter().filter_map(words).collect();
    lines.dedup();
    lines
}

/// The last roll, as part of a sum if sixes were kept for it.
fn caption(scene: &Scene<'_, Ludo>) -> Markup {
    let (game, language) = (scene.view, scene.language);
    let Some((seat, face)) = game.last_roll() else {
        return html! { (t!(language, "ludo-first-roll")) };
    };
    let kept = game
        .roll_to_play()
        .map_or(0, |total| total - i16::from(face));
    html! {
        strong { (scene.places[seat].name(seat, language)) " " (t!(language, "ludo-rolls", face = signed(face))) "." } " "
        @for remark in remarks(scene) { span.stuck { (remark) } " " }
        @if kept != 0 {
            span.total { (t!(language, "ludo-total", kept = kept, total = signed(kept + i16::from(face)))) }
        } @else if game.pending_sum() != 0 {
            (t!(language, "ludo-pending", sum = game.pending_sum()))
        }
    }
}

pub fn throw(scene: &Scene<'_, Ludo>, offers: &[OfferedMove]) -> Markup {
    let (game, language) = (scene.view, scene.language);
    let may_roll = scene.may_act && matches!(scene.turn, Turn::Roll(_));
    let pass = scene
        .decisions
        .iter()
        .position(|decision| *decision == Decision::Pass);
    let holder = if may_roll {
        scene.turn.seat()
    } else {
        game.last_roll().map(|roll| roll.0)
    };
    let die = html! {
        @if let Some((_, face)) = game.last_roll() {
            span #ludo-face { (known_face(face)) }
            span #ludo-cube { (picture("ludo-die")) }
        } @else {
            span { (picture("ludo-die")) }
        }
    };
    html! {
        @if may_roll {
            button class={ "dice-cup seat-" (holder.unwrap_or(0)) } type="button" data-roll aria-label=(t!(language, "ludo-roll")) {
                (die) span.call { (t!(language, "ludo-roll")) }
            }
        } @else {
            div class={ "dice-cup seat-" (holder.unwrap_or(0)) } { (die) }
        }
        div.roll-words {
            @for offer in offers { p.preview id={ "ludo-words-" (offer.choice) } { (offer.words) } }
            @for (index, stop) in stops(scene).into_iter().enumerate() {
                p.preview.stuck id={ "ludo-stop-" (index) } {
                    (t!(language, "ludo-piece-stuck", reason = Teller::of(scene).why_stuck(stop.reason)))
                }
            }
            p.roll-caption { (caption(scene)) }
            @if !offers.is_empty() { p.tap-again.aside { (t!(language, "ludo-tap-again")) } }
        }
        @if let Some(choice) = pass {
            @let chance = scene.hint.and_then(|chances| chances.get(choice).copied());
            button #ludo-pass.primary[chance.is_some_and(|chance| is_best(scene, chance))] type="button" data-choice=(choice) {
                @if game.holds_six() { (t!(language, "ludo-keep-six")) } @else { (t!(language, "ludo-pass")) }
                @if let Some(chance) = chance { " " span { (percent(chance, language)) } }
            }
        }
    }
}

pub fn instruction(scene: &Scene<'_, Ludo>) -> String {
    let (game, language) = (scene.view, scene.language);
    if let Some(chances) = scene.hint {
        let best = chances.iter().copied().fold(0.0, f64::max);
        return t!(language, "ludo-do-hinted", chance = percent(best, language));
    }
    let moves: Vec<_> = scene
        .decisions
        .iter()
        .filter_map(|decision| decision.as_move())
        .collect();
    let Some(first) = moves.first() else {
        return match game.tries_left() {
            Some(count) => t!(language, "ludo-do-try", count = count),
            None => t!(language, "ludo-do-roll"),
        };
    };
    let is_one_piece = moves
        .iter()
        .all(|other| (other.from, other.kind) == (first.from, first.kind));
    if moves.len() == 1 || !is_one_piece {
        t!(language, "ludo-do-pick")
    } else if moves.iter().all(|other| other.to == first.to) {
        t!(language, "ludo-do-upgrade")
    } else {
        t!(language, "ludo-do-square")
    }
}
