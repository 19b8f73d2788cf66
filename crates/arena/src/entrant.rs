use std::sync::Arc;

use podhradi_game::{Game, Player};

use crate::{Bot, BotCommand, Fault, Script};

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
    Outside(BotCommand),
}

/// An entrant, ready to play on one thread.
pub(crate) enum Contestant<G: Game> {
    Inside(Box<dyn Player<G>>),
    Asking(Arc<Asking<G>>),
    Outside(Box<Bot>),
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

    /// An outside bot.
    pub fn outside(name: impl Into<String>, command: BotCommand) -> Self {
        Self {
            name: name.into(),
            built_in: None,
            source: Source::Outside(command),
        }
    }

    /// A script that defines `choose`, in the sandbox.
    #[doc(hidden)]
    pub fn script(name: impl Into<String>, script: Script) -> Self {
        Self::outside(name, script.into())
    }

    /// For the Python package: a function that gets the whole game, and may fail. It is not asked
    /// when it has only one decision.
    #[doc(hidden)]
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

    pub(crate) fn is_outside(&self) -> bool {
        matches!(self.source, Source::Outside(_))
    }

    pub(crate) fn is_script(&self) -> bool {
        matches!(&self.source, Source::Outside(command) if command.script.is_some())
    }

    /// `seed` is for a script's top level.
    pub(crate) fn enter(&self, seed: u64) -> Result<Contestant<G>, Fault> {
        Ok(match &self.source {
            Source::Inside(make) => Contestant::Inside(make()),
            Source::Asking(ask) => Contestant::Asking(ask.clone()),
            Source::Outside(command) => {
                let mut bot = Box::new(Bot::new(command.clone()));
                bot.forget(seed);
                // A script starts when it is first seated, and its errors cost only its own games.
                if !self.is_script() {
                    bot.start()?;
                }
                Contestant::Outside(bot)
            }
        })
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
