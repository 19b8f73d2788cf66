//! Ludo as numbers.

use podhradi_game::{Game, MAX_SEATS, Seat};
use podhradi_ludo::{Decision, Direction, Kind, Ludo, Switch};

use super::Coding;

/// How the moves of one piece on one roll can differ.
#[derive(Clone, Copy, PartialEq)]
enum Ways {
    One,
    ForwardOrBack,
    AnyLanding,
}

#[derive(Clone, PartialEq)]
pub struct LudoCoding {
    kinds: Vec<Kind>,
    upgrades: Vec<Kind>,
    faces: Vec<i8>,
    ways: Ways,
    pieces: usize,
    seats: usize,
    /// The yard, the track's squares and home.
    plane: usize,
    /// For each viewer and each seat, the place in a plane of each of that seat's positions.
    places: [[Vec<u16>; MAX_SEATS]; MAX_SEATS],
}

/// The roll to play, the sixes kept for it and the sixes in a row.
const ROLL_NUMBERS: usize = 3;
/// Whether it is the viewer's seat, whether it is to act, and the turns that it must miss.
const SEAT_NUMBERS: usize = 3;

impl LudoCoding {
    fn ways(&self) -> usize {
        match self.ways {
            Ways::One => 1,
            Ways::ForwardOrBack => 2,
            Ways::AnyLanding => self.places[0][0].len(),
        }
    }
}

impl Coding<Ludo> for LudoCoding {
    fn of(game: &Ludo) -> Self {
        let (setup, rules, seats) = (game.setup(), game.rules(), game.seats());
        // A position may hold kinds that its rules never hand out.
        let is_here =
            |kind| (0..seats).any(|seat| game.pieces(seat).iter().any(|piece| piece.kind == kind));
        let is_possible =
            |&kind: &Kind| rules.possible_kinds().any(|possible| possible == kind) || is_here(kind);
        let kinds: Vec<_> = rules.kinds().filter(is_possible).collect();
        let offered: Vec<_> = (1..=rules.track())
            .flat_map(|square| rules.square_abilities(rules.square(square)).becomes)
            .collect();
        let abilities = || kinds.iter().map(|&kind| rules.piece_abilities(kind));
        let ways = if abilities().any(|can| can.stops_short) {
            Ways::AnyLanding
        } else if rules.direction() == Direction::Choose || abilities().any(|can| can.both_ways) {
            Ways::ForwardOrBack
        } else {
            Ways::One
        };
        let mut faces = rules.die().to_vec();
        faces.sort_unstable();
        faces.dedup();

        let (track, lap) = (u16::from(rules.track()), u16::from(rules.lap()));
        let place = |viewer: Seat, seat: Seat, at: u8| match setup.square_of(seat, at) {
            Some(square) => {
                1 + (u16::from(square) + track - u16::from(setup.start_of(viewer))) % track
            }
            None if at == 0 => 0,
            None => u16::from(at) + track - lap,
        };
        let places_of = |viewer: Seat, seat: Seat| {
            let positions =
                (0..=rules.lap() + rules.home_length()).filter(|_| viewer.max(seat) < seats);
            positions.map(|at| place(viewer, seat, at)).collect()
        };
        Self {
            upgrades: rules
                .kinds()
                .filter(|kind| offered.contains(kind))
                .collect(),
            faces,
            ways,
            pieces: rules.pieces().len(),
            seats,
            plane: usize::from(1 + rules.track() + rules.home_length()),
            places: std::array::from_fn(|viewer| {
                std::array::from_fn(|seat| places_of(viewer, seat))
            }),
            kinds,
        }
    }

    fn actions(&self) -> usize {
        self.pieces * self.ways() * (1 + self.upgrades.len()) + 1
    }

    fn observation_size(&self) -> usize {
        self.seats * (self.kinds.len() * self.plane + SEAT_NUMBERS)
            + self.faces.len()
            + ROLL_NUMBERS
    }

    fn bounds(&self, game: &Ludo) -> (Vec<f32>, Vec<f32>) {
        let (setup, rules) = (game.setup(), game.rules());
        let mut plane = vec![1; self.plane];
        for places in &self.places {
            for (seat, places) in places.iter().enumerate() {
                for (at, &place) in (0..).zip(places) {
                    let room = &mut plane[usize::from(place)];
                    *room = setup.room_at(seat, at).max(*room);
                }
            }
        }
        let counts_sixes = rules.is_on(Switch::ThreeSixes);
        let kept = match rules.is_on(Switch::SumSixes) {
            false => 0.0,
            true if counts_sixes && rules.again_on().contains(&6) => 12.0,
            true => (6.0 * rules.max_rolls() as f32).min(i16::MAX.into()),
        };
        let (least_face, greatest_face) = (self.faces[0], self.faces[self.faces.len() - 1]);
        // The third shows only where it is the last roll that the game may have.
        let sixes = if counts_sixes { 3.0 } else { 0.0 };
        let misses = (1..=rules.track()).map(|at| rules.square_abilities(rules.square(at)).miss);

        let planes = plane.repeat(self.seats * self.kinds.len());
        let mut high: Vec<_> = planes.into_iter().map(|room| room as f32).collect();
        high.extend(vec![1.0; self.faces.len()]);
        let mut low = vec![0.0; self.observation_size()];
        low[high.len()] = least_face.min(0).into();
        high.extend([kept + f32::from(greatest_face), kept, sixes]);
        high.extend(vec![1.0; 2 * self.seats]);
        high.extend(vec![f32::from(misses.max().unwrap_or(0)); self.seats]);
        (low, high.into_iter().map(|most| most.max(1.0)).collect())
    }

    #[inline]
    fn action(&self, game: &Ludo, decision: Decision) -> usize {
        let Decision::Move(chosen) = decision else {
            return self.actions() - 1;
        };
        let mut pieces = game.pieces(game.turn().seat().unwrap_or(0)).iter();
        let piece = pieces.position(|piece| (piece.at, piece.kind) == (chosen.from, chosen.kind));
        let way = match self.ways {
            Ways::One => 0,
            Ways::ForwardOrBack => usize::from(chosen.to < chosen.from),
            Ways::AnyLanding => usize::from(chosen.to),
        };
        let upgrade = self
            .upgrades
            .iter()
            .position(|&kind| Some(kind) == chosen.upgrade);
        (piece.unwrap_or(0) * self.ways() + way) * (1 + self.upgrades.len())
            + upgrade.map_or(0, |nth| nth + 1)
    }

    #[inline]
    fn observe(&self, game: &Ludo, viewer: Seat, numbers: &mut [f32]) {
        let (planes, rest) = numbers.split_at_mut(self.seats * self.kinds.len() * self.plane);
        let (faces, rest) = rest.split_at_mut(self.faces.len());
        let (roll, about_seats) = rest.split_at_mut(ROLL_NUMBERS);
        about_seats[viewer] = 1.0;
        for (nth, seat) in (viewer..self.seats).chain(0..viewer).enumerate() {
            let places = &self.places[viewer][seat];
            for piece in game.pieces(seat) {
                let kind = self.kinds.iter().position(|&kind| kind == piece.kind);
                let plane = nth * self.kinds.len() + kind.unwrap_or(0);
                planes[plane * self.plane + usize::from(places[usize::from(piece.at)])] += 1.0;
            }
            about_seats[self.seats + nth] = f32::from(game.turn().seat() == Some(seat));
            about_seats[2 * self.seats + nth] = game.turns_to_miss(seat).into();
        }
        let value = game.roll_to_play();
        for (number, &face) in faces.iter_mut().zip(&self.faces) {
            *number = f32::from(value == Some(face.into()));
        }
        roll.copy_from_slice(&[
            value.unwrap_or(0).into(),
            game.pending_sum().into(),
            game.sixes_in_a_row().into(),
        ]);
    }
}
