//! `podhradi.Game`.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use numpy::{PyArray1, PyArrayMethods};
use podhradi_arena::Question;
use podhradi_game::{Game as _, Seat, Turn};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyList, PyType};
use pythonize::pythonize;

use crate::any_session::{AnySession, Variant, load, start, unpickle, with};
use crate::coding::Coding;
use crate::convert::{Given, choice, given_seed, refusal, within};
use crate::function::{call, name_of_player};
use crate::games::{Playable, for_game};
use crate::session::Session;

const MOST_PLAYOUTS: usize = 1_000_000;

type Numbers<'py> = Bound<'py, PyArray1<f32>>;

/// A game of "ludo", "labyrinth" or "maze" in progress.
///
/// `rules` is a preset, a file or a dict. `position` is one as `view` gives. Two games are equal
/// if they look the same to the seat to act. Bad input raises ValueError, and changes nothing.
#[pyclass(module = "podhradi")]
pub struct Game(pub AnySession);

fn name<G: Playable>(_: &Session<G>) -> &'static str {
    G::NAME
}

fn strongest<G: Playable>(_: &Session<G>) -> String {
    G::STRONGEST.to_owned()
}

fn info<G: Playable>(game: &G) -> Vec<(&'static str, usize)> {
    G::INFO.iter().copied().zip(game.info()).collect()
}

fn is_same<G: Variant>(game: &G, other: &AnySession) -> bool {
    G::find(other).is_some_and(|other| {
        let other = &other.game;
        game.key() == other.key() && game.has_rules_of(other)
    })
}

fn no_saves<T>() -> PyResult<T> {
    Err(refusal("a walk in a maze has no save file; pickle it"))
}

impl Game {
    fn seat(&self, seat: Option<i64>) -> PyResult<Option<Seat>> {
        let named = seat.map(|seat| within("the seat", seat, 0..=self.players() - 1));
        Ok(named.transpose()?.or(self.turn()))
    }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (game, rules=None, players=None, *, seed=None, position=None))]
    fn new(
        game: &str,
        rules: Given<'_, '_>,
        players: Option<i64>,
        seed: Given<'_, '_>,
        position: Given<'_, '_>,
    ) -> PyResult<Self> {
        let seed = given_seed(seed)?;
        for_game!(game, start(rules, players, position, seed)).map(Self)
    }

    /// Reads a save, such as the page makes.
    #[staticmethod]
    #[pyo3(name = "load")]
    fn of_file(game: &str, path: PathBuf) -> PyResult<Self> {
        for_game!(game, load(&path), no_saves()).map(Self)
    }

    /// Writes a save that the page and the commands read.
    fn save(&self, path: PathBuf) -> PyResult<()> {
        let text = self._save_text(None)?;
        Ok(podhradi::replace_file(&path, text.as_bytes())?)
    }

    fn _save_text(&self, computer: Option<&str>) -> PyResult<String> {
        with!(&self.0, session => session.save(computer), _ => no_saves())
    }

    /// "ludo", "labyrinth" or "maze".
    #[getter]
    fn name(&self) -> &'static str {
        with!(&self.0, session => name(session))
    }

    /// The number of seats.
    #[getter]
    fn players(&self) -> usize {
        with!(&self.0, session => session.game.seats())
    }

    /// The seat to roll or move, from 0, or None once the game is over.
    #[getter]
    fn turn(&self) -> Option<Seat> {
        with!(&self.0, session => session.game.turn().seat())
    }

    /// Whether a roll comes next, and not a move.
    #[getter]
    fn must_roll(&self) -> bool {
        with!(&self.0, session => matches!(session.game.turn(), Turn::Roll(_)))
    }

    /// Whether the game has ended, in any way.
    #[getter]
    fn over(&self) -> bool {
        self.turn().is_none()
    }

    /// Whether the limit on its length has ended the game, with no winner.
    #[getter]
    fn truncated(&self) -> bool {
        with!(&self.0, session => session.game.is_truncated())
    }

    /// The seat that has won, if any.
    #[getter]
    fn winner(&self) -> Option<Seat> {
        with!(&self.0, session => session.game.winner())
    }

    /// The equally likely faces. Only Ludo has any.
    #[getter]
    fn die(&self) -> Vec<i8> {
        with!(&self.0, session => session.game.die().to_vec())
    }

    /// Each seat's reward: 1 for the winner, and the others share -1. All are 0 until then.
    #[getter]
    fn rewards(&self) -> Vec<f32> {
        with!(&self.0, session => (0..self.players()).map(|seat| session.game.reward(seat)).collect())
    }

    /// A maze's `steps` and `walls` so far, and a best path's `optimum` and `optimum_walls`.
    #[getter]
    fn info<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        with!(&self.0, session => info(&session.game)).into_py_dict(py)
    }

    /// The size of the action space.
    #[getter]
    fn action_count(&self) -> usize {
        with!(&self.0, session => session.coding.actions())
    }

    /// The length of an observation.
    #[getter]
    fn observation_size(&self) -> usize {
        with!(&self.0, session => session.coding.observation_size())
    }

    /// The least and the greatest value of each number of an observation.
    #[getter]
    fn observation_bounds<'py>(&self, py: Python<'py>) -> (Numbers<'py>, Numbers<'py>) {
        let (low, high) = with!(&self.0, session => session.coding.bounds(&session.game));
        (PyArray1::from_vec(py, low), PyArray1::from_vec(py, high))
    }

    /// Rolls once, or plays the given face. With no legal move, the turn passes by itself.
    #[pyo3(signature = (face=None))]
    fn roll(&mut self, face: Option<i64>) -> PyResult<i8> {
        with!(&mut self.0, session => session.roll(face))
    }

    /// Rolls until somebody has to move, or the game is over. `skip_forced` also plays each move
    /// that is the only one.
    #[pyo3(signature = (*, skip_forced=false))]
    fn advance(&mut self, skip_forced: bool) -> PyResult<()> {
        with!(&mut self.0, session => session.advance(skip_forced))
    }

    /// The legal moves, as a bot's `choose` gets them. There are none before a roll.
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        if self.over() || self.must_roll() {
            return Ok(PyList::empty(py).into_any());
        }
        let question = with!(&self.0, session => session.game.to_json());
        Ok(pythonize(py, &question["moves"])?)
    }

    /// Plays one of `moves()`, or the one with this index.
    fn play(&mut self, r#move: &Bound<'_, PyAny>) -> PyResult<()> {
        let count =
            with!(&self.0, session => session.decider().map(|_| session.game.decisions().len()))?;
        let choice = choice(r#move, count, || self.moves(r#move.py()))?;
        with!(&mut self.0, session => session.decide(choice));
        Ok(())
    }

    /// The action of each of `moves()`, in the fixed action space.
    fn actions(&self) -> Vec<usize> {
        with!(&self.0, session => session.coding.legal(&session.game).collect())
    }

    /// 1 for each legal action. A seat that is not to act has none.
    #[pyo3(signature = (seat=None))]
    fn mask<'py>(&self, py: Python<'py>, seat: Option<i64>) -> PyResult<Bound<'py, PyArray1<i8>>> {
        let array = PyArray1::zeros(py, self.action_count(), false);
        #[allow(unsafe_code, reason = "as in `observe`")]
        // SAFETY: the array was made just now, and nothing else refers to it.
        let mask = unsafe { array.as_slice_mut() }?;
        if self.seat(seat)? == self.turn() {
            with!(&self.0, session => session.coding.legal(&session.game).for_each(|action| mask[action] = 1));
        }
        Ok(array)
    }

    /// Plays an action, and advances.
    fn step(&mut self, action: i64) -> PyResult<()> {
        with!(&mut self.0, session => {
            session.decider()?;
            let Some(choice) = session.coding.choice(&session.game, action) else {
                let legal: Vec<_> = session.coding.legal(&session.game).collect();
                return Err(refusal(format!("action {action} is not legal here; these are: {legal:?}")));
            };
            session.decide(choice);
            session.advance(false)
        })
    }

    /// What a seat sees, as numbers. By default it is the seat to act.
    #[pyo3(signature = (seat=None))]
    fn observe<'py>(&self, py: Python<'py>, seat: Option<i64>) -> PyResult<Numbers<'py>> {
        let (seat, array) = (
            self.seat(seat)?.unwrap_or(0),
            PyArray1::zeros(py, self.observation_size(), false),
        );
        #[allow(
            unsafe_code,
            reason = "numpy's check of borrows would take longer than the step"
        )]
        // SAFETY: the array was made just now, and nothing else refers to it.
        let numbers = unsafe { array.as_slice_mut() }?;
        with!(&self.0, session => session.coding.observe(&session.game, seat, numbers));
        Ok(array)
    }

    /// PettingZoo's, in one call, since its loop spends most of its time on calls.
    fn _movers_observation<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyDict>>> {
        if self.over() {
            return Ok(None);
        }
        let seen = PyDict::new(py);
        seen.set_item(intern!(py, "observation"), self.observe(py, None)?)?;
        seen.set_item(intern!(py, "action_mask"), self.mask(py, None)?)?;
        Ok(Some(seen))
    }

    /// All that a seat can know, as a bot's `choose` gets it. By default it is the seat to act.
    #[pyo3(signature = (seat=None))]
    fn view<'py>(&self, py: Python<'py>, seat: Option<i64>) -> PyResult<Bound<'py, PyAny>> {
        let seat = self.seat(seat)?;
        let position = with!(&self.0, session => session.game.position(seat));
        Ok(pythonize(py, &position)?)
    }

    /// The index of the move that a player picks: a built-in one, by default the strongest, or a
    /// function `choose(position, moves)`.
    #[pyo3(signature = (player=None))]
    fn ask(&self, py: Python<'_>, player: Given<'_, '_>) -> PyResult<usize> {
        with!(&self.0, session => {
            let name = match player {
                Some(choose) if choose.is_callable() => {
                    return session.decider().and_then(|_| call(choose, &session.game));
                }
                Some(name) => name_of_player(name)?,
                None => strongest(session),
            };
            py.detach(|| session.ask(&name))
        })
    }

    /// The mover's chance of winning after each move.
    ///
    /// Ludo's champion, expert and perfect judge it. Any other player plays `games` games on from
    /// each move, in every seat.
    #[pyo3(signature = (player=None, *, games=100))]
    fn chances(&self, py: Python<'_>, player: Option<String>, games: i64) -> PyResult<Vec<f64>> {
        let games = within("games", games, 1..=MOST_PLAYOUTS)? as u64;
        with!(&self.0, session => {
            let player = player.unwrap_or_else(|| strongest(session));
            py.detach(|| session.chances(&player, games))
        })
    }

    /// Begins a new game under the same rules.
    #[pyo3(signature = (seed=None))]
    fn restart(&mut self, seed: Given<'_, '_>) -> PyResult<()> {
        with!(&mut self.0, session => session.restart(given_seed(seed)?))
    }

    /// The same position for a search: with new dice, and with the cards that the seat to act
    /// cannot see dealt again. Each clone differs, repeatably, unless it gets the same `seed`.
    #[pyo3(name = "clone", signature = (seed=None))]
    fn guess(&self, seed: Given<'_, '_>) -> PyResult<Self> {
        let seed = given_seed(seed)?;
        Ok(Self(
            with!(&self.0, session => Variant::wrap(session.guess(seed))),
        ))
    }

    fn __copy__(&self) -> Self {
        Self(self.0.clone())
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.__copy__()
    }

    fn __eq__(&self, other: &Self) -> bool {
        with!(&self.0, session => is_same(&session.game, &other.0))
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        with!(&self.0, session => session.game.key().hash(&mut hasher));
        hasher.finish()
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyAny>, (&'static str, String))> {
        let pickled = with!(&self.0, session => session.pickled());
        let unpickle = py.get_type::<Self>().getattr("_unpickle")?;
        Ok((unpickle, (self.name(), pickled)))
    }

    /// Pickles name this, so it must stay.
    #[classmethod]
    fn _unpickle(_: &Bound<'_, PyType>, game: &str, text: &str) -> PyResult<Self> {
        for_game!(game, unpickle(text)).map(Self)
    }

    fn _repr_svg_(&self) -> String {
        with!(&self.0, session => session.game.svg())
    }

    fn __str__(&self) -> String {
        let board = with!(&self.0, session => session.game.text());
        format!("{}\n{board}", self.__repr__())
    }

    fn __repr__(&self) -> String {
        let state = match (self.turn(), self.winner()) {
            (Some(seat), _) if self.must_roll() => format!("seat {seat} to roll"),
            (Some(seat), _) => format!("seat {seat} to move"),
            (None, Some(seat)) => format!("won by seat {seat}"),
            (None, None) => "over with no winner".to_owned(),
        };
        let (name, players) = (self.name(), self.players());
        format!("<podhradi.Game {name} for {players}, {state}>")
    }
}
