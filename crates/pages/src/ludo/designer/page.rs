//! The designer's page, and the regions of it that an edit redraws.

use std::collections::BTreeMap;

use maud::{Markup, html};
use podhradi_game::Game;
use podhradi_ludo::{Ludo, RuleError};
use serde::Serialize;

use super::fitting::Fitting;
use super::settings::Settings;
use super::simulation::PLAYERS;
use super::workbench;
use crate::art::icon;
use crate::language::Language;
use crate::page::{Page, dialog, upload_button};
use crate::table::{SeatForm, TableGame};
use crate::visitor::Visitor;

const TABS: [(&str, &str); 3] = [
    ("board", "route"),
    ("die", "dice"),
    ("house-rules", "rules"),
];

/// The answer to an edit.
#[derive(Serialize, ts_rs::TS)]
#[ts(rename = "DesignerUpdate")]
pub struct Update {
    design: String,
    /// Markup by the id of its region.
    #[ts(type = "Record<string, string>")]
    regions: BTreeMap<&'static str, String>,
    /// Why the edit was not made, unless that concerns a key and stands below the key's control.
    complaint: Option<String>,
}

crate::message_types!("designer", Update);

impl Update {
    pub fn new(
        bots: &[&str],
        fitting: &Fitting,
        refused: Option<&RuleError>,
        visitor: &Visitor,
    ) -> Self {
        let regions = regions(bots, fitting, refused, visitor);
        let complaint = refused.filter(|error| error.key().is_none());
        Self {
            design: fitting.design.to_json(),
            regions: regions
                .map(|(id, markup)| (id, markup.into_string()))
                .into(),
            complaint: complaint.map(|error| super::cause(error, visitor.language)),
        }
    }
}

/// Each region's id and content.
fn regions(
    bots: &[&str],
    fitting: &Fitting,
    refused: Option<&RuleError>,
    visitor: &Visitor,
) -> [(&'static str, Markup); 9] {
    let language = visitor.language;
    let settings = Settings {
        fitting,
        refused,
        language,
    };
    [
        ("board-settings", settings.board()),
        ("die-settings", settings.die()),
        ("house-rules-settings", settings.house_rules()),
        ("more-faces", settings.more_faces()),
        ("plan", workbench::plan(fitting, language)),
        ("evenness", workbench::evenness(fitting, language)),
        ("notices", workbench::notices(fitting, language)),
        ("actions", actions(fitting, language)),
        ("seating", seating(bots, fitting, visitor)),
    ]
}

pub fn page(bots: &[&str], visitor: &Visitor, fitting: &Fitting) -> Markup {
    let language = visitor.language;
    let regions = regions(bots, fitting, None, visitor);
    let region = |name: &str| {
        html! { @for (id, markup) in regions.iter().filter(|(id, _)| *id == name) { div id=(id) { (markup) } } }
    };
    let title = t!(language, "home-designer");
    let page = Page::new(visitor, &title)
        .section("ludo")
        .styles(&[
            "ludo-board",
            "designer",
            "designer-settings",
            "tournament-charts",
            "designer-forecast",
        ])
        .scripts(&["designer/main"])
        .art(Ludo::ART)
        .tools(tools(language));
    page.body(html! {
        div #designer data-design=(fitting.design.to_json()) data-second-end=(t!(language, "designer-second-end")) {
            h1.unseen { (title) }
            section.card.settings aria-label=(t!(language, "designer-settings")) {
                fieldset.tabs aria-label=(t!(language, "designer-settings")) {
                    @for (index, (name, symbol)) in TABS.into_iter().enumerate() {
                        label {
                            input type="radio" name="tab" value=(name) checked[index == 0];
                            span { (icon(symbol)) (t!(language, &format!("designer-tab-{name}"))) }
                        }
                    }
                }
                @for (name, _) in TABS { (region(&format!("{name}-settings"))) }
            }
            section.workbench aria-label=(t!(language, "designer-tab-board")) {
                (workbench::palette(language))
                p #tool-hint aria-live="polite" {}
                (region("plan"))
                div.fairness {
                    label.switch { input #repeat type="checkbox" checked; (t!(language, "designer-repeat")) }
                    (region("evenness"))
                }
            }
            section.card.outlook {
                div.findings tabindex="0" role="group" aria-labelledby="forecast-title" {
                    h2 #forecast-title { (t!(language, "designer-forecast")) }
                    div aria-live="polite" { (region("notices")) }
                    (forecast_frame(language))
                }
                (region("actions"))
            }
            (dialog(language, "die-dialog", &t!(language, "designer-add-faces"), html! {
                (region("more-faces"))
                button.primary type="button" data-closes { (t!(language, "designer-done")) }
            }))
            (dialog(language, "play-dialog", &t!(language, "games-new"), html! {
                form.stack.new-game method="post" action="/ludo/new" data-send {
                    (region("seating"))
                    p.form-error role="alert" {}
                    button.primary.large { (icon("play")) (t!(language, "shell-play")) }
                }
            }))
        }
    })
}

fn tools(language: Language) -> Markup {
    html! {
        @for name in ["undo", "redo"] {
            @let label = t!(language, &format!("designer-{name}"));
            button.quiet id=(name) type="button" disabled title=(label) { (icon(name)) span.label { (label) } }
        }
        span.open-file { (upload_button("/ludo/designer/open", &t!(language, "designer-open"))) }
    }
}

fn forecast_frame(language: Language) -> Markup {
    html! {
        div.results #charts aria-busy="true" data-waiting=(t!(language, "designer-waiting")) {}
        div.stack #forecast-failure hidden {
            p.form-error role="alert" {}
            button type="button" { (t!(language, "designer-retry")) }
        }
        label.simulated {
            span { (t!(language, "designer-simulated")) }
            select #simulated-player {
                option value="" { (t!(language, "designer-suitable-player")) }
                @for name in PLAYERS { option value=(name) { (language.player_title(Ludo::NAME, name)) } }
            }
        }
        button #tournament type="button" { (icon("trophy")) (t!(language, "designer-tournament")) }
    }
}

fn actions(fitting: &Fitting, language: Language) -> Markup {
    let is_faulty = fitting.game.is_err();
    html! {
        p.heed { (icon("warning")) (t!(language, "designer-heed")) }
        button.primary.large #play type="button" disabled[is_faulty] { (icon("play")) (t!(language, "designer-play")) }
        button #download type="button" disabled[is_faulty] title=(t!(language, "designer-download-blurb")) {
            (icon("save")) (t!(language, "designer-download"))
        }
    }
}

/// As many seats as the board was made for. The expert is the one who knows special squares.
fn seating(bots: &[&str], fitting: &Fitting, visitor: &Visitor) -> Markup {
    let rules = fitting.game.as_ref().map(|setup| setup.rules().to_toml());
    html! {
        input type="hidden" name="rules" value=(rules.unwrap_or_default());
        (SeatForm::<Ludo>::new(fitting.plan.players(), &["expert"; 5]).fields(visitor, bots))
    }
}
