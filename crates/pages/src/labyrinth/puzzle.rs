//! The page of a puzzle.

use maud::{Markup, html};
use podhradi_game::{Game, Turn};
use podhradi_labyrinth::{Labyrinth, Puzzle};
use podhradi_model::{Language, Streak, Visitor};

use super::attempt::{ADDRESS, Help, PuzzleAttempt, Stake, TODAY};
use super::{Scene, story};
use crate::art::{icon, pawn, picture};
use crate::daily::{DayExt, StreakExt};
use crate::page::Page;
use crate::sound::mute_button;
use crate::table::TableGame;

impl PuzzleAttempt {
    pub fn page(&self, visitor: &Visitor, streak: Streak, stake: Option<Stake>) -> Markup {
        let language = visitor.language;
        let title = t!(language, "home-puzzle");
        let page = Page::new(visitor, &title)
            .section(Labyrinth::NAME)
            .styles(&["table", "panels", "notices", "daily", "labyrinth/puzzle"])
            .styles(Labyrinth::STYLES)
            .scripts(&["labyrinth/puzzle"])
            .art(&["daily"])
            .art(Labyrinth::ART)
            .tools(mute_button(language))
            .fills_window();
        page.body(html! { h1.unseen { (title) } (self.table(streak, stake, language)) })
    }

    fn table(&self, streak: Streak, stake: Option<Stake>, language: Language) -> Markup {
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
                div #stage .stage { (Labyrinth::board(&scene)) div.overlays { (self.ending(streak, stake, language)) } }
                div #controls { (Labyrinth::controls(&scene)) }
                div #toolbox .toolbox { (self.tools(stake, language)) }
                div #company .company { (self.levels(streak, language)) }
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

    fn ending(&self, streak: Streak, stake: Option<Stake>, language: Language) -> Markup {
        html! {
            @if self.game.winner().is_some() {
                div.notice {
                    @match stake {
                        Some(Stake::Won) => (streak.badge(language)),
                        Some(Stake::Helped) => p { (t!(language, "labyrinth-puzzle-helped")) },
                        Some(Stake::Past) => p { (t!(language, "daily-past")) },
                        Some(Stake::Open) | None => {},
                    }
                    a.button.primary href=(self.next()) data-first { (icon("puzzle")) (t!(language, "labyrinth-puzzle-another")) }
                }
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

    fn tools(&self, stake: Option<Stake>, language: Language) -> Markup {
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
                    @let question = (id == "hint" && stake == Some(Stake::Open)).then(|| t!(language, "labyrinth-puzzle-hint-question"));
                    button.tool id=(id) type="button" data-goes=(address) data-asks=[question] disabled[!enabled] {
                        (icon(symbol)) span { (t!(language, key)) }
                    }
                }
                a.button.tool #next href=(self.next()) { (icon("to-end")) span { (t!(language, "labyrinth-puzzle-next")) } }
            }
        }
    }

    fn levels(&self, streak: Streak, language: Language) -> Markup {
        html! {
            section.card.levels {
                h2 {
                    @match &self.day {
                        Some(day) => (t!(language, "labyrinth-puzzle-of", date = day.title(language))),
                        None => (t!(language, "labyrinth-puzzle-number", number = self.seed.to_string())),
                    }
                }
                p { (t!(language, "labyrinth-puzzle-task", count = self.turns)) }
                nav aria-label=(t!(language, "labyrinth-puzzle-levels")) {
                    @for turns in Puzzle::TURNS {
                        a.button href={ (ADDRESS) "?turns=" (turns) } aria-current=[(turns == self.turns && self.day.is_none()).then_some("true")] {
                            span.gems { @for _ in 0..turns { (picture("treasures-gem")) } }
                            (t!(language, "labyrinth-puzzle-level", count = turns))
                        }
                    }
                    a.button.today href=(TODAY) aria-current=[self.day.is_some().then_some("true")] {
                        span.streak.burning[streak.done_today] { (picture("daily-flame")) @if streak.days > 0 { (streak.days) } }
                        (t!(language, "labyrinth-puzzle-today"))
                    }
                }
                @if streak.best > 0 { p { (streak.badge(language)) } }
            }
        }
    }
}
