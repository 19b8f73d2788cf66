//! "Why did I lose?": a bot's costliest decisions in one lost game.

use maud::{Markup, html};
use podhradi_game::History;
use podhradi_model::Language;
use podhradi_model::class::TrialOutcome;

use super::ClassGame;
use crate::art::icon;

pub(super) fn watch_button<G: ClassGame>(
    index: usize,
    is_lost: bool,
    language: Language,
) -> Markup {
    html! {
        form method="post" action={ "/class/" (G::NAME) "/losses/" (index) } data-send data-fragment="#replay" {
            button { (icon("eye")) (t!(language, if is_lost { "class-watch-loss" } else { "class-watch" })) }
        }
    }
}

/// `history` is that of the outcome's game at `index`.
pub fn why<G: ClassGame>(
    outcome: &TrialOutcome<G>,
    index: usize,
    history: &History<G>,
    analysis: &G::Analysis,
    coaching: &G::Coaching,
    language: Language,
) -> Markup {
    let played = &outcome.games[index];
    let names: Vec<_> = played
        .players
        .iter()
        .map(|player| player.name.clone())
        .collect();
    let mut findings = G::findings(history, analysis, &names, language);
    let bot = (played.seat, names[played.seat].as_str());
    G::coach(&mut findings, history, coaching, bot, language);
    let lessons: Vec<_> = findings
        .lessons
        .iter()
        .filter(|lesson| lesson.seat == played.seat)
        .collect();
    let count = outcome.games.len();
    html! {
        div #why .stack {
            h3 { (t!(language, "class-lost-game", number = index + 1, count = count)) }
            p { (findings.verdicts[played.seat].words) }
            @if lessons.is_empty() { p { (t!(language, "class-no-mistakes")) } }
            @for lesson in lessons {
                article.mistake {
                    (lesson.figure(language))
                    @if let Some(output) = played.output_at(lesson.step) {
                        p.aside { (t!(language, "class-printed")) }
                        (super::mistake::printed(output, language))
                    }
                }
            }
            @if played.outputs.is_empty() { p.aside { (t!(language, "class-print-more")) } }
            p.aside { (findings.method) }
            div.row.wraps {
                @if count > 1 {
                    button #next-loss type="button" data-loss=((index + 1) % count) { (icon("step-forward")) (t!(language, "class-next-loss")) }
                }
                (watch_button::<G>(index, true, language))
            }
        }
    }
}
