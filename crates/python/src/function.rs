//! A Python function as a player.

use podhradi_arena::Question;
use podhradi_game::Game;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyList;
use pythonize::pythonize;

use crate::convert::choice;

/// The index of the decision that `choose(position, moves)` picks.
pub fn call<G: Game>(choose: &Bound<'_, PyAny>, game: &G) -> PyResult<usize> {
    let (py, question) = (choose.py(), game.to_json());
    let moves = pythonize(py, &question["moves"])?;
    // A list of its own, so that sorting it does not change which move is which.
    let listed = PyList::new(py, moves.try_iter()?.collect::<PyResult<Vec<_>>>()?)?;
    let answer = choose.call1((pythonize(py, &question["position"])?, &listed))?;
    let index = choice(&answer, listed.len(), || Ok(listed.clone().into_any()))?;
    choice(&listed.get_item(index)?, game.decisions().len(), || {
        Ok(moves)
    })
}

/// The name of a player that is no function.
pub fn name_of_player(player: &Bound<'_, PyAny>) -> PyResult<String> {
    match player.extract::<std::path::PathBuf>() {
        Ok(name) => Ok(name.to_string_lossy().into_owned()),
        Err(_) => Err(PyTypeError::new_err(format!(
            "a player is a name or a function, not {}",
            player.get_type().name()?
        ))),
    }
}
