//! The charts. Their SVG is laid out in percentages and their words are HTML, so that they fit any
//! width and their text stays the size of the page's.

use maud::{Markup, html};
use podhradi_arena::Standings;
use podhradi_model::Language;

use crate::art::{icon, pawn};
use crate::language::figures::{decimal, duration, percent, whole};

/// Shades of the cross table on each side of even, each this much of a share wide.
const SHADES: f64 = 4.0;
const SHADE_STEP: f64 = 0.05;
/// With more players, a phone has no room for the cross table's per cent signs.
const ROOMY_PLAYERS: usize = 5;

/// A fraction as an SVG length.
fn part(fraction: f64) -> String {
    format!("{:.2}%", 100.0 * fraction)
}

/// Each player's share as a bar, with its interval as whiskers.
pub fn shares(
    standings: &Standings,
    place: &dyn Fn(usize) -> Option<usize>,
    language: Language,
) -> Markup {
    let even = 1.0 / standings.seats() as f64;
    let highest = standings
        .players
        .iter()
        .filter(|player| player.games > 0)
        .map(|player| player.high)
        .fold(even, f64::max);
    let scale = ((highest * 10.0).ceil() / 10.0).min(1.0);
    let along = |share: f64| part(share / scale);
    let has_times = (standings.players.iter()).any(|player| player.time_a_game().is_some());
    html! {
        table.shares {
            thead { tr {
                th.place scope="col" { span.unseen { (t!(language, "tournament-place")) } }
                th.name scope="col" { span { (t!(language, "tournament-player")) } }
                th.track scope="col" { span.unseen { (t!(language, "tournament-chart")) } }
                th.share scope="col" { (t!(language, "tournament-share")) }
                th.interval scope="col" { (t!(language, "tournament-interval")) }
                th.count scope="col" { (t!(language, "tournament-wins")) }
                @if has_times { th.time scope="col" { (t!(language, "tournament-time")) } }
            } }
            tbody {
                @for entrant in standings.placed() {
                    @let (player, place) = (&standings.players[entrant], place(entrant));
                    tr.first[place == Some(1) && player.wins > 0] {
                        td.place { @if let Some(place) = place { span { (place) } } }
                        th.name scope="row" {
                            span { (player.label) }
                            @if player.faults > 0 {
                                span.faulty { (icon("warning")) (t!(language, "tournament-forfeits", count = player.faults)) }
                            }
                        }
                        td.track { svg aria-hidden="true" {
                            rect.groove y="18%" width="100%" height="64%" rx="5" {}
                            rect.filled y="18%" width=(along(player.share)) height="64%" rx="5" {}
                            line.even x1=(along(even)) x2=(along(even)) y2="100%" {}
                            line.whisker x1=(along(player.low)) x2=(along(player.high)) y1="50%" y2="50%" {}
                            @for end in [player.low, player.high] {
                                line.whisker x1=(along(end)) x2=(along(end)) y1="34%" y2="66%" {}
                            }
                        } }
                        td.share { (percent(player.share, 1, language)) }
                        td.interval { (decimal(100.0 * player.low, 1, language)) "–" (percent(player.high, 1, language)) }
                        td.count { (whole(player.wins, language)) " / " (whole(player.games, language)) }
                        @if has_times { td.time { @if let Some(time) = player.time_a_game() { (duration(time, language)) } } }
                    }
                }
                @for player in standings.players.iter().filter(|player| player.games == 0) {
                    tr {
                        td.place {}
                        th.name scope="row" { span { (player.label) } }
                        td.not-played colspan=(4 + u8::from(has_times)) {
                            (t!(language, if player.set_aside.is_some() { "tournament-set-aside" } else { "tournament-not-played" }))
                        }
                    }
                }
            }
        }
        p.key {
            span {
                svg aria-hidden="true" viewBox="0 0 24 16" { path.whisker d="M2 3v10m0-5h20m0-5v10" {} }
                (t!(language, "tournament-key-interval"))
            }
            span {
                svg aria-hidden="true" viewBox="0 0 24 16" { path.even d="M12 0v16" {} }
                (t!(language, "tournament-key-even", share = percent(even, 0, language)))
            }
        }
    }
}

/// Who beats whom. The columns are numbered as the rows are.
pub fn cross_table(standings: &Standings, language: Language) -> Markup {
    let ranking = standings.placed();
    let cell = |share: f64| {
        let side = if share > 0.5 { "ahead" } else { "behind" };
        let shade = ((share - 0.5).abs() / SHADE_STEP).round().min(SHADES);
        html! { td.(side).{ "shade-" (shade) } { (decimal(100.0 * share, 0, language)) span.sign { "%" } } }
    };
    html! {
        div.scrolls tabindex="0" role="group" aria-label=(t!(language, "tournament-cross")) {
            table.cross.crowded[ranking.len() > ROOMY_PLAYERS] {
                thead { tr {
                    td {}
                    @for (rank, &entrant) in (1..).zip(&ranking) {
                        @let label = &standings.players[entrant].label;
                        th scope="col" title=(label) { (rank) span.unseen { " " (label) } }
                    }
                } }
                tbody {
                    @for (rank, &entrant) in (1..).zip(&ranking) {
                        tr {
                            th scope="row" { span.rank { (rank) } " " (standings.players[entrant].label) }
                            @for &other in &ranking {
                                (standings.head_to_head(entrant, other).map_or(html! { td.blank {} }, cell))
                            }
                        }
                    }
                }
            }
        }
    }
}

/// The wins from each seat, which show what going first is worth.
/// `ranges` has each seat's interval, where that is known.
pub fn seats(wins: &[u64], games: u64, ranges: &[[f64; 2]], language: Language) -> Markup {
    let shares = wins.iter().map(|&wins| wins as f64 / games.max(1) as f64);
    let highs = ranges.iter().map(|range| range[1]);
    let top = shares
        .clone()
        .chain(highs)
        .fold(f64::MIN_POSITIVE, f64::max);
    let y = |share: f64| part(1.0 - share / top);
    html! {
        ol.seat-wins {
            @for (seat, share) in shares.enumerate() {
                li.{ "seat-" (seat) } {
                    b { (percent(share, 1, language)) }
                    svg.column aria-hidden="true" {
                        rect y=(y(share)) width="100%" height=(part(share / top)) rx="5" {}
                        @if let Some(&[low, high]) = ranges.get(seat) {
                            line.whisker x1="50%" x2="50%" y1=(y(low)) y2=(y(high)) {}
                            @for end in [low, high] { line.whisker x1="38%" x2="62%" y1=(y(end)) y2=(y(end)) {} }
                        }
                    }
                    span { (pawn(seat)) (t!(language, "tournament-seat", number = seat + 1)) }
                }
            }
        }
    }
}

/// A histogram of the games' lengths, with their mean.
pub fn lengths(standings: &Standings, description: &str, language: Language) -> Markup {
    let (bands, width) = (&standings.lengths.bands, standings.lengths.band_width);
    let mean = [("even", standings.mean_length())];
    histogram(bands, width, &mean, description, language)
}

/// `bands` counts games by length, each `width` wide. A mark is a line's class and its length.
pub fn histogram(
    bands: &[u64],
    width: u64,
    marks: &[(&str, f64)],
    description: &str,
    language: Language,
) -> Markup {
    let first = bands.iter().position(|&games| games > 0).unwrap_or(0);
    let last = bands.iter().rposition(|&games| games > 0).unwrap_or(0);
    // Some room on each side, so that games of one length are a bar and not a slab.
    let (first, end) = (first.saturating_sub(2), last + 3);
    let (from, to) = (first as u64 * width, end as u64 * width);
    let along = |length: f64| part((length + 0.5 - from as f64) / (to - from) as f64);
    let most = bands.iter().max().map_or(1, |&most| most.max(1));
    let step = tick_step(to - from);
    let slot = 1.0 / (end - first) as f64;
    html! {
        svg.histogram role="img" aria-label=(description) {
            @for (band, &games) in bands[first..=last].iter().enumerate().filter(|(_, games)| **games > 0) {
                @let height = (0.82 * games as f64 / most as f64).max(0.01);
                rect.filled x=(part((band as f64 + 0.07) * slot)) y=(part(0.85 - height))
                    width=(part(0.86 * slot)) height=(part(height)) rx="2" {}
            }
            line.axis x2="100%" y1="85%" y2="85%" {}
            @for &(class, length) in marks { line.(class) x1=(along(length)) x2=(along(length)) y2="85%" {} }
            @for tick in (from.next_multiple_of(step)..to).step_by(step as usize) {
                @let at = along(tick as f64);
                line.axis x1=(at) x2=(at) y1="85%" y2="88%" {}
                text x=(at) y="99%" { (whole(tick, language)) }
            }
        }
    }
}

/// The least of 1, 2, 5, 10, 20 and so on that cuts `span` into six parts or fewer.
fn tick_step(span: u64) -> u64 {
    let mut steps = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
    steps.find(|&step| span / 6 < step).unwrap_or(span)
}
