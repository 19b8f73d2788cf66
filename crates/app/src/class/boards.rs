//! The boards that pupils hand in, and the choice of rules.

use axum::body::Bytes;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::Redirect;
use axum::{Extension, Form};
use podhradi_game::decode_text;
use podhradi_ludo::Ludo;
use podhradi_model::class::limits::{BOARD_BYTES, BOARD_NAME_CHARS};
use podhradi_model::class::{ClassBoard, ClassRules};
use podhradi_model::{Refusal, Refused, Visitor, names};
use podhradi_pages::class::ClassGame;
use serde::Deserialize;

use super::budget::GameBudget;
use super::{Class, ClassState};
use crate::files::Upload;
use crate::mutex::lock;
use crate::rejection::Rejection;
use crate::store::class::boards;

const BUDGETS_KEPT: usize = 64;

impl Class {
    /// Those that the visitor may use for this game.
    pub(super) async fn boards<G: ClassGame>(
        &self,
        visitor: &Visitor,
    ) -> Result<Vec<ClassBoard>, Refusal> {
        if !G::TAKES_BOARDS {
            return Ok(Vec::new());
        }
        let visitor = visitor.clone();
        Ok(self
            .store
            .read(move |database| boards::open_to(database, &visitor))
            .await?)
    }

    /// `key` is a preset's name or a board's key.
    pub(super) async fn rules<G: ClassGame>(
        &self,
        visitor: &Visitor,
        key: &str,
    ) -> Result<ClassRules, Refusal> {
        if G::presets().contains(&key) {
            return Ok(ClassRules::preset(key));
        }
        let board = self
            .boards::<G>(visitor)
            .await?
            .into_iter()
            .find(|board| board.key() == key);
        board
            .map(|board| board.rules())
            .ok_or_else(|| Refusal::new(Refused::NotFound, "class-unknown-rules"))
    }

    /// Without `seats`, for the smallest table.
    pub(super) async fn game_budget<G: ClassGame>(
        &self,
        rules: &ClassRules,
        seats: Option<usize>,
    ) -> Result<GameBudget<G>, Refusal> {
        let (key, rules) = ((G::NAME, rules.text.clone(), seats), rules.clone());
        if let Some(known) = lock(&self.budgets)
            .get(&key)
            .and_then(|any| any.downcast_ref())
        {
            return Ok(GameBudget::clone(known));
        }
        let work_out = move || match seats {
            Some(seats) => GameBudget::<G>::new(&rules, seats),
            None => GameBudget::smallest(&rules),
        };
        let budget = self.jobs.run(work_out).await??;
        let mut budgets = lock(&self.budgets);
        if budgets.len() >= BUDGETS_KEPT {
            budgets.clear();
        }
        budgets.insert(key, Box::new(budget.clone()));
        Ok(budget)
    }

    async fn board(&self, visitor: &Visitor, id: i64) -> Result<ClassBoard, Refusal> {
        let boards = self.boards::<Ludo>(visitor).await?;
        boards
            .into_iter()
            .find(|board| board.id == id)
            .ok_or_else(Refusal::not_found)
    }

    async fn add_board(
        &self,
        visitor: &Visitor,
        name: &str,
        text: String,
    ) -> Result<Redirect, Refusal> {
        let (owner, language) = (visitor.owner()?, visitor.language);
        let mut name = names::tidy(name);
        if name.is_empty() {
            name = t!(language, "class-nameless-board");
        }
        if name.chars().count() > BOARD_NAME_CHARS {
            return Err(Refusal::bad_input("refused-long-name").detail(BOARD_NAME_CHARS));
        }
        if text.len() > BOARD_BYTES {
            return Err(Refusal::new(Refused::TooLarge, "class-too-long").detail(BOARD_BYTES >> 10));
        }
        let rules = ClassRules {
            text,
            board: Some(name.clone()),
        };
        self.game_budget::<Ludo>(&rules, None).await?;
        let group = visitor.group()?;
        let add = move |database: &_| boards::add(database, group, owner, &name, &rules.text);
        self.store
            .write_within(visitor, &[boards::QUOTA], add)
            .await?;
        Ok(Redirect::to("/class"))
    }
}

#[derive(Deserialize)]
pub struct BoardForm {
    #[serde(default)]
    name: String,
    /// The rule file.
    rules: String,
}

pub async fn hand_in(
    State(class): ClassState,
    Extension(visitor): Extension<Visitor>,
    Form(design): Form<BoardForm>,
) -> Result<Redirect, Rejection> {
    Ok(class
        .add_board(&visitor, &design.name, design.rules)
        .await?)
}

pub async fn hand_in_file(
    State(class): ClassState,
    Query(upload): Query<Upload>,
    Extension(visitor): Extension<Visitor>,
    bytes: Bytes,
) -> Result<Redirect, Rejection> {
    let stem = upload
        .name
        .rsplit_once('.')
        .map_or(upload.name.as_str(), |split| split.0);
    let name: String = stem.chars().take(BOARD_NAME_CHARS).collect();
    let added = class
        .add_board(&visitor, &name, decode_text(&bytes).to_string())
        .await;
    Ok(added.map_err(|refusal| upload.refusal(refusal))?)
}

/// Shows it in the designer.
pub async fn open(
    State(class): ClassState,
    Path(id): Path<i64>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Redirect, Rejection> {
    let query = serde_urlencoded::to_string([("rules", class.board(&visitor, id).await?.text)]);
    Ok(Redirect::to(&format!(
        "/ludo/designer?{}",
        query.unwrap_or_default()
    )))
}

pub async fn offer(
    State(class): ClassState,
    Path(id): Path<i64>,
    Extension(visitor): Extension<Visitor>,
) -> Result<StatusCode, Rejection> {
    let rules = class.board(&visitor, id).await?.rules();
    class.game_budget::<Ludo>(&rules, None).await?;
    class
        .store
        .write(move |database| boards::offer(database, id))
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn delete(
    State(class): ClassState,
    Path(id): Path<i64>,
    Extension(visitor): Extension<Visitor>,
) -> Result<StatusCode, Rejection> {
    let board = class.board(&visitor, id).await?;
    if !visitor.may_touch(board.owner) {
        return Err(Refusal::not_found().into());
    }
    if !board.may_delete(&visitor) {
        return Err(Refusal::new(Refused::Forbidden, "class-board-is-offered").into());
    }
    class
        .store
        .erase(move |database| boards::delete(database, id))
        .await?;
    Ok(StatusCode::NO_CONTENT)
}
