//! What surrounds the board in both games.

use maud::{Markup, html};
use podhradi_game::{Seat, Turn};

use super::seating::{Occupant, Party};
use super::sight::Sight;
use super::{Place, TableGame, UndoRequest};
use crate::art::{icon, pawn, picture};
use crate::language::Language;

/// A built-in player's title, or an outside bot's own name.
pub(super) fn computer_title<G: TableGame>(name: &str, language: Language) -> String {
    if G::PLAYERS.contains(&name) {
        language.player_title(G::NAME, name)
    } else {
        name.to_owned()
    }
}

impl<G: TableGame> Sight<'_, G> {
    fn name(&self, seat: Seat) -> String {
        self.scene.places[seat].name(seat, self.language)
    }

    /// The one line that says whose turn it is and what to do.
    pub(super) fn status(&self) -> Markup {
        let language = self.language;
        html! {
            @match (self.scene.turn.seat(), self.moment.game.winner()) {
                (Some(seat), _) => div.status.{ "seat-" (seat) }.mine[self.scene.may_act] {
                    (pawn(seat))
                    p { strong { (self.name(seat)) } " " span { (self.doing(&self.scene.places[seat])) } }
                },
                (None, Some(seat)) => div.status.over.{ "seat-" (seat) } {
                    (picture("seats-crown"))
                    p { strong { (t!(language, "table-wins", name = self.name(seat))) } }
                    (self.rematch_button())
                },
                (None, None) => div.status.over { p { strong { (t!(language, "table-draw")) } } (self.rematch_button()) },
            }
        }
    }

    fn rematch_button(&self) -> Markup {
        html! {
            @if self.is_host() && !self.replaying {
                form method="post" action={ (self.address()) "/rematch" } data-send {
                    button.primary { (icon("rematch")) (t!(self.language, "table-rematch")) }
                }
            }
        }
    }

    fn doing(&self, place: &Place) -> String {
        match place.occupant {
            _ if self.scene.may_act => G::instruction(&self.scene),
            _ if self.replaying => t!(self.language, "table-in-replay"),
            Occupant::Free => t!(self.language, "table-awaits-guest"),
            _ if self.is_away(place) => t!(self.language, "table-awaits-return"),
            _ => t!(self.language, "table-is-playing"),
        }
    }

    fn is_away(&self, place: &Place) -> bool {
        place
            .party()
            .is_some_and(|party| *party != self.party && !self.snapshot.present.contains(party))
    }

    pub(super) fn players(&self) -> Markup {
        html! {
            @for (seat, place) in self.scene.places.iter().enumerate() {
                li.player.{ "seat-" (seat) } aria-current=[(self.scene.turn.seat() == Some(seat)).then_some("true")] {
                    (pawn(seat))
                    div.who {
                        span.name { (self.name(seat)) }
                        @if self.moment.game.winner() == Some(seat) { (picture("seats-crown")) }
                        @if let Some((symbol, text)) = self.badge(place) {
                            span.badge.{ "badge-" (symbol) } title=(text) { (icon(symbol)) span { (text) } }
                        }
                    }
                    div.score { (G::score(&self.scene, seat)) }
                }
            }
        }
    }

    fn badge(&self, place: &Place) -> Option<(&'static str, String)> {
        let language = self.language;
        match &place.occupant {
            Occupant::Computer(name) => Some(("computer", computer_title::<G>(name, language))),
            Occupant::Free => Some(("phone", t!(language, "table-free"))),
            _ if self.is_away(place) => Some(("offline", t!(language, "table-away"))),
            Occupant::Person(party) if *party != self.party => {
                Some(("phone", t!(language, "table-connected")))
            }
            Occupant::Person(_) => {
                (!self.scene.shared_screen).then(|| ("person", t!(language, "table-you")))
            }
        }
    }

    /// The log's lines for the steps after the first `known`, newest first.
    pub fn log(&self, known: usize) -> Markup {
        let fresh = self
            .moment
            .log
            .iter()
            .rev()
            .take_while(|(cursor, _)| *cursor > known);
        html! {
            @for (seat, text) in fresh.filter_map(|(_, event)| G::tell(event, &self.scene)) {
                li { @if let Some(seat) = seat { (pawn(seat)) } span { (text) } }
            }
        }
    }

    pub(super) fn tools(&self) -> Markup {
        let live = !self.replaying && !self.snapshot.awaits_consent();
        let decides = self.scene.may_act && matches!(self.scene.turn, Turn::Decide(_));
        let tools = [
            (
                "undo",
                "undo",
                live && self.snapshot.undo_target(&self.party).is_some(),
            ),
            ("redo", "redo", live && self.snapshot.can_redo(&self.party)),
            ("hint", "hint", decides),
            ("replay", "history", self.snapshot.moment.cursor > 0),
        ];
        html! {
            @for (name, symbol, enabled) in tools {
                button.tool id=(name) type="button" disabled[!enabled] {
                    (icon(symbol)) span { (t!(self.language, &format!("table-{name}"))) }
                }
            }
        }
    }

    /// Whatever needs an answer or a look: a request, a rematch, a fault.
    pub(super) fn notice(&self) -> Markup {
        let language = self.language;
        html! {
            @if let Some(request) = &self.snapshot.undo_request {
                (self.undo_notice(request))
            } @else if let Some(rematch) = &self.snapshot.rematch {
                div.notice { p { (t!(language, "table-rematch-ready")) }
                    a.button.primary href=(rematch) { (icon("rematch")) (t!(language, "table-rematch-join")) }
                }
            } @else if let Some(trouble) = &self.snapshot.trouble {
                div.notice.trouble { (icon("warning")) p { (trouble.message(language)) } }
            }
        }
    }

    fn undo_notice(&self, request: &UndoRequest) -> Markup {
        let language = self.language;
        let names = |party: &Party| self.snapshot.seating.names_of(party, language);
        let kind = if request.cursor < self.snapshot.moment.cursor {
            "undo"
        } else {
            "redo"
        };
        let answer = |accept: bool, key: &str| {
            html! {
                button.primary[accept] type="button" data-accept=(accept) { (t!(language, key)) }
            }
        };
        html! {
            @if request.by == self.party {
                div.notice {
                    @if let Some(party) = &request.declined_by {
                        p { (t!(language, "table-request-declined", name = names(party))) }
                        (answer(false, "shell-close"))
                    } @else {
                        @let waiting = request.waiting.iter().map(names).collect::<Vec<_>>().join(", ");
                        p { (t!(language, "table-request-waiting", names = waiting)) }
                        (answer(false, "table-request-withdraw"))
                    }
                }
            } @else if request.waiting.contains(&self.party) && request.declined_by.is_none() {
                div.notice {
                    p { (t!(language, "table-request", name = names(&request.by), kind = kind)) }
                    (answer(true, "table-request-accept"))
                    (answer(false, "table-request-decline"))
                }
            }
        }
    }

    /// Buttons of the form in which a guest types their name.
    pub(super) fn free_seats(&self) -> Markup {
        let places = self.scene.places.iter().enumerate();
        html! {
            @for (seat, place) in places.filter(|(_, place)| place.occupant == Occupant::Free && !self.is_host()) {
                button.{ "seat-" (seat) } name="seat" value=(seat) {
                    (pawn(seat)) (t!(self.language, "table-sit", name = place.name(seat, self.language)))
                }
            }
        }
    }
}
