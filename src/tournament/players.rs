//! Reading the players named on the command line.

use std::time::Duration;

use podhradi_arena::{BotCommand, Entrant};

use super::{Arguments, Contest};
use crate::failure::Failure;

pub fn parse<G: Contest>(text: &str, arguments: &Arguments) -> Result<Entrant<G>, Failure> {
    // An equals sign after a colon belongs to a command or a path.
    let named = text.split_once('=');
    let named = named.filter(|(name, _)| !name.contains(':') && !name.trim().is_empty());
    let (name, player) = named.unwrap_or((text, text));
    if !player.starts_with("exec:") {
        return Ok(inside::<G>(player)?.named(name));
    }
    let command = player.parse::<BotCommand>();
    let command = command.map_err(|cause| Failure::new(format!("{text}: {cause}")))?;
    let command = command.move_time(Duration::from_millis(arguments.move_time));
    Ok(Entrant::outside(
        name,
        command.echo_stderr(arguments.echo_stderr),
    ))
}

/// A player that runs inside this program.
fn inside<G: Contest>(text: &str) -> Result<Entrant<G>, Failure> {
    let found = Entrant::built_in(text).map(Ok);
    found
        .or_else(|| G::special_player(text))
        .unwrap_or_else(|| {
            let (names, others) = (G::PLAYERS.join(", "), G::OTHER_PLAYERS);
            Err(Failure::new(format!(
                "there is no player `{text}`; choose from {names}, or write {others}"
            )))
        })
}
