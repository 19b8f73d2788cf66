//! What one browser shows, so that it is sent only what has changed.

use std::collections::{BTreeMap, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};

use podhradi_model::{Refusal, Visitor};
use podhradi_pages::motion::Timeline;
use podhradi_pages::refusal::RefusalExt;
use podhradi_pages::table::{
    RenderedPosition, SeatingExt, Snapshot, TableGame, TableView, address,
};
use serde::Serialize;

use crate::access::Access;
use crate::live;
use crate::table::games::server_facts;

#[derive(Clone, Copy, PartialEq, Serialize, ts_rs::TS)]
struct Standing {
    /// Names the position. A move must repeat it.
    position: u32,
    /// The steps played in what is shown, and in the game.
    cursor: usize,
    played: usize,
    replaying: bool,
    beat_ms: u16,
    /// Whether this browser runs the table.
    host: bool,
    /// Whether the hint for this position has come.
    hinted: bool,
}

#[derive(Serialize, ts_rs::TS)]
#[ts(rename = "TableUpdate")]
pub(super) struct Update<'a> {
    #[serde(flatten)]
    standing: Standing,
    /// Each seat's colour. The page is drawn for them as a whole.
    colours: Vec<usize>,
    /// The address of the copy in which the game's end is undone.
    copy: Option<String>,
    regions: BTreeMap<&'static str, String>,
    /// Lines to put on top of the log. Without them, a `log` region replaces it.
    news: Option<String>,
    timeline: Option<&'a Timeline>,
    /// Why the hint that was asked for will not come.
    no_hint: Option<String>,
}

pub struct Screen<G: TableGame> {
    /// The step of the replay that is shown instead of the present.
    pub past: Option<RenderedPosition<G>>,
    /// The hint, and the position that it is for.
    pub hint: Option<(u32, G::Hint)>,
    /// Why it will not come, until the browser has been told.
    pub no_hint: Option<Refusal>,
    standing: Option<Standing>,
    hashes: HashMap<&'static str, u64>,
    names: u64,
    needs_invitation: bool,
}

impl<G: TableGame> Default for Screen<G> {
    fn default() -> Self {
        Self {
            past: None,
            hint: None,
            no_hint: None,
            standing: None,
            hashes: HashMap::new(),
            names: 0,
            needs_invitation: true,
        }
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl<G: TableGame> Screen<G> {
    pub fn invitation_changed(&mut self) {
        self.needs_invitation = true;
    }

    /// The message that brings the browser up to date, if it is not.
    pub fn update(
        &mut self,
        bots: &[&str],
        access: &Access,
        id: &str,
        visitor: &Visitor,
        snapshot: &Snapshot<G>,
    ) -> Option<String> {
        let hint = self
            .hint
            .as_ref()
            .filter(|hint| hint.0 == snapshot.position)
            .map(|hint| &hint.1);
        let table_view = TableView::new(
            server_facts(bots, access),
            id,
            visitor,
            snapshot,
            self.past.as_ref(),
            hint,
        );
        let now = Standing {
            position: snapshot.position,
            cursor: table_view.rendered.cursor,
            played: snapshot.rendered.cursor,
            replaying: table_view.replaying,
            beat_ms: snapshot.seating.pace.beat_ms(),
            host: table_view.runs_table(),
            hinted: hint.is_some(),
        };
        let before = self.standing.replace(now);
        let stepped = before.is_some_and(|before| {
            let by_a_move = now.position == before.position + 1 && !snapshot.rewound;
            before.replaying == now.replaying
                && now.cursor == before.cursor + 1
                && (now.replaying || by_a_move)
        });

        let mut regions = BTreeMap::new();
        for (id, markup) in table_view.regions() {
            let drawn = hash(&markup.0);
            if self.hashes.insert(id, drawn) != Some(drawn) {
                regions.insert(id, markup.0);
            }
        }
        let seats = 0..snapshot.seating.players();
        let names = hash(snapshot.seating.names(seats, visitor.language));
        let renamed = std::mem::replace(&mut self.names, names) != names;
        let has_moved = before.is_none_or(|before| {
            Standing {
                hinted: now.hinted,
                ..before
            } != now
        });
        if renamed || (!stepped && has_moved) {
            regions.insert("log", table_view.log(0).0);
        }
        if std::mem::take(&mut self.needs_invitation) && table_view.runs_table() {
            regions.insert(
                "invitation",
                table_view.invitation(&access.network.reach()).0,
            );
        }
        let no_hint = (self.no_hint.take()).map(|refusal| refusal.message(visitor.language));
        if regions.is_empty() && before == Some(now) && no_hint.is_none() {
            return None;
        }
        Some(live::update(Update {
            standing: now,
            colours: snapshot.seating.colours(),
            copy: (snapshot.seating.copy.as_ref()).map(|copy| address(G::NAME, copy)),
            news: (stepped && !renamed).then(|| table_view.log(now.cursor - 1).0),
            timeline: (stepped && now.beat_ms > 0).then_some(&table_view.rendered.timeline),
            regions,
            no_hint,
        }))
    }
}
