//! The page on which a bot is written, tried and handed in.

use maud::{Markup, html};
use podhradi_arena::ScriptLanguage;
use podhradi_model::class::{
    BotTrial, ClassBoard, ClassRules, Code, CodeVersion, HANDED_IN, PlayedGame, TrialPurpose,
};
use podhradi_model::{Language, Person, Refusal, Visitor};

use super::game::position_before;
use super::trial_card::{card, opponent_title};
use super::work::{rule_list, script_language_title};
use super::{ClassGame, cards, data, editor, guide};
use crate::art::icon;
use crate::page::upload_button;
use crate::person::PersonExt;
use crate::refusal::RefusalExt;

pub struct Workshop<'a, G: ClassGame> {
    pub author: &'a Person,
    pub draft: &'a Code,
    /// Rises with each saving. It is 0 for the starter bot.
    pub revision: i64,
    pub rules: &'a ClassRules,
    pub boards: &'a [ClassBoard],
    pub versions: &'a [CodeVersion],
    pub trial: Option<&'a BotTrial<G>>,
    pub sample: Markup,
    /// Why bots in the draft's language cannot run here.
    pub obstacle: Option<Refusal>,
}

impl<G: ClassGame> Workshop<'_, G> {
    pub fn page(&self, visitor: &Visitor) -> Markup {
        let language = visitor.language;
        let title = t!(language, &format!("class-{}-bot", G::NAME));
        let page = super::page(visitor, &title)
            .styles(G::STILL_STYLES)
            .styles(&["review", "class/workshop", "class/trial"])
            .styles(&["class/editor", "class/cards"]);
        page.art(G::ART).art(&["cards"]).scripts(&["class/workshop", "class/cards"]).body(html! {
            div #workshop data-address={ "/class/" (G::NAME) } data-follows={ "/class/" (G::NAME) "/live" }
                data-owner=(self.author.id.0) data-file=(self.author.title(language)) {
                section.card.bench {
                    header.row.wraps { h1 { (title) } (cards::switch(language)) (self.file_tools(language)) }
                    @if let Some(obstacle) = &self.obstacle { p.form-error { (obstacle.message(language)) } }
                    (cards::table(G::KIND, self.draft.script_language, language))
                    (editor::editor(self.draft, self.revision, language))
                    (self.actions(language))
                }
                section.card.companion { (self.tabs(language)) }
                p #news .unseen role="status" {}
            }
        })
    }

    fn file_tools(&self, language: Language) -> Markup {
        html! {
            nav.choices aria-label=(t!(language, "class-dialect")) {
                @for script_language in [ScriptLanguage::Python, ScriptLanguage::JavaScript] {
                    a href={ "?extension=" (script_language.extension()) } aria-current=[(script_language == self.draft.script_language).then_some("true")] {
                        (script_language_title(script_language))
                    }
                }
            }
            div.row.file-tools {
                (upload_button(&format!("/class/{}/open", G::NAME), &t!(language, "class-open")))
                button #download type="button" { (icon("save")) span { (t!(language, "class-download")) } }
            }
        }
    }

    fn actions(&self, language: Language) -> Markup {
        let chosen = match self.trial.map(|trial| &trial.purpose) {
            Some(TrialPurpose::Try { opponent }) => opponent.as_str(),
            _ => G::YARDSTICKS[0],
        };
        html! {
            div.bench-actions {
                label.field {
                    (t!(language, "class-opponent"))
                    select #opponent {
                        @for &name in G::PLAYERS.iter().chain([&HANDED_IN]) {
                            option value=(name) selected[name == chosen] { (opponent_title::<G>(name, language)) }
                        }
                    }
                }
                label.field {
                    (t!(language, "class-rules"))
                    (rule_list::<G>(self.boards, Some(self.rules), language))
                }
                button #try .primary type="button" { (icon("play")) (t!(language, "class-try")) }
                button #duel type="button" { (icon("dice")) (t!(language, "class-duel")) }
                button #hand-in type="button" { (icon("check")) (t!(language, "class-hand-in")) }
            }
        }
    }

    fn tabs(&self, language: Language) -> Markup {
        let shown = if self.trial.is_some() {
            "result"
        } else {
            "data"
        };
        let tabs = [
            (
                "card-code",
                cards::listing(self.draft.script_language, language),
            ),
            (
                "data",
                html! { (self.sample) (editor::fields::<G>(language)) },
            ),
            ("result", card(self.trial, language)),
            (
                "tutorial",
                guide::steps(G::KIND, self.draft.script_language, language),
            ),
            ("versions", versions(self.versions, language)),
        ];
        html! {
            div role="tablist" {
                @for (name, _) in &tabs {
                    button id={ (name) "-tab" } type="button" role="tab" aria-controls=(name) aria-selected=(*name == shown) hidden[*name == "card-code"]
                        tabindex=(if *name == shown { 0 } else { -1 }) { (t!(language, &format!("class-tab-{name}"))) }
                }
            }
            @for (name, content) in &tabs {
                div id=(name) role="tabpanel" aria-labelledby={ (name) "-tab" } tabindex="0" hidden[*name != shown] { (content) }
            }
        }
    }
}

/// The parts that change.
pub fn live<G: ClassGame>(
    card: Markup,
    own: &[CodeVersion],
    boards: &[ClassBoard],
    language: Language,
) -> Markup {
    html! { (card) (versions(own, language)) (rule_list::<G>(boards, None, language)) }
}

fn versions(own: &[CodeVersion], language: Language) -> Markup {
    html! { div #kept { (super::work::versions(own, true, language)) } }
}

pub fn no_sample(refusal: &Refusal, language: Language) -> Markup {
    html! {
        div #sample .stack {
            p.form-error { (refusal.message(language)) }
            button #another-sample type="button" { (icon("rematch")) (t!(language, "class-another-sample")) }
        }
    }
}

/// The step in the game's first two thirds at which the bot last had the widest choice.
fn telling_step<G: ClassGame>(played: &PlayedGame<G>) -> Option<usize> {
    let (mut game, steps) = (position_before(played, 0)?.game, &played.record.steps);
    let choices = steps[..steps.len() * 2 / 3].iter().map_while(|step| {
        let choices = if game.turn().seat() == Some(played.seat) {
            game.decisions().len()
        } else {
            0
        };
        step.play(&mut game, &mut ()).ok().and(Some(choices))
    });
    Some(choices.enumerate().max_by_key(|choices| choices.1)?.0)
}

/// A real move, with what each of its fields means.
pub fn sample<G: ClassGame>(
    played: &PlayedGame<G>,
    script_language: ScriptLanguage,
    language: Language,
) -> Markup {
    let step = telling_step(played).unwrap_or(0);
    html! {
        div #sample .stack {
            div.row.spread {
                p { (t!(language, "class-sample")) }
                button #another-sample type="button" { (icon("rematch")) (t!(language, "class-another-sample")) }
            }
            (data::question(played, step, script_language, language))
        }
    }
}
