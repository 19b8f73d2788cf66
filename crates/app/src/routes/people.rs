//! The household's addresses.

use axum::routing::{get, post};
use podhradi_pages::people::join::GUEST_GAMES;

use super::Router;
use crate::live::Topic;
use crate::people::{groups, guest_games, joining, list, members, own, scores};

pub fn routes() -> Router {
    Router::new()
        .for_everyone("/join", get(joining::code_page).post(joining::enter_code))
        .for_everyone("/join/{token}", get(joining::name_page).post(joining::join))
        .for_members("/welcome", get(joining::welcome))
        .for_members("/me", get(own::page))
        .route("/me", post(own::pick))
        .for_members(GUEST_GAMES, get(guest_games::page).post(guest_games::claim))
        .for_members("/me/leave", post(own::leave))
        .for_members("/scores", get(scores::page))
        .route("/people", get(members::page).post(members::add))
        .route("/people/live", get(members::live))
        .following(Topic::class)
        .route("/people/invite", post(members::invite))
        .route("/people/invite-anew", post(members::invite_anew))
        .route("/people/close", post(members::close_door))
        .route("/people/{person}/rename", post(members::rename))
        .route("/people/{person}/renew", post(members::renew))
        .route("/people/{person}/remove", post(members::remove))
        .route(
            "/people/{person}/move",
            get(groups::move_page).post(groups::move_person),
        )
        .route("/people/list", get(list::page).post(list::add))
        .route("/people/list/preview", post(list::preview))
        .route("/people/codes", get(list::codes))
        .route("/groups", get(groups::page).post(groups::add))
        .route("/groups/{group}/rename", post(groups::rename))
        .route("/groups/{group}/archive", post(groups::archive))
        .route("/groups/{group}/reopen", post(groups::reopen))
        .route(
            "/groups/{group}/delete",
            get(groups::delete_page).post(groups::delete),
        )
}
