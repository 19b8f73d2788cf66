//! Labyrinth's menu and its puzzles.

use axum::extract::{Query, State};
use axum::response::{IntoResponse, Redirect, Response};
use axum::{Extension, Form};
use maud::Markup;
use podhradi_game::Game;
use podhradi_labyrinth::Labyrinth;
use podhradi_pages::labyrinth::attempt::{Asked, Attempt, address_on};
use podhradi_pages::labyrinth::menu::{self, SEATS};
use podhradi_pages::refusal::{Refusal, Refused};
use podhradi_pages::table::Fields;
use podhradi_pages::visitor::Visitor;

use crate::jobs::JobQueue;
use crate::rejection::Rejection;
use crate::store::{Store, daily};
use crate::table::Tables;
use crate::token::{seed, short_seed};

pub async fn menu(State(tables): State<Tables>, Extension(visitor): Extension<Visitor>) -> Markup {
    let fields = menu::fields(&visitor, &tables.bot_names());
    tables
        .lobby::<Labyrinth>(&visitor, fields, menu::links(visitor.language))
        .await
}

pub async fn start(
    State(tables): State<Tables>,
    Extension(visitor): Extension<Visitor>,
    Form(fields): Form<Fields>,
) -> Result<Redirect, Rejection> {
    let seating = SEATS.read(&visitor, &tables.bot_names(), &fields)?;
    let setup = menu::deal(&fields, &seating.head_starts(), seed())?;
    Ok(tables.start::<Labyrinth>(&visitor, setup, &seating).await?)
}

pub async fn puzzle(
    State(jobs): State<JobQueue>,
    State(store): State<Store>,
    Extension(visitor): Extension<Visitor>,
    Query(asked): Query<Asked>,
) -> Result<Response, Rejection> {
    let redirect = |address: String| Ok(Redirect::to(&address).into_response());
    let day = match asked.day.clone() {
        None if asked.seed.is_none() => return redirect(asked.with_seed(short_seed())),
        None => None,
        Some(date) if date == "today" => {
            return redirect(address_on(&store.read(daily::today).await?));
        }
        Some(date) => {
            let day = store
                .read(move |database| daily::find(database, &date))
                .await?;
            Some(day.ok_or_else(|| Refusal::new(Refused::NotFound, "labyrinth-puzzle-no-day"))?)
        }
    };
    let attempt = jobs.run(move || Attempt::replay(asked, day)).await?;
    let attempt = attempt.ok_or_else(|| Refusal::bad_input("labyrinth-puzzle-unknown"))?;
    let owner = visitor.owner()?;
    if let Some(day) = attempt.day_solved() {
        store
            .write(move |database| daily::solve(database, owner, Labyrinth::NAME, &day))
            .await?;
    }
    let streak = store.read(move |database| daily::streak(database, owner, Labyrinth::NAME));
    Ok(attempt.page(&visitor, streak.await?).into_response())
}
