//! From the form's fields to a tournament.

use podhradi_arena::{Boards, Entrant, GameKind, Tournament};
use podhradi_game::Game;
use podhradi_labyrinth::{Labyrinth, Options, RuleSet};
use podhradi_ludo::{Draft, Ludo, Preset};
use podhradi_model::Refusal;
use podhradi_model::table::Fields;
use podhradi_model::tournament::{TournamentSettings, chosen_game};
use serde::{Deserialize, Serialize};

use crate::bots::Bots;
use crate::jobs::spare_cores;
use crate::token;

const DUEL_MARGIN: f64 = 0.02;
/// Of a plan and the progress stored beside it.
const VERSION: u32 = 1;

/// All that it takes to set the same tournament up again, after a restart too.
#[derive(Serialize, Deserialize)]
pub struct TournamentPlan {
    version: u32,
    /// The fields name it.
    #[serde(skip)]
    pub game: GameKind,
    pub fields: Fields,
    seed: u64,
    /// Each entered bot's name, and a hash of its command or source.
    bots: Vec<(String, u64)>,
}

/// A game whose tournaments the form sets up.
pub trait TournamentBoards: Game {
    /// The boards that the form's rules and seats stand for.
    fn boards(settings: &TournamentSettings<'_>) -> Result<Boards<Self>, Refusal>;
}

impl TournamentBoards for Ludo {
    fn boards(settings: &TournamentSettings<'_>) -> Result<Boards<Self>, Refusal> {
        let (entrants, seats) = (settings.players()?.len(), settings.seats()?);
        let draft = match settings.rule_file() {
            Some(text) => Draft::from_toml(text.as_bytes())?,
            None => {
                (Preset::named(settings.rules()).ok_or_else(|| settings.unknown_rules())?).into()
            }
        };
        let seats = seats.unwrap_or_else(|| Boards::ludo_seats(&draft, entrants));
        draft.setup(0, seats)?;
        Ok(Boards::ludo(draft, seats))
    }
}

impl TournamentBoards for Labyrinth {
    fn boards(settings: &TournamentSettings<'_>) -> Result<Boards<Self>, Refusal> {
        let (entrants, seats) = (settings.players()?.len(), settings.seats()?);
        let rules = RuleSet::from_name(settings.rules()).ok_or_else(|| settings.unknown_rules())?;
        let seats = seats.unwrap_or(Boards::labyrinth_seats(entrants));
        Ok(Boards::labyrinth(Options::new(rules, seats)))
    }
}

impl TournamentPlan {
    pub fn new(fields: Fields, bots: &Bots) -> Result<Self, Refusal> {
        let (game, names) = (chosen_game(&fields)?, bots.names());
        let settings = TournamentSettings::new(game, &fields, &names);
        let entered = settings.players()?.into_iter();
        let entered = entered.filter_map(|name| Some((name.to_owned(), fingerprint(bots, name)?)));
        let bots: Vec<_> = entered.collect();
        let any_seed = match bots.is_empty() {
            true => token::short_seed,
            false => token::long_seed,
        };
        Ok(Self {
            version: VERSION,
            game,
            seed: settings.seed()?.unwrap_or_else(any_seed),
            bots,
            fields,
        })
    }

    pub fn read(json: &str) -> Option<Self> {
        let plan: Self = serde_json::from_str(json).ok()?;
        let game = chosen_game(&plan.fields).ok()?;
        (plan.version == VERSION).then_some(Self { game, ..plan })
    }

    /// `G` is the plan's own game.
    pub fn tournament<G: TournamentBoards>(&self, bots: &Bots) -> Result<Tournament<G>, Refusal> {
        if (self.bots.iter()).any(|(name, hash)| fingerprint(bots, name) != Some(*hash)) {
            return Err(Refusal::bad_input("tournament-bot-changed"));
        }
        let mut names: Vec<_> = self.bots.iter().map(|(name, _)| name.as_str()).collect();
        names.dedup();
        let settings = &TournamentSettings::new(self.game, &self.fields, &names);
        let entrant = |name| {
            Entrant::built_in(name).or_else(|| Some(Entrant::bot(name, bots.get(name)?.clone())))
        };
        let entrants = settings.players()?.into_iter().filter_map(entrant);
        let tournament = Tournament::new(entrants.collect(), G::boards(settings)?)?
            .games(settings.games()?)
            .seed(self.seed)
            .threads(spare_cores())
            .set_aside_broken();
        if settings.fields.contains_key("sprt") {
            return Ok(tournament.stop_when_decided(DUEL_MARGIN)?);
        }
        Ok(tournament)
    }
}

/// Another build may hash differently, which errs on the safe side.
fn fingerprint(bots: &Bots, name: &str) -> Option<u64> {
    Some(bots.get(name)?.fingerprint())
}
