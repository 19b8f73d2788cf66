//! The values that `podhradi-app` keeps and `podhradi-pages` draws: people and their permissions,
//! limits, refusals, and the stored forms of tables, designs and the class. It has no markup, no
//! translations and no database.
//!
//! This crate serves the program alone and may change in any release.

#![allow(missing_docs)]

pub mod class;
pub mod copies;
mod daily;
pub mod design;
mod games;
mod group;
mod language;
pub mod limits;
pub mod link;
pub mod marking;
pub mod maze;
mod message;
mod name_list;
pub mod names;
mod people;
mod refusal;
pub mod table;
pub mod tournament;
mod visitor;

pub use daily::{Day, Streak};
pub use games::HostedGame;
pub use group::{Group, GroupId, Invitation};
pub use language::Language;
pub use message::{Argument, Message};
pub use name_list::NameList;
pub use people::{Member, PAWNS, Person, PersonId, leading_to, rarest_pawn};
pub use refusal::{Refusal, Refused};
pub use visitor::{Visitor, VisitorId};
