//! Each person's latest trial of a game, and the playing of it. Trials live in memory.

use std::any::Any;
use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use podhradi_arena::{Boards, Cancel, Entrant, Standings, Tournament, TournamentError};
use podhradi_game::MAX_SEATS;
use podhradi_pages::class::limits::CHECK_TIME;
use podhradi_pages::class::trial::{Outcome, Purpose, Stage, Trial};
use podhradi_pages::class::{ClassGame, Played, Rules};
use podhradi_pages::language::Language;
use podhradi_pages::people::PersonId;
use podhradi_pages::refusal::{Refusal, Refused};
use podhradi_pages::tournament::refuse;

use super::line::Line;
use crate::mutex::lock;
use crate::token;

const LOSSES_KEPT: usize = 3;
/// After so long, no further lost game is played again for its record.
const TRACING_TIME: Duration = Duration::from_millis(500);

/// A person, and the name of a game.
type Bench = (PersonId, &'static str);

pub struct Trials {
    line: Line,
    latest: Mutex<HashMap<Bench, Arc<dyn AnyTrial>>>,
}

trait AnyTrial: Any + Send + Sync {
    /// Whether it is pending, and then whether a new trial of its game may take its place.
    fn pending(&self) -> Option<bool>;
}

impl<G: ClassGame> AnyTrial for Mutex<Trial<G>> {
    fn pending(&self) -> Option<bool> {
        let trial = lock(self);
        let gives_way =
            trial.purpose != Purpose::HandIn && matches!(trial.stage, Stage::Waiting(_));
        trial.is_pending().then_some(gives_way)
    }
}

/// By this, work tells how far it has got. Dropped unfinished, it fails its trial.
pub struct Reporter<G: ClassGame>(Arc<Mutex<Trial<G>>>);

impl<G: ClassGame> Drop for Reporter<G> {
    fn drop(&mut self) {
        let mut trial = lock(&self.0);
        if trial.is_pending() {
            trial.stage = Stage::Failed(Refusal::new(Refused::Internal, "refused-internal"));
        }
    }
}

impl Trials {
    pub fn new(line: Line) -> Self {
        Self {
            line,
            latest: Mutex::default(),
        }
    }

    pub fn latest<G: ClassGame>(&self, owner: PersonId) -> Option<Trial<G>> {
        let found: Arc<dyn Any + Send + Sync> = lock(&self.latest).get(&(owner, G::NAME))?.clone();
        let mut trial = lock(found.downcast_ref::<Mutex<Trial<G>>>()?).clone();
        if let Stage::Waiting(place) = &mut trial.stage {
            *place = self.line.place(owner).unwrap_or(1);
        }
        Some(trial)
    }

    /// Puts `work` in the line. It is told how many wait behind it.
    pub fn begin<G: ClassGame>(
        &self,
        owner: PersonId,
        trial: Trial<G>,
        work: impl FnOnce(&Reporter<G>, usize) -> Result<Outcome<G>, Refusal> + Send + 'static,
    ) -> Result<(), Refusal> {
        let mut latest = lock(&self.latest);
        let mut own = latest.iter().filter(|(key, _)| key.0 == owner);
        if own.any(|(key, trial)| {
            trial
                .pending()
                .is_some_and(|gives_way| !gives_way || key.1 != G::NAME)
        }) {
            return Err(Refusal::new(Refused::Conflict, "class-one-at-a-time"));
        }
        let trial = Arc::new(Mutex::new(trial));
        let reporter = Reporter(trial.clone());
        let serve = move |waiting| {
            lock(&reporter.0).stage = Stage::Playing {
                games: 0,
                planned: 1,
            };
            let stage = work(&reporter, waiting)
                .map_or_else(Stage::Failed, |outcome| Stage::Done(Arc::new(outcome)));
            lock(&reporter.0).stage = stage;
        };
        let joined = self.line.join(owner, Box::new(serve));
        joined.map_err(|_| Refusal::new(Refused::Unavailable, "refused-busy"))?;
        latest.insert((owner, G::NAME), trial);
        Ok(())
    }
}

/// The boards for the smallest table that the rules allow, and its size.
pub fn smallest_table<G: ClassGame>(
    rules: &Rules,
    language: Language,
) -> Result<(Boards<G>, usize), Refusal> {
    let seat = |seats| Ok((G::boards(rules, seats, language)?, seats));
    seat(2).or_else(|refusal| {
        (3..=MAX_SEATS)
            .find_map(|seats| seat(seats).ok())
            .ok_or(refusal)
    })
}

/// A bot against one opponent, who takes all the other seats.
pub struct Bout<G: ClassGame> {
    tournament: Tournament<G>,
    names: Vec<String>,
    language: Language,
}

impl<G: ClassGame> Bout<G> {
    /// Each of the two comes with its name.
    pub fn new(
        pair: [(Entrant<G>, String); 2],
        rules: &Rules,
        games: u64,
        language: Language,
    ) -> Result<Self, Refusal> {
        let (boards, seats) = smallest_table(rules, language)?;
        let (entrants, names) = (0..seats).map(|seat| pair[seat.min(1)].clone()).unzip();
        let tournament =
            Tournament::new(entrants, boards).map_err(|error| refuse(&error, language))?;
        let tournament = tournament
            .games(games)
            .seed(token::short_seed())
            .threads(NonZeroUsize::MIN);
        Ok(Self {
            tournament,
            names,
            language,
        })
    }

    pub fn first_game(&self) -> Result<Played<G>, Refusal> {
        let trace = self
            .tournament
            .trace(1)
            .map_err(|error| refuse(&error, self.language))?;
        Ok(Played::new(trace, 0, &self.names))
    }

    /// It ends early at the bot's first fault, or when `time` is up.
    pub fn play(&self, time: Duration, reporter: &Reporter<G>) -> Result<Outcome<G>, Refusal> {
        let (started, cancel) = (Instant::now(), Cancel::new());
        let watch = |so_far: &Standings| {
            lock(&reporter.0).stage = Stage::Playing {
                games: so_far.games,
                planned: so_far.planned_games,
            };
            // An endless loop needs longer to show itself as one.
            let time = if so_far.games == 0 { CHECK_TIME } else { time };
            if started.elapsed() > time || so_far.players[0].faults > 0 {
                cancel.cancel();
            }
        };
        let results = self.tournament.run(&cancel, watch);
        let outcome = results
            .and_then(|results| outcome(&self.tournament, &results.standings, 0, &self.names, &[]));
        outcome.map_err(|error| refuse(&error, self.language))
    }
}

/// How `entrant` did. Games with one of the `missing` at the table cannot be played again.
pub fn outcome<G: ClassGame>(
    tournament: &Tournament<G>,
    standings: &Standings,
    entrant: usize,
    names: &[String],
    missing: &[usize],
) -> Result<Outcome<G>, TournamentError> {
    let standing = standings.players[entrant].clone();
    let trace = |number| {
        let trace = tournament.trace(number)?;
        let is_whole = trace.seating.contains(&entrant)
            && !missing.iter().any(|gone| trace.seating.contains(gone));
        Ok::<_, TournamentError>(is_whole.then(|| Played::new(trace, entrant, names)))
    };
    let fault = match standing
        .fault_reasons
        .iter()
        .min_by_key(|kind| kind.first_game)
    {
        Some(kind) => Some((kind.first.clone(), trace(kind.first_game)?)),
        None => standing.set_aside.clone().map(|fault| (fault, None)),
    };
    let (started, mut games) = (Instant::now(), Vec::new());
    if fault.is_none() && standing.games > 0 {
        let numbers = if standing.losses.is_empty() {
            &[1][..]
        } else {
            &standing.losses
        };
        for &number in numbers
            .iter()
            .take(LOSSES_KEPT)
            .take_while(|_| started.elapsed() < TRACING_TIME)
        {
            games.extend(trace(number)?);
        }
    }
    let all_faults: u64 = standings.players.iter().map(|player| player.faults).sum();
    Ok(Outcome {
        seats: standings.seats(),
        was_cut_short: standings.games < standings.planned_games,
        has_losses: !standing.losses.is_empty() && !games.is_empty(),
        others_faults: all_faults - standing.faults,
        version: None,
        standing,
        fault,
        games,
    })
}
