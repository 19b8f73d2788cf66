//! Learning by self-play. The same arguments give the same network on every machine.

use std::sync::Arc;

use podhradi_game::Chance;

pub use super::fitting::fit_expert;
use super::lookahead::Evaluation;
use super::network::{Architecture, Cross, General, Memory, Network};
use super::selfplay::{Lesson, lessons};
use super::shipped_networks::shipped;
use crate::{Preset, Setup};

/// The time for calibrating, as a share of the practice before it.
const CALIBRATION_SHARE: f64 = 0.2;
/// What learning a lesson takes, in units of the look-ahead's work.
const WORK_OF_A_STEP: usize = 4;
/// Measured: learning is a little slower than [`Evaluation::cost`] makes it.
const COST_OF_A_SECOND: f64 = 8e8;
const RATE: f32 = 0.03;
/// The share of moves that are made at random.
const CURIOSITY: f64 = 0.12;
const LESSONS_KEPT: usize = 5_000;

/// Trains a [`Network`] for one setup.
///
/// ```
/// use podhradi_ludo::{Champion, Draft, Training};
///
/// let setup = Draft::from_toml(b"track = 16")?.setup(0, 2)?;
/// let (network, games) = Training::new(&setup).seconds(0.01).run(|_| true);
/// assert!(games > 0 && network.check(&setup).is_ok());
/// let player = Champion::with(network);
/// # Ok::<(), podhradi_ludo::RuleError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Training {
    setup: Setup,
    seconds: f64,
    seed: u64,
}

impl Training {
    /// The usual length.
    pub const SECONDS: f64 = 90.0;

    /// A training of the usual length, from seed 0.
    pub fn new(setup: &Setup) -> Self {
        Self {
            setup: setup.clone(),
            seconds: Self::SECONDS,
            seed: 0,
        }
    }

    /// About how long it takes a current processor. Work is counted, and no clock is read.
    pub fn seconds(self, seconds: f64) -> Self {
        Self { seconds, ..self }
    }

    /// The source of all chance.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Returns the network and the number of games that it learned from. `go_on` hears the share
    /// that is done after each game, and false ends the training there. Where `champion` has a
    /// network built in, training goes on from that.
    pub fn run(&self, go_on: impl FnMut(f64) -> bool) -> (Network, u64) {
        match shipped(&self.setup).map(|network| network.0) {
            Some(Architecture::Cross(network)) => self.refine(Arc::unwrap_or_clone(network), go_on),
            Some(Architecture::General(network)) => match Arc::into_inner(network) {
                Some(network) => self.finish(network, 0.3, go_on),
                None => self.run_afresh(go_on),
            },
            None => self.run_afresh(go_on),
        }
    }

    /// The same from nothing, which is how the built-in networks are made.
    pub fn run_afresh(&self, go_on: impl FnMut(f64) -> bool) -> (Network, u64) {
        self.finish(self.untrained(), 1.0, go_on)
    }

    fn untrained(&self) -> General {
        let blocks = if self.seconds < 10.0 { 1 } else { 2 };
        General::untrained(&self.setup, blocks, &mut Chance::new(!self.seed))
    }

    fn finish(
        &self,
        mut network: General,
        boldness: f32,
        go_on: impl FnMut(f64) -> bool,
    ) -> (Network, u64) {
        let (mut memory, rate) = (network.memory(), boldness * RATE);
        let games = self.play(&mut network, go_on, |network, (node, target), left| {
            network.learn(&mut memory, node, target, rate * left);
        });
        (Network(Architecture::General(network.into())), games)
    }

    fn refine(&self, mut network: Cross, go_on: impl FnMut(f64) -> bool) -> (Network, u64) {
        let games = self.play(&mut network, go_on, |network, (node, target), left| {
            network.learn(self.setup.layout(), node, target, 0.05 * left);
        });
        (Network(Architecture::Cross(network.into())), games)
    }

    /// Hands `learn` lessons, each with the share of the work that is left, and counts the games.
    fn play<Learner: Evaluation>(
        &self,
        learner: &mut Learner,
        mut go_on: impl FnMut(f64) -> bool,
        mut learn: impl FnMut(&mut Learner, &Lesson, f32),
    ) -> u64 {
        let mut course = Course::new(self, learner);
        while course.work < course.budget && go_on(course.work as f64 / course.budget as f64) {
            course.play_a_game(&self.setup, learner, &mut learn);
        }
        course.games
    }
}

/// How far a training has come.
struct Course {
    budget: usize,
    work: usize,
    games: u64,
    chance: Chance,
    kept: Vec<Lesson>,
}

impl Course {
    fn new(training: &Training, learner: &dyn Evaluation) -> Self {
        Self {
            budget: work_of(training.seconds, learner, &training.setup),
            work: 0,
            games: 0,
            chance: Chance::new(training.seed),
            kept: Vec::new(),
        }
    }

    fn play_a_game<Learner: Evaluation>(
        &mut self,
        setup: &Setup,
        learner: &mut Learner,
        mut learn: impl FnMut(&mut Learner, &Lesson, f32),
    ) {
        let (chance, kept) = (&mut self.chance, &mut self.kept);
        let left = 1.0 - self.work as f32 / self.budget as f32;
        // Far-off outcomes teach a beginner most, and later only add noise.
        let lambda = 0.4 + 0.5 / (1.0 + self.games as f32 / 1_000.0);
        let most = self.budget - self.work;
        let (lessons, taken) = lessons(setup, learner, lambda, CURIOSITY, most, chance);
        let steps = (3 * lessons.len()).div_ceil(2);
        // The positions of one game are too alike to be learned in a row.
        for lesson in lessons {
            match kept.get_mut(chance.below(LESSONS_KEPT)) {
                Some(place) => *place = lesson,
                None => kept.push(lesson),
            }
        }
        for _ in 0..steps {
            learn(learner, &kept[chance.below(kept.len())], left);
        }
        self.work += taken + steps * WORK_OF_A_STEP;
        self.games += 1;
    }
}

/// The short practice on new rules, which can rest between any two games. It teaches the
/// moves sooner than the size of a lead, so further games measure that.
pub(super) struct Session {
    setup: Setup,
    network: General,
    memory: Memory,
    learning: Course,
    measuring: Course,
}

impl Session {
    pub(super) fn new(setup: &Setup) -> Self {
        let training = Training::new(setup).seconds(setup.practice_seconds());
        let (network, seconds) = (training.untrained(), CALIBRATION_SHARE * training.seconds);
        Self {
            setup: setup.clone(),
            memory: network.memory(),
            learning: Course::new(&training, &network),
            measuring: Course::new(&training.seconds(seconds).seed(1), &network),
            network,
        }
    }

    /// False if none is left.
    pub(super) fn play_a_game(&mut self) -> bool {
        let Self {
            setup,
            network,
            memory,
            learning,
            measuring,
        } = self;
        if learning.work < learning.budget {
            learning.play_a_game(setup, network, |network, (node, target), left| {
                network.learn(memory, node, target, RATE * left);
            });
        } else if measuring.work < measuring.budget {
            let most = measuring.budget - measuring.work;
            let (lessons, taken) = lessons(setup, network, 1.0, 0.0, most, &mut measuring.chance);
            // The positions of one game say much the same.
            measuring.kept.extend(lessons.into_iter().step_by(8));
            measuring.work += taken;
        } else {
            return false;
        }
        true
    }

    pub(super) fn finish(mut self) -> Network {
        self.network.calibrate(&self.measuring.kept);
        Network(Architecture::General(self.network.into()))
    }
}

fn work_of(seconds: f64, evaluation: &dyn Evaluation, setup: &Setup) -> usize {
    (seconds * COST_OF_A_SECOND) as usize / evaluation.cost(setup.layout())
}

/// Trains a network of version 1 for 2 to 4 players of `basic` or `classic`, from nothing or from
/// the weights in `start`, and returns its file. `None` means that no network fits the arguments.
pub fn train_network(
    preset: Preset,
    players: usize,
    games: u32,
    rate: f32,
    start: Option<&[u8]>,
) -> Option<Vec<u8>> {
    let fits = matches!(preset, Preset::Basic | Preset::Classic) && players <= 4;
    let setup = Setup::new(preset.rules(0, players), players)
        .ok()
        .filter(|_| fits)?;
    let mut chance = Chance::new(games.into());
    let mut network = match start.map(Network::from_bytes).transpose().ok()? {
        Some(Network(Architecture::Cross(start))) if start.seats() == players => {
            Arc::unwrap_or_clone(start)
        }
        Some(_) => return None,
        None => Cross::untrained(players, &mut chance),
    };
    for game in 0..games {
        for (node, target) in lessons(&setup, &network, 0.85, 0.0, usize::MAX, &mut chance).0 {
            network.learn(
                setup.layout(),
                &node,
                &target,
                rate * (1.0 - game as f32 / games as f32),
            );
        }
    }
    Some(Network(Architecture::Cross(network.into())).to_bytes())
}
