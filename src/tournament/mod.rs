//! `podhradi ludo|labyrinth tournament` and `podhradi ludo tune`.

pub mod embedded;
pub mod labyrinth;
pub mod ludo;
mod players;
pub mod progress;
pub mod summary;
pub mod tune;
mod watching;

use std::num::{NonZeroU64, NonZeroUsize};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::PoisonError;
use std::time::Duration;

use clap::Args;
use podhradi_arena::{
    Boards, Cancel, Ending, Entrant, Results, Standings, TimeControl, Tournament,
};
use podhradi_game::SaveFormat;
use podhradi_pages::tournament::tournament_report;
use serde_json::{Map, Value};

use crate::failure::{Failure, Outcome};
use crate::output;
use crate::seed::{long_seed, new_seed};
pub use players::Entry;
use players::Lineup;
use watching::Watcher;

/// A duel that stops itself needs only a ceiling.
const SPRT_GAMES: u64 = 1_000_000;

/// What the tournaments of both games take.
#[derive(Args)]
struct Arguments {
    /// A built-in name, a .py or .js file, a folder of such files, or "exec:COMMAND". Put NAME=
    /// before it to choose its name in the results
    #[arg(value_name = "PLAYER", required = true)]
    players: Vec<String>,
    /// Games in total [default: 1000 in Ludo, 100 in Labyrinth, at most 1000000 with --sprt]
    #[arg(long, value_name = "N")]
    games: Option<NonZeroU64>,
    /// The seed for all boards and dice [default: a new one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Players in each game. If more are entered, every combination of them plays in turn
    #[arg(long, value_name = "N")]
    seats: Option<usize>,
    /// Put the first player in every game, and compare it with each of the others
    #[arg(long)]
    gauntlet: bool,
    /// Games played at once [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Milliseconds that a bot has for one answer
    #[arg(long, value_name = "MS", default_value_t = TimeControl::default().per_move.as_millis() as u64,
        value_parser = clap::value_parser!(u64).range(1..))]
    move_time: u64,
    /// Milliseconds that a bot has for all its answers in one game [default: no limit]
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u64).range(1..))]
    game_time: Option<u64>,
    /// Show what .py and .js bots print, and what exec: bots write to standard error
    #[arg(long)]
    echo_stderr: bool,
    /// Stop a duel as soon as it is decided
    #[arg(long)]
    sprt: bool,
    /// The smallest lead over an even score that --sprt looks for, in percentage points
    #[arg(long, value_name = "POINTS", default_value_t = 2.0, requires = "sprt")]
    margin: f64,
    /// Write the results as one HTML page with charts
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    /// The language of the report
    #[arg(long, default_value = "en", value_parser = ["en", "cs"], requires = "report")]
    language: String,
    /// Save game number N, from 1, to open on the page. May be given many times
    #[arg(long, num_args = 2, value_names = ["N", "FILE"])]
    save_game: Vec<String>,
    /// Save the first game that the player called NAME lost. May be given many times
    #[arg(long, num_args = 2, value_names = ["NAME", "FILE"])]
    save_loss: Vec<String>,
    /// Write one line of JSON for each game, with its rules, seats, steps and winner
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// Print the results as one line of JSON
    #[arg(long)]
    json: bool,
}

/// What a tournament needs to know of a game beyond its rules.
pub trait TournamentGame: SaveFormat {
    /// Its name for people.
    const TITLE: &str;
    /// What a game's length is counted in.
    const LENGTH_UNIT: &str;
    /// How many are played unless `--games` says.
    const USUAL_GAMES: u64;
    /// How to write the players that are not plain names.
    const OTHER_PLAYERS: &str = "\"exec:COMMAND\"";
    /// Whether a setup holds more than the rules, and so belongs in the log.
    const IS_DEALT: bool;

    /// What `--log` writes of a game's rules.
    fn logged_rules(setup: &Self::Setup) -> Value;

    /// A player that only this game has, if `text` names one.
    fn special_player(text: &str, boards: &Boards<Self>) -> Option<Result<Entrant<Self>, Failure>> {
        let _ = (text, boards);
        None
    }
}

/// The rules, as the results tell them.
struct RulesDescription<'a> {
    name: &'a str,
    /// What they are, unless the name says it all.
    text: Option<String>,
}

impl Arguments {
    /// The seats at a table, for a game that allows `allowed`.
    fn seats(
        &self,
        players: usize,
        allowed: RangeInclusive<usize>,
        usual: impl FnOnce(usize) -> usize,
    ) -> Result<usize, Failure> {
        let (fewest, most) = (allowed.start(), allowed.end());
        match self.seats {
            _ if players < *fewest => Err(Failure::new(format!(
                "a tournament needs at least {fewest} players; a name may repeat"
            ))),
            Some(seats) if allowed.contains(&seats) => Ok(seats),
            Some(seats) => Err(Failure::new(format!(
                "--seats {seats}: a table has from {fewest} to {most} seats"
            ))),
            None if self.gauntlet => Ok(*fewest),
            None => Ok(usual(players)),
        }
    }

    fn games_to_save(&self) -> Result<Vec<(u64, &Path)>, Failure> {
        let pairs = self.save_game.chunks(2).map(|pair| match pair[0].parse() {
            Ok(game) => Ok((game, Path::new(&pair[1]))),
            Err(_) => Err(Failure::new(format!(
                "--save-game takes a game's number and then a file, not `{}`",
                pair[0]
            ))),
        });
        pairs.collect()
    }

    fn tournament<G: TournamentGame>(
        &self,
        field: Lineup<G>,
        seats: usize,
        boards: Boards<G>,
    ) -> Result<Tournament<G>, Failure> {
        // At a single table nobody can be spared, so a broken bot forfeits its games instead.
        let sets_aside = field.has_scripts && field.size() > seats;
        let any_seed = if field.has_scripts || field.has_commands {
            long_seed
        } else {
            new_seed
        };
        let usual_games = if self.sprt {
            SPRT_GAMES
        } else {
            G::USUAL_GAMES
        };
        let mut tournament = Tournament::new(field.entrants(&boards)?, boards)
            .map_err(Failure::new)?
            .time_control(TimeControl {
                per_move: Duration::from_millis(self.move_time),
                per_game: self.game_time.map(Duration::from_millis),
            })
            .games(self.games.map_or(usual_games, NonZeroU64::get))
            .seed(self.seed.unwrap_or_else(any_seed));
        if sets_aside {
            tournament = tournament.set_aside_broken();
        }
        if self.gauntlet {
            tournament = tournament.gauntlet();
        }
        if let Some(threads) = self.threads {
            tournament = tournament.threads(threads);
        }
        if self.sprt {
            let duel = tournament.stop_when_decided(self.margin / 100.0);
            tournament = duel.map_err(Failure::new)?;
        }
        for (game, path) in self.games_to_save()? {
            check_destination(path)?;
            tournament = tournament.keep(game).map_err(Failure::new)?;
        }
        self.report.as_deref().map(check_destination).transpose()?;
        Ok(tournament)
    }

    fn hold<G: TournamentGame>(
        &self,
        rules: &RulesDescription<'_>,
        tournament: Tournament<G>,
    ) -> Result<Outcome, Failure> {
        let cancel = progress::cancel_on_interrupt()?;
        let bar = progress::bar();
        let show = move |so_far: &Standings| progress::show(&bar, so_far);
        let (standings, written) = self.play(rules, tournament, &cancel, show)?;
        // Neither a closed pipe nor a failed file may cost the other its results.
        let printed = if self.json {
            print_json::<G>(&standings)
        } else {
            output::line(summary::summary::<G>(rules.name, &standings))
        };
        written.and(printed).map(|()| Outcome::Done)
    }

    /// The standings, and whether the files that were asked for could be written.
    fn play<G: TournamentGame>(
        &self,
        rules: &RulesDescription<'_>,
        tournament: Tournament<G>,
        cancel: &Cancel,
        show: impl FnMut(&Standings),
    ) -> Result<(Standings, Result<(), Failure>), Failure> {
        let watcher = Watcher::new(self, tournament.labels())?;
        let (tournament, watcher) = watcher.attend(tournament, cancel.clone());
        for learner in tournament.learners() {
            output::note(format!(
                "{learner} defines `ended`, so it keeps its globals to learn; \
                the run uses one thread, and new dice for every game"
            ));
        }
        let results = tournament.run(cancel, show).map_err(Failure::new)?;
        let watched = watcher
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .finish();
        let written = watched.and(self.write_files(rules, &results));
        Ok((results.standings, written))
    }

    fn write_files<G: TournamentGame>(
        &self,
        rules: &RulesDescription<'_>,
        results: &Results<G>,
    ) -> Result<(), Failure> {
        let mut written = Ok(());
        if let Some(path) = &self.report {
            let standings = &results.standings;
            let page = tournament_report::<G>(
                rules.name,
                rules.text.as_deref(),
                standings,
                &self.language,
            );
            written = output::write_file(path, page.as_bytes());
        }
        for (game, path) in self.games_to_save()? {
            match results.saves.iter().find(|(kept, _)| *kept == game) {
                Some((_, save)) => {
                    written = written.and(output::write_file(path, G::write_save(save).as_bytes()));
                }
                None => output::warning(format!(
                    "the run ended before game {game}, so it is not saved"
                )),
            }
        }
        written
    }
}

/// Finds a mistyped path before the long work, not after it.
pub fn check_destination(path: &Path) -> Result<(), Failure> {
    let folder = path.parent().filter(|folder| *folder != Path::new(""));
    let cause = match folder {
        _ if path == Path::new("-") => "name a file, since the results go to standard output",
        _ if path.is_dir() => "this is a folder, not a file",
        Some(folder) if !folder.is_dir() => "no such folder",
        _ => return Ok(()),
    };
    let path = path.display();
    Err(Failure::new(format!("cannot write {path}: {cause}")))
}

fn print_json<G: TournamentGame>(standings: &Standings) -> Result<(), Failure> {
    if standings.ending == Some(Ending::Cancelled) {
        output::warning(format!("interrupted after {} games", standings.games));
    }
    summary::troubles(standings, false).for_each(output::warning);
    let fields = serde_json::to_value(standings);
    let mut fields: Map<String, Value> = fields
        .and_then(serde_json::from_value)
        .map_err(Failure::new)?;
    let mean = format!("mean_{}", G::LENGTH_UNIT);
    fields.shift_insert(2, mean, standings.mean_length().into());
    output::json(&fields)
}
