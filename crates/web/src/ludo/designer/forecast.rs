//! A simulation as two small charts: how long the games take, and who wins them.

use maud::{Markup, html};
use podhradi_ludo::{DrawReason, Setup};

use super::simulation::{Ending, Estimate, MOST_ROLLS, Simulation};
use podhradi_pages::art::{icon, pawn, round};
use podhradi_pages::language::Language;
use podhradi_pages::language::figures::{percent, whole};

const TAIL: f64 = 0.99;
const SECONDS_A_ROLL: u32 = 5;
const MOST_BANDS: u32 = 36;

pub fn forecast(simulation: &Simulation, setup: &Setup, language: Language) -> Markup {
    let games = simulation.games() as u64;
    let wins: Vec<_> = (0..setup.players())
        .map(|seat| simulation.share(|ending| ending == Ending::Won(seat)))
        .collect();
    html! {
        section.lengths { (lengths(simulation, language)) }
        section.shares {
            h3 { (t!(language, "designer-shares")) }
            (shares(&wins, language))
            (unfinished(simulation, setup, language))
        }
        p.aside.method { (t!(language, "designer-method", count = games, shown = whole(games, language))) }
        p.gist aria-hidden="true" { (gist(simulation.length_at(0.5), &wins, language)) }
    }
}

/// One line, for a screen too narrow to have the charts beside the board.
fn gist(median: u32, wins: &[Estimate<f64>], language: Language) -> String {
    let shares = || wins.iter().map(|share| share.value);
    t!(
        language,
        "designer-gist",
        length = rolls(median, language),
        rolls = t!(language, "designer-rolls", count = median),
        low = percent(shares().fold(1.0, f64::min), 0, language),
        high = percent(shares().fold(0.0, f64::max), 0, language),
    )
}

fn rolls(length: u32, language: Language) -> String {
    let shown = whole(length.min(MOST_ROLLS).into(), language);
    if length > MOST_ROLLS {
        t!(language, "designer-more-than", shown = shown)
    } else {
        shown
    }
}

fn lengths(simulation: &Simulation, language: Language) -> Markup {
    let median = simulation.length_at(0.5);
    let figure = |name: &str, length: u32, estimate: Option<Estimate<u32>>| {
        html! {
            div class=(name) {
                dt { (t!(language, &format!("designer-{name}"))) }
                dd { strong { (rolls(length, language)) } " " (t!(language, "designer-rolls", count = length)) }
                dd.aside {
                    @match estimate {
                        Some(Estimate { low, high, .. }) if low == high => {},
                        Some(Estimate { low, high, .. }) => { (rolls(low, language)) "–" (rolls(high, language)) },
                        None => (t!(language, "designer-rough")),
                    }
                }
            }
        }
    };
    let tail = simulation.quantile(TAIL);
    let longest = simulation.length_at(1.0);
    let minutes = (median * SECONDS_A_ROLL).div_ceil(60);
    html! {
        dl {
            (figure("median", median, simulation.quantile(0.5)))
            @match tail {
                Some(estimate) => (figure("tail", estimate.value, tail)),
                None => (figure("longest", longest, None)),
            }
        }
        (histogram(simulation, tail.map_or(longest, |tail| tail.value), language))
        @if median < MOST_ROLLS {
            p.aside { (t!(language, "designer-minutes", hours = minutes / 60, minutes = minutes % 60, seconds = SECONDS_A_ROLL)) }
        }
    }
}

/// The least of 1, 2, 5, 10, 20 and so on that is at least `least`.
fn round_step(least: u32) -> u32 {
    let decade = 10u32.pow(least.max(1).ilog10());
    let steps = [1, 2, 5].map(|factor| factor * decade);
    (steps.into_iter().find(|&step| step >= least)).unwrap_or(10 * decade)
}

fn along(part: f64) -> String {
    format!("{}%", round(100.0 * part as f32))
}

/// From 0 to a little past the `tail`. The last band also holds all that is longer.
fn histogram(simulation: &Simulation, tail: u32, language: Language) -> Markup {
    let reach = (tail + tail / 8).max(10);
    let band = round_step(reach.div_ceil(MOST_BANDS));
    let mut counts = vec![0u32; (reach / band) as usize + 1];
    let last = counts.len() - 1;
    for length in &simulation.lengths {
        counts[last.min((length / band) as usize)] += 1;
    }
    let end = band * counts.len() as u32;
    let x = |length: u32| along(f64::from(length) / f64::from(end));
    let tallest = f64::from(counts.iter().copied().fold(1, u32::max));
    let ticks = (0..end - end / 12).step_by(round_step(end / 5) as usize);
    html! {
        svg.histogram role="img" aria-label=(t!(language, "designer-histogram")) {
            @for (index, &count) in (0..).zip(&counts).filter(|(_, count)| **count > 0) {
                // Even a single game shows.
                @let height = (0.72 * f64::from(count) / tallest).max(0.025);
                rect x=(x(index * band)) width=(x(band)) y=(along(0.76 - height)) height=(along(height)) rx="2" {}
            }
            line.axis x2="100%" y1="76%" y2="76%" {}
            @for (name, length) in [("median", simulation.length_at(0.5)), ("tail", tail)] {
                line class=(name) x1=(x(length)) x2=(x(length)) y2="76%" {}
            }
            @for tick in ticks {
                line.axis x1=(x(tick)) x2=(x(tick)) y1="76%" y2="81%" {}
                text x=(x(tick)) y="97%" { (whole(tick.into(), language)) }
            }
        }
    }
}

fn shares(shares: &[Estimate<f64>], language: Language) -> Markup {
    let players = shares.len();
    let equal = shares.iter().map(|share| share.value).sum::<f64>() / players as f64;
    let highest = (shares.iter().map(|share| share.high)).fold(1.0 / players as f64, f64::max);
    let x = |share: f64| along(share / (1.08 * highest));
    html! {
        ul {
            @for (seat, share) in shares.iter().enumerate() {
                @let range = t!(language, "designer-between", low = percent(share.low, 1, language), high = percent(share.high, 1, language));
                li class={ "seat-" (seat) } title=(range) {
                    (pawn(seat))
                    span.unseen { (t!(language, "seat-colour", seat = seat)) }
                    svg.share role="img" aria-label=(range) {
                        rect y="20%" height="60%" width=(x(share.value)) rx="3" {}
                        line.equal x1=(x(equal)) x2=(x(equal)) y2="100%" {}
                        line x1=(x(share.low)) x2=(x(share.high)) y1="50%" y2="50%" {}
                        @for end in [share.low, share.high] { line x1=(x(end)) x2=(x(end)) y1="32%" y2="68%" {} }
                    }
                    strong { (percent(share.value, 1, language)) }
                }
            }
        }
    }
}

fn unfinished(simulation: &Simulation, setup: &Setup, language: Language) -> Markup {
    let limit = whole(setup.rules().max_rolls().min(MOST_ROLLS).into(), language);
    let seen: Vec<_> = [
        ("deadlock", Ending::Drawn(DrawReason::Deadlock)),
        ("roll-limit", Ending::Drawn(DrawReason::RollLimit)),
        ("cut-off", Ending::CutOff),
    ]
    .map(|(name, kind)| (name, simulation.share(|ending| ending == kind).value))
    .into_iter()
    .filter(|&(_, share)| share > 0.0)
    .collect();
    html! {
        @for &(name, share) in &seen {
            // One game in thousands must not read as none.
            @let share = percent(share, if share < 0.001 { 2 } else { 1 }, language);
            p.draws.doubt { (icon("warning")) (t!(language, &format!("designer-{name}"), share = share, limit = &limit)) }
        }
        @if seen.is_empty() { p.draws { (icon("check")) (t!(language, "designer-no-draws")) } }
    }
}
