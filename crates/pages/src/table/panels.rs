//! What surrounds the board in both games.

use maud::{Markup, html};
use podhradi_game::{Seat, Turn};
use podhradi_model::Language;
use podhradi_model::table::{Level, Occupant, PlayerId, TableSeat};

use super::levels::level_face;
use super::view::TableView;
use super::{TableGame, TableSeatExt, address};
use crate::art::{icon, pawn, picture};
use crate::language::LanguageExt;

/// A built-in player's title, or an outside bot's own name.
pub(super) fn computer_title<G: TableGame>(name: &str, language: Language) -> String {
    if G::PLAYERS.contains(&name) {
        language.player_title(G::NAME, name)
    } else {
        name.to_owned()
    }
}

impl<G: TableGame> TableView<'_, G> {
    pub(super) fn name(&self, seat: Seat) -> String {
        self.scene.places[seat].name(seat, self.language)
    }

    /// The one line that says whose turn it is and what to do.
    pub(super) fn status(&self) -> Markup {
        let (language, scene) = (self.language, &self.scene);
        let waits_for_others =
            || (scene.places.iter()).any(|place| !place.is_played_by(&self.attendee));
        let call = (scene.may_act && waits_for_others()).then(|| t!(language, "table-your-turn"));
        let is_forced = scene.decisions.len() == 1 && !self.snapshot.rewound;
        html! {
            @match (scene.turn.seat(), self.rendered.game.winner()) {
                (Some(seat), _) => div.status.{ "seat-" (seat) }.mine[scene.may_act] data-calls=[call] data-forced[is_forced] {
                    (pawn(seat))
                    p { strong { (self.name(seat)) } " " span { (self.doing(seat)) } }
                },
                (None, Some(seat)) => div.status.over.{ "seat-" (seat) } {
                    (picture("seats-crown"))
                    p { strong { (t!(language, "table-wins", name = self.name(seat))) } }
                    (self.afterwards())
                },
                (None, None) => div.status.over { p { strong { (t!(language, "table-draw")) } } (self.afterwards()) },
            }
        }
    }

    fn afterwards(&self) -> Markup {
        let rematch = html! { (icon("rematch")) (t!(self.language, "table-rematch")) };
        html! {
            @if !self.replaying {
                div.afterwards {
                    a.button #review href={ (self.address()) "/review" } { (icon("chart")) (t!(self.language, "table-review")) }
                    @if self.runs_table() {
                        form method="post" action={ (self.address()) "/rematch" } data-send { button.primary { (rematch) } }
                    } @else if let Some(id) = &self.snapshot.seating.rematch {
                        a.button.primary href=(address(G::NAME, id)) { (rematch) }
                    }
                }
            }
        }
    }

    fn doing(&self, seat: Seat) -> String {
        let place = &self.scene.places[seat];
        match place.occupant {
            _ if self.scene.may_act => G::instruction(&self.scene),
            _ if self.replaying => t!(self.language, "table-in-replay"),
            _ if self.snapshot.is_too_long() => t!(self.language, "table-cannot-go-on"),
            _ if self.is_shut_out(place) => t!(self.language, "table-awaits-sharing"),
            Occupant::Free => t!(self.language, "table-awaits-guest"),
            _ if !self.is_away(seat) => t!(self.language, "table-is-playing"),
            // A guest has been here, but a member may never have opened the game.
            _ if matches!(place.player(), Some(PlayerId::Guest(_))) => {
                t!(self.language, "table-awaits-return")
            }
            _ => t!(self.language, "table-awaits-person"),
        }
    }

    /// Whether the seat is for another device, which cannot reach the server.
    pub(super) fn is_shut_out(&self, place: &TableSeat) -> bool {
        self.server_facts.is_private
            && place.computer().is_none()
            && !place.is_played_by(&self.attendee)
    }

    pub(super) fn is_away(&self, seat: Seat) -> bool {
        let place = &self.scene.places[seat];
        place.player().is_some()
            && !place.is_played_by(&self.attendee)
            && self.snapshot.are_all_away(&[seat])
    }

    pub(super) fn players(&self) -> Markup {
        html! {
            @for (seat, place) in self.scene.places.iter().enumerate() {
                li.player.{ "seat-" (seat) } aria-current=[(self.scene.turn.seat() == Some(seat)).then_some("true")] {
                    (pawn(seat))
                    div.who {
                        span.name { (self.name(seat)) }
                        @if self.rendered.game.winner() == Some(seat) { (picture("seats-crown")) }
                        @if let Some((symbol, text)) = self.badge(seat) {
                            span.badge.{ "badge-" (symbol) } title=(text) {
                                (place.computer().and_then(Level::of_player).map_or_else(|| icon(symbol), level_face))
                                span { (text) }
                            }
                        }
                    }
                    div.score { (G::score(&self.scene, seat)) }
                }
            }
        }
    }

    fn badge(&self, seat: Seat) -> Option<(&'static str, String)> {
        let (language, place) = (self.language, &self.scene.places[seat]);
        let (symbol, key) = match &place.occupant {
            Occupant::Computer(name) if !place.name.is_empty() => {
                return Some(("computer", computer_title::<G>(name, language)));
            }
            Occupant::Computer(_) => ("computer", "table-computer"),
            Occupant::Free if self.is_over() => return None,
            Occupant::Free => ("phone", "table-free"),
            _ if self.is_away(seat) => ("offline", "table-away"),
            _ if !place.is_played_by(&self.attendee) => ("phone", "table-connected"),
            _ if self.scene.shared_screen => return None,
            _ => ("person", "table-you"),
        };
        Some((symbol, t!(language, key)))
    }

    /// The log's lines for the steps after the first `known`, newest first.
    pub fn log(&self, known: usize) -> Markup {
        let fresh = self
            .rendered
            .log
            .iter()
            .rev()
            .take_while(|(cursor, _)| *cursor > known);
        html! {
            @for (seat, text) in fresh.filter_map(|(_, event)| G::tell(event, &self.scene)) {
                li class=[seat.map(|seat| format!("seat-{seat}"))] { (text) }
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
                live && self.snapshot.undo_target(&self.attendee).is_some(),
            ),
            (
                "redo",
                "redo",
                live && self.snapshot.can_redo(&self.attendee),
            ),
            ("hint", "hint", decides),
            ("replay", "history", self.snapshot.rendered.cursor > 0),
        ];
        html! {
            @for (name, symbol, enabled) in tools {
                // A finished game needs no hint, and a fifth button would not fit.
                @if name == "hint" && self.is_over() && self.runs_table() && !self.replaying {
                    button.tool #send-link type="button" data-sends-link={ (self.address()) "/link" } title=(t!(self.language, "link-send")) {
                        (icon("share")) span { (t!(self.language, "link-name")) }
                    }
                } @else {
                    button.tool id=(name) type="button" disabled[!enabled] {
                        (icon(symbol)) span { (t!(self.language, &format!("table-{name}"))) }
                    }
                }
            }
        }
    }
}
