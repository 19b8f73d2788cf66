//! Going over a game: the chances as it went, and how much of it was luck and how much was play.

use podhradi_game::{Game, History, Seat, Step, Turn};
use serde::{Deserialize, Serialize};

use crate::node::{Node, faces};
use crate::players::{Chances, Evaluation, Lookahead, toll, won_by};
use crate::solve::estimate;
use crate::{Champion, Decision, Ludo, Solution};

/// A game of so many positions is solved within about a second.
const SOLVED_UP_TO: f64 = 1e5;
/// The nanoseconds for looking ahead in a whole game, as [`Evaluation::cost`] counts them.
const THOUGHT: f64 = 3e8;
/// After so many nanoseconds, which only a monstrous game takes, a roll is compared with the
/// evaluation before it instead of with every other face.
const MOST_THOUGHT: u64 = 10_000_000_000;
const DEEPEST: usize = 3;
/// A smaller loss is rounding.
const LEAST_LOSS: f64 = 1e-5;

/// The review of a game. Chances are from 0 to 1, and hold for strong play from there on.
///
/// ```
/// use podhradi_game::History;
/// use podhradi_ludo::{Draft, Ludo, Review};
///
/// let setup = Draft::from_toml(b"track = 10\npieces = ['normal']")?.setup(0, 2)?;
/// let mut history = History::<Ludo>::new(setup, 7)?;
/// history.roll(&mut ())?;
/// let review = Review::of(&history);
/// assert!(review.exact && review.chances.len() == 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// Whether the figures come from the game's [`Solution`]. If not, `champion` estimated them.
    pub exact: bool,
    /// For each seat.
    pub players: Vec<Performance>,
    /// Every decision that lost something, the costliest first.
    pub decisions: Vec<Mistake>,
    /// Each seat's chance of winning before the first step and after each. They stand still once
    /// somebody has won, and after a draw all are equal.
    pub chances: Vec<Vec<f64>>,
    /// Each seat's luck so far, beside `chances`. It takes the noise out of measuring those.
    #[serde(skip)]
    pub luck_so_far: Vec<Vec<f64>>,
}

/// How one player fared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Performance {
    /// What all the rolls, the others' too, added to their chance beyond what an average roll does.
    pub luck: f64,
    /// The chance that their decisions gave away.
    pub loss: f64,
    /// How many decisions they had with more than one way to go.
    pub choices: usize,
}

/// A decision, and a better one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// Its index in [`History::steps`], which is also the cursor just before it.
    pub step: usize,
    /// Who made it.
    pub seat: Seat,
    /// `best_chance` less `chance`.
    pub loss: f64,
    /// The value that was to be played.
    pub roll: i16,
    /// What was played.
    pub played: Decision,
    /// What was best.
    pub best: Decision,
    /// The seat's chance after `played`.
    pub chance: f64,
    /// Its chance after `best`.
    pub best_chance: f64,
}

impl Review {
    /// Reviews the steps up to the cursor: exactly if the game is small, and otherwise as
    /// `champion` sees them. An ordinary game takes a second or two.
    pub fn of(history: &History<Ludo>) -> Self {
        Self::with_effort(history, 1.0)
    }

    /// The same with `effort` times the usual work for solving and for looking ahead.
    pub fn with_effort(history: &History<Ludo>, effort: f64) -> Self {
        let (start, layout) = (history.start(), history.start().layout());
        let is_small = layout.seats == 2 && estimate(layout) <= effort * SOLVED_UP_TO;
        // Some small games take many sweeps, or have many states of a turn.
        let mut patience = 0..800;
        let solution =
            is_small.then(|| Solution::find(start.setup(), |_| patience.next().is_some()));
        let thought = (effort * THOUGHT) as usize;
        match solution {
            Some(Ok(solution)) if !solution.is_cut_short() => Self::by(&solution, history),
            _ => Self::through(
                history,
                Champion::default().evaluation(start),
                Some(thought),
            ),
        }
    }

    /// The exact review, however large the game. If `solution` is that of other rules, this is
    /// [`Review::of`].
    pub fn by(solution: &Solution, history: &History<Ludo>) -> Self {
        if solution.is_for(history.start()) {
            let thought = solution.is_cut_short().then_some(THOUGHT as usize);
            Self::through(history, solution.evaluation(), thought)
        } else {
            Self::of(history)
        }
    }

    /// The mistakes of one seat, the costliest first.
    pub fn costliest(&self, seat: Seat) -> impl Iterator<Item = &Mistake> {
        self.decisions
            .iter()
            .filter(move |mistake| mistake.seat == seat)
    }

    /// `thought` is for looking ahead, and is `None` if the evaluation is exact.
    fn through(
        history: &History<Ludo>,
        evaluation: &dyn Evaluation,
        thought: Option<usize>,
    ) -> Self {
        let (start, steps) = (history.start(), &history.steps()[..history.cursor()]);
        let (layout, mut game) = (start.layout(), start.clone());
        let rolls = history.game().rolls() as usize + 1;
        let work = thought.unwrap_or(0) / evaluation.cost(layout) / rolls;
        let mut review = Self {
            exact: thought.is_none(),
            players: vec![Performance::default(); layout.seats],
            decisions: Vec::new(),
            chances: Vec::new(),
            luck_so_far: Vec::new(),
        };
        // What each decision of the latest roll is worth.
        let mut options = Vec::new();
        let mut work_left = (MOST_THOUGHT / evaluation.cost(layout) as u64) as usize;
        for index in 0..=steps.len() {
            let step = steps.get(index);
            review
                .luck_so_far
                .push(review.players.iter().map(|player| player.luck).collect());
            let now = match (game.winner(), game.turn()) {
                (Some(winner), _) => won_by(winner),
                (None, Turn::Over) => [1.0 / layout.seats as f32; _],
                (None, Turn::Roll(seat)) => {
                    let face = match step {
                        Some(&Step::Roll(face)) => Some(face.into()),
                        _ => None,
                    };
                    let (mean, fallen) = weigh_roll(&game, face, evaluation, work, &mut work_left);
                    if let Some(fallen) = fallen {
                        options = fallen;
                        let after = options[best_of(&options, seat)];
                        for (seat, player) in review.players.iter_mut().enumerate() {
                            player.luck += f64::from(after[seat] - mean[seat]);
                        }
                    }
                    mean
                }
                (None, Turn::Decide(seat)) => {
                    if let Some(&Step::Decide(played)) = step {
                        review.judge(&game, index, played, &options);
                    }
                    options[best_of(&options, seat)]
                }
            };
            review.chances.push(
                now[..layout.seats]
                    .iter()
                    .map(|&chance| f64::from(chance).clamp(0.0, 1.0))
                    .collect(),
            );
            if let Some(step) = step {
                step.play(&mut game, &mut ())
                    .expect("a history's steps are legal");
            }
        }
        review
            .decisions
            .sort_by(|one, other| other.loss.total_cmp(&one.loss));
        review
    }

    fn judge(&mut self, game: &Ludo, step: usize, played: Decision, options: &[Chances]) {
        let (seat, decisions) = (game.hand.seat, game.decisions());
        let best = best_of(options, seat);
        let chosen = decisions.iter().position(|&decision| decision == played);
        let [chance, best_chance] =
            [chosen.unwrap_or(best), best].map(|index| f64::from(options[index][seat]));
        let loss = best_chance - chance;
        self.players[seat].choices += usize::from(decisions.len() > 1);
        if loss >= LEAST_LOSS {
            self.players[seat].loss += loss;
            let (roll, best) = (game.hand.roll.value, decisions[best]);
            self.decisions.push(Mistake {
                step,
                seat,
                loss,
                roll,
                played,
                best,
                chance,
                best_chance,
            });
        }
    }
}

fn best_of(options: &[Chances], seat: Seat) -> usize {
    let best = (0..options.len())
        .rev()
        .max_by(|&one, &other| options[one][seat].total_cmp(&options[other][seat]));
    best.unwrap_or(0)
}

/// The chances before a roll, and for the `face` that fell those after each decision, or after the
/// pass that it forces. Every face is looked into equally far, so luck averages zero however rough
/// the evaluation is.
fn weigh_roll(
    game: &Ludo,
    face: Option<i16>,
    evaluation: &dyn Evaluation,
    work: usize,
    work_left: &mut usize,
) -> (Chances, Option<Vec<Chances>>) {
    let (layout, node) = (game.layout(), Node::of(game));
    let (mut faces, mut decisions) = (faces(layout), layout.decisions());
    let is_hurried = *work_left == 0;
    faces.retain(|other| !is_hurried || Some(other.roll.value) == face);
    let outcomes = faces.iter().map(|face| {
        let thrown = node.thrown(layout, face.roll, &mut decisions);
        let after = decisions
            .iter()
            .map(|&decision| thrown.after(layout, decision));
        after
            .chain(decisions.is_empty().then_some(thrown))
            .collect()
    });
    let outcomes: Vec<Vec<Node>> = outcomes.collect();
    let mut lookahead = Lookahead::new(layout, evaluation, toll(layout, game.rolls()));
    let mut options: Vec<Vec<Chances>> = Vec::new();
    for depth in 0..=DEEPEST {
        let before = lookahead.work();
        let mut weigh = |nodes: &Vec<Node>| {
            nodes
                .iter()
                .map(|node| lookahead.chances(node, depth))
                .collect()
        };
        options = outcomes.iter().map(&mut weigh).collect();
        let taken = lookahead.work() - before;
        let growth = if depth == 0 {
            taken + faces.len()
        } else {
            lookahead.branching()
        };
        if lookahead.work() + taken * growth > work {
            break;
        }
    }
    let mut mean = Chances::default();
    for (face, options) in faces.iter().zip(&options) {
        let (best, share) = (
            options[best_of(options, node.hand.seat)],
            face.sides / layout.rules.die.len() as f32,
        );
        mean = std::array::from_fn(|seat| mean[seat] + share * best[seat]);
    }
    *work_left = work_left.saturating_sub(lookahead.work());
    let fallen = faces
        .iter()
        .position(|other| Some(other.roll.value) == face);
    let before = if is_hurried {
        lookahead.chances(&node, 0)
    } else {
        mean
    };
    (before, fallen.map(|index| options.swap_remove(index)))
}
