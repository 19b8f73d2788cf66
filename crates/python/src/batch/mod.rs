//! `podhradi.Batch`: many games stepped in one call.

mod games;
mod rows;
mod slot;
mod threads;

use numpy::{PyArray1, PyArray2, PyReadonlyArray1};
use podhradi_game::{MAX_SEATS, Seat};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyTuple, PyType};
use serde::{Deserialize, Serialize};

use crate::any_session::{AnySession, Variant, start, with};
use crate::convert::{Given, given_seed, random_seed, refusal, shown, thread_count, within};
use crate::game::Game;
use crate::games::for_game;
use games::{AnyGames, Games, Output, Work};
use rows::{Arrays, Widths};

/// Many games under one set of rules, stepped together. A game that ends is followed by the next.
///
/// With `opponents`, built-in players take the other seats, and the agent's reward comes first.
/// `skip_forced` plays each move that is the only one. With `reuse`, each step overwrites the same
/// arrays. `batch[3]` is a clone of a game, and `batch[[3, 3, 7]]` a batch of clones.
#[pyclass(module = "podhradi", sequence)]
pub struct Batch {
    games: Box<dyn AnyGames>,
    arrays: Arrays,
}

#[derive(Clone, Serialize, Deserialize)]
struct Options {
    opponents: Vec<String>,
    /// The agent's among opponents, unless it is drawn for each game.
    seat: Option<Seat>,
    skip_forced: bool,
    reuse: bool,
    threads: Option<usize>,
}

impl Options {
    fn read(
        threads: Option<i64>,
        opponents: Given<'_, '_>,
        seat: Option<i64>,
        skip_forced: bool,
        reuse: bool,
    ) -> PyResult<Self> {
        let names = |given: &Bound<'_, PyAny>| {
            let names = (given.extract().map(|name| vec![name])).or_else(|_| given.extract());
            names.map_err(|_| {
                let given = shown(given);
                refusal(format!(
                    "a batch's opponents are the names of built-in players, not {given}"
                ))
            })
        };
        let opponents: Vec<String> = opponents.map(names).transpose()?.unwrap_or_default();
        if opponents.is_empty() && seat.is_some() {
            return Err(refusal(
                "`seat` is the agent's among `opponents`; name those too",
            ));
        }
        let seat = seat.map(|seat| within("the seat", seat, 0..=MAX_SEATS - 1));
        Ok(Self {
            opponents,
            seat: seat.transpose()?,
            skip_forced,
            reuse,
            threads: thread_count(threads)?,
        })
    }
}

fn unpickle<G: Variant>(text: &str) -> PyResult<Box<dyn AnyGames>> {
    Games::<G>::unpickled(text)
}

impl Batch {
    fn of(py: Python<'_>, games: Box<dyn AnyGames>, work: Work<'_>) -> PyResult<Self> {
        let mut batch = Self {
            arrays: Arrays::zeros(py, games.count(), games.widths()),
            games,
        };
        batch.fill(py, work, false).map(|()| batch)
    }

    fn fill(&mut self, py: Python<'_>, work: Work<'_>, is_used: bool) -> PyResult<()> {
        let (pool, games) = (
            threads::pool(py, self.games.options().threads)?,
            &mut self.games,
        );
        self.arrays.fill(py, |rows| {
            games.work(
                work,
                Output {
                    rows,
                    is_used,
                    pool,
                },
            )
        })
    }

    fn work<'py>(&mut self, py: Python<'py>, work: Work<'_>) -> PyResult<Bound<'py, PyTuple>> {
        let reuse = self.games.options().reuse;
        if !reuse {
            self.arrays = Arrays::zeros(py, self.games.count(), self.games.widths());
        }
        self.fill(py, work, reuse)?;
        self.arrays.all(py)
    }

    /// With no seed, forked workers must not all play the parent's games.
    fn part_from_parent(&mut self) -> PyResult<()> {
        if self.games.is_inherited() {
            self.games.reseed(random_seed()?, false);
        }
        Ok(())
    }
}

#[pymethods]
#[allow(clippy::too_many_arguments, reason = "Python names them")]
impl Batch {
    #[new]
    #[pyo3(signature = (game, games, rules=None, players=None, *, seed=None, threads=None,
        opponents=None, seat=None, skip_forced=false, reuse=false))]
    fn new(
        py: Python<'_>,
        game: &str,
        games: i64,
        rules: Given<'_, '_>,
        players: Option<i64>,
        seed: Given<'_, '_>,
        threads: Option<i64>,
        opponents: Given<'_, '_>,
        seat: Option<i64>,
        skip_forced: bool,
        reuse: bool,
    ) -> PyResult<Self> {
        let seed = given_seed(seed)?;
        let options = Options::read(threads, opponents, seat, skip_forced, reuse)?;
        let with_opponents = Some(options.opponents.len() as i64 + 1).filter(|&seats| seats > 1);
        let first = for_game!(game, start(rules, players.or(with_opponents), None, seed))?;
        let count = usize::try_from(games).map_err(|_| refusal("games cannot be negative"))?;
        let all = &mut std::iter::repeat_n(&first, count);
        let games = with!(&first, first => Games::of(all, first, options, first.record.seed))?;
        Self::of(py, games, Work::Begin)
    }

    /// A batch with a clone of each of these games, which have the same rules. With `opponents`,
    /// the agent is the seat to act.
    #[staticmethod]
    #[pyo3(signature = (games, *, seed=None, threads=None, opponents=None,
        skip_forced=false, reuse=false))]
    fn from_games(
        py: Python<'_>,
        games: Vec<PyRef<'_, Game>>,
        seed: Given<'_, '_>,
        threads: Option<i64>,
        opponents: Given<'_, '_>,
        skip_forced: bool,
        reuse: bool,
    ) -> PyResult<Self> {
        let options = Options::read(threads, opponents, None, skip_forced, reuse)?;
        let first = &games
            .first()
            .ok_or_else(|| refusal("the list of games is empty"))?
            .0;
        let all = &mut games.iter().map(|game| &game.0);
        let games = with!(first, first => {
            let seed = first.clones.next_seed(first.record.seed, given_seed(seed)?);
            Games::of(all, first, options, seed)
        })?;
        Self::of(py, games, Work::PlayOn)
    }

    /// For each game, what the seat to act sees.
    #[getter]
    fn observations(&self) -> &Py<PyArray2<f32>> {
        &self.arrays.observations
    }

    /// For each game, which actions are legal.
    #[getter]
    fn masks(&self) -> &Py<PyArray2<bool>> {
        &self.arrays.masks
    }

    /// For each game, the seat to act.
    #[getter]
    fn turns(&self) -> &Py<PyArray1<i8>> {
        &self.arrays.turns
    }

    /// For each game that the last step ended, each seat's reward. Otherwise zeros.
    #[getter]
    fn rewards(&self) -> &Py<PyArray2<f32>> {
        &self.arrays.rewards
    }

    /// Whether the last step ended a game, in any way. Its row then shows the next one.
    #[getter]
    fn done(&self) -> &Py<PyArray1<bool>> {
        &self.arrays.done
    }

    /// Whether the last step ended a game by the limit on its length.
    #[getter]
    fn truncated<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<bool>> {
        PyArray1::from_vec(py, self.games.truncated())
    }

    /// Whether the last step ended a game in any other way.
    #[getter]
    fn terminated<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.done().bind(py).bitxor(self.truncated(py))
    }

    /// An array for each number of `Game.info`. Where `done` is set, it is the finished game's.
    #[getter]
    fn info<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let columns = self.games.info().into_iter();
        (columns.map(|(name, column)| (name, PyArray1::from_vec(py, column)))).into_py_dict(py)
    }

    /// Begins all games anew. Returns observations, masks, turns, rewards and done.
    #[pyo3(signature = (seed=None))]
    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        seed: Given<'_, '_>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        self.part_from_parent()?;
        if let Some(seed) = given_seed(seed)? {
            self.games.reseed(seed, true);
        }
        self.work(py, Work::Begin)
    }

    /// Plays one action in each game, and returns what `reset` does. If any is illegal, no game
    /// changes.
    fn step<'py>(&mut self, actions: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyTuple>> {
        let py = actions.py();
        let actions: Vec<i64> = match actions.extract::<PyReadonlyArray1<'_, i64>>() {
            Ok(array) => array.as_array().to_vec(),
            Err(_) => {
                let list = actions.call_method0("tolist").unwrap_or(actions.clone());
                list.extract().map_err(|_| {
                    let actions = shown(actions);
                    refusal(format!(
                        "the actions are one whole number for each game, not {actions}"
                    ))
                })?
            }
        };
        let (games, found) = (self.games.count(), actions.len());
        if found != games {
            return Err(refusal(format!(
                "{games} games need as many actions, not {found}"
            )));
        }
        let choices = self.games.choices(&actions)?;
        self.part_from_parent()?;
        self.work(py, Work::Step(&choices))
    }

    /// The position after each legal move, before any roll. Returns five arrays with a row for
    /// each move: its game's index, its action, what the mover then sees, rewards and done.
    fn after_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let (games, actions) = self.games.moves();
        let widths = Widths {
            actions: 0,
            ..self.games.widths()
        };
        let most = widths.most_rows();
        if games.len() > most {
            let found = games.len();
            return Err(refusal(format!(
                "these games have {found} moves, and at most {most} fit; ask a part of the batch"
            )));
        }
        let after = Arrays::zeros(py, games.len(), widths);
        after.fill(py, |rows| {
            self.games.show_after_moves(rows);
            Ok(())
        })?;
        let (games, actions) = (
            PyArray1::from_vec(py, games),
            PyArray1::from_vec(py, actions),
        );
        (
            games,
            actions,
            after.observations,
            after.rewards,
            after.done,
        )
            .into_pyobject(py)
    }

    fn __len__(&self) -> usize {
        self.games.count()
    }

    fn __getitem__<'py>(&mut self, index: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let (py, count) = (index.py(), self.games.count());
        self.part_from_parent()?;
        if let Ok(index) = index.extract::<isize>() {
            let nth = count.checked_add_signed(index).filter(|_| index < 0);
            let nth = nth.or(index.try_into().ok()).filter(|&nth| nth < count);
            let beyond = || PyIndexError::new_err(format!("no game {index} in a batch of {count}"));
            let game = Game(self.games.guess_one(nth.ok_or_else(beyond)?));
            return Ok(Bound::new(py, game)?.into_any());
        }
        // numpy reads slices, lists and masks as its users expect.
        let all = PyArray1::<i64>::arange(py, 0, count as i64, 1);
        let indices: Vec<usize> = all.get_item(index)?.call_method0("tolist")?.extract()?;
        within(
            "the number of games",
            indices.len() as i64,
            1..=self.games.widths().most_rows(),
        )?;
        let batch = Self::of(py, self.games.guess_many(&indices), Work::Nothing)?;
        Ok(Bound::new(py, batch)?.into_any())
    }

    fn __copy__(&self, py: Python<'_>) -> PyResult<Self> {
        Self::of(py, self.games.copy(), Work::Nothing)
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> PyResult<Self> {
        self.__copy__(_memo.py())
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyAny>, (&'static str, String))> {
        let unpickle = py.get_type::<Self>().getattr("_unpickle")?;
        Ok((unpickle, (self.games.name(), self.games.pickled())))
    }

    /// Pickles name this, so it must stay.
    #[classmethod]
    fn _unpickle(class: &Bound<'_, PyType>, game: &str, text: &str) -> PyResult<Self> {
        Self::of(class.py(), for_game!(game, unpickle(text))?, Work::Nothing)
    }
}
