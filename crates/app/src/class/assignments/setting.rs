//! The teacher sets, changes and deletes an assignment.

use std::ops::RangeInclusive;

use axum::extract::{Path, Query, State};
use axum::response::Redirect;
use axum::{Extension, Form};
use jiff::civil::{Date, Time};
use maud::Markup;
use podhradi_arena::{GameKind, with_game};
use podhradi_model::class::limits::ASSIGNMENTS;
use podhradi_model::class::{
    Brief, ClassRules, Condition, Goal, Measure, SHARES, WEIGHTS, ready_made,
};
use podhradi_model::marking::TASKS;
use podhradi_model::table::Fields;
use podhradi_model::{Refusal, Refused, Visitor};
use podhradi_pages::class::ClassGame;
use podhradi_pages::class::assignments::form::{self, KEPT_RULES};
use serde::Deserialize;

use crate::class::rounds::number;
use crate::class::{Class, ClassState};
use crate::rejection::Rejection;
use crate::shell::runtime::local_time;
use crate::store::class::assignments;
use crate::token::token;

const OTHERS_SHOWN: u32 = 24;

/// What the form opens on. With none of these, the teacher is offered them.
#[derive(Deserialize)]
pub struct Template {
    ready: Option<String>,
    /// For a blank one.
    kind: Option<String>,
    /// Another assignment, of any group.
    like: Option<i64>,
}

fn field<'a>(fields: &'a Fields, name: &str) -> &'a str {
    fields.get(name).map_or("", |text| text.trim())
}

fn optional(
    fields: &Fields,
    name: &str,
    allowed: RangeInclusive<u64>,
    label: &'static str,
) -> Result<Option<u32>, Refusal> {
    let given = (!field(fields, name).is_empty()).then(|| number(fields, name, allowed, label));
    Ok(given.transpose()?.map(|number| number as u32))
}

fn conditions(fields: &Fields, measures: [Measure; 5]) -> Result<Vec<Condition>, Refusal> {
    let mut conditions = Vec::new();
    for measure in measures {
        let name = measure.name();
        let bound = |end| optional(fields, &format!("{name}-{end}"), measure.range(), name);
        let (least, most) = (bound("least")?, bound("most")?);
        conditions.extend(least.or(most).map(|_| Condition {
            measure,
            least,
            most,
        }));
    }
    Ok(conditions)
}

/// By the host's clock. With no time, it is the end of the day.
fn deadline(fields: &Fields) -> Result<Option<i64>, Refusal> {
    let (date, time) = match (field(fields, "date"), field(fields, "time")) {
        ("", _) => return Ok(None),
        (date, "") => (date, "23:59"),
        both => both,
    };
    let moment = || {
        let civil = date
            .parse::<Date>()
            .ok()?
            .to_datetime(time.parse::<Time>().ok()?);
        local_time().time_zone().to_timestamp(civil).ok()
    };
    let moment = moment().ok_or_else(|| Refusal::bad_input("assignment-bad-deadline"))?;
    Ok(Some(moment.as_second()))
}

impl Class {
    /// Refuses rules under which a bot's games would say nothing.
    pub(super) async fn expect_playable(&self, goal: &Goal) -> Result<(), Refusal> {
        let Goal::Bot { game, rules, .. } = goal else {
            return Ok(());
        };
        let has_choices =
            with_game!(game, G => self.game_budget::<G>(rules, None).await?.has_choices());
        (has_choices.then_some(())).ok_or_else(|| Refusal::bad_input("assignment-no-choices"))
    }

    /// The form may keep the board of the assignment that it was opened on.
    async fn chosen_rules<G: ClassGame>(
        &self,
        visitor: &Visitor,
        fields: &Fields,
    ) -> Result<ClassRules, Refusal> {
        match field(fields, "rules") {
            KEPT_RULES => serde_json::from_str(field(fields, KEPT_RULES))
                .map_err(|_| Refusal::bad_input("class-unknown-rules")),
            key => self.rules::<G>(visitor, key).await,
        }
    }

    async fn brief(
        &self,
        visitor: &Visitor,
        kind: &str,
        fields: &Fields,
    ) -> Result<Brief, Refusal> {
        let goal = match kind {
            "solver" => {
                let mut weights = [0; 4];
                for (weight, task) in weights.iter_mut().zip(TASKS) {
                    let name = format!("task-{task}");
                    *weight = optional(fields, &name, WEIGHTS, "assignment-points")?.unwrap_or(0);
                }
                Goal::Solver { weights }
            }
            "maze" => Goal::Maze {
                conditions: conditions(fields, Measure::OF_A_MAZE)?,
            },
            "board" => Goal::Board {
                conditions: conditions(fields, Measure::OF_A_BOARD)?,
            },
            game => {
                let game: GameKind = game.parse()?;
                Goal::Bot {
                    game,
                    rules: with_game!(game, G => self.chosen_rules::<G>(visitor, fields).await?),
                    opponent: field(fields, "opponent").to_owned(),
                    share: number(fields, "share", SHARES, "assignment-share")? as u32,
                }
            }
        };
        let brief = Brief {
            title: field(fields, "title").to_owned(),
            text: field(fields, "text").to_owned(),
            deadline: deadline(fields)?,
            goal,
        };
        let brief = brief.validated()?;
        self.expect_playable(&brief.goal).await?;
        Ok(brief)
    }

    async fn form(
        &self,
        visitor: &Visitor,
        brief: &Brief,
        id: Option<i64>,
    ) -> Result<Markup, Rejection> {
        let mut boards = match &brief.goal {
            Goal::Bot { game, .. } => with_game!(game, G => self.boards::<G>(visitor).await?),
            _ => Vec::new(),
        };
        // Pupils could not try their bots on any other.
        boards.retain(|board| board.is_offered);
        Ok(form::page(visitor, brief, id, &boards, &local_time()))
    }
}

pub fn too_many() -> Refusal {
    Refusal::new(Refused::Conflict, "assignment-too-many").detail(ASSIGNMENTS)
}

pub async fn new(
    State(class): ClassState,
    Query(template): Query<Template>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Markup, Rejection> {
    let (group, mut ready) = (visitor.group()?, ready_made().into_iter());
    let brief = if let Some(name) = template.ready {
        let found = ready.find(|ready| ready.0 == name);
        found.map(|(name, goal)| form::ready_brief(name, goal, visitor.language))
    } else if let Some(kind) = template.kind {
        let found = ready.find(|ready| ready.1.kind() == kind);
        found.map(|(_, goal)| Brief {
            title: String::new(),
            text: String::new(),
            deadline: None,
            goal,
        })
    } else if let Some(id) = template.like {
        let found = (class.store).read(move |database| assignments::find(database, id));
        found.await?.map(|other| Brief {
            deadline: None,
            ..other.brief
        })
    } else {
        let others =
            move |database: &_| assignments::of_other_groups(database, group, OTHERS_SHOWN);
        let (others, book) = (
            class.store.read(others).await?,
            class.gradebook(&visitor, None, None).await?,
        );
        return Ok(form::catalogue(&visitor, &book, &others));
    };
    (class.form(&visitor, &brief.ok_or_else(Refusal::not_found)?, None)).await
}

pub async fn create(
    State(class): ClassState,
    Extension(visitor): Extension<Visitor>,
    Form(fields): Form<Fields>,
) -> Result<Redirect, Rejection> {
    let group = visitor.group()?;
    let brief = class
        .brief(&visitor, field(&fields, "kind"), &fields)
        .await?;
    let add = move |database: &_| {
        let has_room = assignments::count(database, group)? < ASSIGNMENTS;
        (has_room.then(|| assignments::add(database, group, &token(), &brief, None))).transpose()
    };
    let id = class.store.write(add).await?.ok_or_else(too_many)?;
    Ok(Redirect::to(&format!("/class/assignments/{id}/marks")))
}

pub async fn edit(
    State(class): ClassState,
    Path(id): Path<i64>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Markup, Rejection> {
    let assignment = class.assignment(&visitor, id).await?;
    class.form(&visitor, &assignment.brief, Some(id)).await
}

pub async fn change(
    State(class): ClassState,
    Path(id): Path<i64>,
    Extension(visitor): Extension<Visitor>,
    Form(fields): Form<Fields>,
) -> Result<Redirect, Rejection> {
    let old = class.assignment(&visitor, id).await?;
    let brief = class
        .brief(&visitor, old.brief.goal.kind(), &fields)
        .await?;
    let revision = old.revision.saturating_add(1);
    let change = move |database: &_| assignments::change(database, id, &brief, revision);
    class.check_after(&visitor, change).await?;
    Ok(Redirect::to(&format!("{}/marks", old.address())))
}

pub async fn delete(
    State(class): ClassState,
    Path(id): Path<i64>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Redirect, Rejection> {
    let is_from_link = class.assignment(&visitor, id).await?.is_from_link;
    let delete = move |database: &_| assignments::delete(database, id);
    class.store.erase(delete).await?;
    Ok(Redirect::to(if is_from_link {
        "/class"
    } else {
        "/class/assignments"
    }))
}
