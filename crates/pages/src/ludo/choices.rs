//! Choosing a move on the board: first the piece, then where it goes, then what it becomes.
//! A question with one answer is skipped, so a plain move is one click.

use maud::{Markup, html};
use podhradi_ludo::{Decision, Ludo, Move, Stop};

use super::army::Figure;
use super::geometry::{STEP, Spot};
use super::looks::{figure_art, kind_title};
use super::piece_effects::{PieceEffect, carry_out};
use super::shapes::{circle, tag};
use super::story::{Teller, percent, signed};
use super::trail::{losses, trail};
use crate::table::Scene;

/// A move that can be played now, and all that it would do.
pub struct OfferedMove {
    /// Its index among the decisions.
    pub choice: usize,
    pub words: String,
    chosen: Move,
    effects: Vec<PieceEffect>,
    /// The piece afterwards.
    after: Figure,
    /// Where it would be drawn.
    rest: Spot,
    chance: Option<f64>,
}

pub fn offers(scene: &Scene<'_, Ludo>) -> Vec<OfferedMove> {
    let teller = Teller::of(scene);
    let offer = |(choice, decision): (usize, &Decision)| {
        let chosen = decision.as_move()?;
        let (_, events) = scene.view.preview(choice).ok()?;
        let mut army = scene.memory.army.clone();
        let effects = carry_out(&mut army, &events);
        let (mover, scenery) = (effects.first()?.figure, &scene.memory.scenery);
        Some(OfferedMove {
            choice,
            words: teller.outcome(&events),
            chosen,
            after: army.0[mover],
            rest: army.places(&scenery.setup, &scenery.geometry)[mover],
            effects,
            chance: scene.hint.and_then(|chances| chances.get(choice).copied()),
        })
    };
    scene
        .decisions
        .iter()
        .enumerate()
        .filter_map(offer)
        .collect()
}

/// The pieces that cannot be picked, if it is this browser that picks.
pub fn stops(scene: &Scene<'_, Ludo>) -> Vec<Stop> {
    if scene.decisions.is_empty() {
        Vec::new()
    } else {
        scene.view.stops()
    }
}

/// The offers in groups that agree on `key`.
fn grouped<'a, K: PartialEq>(
    offers: &[&'a OfferedMove],
    key: impl Fn(Move) -> K,
) -> Vec<Vec<&'a OfferedMove>> {
    let mut groups: Vec<Vec<&OfferedMove>> = Vec::new();
    for &offer in offers {
        match groups
            .iter_mut()
            .find(|group| key(group[0].chosen) == key(offer.chosen))
        {
            Some(group) => group.push(offer),
            None => groups.push(vec![offer]),
        }
    }
    groups
}

pub struct Choices<'a, 's> {
    scene: &'a Scene<'s, Ludo>,
    offers: &'a [OfferedMove],
    by_piece: Vec<Vec<&'a OfferedMove>>,
}

impl<'a, 's> Choices<'a, 's> {
    pub fn new(scene: &'a Scene<'s, Ludo>, offers: &'a [OfferedMove]) -> Self {
        let all: Vec<_> = offers.iter().collect();
        Self {
            scene,
            offers,
            by_piece: grouped(&all, |chosen| (chosen.from, chosen.kind)),
        }
    }

    /// Every figure that could make this move. In the yard there may be several.
    fn holders(&self, offer: &OfferedMove) -> impl Iterator<Item = Spot> {
        let memory = self.scene.memory;
        let mover = memory.army.0[offer.effects[0].figure];
        let figures = memory.army.0.iter().zip(&memory.places);
        figures
            .filter(move |(figure, _)| **figure == mover)
            .map(|(_, &spot)| spot)
    }

    fn landing(&self, offer: &OfferedMove) -> Spot {
        let spot = self
            .scene
            .memory
            .scenery
            .spot(offer.effects[0].figure, offer.chosen.to);
        // A stand in the goal is too small to aim at.
        Spot {
            radius: spot.radius.max(0.39 * STEP),
            ..spot
        }
    }

    fn ending(&self, offer: &OfferedMove) -> Spot {
        self.scene
            .memory
            .scenery
            .spot(offer.effects[0].figure, offer.after.at)
    }

    /// The glow and the ways of previews, which lie under the pieces.
    pub fn underlay(&self) -> Markup {
        html! {
            @for offer in self.offers {
                g class={ "preview seat-" (offer.after.seat) } id={ "ludo-way-" (offer.choice) } {
                    (trail(&self.scene.memory.scenery, &offer.effects))
                }
            }
            // A light ring and a dark one, so that one of them stands out on any ground.
            @for (class, beyond) in [("halo aura", 17.0), ("halo rim", 10.0), ("halo", 3.0)] {
                @for spot in self.by_piece.iter().flat_map(|group| self.holders(group[0])) {
                    (circle(class, Spot { radius: spot.radius + beyond, ..spot }))
                }
            }
            @for group in &self.by_piece {
                @if let Some(top) = self.holders(group[0]).min_by_key(|spot| spot.centre.1 as i32) { (pointer(top)) }
            }
        }
    }

    pub fn draw(&self) -> Markup {
        let Some(first) = self.offers.first() else {
            return Markup::default();
        };
        let scenery = &self.scene.memory.scenery;
        html! {
            g class={ "seat-" (first.after.seat) } {
                @for offer in self.offers {
                    g.preview id={ "ludo-preview-" (offer.choice) } {
                        (circle("ending", self.ending(offer)))
                        g.figure.ghost { (figure_art(self.scene.view.rules(), offer.after.seat, offer.after.kind, offer.rest)) }
                        (losses(scenery, &offer.effects))
                    }
                }
                @if let [only] = &self.by_piece[..] && only.len() > 1 {
                    (self.stopped())
                    (self.piece_menus(only, true))
                } @else {
                    (self.pieces())
                }
            }
        }
    }

    /// Pointing at a piece that cannot move, or tapping it, shows why.
    fn stopped(&self) -> Markup {
        let (memory, seat) = (self.scene.memory, self.offers[0].after.seat);
        html! {
            @for (index, Stop { piece, .. }) in stops(self.scene).into_iter().enumerate() {
                g.stopped data-preview={ "ludo-stop-" (index) } {
                    @for (figure, &spot) in memory.army.0.iter().zip(&memory.places) {
                        @if (figure.seat, figure.kind, figure.at) == (seat, piece.kind, piece.at) { (circle("grip", spot)) }
                    }
                }
            }
        }
    }

    fn pieces(&self) -> Markup {
        html! {
            g.menu.open {
                // A finger may miss a small piece, or prefer the square that it goes to.
                g aria-hidden="true" {
                    @for group in &self.by_piece {
                        (self.answer(group, "piece", None, html! {
                            @for spot in self.holders(group[0]) { (circle("reach", Spot { radius: 0.9 * STEP, ..spot })) }
                        }))
                    }
                    (self.stopped())
                    @for group in self.by_piece.iter().filter(|group| group.len() == 1) {
                        (self.answer(group, "piece", None, circle("target", self.landing(group[0]))))
                    }
                }
                @for group in &self.by_piece {
                    @let Move { from, kind, .. } = group[0].chosen;
                    @let title = kind_title(self.scene.view.rules(), kind, self.scene.language);
                    @let name = t!(self.scene.language, "ludo-pick-piece", title = title, at = from);
                    (self.answer(group, "piece", Some(name), html! {
                        @for spot in self.holders(group[0]) { (circle("grip", Spot { radius: spot.radius + 5.0, ..spot })) }
                        (self.chance(group, self.scene.memory.places[group[0].effects[0].figure]))
                    }))
                }
            }
            @for group in self.by_piece.iter().filter(|group| group.len() > 1) {
                (self.piece_menus(group, false))
            }
        }
    }

    /// The questions about one piece, which are open from the start if it `is_alone` to move.
    fn piece_menus(&self, group: &[&OfferedMove], is_alone: bool) -> Markup {
        let by_square = grouped(group, |chosen| chosen.to);
        let question = |upgrade| {
            t!(
                self.scene.language,
                if upgrade {
                    "ludo-do-upgrade"
                } else {
                    "ludo-do-square"
                }
            )
        };
        let holder = self.scene.memory.places[group[0].effects[0].figure];
        html! {
            g.menu.open[is_alone] id=[(!is_alone).then(|| menu_id("piece", group))] data-asks=(question(by_square.len() == 1)) {
                (circle("picked", Spot { radius: holder.radius + 7.0, ..holder }))
                @if by_square.len() == 1 {
                    (self.upgrades(group))
                } @else {
                    @for group in &by_square { (self.square(group)) }
                }
            }
            @for group in by_square.iter().filter(|group| group.len() > 1 && by_square.len() > 1) {
                g.menu id=(menu_id("square", group)) data-asks=(question(true)) { (self.upgrades(group)) }
            }
        }
    }

    fn square(&self, group: &[&OfferedMove]) -> Markup {
        let (spot, Move { from, to, .. }) = (self.landing(group[0]), group[0].chosen);
        let shape = html! {
            (circle("option-rim", spot))
            (circle("option", spot))
            (tag("distance", spot, 1.0, signed(i16::from(to) - i16::from(from))))
            (self.chance(group, spot))
        };
        self.answer(group, "square", Some(group[0].words.clone()), shape)
    }

    /// A row of the kinds on offer, beside the upgrade square and inside the board.
    fn upgrades(&self, group: &[&OfferedMove]) -> Markup {
        let size = self.scene.memory.scenery.geometry.size;
        let (radius, square) = ((size * 0.055).round(), self.ending(group[0]));
        let (gap, (x, y)) = (radius * 2.2, square.centre);
        let half = gap * (group.len() - 1) as f32 / 2.0;
        let left = (x - half).clamp(gap * 0.7, size - 2.0 * half - gap * 0.7);
        let row = y + (square.radius + gap * 0.7).copysign(size / 2.0 - y);
        html! {
            path.balloon d=(format!("M{left:.0} {row:.0}h{:.0}", 2.0 * half)) stroke-width=((gap * 1.15).round()) {}
            path.balloon d=(format!("M{x} {:.0}V{row:.0}", y + square.radius.copysign(row - y))) stroke-width="24" {}
            @for (count, &offer) in group.iter().enumerate() {
                @let spot = Spot { centre: ((left + gap * count as f32).round(), row.round()), radius };
                (self.answer(&[offer], "kind", Some(offer.words.clone()), html! {
                    (circle("option", spot))
                    g.figure { (figure_art(self.scene.view.rules(), offer.after.seat, offer.after.kind, Spot { radius: radius * 0.66, centre: (spot.centre.0, spot.centre.1 + (radius * 0.12).round()) })) }
                    (self.chance(&[offer], spot))
                }))
            }
        }
    }

    /// What plays the one move of `group`, or else opens the next question. With a `name` it is
    /// a button, and without one only a larger target for that button.
    fn answer(
        &self,
        group: &[&OfferedMove],
        question: &str,
        name: Option<String>,
        shape: Markup,
    ) -> Markup {
        let only = if let [only] = group { Some(only) } else { None };
        let name = name.map(|name| {
            let name = match only {
                Some(only) if question == "piece" => format!("{name}: {}", only.words),
                _ => name,
            };
            match best_chance(group) {
                Some(chance) => format!("{name} ({})", percent(chance, self.scene.language)),
                None => name,
            }
        });
        let is_first = name.is_some() && group[0].choice == self.offers[0].choice;
        html! {
            g.answer role=[name.as_ref().map(|_| "button")] tabindex=[name.as_ref().map(|_| 0)] aria-label=[&name]
                data-first[is_first] data-choice=[only.map(|only| only.choice)]
                data-preview=[only.map(|only| format!("ludo-way-{0} ludo-preview-{0} ludo-words-{0}", only.choice))]
                data-menu=[only.is_none().then(|| menu_id(question, group))] { (shape) }
        }
    }

    /// After a hint, the chance of winning with the best move of `group`.
    fn chance(
        &self,
        group: &[&OfferedMove],
        Spot {
            centre: (x, y),
            radius,
        }: Spot,
    ) -> Markup {
        let Some(chance) = best_chance(group) else {
            return Markup::default();
        };
        // A large board is shown small, and the figure still has to be read.
        let scale = (self.scene.memory.scenery.geometry.size / (13.0 * STEP)).clamp(1.0, 1.3);
        html! {
            g.chance.best[is_best(self.scene, chance)] transform=(format!("translate({x} {:.0})scale({scale:.2})", y + radius + 4.0)) {
                rect x="-48" y="-21" width="96" height="42" rx="21" {}
                text y="11" { (percent(chance, self.scene.language)) }
            }
        }
    }
}

/// An arrowhead over a piece that can be picked, for those who cannot tell the glow by its colour.
fn pointer(
    Spot {
        centre: (x, y),
        radius,
    }: Spot,
) -> Markup {
    html! { path.halo.pointer d=(format!("M{x} {:.0}l-19-27h38z", y - radius * 1.25)) {} }
}

/// Whether the hint has no better chance than this.
pub fn is_best(scene: &Scene<'_, Ludo>, chance: f64) -> bool {
    (scene.hint).is_some_and(|all| all.iter().all(|&other| other <= chance))
}

fn best_chance(group: &[&OfferedMove]) -> Option<f64> {
    group
        .iter()
        .filter_map(|offer| offer.chance)
        .reduce(f64::max)
}

fn menu_id(question: &str, group: &[&OfferedMove]) -> String {
    format!("ludo-{question}-{}", group[0].choice)
}
