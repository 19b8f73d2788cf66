//! A simulation as two small charts: how long the games take, and who wins them.

use maud::{Markup, html};
use podhradi_game::Game;
use podhradi_ludo::{DrawReason, Ludo};
use podhradi_model::Language;
use podhradi_model::design::{Interval, MOST_ROLLS, SimulatedEnding, Simulation};

use crate::art::icon;
use crate::language::LanguageExt;
use crate::language::figures::{percent, whole};
use crate::tournament::charts;

const TAIL: f64 = 0.99;
const SECONDS_A_ROLL: u32 = 5;
const MOST_BANDS: u32 = 36;

pub fn forecast(simulation: &Simulation, language: Language) -> Markup {
    let games = simulation.games() as u64;
    let player = language.player_title(Ludo::NAME, simulation.player);
    let doubt = |key: &str| html! { p.draws.doubt { (icon("warning")) (t!(language, key, player = &player)) } };
    if games == 0 {
        return doubt("designer-too-slow");
    }
    let seats = || (0..simulation.setup.players()).map(SimulatedEnding::Won);
    let wins: Vec<_> = seats().map(|won| simulation.count(won)).collect();
    let shares: Vec<_> = seats().map(|won| simulation.share(won)).collect();
    let ranges: Vec<_> = shares.iter().map(|share| [share.low, share.high]).collect();
    html! {
        @if simulation.ignores_upgrades() { (doubt("designer-never-upgrades")) }
        section.lengths { (lengths(simulation, language)) }
        section.seats {
            h3 { (t!(language, "designer-shares")) }
            (charts::seats(&wins, games, &ranges, language))
            (unfinished(simulation, language))
            @if simulation.is_interrupted { (doubt("designer-interrupted")) }
        }
        p.aside.method { (t!(language, "designer-method", count = games, shown = whole(games, language), player = &player)) }
        p.gist aria-hidden="true" { (gist(simulation.length_at(0.5), &shares, language)) }
    }
}

/// One line, for a screen too narrow to have the charts beside the board.
fn gist(median: u32, wins: &[Interval<f64>], language: Language) -> String {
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
    let figure = |name: &str, length: u32, estimate: Option<Interval<u32>>| {
        html! {
            div class=(name) {
                dt { (t!(language, &format!("designer-{name}"))) }
                dd { strong { (rolls(length, language)) } " " (t!(language, "designer-rolls", count = length)) }
                dd.aside {
                    @match estimate {
                        Some(Interval { low, high, .. }) if low == high => {},
                        Some(Interval { low, high, .. }) => { (rolls(low, language)) "–" (rolls(high, language)) },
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

/// From 0 to a little past the `tail`. The last band also holds all that is longer.
fn histogram(simulation: &Simulation, tail: u32, language: Language) -> Markup {
    let reach = (tail + tail / 8).max(10);
    let width = reach.div_ceil(MOST_BANDS);
    let mut bands = vec![0; (reach / width) as usize + 1];
    for &length in &simulation.lengths {
        bands[(length.min(reach) / width) as usize] += 1;
    }
    let marks = [
        ("median", simulation.length_at(0.5).into()),
        ("tail", tail.into()),
    ];
    let description = t!(language, "designer-histogram");
    charts::histogram(&bands, width.into(), &marks, &description, language)
}

fn unfinished(simulation: &Simulation, language: Language) -> Markup {
    let limit = whole(
        simulation.setup.rules().max_rolls().min(MOST_ROLLS).into(),
        language,
    );
    let seen: Vec<_> = [
        ("deadlock", SimulatedEnding::Drawn(DrawReason::Deadlock)),
        ("roll-limit", SimulatedEnding::Drawn(DrawReason::RollLimit)),
        ("cut-off", SimulatedEnding::CutOff),
    ]
    .map(|(name, kind)| (name, simulation.share(kind).value))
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
