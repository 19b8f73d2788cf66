//! The pieces as the page knows them. The rules tell pieces apart only by position and kind, but
//! here each keeps its identity, so that it has its own place in the yard and can be animated.

use maud::{Markup, html};
use podhradi_game::{Game, Seat};
use podhradi_ludo::{Kind, Ludo, Setup};

use super::drawing::tag;
use super::geometry::{Geometry, Spot, polar};
use crate::art::stamp;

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
        None => match camp.home.get(usize::from(at - setup.rules().track()) - 1) {
            Some(&spot) => spot,
            None => camp.goal[slot % camp.goal.len()],
        },
    }
}

/// The id of the figure with this index.
pub fn figure_id(index: usize) -> String {
    format!("piece-{index}")
}

/// A piece standing on `spot`, in `currentColor`. A vehicle carries its owner's emblem.
pub fn figure_art(
    seat: Seat,
    kind: Kind,
    Spot {
        centre: (x, y),
        radius,
    }: Spot,
) -> Markup {
    let part = |share: f32| (radius * share).round();
    html! {
        @if kind == Kind::Normal {
            (stamp(&format!("seats-pawn-{seat}"), (x, y - part(0.26)), 2.0 * part(1.1)))
        } @else {
            (stamp(&format!("ludo-{}", kind.name()), (x, y - part(0.12)), 2.0 * part(1.1)))
            (stamp(&format!("seats-emblem-{seat}"), (x + part(0.66), y + part(0.6)), 2.0 * part(0.44)))
        }
    }
}

impl Army {
    pub fn new(setup: &Setup) -> Self {
        let set =
            |seat| (setup.rules().pieces().iter()).map(move |&kind| Figure { seat, kind, at: 0 });
        Self((0..setup.players()).flat_map(set).collect())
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

    /// Where each figure is drawn. Those that share a square make a pile for each owner and
    /// kind, and the piles stand round it.
    pub fn places(&self, setup: &Setup, geometry: &Geometry) -> Vec<Spot> {
        let spots: Vec<_> = (self.0.iter().enumerate())
            .map(|(index, figure)| spot_of(setup, geometry, figure.seat, figure.at, index))
            .collect();
        let place = |(figure, &spot): (&Figure, &Spot)| {
            let neighbours = self
                .0
                .iter()
                .zip(&spots)
                .filter(|(_, other)| **other == spot);
            let mut piles: Vec<_> = neighbours
                .map(|(other, _)| (other.seat, other.kind))
                .collect();
            piles.sort_unstable();
            piles.dedup();
            let rank = piles.partition_point(|&pile| pile < (figure.seat, figure.kind));
            pile_spot(spot, rank, piles.len())
        };
        self.0.iter().zip(&spots).map(place).collect()
    }

    /// For a picture.
    pub fn still(&self, setup: &Setup, geometry: &Geometry) -> Markup {
        html! {
            @for (figure, spot) in self.0.iter().zip(self.places(setup, geometry)) {
                g.{ "figure seat-" (figure.seat) } { (figure_art(figure.seat, figure.kind, spot)) }
            }
        }
    }

    /// For a table. Nearer figures cover those behind, and the `mover` passes over all.
    pub fn live(&self, places: &[Spot], mover: Option<usize>) -> Markup {
        let mut order: Vec<_> = (0..self.0.len()).collect();
        order.sort_by_key(|&index| (Some(index) == mover, places[index].centre.1 as i32));
        html! {
            @for index in order {
                @let Figure { seat, kind, at } = self.0[index];
                g id=(figure_id(index)) class={ "figure moves seat-" (seat) } data-at=(at) { (figure_art(seat, kind, places[index])) }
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
}

fn pile_spot(square: Spot, rank: usize, piles: usize) -> Spot {
    let (reach, scale) = match piles {
        1 => return square,
        2 => (0.6, 0.74),
        3 | 4 => (0.76, 0.64),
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
