//! The page on which a bot is written, tried and handed in.

use maud::{Markup, html};
use podhradi_arena::ScriptLanguage;
use podhradi_model::class::{
    BotTrial, ClassBoard, ClassRules, Code, CodeVersion, HANDED_IN, PlayedGame, Subject,
    TrialPurpose,
};
use podhradi_model::{Language, Person, Refusal, Visitor};

use super::game::position_before;
use super::notes::{Notes, Visit};
use super::trial_card::{card, opponent_title};
use super::work::{rule_list, script_language_title};
use super::{ClassGame, cards, data, editor, guide};
use crate::art::icon;
use crate::page::{Page, upload_button};
use crate::person::PersonExt;
use crate::refusal::RefusalExt;

/// What the workshops of bots and of solvers share: the code, and the tabs beside it.
pub struct Bench {
    pub subject: Subject,
    pub author: Person,
    pub draft: Code,
    /// Rises with each saving. It is 0 for the starter.
    pub revision: i64,
    pub versions: Vec<CodeVersion>,
    /// Why code in the draft's language cannot run here.
    pub obstacle: Option<Refusal>,
    pub notes: Notes,
    /// The draft is then a copy of that pupil's code, and is not saved.
    pub visit: Option<Visit>,
}

pub struct Workshop<'a, G: ClassGame> {
    pub bench: &'a Bench,
    pub rules: &'a ClassRules,
    pub boards: &'a [ClassBoard],
    pub trial: Option<&'a BotTrial<G>>,
    pub sample: Markup,
}

/// The data, the result and the tutorial, each with its id.
type Tabs = [(&'static str, Markup); 3];

/// `styles` are those of the game's pictures.
pub(super) fn page<'a>(visitor: &'a Visitor, title: &'a str, styles: &[&'a str]) -> Page<'a> {
    super::page(visitor, title)
        .styles(styles)
        .styles(&["class/workshop", "class/trial", "class/editor"])
        .scripts(&["class/workshop"])
}

impl Bench {
    pub(super) fn title(&self, language: Language) -> String {
        t!(language, &format!("class-{}-bot", self.subject))
    }

    pub(super) fn draw(
        &self,
        actions: Markup,
        tabs: Tabs,
        has_result: bool,
        language: Language,
    ) -> Markup {
        let game = self.subject.game();
        html! {
            div #workshop data-address={ "/class/" (self.subject) } data-follows={ "/class/" (self.subject) "/live" }
                data-owner=(self.author.id.0) data-file=(self.author.title(language)) {
                section.card.bench {
                    header.row.wraps {
                        h1 { (self.title(language)) }
                        @if game.is_some() { (cards::switch(language)) }
                        @if self.visit.is_none() { (self.file_tools(language)) }
                    }
                    @if let Some(obstacle) = &self.obstacle { p.form-error { (obstacle.message(language)) } }
                    @if let Some(game) = game { (cards::table(game, self.draft.script_language, language)) }
                    (editor::editor(self.subject, &self.draft, self.revision, language))
                    (actions)
                }
                section.card.companion {
                    @match &self.visit {
                        Some(visit) => (self.notes.visit(visit, language)),
                        None => (self.notes.draw(language)),
                    }
                    (self.tabs(tabs, has_result, language))
                }
                p #news .unseen role="status" {}
            }
        }
    }

    pub(super) fn hand_in_button(&self, language: Language) -> Markup {
        html! { @if self.visit.is_none() { button #hand-in type="button" { (icon("check")) (self.notes.hand_in_label(language)) } } }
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
                (upload_button(&format!("/class/{}/open", self.subject), &t!(language, "class-open")))
                button #download type="button" { (icon("save")) span { (t!(language, "class-download")) } }
            }
        }
    }

    fn tabs(&self, tabs: Tabs, has_result: bool, language: Language) -> Markup {
        let shown = tabs[usize::from(has_result)].0;
        let kept = ("versions", versions(&self.versions, language));
        let listing = |_| {
            (
                "card-code",
                cards::listing(self.draft.script_language, language),
            )
        };
        let cards = self.subject.game().map(listing);
        let tabs = Vec::from_iter(
            cards
                .into_iter()
                .chain(tabs)
                .chain(self.visit.is_none().then_some(kept)),
        );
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

impl<G: ClassGame> Workshop<'_, G> {
    pub fn page(&self, visitor: &Visitor) -> Markup {
        let (bench, language) = (self.bench, visitor.language);
        let tutorial = guide::steps(G::KIND, bench.draft.script_language, language);
        let tabs = [
            (
                "data",
                html! { (self.sample) (editor::fields::<G>(language)) },
            ),
            ("result", card(self.trial, language)),
            ("tutorial", tutorial),
        ];
        let title = bench.title(language);
        let page = page(visitor, &title, &[G::STILL_STYLES, &["review"]].concat());
        let content = bench.draw(self.actions(language), tabs, self.trial.is_some(), language);
        let page = page.styles(&["class/cards"]).scripts(&["class/cards"]);
        page.art(G::ART).art(&["cards"]).body(content)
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
                (self.bench.hand_in_button(language))
            }
        }
    }
}

/// The parts that change.
pub fn live<G: ClassGame>(
    card: Markup,
    own: &[CodeVersion],
    boards: &[ClassBoard],
    notes: &Notes,
    language: Language,
) -> Markup {
    html! { (notes.live(language)) (card) (versions(own, language)) (rule_list::<G>(boards, None, language)) }
}

pub(super) fn versions(own: &[CodeVersion], language: Language) -> Markup {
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
