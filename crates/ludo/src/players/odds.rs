//! What the die and the squares mean for a piece, worked out once for a setup.

use podhradi_game::{MAX_SEATS, Seat};

use super::features::{Features, Index};
use super::journey::{Company, Hops, Journey};
use super::probe::{Hop, Probe};
use super::spots::Spots;
use crate::board::Layout;
use crate::node::{Face, faces};
use crate::{Carry, Kind, Piece, Square};

/// The share of an unwanted roll that a piece's fellows can use.
const SALVAGE: f32 = 0.7;

/// What holds for a piece on a spot, wherever the others stand.
pub(super) struct Prospect {
    pub(super) features: Features,
    /// The rolls that a capture would cost it.
    pub(super) stake: f32,
    /// The rolls that it still needs, roughly.
    pub(super) to_go: f32,
    /// Whether it can be captured when alone.
    pub(super) is_exposed: bool,
}

/// The board as one seat travels it.
pub(super) struct Route {
    /// By spot.
    pub(super) prospects: Vec<Prospect>,
    /// By spot and then by position: the chance that one roll captures there.
    pub(super) hits: Vec<f32>,
}

pub(super) struct Odds {
    /// How far one roll gets, on average.
    pub(super) pace: f32,
    pub(super) spots: Spots,
    /// Seats that meet the same squares in the same order share one.
    routes: Vec<Route>,
    route_of: [usize; MAX_SEATS],
}

impl Odds {
    /// For the kinds that the rules hand out, and for `others` that a position has.
    pub(super) fn new(layout: &Layout, others: &[Kind]) -> Self {
        let kinds = layout.rules.possible_kinds().chain([Kind::Normal]);
        let spots = Spots::new(layout, kinds.chain(others.iter().copied()));
        let (mut probe, faces) = (Probe::new(layout, &spots.kinds), faces(layout));
        let (mut routes, mut route_of) = (Vec::new(), [0; MAX_SEATS]);
        for seat in 0..layout.seats {
            if let Some(twin) = (0..seat).find(|&other| travel_alike(layout, seat, other)) {
                route_of[seat] = route_of[twin];
                continue;
            }
            let mut hops = vec![Hops::new(); spots.count()];
            for (piece, hops) in spots.all().zip(&mut hops) {
                probe.hops(seat, piece, &faces, |face, hop| hops.push((face, hop)));
            }
            route_of[seat] = routes.len();
            routes.push(Route::new(layout, seat, &spots, &faces, &hops));
        }
        Self {
            pace: layout.pace(),
            spots,
            routes,
            route_of,
        }
    }

    #[inline]
    pub(super) fn route(&self, seat: Seat) -> &Route {
        &self.routes[self.route_of[seat]]
    }

    /// Whether the board looks the same from every seat.
    pub(super) fn is_symmetric(&self, layout: &Layout) -> bool {
        let next_start =
            |seat| layout.position_of(seat, layout.square_of(layout.next_seat(seat), 1));
        self.routes.len() == 1 && (1..layout.seats).all(|seat| next_start(seat) == next_start(0))
    }
}

fn travel_alike(layout: &Layout, one: Seat, other: Seat) -> bool {
    let meets = |seat, at| {
        let square = layout.square_of(seat, at);
        let destination = match layout.effect(seat, at).carry {
            Some(Carry::To(destination)) => destination,
            _ => layout.rules.partner(square),
        };
        (
            layout.square(seat, at),
            layout.position_of(seat, destination),
        )
    };
    (1..=layout.lap).all(|at| meets(one, at) == meets(other, at))
}

impl Route {
    fn new(layout: &Layout, seat: Seat, spots: &Spots, faces: &[Face], hops: &[Hops]) -> Self {
        let width = usize::from(layout.track) + 1;
        let mut hits = vec![0.0; spots.count() * width];
        for (hits, hops) in hits.chunks_mut(width).zip(hops) {
            for of_face in hops.chunk_by(|one, other| one.0 == other.0) {
                let mut reach = of_face.iter().fold(0, |reach, (_, hop)| reach | hop.reach);
                while reach != 0 {
                    hits[reach.trailing_zeros() as usize] += share(layout, faces[of_face[0].0]);
                    reach &= reach - 1;
                }
            }
        }
        let is_exposed =
            |piece: Piece| layout.is_on_track(piece.at) && !layout.is_safe(seat, piece);
        let is_exposed: Vec<bool> = spots.all().map(is_exposed).collect();
        let journey = Journey {
            layout,
            spots,
            faces,
            hops,
            is_exposed: &is_exposed,
        };
        let alone = journey.savings(Company {
            salvage: 0.0,
            hazard: 0.0,
        });
        let in_company = journey.savings(Company {
            salvage: SALVAGE,
            hazard: hazard(layout, spots, &hits),
        });
        let upgrade_ahead = journey.upgrade_ahead(SALVAGE);
        let prospects = spots.all().enumerate().map(|(spot, piece)| {
            let mut prospect = Prospect::new(layout, seat, piece, faces, &hops[spot]);
            prospect.is_exposed = is_exposed[spot];
            prospect.features[Index::Alone] = alone[spot];
            prospect.features[Index::InCompany] = in_company[spot];
            prospect.features[Index::UpgradeAhead] = upgrade_ahead[spot];
            prospect
        });
        Self {
            prospects: prospects.collect(),
            hits,
        }
    }
}

fn share(layout: &Layout, face: Face) -> f32 {
    face.sides / layout.rules.die.len() as f32
}

/// A piece's chance of being captured during a roll, if half of the opposing ones are strewn over
/// the track. It is capped, since on a crowded board players take care.
fn hazard(layout: &Layout, spots: &Spots, hits: &[f32]) -> f32 {
    let lap = f32::from(layout.lap);
    let of_one = hits.iter().sum::<f32>() / (spots.kinds.len() as f32 * lap * lap);
    let hunters = ((layout.seats - 1) * layout.pieces) as f32 / 2.0;
    (of_one * hunters).min(1.2 * layout.pace() / lap)
}

impl Prospect {
    fn new(layout: &Layout, seat: Seat, piece: Piece, faces: &[Face], hops: &Hops) -> Self {
        let (pace, abilities) = (layout.pace(), layout.piece(piece.kind));
        let entering = faces.iter().filter(|face| face.roll.enters);
        let entry: f32 = entering.map(|&face| share(layout, face)).sum();
        // The rolls that entering takes, and that a lap takes.
        let wait = if layout.is_ring {
            0.5 / entry.max(0.01)
        } else {
            0.0
        };
        let lap = f32::from(layout.lap + 1) / pace;
        let covered = f32::from(piece.at.min(layout.lap + 1)) / f32::from(layout.lap + 1);
        let (road, has_entered) = ((1.0 - covered) * lap, f32::from(piece.at > 0));
        let stake = covered * lap + has_entered * wait;
        let rivals = ((layout.seats - 1) * layout.pieces) as f32 / 12.0;

        let mut features = Features::default();
        features[Index::Progress] = covered * lap;
        features[Index::Lead] = covered * covered * lap;
        features[Index::Crowd] = covered * covered * lap * rivals;
        features[Index::Entered] = has_entered * wait;
        if !layout.is_ring {
            features[Index::LineProgress] = features[Index::Progress];
            features[Index::LineLead] = features[Index::Lead];
            features[Index::LineEntered] = has_entered;
            features[Index::LineHome] = f32::from(piece.at > layout.lap);
        }
        let to_go = road + (1.0 - has_entered) * wait;
        if piece.at > layout.lap {
            features[Index::Home] = 1.0;
            return Self {
                features,
                stake,
                to_go,
                is_exposed: false,
            };
        }
        // The mean over the die of the most that a face's hops give.
        let mean = |worth: &dyn Fn(Face, &Hop) -> f32| -> f32 {
            let by_face = hops.chunk_by(|one, other| one.0 == other.0).map(|hops| {
                let face = faces[hops[0].0];
                share(layout, face)
                    * hops
                        .iter()
                        .map(|(_, hop)| worth(face, hop))
                        .fold(0.0, f32::max)
            });
            by_face.sum()
        };
        features[Index::Shortcut] = mean(&|face, hop| {
            let is_extra = hop.again && !face.roll.again && hop.to <= layout.lap;
            f32::from(is_extra) + f32::from(hop.rest.at.saturating_sub(hop.to)) / pace
        });
        features[Index::UpgradeNear] = 4.0 * mean(&|_, hop| f32::from(hop.rest.kind != piece.kind));
        if abilities.stops_short {
            features[Index::Helicopter] = 1.0;
            features[Index::HelicopterRoad] = road / 4.0;
        } else {
            let ahead = piece.at + 1..=layout.lap;
            features[Index::Doorstep] = (2.0 - road).max(0.0);
            features[Index::Brink] = stake * mean(&|_, hop| f32::from(hop.rest.at == 0));
            features[Index::Cesspits] = ahead
                .filter(|&at| layout.square(seat, at) == Square::Cesspit)
                .count() as f32;
        }
        if abilities.armoured {
            features[Index::Tank] = 1.0;
            features[Index::TankSafety] = (1.0 - covered * covered) * lap * rivals;
        } else if layout.is_safe(seat, piece) {
            features[Index::Sheltered] = stake / 4.0;
        }
        features[Index::TankRoad] = f32::from(abilities.crushes) * road / 4.0;
        features[Index::BlastRoad] = f32::from(abilities.blast) * road / 8.0;
        Self {
            features,
            stake,
            to_go,
            is_exposed: false,
        }
    }
}
