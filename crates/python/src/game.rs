//! `podhradi.Game`.

use std::path::PathBuf;

use numpy::{PyArray1, PyArrayMethods};
use podhradi_arena::Question;
use podhradi_game::{Game as _, Seat, Turn};
use pyo3::prelude::*;
use pyo3::types::PyType;
use pythonize::pythonize;

use crate::any_session::{AnySession, load, start, unpickle, with};
use crate::coding::{Coding, reward};
use crate::convert::{Given, choice, refusal, seed_or_random, within};
use crate::playable::{Playable, for_game};
use crate::session::Session;

const MOST_PLAYOUTS: usize = 1_000_000;

/// A game of Ludo or Labyrinth in progress.
#[pyclass(module = "podhradi")]
pub struct Game(AnySession);

fn name<G: Playable>(_: &Session<G>) -> &'static str {
    G::NAME
}

fn strongest<G: Playable>(_: &Session<G>) -> &'static str {
    G::STRONGEST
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
        seed: Option<u64>,
        position: Given<'_, '_>,
    ) -> PyResult<Self> {
        for_game!(game, start(rules, players, position, seed_or_random(seed))).map(Self)
    }

    #[staticmethod]
    #[pyo3(name = "load")]
    fn of_file(game: &str, path: PathBuf) -> PyResult<Self> {
        for_game!(game, load(&path)).map(Self)
    }

    fn save(&self, path: PathBuf) -> PyResult<()> {
        let text = with!(&self.0, session => session.save())?;
        Ok(podhradi::replace_file(&path, text.as_bytes())?)
    }

    #[getter]
    fn name(&self) -> &'static str {
        with!(&self.0, session => name(session))
    }

    #[getter]
    fn players(&self) -> usize {
        with!(&self.0, session => session.game.seats())
    }

    #[getter]
    fn turn(&self) -> Option<Seat> {
        with!(&self.0, session => session.game.turn().seat())
    }

    #[getter]
    fn must_roll(&self) -> bool {
        with!(&self.0, session => matches!(session.game.turn(), Turn::Roll(_)))
    }

    #[getter]
    fn over(&self) -> bool {
        self.turn().is_none()
    }

    #[getter]
    fn winner(&self) -> Option<Seat> {
        with!(&self.0, session => session.game.winner())
    }

    #[getter]
    fn die(&self) -> Vec<i8> {
        with!(&self.0, session => session.game.die().to_vec())
    }

    #[getter]
    fn rewards(&self) -> Vec<f32> {
        with!(&self.0, session => (0..self.players()).map(|seat| reward(&session.game, seat)).collect())
    }

    #[getter]
    fn action_count(&self) -> usize {
        with!(&self.0, session => session.coding.actions())
    }

    #[getter]
    fn observation_size(&self) -> usize {
        with!(&self.0, session => session.coding.observation_size())
    }

    #[pyo3(signature = (face=None))]
    fn roll(&mut self, face: Option<i64>) -> PyResult<i8> {
        with!(&mut self.0, session => session.roll(face))
    }

    fn advance(&mut self) -> PyResult<()> {
        with!(&mut self.0, session => session.advance())
    }

    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        if self.over() || self.must_roll() {
            return Ok(pyo3::types::PyList::empty(py).into_any());
        }
        Ok(pythonize(
            py,
            &with!(&self.0, session => session.game.to_json())["moves"],
        )?)
    }

    fn play(&mut self, r#move: &Bound<'_, PyAny>) -> PyResult<()> {
        let count =
            with!(&self.0, session => session.decider().map(|_| session.game.decisions().len()))?;
        let choice = choice(r#move, count, || self.moves(r#move.py()))?;
        with!(&mut self.0, session => session.decide(choice))
    }

    fn actions(&self) -> Vec<usize> {
        with!(&self.0, session => session.coding.legal(&session.game).collect())
    }

    fn mask<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<i8>> {
        let mut mask = vec![0; self.action_count()];
        with!(&self.0, session => session.coding.legal(&session.game).for_each(|action| mask[action] = 1));
        PyArray1::from_slice(py, &mask)
    }

    fn step(&mut self, action: i64) -> PyResult<()> {
        with!(&mut self.0, session => {
            session.decider()?;
            let Some(choice) = session.coding.choice(&session.game, action) else {
                let legal: Vec<_> = session.coding.legal(&session.game).collect();
                return Err(refusal(format!("action {action} is not legal here; these are: {legal:?}")));
            };
            session.decide(choice)?;
            session.advance()
        })
    }

    #[pyo3(signature = (seat=None))]
    fn observe<'py>(
        &self,
        py: Python<'py>,
        seat: Option<i64>,
    ) -> PyResult<Bound<'py, PyArray1<f32>>> {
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

    #[pyo3(signature = (seat=None))]
    fn view<'py>(&self, py: Python<'py>, seat: Option<i64>) -> PyResult<Bound<'py, PyAny>> {
        let seat = self.seat(seat)?;
        Ok(pythonize(
            py,
            &with!(&self.0, session => session.game.position(seat)),
        )?)
    }

    #[pyo3(signature = (player=None))]
    fn ask(&self, py: Python<'_>, player: Option<&str>) -> PyResult<usize> {
        py.detach(|| with!(&self.0, session => session.ask(player.unwrap_or(strongest(session)))))
    }

    #[pyo3(signature = (player=None, *, games=100))]
    fn chances(&self, py: Python<'_>, player: Option<&str>, games: i64) -> PyResult<Vec<f64>> {
        let games = within("games", games, 1..=MOST_PLAYOUTS)? as u64;
        with!(&self.0, session => {
            session.decider()?;
            let player = player.unwrap_or(strongest(session));
            py.detach(|| session.game.judged(player)).unwrap_or_else(|| {
                let played_out = |choice| {
                    py.check_signals()?;
                    py.detach(|| session.played_out(choice, player, games))
                };
                (0..session.game.decisions().len()).map(played_out).collect()
            })
        })
    }

    #[pyo3(signature = (seed=None))]
    fn restart(&mut self, seed: Option<u64>) -> PyResult<()> {
        with!(&mut self.0, session => session.restart(seed_or_random(seed)))
    }

    #[pyo3(name = "clone", signature = (seed=None))]
    fn copy(&self, seed: Option<u64>) -> Self {
        let mut copy = self.0.clone();
        if let Some(seed) = seed {
            with!(&mut copy, session => session.reseed(seed));
        }
        Self(copy)
    }

    fn __copy__(&self) -> Self {
        self.copy(None)
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.copy(None)
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyAny>, (&'static str, String))> {
        let pickled = with!(&self.0, session => session.pickled());
        Ok((
            py.get_type::<Self>().getattr("_unpickle")?,
            (self.name(), pickled),
        ))
    }

    /// Pickles name this, so it must stay.
    #[classmethod]
    fn _unpickle(_: &Bound<'_, PyType>, game: &str, text: &str) -> PyResult<Self> {
        for_game!(game, unpickle(text)).map(Self)
    }

    fn _repr_svg_(&self) -> String {
        with!(&self.0, session => session.game.svg())
    }

    fn __repr__(&self) -> String {
        let state = match (self.turn(), self.winner()) {
            (Some(seat), _) if self.must_roll() => format!("seat {seat} to roll"),
            (Some(seat), _) => format!("seat {seat} to move"),
            (None, Some(seat)) => format!("won by seat {seat}"),
            (None, None) => "drawn".to_owned(),
        };
        format!(
            "<podhradi.Game {} for {}, {state}>",
            self.name(),
            self.players()
        )
    }
}
