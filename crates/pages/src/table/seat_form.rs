//! The part of a new game's form that says who plays.

use maud::{Markup, html};
use podhradi_game::Seat;
use podhradi_model::limits::NAME_CHARS;
use podhradi_model::table::{FEWEST_PLAYERS, Level, Occupant, SeatForm, members};
use podhradi_model::{Language, Visitor, VisitorId};

use super::TableGame;
use super::panels::computer_title;
use crate::art::pawn;
use crate::ludo::story::any_of;

/// What the name fields offer.
pub(super) fn household_names(visitor: &Visitor) -> Markup {
    let names = visitor.people.iter().map(|person| &person.name);
    html! {
        datalist #household-names { @for name in names.filter(|name| !name.is_empty()) { option value=(name) {} } }
    }
}

pub(super) fn name_field(seat: Seat, colour: usize, name: &str, language: Language) -> Markup {
    html! {
        input id={ "name" (seat) } name={ "name" (seat) } value=(name) maxlength=(NAME_CHARS) autocomplete="off" list="household-names"
            placeholder=(t!(language, "seat-colour", seat = colour)) aria-label=(t!(language, "seat-name", number = seat + 1));
    }
}

pub(super) fn occupant_options<G: TableGame>(
    visitor: &Visitor,
    bots: &[&str],
    chosen: Option<&Occupant>,
) -> Markup {
    let (language, here) = (visitor.language, Occupant::here(visitor));
    let computers = G::PLAYERS.iter().chain(bots).copied();
    let (levels, others): (Vec<_>, Vec<_>) = computers
        .clone()
        .partition(|name| Level::of_player(name).is_some());
    let members: Vec<_> = members(visitor)
        .map(|member| (member, Occupant::Person(VisitorId::Member(member.id))))
        .collect();
    let is_listed = |chosen: &Occupant| {
        *chosen == here || members.iter().any(|(_, occupant)| occupant == chosen)
    };
    html! {
        @if chosen.is_some_and(|chosen| matches!(chosen, Occupant::Person(_)) && !is_listed(chosen)) {
            option selected disabled { (t!(language, "seat-guest")) }
        }
        @if let Some(Occupant::Computer(name)) = chosen && !computers.clone().any(|known| known == name) {
            option selected disabled { (t!(language, "seat-computer", name = name)) }
        }
        option value="here" selected[chosen == Some(&here)] { (t!(language, "seat-here")) }
        @if visitor.can_share || chosen == Some(&Occupant::Free) {
            option value="free" selected[chosen == Some(&Occupant::Free)] { (t!(language, "seat-free")) }
        }
        @for (member, occupant) in &members {
            option value={ "member:" (member.id.0) } selected[chosen == Some(occupant)] {
                (t!(language, "seat-member", name = &member.name))
            }
        }
        @for (key, names) in [("seat-levels", levels), ("seat-computers", others)] {
            optgroup label=(t!(language, key)) {
                @for name in names {
                    option value={ "computer:" (name) } selected[matches!(chosen, Some(Occupant::Computer(it)) if it == name)] {
                        (t!(language, "seat-computer", name = computer_title::<G>(name, language)))
                    }
                }
            }
        }
    }
}

/// What a choice of rules leaves room for. `seat-form.js` offers no more while the field that carries
/// it is chosen.
pub struct Room(Vec<Option<usize>>);

impl Room {
    /// `most_head_start` tells it for a number of players, or is `None` if so many cannot play.
    pub fn new<G>(form: &SeatForm<G>, most_head_start: impl Fn(usize) -> Option<usize>) -> Self {
        let allowed = |players| (players >= FEWEST_PLAYERS).then(|| most_head_start(players))?;
        Self((0..=form.most).map(allowed).collect())
    }

    /// For `data-room`.
    pub fn json(&self) -> String {
        serde_json::json!(self.0).to_string()
    }

    /// The numbers of players that can play.
    pub fn counts(&self, language: Language) -> String {
        let counts = (0..self.0.len()).filter(|&players| self.0[players].is_some());
        any_of(counts.map(|players| players.to_string()), language)
    }

    /// For `data-room-note`, unless every number of players can play.
    pub fn note(&self, language: Language) -> Option<String> {
        let counts = self.counts(language);
        (self.0[FEWEST_PLAYERS..].contains(&None))
            .then(|| t!(language, "seat-room", counts = counts))
    }
}

pub fn seat_fields<G: TableGame>(
    form: &SeatForm<G>,
    most_head_start: usize,
    visitor: &Visitor,
    bots: &[&str],
) -> Markup {
    let language = visitor.language;
    let own_name = visitor.person.as_ref().map(|person| &person.name);
    html! {
        (household_names(visitor))
        script type="module" src="/assets/js/seat-form.js" {}
        fieldset.stack.seat-form {
            legend { (t!(language, "table-players")) }
            @for seat in 0..form.most {
                @let occupant = form.default_occupant(visitor, seat);
                div.seat-row.nobody[occupant.is_none()] data-row=(seat) {
                    (pawn(seat))
                    (name_field(seat, seat, own_name.filter(|_| seat == 0).map_or("", |name| name), language))
                    span.add-player { (t!(language, "seat-add")) }
                    select name={ "seat" (seat) } aria-label=(t!(language, "seat-who", number = seat + 1)) {
                        @if seat >= FEWEST_PLAYERS { option value="none" selected[occupant.is_none()] { (t!(language, "seat-nobody")) } }
                        (occupant_options::<G>(visitor, bots, occupant.as_ref()))
                    }
                }
            }
        }
        p #room.aside role="status" hidden {}
        (head_start_fields(form, most_head_start, visitor))
    }
}

fn head_start_fields<G: TableGame>(form: &SeatForm<G>, most: usize, visitor: &Visitor) -> Markup {
    let language = visitor.language;
    let key = format!("head-start-{}", G::NAME);
    html! {
        details.head-starts {
            summary { (t!(language, "head-start")) }
            div {
                @for seat in 0..form.most {
                    div.row.nobody[form.default_occupant(visitor, seat).is_none()] data-row=(seat) {
                        (pawn(seat))
                        select name={ "head" (seat) } aria-label=(t!(language, "head-start-of", number = seat + 1)) {
                            @for count in 0..=most { option value=(count) { (t!(language, &key, count = count)) } }
                        }
                    }
                }
            }
        }
    }
}
