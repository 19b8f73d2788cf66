//! The command's tournament, held for the Python package, so that both take the same.

use std::ffi::OsString;
use std::ops::RangeInclusive;

use clap::Parser;
use podhradi_arena::{Boards, Cancel, Standings};

use super::{Arguments, Entry, Lineup, RulesDescription, TournamentGame};
use crate::failure::Failure;

/// A tournament whose players and rules the caller has read.
pub struct EmbeddedTournament<'a, G: TournamentGame> {
    /// In the order of the results.
    pub players: Vec<Entry<G>>,
    /// The command's options, such as `--games=10`, without its players and rules.
    pub options: Vec<OsString>,
    /// What a report calls the rules.
    pub rules_name: &'a str,
    /// How many can sit at a table.
    pub seats: RangeInclusive<usize>,
}

#[derive(Parser)]
#[command(no_binary_name = true, mut_arg("players", |players| players.required(false)))]
struct Options {
    #[command(flatten)]
    arguments: Arguments,
}

impl<G: TournamentGame> EmbeddedTournament<'_, G> {
    /// Plays it, writes its files, and prints no results. `usual_seats` gets the number of players,
    /// and `boards` the number of seats.
    pub fn hold(
        self,
        usual_seats: impl FnOnce(usize) -> usize,
        boards: impl FnOnce(usize) -> Boards<G>,
        cancel: &Cancel,
        show: impl FnMut(&Standings),
    ) -> Result<Standings, String> {
        let hold = || {
            // The rest of the text is about the command line.
            let cause = |error: clap::Error| {
                let text = error.to_string();
                let cause = text.split("\n\n").next().unwrap_or_default();
                Failure::new(cause.trim_start_matches("error: "))
            };
            let Options { arguments } = Options::try_parse_from(self.options).map_err(cause)?;
            let field = Lineup::of(self.players, &arguments)?;
            let seats = arguments.seats(field.size(), self.seats, usual_seats)?;
            let tournament = arguments.tournament(field, seats, boards(seats))?;
            let rules = RulesDescription {
                name: self.rules_name,
                text: None,
            };
            let (standings, written) = arguments.play(&rules, tournament, cancel, show)?;
            written.map(|()| standings)
        };
        hold().map_err(|failure| match failure {
            Failure::Message(message) => message,
            Failure::ClosedPipe => "the output has been closed".to_owned(),
        })
    }
}
