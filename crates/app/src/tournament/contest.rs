//! From the form's fields to a tournament.

use podhradi_arena::{Boards, Entrant, GameKind, Tournament};
use podhradi_game::Game;
use podhradi_labyrinth::{Labyrinth, Options, RuleSet};
use podhradi_ludo::{Draft, Ludo, Preset};
use podhradi_model::Refusal;
use podhradi_model::table::Fields;
use podhradi_model::tournament::{OWN_RULES, TournamentSettings, chosen_game};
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

pub enum Contest {
    Ludo(Tournament<Ludo>),
    Labyrinth(Tournament<Labyrinth>),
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

    pub fn contest(&self, bots: &Bots) -> Result<Contest, Refusal> {
        if (self.bots.iter()).any(|(name, hash)| fingerprint(bots, name) != Some(*hash)) {
            return Err(Refusal::bad_input("tournament-bot-changed"));
        }
        let mut names: Vec<_> = self.bots.iter().map(|(name, _)| name.as_str()).collect();
        names.dedup();
        let settings = &TournamentSettings::new(self.game, &self.fields, &names);
        let (entrants, seats) = (settings.players()?.len(), settings.seats()?);
        let (rules, unknown) = (settings.rules(), || settings.unknown_rules());
        match self.game {
            GameKind::Labyrinth => {
                let rule_set = RuleSet::from_name(rules).ok_or_else(unknown)?;
                let seats = seats.unwrap_or(Boards::labyrinth_seats(entrants));
                let boards = Boards::labyrinth(Options::new(rule_set, seats));
                self.tournament(settings, bots, boards)
                    .map(Contest::Labyrinth)
            }
            GameKind::Ludo => {
                let draft = match rules {
                    OWN_RULES => Draft::from_toml(settings.text("rule-file").as_bytes())?,
                    _ => Preset::named(rules).ok_or_else(unknown)?.into(),
                };
                let seats = seats.unwrap_or_else(|| Boards::ludo_seats(&draft, entrants));
                draft.setup(0, seats)?;
                self.tournament(settings, bots, Boards::ludo(draft, seats))
                    .map(Contest::Ludo)
            }
        }
    }

    fn tournament<G: Game>(
        &self,
        settings: &TournamentSettings<'_>,
        bots: &Bots,
        boards: Boards<G>,
    ) -> Result<Tournament<G>, Refusal> {
        let entrant = |name| {
            Entrant::built_in(name).or_else(|| Some(Entrant::bot(name, bots.get(name)?.clone())))
        };
        let entrants = settings.players()?.into_iter().filter_map(entrant);
        let tournament = Tournament::new(entrants.collect(), boards)?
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
