//! What `expert` sees in one seat's pieces. Most features are measured in rolls of the die, so
//! that one set of weights suits any board.

use podhradi_game::Seat;

use super::lookahead::Node;
use super::odds::Odds;
use crate::board::Layout;
use crate::{Piece, Switch};

pub(super) struct Feature {
    pub(super) name: &'static str,
    pub(super) weight: f32,
    pub(super) meaning: &'static str,
}

pub(super) type Features = [f32; FEATURES.len()];

/// Declares the table of features, and a constant with the index of each.
macro_rules! features {
    ($($index:ident $name:literal $weight:literal $meaning:literal,)*) => {
        #[derive(Clone, Copy)]
        enum Index { $($index),* }

        pub(super) const FEATURES: [Feature; [$($name),*].len()] =
            [$(Feature { name: $name, weight: $weight, meaning: $meaning }),*];
    };
}

features! {
    Progress "progress" 0.115 "ground covered",
    Lead "lead" 0.195 "ground covered, counting more the further a piece is",
    Crowd "crowd" 0.002 "the same, times the number of opposing pieces",
    Entered "entered" 0.193 "the wait to enter that a piece has behind it",
    Home "home" 0.676 "a piece at home",
    HomeGap "home_gap" -0.371 "a piece at home that is not yet packed at the end",
    Doorstep "doorstep" -0.130 "a piece that needs an exact roll to get home",
    LastPieces "last_pieces" 0.310 "the last pieces out, which waste the most rolls",
    Mobility "mobility" -0.069 "having a first and a second piece to move",
    Turn "turn" 0.181 "being the next to roll",
    Danger "danger" -0.124 "ground that opponents may capture with one roll",
    DangerNow "danger_now" -0.095 "the part of it that the next roll threatens",
    Pursued "pursued" -0.154 "ground with opponents up to two rolls behind",
    Aim "aim" -0.026 "opponents' ground that one roll may capture",
    OwnTank "own_tank" -0.121 "ground in the path of one's own tank",
    Sheltered "sheltered" -0.027 "ground kept on a hideout or a safe start",
    Brink "brink" -0.059 "ground that one roll may lose in a cesspit",
    Cesspits "cesspits" -0.078 "cesspits still ahead",
    Shortcut "shortcut" 0.527 "trampolines and teleports within a roll",
    UpgradeNear "upgrade_near" 0.494 "upgrades within a roll of a normal piece",
    Tank "tank" 0.750 "a tank that is not yet home",
    TankRoad "tank_road" 0.232 "the way that a tank still has to go",
    TankSafety "tank_safety" 0.099 "the risk of a whole lap, which a tank is spared",
    Helicopter "helicopter" 1.284 "a helicopter that is not yet home",
    HelicopterRoad "helicopter_road" 0.223 "the way that a helicopter still has to go",
}

/// The features of every seat.
pub(super) struct Survey<'a> {
    layout: &'a Layout,
    odds: &'a Odds,
    node: &'a Node,
    /// The rolls that entering takes.
    wait: f32,
    /// The rolls that a lap takes.
    lap: f32,
    pub(super) seats: [Features; podhradi_game::MAX_SEATS],
    /// The rolls that the leading seat still needs, roughly.
    pub(super) horizon: f32,
}

impl<'a> Survey<'a> {
    pub(super) fn new(layout: &'a Layout, odds: &'a Odds, node: &'a Node) -> Self {
        let mut survey = Self {
            layout,
            odds,
            node,
            wait: if layout.is_ring {
                0.5 / odds.entry
            } else {
                0.0
            },
            lap: f32::from(layout.track + 1) / odds.pace,
            seats: Default::default(),
            horizon: f32::MAX,
        };
        for seat in (0..layout.seats).filter(|&seat| !node.board.is_all_home(layout, seat)) {
            survey.look_at(seat);
        }
        survey.add(
            node.hand.seat,
            Index::Turn,
            1.0 + f32::from(node.hand.sum) / odds.pace,
        );
        survey
    }

    fn add(&mut self, seat: Seat, index: Index, amount: f32) {
        self.seats[seat][index as usize] += amount;
    }

    fn look_at(&mut self, seat: Seat) {
        let (layout, node) = (self.layout, self.node);
        let rivals = ((layout.seats - 1) * layout.pieces) as f32 / 12.0;
        let (mut to_go, mut out, mut moving) = (0.0, 0.0, 0);
        for (&piece, ahead) in node.board.pieces(layout, seat).iter().rev().zip(0..) {
            let share = f32::from(piece.at.min(layout.track + 1)) / f32::from(layout.track + 1);
            let lead = share * share * self.lap;
            self.add(seat, Index::Progress, share * self.lap);
            self.add(seat, Index::Lead, lead);
            self.add(seat, Index::Crowd, lead * rivals);
            self.add(
                seat,
                Index::Entered,
                if piece.at > 0 { self.wait } else { 0.0 },
            );
            if piece.at > layout.track {
                let has_gap = layout.is_ring && piece.at + ahead < layout.last;
                self.add(seat, Index::Home, 1.0);
                self.add(seat, Index::HomeGap, f32::from(has_gap));
                continue;
            }
            to_go += (1.0 - share) * self.lap + if piece.at == 0 { self.wait } else { 0.0 };
            out += 1.0;
            moving += usize::from(piece.at > 0 || !layout.is_ring);
            self.look_ahead_of(seat, piece, share, rivals);
        }
        self.add(seat, Index::LastPieces, 2.0 / out);
        self.add(seat, Index::Mobility, [0.0, 1.0, 1.5][moving.min(2)]);
        self.horizon = self.horizon.min(to_go);
    }

    /// For a piece in the yard or on the track, that has covered `share` of it.
    fn look_ahead_of(&mut self, seat: Seat, piece: Piece, share: f32, rivals: f32) {
        let prospect = self.odds.prospect(seat, piece.at);
        let stake = if piece.at > 0 {
            share * self.lap + self.wait
        } else {
            0.0
        };
        let road = (1.0 - share) * self.lap;
        self.add(seat, Index::Shortcut, prospect.shortcut);
        if piece.kind.stops_short() {
            self.add(seat, Index::Helicopter, 1.0);
            self.add(seat, Index::HelicopterRoad, road / 4.0);
        } else {
            self.add(seat, Index::Doorstep, (2.0 - road).max(0.0));
            self.add(seat, Index::Brink, prospect.fall * stake);
            self.add(seat, Index::Cesspits, prospect.cesspits);
        }
        if !piece.kind.upgrades().is_empty() {
            self.add(seat, Index::UpgradeNear, 4.0 * prospect.upgrade);
        }
        if piece.kind.is_armoured() {
            self.add(seat, Index::Tank, 1.0);
            self.add(seat, Index::TankRoad, road / 4.0);
            self.add(
                seat,
                Index::TankSafety,
                (1.0 - share * share) * self.lap * rivals,
            );
        } else if self.layout.is_safe(seat, piece) {
            self.add(seat, Index::Sheltered, stake / 4.0);
        } else if piece.at > 0 {
            self.look_behind(seat, piece.at, stake);
        }
    }

    /// For a piece that can be captured, and would lose `stake`.
    fn look_behind(&mut self, seat: Seat, at: u8, stake: f32) {
        let (layout, odds, node) = (self.layout, self.odds, self.node);
        let square = layout.square_of(seat, at);
        let (mut escape, mut pursuers) = (1.0, 0.0);
        for hunter in 0..layout.seats {
            let target = layout.position_of(hunter, square);
            let (mut miss, mut previous) = (1.0, None);
            for &piece in node.board.pieces(layout, hunter) {
                let is_ours = hunter == seat
                    && (!piece.kind.crushes() || layout.is_on(Switch::TankSparesOwn));
                if previous.replace(piece) == Some(piece) || piece.at > layout.track || is_ours {
                    continue;
                }
                if piece.at == 0 && layout.is_ring {
                    miss *= if target == 1 && hunter != seat {
                        1.0 - odds.entry
                    } else {
                        1.0
                    };
                    continue;
                }
                let distance = i16::from(target) - i16::from(piece.at);
                miss *= 1.0 - odds.hit(piece.kind, distance);
                if hunter != seat && distance > 0 {
                    let nearness = (1.0 - f32::from(distance) / (4.0 * odds.pace)).max(0.0);
                    pursuers += nearness
                        * if piece.kind.upgrades().is_empty() {
                            0.5
                        } else {
                            0.2
                        };
                }
            }
            let loss = (1.0 - miss) * stake;
            if hunter == seat {
                self.add(seat, Index::OwnTank, loss / 2.0);
                continue;
            }
            escape *= miss;
            self.add(hunter, Index::Aim, loss / 2.0);
            self.add(
                seat,
                Index::DangerNow,
                if hunter == node.hand.seat { loss } else { 0.0 },
            );
        }
        self.add(seat, Index::Danger, (1.0 - escape) * stake);
        self.add(seat, Index::Pursued, pursuers * escape * stake);
    }
}
