//! The review as a page, where the graph scrubs the board, and as a file.

use maud::{Markup, html};
use podhradi_game::History;
use podhradi_model::table::{Seating, TableSeat};
use podhradi_model::{Language, Visitor};

use super::{Findings, Lesson, Measure, Reviewed, Unit};
use crate::art::{icon, pawn};
use crate::page::Page;
use crate::standalone;
use crate::table::{RenderedPosition, Scene, TableSeatExt, address};

/// What a page has that a file lacks.
#[derive(Clone, Copy)]
struct ReviewLinks<'a> {
    /// Of the game's table.
    address: &'a str,
    may_retry: bool,
}

struct ReviewPage<'a> {
    findings: Findings,
    names: &'a [String],
    language: Language,
    live: Option<ReviewLinks<'a>>,
}

/// `end` is the position at the history's cursor.
pub fn page<G: Reviewed>(
    visitor: &Visitor,
    id: &str,
    history: &History<G>,
    analysis: &G::Analysis,
    end: &RenderedPosition<G>,
    seating: &Seating,
) -> Markup {
    let (language, address) = (visitor.language, address(G::NAME, id));
    let names: Vec<_> = (seating.places.iter().enumerate())
        .map(|(seat, place)| place.name(seat, language))
        .collect();
    let sheet = ReviewPage {
        findings: G::findings(history, analysis, &names, language),
        names: &names,
        language,
        live: Some(ReviewLinks {
            address: &address,
            may_retry: visitor.owner().is_ok(),
        }),
    };
    let back = t!(language, "review-back");
    Page::new(visitor, &t!(language, "review-title"))
        .section(G::NAME)
        .styles(G::STILL_STYLES)
        .styles(&["review"])
        .scripts(&["review"])
        .art(G::ART)
        .colours(&seating.colours())
        .tools(html! { a.button.quiet href=(address) title=(back) { (icon("undo")) span.label { (back) } } })
        .body(sheet.article(frame(end, &seating.places, language)))
}

/// The review as one HTML file, with a name for each seat. It shows no card that is still secret.
pub fn report<G: Reviewed>(
    history: &History<G>,
    analysis: &G::Analysis,
    names: &[String],
    language: Language,
) -> String {
    let findings = G::findings(history, analysis, names, language);
    let sheet = ReviewPage {
        findings,
        names,
        language,
        live: None,
    };
    let end = history.game().view(None);
    let board = html! { div #frame { (G::still(&end, &G::first_memory(&end))) } };
    let title = format!(
        "{} · {}",
        t!(language, "review-title"),
        t!(language, &format!("{}-name", G::NAME))
    );
    let styles = [G::STILL_STYLES, &["review"]].concat();
    standalone::document(
        language,
        &title,
        &styles,
        G::ART,
        html! { main { (sheet.article(board)) } },
    )
}

/// The board at one step, as the player to act saw it, and what has just happened. It shows their
/// card, so it is only for a game that is over.
pub fn frame<G: Reviewed>(
    rendered: &RenderedPosition<G>,
    places: &[TableSeat],
    language: Language,
) -> Markup {
    let turn = rendered.game.turn();
    let scene = Scene::<G> {
        view: rendered.game.view(turn.seat()),
        memory: &rendered.memory,
        turn,
        may_act: false,
        decisions: &[],
        me: turn.seat(),
        shared_screen: false,
        hint: None,
        places,
        language,
    };
    let latest = rendered
        .log
        .iter()
        .filter(|(cursor, _)| *cursor == rendered.cursor);
    html! {
        div #frame data-step=(rendered.cursor) {
            (G::still(&scene.view, scene.memory))
            p {
                @if rendered.cursor == 0 { (t!(language, "review-start")) }
                @for (_, text) in latest.filter_map(|(_, event)| G::tell(event, &scene)) { (text) " " }
            }
        }
    }
}

impl ReviewPage<'_> {
    fn article(&self, board: Markup) -> Markup {
        let (language, findings) = (self.language, &self.findings);
        let basis = if findings.is_exact {
            "review-exact"
        } else {
            "review-estimated"
        };
        html! {
            article.review {
                section.card.verdicts {
                    header { h1 { (t!(language, "review-title")) } a.basis href="#method" { (t!(language, basis)) } }
                    ul {
                        @for (seat, verdict) in findings.verdicts.iter().enumerate() {
                            li {
                                (pawn(seat))
                                strong { (verdict.words) }
                                span.measures { @for measure in &verdict.measures { (bar(measure)) } }
                            }
                        }
                    }
                }
                div.replay aria-live="polite" { (board) }
                (self.course())
                @for (seat, name) in self.names.iter().enumerate() {
                    @let lessons: Vec<_> = findings.lessons.iter().filter(|lesson| lesson.seat == seat).collect();
                    @if !lessons.is_empty() {
                        section.lessons {
                            h2 { (pawn(seat)) span { (t!(language, "review-lessons", name = name)) } }
                            @for lesson in lessons { div.card { (lesson.figure(language)) (self.actions(lesson)) } }
                        }
                    }
                }
                p #method.aside { (findings.method) " " (t!(language, "review-marks")) }
            }
        }
    }

    fn course(&self) -> Markup {
        let (language, course) = (self.language, &self.findings.course);
        let (is_chance, steps) = (course.unit == Unit::Chance, course.steps());
        let title = t!(
            language,
            if is_chance {
                "review-chances"
            } else {
                "review-treasures"
            }
        );
        let button = |id: &str, symbol: &str, key: &str| {
            let label = t!(language, key);
            html! { button.quiet id=(id) type="button" aria-label=(label) title=(label) { (icon(symbol)) } }
        };
        html! {
            section.card.course {
                h2 { (title) }
                ul.standing {
                    @for (seat, name) in self.names.iter().enumerate() {
                        li {
                            (pawn(seat)) span { (name) }
                            b data-series=[self.live.map(|_| course.series(seat))] data-percent[is_chance] {
                                (course.text(course.values[steps][seat], language))
                            }
                        }
                    }
                }
                div.plot { (course.graph(&self.findings.lessons, &title, language)) }
                @if let Some(live) = self.live {
                    div.scrubber {
                        (button("earlier", "step-back", "review-earlier"))
                        input #step type="range" min="0" max=(steps) value=(steps) autocomplete="off"
                            aria-label=(t!(language, "review-step")) data-frames={ (live.address) "/review/" };
                        (button("later", "step-forward", "review-later"))
                    }
                }
            }
        }
    }

    fn actions(&self, lesson: &Lesson) -> Markup {
        let Some(live) = self.live else {
            return Markup::default();
        };
        html! {
            div.row.wraps {
                @if live.may_retry {
                    form method="post" action={ (live.address) "/branch" } data-send {
                        input type="hidden" name="cursor" value=(lesson.step);
                        button.primary { (icon("rematch")) (t!(self.language, "review-retry")) }
                    }
                }
                @let label = t!(self.language, "review-locate");
                button.quiet type="button" data-seeks=(lesson.step) aria-label=(label) title=(label) { (icon("chart")) }
            }
        }
    }
}

impl Lesson {
    /// Its picture and words. They need the style sheet `review`.
    pub fn figure(&self, language: Language) -> Markup {
        html! {
            figure.lesson {
                (self.picture)
                figcaption {
                    h3 { (self.title) }
                    p.played { (icon("close")) span { b { (t!(language, "review-played")) } " " (self.played) } }
                    p.better { (icon("check")) span { b { (t!(language, "review-better")) } " " (self.better) } }
                }
            }
        }
    }
}

fn bar(Measure { label, text, share }: &Measure) -> Markup {
    let length = 50.0 * share.clamp(-1.0, 1.0);
    html! {
        span.measure {
            span { (label) } b { (text) }
            svg viewBox="0 0 100 6" preserveAspectRatio="none" aria-hidden="true" {
                rect.gain[length > 0.0] x=(format!("{:.1}", 50.0 + length.min(0.0))) width=(format!("{:.1}", length.abs())) height="6" {}
                path d="M50 0v6" {}
            }
        }
    }
}
