//! The network of version 1, with one hidden layer, for the board of `basic` and `classic`.
//!
//! Its inputs are sparse, so the first layer is a sum of some twenty rows. Seats are counted from
//! the one about to roll.

use arrayvec::ArrayVec;
use podhradi_game::Chance;

use crate::board::Layout;
use crate::node::Node;
use crate::players::lookahead::{Chances, Evaluation, softmax};
use crate::players::vector::{add_scaled, dot, read_rows, write_rows};

const HIDDEN: usize = 64;
const MOST_SEATS: usize = 4;
/// For each seat: positions 1 to 44, then 1 to 4 pieces in the yard.
const PLACES: usize = 48;
/// The class of a pursuer by its distance. The last class is a piece that may enter.
const PURSUERS: [usize; 13] = [0, 0, 1, 2, 3, 4, 5, 6, 6, 6, 7, 7, 7];
const ENTERING: usize = 8;
/// A pursued piece is told by the fifth of the track that it is in.
const STAGES: usize = 5;
const CHASES: usize = (ENTERING + 1) * STAGES;
/// Tries used, by the roller's seat: three players do not sit evenly.
const HANDS: usize = 9;

type HiddenRow = [f32; HIDDEN];
type Inputs = ArrayVec<u16, 256>;

#[derive(Clone, Debug, PartialEq)]
pub(in crate::players) struct Cross {
    seats: usize,
    /// One for each input, then one for each seat's output.
    rows: Vec<HiddenRow>,
}

fn input_count(seats: usize) -> usize {
    HANDS + seats * PLACES + seats * (seats - 1) * CHASES
}

fn inputs(layout: &Layout, node: &Node) -> Inputs {
    let (seats, roller) = (layout.seats, node.hand.seat);
    let seat_at = |order: usize| {
        if roller + order < seats {
            roller + order
        } else {
            roller + order - seats
        }
    };
    let mut inputs = Inputs::new();
    let mut add = |input: usize| inputs.push(input as u16);
    add(usize::from(node.hand.tries.min(2)) + if seats == 3 { 3 * roller } else { 0 });
    // Bit n is set where a seat has a piece at position n.
    let mut taken = [0u64; MOST_SEATS];
    for (order, taken) in taken.iter_mut().enumerate().take(seats) {
        let (first, mut in_yard) = (HANDS + order * PLACES, 0);
        for piece in node.board.pieces(layout, seat_at(order)) {
            *taken |= 1 << piece.at;
            match piece.at {
                0 => in_yard += 1,
                at => add(first + usize::from(at) - 1),
            }
        }
        if in_yard > 0 {
            add(first + usize::from(layout.last) + in_yard - 1);
        }
    }
    for prey in 0..seats {
        let pieces = node.board.pieces(layout, seat_at(prey));
        for piece in pieces.iter().filter(|piece| layout.is_on_track(piece.at)) {
            let square = layout.square_of(seat_at(prey), piece.at);
            let stage = usize::from(piece.at - 1) / 8;
            for other in 0..seats - 1 {
                let hunter = other + usize::from(other >= prey);
                let first = HANDS + seats * PLACES + (prey * (seats - 1) + other) * CHASES + stage;
                let target = layout.position_of(seat_at(hunter), square);
                if target == 1 && taken[hunter] & 1 != 0 {
                    add(first + ENTERING * STAGES);
                }
                let mut behind = ((taken[hunter] & !1) << 12 >> target) & 0xfff;
                while behind != 0 {
                    add(first + PURSUERS[12 - behind.trailing_zeros() as usize] * STAGES);
                    behind &= behind - 1;
                }
            }
        }
    }
    inputs
}

impl Cross {
    pub(in crate::players) fn untrained(seats: usize, chance: &mut Chance) -> Self {
        let mut row = || std::array::from_fn(|_| (chance.fraction() as f32 - 0.5) * 0.1);
        let mut rows: Vec<HiddenRow> = (0..input_count(seats) + seats).map(|_| row()).collect();
        // One hand is always among the inputs, so its row serves as the bias.
        rows[..HANDS].fill([0.3; HIDDEN]);
        Self { seats, rows }
    }

    pub(in crate::players) fn seats(&self) -> usize {
        self.seats
    }

    fn outputs(&self) -> &[HiddenRow] {
        &self.rows[self.rows.len() - self.seats..]
    }

    /// The hidden units before they are squared.
    fn hidden(&self, inputs: &Inputs) -> HiddenRow {
        let mut sums = [0.0; HIDDEN];
        for &input in inputs {
            add_scaled(&mut sums, 1.0, &self.rows[usize::from(input)]);
        }
        sums.iter_mut()
            .for_each(|sum| *sum = if *sum > 0.0 { *sum } else { 0.0 });
        sums
    }

    fn shares(&self, squared: &HiddenRow) -> [f32; MOST_SEATS] {
        let mut scores = [f32::MIN; MOST_SEATS];
        for (score, row) in scores.iter_mut().zip(self.outputs()) {
            *score = dot(row, squared);
        }
        softmax(scores)
    }

    /// One step of gradient descent on the cross-entropy with `target`.
    pub(in crate::players) fn learn(
        &mut self,
        layout: &Layout,
        node: &Node,
        target: &Chances,
        rate: f32,
    ) {
        let inputs = inputs(layout, node);
        let hidden = self.hidden(&inputs);
        let squared = hidden.map(|unit| unit * unit);
        let shares = self.shares(&squared);
        let first_output = self.rows.len() - self.seats;
        let mut blame = [0.0; HIDDEN];
        for (order, row) in self.rows[first_output..].iter_mut().enumerate() {
            let error = target[(node.hand.seat + order) % self.seats] - shares[order];
            add_scaled(&mut blame, error, row);
            add_scaled(row, rate * error, &squared);
        }
        let slope: HiddenRow = std::array::from_fn(|unit| 2.0 * hidden[unit] * blame[unit]);
        for input in inputs {
            add_scaled(&mut self.rows[usize::from(input)], rate, &slope);
        }
    }

    /// The number of seats, and the rows.
    pub(super) fn write(&self, bytes: &mut Vec<u8>) {
        bytes.push(self.seats as u8);
        write_rows(&self.rows, bytes);
    }

    pub(super) fn read(bytes: &[u8]) -> Option<Self> {
        let (seats, rows) = bytes
            .split_first()
            .filter(|(seats, _)| (2..=4).contains(*seats))?;
        let seats = usize::from(*seats);
        let rows = read_rows(rows, input_count(seats) + seats)?;
        Some(Self { seats, rows })
    }
}

impl Evaluation for Cross {
    fn chances(&self, layout: &Layout, node: &Node) -> Chances {
        let hidden = self.hidden(&inputs(layout, node));
        let shares = self.shares(&hidden.map(|unit| unit * unit));
        let (mut chances, mut seat) = (Chances::default(), node.hand.seat);
        for &share in &shares[..self.seats] {
            chances[seat] = share;
            seat = layout.next_seat(seat);
        }
        chances
    }

    fn cost(&self, _: &Layout) -> usize {
        150 + 40 * self.seats
    }
}
