//! `podhradi.tournament`: the arena, with Python functions among the players.

use std::num::NonZeroUsize;
use std::sync::{Arc, OnceLock};

use podhradi_arena::{Cancel, Entrant, FaultReason, Question, Tournament};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};
use pythonize::pythonize;
use serde_json::json;

use crate::convert::{choice, refusal, seed_or_random, thread_count, within};
use crate::playable::{Playable, built_in_entrant, for_game};

const MOST_GAMES: usize = 1_000_000_000;

/// Ends the run at the first exception, and keeps that for the caller.
#[derive(Clone, Default)]
struct Interruption {
    cancel: Cancel,
    cause: Arc<OnceLock<PyErr>>,
}

impl Interruption {
    fn with(&self, error: PyErr) {
        self.cause.get_or_init(|| error);
        self.cancel.cancel();
    }

    fn entrant<G: Playable>(
        &self,
        name: &str,
        choose: impl Fn(&G) -> PyResult<usize> + Send + Sync + 'static,
    ) -> Entrant<G> {
        let halt = self.clone();
        Entrant::asking(name, move |game| {
            choose(game).map_err(|error| {
                halt.with(error);
                FaultReason::Crashed.into()
            })
        })
    }
}

fn call<G: Playable>(function: &Py<PyAny>, game: &G) -> PyResult<usize> {
    let question = game.to_json();
    Python::attach(|py| {
        let moves = pythonize(py, &question["moves"])?;
        // A list of its own, so that sorting it does not change which move is which.
        let listed = PyList::new(py, moves.try_iter()?.collect::<PyResult<Vec<_>>>()?)?;
        let answer = function
            .bind(py)
            .call1((pythonize(py, &question["position"])?, &listed))?;
        let index = choice(&answer, listed.len(), || Ok(listed.clone().into_any()))?;
        choice(&listed.get_item(index)?, game.decisions().len(), || {
            Ok(moves)
        })
    })
}

fn entrant<G: Playable>(
    name: Option<String>,
    player: &Bound<'_, PyAny>,
    halt: &Interruption,
) -> PyResult<Entrant<G>> {
    let entrant = if let Ok(built_in) = player.extract::<String>() {
        match G::special_player(&built_in) {
            Some(choose) => halt.entrant(&built_in, choose),
            None => built_in_entrant(&built_in)?,
        }
    } else if player.is_callable() {
        let own_name = player
            .getattr("__name__")
            .or_else(|_| player.get_type().getattr("__name__"))?;
        let function = player.clone().unbind();
        halt.entrant(&own_name.to_string(), move |game| call(&function, game))
    } else {
        return Err(PyTypeError::new_err(format!(
            "a player is a name or a function, not {}",
            player.get_type().name()?
        )));
    };
    Ok(match name {
        Some(name) => entrant.named(name),
        None => entrant,
    })
}

struct TournamentArguments<'a, 'py> {
    players: &'a Bound<'py, PyAny>,
    rules: Option<&'a Bound<'py, PyAny>>,
    games: u64,
    seats: Option<i64>,
    seed: u64,
    threads: Option<usize>,
}

fn hold<'py, G: Playable>(plan: TournamentArguments<'_, 'py>) -> PyResult<Bound<'py, PyAny>> {
    let (py, halt) = (plan.players.py(), Interruption::default());
    let players: Vec<(Option<String>, Bound<'py, PyAny>)> = match plan.players.cast::<PyDict>() {
        Ok(named) => named.items().extract()?,
        Err(_) => plan
            .players
            .extract::<Vec<_>>()?
            .into_iter()
            .map(|player| (None, player))
            .collect(),
    };
    // Functions take turns at the GIL anyway, and on one thread they are called in a fixed order.
    let threads = plan.threads.or(players
        .iter()
        .any(|(_, player)| player.is_callable())
        .then_some(1));
    let entrants = players
        .into_iter()
        .map(|(name, player)| entrant::<G>(name, &player, &halt));
    let (entrants, rules) = (
        entrants.collect::<PyResult<Vec<_>>>()?,
        G::read_rules(plan.rules)?,
    );
    let seats = plan
        .seats
        .map(|seats| within("seats", seats, 2..=podhradi_game::MAX_SEATS));
    let seats = seats
        .transpose()?
        .unwrap_or_else(|| G::usual_seats(&rules, entrants.len()));
    let tournament = Tournament::new(entrants, G::boards(rules, seats)).map_err(refusal)?;
    let mut tournament = tournament.games(plan.games).seed(plan.seed);
    if let Some(threads) = threads.and_then(NonZeroUsize::new) {
        tournament = tournament.threads(threads);
    }
    let heed_ctrl_c =
        |_: &_| Python::attach(|py| py.check_signals()).unwrap_or_else(|error| halt.with(error));
    let results = py.detach(|| tournament.run(&halt.cancel, heed_ctrl_c));
    if let Some(error) = halt.cause.get() {
        return Err(error.clone_ref(py));
    }
    let standings = results.map_err(refusal)?.standings;
    let mut fields = json!(standings);
    fields["mean_length"] = json!(standings.mean_length());
    Ok(pythonize(py, &fields)?)
}

/// Plays strategies against each other, and returns the arena's standings.
#[pyfunction]
#[pyo3(signature = (game, players, rules=None, *, games=1000, seats=None, seed=None, threads=None))]
pub fn tournament<'py>(
    game: &str,
    players: &Bound<'py, PyAny>,
    rules: Option<&Bound<'py, PyAny>>,
    games: i64,
    seats: Option<i64>,
    seed: Option<u64>,
    threads: Option<i64>,
) -> PyResult<Bound<'py, PyAny>> {
    let games = within("games", games, 1..=MOST_GAMES)? as u64;
    let threads = thread_count(threads)?;
    let plan = TournamentArguments {
        players,
        rules,
        games,
        seats,
        seed: seed_or_random(seed),
        threads,
    };
    for_game!(game, hold(plan))
}
