//! What the whole room looks at: the invitation, a round with a game being played, or the season.

use maud::{Markup, html};
use podhradi_game::Turn;
use podhradi_model::class::{PlayedGame, RoundResults, RoundState};
use podhradi_model::{Language, Visitor};
use serde::Serialize;

use super::game::position_before;
use super::hub::Overview;
use super::round::{RoundExt, RoundResultsExt};
use super::season::{SeasonExt, badge, place};
use super::{ClassGame, desk, round_page};
use crate::art::{icon, pawn, picture};
use crate::language::figures::{decimal, percent, whole};
use crate::motion::Timeline;
use crate::person::PersonExt;
use crate::table::{RenderedPosition, Scene};

/// Longer lists take two columns, and then three.
const ROWS: [usize; 2] = [13, 36];
const ROWS_UNDER_PODIUM: [usize; 2] = [7, 22];
const PODIUM: usize = 3;
/// More pupils than this take room from the invitation.
const WALL: usize = 16;

pub enum ProjectorView<'a> {
    Joining,
    Round(&'a RoundResults),
    Season,
}

/// `G` is the round's game. `invitation` is for those who join.
pub fn page<G: ClassGame>(
    visitor: &Visitor,
    overview: &Overview,
    view: &ProjectorView<'_>,
    invitation: impl FnOnce() -> Markup,
) -> Markup {
    let language = visitor.language;
    let title = t!(language, "class-projector");
    let views = [
        (
            "joining",
            "class-view-joining",
            matches!(view, ProjectorView::Joining),
        ),
        (
            "round",
            "class-view-round",
            matches!(view, ProjectorView::Round(_)),
        ),
        (
            "season",
            "class-view-season",
            matches!(view, ProjectorView::Season),
        ),
    ];
    let query = match view {
        ProjectorView::Joining => match overview.awaited.chosen {
            Some(id) => format!("view=joining&assignment={id}"),
            None => "view=joining".to_owned(),
        },
        ProjectorView::Round(results) => format!("round={}", results.round.id),
        ProjectorView::Season => "view=season".to_owned(),
    };
    let tools = html! {
        @if !overview.season.rounds.is_empty() {
            div.choices { @for (name, key, is_shown) in views {
                a href={ "?view=" (name) } aria-current=[is_shown.then_some("true")] { (t!(language, key)) }
            } }
        }
    };
    let page = super::page(visitor, &title)
        .styles(G::STILL_STYLES)
        .art(G::ART)
        .tools(tools);
    page.styles(&["people", "sharing", "class/projector"]).scripts(&["class/projector"]).body(html! {
        div #projector data-follows={ "/class/projector/live?" (query) } {
            (live(visitor, overview, view, invitation))
            @if let ProjectorView::Round(results) = view {
                section #show .card data-address={ (results.round.address()) "/show" } aria-label=(t!(language, "class-show")) {
                    (picture("class-playing"))
                }
            }
        }
    })
}

pub fn live(
    visitor: &Visitor,
    overview: &Overview,
    view: &ProjectorView<'_>,
    invitation: impl FnOnce() -> Markup,
) -> Markup {
    let language = visitor.language;
    let newest = overview.season.rounds.last().map_or(0, |round| round.id);
    // Names that the back row can read matter more than what stands beside them.
    let is_crowded = match view {
        ProjectorView::Joining => desk::pupils(overview).count() > WALL,
        ProjectorView::Round(results) => match results.round.state {
            RoundState::Complete => results.entries.len() > PODIUM + ROWS_UNDER_PODIUM[1],
            _ => results.entries.len() > ROWS[1],
        },
        ProjectorView::Season => false,
    };
    html! {
        @if matches!(view, ProjectorView::Joining) {
            section #door .card.stack.door { h1 { (t!(language, "class-join")) } (invitation()) }
        }
        section #projected .card.crowded[is_crowded] data-newest=(newest) {
            @match view {
                ProjectorView::Joining => (wall(overview, language)),
                ProjectorView::Round(results) => (round(results, overview, language)),
                ProjectorView::Season => (season(overview, language)),
            }
        }
    }
}

fn wall(overview: &Overview, language: Language) -> Markup {
    html! {
        h2 { (desk::head_count(overview, language)) }
        ul.wall { @for pupil in desk::pupils(overview) {
            @let is_done = overview.awaited.done.contains(&pupil.id);
            li.done[is_done] {
                (pupil.badge(language))
                @if is_done { (icon("check")) span.unseen { (t!(language, "class-has-handed-in")) } }
            }
        } }
    }
}

struct RankingRow {
    id: i64,
    /// A yardstick has none.
    place: Option<usize>,
    badge: Markup,
    /// From 0 to 1.
    length: f64,
    figure: String,
}

fn round(results: &RoundResults, overview: &Overview, language: Language) -> Markup {
    let (round, people) = (&results.round, &overview.people);
    let (badges, places) = (results.badges(people, language), results.places());
    let rows = results.standings.iter().flat_map(|standings| {
        standings.placed().into_iter().map(|entry| RankingRow {
            id: entry as i64,
            place: places.get(&entry).copied(),
            badge: badges[entry].clone(),
            length: standings.players[entry].share,
            figure: percent(standings.players[entry].share, 1, language),
        })
    });
    html! {
        header.class-head {
            div { h1 { (round.title(language)) } p.aside { (round.facts(language)) " " (round.state_tag(language)) } }
            @if let Some(standings) = &results.standings {
                p.aside { (t!(language, "tournament-games", count = standings.games, shown = whole(standings.games, language))) }
            }
            @if round.state == RoundState::Running { (round_page::stop_button(round, language)) } @else {
                a.button.quiet href=(round.address()) { (icon("chart")) (t!(language, "class-details")) }
            }
        }
        div { (round_page::progress(results, people, language)) }
        (ranking(&rows.collect::<Vec<_>>(), round.state == RoundState::Complete))
        @if let Some(standings) = &results.standings { (round_page::set_aside(results, standings, people, |_| true, language)) }
    }
}

fn season(overview: &Overview, language: Language) -> Markup {
    let lines = overview.season.lines();
    let most = lines.first().map_or(1.0, |line| line.mean.max(1.0));
    let rows = lines.iter().map(|line| RankingRow {
        id: line.owner.0,
        place: line.place,
        badge: badge(line, language),
        length: line.mean / most,
        figure: decimal(line.mean, 1, language),
    });
    html! {
        header.class-head { h1 { (overview.season.title(language)) } p.aside { (t!(language, "class-mean-points")) } }
        @if lines.is_empty() { p.empty { (t!(language, "class-no-rounds")) } }
        (ranking(&rows.collect::<Vec<_>>(), true))
    }
}

/// Once it is final, the first three stand on a podium and the others below it.
fn ranking(rows: &[RankingRow], is_final: bool) -> Markup {
    let winners = rows
        .iter()
        .filter(|row| is_final && row.place.is_some() && row.length > 0.0);
    let winners: Vec<_> = winners.take(PODIUM).collect();
    let others: Vec<_> = rows
        .iter()
        .filter(|row| winners.iter().all(|winner| winner.id != row.id))
        .collect();
    let room = if winners.is_empty() {
        ROWS
    } else {
        ROWS_UNDER_PODIUM
    };
    let columns = 1 + room.iter().filter(|&&rows| others.len() > rows).count();
    html! {
        @if !winners.is_empty() {
            ol.podium { @for row in winners {
                @let place = row.place.unwrap_or(0);
                li.{ "place-" (place) } {
                    @if place == 1 { (picture("seats-crown")) }
                    (row.badge)
                    div { b { (place) } span { (row.figure) } }
                }
            } }
        }
        ol.ranking.{ "columns-" (columns) } { @for row in others {
            li id={ "row-" (row.id) } {
                svg.length aria-hidden="true" { rect width=(format!("{:.1}%", 100.0 * row.length)) height="100%" {} }
                (place(row.place))
                (row.badge)
                b { (row.figure) }
            }
        } }
    }
}

/// One step of the game that the projector shows.
#[derive(Serialize, ts_rs::TS)]
pub struct ShownStep {
    markup: String,
    pub timeline: Timeline,
}

#[derive(Serialize, ts_rs::TS)]
pub struct ShowUpdate {
    /// None while the round has no game to show.
    pub step: Option<ShownStep>,
    pub beat_ms: u16,
}

crate::message_types!("projector", ShownStep, ShowUpdate);

pub fn show<G: ClassGame>(
    played: &PlayedGame<G>,
    number: u64,
    step: usize,
    language: Language,
) -> Option<ShownStep> {
    let RenderedPosition {
        game,
        memory,
        timeline,
        ..
    } = position_before(played, step)?;
    let board = G::board(&Scene {
        view: game.view(None),
        memory: &memory,
        turn: game.turn(),
        may_act: false,
        decisions: &[],
        me: None,
        shared_screen: false,
        hint: None,
        places: &[],
        language,
    });
    let markup = html! {
        ul.rivals { @for (seat, player) in played.players.iter().enumerate() {
            li.{ "seat-" (seat) }.to-move[game.turn().seat() == Some(seat)] {
                @if game.turn() == Turn::Over && game.winner() == Some(seat) { (picture("seats-crown")) }
                (pawn(seat)) bdi { (player.name) }
            }
        } }
        div.shown-board { (board) }
        p.aside { (t!(language, "class-shown-game", number = number.to_string())) }
    };
    Some(ShownStep {
        markup: markup.0,
        timeline,
    })
}
