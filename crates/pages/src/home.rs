//! The home page: three boxes on the table, each a click from play.

use maud::{Markup, html};
use podhradi_arena::GameKind;
use podhradi_model::{Language, Visitor};

use crate::art::icon;
use crate::page::Page;

pub fn page(visitor: &Visitor, games: Markup) -> Markup {
    let language = visitor.language;
    let is_nameless = (visitor.person.as_ref()).is_some_and(|person| person.name.is_empty());
    let people = html! {
        @if is_nameless {
            @let label = t!(language, "people-title");
            a.button.quiet href="/me" title=(label) { (icon("person")) span.label { (label) } }
        }
    };
    Page::new(visitor, &t!(language, "home-title")).tools(people).styles(&["lobby", "home"]).body(html! {
        header.town {
            div { h1 { "Podhradí" } p { (t!(language, "home-tagline")) } }
        }
        div.home {
            div.boxes {
                (game_box("maze", language))
                @for game in GameKind::names() { (game_box(game, language)) }
            }
            section {
                div.row.games-head {
                    h2 { (t!(language, "games-yours")) }
                    @if visitor.is_member() || visitor.people.len() > 1 {
                        a.button.quiet href="/scores" { (icon("trophy")) (t!(language, "scores-title")) }
                    }
                }
                (games)
            }
            section {
                h2 { (t!(language, "home-workshop")) }
                div.workshop {
                    @for (address, symbol, name) in [
                        ("/tournament", "trophy", "tournament"),
                        ("/ludo/designer", "pencil", "designer"),
                        ("/labyrinth/puzzle", "puzzle", "puzzle"),
                        ("/class", "computer", "class"),
                    ] {
                        @if visitor.is_host || name != "tournament" { a href=(address) {
                            (icon(symbol))
                            strong { (t!(language, &format!("home-{name}"))) }
                            span.aside { (t!(language, &format!("home-{name}-blurb"))) }
                        } }
                    }
                }
            }
            @if !visitor.can_share { (program_line(language)) }
        }
    })
}

/// Only whoever builds the site knows where they offer the program. The site serves its licences.
fn program_line(language: Language) -> Markup {
    html! {
        p.aside.row.spread.wraps {
            a href=[option_env!("PODHRADI_PROGRAM_URL")] { (t!(language, "site-program")) }
            a href="/licences" { (t!(language, "site-licences")) }
        }
    }
}

fn game_box(game: &str, language: Language) -> Markup {
    let name = t!(language, &format!("{game}-name"));
    html! {
        article.card.box {
            a href={ "/" (game) } {
                img src={ "/assets/art/scenes/box-" (game) ".svg" } alt="" width="480" height="300";
                h2 { (name) }
            }
            p { (t!(language, &format!("{game}-blurb"))) }
            form.row method="post" action={ "/" (game) "/new" } data-send {
                button.primary aria-label={ (t!(language, "shell-play")) ": " (name) } { (icon("play")) (t!(language, "shell-play")) }
                a.button.quiet href={ "/" (game) } { (t!(language, "home-more", game = game)) }
                a.button.quiet href={ "/" (game) "/rules" } { (t!(language, "shell-rules")) }
            }
        }
    }
}
