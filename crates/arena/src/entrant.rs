use std::sync::Arc;

use podhradi_game::{Game, Player};

use crate::{Bot, BotFactory, Fault, TimeControl};

pub(crate) type Asking<G> = dyn Fn(&G) -> Result<usize, Fault> + Send + Sync;

/// A strategy entered in a tournament. Each thread gets a copy of its own to play.
#[derive(Clone)]
pub struct Entrant<G: Game> {
    pub(crate) name: String,
    /// The name that a save gives to look the player up by.
    pub(crate) built_in: Option<String>,
    source: Source<G>,
}

#[derive(Clone)]
enum Source<G: Game> {
    Inside(Arc<dyn Fn() -> Box<dyn Player<G>> + Send + Sync>),
    Asking(Arc<Asking<G>>),
    Bot {
        factory: Arc<dyn BotFactory>,
        has_budget: bool,
    },
}

/// An entrant, ready to play on one thread.
pub(crate) enum Contestant<G: Game> {
    Inside(Box<dyn Player<G>>),
    Asking(Arc<Asking<G>>),
    /// A copy for each game of a rotation. Those games share their dice and deal, so a copy that
    /// played two would know its opponent's cards. A learner has only one.
    Bots(Vec<Box<dyn Bot>>),
    /// It is set aside.
    Absent,
}

impl<G: Game> Entrant<G> {
    /// A strategy written in Rust. It is not asked when it has only one decision.
    pub fn new<P: Player<G> + 'static>(
        name: impl Into<String>,
        make: impl Fn() -> P + Send + Sync + 'static,
    ) -> Self {
        Self {
            name: name.into(),
            built_in: None,
            source: Source::Inside(Arc::new(move || Box::new(make()))),
        }
    }

    /// One of [`Game::PLAYERS`]. No name runs a program or opens a file.
    pub fn built_in(name: &str) -> Option<Self> {
        G::built_in(name)?;
        let known = name.to_owned();
        let make = move || G::built_in(&known).expect("it was found a moment ago");
        Some(Self {
            name: name.to_owned(),
            built_in: Some(name.to_owned()),
            source: Source::Inside(Arc::new(make)),
        })
    }

    /// A bot, such as a script or a program from `podhradi-sandbox`.
    pub fn bot(name: impl Into<String>, factory: Arc<dyn BotFactory>) -> Self {
        Self {
            name: name.into(),
            built_in: None,
            source: Source::Bot {
                factory,
                has_budget: true,
            },
        }
    }

    /// For the Python package: a function that gets the whole game, and may fail. It is not asked
    /// when it has only one decision.
    pub fn asking(
        name: impl Into<String>,
        ask: impl Fn(&G) -> Result<usize, Fault> + Send + Sync + 'static,
    ) -> Self {
        Self {
            name: name.into(),
            built_in: None,
            source: Source::Asking(Arc::new(ask)),
        }
    }

    /// The same strategy under another name.
    #[must_use]
    pub fn named(self, name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            ..self
        }
    }

    /// Frees a bot from the tournament's budget for a game. Its limit for a move stays.
    #[must_use]
    pub fn without_budget(mut self) -> Self {
        if let Source::Bot { has_budget, .. } = &mut self.source {
            *has_budget = false;
        }
        self
    }

    /// Its own part of the tournament's `time`.
    pub(crate) fn time(&self, time: TimeControl) -> TimeControl {
        let has_budget = matches!(
            self.source,
            Source::Bot {
                has_budget: true,
                ..
            }
        );
        let per_game = time.per_game.filter(|_| has_budget);
        TimeControl { per_game, ..time }
    }

    pub(crate) fn is_bot(&self) -> bool {
        matches!(self.source, Source::Bot { .. })
    }

    pub(crate) fn learns(&self) -> bool {
        matches!(&self.source, Source::Bot { factory, .. } if factory.learns())
    }

    pub(crate) fn enter(&self, seats: usize) -> Result<Contestant<G>, Fault> {
        Ok(match &self.source {
            Source::Inside(make) => Contestant::Inside(make()),
            Source::Asking(ask) => Contestant::Asking(ask.clone()),
            Source::Bot { factory, .. } => {
                let copies = if factory.learns() { 1 } else { seats };
                let mut bots: Vec<_> = (0..copies).map(|_| factory.create()).collect();
                bots[0].start()?;
                Contestant::Bots(bots)
            }
        })
    }
}

impl<G: Game> Contestant<G> {
    /// The copy that plays game number `index` of every rotation.
    pub(crate) fn bot(&mut self, index: usize) -> Option<&mut dyn Bot> {
        let Self::Bots(copies) = self else {
            return None;
        };
        let index = index % copies.len();
        Some(copies[index].as_mut())
    }
}

/// The entrants' names, numbered where they repeat, so that no two are alike.
pub(crate) fn labels<G: Game>(entrants: &[Entrant<G>]) -> Vec<String> {
    let namesakes = |name: &str| entrants.iter().filter(|other| other.name == name).count();
    let mut labels = Vec::new();
    for Entrant { name, .. } in entrants {
        let mut label = name.clone();
        let mut number = 0;
        while namesakes(&label) > usize::from(number == 0) || labels.contains(&label) {
            number += 1;
            label = format!("{name} {number}");
        }
        labels.push(label);
    }
    labels
}
