//! The illustrated rules. Each picture is a short piece of road.

use maud::{Markup, html};
use podhradi_game::Seat;
use podhradi_ludo::{Draft, Kind, Ludo, Pairs, Picture, Preset, Rules, Square};
use podhradi_model::Visitor;

use super::army::pair_plate;
use super::die::face;
use super::geometry::{STEP, Spot};
use super::links::link;
use super::lobby::sample_board;
use super::looks::{figure_art, special_square, square_hue};
use super::names::Named;
use super::shapes::{ARROW, bow, circle, sign};
use super::trail::{bar, line, loss, scorch};
use crate::rules_page::{IllustratedRule, rules_page};
use crate::table::TableGame;

const SQUARES: u8 = 5;
/// The inventions that the page shows.
const SAMPLES: &[u8] = b"
    square.tailwind = { move = 2, colour = 'teal' }
    square.ladder = { to = 9, colour = 'brown' }
    square.jail = { miss = 1, colour = 'grey' }
    piece.bulldozer = { crushes = true, colour = 'yellow' }
    piece.gunner = { blast = 2, colour = 'grey' }
";

fn spot(index: u8) -> Spot {
    Spot {
        centre: (f32::from(index) * STEP, 0.0),
        radius: 44.0,
    }
}

/// Five squares under `content`, with the die's `rolls` above them.
fn strip(rolls: &[i8], content: &[Markup]) -> Markup {
    html! {
        svg.ludo-board viewBox="-62 -165 524 230" {
            path.kerb d="M0 0h400" stroke-width="111" {} path.road d="M0 0h400" stroke-width="104" {}
            @for index in 0..SQUARES { (circle("square", spot(index))) }
            @for (count, &roll) in rolls.iter().enumerate() {
                g transform={ "translate(" (85 * count as i32 - 45) " -160) scale(.75)" } { (face(roll, rolls)) }
            }
            g.seat-0 { @for part in content { (part) } }
        }
    }
}

/// A bow over the road, which ends in a ring.
fn goes(from: u8, to: u8) -> Markup {
    let above = |index| (spot(index).centre.0, -44.0);
    let path = bow(above(from.max(to)), above(from.min(to)));
    html! { (line(if to > from { "walk" } else { "leap" }, &path)) (circle("arrival", spot(to))) }
}

struct Illustrator(Rules);

impl Illustrator {
    fn figure(&self, seat: Seat, kind: Kind, spot: Spot) -> Markup {
        html! { g.figure.{ "seat-" (seat) } { (figure_art(&self.0, seat, kind, spot)) } }
    }

    fn stands(&self, kind: Kind, index: u8) -> Markup {
        self.figure(0, kind, spot(index))
    }

    fn pawn(&self, seat: Seat, index: u8) -> Markup {
        self.figure(seat, Kind::Normal, spot(index))
    }

    fn victim(&self, seat: Seat, index: u8) -> Markup {
        html! { (self.pawn(seat, index)) (loss(spot(index))) }
    }

    fn pair(&self, pairs: Pairs, index: u8) -> Markup {
        let half = |side: f32| Spot {
            centre: (spot(index).centre.0 + side * 24.0, 0.0),
            radius: 34.0,
        };
        html! {
            g.seat-1 { (pair_plate(pairs, spot(index))) }
            @for side in [-1.0, 1.0] { (self.figure(1, Kind::Normal, half(side))) }
        }
    }

    fn special(&self, square: Square, index: u8) -> Markup {
        special_square(
            &self.0,
            square,
            (square == Square::Teleport).then_some(0),
            spot(index),
            circle,
        )
    }

    /// A pawn comes to `square` with this roll.
    fn lands(&self, square: Square, roll: u8, then: Markup) -> Markup {
        strip(
            &[roll as i8],
            &[
                self.special(square, roll),
                goes(0, roll),
                then,
                self.pawn(0, 0),
            ],
        )
    }

    fn basics(&self) -> Vec<IllustratedRule<'static>> {
        let pawn = |seat, index| self.pawn(seat, index);
        let home = html! { @for index in 2..SQUARES { (circle("home", spot(index))) } };
        let start = html! { (circle("slot", spot(0))) (circle("start", spot(1))) (sign("arrow", ARROW, spot(1), 0.0)) };
        vec![
            (sample_board(&Preset::Classic.into()), "ludo-rule-aim"),
            (
                strip(&[6], &[start, goes(0, 1), pawn(0, 0)]),
                "ludo-rule-enter",
            ),
            (
                strip(&[4], &[goes(0, 4), pawn(0, 0), pawn(2, 2)]),
                "ludo-rule-move",
            ),
            (
                strip(&[3], &[goes(0, 3), pawn(0, 0), self.victim(1, 3)]),
                "ludo-rule-capture",
            ),
            (
                strip(&[3], &[home, goes(0, 3), pawn(0, 0), pawn(0, 4)]),
                "ludo-rule-home",
            ),
            (sample_board(&Preset::Classroom.into()), "ludo-rule-line"),
        ]
    }

    fn english(&self) -> Vec<IllustratedRule<'static>> {
        let third = loss(Spot {
            centre: (172.0, -112.0),
            radius: 44.0,
        });
        vec![
            (sample_board(&Preset::English.into()), "ludo-rule-english"),
            (
                strip(
                    &[4],
                    &[self.pawn(0, 0), self.pair(Pairs::Block, 3), bar(spot(3))],
                ),
                "ludo-pairs-block",
            ),
            (
                strip(&[6, 6, 6], &[self.pawn(0, 2), third]),
                "ludo-rule-sixes",
            ),
            (sample_board(&Preset::Stars.into()), "ludo-rule-stars"),
            (
                strip(
                    &[4],
                    &[goes(0, 4), self.pawn(0, 0), self.pair(Pairs::Safe, 2)],
                ),
                "ludo-pairs-safe",
            ),
        ]
    }

    fn pieces(&self) -> Vec<IllustratedRule<'static>> {
        let sooner = html! { (circle("arrival", spot(1))) (circle("arrival", spot(2))) };
        vec![
            (
                strip(
                    &[4],
                    &[
                        goes(0, 4),
                        self.stands(Kind::Tank, 0),
                        self.victim(1, 1),
                        self.victim(2, 3),
                    ],
                ),
                "ludo-kind-tank",
            ),
            (
                strip(
                    &[3],
                    &[goes(0, 3), sooner, self.stands(Kind::Helicopter, 0)],
                ),
                "ludo-kind-helicopter",
            ),
            (
                strip(&[-2], &[goes(3, 1), self.pawn(0, 3)]),
                "ludo-rule-dice",
            ),
        ]
    }

    fn square(&self, square: Square) -> Markup {
        match square {
            Square::Cesspit => self.lands(square, 3, loss(spot(3))),
            Square::Bumper => self.lands(square, 4, goes(4, 2)),
            Square::Teleport => {
                self.lands(square, 1, html! { (self.special(square, 4)) (goes(1, 4)) })
            }
            Square::Upgrade => self.lands(
                square,
                2,
                html! { (self.stands(Kind::Tank, 3)) (self.stands(Kind::Helicopter, 4)) },
            ),
            _ => self.lands(square, 3, Markup::default()),
        }
    }

    fn inventions(&self) -> Vec<IllustratedRule<'static>> {
        let square = |name| {
            self.0
                .placeable()
                .find(|&square| self.0.square_name(square) == name)
                .unwrap_or(Square::Plain)
        };
        let kind = |name| {
            self.0
                .kinds()
                .find(|&kind| self.0.kind_name(kind) == name)
                .unwrap_or(Kind::Normal)
        };
        let ladder = html! { g class=(square_hue(&self.0, square("ladder"), None)) { (link(Picture::Ladder, spot(1), spot(4))) } };
        let blast = html! { @for index in 0..SQUARES { (scorch(spot(index))) } };
        vec![
            (
                self.lands(square("tailwind"), 2, goes(2, 4)),
                "ludo-rule-tailwind",
            ),
            (self.lands(square("ladder"), 1, ladder), "ludo-rule-ladder"),
            (
                self.lands(square("jail"), 3, Markup::default()),
                "ludo-rule-jail",
            ),
            (
                strip(
                    &[3],
                    &[
                        goes(0, 3),
                        self.stands(kind("bulldozer"), 0),
                        self.victim(1, 2),
                    ],
                ),
                "ludo-rule-bulldozer",
            ),
            (
                strip(
                    &[],
                    &[
                        blast,
                        self.stands(kind("gunner"), 2),
                        self.victim(1, 0),
                        self.victim(2, 3),
                    ],
                ),
                "ludo-rule-gunner",
            ),
            (
                strip(
                    &[17],
                    &[
                        self.special(square("tailwind"), 1),
                        self.stands(kind("gunner"), 2),
                        self.special(square("jail"), 3),
                    ],
                ),
                "ludo-rule-invent",
            ),
        ]
    }
}

pub fn page(visitor: &Visitor) -> Markup {
    let samples = Draft::from_toml(SAMPLES).and_then(|draft| draft.setup(0, 2));
    let illustrator = Illustrator(
        samples
            .expect("the samples are a rule file")
            .rules()
            .clone(),
    );
    let squares = Square::PLACEABLE.iter().chain([&Square::Teleport]);
    let keys: Vec<_> = squares.map(|&square| (square, square.key())).collect();
    let squares = (keys.iter()).map(|(square, key)| (illustrator.square(*square), key.as_str()));
    let chapters = [
        ("ludo-chapter-basics", illustrator.basics()),
        ("ludo-chapter-english", illustrator.english()),
        ("ludo-chapter-pieces", illustrator.pieces()),
        ("ludo-chapter-squares", squares.collect()),
        ("ludo-chapter-inventions", illustrator.inventions()),
    ];
    rules_page(visitor, "ludo", Ludo::STYLES, Ludo::ART, &chapters)
}
