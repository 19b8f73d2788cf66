//! The numbers that Python reads of a batch, with a row for each game.

use numpy::ndarray::Dimension;
use numpy::{Element, PyArray, PyArray1, PyArray2, PyArrayMethods, PyReadwriteArray};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::convert::refusal;

const MOST_GAMES: usize = 1 << 20;
const MOST_NUMBERS: usize = 1 << 29;

#[derive(Clone, Copy)]
pub struct Widths {
    pub observation: usize,
    pub actions: usize,
    pub seats: usize,
}

impl Widths {
    pub fn most_rows(self) -> usize {
        MOST_GAMES.min(MOST_NUMBERS / (self.observation + self.actions))
    }
}

pub struct Rows<'a> {
    pub observations: &'a mut [f32],
    pub masks: &'a mut [bool],
    pub turns: &'a mut [i8],
    pub rewards: &'a mut [f32],
    pub done: &'a mut [bool],
}

impl<'a> Rows<'a> {
    /// Splits off the rows of so many games, or of all that are left.
    #[inline]
    pub fn take(&mut self, games: usize, widths: Widths) -> Rows<'a> {
        fn front<'a, T>(rest: &mut &'a mut [T], length: usize) -> &'a mut [T] {
            rest.split_off_mut(..length.min(rest.len()))
                .unwrap_or_default()
        }
        Rows {
            observations: front(&mut self.observations, games * widths.observation),
            masks: front(&mut self.masks, games * widths.actions),
            turns: front(&mut self.turns, games),
            rewards: front(&mut self.rewards, games * widths.seats),
            done: front(&mut self.done, games),
        }
    }

    pub fn clear(&mut self) {
        self.observations.fill(0.0);
        self.masks.fill(false);
        self.rewards.fill(0.0);
    }
}

pub struct Arrays {
    pub observations: Py<PyArray2<f32>>,
    pub masks: Py<PyArray2<bool>>,
    pub turns: Py<PyArray1<i8>>,
    pub rewards: Py<PyArray2<f32>>,
    pub done: Py<PyArray1<bool>>,
    games: usize,
    widths: Widths,
}

impl Arrays {
    pub fn zeros(py: Python<'_>, games: usize, widths: Widths) -> Self {
        Self {
            observations: PyArray2::zeros(py, [games, widths.observation], false).unbind(),
            masks: PyArray2::zeros(py, [games, widths.actions], false).unbind(),
            turns: PyArray1::zeros(py, games, false).unbind(),
            rewards: PyArray2::zeros(py, [games, widths.seats], false).unbind(),
            done: PyArray1::zeros(py, games, false).unbind(),
            games,
            widths,
        }
    }

    /// Lets `work` write the rows, with the GIL released.
    pub fn fill(
        &self,
        py: Python<'_>,
        work: impl FnOnce(Rows<'_>) -> PyResult<()> + Send,
    ) -> PyResult<()> {
        let (games, widths) = (self.games, self.widths);
        let mut observations = writable(py, &self.observations)?;
        let (mut masks, mut turns) = (writable(py, &self.masks)?, writable(py, &self.turns)?);
        let (mut rewards, mut done) = (writable(py, &self.rewards)?, writable(py, &self.done)?);
        let rows = Rows {
            observations: numbers(&mut observations, games * widths.observation)?,
            masks: numbers(&mut masks, games * widths.actions)?,
            turns: numbers(&mut turns, games)?,
            rewards: numbers(&mut rewards, games * widths.seats)?,
            done: numbers(&mut done, games)?,
        };
        py.detach(|| work(rows))
    }

    pub fn all<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let (observations, masks) = (&self.observations, &self.masks);
        (observations, masks, &self.turns, &self.rewards, &self.done).into_pyobject(py)
    }
}

fn writable<'py, T: Element, D: Dimension>(
    py: Python<'py>,
    array: &Py<PyArray<T, D>>,
) -> PyResult<PyReadwriteArray<'py, T, D>> {
    array.bind(py).try_readwrite().map_err(refusal)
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
