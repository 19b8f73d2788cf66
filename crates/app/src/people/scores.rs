//! The family scoreboard.

use std::sync::Arc;

use axum::Extension;
use axum::extract::State;
use maud::Markup;
use podhradi_model::{Person, Visitor};
use podhradi_pages::people::scores::{self, PersonScores, Rival};

use crate::household::Household;
use crate::rejection::Rejection;
use crate::store::results::{self, Victories, WinCount};
use crate::store::{Store, walks};

pub async fn page(
    State(store): State<Store>,
    State(household): State<Arc<Household>>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Markup, Rejection> {
    let group = visitor.group()?;
    let person = |id| {
        let is_ours = |person: &Person| person.group.is_none_or(|theirs| theirs == group);
        household.person(id).filter(is_ours)
    };
    let read = store.read(move |database| {
        Ok((
            results::tallies(database, group)?,
            results::victories(database, group)?,
        ))
    });
    let (tallies, victories) = read.await?;
    let rival = |beaten: &Victories| match beaten.person {
        Some(id) => person(id).map(Rival::Person),
        None => beaten.computer.clone().map(Rival::Computer),
    };
    let record = |tally: WinCount| {
        let theirs =
            (victories.iter()).filter(|it| it.winner == tally.person && it.kind == tally.kind);
        Some(PersonScores {
            beaten: theirs
                .filter_map(|it| Some((rival(it)?, it.times)))
                .collect(),
            person: person(tally.person)?,
            kind: tally.kind,
            wins: tally.wins,
            games: tally.games,
        })
    };
    let records: Vec<_> = tallies.into_iter().filter_map(record).collect();
    let stars = store.read(walks::star_totals).await?.into_iter();
    let stars = stars.filter_map(|(owner, total)| Some((person(owner)?, total)));
    Ok(scores::page(&visitor, &records, &stars.collect::<Vec<_>>()))
}
