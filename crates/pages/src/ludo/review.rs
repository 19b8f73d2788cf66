//! A game of Ludo looked back on: luck, play, and better moves drawn on the board.

use maud::{Markup, html};
use podhradi_game::{Game, History, Seat};
use podhradi_ludo::{Decision, Event, Ludo, Mistake, Performance, Review};
use podhradi_model::Language;

use super::drawing::{ground, view_box};
use super::geometry::{STEP, Spot};
use super::looks::{figure_art, kind_title};
use super::memory::LudoMemory;
use super::piece_effects::{PieceEffect, carry_out};
use super::shapes::circle;
use super::story::{Teller, signed};
use super::trail::{bars, last_move, losses, trail};
use crate::language::figures;
use crate::motion::Point;
use crate::review::{Course, Findings, LESSONS_EACH, Lesson, Measure, Reviewed, SeatSummary, Unit};

/// Luck within so many points of none is called even, and beyond the second great.
const EVEN_LUCK: i32 = 10;
const GREAT_LUCK: i32 = 60;
/// A smaller loss teaches nothing, and may be the estimate's own error.
const LEAST_LESSON: f64 = 0.003;
/// Good play gives away fewer points than this in an average choice, and the second fills the bar.
const GOOD_RATE: f64 = 0.3;
const FULL_RATE: f64 = 2.0;
/// Of a larger board, a lesson shows only the part round the moves.
const WIDEST: f32 = 12.0 * STEP;

impl Reviewed for Ludo {
    const STILL_STYLES: &'static [&'static str] = &["ludo-board"];

    fn findings(
        history: &History<Self>,
        review: &Review,
        names: &[String],
        language: Language,
    ) -> Findings {
        let teller = Teller {
            setup: history.setup(),
            names: names.to_vec(),
            language,
        };
        let costliest = |seat| {
            (review
                .costliest(seat)
                .filter(|mistake| mistake.loss >= LEAST_LESSON))
            .take(LESSONS_EACH)
        };
        let mistakes: Vec<_> = (0..names.len()).flat_map(costliest).collect();
        Findings {
            verdicts: (names.iter().enumerate())
                .map(|(seat, name)| verdict(&review.players, seat, name, language))
                .collect(),
            is_exact: review.exact,
            method: t!(
                language,
                "review-ludo-method",
                basis = if review.exact { "exact" } else { "estimated" }
            ),
            course: Course {
                values: review.chances.clone(),
                unit: Unit::Chance,
            },
            lessons: lessons(history, &mistakes, &teller),
        }
    }

    fn still(_: &&Self, memory: &LudoMemory) -> Markup {
        board(
            memory,
            &view_box(&memory.scenery.geometry),
            last_move(memory),
            bars(memory),
        )
    }
}

fn board(memory: &LudoMemory, view_box: &str, under: Markup, over: Markup) -> Markup {
    let (setup, geometry) = (&memory.scenery.setup, &memory.scenery.geometry);
    html! {
        svg.ludo-board viewBox=(view_box) aria-hidden="true" {
            (ground(setup, geometry)) (under) (memory.army.still(setup, geometry)) (over)
        }
    }
}

/// The points given away in an average choice, rounded as they are shown. Play is judged by this,
/// since some players get far more choices.
fn rate(player: &Performance) -> Option<f64> {
    (player.choices > 0).then(|| (1e4 * player.loss / player.choices as f64).round() / 100.0)
}

fn verdict(players: &[Performance], seat: Seat, name: &str, language: Language) -> SeatSummary {
    let luck = (100.0 * players[seat].luck).round() as i32;
    let own_rate = rate(&players[seat]);
    let rivals = (players.iter().enumerate())
        .filter_map(|(other, player)| rate(player).filter(|_| other != seat));
    let play = match (own_rate, rivals.reduce(f64::min)) {
        (None, _) => "none",
        (Some(own), Some(rival)) if own < rival => "best",
        (Some(own), _) if own < GOOD_RATE => "well",
        _ => "badly",
    };
    let dice = match luck {
        _ if luck < -GREAT_LUCK => "awful",
        _ if luck < -EVEN_LUCK => "bad",
        ..=EVEN_LUCK => "even",
        _ if luck <= GREAT_LUCK => "good",
        _ => "great",
    };
    let luck_measure = Measure {
        label: t!(language, "review-luck"),
        text: format!("{}{}", if luck > 0 { "+" } else { "" }, signed(luck)),
        share: f64::from(luck) / 100.0,
    };
    let play_measure = own_rate.map(|rate| Measure {
        label: t!(language, "review-play"),
        text: if rate > 0.0 { "−" } else { "" }.to_owned() + &figures::decimal(rate, 2, language),
        share: -rate / FULL_RATE,
    });
    let is_contrast = matches!(
        (dice, play),
        ("awful" | "bad", "best" | "well") | ("good" | "great", "badly")
    );
    SeatSummary {
        words: t!(
            language,
            "review-ludo-verdict",
            name = name,
            luck = dice,
            play = play,
            link = if is_contrast { "but" } else { "and" }
        ),
        measures: [luck_measure].into_iter().chain(play_measure).collect(),
    }
}

/// In the order of `mistakes`, from one replay.
fn lessons(history: &History<Ludo>, mistakes: &[&Mistake], teller: &Teller<'_>) -> Vec<Lesson> {
    let mut game = history.start().clone();
    let mut lessons: Vec<_> = mistakes.iter().map(|_| None).collect();
    for (index, step) in history.steps()[..history.cursor()].iter().enumerate() {
        if let Some(rank) = mistakes.iter().position(|mistake| mistake.step == index) {
            lessons[rank] = lesson(&game, mistakes[rank], teller);
        }
        if step.play(&mut game, &mut ()).is_err() {
            break;
        }
    }
    lessons.into_iter().flatten().collect()
}

fn lesson(game: &Ludo, mistake: &Mistake, teller: &Teller<'_>) -> Option<Lesson> {
    let events = |decision: Decision| {
        let choice = game
            .decisions()
            .iter()
            .position(|&legal| legal == decision)?;
        Some(game.preview(choice).ok()?.1)
    };
    let (played, best, language) = (
        events(mistake.played)?,
        events(mistake.best)?,
        teller.language,
    );
    // Two moves often do the same with different pieces, so each is named.
    let words = |decision: Decision, events: &[Event], chance| {
        let piece = decision.as_move().map(|chosen| {
            let title = kind_title(game.rules(), chosen.kind, language);
            t!(language, "ludo-pick-piece", title = title, at = chosen.from) + ". "
        });
        let (outcome, chance) = (
            teller.outcome(events),
            figures::percent(chance, 1, language),
        );
        format!(
            "{}{} ({chance}).",
            piece.unwrap_or_default(),
            outcome.trim_end_matches('.')
        )
    };
    Some(Lesson {
        seat: mistake.seat,
        step: mistake.step,
        title: t!(
            language,
            "review-ludo-cost",
            roll = signed(mistake.roll),
            points = figures::decimal(100.0 * mistake.loss, 1, language)
        ),
        played: words(mistake.played, &played, mistake.chance),
        better: words(mistake.best, &best, mistake.best_chance),
        picture: comparison(&LudoMemory::new(game), &played, &best),
    })
}

/// The board before a decision, with the events of two ways to go.
fn comparison(memory: &LudoMemory, played: &[Event], better: &[Event]) -> Markup {
    let (scenery, mut points) = (&memory.scenery, Vec::new());
    let [played, better] = [("played", played, -1.0), ("better", better, 1.0)].map(|(class, events, side)| {
        let mut army = memory.army.clone();
        let effects = carry_out(&mut army, events);
        let Some(&PieceEffect { figure, .. }) = effects.first() else {
            return (Markup::default(), Markup::default());
        };
        let own = effects.iter().filter(|effect| effect.figure == figure);
        points.extend(own.flat_map(|effect| [effect.from, effect.to]).map(|at| scenery.spot(figure, at).centre));
        let (after, end) = (army.0[figure], scenery.spot(figure, army.0[figure].at));
        let under = html! { g class=(class) { (trail(scenery, &effects)) (circle("arrival", end)) } };
        let over = html! {
            @if side > 0.0 {
                g.figure.ghost.{ "seat-" (after.seat) } { (figure_art(scenery.setup.rules(), after.seat, after.kind, end)) }
                (losses(scenery, &effects))
            }
            g class=(class) { (mark(end, side)) }
        };
        (under, over)
    });
    let part = part_round(&points, scenery.geometry.size);
    board(
        memory,
        &part,
        html! { (played.0) (better.0) },
        html! { (played.1) (better.1) },
    )
}

/// A cross at the lower left (`side` −1), or a tick at the lower right.
fn mark(
    Spot {
        centre: (x, y),
        radius,
    }: Spot,
    side: f32,
) -> Markup {
    let centre = (
        (x + side * radius * 0.8).round(),
        (y + radius * 0.7).round(),
    );
    let shape = if side > 0.0 {
        "m-14 0l10 11 18-21"
    } else {
        "m-10-10l20 20m0-20l-20 20"
    };
    html! {
        (circle("mark", Spot { centre, radius: 28.0 }))
        path.mark-sign d=(format!("M{} {}{shape}", centre.0, centre.1)) {}
    }
}

/// A `viewBox` inside a board of this `size`, with room round the `points` for what threatens them.
fn part_round(points: &[Point], size: f32) -> String {
    let span = |axis: fn(&Point) -> f32| {
        points
            .iter()
            .map(axis)
            .fold((size, 0.0_f32), |(low, high), at| {
                (low.min(at), high.max(at))
            })
    };
    let ((left, right), (top, bottom)) = (span(|point| point.0), span(|point| point.1));
    let side = ((right - left).max(bottom - top) + 6.0 * STEP)
        .max(WIDEST)
        .min(size);
    let corner = |low: f32, high: f32| ((low + high - side) / 2.0).clamp(0.0, size - side);
    format!(
        "{:.0} {:.0} {side:.0} {side:.0}",
        corner(left, right),
        corner(top, bottom)
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_verdict_weighs_the_dice_and_the_average_choice() {
        let players = [
            (-0.3, 0.08, 40),
            (0.7, 0.05, 5),
            (0.0, 0.0, 0),
            (0.2, 0.05, 20),
        ]
        .map(|figures| {
            let mut player = Performance::default();
            (player.luck, player.loss, player.choices) = figures;
            player
        });
        let words = |seat, language| verdict(&players, seat, "Bára", language).words;
        assert_eq!(
            [0, 1, 2, 3].map(|seat| words(seat, Language::English)),
            [
                "Bára was unlucky, but played best.",
                "Bára was very lucky, but missed some good moves.",
                "Bára had fair dice, and never had a choice.",
                "Bára was lucky, and played well.",
            ]
        );
        let play = |seat| {
            let mut measures = verdict(&players, seat, "Bára", Language::English).measures;
            measures.drain(1..).map(|it| it.text).collect::<String>()
        };
        assert_eq!([0, 1, 2, 3].map(play), ["−0.20", "−1.00", "", "−0.25"]);
        assert_eq!(
            words(0, Language::Czech),
            "Bára má smůlu, ale hraje nejlépe."
        );
        assert_eq!(
            words(3, Language::Czech).replace('\u{a0}', " "),
            "Bára má štěstí a hraje dobře."
        );
    }
}
