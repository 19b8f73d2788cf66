//! Puzzles for one. The address holds the puzzle and the moves so far, so the server keeps nothing.

use maud::{Markup, html};
use podhradi_game::{Game, Turn};
use podhradi_labyrinth::{Hint, Labyrinth, Puzzle};
use serde::Deserialize;

use super::memory::Memory;
use super::{Scene, story};
use crate::art::{icon, pawn, picture};
use crate::language::Language;
use crate::motion::Timeline;
use crate::page::Page;
use crate::refusal::Refusal;
use crate::table::TableGame;
use crate::visitor::Visitor;

pub const ADDRESS: &str = "/labyrinth/puzzle";

#[derive(Clone, Deserialize)]
pub struct Asked {
    turns: Option<usize>,
    pub seed: Option<u64>,
    /// The index of each decision so far, with dots between them.
    #[serde(default)]
    moves: String,
    /// Whether to help from where the player stands.
    #[serde(default)]
    solution: bool,
}

struct Attempt {
    turns: usize,
    seed: u64,
    moves: String,
    game: Labyrinth,
    memory: Memory,
    /// How the last decision moved things.
    timeline: Timeline,
    help: Option<Help>,
}

enum Help {
    /// The way on from where the player stands, in the turns that are left.
    Plan(Option<Hint>),
    /// There is none. There was one after these moves, so many back.
    GoBack(String, usize),
}

impl Asked {
    fn turns(&self) -> usize {
        self.turns.unwrap_or(*Puzzle::TURNS.start())
    }

    /// The address of the puzzle of this length that comes from `seed`.
    pub fn with_seed(&self, seed: u64) -> String {
        format!("{ADDRESS}?turns={}&seed={seed}", self.turns())
    }
}

/// It searches, so it takes a while.
pub fn page(visitor: &Visitor, seed: u64, asked: Asked) -> Result<Markup, Refusal> {
    let language = visitor.language;
    let attempt = Attempt::replay(asked.turns(), seed, asked)
        .ok_or_else(|| Refusal::bad_input(t!(language, "labyrinth-puzzle-unknown")))?;
    let title = t!(language, "home-puzzle");
    let page = Page::new(visitor, &title)
        .section(Labyrinth::NAME)
        .styles(&["table", "panels", "notices", "labyrinth/puzzle"])
        .styles(Labyrinth::STYLES)
        .scripts(&["labyrinth/puzzle"])
        .art(Labyrinth::ART)
        .fills_window();
    Ok(page.body(html! { h1.unseen { (title) } (attempt.table(language)) }))
}

fn plan_in_time(game: &Labyrinth, turns: usize) -> Option<Hint> {
    let seat = game.turn().seat()?;
    let left = turns - game.view(None).turns_played() as usize;
    (game.hint(seat)).filter(|plan| plan.turns.len() + plan.walk.iter().len() <= left)
}

impl Attempt {
    fn replay(
        turns: usize,
        seed: u64,
        Asked {
            moves, solution, ..
        }: Asked,
    ) -> Option<Self> {
        let setup = Puzzle::generate(seed, turns)?.setup();
        let mut game = Labyrinth::start(&setup.with_turn_limit(Some(turns as u32))).ok()?;
        let (mut memory, mut timeline) = (Memory::default(), Timeline::default());
        let choices: Vec<_> = moves
            .split('.')
            .filter(|choice| !choice.is_empty())
            .collect();
        let mut positions = Vec::new();
        for choice in &choices {
            positions.push(game.clone());
            let mut events = Vec::new();
            game.decide(choice.parse().ok()?, &mut events).ok()?;
            timeline = Timeline::default();
            Labyrinth::follow(&mut memory, &game.view(None), &events, &mut timeline);
        }
        let help = (solution && game.winner().is_none()).then(|| {
            if let Some(plan) = plan_in_time(&game, turns) {
                return Help::Plan(Some(plan));
            }
            let kept = positions
                .iter()
                .rposition(|game| plan_in_time(game, turns).is_some())
                .unwrap_or(0);
            Help::GoBack(choices[..kept].join("."), choices.len() - kept)
        });
        Some(Self {
            turns,
            seed,
            moves,
            game,
            memory,
            timeline,
            help,
        })
    }

    fn address(&self, moves: &str) -> String {
        format!(
            "{ADDRESS}?turns={}&seed={}&moves={moves}",
            self.turns, self.seed
        )
    }

    fn table(&self, language: Language) -> Markup {
        let turn = self.game.turn();
        let scene = Scene {
            view: self.game.view(Some(0)),
            memory: &self.memory,
            turn,
            may_act: turn != Turn::Over,
            decisions: self.game.decisions(),
            me: Some(0),
            shared_screen: false,
            hint: match &self.help {
                Some(Help::Plan(plan)) => Some(plan),
                _ => None,
            },
            places: &[],
            language,
        };
        let timeline = serde_json::to_string(&self.timeline).unwrap_or_default();
        html! {
            div #puzzle.table.labyrinth data-timeline=(timeline) {
                div #status aria-live="polite" { (self.status(&scene)) }
                div #stage .stage { (Labyrinth::board(&scene)) div.overlays { (self.ending(language)) } }
                div #controls { (Labyrinth::controls(&scene)) }
                div #toolbox .toolbox { (self.tools(language)) }
                div.company { (self.levels(language)) }
            }
        }
    }

    fn status(&self, scene: &Scene<'_>) -> Markup {
        let language = scene.language;
        let (symbol, heading, text) = match (scene.turn, self.game.winner()) {
            (Turn::Over, Some(_)) => (
                picture("seats-crown"),
                t!(language, "labyrinth-puzzle-solved"),
                t!(language, "labyrinth-puzzle-best"),
            ),
            (Turn::Over, None) => (
                pawn(0),
                t!(language, "labyrinth-puzzle-missed"),
                t!(language, "labyrinth-puzzle-retry"),
            ),
            _ => (
                pawn(0),
                t!(
                    language,
                    "labyrinth-puzzle-turn",
                    turn = scene.view.turns_played() + 1,
                    turns = self.turns
                ),
                story::instruction(scene),
            ),
        };
        html! {
            div.status.seat-0.mine[scene.may_act].over[!scene.may_act] {
                (symbol) p { strong { (heading) } " " span { (text) } }
            }
        }
    }

    fn next(&self) -> String {
        format!("{ADDRESS}?turns={}", self.turns)
    }

    fn ending(&self, language: Language) -> Markup {
        html! {
            @if self.game.winner().is_some() {
                div.notice { a.button.primary href=(self.next()) data-first { (icon("puzzle")) (t!(language, "labyrinth-puzzle-another")) } }
            } @else if let Some(Help::GoBack(moves, count)) = &self.help {
                div.notice {
                    p { (t!(language, "labyrinth-puzzle-astray")) }
                    button.primary #go-back type="button" data-goes={ (self.address(moves)) "&solution=true" } data-first {
                        (icon("undo")) (t!(language, "labyrinth-puzzle-go-back", count = *count))
                    }
                }
            } @else if self.game.turn() == Turn::Over {
                div.notice {
                    button.primary type="button" data-goes=(self.address("")) data-first { (icon("to-start")) (t!(language, "labyrinth-puzzle-again")) }
                }
            }
        }
    }

    fn tools(&self, language: Language) -> Markup {
        let earlier = self
            .moves
            .rsplit_once('.')
            .map_or("", |(earlier, _)| earlier);
        let begun = !self.moves.is_empty();
        let tools = [
            ("undo", "undo", "table-undo", self.address(earlier), begun),
            (
                "restart",
                "to-start",
                "labyrinth-puzzle-restart",
                self.address(""),
                begun,
            ),
            (
                "hint",
                "hint",
                "table-hint",
                self.address(&self.moves) + "&solution=true",
                self.game.winner().is_none(),
            ),
        ];
        html! {
            div #tools {
                @for (id, symbol, key, address, enabled) in tools {
                    button.tool id=(id) type="button" data-goes=(address) disabled[!enabled] {
                        (icon(symbol)) span { (t!(language, key)) }
                    }
                }
                a.button.tool #next href=(self.next()) { (icon("to-end")) span { (t!(language, "labyrinth-puzzle-next")) } }
            }
        }
    }

    fn levels(&self, language: Language) -> Markup {
        html! {
            section.card.levels {
                h2 { (t!(language, "labyrinth-puzzle-number", number = self.seed.to_string())) }
                p { (t!(language, "labyrinth-puzzle-task", count = self.turns)) }
                nav aria-label=(t!(language, "labyrinth-puzzle-levels")) {
                    @for turns in Puzzle::TURNS {
                        a.button href={ (ADDRESS) "?turns=" (turns) } aria-current=[(turns == self.turns).then_some("true")] {
                            span.gems { @for _ in 0..turns { (picture("treasures-gem")) } }
                            (t!(language, "labyrinth-puzzle-level", count = turns))
                        }
                    }
                }
            }
        }
    }
}
