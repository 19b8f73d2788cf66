//! A game of Labyrinth looked back on: the turns that could have ended on a target.

use maud::{Markup, html};
use podhradi_game::{Game, History, Seat, Step};
use podhradi_labyrinth::{
    Arrow, Board, Cell, Decision, Detour, Labyrinth, Miss, Place, Push, Review, Target, View,
};
use podhradi_model::Language;

use super::board::{push_arrow, pushed_line, still, still_life};
use super::geometry::{IN_TILES, arrow_centre, margin, route};
use super::memory::LabyrinthMemory;
use super::pieces::{pawn_cells, spare_tile, treasure_name};
use super::plan::floor;
use super::story::{cell_name, openings, push_name};
use crate::art::stamp;
use crate::review::{Course, Findings, LESSONS_EACH, Lesson, Measure, Reviewed, SeatSummary, Unit};

/// Every miss costs the same, so more of them are shown than of Ludo's mistakes.
const MISSES_EACH: usize = 4 * LESSONS_EACH;

impl Reviewed for Labyrinth {
    const STILL_STYLES: &'static [&'static str] = &["labyrinth/tiles", "labyrinth/board"];

    fn findings(
        history: &History<Self>,
        review: &Review,
        names: &[String],
        language: Language,
    ) -> Findings {
        let mut game = history.start().clone();
        let head_start = |seat| history.setup().head_start(seat);
        let scores = |game: &Self| {
            (0..names.len())
                .map(|seat| (game.view(None).score(seat) - head_start(seat)) as f64)
                .collect()
        };
        let (mut values, mut lessons) = (vec![scores(&game)], Vec::<Lesson>::new());
        let mut misses = review.misses.iter().peekable();
        for (index, step) in history.steps()[..history.cursor()].iter().enumerate() {
            if let (Some(miss), &Step::Decide(played)) =
                (misses.next_if(|miss| miss.step == index), step)
                && lessons
                    .iter()
                    .filter(|lesson| lesson.seat == miss.seat)
                    .count()
                    < MISSES_EACH
            {
                lessons.push(missed(&game.view(None), miss, played, language));
            }
            if step.play(&mut game, &mut ()).is_ok() {
                values.push(scores(&game));
            }
        }
        let end = game.view(None);
        Findings {
            verdicts: (names.iter().enumerate())
                .map(|(seat, name)| verdict(&end, review, seat, head_start(seat), name, language))
                .collect(),
            is_exact: true,
            method: t!(language, "review-labyrinth-method", most = MISSES_EACH),
            course: Course {
                values,
                unit: Unit::Treasures(end.options().score_to_win()),
            },
            lessons,
        }
    }

    fn still(view: &View<'_>, memory: &LabyrinthMemory) -> Markup {
        let (board, seat) = (view.board(), view.turn());
        let (pawn, goals) = (
            view.pawn(seat),
            view.target_places(seat).collect::<Vec<_>>(),
        );
        let on_the_floor = html! {
            @if let (Some(mover), [_, _, ..]) = (memory.mover, &memory.trail[..]) {
                path.trail.{ "seat-" (mover) } transform=(IN_TILES) d=(route(&memory.trail)) {}
            }
            g.{ "seat-" (seat) } { (floor(board, pawn, pawn, &goals)) }
        };
        still(
            view,
            html! {
                (still_life(board, &pawn_cells(view), on_the_floor))
                g.{ "seat-" (seat) } { (spare(board, goals.contains(&Place::Spare))) }
                @if let Some(arrow) = view.last_push() { g.planned { (push_arrow(board, arrow)) } }
            },
        )
    }
}

/// The spare, small, on the frame's upper left corner.
fn spare(board: &Board, is_sought: bool) -> Markup {
    let (middle, scale) = (-margin(board) / 2.0, margin(board) / 116.0);
    html! {
        g transform=(format!("translate({middle} {middle})scale({scale:.2})")) {
            (spare_tile(board, (0.0, 0.0)))
            @if is_sought { g.sought { (stamp("labyrinth-halo", (0.0, 0.0), 116.0)) } }
        }
    }
}

fn verdict(
    end: &View<'_>,
    review: &Review,
    seat: Seat,
    head_start: usize,
    name: &str,
    language: Language,
) -> SeatSummary {
    let (found, missed) = (end.score(seat) - head_start, review.loss(seat));
    let most = (0..end.seats())
        .map(|seat| review.loss(seat))
        .fold(end.options().score_to_win(), usize::max);
    let measure = |label: String, count: usize, sign: f64| Measure {
        label,
        text: count.to_string(),
        share: sign * count as f64 / most as f64,
    };
    let mut measures = vec![
        measure(t!(language, "review-treasures"), found, 1.0),
        measure(t!(language, "review-turns-lost"), missed, -1.0),
    ];
    if head_start > 0 {
        measures.push(measure(t!(language, "review-head-start"), head_start, 1.0));
    }
    SeatSummary {
        words: t!(
            language,
            "review-labyrinth-verdict",
            name = name,
            count = missed
        ),
        measures,
    }
}

fn missed(view: &View<'_>, miss: &Miss, played: Decision, language: Language) -> Lesson {
    let target = match miss.target {
        Target::Treasure(treasure) => treasure_name(treasure, language),
        Target::Home => t!(language, "labyrinth-way-home"),
    };
    let turn = view.turns_played() + 1;
    let better = Better {
        title: t!(
            language,
            "review-labyrinth-miss",
            target = target,
            turn = turn
        ),
        push: miss.push,
        to: miss.to,
        goals: &[Place::Cell(miss.to)],
    };
    lesson(view, miss.step, played, better, language)
}

/// The turns in which a bot could have made ready to collect in its next one.
pub fn detours(
    history: &History<Labyrinth>,
    detours: &[Detour],
    language: Language,
) -> impl Iterator<Item = Lesson> {
    let mut past = history.clone();
    detours.iter().filter_map(move |detour| {
        past.seek(detour.step);
        let (view, Step::Decide(played)) = (past.game().view(None), history.steps()[detour.step])
        else {
            return None;
        };
        let better = Better {
            title: t!(
                language,
                "class-labyrinth-detour",
                turn = view.turns_played() + 1
            ),
            push: detour.push,
            to: detour.to,
            goals: &detour.goals,
        };
        Some(lesson(&view, detour.step, played, better, language))
    })
}

/// What the player to act should have done.
struct Better<'a> {
    title: String,
    push: Option<Push>,
    to: Cell,
    goals: &'a [Place],
}

/// The picture is of the board after the better push, with the walk that it opens.
fn lesson(
    view: &View<'_>,
    step: usize,
    played: Decision,
    Better {
        title,
        push,
        to,
        goals,
    }: Better<'_>,
    language: Language,
) -> Lesson {
    let (mut board, mut pawns, seat) = (view.board().clone(), pawn_cells(view), view.turn());
    let push = push.filter(|&push| board.push(push).is_ok());
    if let Some(push) = push {
        pawns
            .iter_mut()
            .for_each(|pawn| *pawn = board.carry(push.arrow(), *pawn));
    }
    let words = |decision| match decision {
        Decision::Push(push) => format!(
            "{} ({}).",
            push_name(push.arrow(), language),
            openings(push.tile, language).to_lowercase()
        ),
        Decision::Walk { to } => {
            t!(
                language,
                "labyrinth-plan-walk",
                cell = cell_name(to, language)
            ) + "."
        }
    };
    let better: Vec<_> = (push
        .map(Decision::Push)
        .into_iter()
        .chain([Decision::Walk { to }]))
    .map(words)
    .collect();
    let way = html! { g.{ "seat-" (seat) } { (floor(&board, pawns[seat], to, goals)) } };
    Lesson {
        seat,
        step,
        title,
        played: words(played),
        better: better.join(" "),
        picture: still(
            view,
            html! {
                (still_life(&board, &pawns, way))
                @if let Some(push) = push { (better_push(&board, push.arrow())) }
            },
        ),
    }
}

fn better_push(board: &Board, arrow: Arrow) -> Markup {
    let (x, y) = arrow_centre(board, arrow);
    html! {
        g.better-push {
            (pushed_line(board, arrow))
            circle cx=(x) cy=(y) r=(margin(board) * 0.48) {}
            (push_arrow(board, arrow))
        }
    }
}
