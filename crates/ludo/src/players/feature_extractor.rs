//! The features of a position: what each piece's spot is worth, and who threatens whom.

use podhradi_game::{MAX_SEATS, Seat};

use super::features::{Features, Index};
use super::lookahead::Chances;
use super::odds::Odds;
use super::vector::{add_scaled, dot};
use crate::board::Layout;
use crate::node::Node;
use crate::{Kind, Pairs, Piece, Switch};

/// A piece that can be captured, and an opposing one that has yet to pass it.
pub(super) struct Chase {
    pub(super) prey: Seat,
    /// The prey's position.
    pub(super) at: u8,
    pub(super) hunter: Seat,
    /// 0 for a hunter who would enter on the prey's square.
    pub(super) distance: u8,
    /// Whether the hunter captures beyond the square that it lands on.
    pub(super) sweeps: bool,
}

/// The features of every seat.
pub(super) struct FeatureExtractor<'a> {
    layout: &'a Layout,
    odds: &'a Odds,
    node: &'a Node,
    pub(super) seats: [Features; MAX_SEATS],
    /// The rolls that the leading seat still needs, roughly.
    horizon: f32,
}

impl<'a> FeatureExtractor<'a> {
    #[inline]
    pub(super) fn new(
        layout: &'a Layout,
        odds: &'a Odds,
        node: &'a Node,
        mut chased: impl FnMut(Chase),
    ) -> Self {
        let mut extractor = Self {
            layout,
            odds,
            node,
            seats: Default::default(),
            horizon: f32::MAX,
        };
        for seat in (0..layout.seats).filter(|&seat| !node.board.is_all_home(layout, seat)) {
            extractor.look_at(seat, &mut chased);
        }
        extractor.seats[node.hand.seat][Index::Turn] = 1.0 + f32::from(node.hand.sum) / odds.pace;
        extractor
    }

    /// Luck grows with the root of the rolls to come, so an early lead means less than a late one.
    pub(super) fn certainty(&self) -> f32 {
        1.0 / (self.horizon + 6.0).sqrt()
    }

    /// Scores whose softmax is each seat's chance.
    #[inline]
    pub(super) fn scores(&self, weights: &Features) -> Chances {
        let (certainty, mut scores) = (self.certainty(), [f32::MIN; MAX_SEATS]);
        for seat in
            (0..self.layout.seats).filter(|&seat| !self.node.board.is_all_home(self.layout, seat))
        {
            scores[seat] = certainty * dot(&self.seats[seat].0, &weights.0);
        }
        scores
    }

    #[inline]
    fn look_at(&mut self, seat: Seat, chased: &mut impl FnMut(Chase)) {
        let (layout, odds) = (self.layout, self.odds);
        let pieces = self.node.board.pieces(layout, seat);
        let prospect = |piece| &odds.route(seat).prospects[odds.spots.of(piece)];
        let (mut features, mut to_go) = (self.seats[seat], 0.0);
        for &piece in pieces {
            add_scaled(&mut features.0, 1.0, &prospect(piece).features.0);
            to_go += prospect(piece).to_go;
        }
        self.seats[seat] = features;
        self.horizon = self.horizon.min(to_go);

        let (mut out, mut moving, mut gaps) = (0u8, 0, 0u8);
        for (slot, &piece) in pieces.iter().enumerate() {
            if piece.at > layout.lap {
                gaps += u8::from(piece.at < layout.packed((pieces.len() - 1 - slot) as u8));
                continue;
            }
            out += 1;
            moving += usize::from(piece.at > 0 || !layout.is_ring);
            let is_beside =
                |other: usize| pieces.get(other).is_some_and(|other| other.at == piece.at);
            match (prospect(piece).is_exposed, prospect(piece).stake) {
                (false, _) => {}
                (true, stake) if is_beside(slot + 1) || is_beside(slot.wrapping_sub(1)) => {
                    self.look_behind_pair(seat, piece.at, stake);
                }
                (true, stake) => self.look_behind(seat, piece.at, stake, chased),
            }
        }
        let features = &mut self.seats[seat];
        let sweeping = features[Index::TankRoad] + features[Index::BlastRoad];
        if sweeping > 0.0 {
            let others = (0..layout.seats).filter(|&other| other != seat);
            let opposing = others.flat_map(|other| self.node.board.pieces(layout, other));
            let prey = opposing
                .filter(|piece| piece.at <= layout.lap && !layout.piece(piece.kind).armoured);
            features[Index::Hunting] =
                sweeping * prey.count() as f32 / (2 * (layout.seats - 1)) as f32;
        }
        if !layout.is_ring {
            features[Index::LineDanger] = features[Index::Danger];
            features[Index::LinePursued] = features[Index::Pursued];
        }
        features[Index::HomeGap] = gaps.into();
        features[Index::LastPieces] = 2.0 / f32::from(out.max(1));
        features[Index::Mobility] = [0.0, 1.0, 1.5][moving.min(2)];
        features[Index::Missed] = self.node.hand.misses[seat].into();
    }

    fn look_behind_pair(&mut self, seat: Seat, at: u8, stake: f32) {
        let (layout, square) = (self.layout, self.layout.square_of(seat, at));
        self.seats[seat][Index::Sheltered] += stake / 4.0;
        for other in
            (0..layout.seats).filter(|&other| other != seat && layout.rules.pairs == Pairs::Block)
        {
            let target = layout.position_of(other, square);
            let is_held = |piece: &&Piece| {
                (1..target).contains(&piece.at)
                    && f32::from(target - piece.at) < 4.0 * self.odds.pace
            };
            let held = self.node.board.pieces(layout, other).iter().filter(is_held);
            self.seats[seat][Index::Blockade] += held.count() as f32 / 2.0;
        }
    }

    /// For a piece that can be captured, and would lose `stake`.
    #[inline]
    fn look_behind(&mut self, prey: Seat, at: u8, stake: f32, chased: &mut impl FnMut(Chase)) {
        let (layout, odds, node) = (self.layout, self.odds, self.node);
        let (square, width) = (layout.square_of(prey, at), usize::from(layout.track) + 1);
        let (mut escape, mut pursuers, mut unstalked, mut behind) = (1.0, 0.0, 1.0, 0.0);
        let fading = 1.0 / (4.0 * odds.pace);
        for hunter in 0..layout.seats {
            let (target, hits) = (layout.position_of(hunter, square), &odds.route(hunter).hits);
            let hit = |piece| hits[odds.spots.of(piece) * width + usize::from(target)];
            let pieces = node.board.pieces(layout, hunter);
            let (mut miss, mut previous) = (1.0, None);
            if hunter == prey {
                if odds.spots.kinds.len() > 1 && !layout.is_on(Switch::TankSparesOwn) {
                    for &tank in pieces
                        .iter()
                        .filter(|piece| layout.piece(piece.kind).crushes)
                    {
                        miss *= 1.0
                            - if tank.at == 0 && layout.is_ring {
                                0.0
                            } else {
                                hit(tank)
                            };
                    }
                    self.seats[prey][Index::OwnTank] += (1.0 - miss) * stake / 2.0;
                }
                continue;
            }
            for &piece in pieces {
                if previous.replace(piece) == Some(piece) {
                    continue;
                }
                miss *= 1.0 - hit(piece);
                if piece.at >= target || target > layout.lap {
                    continue;
                }
                let abilities = layout.piece(piece.kind);
                let sweeps = abilities.crushes || abilities.blast > 0;
                let mut distance = target - piece.at;
                if piece.at == 0 && layout.is_ring {
                    distance = if target == 1 { 0 } else { continue };
                } else {
                    let nearness = (1.0 - f32::from(distance) * fading).max(0.0);
                    pursuers += nearness * if piece.kind == Kind::Normal { 0.2 } else { 0.5 };
                    // The chance of being caught up with before home, very roughly.
                    let road = f32::from(layout.lap + 1 - at);
                    let caught = || road / (road + 2.0 * f32::from(distance));
                    if sweeps {
                        unstalked *= 1.0 - caught();
                    } else if !layout.is_ring {
                        behind += caught();
                    }
                }
                chased(Chase {
                    prey,
                    at,
                    hunter,
                    distance,
                    sweeps,
                });
            }
            let loss = (1.0 - miss) * stake;
            escape *= miss;
            self.seats[hunter][Index::Aim] += loss / 2.0;
            self.seats[prey][Index::DangerNow] += if hunter == node.hand.seat { loss } else { 0.0 };
        }
        let features = &mut self.seats[prey];
        features[Index::Danger] += (1.0 - escape) * stake;
        features[Index::Pursued] += pursuers * escape * stake;
        features[Index::Exposed] += behind * stake / 4.0;
        features[Index::Stalked] += (1.0 - unstalked) * stake;
    }
}
