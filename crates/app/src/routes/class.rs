//! The class's addresses.

use axum::Extension;
use axum::routing::{get, post};
use podhradi_arena::{GameKind, with_game};
use podhradi_model::Visitor;
use podhradi_model::class::Subject;
use podhradi_pages::class::ClassGame;

use super::Router;
use crate::class::{archive, boards, code, overview, rounds, show, solver, trials, workshop};
use crate::live::Topic;

pub fn routes() -> Router {
    let games = (GameKind::ALL.iter()).map(|kind| with_game!(kind, G => game::<G>()));
    let class = Router::new()
        .for_members("/class", get(overview::page))
        .for_members("/class/live", get(overview::live))
        .following(Topic::standings)
        .for_members("/class/tutorial", get(overview::tutorial))
        .route("/class/guide", get(overview::teachers_guide))
        .route("/class/projector", get(overview::projector))
        .route("/class/projector/live", get(overview::projected))
        .following(Topic::standings)
        .route("/class/seasons", post(overview::begin_season))
        .for_members("/class/seasons/{season}", get(overview::season))
        .route(
            "/class/seasons/{season}/season.csv",
            get(overview::season_csv),
        )
        .route(
            "/class/seasons/{season}/season.xlsx",
            get(overview::season_xlsx),
        )
        .for_members("/class/rounds/{round}", get(rounds::page))
        .for_members("/class/rounds/{round}/live", get(rounds::live))
        .following(Topic::standings)
        .for_members("/class/rounds/{round}/losses", post(rounds::look_back))
        .route("/class/rounds/{round}/show", get(show::connect))
        .route("/class/rounds/{round}/stop", post(rounds::stop))
        .route("/class/rounds/{round}/delete", post(rounds::delete))
        .for_members("/class/boards", post(boards::hand_in))
        .for_members("/class/boards/file", post(boards::hand_in_file))
        .for_members("/class/boards/{board}", get(boards::open))
        .for_members("/class/boards/{board}/delete", post(boards::delete))
        .route("/class/boards/{board}/offer", post(boards::offer))
        .for_members("/class/versions/{version}", get(code::version))
        .for_members("/class/versions/{version}/restore", post(code::restore))
        .for_members("/class/versions/{version}/delete", post(code::delete))
        .route("/class/pupils/{person}", get(code::pupil))
        .route("/class/code", get(code::all))
        .route("/class/code.zip", get(archive::of_the_class))
        .announcing();
    (games.chain([maze()]).chain(Subject::all().map(drafts))).fold(class, Router::merge)
}

fn own_trials(visitor: &Visitor) -> Topic {
    (visitor.owner()).map_or(Topic::class(visitor), Topic::Workshop)
}

fn drafts(subject: Subject) -> Router {
    let (save, open) = (post(workshop::save), post(workshop::open));
    Router::new()
        .for_members(
            &format!("/class/{subject}/draft"),
            save.layer(Extension(subject)),
        )
        .for_members(
            &format!("/class/{subject}/open"),
            open.layer(Extension(subject)),
        )
}

fn maze() -> Router {
    Router::new()
        .for_members("/class/maze", get(solver::page))
        .for_members("/class/maze/live", get(solver::live))
        .following(own_trials)
        .for_members("/class/maze/try", post(solver::try_out))
        .for_members("/class/maze/hand-in", post(solver::hand_in))
        .for_members("/class/maze/cases/{case}", get(solver::case))
}

fn game<G: ClassGame>() -> Router {
    let at = |rest: &str| format!("/class/{}{rest}", G::NAME);
    Router::new()
        .route(&at("/rounds"), post(rounds::start::<G>))
        .announcing()
        .for_members(&at(""), get(workshop::page::<G>))
        .for_members(&at("/live"), get(workshop::live::<G>))
        .following(own_trials)
        .for_members(&at("/sample"), get(workshop::sample::<G>))
        .for_members(&at("/try"), post(trials::try_out::<G>))
        .for_members(&at("/hand-in"), post(trials::hand_in::<G>))
        .for_members(&at("/duel"), post(trials::duel::<G>))
        .for_members(
            &at("/losses/{loss}"),
            get(trials::why::<G>).post(trials::watch::<G>),
        )
        .route(&at("/terms"), get(rounds::terms::<G>))
        .route(&at("/desk/live"), get(overview::desk_live::<G>))
        .following(Topic::standings)
}
