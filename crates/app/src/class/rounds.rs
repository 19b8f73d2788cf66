//! Starting and stopping a round, its page, and its games.

use std::ops::RangeInclusive;

use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::Redirect;
use axum::{Extension, Form};
use maud::Markup;
use podhradi_arena::with_game;
use podhradi_model::class::limits::{GAMES_A_PAIR, ROUND_TIME, SEATS, USUAL_GAMES_A_PAIR};
use podhradi_model::class::{
    BotTrial, ClassRules, Round, RoundEntry, RoundResults, RoundState, TrialPurpose, TrialStage,
};
use podhradi_model::table::Fields;
use podhradi_model::{Argument, GroupId, Person, Refusal, Refused, Visitor};
use podhradi_pages::class::desk::Terms;
use podhradi_pages::class::round::RoundResultsExt;
use podhradi_pages::class::{ClassGame, round_page};

use super::budget::GameBudget;
use super::replays::Replays;
use super::round_tournament::{self, RoundTournament};
use super::{Class, ClassState};
use crate::bots::Bots;
use crate::jobs::{Slice, blocking, spare_cores, to_its_end};
use crate::rejection::Rejection;
use crate::store::class::rounds::{self, RoundPlan};
use crate::store::class::{boards, bots};
use crate::store::tournaments::id_of_round;
use crate::token;

pub(super) fn number(
    fields: &Fields,
    name: &str,
    allowed: RangeInclusive<u64>,
    label: &'static str,
) -> Result<u64, Refusal> {
    let found = fields.get(name).and_then(|text| text.trim().parse().ok());
    found
        .filter(|number| allowed.contains(number))
        .ok_or_else(|| Refusal::bad_number(label, &allowed))
}

fn seats(fields: &Fields) -> Result<usize, Refusal> {
    let allowed = *SEATS.start() as u64..=*SEATS.end() as u64;
    Ok(number(fields, "seats", allowed, "class-seats")? as usize)
}

/// The round as it can be played within a lesson. It gets fewer games, unless they `are_chosen`.
fn fitted<G: ClassGame>(
    mut plan: RoundPlan,
    are_chosen: bool,
    bots: &Bots,
    people: &[Person],
) -> Result<RoundPlan, Refusal> {
    let obstacles = round_tournament::obstacles(&plan, bots);
    if let Some((_, obstacle)) = obstacles.first() {
        let pupils = obstacles
            .iter()
            .filter_map(|found| plan.results.pupil(found.0, people));
        return Err(Refusal::bad_input("class-cannot-run")
            .with(
                "names",
                Argument::List(pupils.map(Argument::from).collect()),
            )
            .with("cause", obstacle.clone()));
    }
    RoundTournament::<G>::new(&plan, bots)?;
    let (round, pupils) = (&mut plan.results.round, plan.code.iter().flatten().count());
    let game_budget = GameBudget::<G>::new(&round.rules, round.seats)?;
    let most = game_budget.most_games_a_pair(pupils, plan.code.len(), spare_cores().get());
    if most == 0 || (are_chosen && round.games_a_pair > most) {
        return Err(Refusal::bad_input("class-round-too-large")
            .with("budget", Argument::Time(game_budget.budget))
            .with("minutes", ROUND_TIME.as_secs() / 60)
            .with("most", most));
    }
    round.games_a_pair = round.games_a_pair.min(most);
    Ok(plan)
}

impl Class {
    /// For the `wanted` number of seats, or the fewest if the rules have no room for so many.
    pub(super) async fn terms<G: ClassGame>(&self, rules: &ClassRules, wanted: usize) -> Terms {
        let tables: Vec<_> = SEATS.filter(|&seats| G::has_room(rules, seats)).collect();
        let seats = tables
            .first()
            .copied()
            .filter(|_| !tables.contains(&wanted));
        let seats = seats.unwrap_or(wanted);
        let game_budget = self.game_budget::<G>(rules, Some(seats)).await;
        Terms {
            tables,
            seats,
            budget: game_budget.map(|game_budget| game_budget.budget),
        }
    }
}

/// The parts of the form that follow its rules and seats.
pub async fn terms<G: ClassGame>(
    State(class): ClassState,
    Extension(visitor): Extension<Visitor>,
    Query(fields): Query<Fields>,
) -> Result<Markup, Rejection> {
    let (language, key) = (
        visitor.language,
        fields.get("rules").map_or("", String::as_str),
    );
    let rules = class.rules::<G>(&visitor, key).await?;
    let terms = class.terms::<G>(&rules, seats(&fields)?).await;
    Ok(terms.parts(language))
}

pub async fn start<G: ClassGame>(
    State(class): ClassState,
    Extension(visitor): Extension<Visitor>,
    Form(fields): Form<Fields>,
) -> Result<Redirect, Rejection> {
    let key = fields.get("rules").map_or("", String::as_str);
    let games = (fields.get("games").filter(|games| !games.trim().is_empty()))
        .map(|_| number(&fields, "games", GAMES_A_PAIR, "class-games-a-pair"))
        .transpose()?;
    let group = visitor.group()?;
    let round = Round {
        id: 0,
        group,
        number: 0,
        game: G::KIND,
        rules: class.rules::<G>(&visitor, key).await?,
        seats: seats(&fields)?,
        games_a_pair: games.unwrap_or(USUAL_GAMES_A_PAIR),
        seed: match fields.contains_key("seed") {
            true => number(&fields, "seed", 0..=token::LARGEST_SEED, "tournament-seed")?,
            false => token::long_seed(),
        },
        state: RoundState::Running,
        age: 0,
    };
    let mut pupils = (class
        .store
        .read(move |database| bots::all_code(database, group)))
    .await?;
    pupils.retain(|(version, _)| {
        version.game == G::KIND && !fields.contains_key(&format!("without-{}", version.owner.0))
    });
    if pupils.is_empty() {
        return Err(Refusal::new(Refused::Conflict, "class-nobody-handed-in").into());
    }
    let mut players = [G::PLAYERS, &class.bots.names()].concat();
    players.retain(|name| fields.contains_key(&format!("player-{name}")));
    let pupils = pupils
        .into_iter()
        .map(|(version, code)| (RoundEntry::Pupil(version.owner), Some(code)));
    let yardsticks = players
        .into_iter()
        .map(|name| (RoundEntry::Yardstick(name.to_owned()), None));
    let (entries, code) = pupils.chain(yardsticks).unzip();
    let plan = RoundPlan {
        results: RoundResults {
            round,
            entries,
            standings: None,
            failure: None,
        },
        code,
    };
    let (bots, people) = (class.bots.clone(), class.household.people_of(group));
    let fit = move || fitted::<G>(plan, games.is_some(), &bots, &people);
    let plan = blocking(fit).await??;
    let board = class
        .boards::<G>(&visitor)
        .await?
        .into_iter()
        .find(|board| board.key() == key);
    let add = move |database: &_| {
        let added = rounds::add(database, &plan)?;
        if let (Some(_), Some(board)) = (&added, board) {
            boards::offer(database, board.id)?;
        }
        Ok(added)
    };
    to_its_end(async move {
        let is_running = Refusal::new(Refused::Conflict, "class-round-is-running");
        let tournament = class.store.write(add).await?.ok_or(is_running)?;
        class.tournaments.take_up(tournament);
        Ok(())
    })
    .await?;
    Ok(Redirect::to("/class/projector"))
}

pub async fn page(
    State(class): ClassState,
    Path(id): Path<i64>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Markup, Rejection> {
    let results = class.results(visitor.group()?, id).await?;
    let people = class.people_in(&results);
    Ok(blocking(move || round_page::page(&visitor, &results, &people)).await?)
}

pub async fn live(
    State(class): ClassState,
    Path(id): Path<i64>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Markup, Rejection> {
    let results = class.results(visitor.group()?, id).await?;
    let people = class.people_in(&results);
    Ok(blocking(move || round_page::live(&visitor, &results, &people)).await?)
}

pub async fn stop(
    State(class): ClassState,
    Path(id): Path<i64>,
    Extension(visitor): Extension<Visitor>,
) -> Result<StatusCode, Rejection> {
    class.results(visitor.group()?, id).await?;
    to_its_end(async move { Ok(class.tournaments.stop(&id_of_round(id)).await?) }).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn delete(
    State(class): ClassState,
    Path(id): Path<i64>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Redirect, Rejection> {
    class.results(visitor.group()?, id).await?;
    let is_gone = class
        .store
        .erase(move |database| rounds::delete(database, id))
        .await?;
    Ok(is_gone
        .then(|| Redirect::to("/class"))
        .ok_or_else(Refusal::not_found)?)
}

impl Class {
    /// With the standings of this moment. Another group's round is not found.
    pub(super) async fn results(&self, group: GroupId, id: i64) -> Result<RoundResults, Refusal> {
        let latest = self.tournaments.latest(&id_of_round(id));
        let results = self
            .store
            .read(move |database| rounds::results(database, id));
        let results = results
            .await?
            .filter(|results| results.round.group == group);
        let mut results = results.ok_or_else(Refusal::not_found)?;
        if results.round.state == RoundState::Running {
            results.standings = latest.standings.or(results.standings);
            results.failure = latest.failure;
        }
        Ok(results)
    }

    /// Some may have been moved to another group since.
    pub(super) fn people_in(&self, results: &RoundResults) -> Vec<Person> {
        let person = |entry: &RoundEntry| match entry {
            RoundEntry::Pupil(id) => self.household.person(*id),
            _ => None,
        };
        results.entries.iter().filter_map(person).collect()
    }

    /// Of a round that has begun.
    pub(super) async fn plan(&self, group: GroupId, id: i64) -> Result<RoundPlan, Refusal> {
        let plan = self
            .store
            .read(move |database| rounds::plan(database, id))
            .await?;
        let results = self.results(group, id).await?;
        Ok(RoundPlan {
            results,
            ..plan.ok_or_else(Refusal::not_found)?
        })
    }

    fn look_back<G: ClassGame>(&self, visitor: &Visitor, plan: RoundPlan) -> Result<(), Refusal> {
        let (owner, language, results) = (visitor.owner()?, visitor.language, &plan.results);
        let entry = results
            .entries
            .iter()
            .position(|entry| *entry == RoundEntry::Pupil(owner));
        let found = entry
            .and_then(|entry| Some((entry, plan.code[entry].clone()?, results.standings.clone()?)));
        let (entry, code, standings) = found.ok_or_else(Refusal::not_found)?;
        let names = results.names(&self.people_in(results), language);
        let purpose = TrialPurpose::Round {
            number: results.round.number,
        };
        let (bots, script_language) = (self.bots.clone(), code.script_language);
        let trial = BotTrial {
            purpose,
            code,
            rules: results.round.rules.clone(),
            stage: TrialStage::Playing(None),
        };
        let replay = move |_: &Slice| {
            bots.sandbox.check(script_language)?;
            let round_tournament = RoundTournament::<G>::new(&plan, &bots)?;
            Ok(Replays::new(round_tournament, &standings, &names).outcome(entry)?)
        };
        let jobs = self.jobs.clone();
        let work = |_| async move { jobs.run_slice(replay).await? };
        self.trials.begin(visitor, trial, work)
    }
}

/// Shows in the visitor's workshop how their bot did in this round.
pub async fn look_back(
    State(class): ClassState,
    Path(id): Path<i64>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Redirect, Rejection> {
    let plan = class.plan(visitor.group()?, id).await?;
    let game = plan.results.round.game;
    with_game!(game, G => class.look_back::<G>(&visitor, plan))?;
    Ok(Redirect::to(&format!("/class/{game}")))
}
