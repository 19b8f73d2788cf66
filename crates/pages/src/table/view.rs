//! A table as one visitor sees it. This is the one place that picks whose view a page gets.

use podhradi_model::table::Attendee;
use podhradi_model::{Language, Visitor};

use super::rendered_position::RenderedPosition;
use super::{Region, Scene, Snapshot, TableGame};

/// What a table's page shows of the server.
#[derive(Clone, Copy)]
pub struct ServerFacts<'a> {
    /// The outside bots that can be seated.
    pub bots: &'a [&'a str],
    /// Whether no other device can reach it.
    pub is_private: bool,
}

pub struct TableView<'a, G: TableGame> {
    pub(super) visitor: &'a Visitor,
    pub(super) server_facts: ServerFacts<'a>,
    id: &'a str,
    pub(super) attendee: Attendee,
    pub(super) language: Language,
    pub(super) snapshot: &'a Snapshot<G>,
    /// The present, or the step of the replay that they look at.
    pub rendered: &'a RenderedPosition<G>,
    pub replaying: bool,
    pub(super) scene: Scene<'a, G>,
}

impl<'a, G: TableGame> TableView<'a, G> {
    pub fn new(
        server_facts: ServerFacts<'a>,
        id: &'a str,
        visitor: &'a Visitor,
        snapshot: &'a Snapshot<G>,
        past: Option<&'a RenderedPosition<G>>,
        hint: Option<&'a G::Hint>,
    ) -> Self {
        let attendee = visitor.attendee();
        let rendered = past.unwrap_or(&snapshot.rendered);
        let (game, turn) = (&rendered.game, rendered.game.turn());
        let me = snapshot.seating.seat_shown_to(&attendee, turn.seat());
        let may_act =
            me.is_some() && me == turn.seat() && past.is_none() && !snapshot.is_too_long();
        let scene = Scene {
            view: game.view(me),
            memory: &rendered.memory,
            turn,
            may_act,
            decisions: if may_act { game.decisions() } else { &[] },
            me,
            shared_screen: snapshot.seating.seats_of(&attendee).count() > 1,
            hint: hint.filter(|_| may_act),
            places: &snapshot.seating.places,
            language: visitor.language,
        };
        Self {
            visitor,
            server_facts,
            id,
            attendee,
            language: visitor.language,
            snapshot,
            rendered,
            replaying: past.is_some(),
            scene,
        }
    }

    pub fn runs_table(&self) -> bool {
        self.snapshot.is_run_by(self.visitor)
    }

    /// The game itself, whichever step is shown.
    pub(super) fn is_over(&self) -> bool {
        self.snapshot.rendered.game.turn().seat().is_none()
    }

    pub(super) fn address(&self) -> String {
        super::address(G::NAME, self.id)
    }

    /// Everything on the page that can change.
    pub fn regions(&self) -> Vec<Region> {
        let mut regions = G::regions(&self.scene);
        regions.extend([
            ("controls", G::controls(&self.scene)),
            ("details", G::details(&self.scene)),
            ("status", self.status()),
            ("players", self.players()),
            ("tools", self.tools()),
            ("notice", self.notices()),
            ("free-seats", self.free_seats()),
            ("own-seats", self.own_seats()),
        ]);
        if self.runs_table() {
            regions.extend([
                ("seats", self.seats()),
                ("settings", self.settings()),
                ("save-warning", self.save_warning()),
            ]);
        }
        regions
    }
}
