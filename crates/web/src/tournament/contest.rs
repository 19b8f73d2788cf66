//! From the form's fields to a tournament.

use std::num::NonZeroUsize;
use std::thread;

use podhradi_arena::{Boards, Cancel, Entrant, Standings, Tournament, TournamentError};
use podhradi_game::Game;
use podhradi_labyrinth::{Labyrinth, Options, RuleSet};
use podhradi_ludo::{Draft, Ludo, Preset};
use podhradi_pages::ludo::names::refuse_rules;
use podhradi_pages::refusal::Refusal;
use podhradi_pages::tournament::{OWN_RULES, Settings, refuse};

use crate::token;

const DUEL_MARGIN: f64 = 0.02;

#[derive(Clone)]
pub enum Contest {
    Ludo(Tournament<Ludo>),
    Labyrinth(Tournament<Labyrinth>),
}

impl Contest {
    pub fn new(settings: &Settings<'_>) -> Result<Self, Refusal> {
        let (entrants, seats) = (settings.players()?.len(), settings.seats()?);
        let (rules, unknown) = (settings.rules(), || settings.unknown_rules());
        if settings.offer().game == Labyrinth::NAME {
            let rule_set = RuleSet::from_name(rules).ok_or_else(unknown)?;
            let seats = seats.unwrap_or(Boards::labyrinth_seats(entrants));
            let boards = Boards::labyrinth(Options::new(rule_set, seats));
            return tournament(settings, boards).map(Self::Labyrinth);
        }
        let refusal = |error| refuse_rules(&error, settings.language);
        let draft = match rules {
            OWN_RULES => {
                Draft::from_toml(settings.text("rule-file").as_bytes()).map_err(refusal)?
            }
            _ => Preset::named(rules).ok_or_else(unknown)?.into(),
        };
        let seats = seats.unwrap_or_else(|| Boards::ludo_seats(&draft, entrants));
        draft.setup(0, seats).map_err(refusal)?;
        tournament(settings, Boards::ludo(draft, seats)).map(Self::Ludo)
    }

    pub fn run(
        &self,
        cancel: &Cancel,
        progress: impl FnMut(&Standings),
    ) -> Result<Standings, TournamentError> {
        Ok(match self {
            Self::Ludo(tournament) => tournament.run(cancel, progress)?.standings,
            Self::Labyrinth(tournament) => tournament.run(cancel, progress)?.standings,
        })
    }
}

fn tournament<G: Game>(
    settings: &Settings<'_>,
    boards: Boards<G>,
) -> Result<Tournament<G>, Refusal> {
    let refusal = |error| refuse(&error, settings.language);
    // One core is left to the games in play.
    let spare_cores = thread::available_parallelism().map_or(0, |cores| cores.get() - 1);
    let entrants = settings
        .players()?
        .into_iter()
        .filter_map(Entrant::built_in);
    let tournament = Tournament::new(entrants.collect(), boards)
        .map_err(refusal)?
        .games(settings.games()?)
        .seed(settings.seed()?.unwrap_or_else(token::short_seed))
        .threads(NonZeroUsize::new(spare_cores).unwrap_or(NonZeroUsize::MIN));
    if settings.fields.contains_key("sprt") {
        return tournament.stop_when_decided(DUEL_MARGIN).map_err(refusal);
    }
    Ok(tournament)
}
