//! What the standings prove, in words.

use maud::{Markup, html};
use podhradi_arena::{DuelVerdict, Standings};

use podhradi_pages::art::icon;
use podhradi_pages::language::Language;
use podhradi_pages::language::figures::{list, percent};

fn names(standings: &Standings, entrants: &[usize], language: Language) -> String {
    let label = |&entrant: &usize| standings.players[entrant].label.as_str();
    list(&entrants.iter().map(label).collect::<Vec<_>>(), language)
}

/// The one thing to take away.
pub fn headline(standings: &Standings, language: Language) -> Markup {
    let first = standings.ranking()[0];
    let (name, (_, close)) = (&standings.players[first].label, standings.below(first));
    let even = standings
        .duel
        .filter(|duel| duel.verdict == Some(DuelVerdict::Even));
    let (picture, title, remark) = if standings.ending.is_none() {
        (
            "chart",
            t!(language, "tournament-leads", name = name),
            t!(language, "tournament-so-far"),
        )
    } else if let Some(duel) = even {
        let share = percent(0.5 + duel.margin, 0, language);
        (
            "dice",
            t!(language, "tournament-even"),
            t!(language, "tournament-even-remark", share = share),
        )
    } else if close.is_empty() {
        (
            "trophy",
            t!(language, "tournament-strongest", name = name),
            t!(language, "tournament-strongest-remark"),
        )
    } else if !standings.has_real_difference() {
        (
            "dice",
            t!(language, "tournament-unproven"),
            t!(language, "tournament-unproven-remark"),
        )
    } else {
        let rivals = names(standings, &close, language);
        let remark = t!(
            language,
            "tournament-leads-remark",
            rivals = rivals,
            count = close.len()
        );
        (
            "chart",
            t!(language, "tournament-leads", name = name),
            remark,
        )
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
