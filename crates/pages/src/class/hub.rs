//! The class's first page, for a pupil.

use maud::{Markup, html};
use podhradi_model::class::{
    ClassBoard, CodeVersion, FailedTry, Gradebook, RoundResults, Season, Subject,
};
use podhradi_model::{Language, Person, PersonId, Visitor};

use super::assignments::cards;
use super::round::RoundExt;
use super::season::SeasonExt;
use super::{link, round_page, work};
use crate::art::{icon, picture};

/// What the pupil's and the teacher's first pages show, as far as the visitor may see it.
pub struct Overview {
    pub people: Vec<Person>,
    /// Each bot that is in the league.
    pub handed_in: Vec<CodeVersion>,
    pub boards: Vec<ClassBoard>,
    pub season: Season,
    pub running: Option<RoundResults>,
    pub gradebook: Gradebook,
    pub stuck: Vec<FailedTry>,
    pub awaited: Awaited,
}

/// What the class is working on now, and who has handed it in.
pub struct Awaited {
    /// An assignment's. Without one, it is the next round.
    pub title: Option<String>,
    /// Its id, if the teacher has asked for this one.
    pub chosen: Option<i64>,
    pub done: Vec<PersonId>,
}

impl Overview {
    pub(super) fn has_bot(&self, person: &Person) -> bool {
        (self.handed_in.iter()).any(|version| version.owner == person.id)
    }
}

pub fn page(visitor: &Visitor, overview: &Overview) -> Markup {
    let language = visitor.language;
    let title = t!(language, "class-welcome");
    super::page(visitor, &title)
        .scripts(&["follow-page"])
        .body(html! {
            div.class-page data-follows="/class/live" {
                header.class-head {
                    (picture("class-ready"))
                    div { h1 { (title) } p { (t!(language, "class-blurb")) } }
                    (link("/class/tutorial", "rules", &t!(language, "class-tab-tutorial")))
                }
                (cards::own(visitor, overview))
                (workshops(visitor, overview))
                div.two-columns hidden[!visitor.can_share] { (league(visitor, overview)) (boards(visitor, overview)) }
            }
        })
}

/// The parts that change.
pub fn live(visitor: &Visitor, overview: &Overview) -> Markup {
    html! { (cards::own(visitor, overview)) (workshops(visitor, overview)) (league(visitor, overview)) (boards(visitor, overview)) }
}

pub(super) fn workshops(visitor: &Visitor, overview: &Overview) -> Markup {
    let language = visitor.language;
    let own = |game: Subject| {
        let mut versions = overview.handed_in.iter();
        versions.find(|version| {
            version.game == game && visitor.owner().is_ok_and(|owner| owner == version.owner)
        })
    };
    let assignments = &overview.gradebook.assignments;
    let is_assigned = |game| (assignments.iter()).any(|it| it.brief.goal.subject() == Some(game));
    html! {
        div #doors .doors { @for game in Subject::all() {
            a.card href={ "/class/" (game) } {
                img src={ "/assets/art/scenes/box-" (game) ".svg" } alt="" width="480" height="300";
                div.stack {
                    h2 { (t!(language, &format!("class-{game}-bot"))) }
                    // It would seem to deny what was handed in for an assignment.
                    @if own(game).is_some() || !is_assigned(game) { p.aside { (state(own(game), language)) } }
                    span.button.primary { (icon("pencil")) (t!(language, "class-write")) }
                }
            }
        } }
    }
}

fn state(version: Option<&CodeVersion>, language: Language) -> String {
    match version.and_then(|version| Some((version.game, version.number?))) {
        Some((Subject::Maze, number)) => t!(language, "class-handed-in", number = number),
        Some((_, number)) => t!(language, "class-version-plays", number = number),
        None => t!(language, "class-no-versions"),
    }
}

pub(super) fn league(visitor: &Visitor, overview: &Overview) -> Markup {
    let (season, language) = (&overview.season, visitor.language);
    html! {
        section #league .card.stack {
            div.row.spread.wraps {
                h2 { (t!(language, "class-league")) " · " (season.title(language)) }
                @if let Some(round) = season.rounds.last() {
                    a.button href=(round.address()) { (icon("trophy")) (round.title(language)) (round.state_tag(language)) }
                }
            }
            @if let Some(results) = &overview.running { div #running { (round_page::progress(results, &overview.people, language)) } }
            (season.table(visitor))
            (season.round_list(language))
            (season.tools(visitor))
        }
    }
}

pub(super) fn boards(visitor: &Visitor, overview: &Overview) -> Markup {
    html! {
        section #boards .card.stack {
            h2 { (t!(visitor.language, "class-boards")) }
            (work::boards(visitor, &overview.boards))
        }
    }
}
