//! What a game supplies to be taught in the class.

use maud::Markup;
use podhradi_arena::{GameKind, with_game};
use podhradi_game::{History, Seat};
use podhradi_labyrinth::Labyrinth;
use podhradi_ludo::{Ludo, Preset};
use podhradi_model::Language;
use podhradi_model::class::{ClassRules, PlayedGame};

use crate::ludo::names::Named;
use crate::review::{Findings, Reviewed};
use crate::table::RenderedPosition;

pub trait ClassGame: Reviewed {
    /// The fields of a move that the workshop explains, each as `class-{game}-field-{name}`.
    const FIELDS: &'static [&'static str];
    /// All fields of `position`, each explained as `class-{game}-position-field-{name}`.
    const POSITION_FIELDS: &'static [&'static str];

    fn preset_title(name: &str, language: Language) -> String;

    /// Fits a review to the author of the bot with this seat and name.
    fn coach(
        _: &mut Findings,
        _: &History<Self>,
        _: &Self::Coaching,
        _: (Seat, &str),
        _: Language,
    ) {
    }
}

impl ClassGame for Ludo {
    const FIELDS: &'static [&'static str] = &[
        "from", "to", "end", "square", "captures", "kind", "becomes", "upgrade", "again", "home",
        "pass", "after",
    ];
    const POSITION_FIELDS: &'static [&'static str] = &[
        "you",
        "roll",
        "pieces",
        "lap",
        "finish",
        "track",
        "starts",
        "rules",
        "turn",
        "rolls",
        "turns_to_miss",
        "tries_left",
        "sixes_in_a_row",
        "kept_sixes",
        "is_sum",
        "may_keep_six",
        "places",
    ];

    fn preset_title(name: &str, language: Language) -> String {
        Preset::named(name).map_or_else(|| name.to_owned(), |preset| preset.title(language))
    }
}

impl ClassGame for Labyrinth {
    const FIELDS: &'static [&'static str] = &["distance", "reach", "to", "side", "line", "tile"];
    const POSITION_FIELDS: &'static [&'static str] = &[
        "you",
        "phase",
        "target",
        "board",
        "size",
        "spare",
        "players",
        "treasures",
        "targets",
        "barred",
        "score_to_win",
        "rules",
        "turn",
        "winner",
        "your_targets",
        "secret_cards",
        "any_order",
        "turns_played",
        "turn_limit",
    ];

    fn preset_title(name: &str, language: Language) -> String {
        t!(language, &format!("labyrinth-rules-{name}"))
    }

    fn coach(
        findings: &mut Findings,
        history: &History<Self>,
        detours: &Self::Coaching,
        (seat, name): (Seat, &str),
        language: Language,
    ) {
        if !detours.is_empty() {
            let has_missed = findings.lessons.iter().any(|lesson| lesson.seat == seat);
            let key = if has_missed {
                "class-labyrinth-missed"
            } else {
                "class-labyrinth-unready"
            };
            findings.verdicts[seat].words = t!(language, key, name = name);
        }
        findings.lessons.extend(crate::labyrinth::review::detours(
            history, detours, language,
        ));
        findings.method = t!(language, "class-labyrinth-method");
    }
}

pub trait ClassRulesExt {
    fn title(&self, game: GameKind, language: Language) -> String;
}

impl ClassRulesExt for ClassRules {
    fn title(&self, game: GameKind, language: Language) -> String {
        match &self.board {
            Some(name) => name.clone(),
            None => with_game!(game, G => G::preset_title(&self.text, language)),
        }
    }
}

/// The game before `step`.
pub(super) fn position_before<G: ClassGame>(
    played: &PlayedGame<G>,
    step: usize,
) -> Option<RenderedPosition<G>> {
    RenderedPosition::replay(
        G::start(&played.record.setup).ok()?,
        played.record.steps.get(..step)?,
    )
    .ok()
}

/// The board before `step`, as the bot sees it.
pub(super) fn picture_before<G: ClassGame>(played: &PlayedGame<G>, step: usize) -> Option<Markup> {
    let rendered = position_before(played, step)?;
    Some(G::still(
        &rendered.game.view(Some(played.seat)),
        &rendered.memory,
    ))
}
