//! The pieces as the page knows them. The rules tell pieces apart only by position and kind, but
//! here each keeps its identity, so that it has its own place in the yard and can be animated.

use maud::{Markup, html};
use podhradi_game::{Game, Seat};
use podhradi_ludo::{Kind, Ludo, Pairs, Setup};

use super::geometry::{Geometry, Spot, polar};
use super::looks::figure_art;
use super::shapes::{circle, tag};
use crate::art::stamp;

/// More figures than this on one square stand in piles.
const MOST_APART: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub seat: Seat,
    pub kind: Kind,
    pub at: u8,
}

/// Seat by seat, each in the order of its yard.
#[derive(Clone, Debug, PartialEq)]
pub struct Army(pub Vec<Figure>);

/// Where a position of `seat` lies. For the yard, `slot` says which place.
pub fn spot_of(setup: &Setup, geometry: &Geometry, seat: Seat, at: u8, slot: usize) -> Spot {
    let camp = &geometry.camps[seat];
    match setup.square_of(seat, at) {
        Some(square) => geometry.square(square),
        None if at == 0 => camp.yard[slot % camp.yard.len()],
        None => match camp.home.get(usize::from(at - setup.rules().lap()) - 1) {
            Some(&spot) => spot,
            None => camp.goal[slot % camp.goal.len()],
        },
    }
}

/// The id of the figure with this index.
pub fn figure_id(index: usize) -> String {
    format!("piece-{index}")
}

impl Army {
    /// Before the first roll.
    pub fn new(setup: &Setup) -> Self {
        Self::of(&Ludo::new(setup))
    }

    /// The figures of a game in progress.
    pub fn of(game: &Ludo) -> Self {
        let set = |seat| {
            (game.pieces(seat).iter()).map(move |piece| Figure {
                seat,
                kind: piece.kind,
                at: piece.at,
            })
        };
        Self((0..game.seats()).flat_map(set).collect())
    }

    /// Whether the figures stand where `game` has its pieces.
    pub fn shows(&self, game: &Ludo) -> bool {
        let mut sorted = self.0.clone();
        sorted.sort_unstable_by_key(|figure| (figure.seat, figure.at, figure.kind));
        sorted == Self::of(game).0
    }

    /// Where each figure is drawn. A few on one square stand side by side, and a crowd makes a
    /// pile for each owner and kind.
    pub fn places(&self, setup: &Setup, geometry: &Geometry) -> Vec<Spot> {
        let spots: Vec<_> = (self.0.iter().enumerate())
            .map(|(index, figure)| spot_of(setup, geometry, figure.seat, figure.at, index))
            .collect();
        let place = |(index, &spot): (usize, &Spot)| {
            let here = || (0..spots.len()).filter(|&other| spots[other] == spot);
            let count = here().count();
            if count == 1 {
                return spot;
            }
            let pile = |index: usize| {
                (
                    self.0[index].seat,
                    self.0[index].kind,
                    (count <= MOST_APART).then_some(index),
                )
            };
            let mut piles: Vec<_> = here().map(pile).collect();
            piles.sort_unstable();
            piles.dedup();
            pile_spot(
                spot,
                piles.partition_point(|&other| other < pile(index)),
                piles.len(),
            )
        };
        spots.iter().enumerate().map(place).collect()
    }

    /// For a picture.
    pub fn still(&self, setup: &Setup, geometry: &Geometry) -> Markup {
        self.draw(setup, geometry, &self.places(setup, geometry), None, false)
    }

    /// For a table, with the ids that a timeline needs. The `mover` passes over all.
    pub fn live(
        &self,
        setup: &Setup,
        geometry: &Geometry,
        places: &[Spot],
        mover: Option<usize>,
    ) -> Markup {
        self.draw(setup, geometry, places, mover, true)
    }

    /// Nearer figures cover those behind.
    fn draw(
        &self,
        setup: &Setup,
        geometry: &Geometry,
        places: &[Spot],
        mover: Option<usize>,
        is_live: bool,
    ) -> Markup {
        let mut order: Vec<_> = (0..self.0.len()).collect();
        order.sort_by_key(|&index| (Some(index) == mover, places[index].centre.1 as i32));
        html! {
            @for (seat, at, square) in self.pairs(setup) {
                @let is_new = mover.is_some_and(|mover| (self.0[mover].seat, self.0[mover].at) == (seat, at));
                g id=[is_new.then_some("ludo-pair")] class={ "moves seat-" (seat) } {
                    (pair_plate(setup.rules().pairs(), geometry.square(square)))
                }
            }
            @for index in order {
                @let Figure { seat, kind, at } = self.0[index];
                g id=[is_live.then(|| figure_id(index))] class={ "figure moves seat-" (seat) } data-at=(at) {
                    (figure_art(setup.rules(), seat, kind, places[index]))
                }
            }
            @for (index, spot) in places.iter().enumerate() {
                @let count = places.iter().filter(|other| *other == spot).count();
                @if count > 1 && !places[..index].contains(spot) {
                    @let under = (spot.centre.0, spot.centre.1 + spot.radius + 6.0);
                    (tag("pile-tag", Spot { centre: under, radius: 0.0 }, 0.0, count))
                }
            }
        }
    }

    /// The owner, position and square of each pair. In a shelter one counts for nothing.
    fn pairs(&self, setup: &Setup) -> Vec<(Seat, u8, u8)> {
        let rules = setup.rules();
        let pair = |(index, figure): (usize, &Figure)| {
            let earlier = self.0[..index]
                .iter()
                .filter(|other| (other.seat, other.at) == (figure.seat, figure.at));
            let square = setup
                .square_of(figure.seat, figure.at)
                .filter(|_| earlier.count() == 1)?;
            (!rules.square_abilities(rules.square(square)).shelter).then_some((
                figure.seat,
                figure.at,
                square,
            ))
        };
        self.0.iter().enumerate().filter_map(pair).collect()
    }
}

/// What a pair stands on: a wall if it blocks the road, and else a shield.
pub fn pair_plate(pairs: Pairs, spot: Spot) -> Markup {
    let Spot {
        centre: (x, y),
        radius,
    } = spot;
    html! {
        @if pairs == Pairs::Block {
            g.figure { (stamp("ludo-blockade", (x, y - (radius * 0.14).round()), (radius * 2.7).round())) }
        } @else {
            (circle("pair-ring", Spot { radius: radius + 6.0, ..spot }))
            g.figure { (stamp("inventions-shield", (x, y - (radius * 1.2).round()), (radius * 1.2).round())) }
        }
    }
}

fn pile_spot(square: Spot, rank: usize, piles: usize) -> Spot {
    let (reach, scale) = match piles {
        1 => return square,
        2 => (0.56, 0.78),
        3 | 4 => (0.72, 0.64),
        5..=7 => (0.88, 0.52),
        _ => (1.2, 0.42),
    };
    let angle = std::f32::consts::TAU * (0.5 + rank as f32 / piles as f32);
    let (x, y) = polar(square.centre, square.radius * reach, angle);
    Spot {
        centre: (x.round(), y.round()),
        radius: (square.radius * scale).round(),
    }
}
