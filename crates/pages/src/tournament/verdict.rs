//! What the standings prove, in words.

use maud::{Markup, html};
use podhradi_arena::{Standings, Verdict};
use podhradi_model::Language;

use crate::art::icon;
use crate::language::figures::{list, percent};

fn names(standings: &Standings, entrants: &[usize], language: Language) -> String {
    let label = |&entrant: &usize| standings.players[entrant].label.as_str();
    list(&entrants.iter().map(label).collect::<Vec<_>>(), language)
}

/// The one thing to take away.
pub fn headline(
    standings: &Standings,
    place: &dyn Fn(usize) -> Option<usize>,
    language: Language,
) -> Markup {
    let name = |entrant: usize| standings.players[entrant].label.as_str();
    let (picture, title, remark) = match standings.verdict() {
        Verdict::Leading(leader) => (
            "chart",
            t!(language, "tournament-leads", name = name(leader)),
            t!(language, "tournament-so-far"),
        ),
        Verdict::Tied(first) => (
            "dice",
            t!(
                language,
                "tournament-tied",
                names = names(standings, &first, language)
            ),
            match standings.ending {
                None => t!(language, "tournament-so-far"),
                Some(_) => t!(language, "tournament-tied-remark"),
            },
        ),
        Verdict::Even { share } => (
            "dice",
            t!(language, "tournament-even"),
            t!(
                language,
                "tournament-even-remark",
                share = percent(share, 0, language)
            ),
        ),
        Verdict::Strongest(leader) => (
            place(leader).map_or("chart", |_| "trophy"),
            t!(language, "tournament-strongest", name = name(leader)),
            if standings.players.iter().all(|player| player.games > 0) {
                t!(language, "tournament-strongest-remark")
            } else {
                t!(language, "tournament-strongest-of-played")
            },
        ),
        Verdict::Ahead { leader, rivals } => (
            "chart",
            t!(language, "tournament-leads", name = name(leader)),
            t!(
                language,
                "tournament-leads-remark",
                rivals = names(standings, &rivals, language),
                count = rivals.len()
            ),
        ),
        Verdict::Gauntlet {
            beats,
            loses_to,
            close,
        } => {
            let claims = [
                ("tournament-stronger", beats),
                ("tournament-weaker", loses_to),
                ("tournament-close", close),
            ];
            let claims = claims.iter().filter(|(_, others)| !others.is_empty());
            let claims = claims.map(|(claim, others)| {
                format!(
                    "{} {} {}.",
                    name(0),
                    t!(language, claim),
                    names(standings, others, language)
                )
            });
            (
                "chart",
                t!(language, "tournament-gauntlet-title", name = name(0)),
                claims.collect::<Vec<_>>().join(" "),
            )
        }
        _ => (
            "dice",
            t!(language, "tournament-unproven"),
            t!(language, "tournament-unproven-remark"),
        ),
    };
    html! {
        div.headline {
            span.medal.won[picture == "trophy"] { (icon(picture)) }
            div { h2 { (title) } p { (remark) } }
        }
    }
}

pub fn differences(standings: &Standings, language: Language) -> Markup {
    // Looking again and again would sooner or later find a difference that is not there.
    if standings.ending.is_none() {
        return html! { p.empty { (t!(language, "tournament-differences-later")) } };
    }
    if !standings.has_real_difference() {
        return html! { p.empty { (t!(language, "tournament-differences-none")) } };
    }
    html! {
        dl.differences {
            @for entrant in standings.ranking() {
                @let (weaker, close) = standings.below(entrant);
                @if !weaker.is_empty() || !close.is_empty() {
                    div {
                        dt { (standings.players[entrant].label) }
                        @if !weaker.is_empty() {
                            dd.real { b { (t!(language, "tournament-stronger")) } " " (names(standings, &weaker, language)) }
                        }
                        @if !close.is_empty() {
                            dd { b { (t!(language, "tournament-close")) } " " (names(standings, &close, language)) }
                        }
                    }
                }
            }
        }
    }
}
