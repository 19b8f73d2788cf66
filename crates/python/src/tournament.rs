//! `podhradi.tournament`: the command's tournament, with Python functions among the players.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use podhradi::{EmbeddedTournament, Entry};
use podhradi_arena::{Cancel, Entrant, FaultReason};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyMapping, PyString};
use pythonize::pythonize;
use serde_json::json;

use crate::convert::{Given, refusal, seed_or_random, shown};
use crate::function::{call, name_of_player};
use crate::games::{Contested, for_game};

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
}

fn entry<G: Contested>(
    name: Option<String>,
    player: &Bound<'_, PyAny>,
    halt: &Interruption,
) -> PyResult<Entry<G>> {
    if !player.is_callable() {
        return Ok(Entry::Written(name, name_of_player(player)?));
    }
    let own_name = player
        .getattr("__name__")
        .or_else(|_| player.get_type().getattr("__name__"))?;
    let (function, halt) = (player.clone().unbind(), halt.clone());
    let choose = move |game: &G| {
        Python::attach(|py| call(function.bind(py), game)).map_err(|error| {
            halt.with(error);
            FaultReason::Crashed.into()
        })
    };
    let name = name.unwrap_or_else(|| own_name.to_string());
    Ok(Entry::Ready(Entrant::asking(&name, choose)))
}

/// Each with its name, if it is given one.
fn listed<'py>(players: &Bound<'py, PyAny>) -> PyResult<Vec<(Option<String>, Bound<'py, PyAny>)>> {
    if let Ok(named) = players.cast::<PyMapping>() {
        return named.items()?.extract();
    }
    match players.try_iter() {
        Ok(each) if !players.is_instance_of::<PyString>() => {
            each.map(|player| Ok((None, player?))).collect()
        }
        _ => Err(refusal(format!(
            "the players are a list, such as [\"leader\", \"hunter\"], or a dict; not {}",
            shown(players)
        ))),
    }
}

/// Keyword arguments as the command's options: `move_time=50` is `--move-time=50`.
fn command_line(options: &Bound<'_, PyDict>) -> PyResult<Vec<OsString>> {
    let word = |value: &Bound<'_, PyAny>| match value.extract::<PathBuf>() {
        Ok(text) => text.into_os_string(),
        Err(_) => value.to_string().into(),
    };
    let mut words = Vec::new();
    for (name, value) in options.iter().filter(|(_, value)| !value.is_none()) {
        let mut option = OsString::from(format!("--{name}").replace('_', "-"));
        if let Ok(is_set) = value.extract::<bool>() {
            words.extend(is_set.then_some(option));
        } else if let Ok(pairs) = value.cast::<PyDict>() {
            let triple = |(key, file)| [option.clone(), word(&key), word(&file)];
            words.extend(pairs.iter().flat_map(triple));
        } else {
            option.extend(["=".into(), word(&value)]);
            words.push(option);
        }
    }
    Ok(words)
}

fn hold<'py, G: Contested>(
    players: &Bound<'py, PyAny>,
    rules: Given<'_, 'py>,
    options: &Bound<'py, PyDict>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, halt, players) = (players.py(), Interruption::default(), listed(players)?);
    let given = |name| Ok::<_, PyErr>(options.get_item(name)?.filter(|value| !value.is_none()));
    if options.contains("size")? || options.contains("treasures")? {
        return Err(refusal("`size` and `treasures` go in the dict of `rules`"));
    }
    // Functions take turns at the GIL anyway, and on one thread they are called in a fixed order.
    if given("threads")?.is_none() && players.iter().any(|(_, player)| player.is_callable()) {
        options.set_item("threads", 1)?;
    }
    let stops_itself = given("sprt")?.map(|sprt| sprt.is_truthy()).transpose()?;
    if given("games")?.is_none() && stops_itself != Some(true) {
        options.set_item("games", 1000)?;
    }
    options.set_item("seed", seed_or_random(given("seed")?.as_ref())?)?;

    let named = rules.map(|rules| {
        rules
            .extract::<PathBuf>()
            .unwrap_or(rules.to_string().into())
    });
    let rules = G::read_rules(rules)?;
    let players = players.into_iter();
    let players = players.map(|(name, player)| entry::<G>(name, &player, &halt));
    let tournament = EmbeddedTournament {
        players: players.collect::<PyResult<_>>()?,
        options: command_line(options)?,
        rules_name: &named.unwrap_or("classic".into()).display().to_string(),
        seats: G::SEATS,
    };
    let heed_ctrl_c =
        |_: &_| Python::attach(|py| py.check_signals()).unwrap_or_else(|error| halt.with(error));
    let standings = py.detach(|| {
        let usual_seats = |entrants| G::usual_seats(&rules, entrants);
        let boards = |seats| G::boards(&rules, seats);
        tournament.hold(usual_seats, boards, &halt.cancel, heed_ctrl_c)
    });
    if let Some(error) = halt.cause.get() {
        return Err(error.clone_ref(py));
    }
    let standings = standings.map_err(refusal)?;
    let mut fields = json!(standings);
    fields["mean_length"] = json!(standings.mean_length());
    Ok(pythonize(py, &fields)?)
}

/// Plays strategies against each other, and returns the standings.
///
/// A player is a function `choose(position, moves)`, or anything that the command takes. The
/// options are the command's too, such as `games=200`, `seed=1`, `sprt=True` or `report="a.html"`.
#[pyfunction]
#[pyo3(signature = (game, players, rules=None, **options))]
pub fn tournament<'py>(
    game: &str,
    players: &Bound<'py, PyAny>,
    rules: Given<'_, 'py>,
    options: Option<Bound<'py, PyDict>>,
) -> PyResult<Bound<'py, PyAny>> {
    let options = options.unwrap_or_else(|| PyDict::new(players.py()));
    let alone = "a maze is for one player, and has no tournament";
    for_game!(game, hold(players, rules, &options), Err(refusal(alone)))
}
