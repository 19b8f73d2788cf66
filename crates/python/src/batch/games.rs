//! The games of a batch, of whichever kind.

use std::sync::{Arc, Mutex, PoisonError};

use podhradi_game::Chance;
use pyo3::prelude::*;
use rayon::ThreadPool;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Options;
use super::rows::{Rows, Widths};
use super::slot::{Crew, Slot, Terms};
use crate::any_session::{AnySession, Variant};
use crate::coding::Coding;
use crate::convert::{refusal, within};
use crate::luck::Clones;
use crate::pickle;
use crate::session::Session;

/// Enough work to be worth handing to another thread.
const GAMES_A_TASK: usize = 128;
const GAMES_A_TASK_WITH_OPPONENTS: usize = 8;

/// What to do in each game before it is shown.
#[derive(Clone, Copy)]
pub enum Work<'a> {
    Nothing,
    Begin,
    PlayOn,
    /// The index of each game's decision.
    Step(&'a [usize]),
}

/// Where the work is done, and whether its rows hold older numbers.
pub struct Output<'a> {
    pub rows: Rows<'a>,
    pub is_used: bool,
    pub pool: Option<&'static ThreadPool>,
}

pub trait AnyGames: Send + Sync {
    fn name(&self) -> &'static str;

    fn count(&self) -> usize;

    fn widths(&self) -> Widths;

    fn options(&self) -> &Options;

    /// See [`Clones::is_inherited`].
    fn is_inherited(&self) -> bool;

    fn reseed(&mut self, seed: u64, is_chosen: bool);

    /// Each action's decision, unless one is illegal.
    fn choices(&self, actions: &[i64]) -> PyResult<Vec<usize>>;

    fn work(&mut self, work: Work<'_>, output: Output<'_>) -> PyResult<()>;

    fn truncated(&self) -> Vec<bool>;

    fn info(&self) -> Vec<(&'static str, Vec<i64>)>;

    /// The game and the action of each legal move.
    fn moves(&self) -> (Vec<i64>, Vec<i64>);

    fn show_after_moves(&self, rows: Rows<'_>);

    fn guess_one(&self, nth: usize) -> AnySession;

    fn guess_many(&self, indices: &[usize]) -> Box<dyn AnyGames>;

    fn copy(&self) -> Box<dyn AnyGames>;

    fn pickled(&self) -> String;
}

pub struct Games<G: Variant> {
    state: State<G::Setup, G>,
    coding: Arc<G::Coding>,
    /// Opponents keep what they have worked out about the rules, so a thread hands them back.
    idle_crews: Mutex<Vec<Crew<G>>>,
}

/// `G` is the game, or in a pickle its snapshot.
#[derive(Clone, Serialize, Deserialize)]
struct State<S, G> {
    setup: S,
    options: Options,
    seed: u64,
    clones: Clones,
    slots: Vec<Slot<G>>,
}

impl<S: Clone, G> State<S, G> {
    fn with_slots<T>(&self, slots: Vec<Slot<T>>) -> State<S, T> {
        State {
            setup: self.setup.clone(),
            options: self.options.clone(),
            seed: self.seed,
            clones: self.clones.clone(),
            slots,
        }
    }
}

impl<G: Variant> Games<G> {
    /// A clone of each session's game. The games that follow have the first one's rules.
    pub fn of(
        sessions: &mut dyn ExactSizeIterator<Item = &AnySession>,
        first: &Session<G>,
        mut options: Options,
        seed: u64,
    ) -> PyResult<Box<dyn AnyGames>> {
        let seats = first.game.seats();
        if let ([name], 2..) = (&options.opponents[..], seats) {
            options.opponents = vec![name.clone(); seats - 1];
        }
        if !options.opponents.is_empty() && options.opponents.len() + 1 != seats {
            let (needed, found) = (seats - 1, options.opponents.len());
            return Err(refusal(format!(
                "the opponents must number {needed}, one for each other seat, not {found}"
            )));
        }
        if let Some(seat) = options.seat {
            within("the seat", seat as i64, 0..=seats - 1)?;
        }
        let most = widths(&*first.coding, &first.game).most_rows();
        within("games", sessions.len() as i64, 1..=most)?;
        let slot = |(nth, any): (usize, &AnySession)| {
            let fits = |session: &&Session<G>| {
                std::ptr::eq(*session, first)
                    || (session.game.has_rules_of(&first.game) && session.coding == first.coding)
            };
            let Session { game, .. } = G::find(any)
                .filter(fits)
                .ok_or_else(|| refusal(format!("game {nth} has other rules than the first")))?;
            let mover = game.turn().seat().filter(|_| !options.opponents.is_empty());
            let agent = mover.unwrap_or(0);
            Ok(Slot::guessing(
                game,
                agent,
                Chance::derive_seed(seed, nth as u64),
            ))
        };
        let state = State {
            slots: sessions.enumerate().map(slot).collect::<PyResult<_>>()?,
            setup: first.record.setup.clone(),
            options,
            seed,
            clones: Clones::new(first.clones.is_seeded()),
        };
        Ok(Self::boxed(state, first.coding.clone()))
    }

    pub fn unpickled(text: &str) -> PyResult<Box<dyn AnyGames>> {
        let state: State<G::Setup, Value> = pickle::read(text)?;
        let restore =
            |slot: &Slot<Value>| Ok(slot.with_game(G::restore(&state.setup, &slot.game)?));
        let slots: Vec<_> = state.slots.iter().map(restore).collect::<PyResult<_>>()?;
        let first = slots.first().ok_or_else(|| refusal("it has no games"))?;
        let coding = Arc::new(G::Coding::of(&first.game));
        Ok(Self::boxed(state.with_slots(slots), coding))
    }

    fn boxed(state: State<G::Setup, G>, coding: Arc<G::Coding>) -> Box<dyn AnyGames> {
        Box::new(Self {
            state,
            coding,
            idle_crews: Mutex::default(),
        })
    }

    fn seed_of_clone(&self) -> u64 {
        self.state.clones.next_seed(self.state.seed, None)
    }
}

fn widths<G: Variant>(coding: &G::Coding, game: &G) -> Widths {
    Widths {
        observation: coding.observation_size(),
        actions: coding.actions(),
        seats: game.seats(),
    }
}

impl<G: Variant> AnyGames for Games<G> {
    fn name(&self) -> &'static str {
        G::NAME
    }

    fn count(&self) -> usize {
        self.state.slots.len()
    }

    fn widths(&self) -> Widths {
        widths(&*self.coding, &self.state.slots[0].game)
    }

    fn options(&self) -> &Options {
        &self.state.options
    }

    fn is_inherited(&self) -> bool {
        self.state.clones.is_inherited()
    }

    fn reseed(&mut self, seed: u64, is_chosen: bool) {
        let state = &mut self.state;
        (state.seed, state.clones) = (seed, Clones::new(is_chosen));
        for (nth, slot) in (0..).zip(&mut state.slots) {
            slot.reseed(Chance::derive_seed(seed, nth));
        }
    }

    fn choices(&self, actions: &[i64]) -> PyResult<Vec<usize>> {
        let mut choices = Vec::with_capacity(actions.len());
        for (nth, (Slot { legal, .. }, &action)) in self.state.slots.iter().zip(actions).enumerate()
        {
            let choice = legal.iter().position(|&legal| i64::from(legal) == action);
            choices.push(choice.ok_or_else(|| {
                refusal(format!(
                    "action {action} is not legal in game {nth}; these are: {legal:?}"
                ))
            })?);
        }
        Ok(choices)
    }

    fn work(&mut self, work: Work<'_>, output: Output<'_>) -> PyResult<()> {
        let Output {
            mut rows,
            is_used,
            pool,
        } = output;
        let (widths, coding) = (self.widths(), &*self.coding);
        let State {
            setup,
            options,
            slots,
            ..
        } = &mut self.state;
        let (setup, options) = (&*setup, &*options);
        let idle = || (self.idle_crews.lock()).unwrap_or_else(PoisonError::into_inner);
        let take_crew = |game: &G| {
            let crew = idle().pop();
            crew.map_or_else(
                || {
                    options
                        .opponents
                        .iter()
                        .map(|name| game.player(name))
                        .collect()
                },
                Ok,
            )
        };
        // On this thread, which hears Ctrl-C, and before any game changes.
        let first_crew = take_crew(&slots[0].game)?;
        idle().push(first_crew);

        let size = match options.opponents.is_empty() {
            true => GAMES_A_TASK,
            false => GAMES_A_TASK_WITH_OPPONENTS,
        };
        let tasks = (0..).step_by(size).zip(slots.chunks_mut(size));
        let tasks = tasks.map(|(start, slots)| (start, slots, rows.take(size, widths)));
        let tasks: Vec<_> = tasks.collect();
        let run = |(start, slots, mut rows): (usize, &mut [Slot<G>], Rows<'_>)| {
            if is_used {
                rows.clear();
            }
            let mut crew = take_crew(&slots[0].game)?;
            let terms = &mut Terms {
                setup,
                options,
                crew: &mut crew,
            };
            for (nth, slot) in (start..).zip(slots) {
                match work {
                    Work::Nothing => {}
                    Work::Begin => {
                        slot.outcome = None;
                        slot.begin(terms)?;
                    }
                    Work::PlayOn => slot.play_on(terms)?,
                    Work::Step(choices) => slot.step(choices[nth], terms)?,
                }
                slot.show(coding, rows.take(1, widths));
            }
            idle().push(crew);
            Ok(())
        };
        match pool.filter(|_| tasks.len() > 1) {
            Some(pool) => pool.install(|| tasks.into_par_iter().try_for_each(run)),
            None => tasks.into_iter().try_for_each(run),
        }
    }

    fn truncated(&self) -> Vec<bool> {
        let outcomes = self.state.slots.iter().map(|slot| slot.outcome.as_ref());
        (outcomes.map(|outcome| outcome.is_some_and(|it| it.is_truncated))).collect()
    }

    fn info(&self) -> Vec<(&'static str, Vec<i64>)> {
        let column = |nth: usize| {
            let number = |slot: &Slot<G>| match &slot.outcome {
                Some(outcome) => outcome.info.get(nth).copied(),
                None => slot.game.info().into_iter().nth(nth),
            };
            let numbers = self.state.slots.iter().filter_map(number);
            numbers.map(|number| number as i64).collect()
        };
        G::INFO.iter().copied().zip((0..).map(column)).collect()
    }

    fn moves(&self) -> (Vec<i64>, Vec<i64>) {
        let moves = (0..).zip(&self.state.slots).flat_map(|(nth, slot)| {
            (slot.legal.iter()).map(move |&action| (nth, i64::from(action)))
        });
        moves.unzip()
    }

    fn show_after_moves(&self, mut rows: Rows<'_>) {
        // These rows have no masks.
        let widths = Widths {
            actions: 0,
            ..self.widths()
        };
        for slot in &self.state.slots {
            slot.show_after_moves(&self.coding, &mut rows, widths);
        }
    }

    fn guess_one(&self, nth: usize) -> AnySession {
        let (seed, setup) = (self.seed_of_clone(), self.state.setup.clone());
        let game = self.state.slots[nth].guess(seed).game;
        let mut session = Session::at(game, setup, seed);
        session.clones = Clones::new(self.state.clones.is_seeded());
        G::wrap(session)
    }

    fn guess_many(&self, indices: &[usize]) -> Box<dyn AnyGames> {
        let seed = self.seed_of_clone();
        let guess = |(nth, &index): (u64, &usize)| {
            self.state.slots[index].guess(Chance::derive_seed(seed, nth))
        };
        let slots = (0..).zip(indices).map(guess).collect();
        let state = State {
            seed,
            clones: Clones::new(self.state.clones.is_seeded()),
            ..self.state.with_slots(slots)
        };
        Self::boxed(state, self.coding.clone())
    }

    fn copy(&self) -> Box<dyn AnyGames> {
        Self::boxed(self.state.clone(), self.coding.clone())
    }

    fn pickled(&self) -> String {
        let slots = self.state.slots.iter();
        let slots = slots.map(|slot| slot.with_game(slot.game.snapshot()));
        pickle::write(&self.state.with_slots(slots.collect()))
    }
}
