//! `podhradi.solve_maze`.

use podhradi_maze::{MAX_SIDE, Maze, Walls, solve};
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};
use pythonize::pythonize;
use serde_json::json;

use crate::convert::refusal;

#[derive(FromPyObject)]
pub enum Text {
    #[pyo3(annotation = "str")]
    Decoded(PyBackedStr),
    #[pyo3(annotation = "bytes")]
    Encoded(PyBackedBytes),
}

/// The best path through the maze of this file's text, or None if there is none.
#[pyfunction]
#[pyo3(signature = (text, through_walls=false))]
pub fn solve_maze(py: Python<'_>, text: Text, through_walls: bool) -> PyResult<Bound<'_, PyAny>> {
    let bytes: &[u8] = match &text {
        Text::Decoded(text) => text.as_bytes(),
        Text::Encoded(bytes) => bytes,
    };
    let walls = if through_walls {
        Walls::Passable
    } else {
        Walls::Solid
    };
    let path = py.detach(|| Maze::read(bytes, MAX_SIDE).map(|maze| solve(&maze, walls)));
    let found = path.map_err(refusal)?.map(
        |path| json!({ "steps": path.steps(), "walls": path.walls(), "moves": path.to_string() }),
    );
    Ok(pythonize(py, &found)?)
}
