//! `podhradi.Batch`: many games stepped in one call.

use numpy::ndarray::Dimension;
use numpy::{
    Element, PyArray, PyArray1, PyArray2, PyArrayMethods, PyReadonlyArray1, PyReadwriteArray,
};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::convert::{refusal, seed_or_random, thread_count, within};
use crate::game_batch::{AnyGameBatch, BatchRows, GameBatch, Widths};
use crate::playable::{Playable, for_game, setup};

const MOST_GAMES: usize = 1 << 20;
const MOST_NUMBERS: usize = 1 << 29;

/// Many games under one set of rules, stepped together.
#[pyclass(module = "podhradi")]
pub struct Batch {
    batch: Box<dyn AnyGameBatch>,
    games: usize,
    #[pyo3(get)]
    observations: Py<PyArray2<f32>>,
    #[pyo3(get)]
    masks: Py<PyArray2<bool>>,
    #[pyo3(get)]
    turns: Py<PyArray1<i8>>,
    #[pyo3(get)]
    rewards: Py<PyArray2<f32>>,
    #[pyo3(get)]
    done: Py<PyArray1<bool>>,
}

fn batch<G: Playable>(
    rules: Option<&Bound<'_, PyAny>>,
    players: Option<i64>,
    seed: u64,
    threads: usize,
) -> PyResult<Box<dyn AnyGameBatch>> {
    Ok(Box::new(GameBatch::<G>::new(
        setup::<G>(rules, players, seed)?,
        threads,
    )?))
}

/// The numbers of one of our arrays, unless the caller has made it unfit.
fn numbers<'a, T: Element, D: Dimension>(
    array: &'a mut PyReadwriteArray<'_, T, D>,
    length: usize,
) -> PyResult<&'a mut [T]> {
    let numbers = array
        .as_slice_mut()
        .ok()
        .filter(|numbers| numbers.len() == length);
    numbers.ok_or_else(|| refusal("one of the batch's arrays has been resized"))
}

fn writable<'py, T: Element, D: Dimension>(
    py: Python<'py>,
    array: &Py<PyArray<T, D>>,
) -> PyResult<PyReadwriteArray<'py, T, D>> {
    array.bind(py).try_readwrite().map_err(refusal)
}

impl Batch {
    /// Lets `work` fill the arrays, with the GIL released.
    fn fill<'py>(
        &mut self,
        py: Python<'py>,
        work: impl FnOnce(&mut dyn AnyGameBatch, BatchRows<'_>) -> PyResult<()> + Send,
    ) -> PyResult<Bound<'py, PyTuple>> {
        let (games, widths) = (self.games, self.batch.widths());
        let (mut observations, mut masks) = (
            writable(py, &self.observations)?,
            writable(py, &self.masks)?,
        );
        let (mut turns, mut rewards) = (writable(py, &self.turns)?, writable(py, &self.rewards)?);
        let mut done = writable(py, &self.done)?;
        let rows = BatchRows {
            observations: numbers(&mut observations, games * widths.observation)?,
            masks: numbers(&mut masks, games * widths.actions)?,
            turns: numbers(&mut turns, games)?,
            rewards: numbers(&mut rewards, games * widths.seats)?,
            done: numbers(&mut done, games)?,
        };
        let batch = &mut *self.batch;
        py.detach(|| work(batch, rows))?;
        (
            &self.observations,
            &self.masks,
            &self.turns,
            &self.rewards,
            &self.done,
        )
            .into_pyobject(py)
    }
}

#[pymethods]
impl Batch {
    #[new]
    #[pyo3(signature = (game, games, rules=None, players=None, *, seed=None, threads=None))]
    fn new(
        py: Python<'_>,
        game: &str,
        games: i64,
        rules: Option<&Bound<'_, PyAny>>,
        players: Option<i64>,
        seed: Option<u64>,
        threads: Option<i64>,
    ) -> PyResult<Self> {
        // To rayon, 0 means every core.
        let threads = thread_count(threads)?.unwrap_or(0);
        let seed = seed_or_random(seed);
        let batch = for_game!(game, batch(rules, players, seed, threads))?;
        let Widths {
            observation,
            actions,
            seats,
        } = batch.widths();
        let games = within(
            "games",
            games,
            1..=MOST_GAMES.min(MOST_NUMBERS / (observation + actions)),
        )?;
        let mut batch = Self {
            batch,
            games,
            observations: PyArray2::zeros(py, [games, observation], false).unbind(),
            masks: PyArray2::zeros(py, [games, actions], false).unbind(),
            turns: PyArray1::zeros(py, games, false).unbind(),
            rewards: PyArray2::zeros(py, [games, seats], false).unbind(),
            done: PyArray1::zeros(py, games, false).unbind(),
        };
        batch.reset(py, Some(seed))?;
        Ok(batch)
    }

    #[pyo3(signature = (seed=None))]
    fn reset<'py>(&mut self, py: Python<'py>, seed: Option<u64>) -> PyResult<Bound<'py, PyTuple>> {
        self.fill(py, |batch, rows| batch.reset(seed_or_random(seed), rows))
    }

    fn step<'py>(&mut self, actions: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyTuple>> {
        let py = actions.py();
        // Copied, since Python may change them while the GIL is released.
        let actions: Vec<i64> = match actions.extract::<PyReadonlyArray1<'_, i64>>() {
            Ok(array) => array.as_array().to_vec(),
            Err(_) if actions.hasattr("tolist")? => actions.call_method0("tolist")?.extract()?,
            Err(_) => actions.extract()?,
        };
        if actions.len() != self.games {
            return Err(refusal(format!(
                "{} games need as many actions, not {}",
                self.games,
                actions.len()
            )));
        }
        self.fill(py, |batch, rows| batch.step(&actions, rows))
    }

    fn __len__(&self) -> usize {
        self.games
    }
}
