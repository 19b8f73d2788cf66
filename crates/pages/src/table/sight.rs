//! A table as one visitor sees it. This is the one place that picks whose view a page gets.

use super::moment::Moment;
use super::seating::Party;
use super::{Region, Scene, Snapshot, TableGame};
use crate::language::Language;
use crate::visitor::Visitor;

pub struct Sight<'a, G: TableGame> {
    /// The outside bots that the host can seat.
    pub(super) bots: &'a [&'a str],
    id: &'a str,
    pub(super) party: Party,
    pub(super) language: Language,
    pub(super) snapshot: &'a Snapshot<G>,
    /// The present, or the step of the replay that they look at.
    pub moment: &'a Moment<G>,
    pub replaying: bool,
    pub(super) scene: Scene<'a, G>,
}

impl<'a, G: TableGame> Sight<'a, G> {
    pub fn new(
        bots: &'a [&'a str],
        id: &'a str,
        visitor: &Visitor,
        snapshot: &'a Snapshot<G>,
        past: Option<&'a Moment<G>>,
        hint: Option<&'a G::Hint>,
    ) -> Self {
        let party = Party::from(visitor);
        let moment = past.unwrap_or(&snapshot.moment);
        let (game, turn) = (&moment.game, moment.game.turn());
        let seats: Vec<_> = snapshot.seating.seats_of(&party).collect();
        let to_act = turn.seat().filter(|seat| seats.contains(seat));
        let me = if let [only] = seats[..] {
            Some(only)
        } else {
            to_act
        };
        let may_act = to_act.is_some() && past.is_none();
        let scene = Scene {
            view: game.view(me),
            memory: &moment.memory,
            turn,
            may_act,
            decisions: if may_act { game.decisions() } else { &[] },
            me,
            shared_screen: seats.len() > 1,
            hint: hint.filter(|_| may_act),
            places: &snapshot.seating.places,
            language: visitor.language,
        };
        Self {
            bots,
            id,
            party,
            language: visitor.language,
            snapshot,
            moment,
            replaying: past.is_some(),
            scene,
        }
    }

    pub(super) fn is_host(&self) -> bool {
        self.party == Party::Host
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
            ("notice", self.notice()),
            ("free-seats", self.free_seats()),
        ]);
        if self.is_host() {
            regions.extend([("seats", self.seats()), ("settings", self.settings())]);
        }
        regions
    }
}
