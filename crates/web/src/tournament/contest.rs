//! From the form's fields to a tournament. Nothing here can name a command or a file.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::thread;

use podhradi_arena::{Boards, Cancel, Entrant, Standings, Tournament, TournamentError};
use podhradi_game::{Game, MAX_SEATS};
use podhradi_labyrinth::{Labyrinth, Options, RuleSet};
use podhradi_ludo::{Draft, Ludo, Preset};

use crate::limits::{TOURNAMENT_GAMES, TOURNAMENT_PLAYERS};
use crate::ludo::refuse_rules;
use crate::token;
use podhradi_pages::language::Language;
use podhradi_pages::language::figures::whole;
use podhradi_pages::refusal::Refusal;
use podhradi_pages::table::Fields;

/// The value of `rules` that stands for the text in `rule-file`.
pub const OWN_RULES: &str = "own";
/// How often one built-in player may be entered.
pub const MOST_COPIES: u64 = 5;
const USUAL_SEATS: usize = 4;
const DUEL_MARGIN: f64 = 0.02;

/// What the form offers for one game.
pub struct Offer {
    pub game: &'static str,
    pub players: &'static [&'static str],
    pub usual_players: &'static [&'static str],
    pub usual_games: u64,
    pub seats: RangeInclusive<usize>,
    /// The usual rules first.
    pub rules: &'static [&'static str],
}

pub const OFFERS: [Offer; 2] = [
    Offer {
        game: Ludo::NAME,
        players: Ludo::PLAYERS,
        usual_players: &["random", "leader", "cautious", "expert"],
        usual_games: 10_000,
        seats: 2..=MAX_SEATS,
        rules: &["classic", "basic", "classroom", "wild", OWN_RULES],
    },
    Offer {
        game: Labyrinth::NAME,
        players: Labyrinth::PLAYERS,
        usual_players: &["greedy", "expert"],
        usual_games: 100,
        seats: Options::PLAYERS,
        rules: &["classic", "2015"],
    },
];

pub enum Contest {
    Ludo(Tournament<Ludo>),
    Labyrinth(Tournament<Labyrinth>),
}

impl Contest {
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

/// The form's fields, posted or from an address. One that is missing has its usual value.
pub struct Settings<'a> {
    pub fields: &'a Fields,
    pub language: Language,
}

impl Settings<'_> {
    pub fn text(&self, name: &str) -> &str {
        self.fields.get(name).map_or("", String::as_str)
    }

    pub fn offer(&self) -> &'static Offer {
        let offers: &[Offer] = &OFFERS;
        offers
            .iter()
            .find(|offer| offer.game == self.text("game"))
            .unwrap_or(&offers[0])
    }

    pub fn rules(&self) -> &str {
        self.fields
            .get("rules")
            .map_or(self.offer().rules[0], String::as_str)
    }

    pub fn copies(&self, player: &str) -> Result<u64, Refusal> {
        let is_usual = self.offer().usual_players.contains(&player);
        let names_players = self.fields.keys().any(|field| field.starts_with("player-"));
        let copies = self.number(
            &format!("player-{player}"),
            "tournament-players",
            0..=MOST_COPIES,
        )?;
        Ok(copies.unwrap_or(u64::from(is_usual && !names_players)))
    }

    pub fn contest(&self) -> Result<Contest, Refusal> {
        let players = self.players()?;
        let (allowed, rules) = (&self.offer().seats, self.rules());
        let seats = self.number(
            "seats",
            "tournament-table",
            *allowed.start() as u64..=*allowed.end() as u64,
        )?;
        let seats = seats
            .map(|seats| seats as usize)
            .or(Some(players.len()).filter(|all| allowed.contains(all)));
        let unknown_rules =
            || Refusal::bad_input(t!(self.language, "tournament-unknown-rules", rules = rules));
        if self.offer().game == Labyrinth::NAME {
            let rule_set = RuleSet::from_name(rules).ok_or_else(unknown_rules)?;
            let boards = Boards::labyrinth(Options::new(rule_set, seats.unwrap_or(USUAL_SEATS)));
            return self.tournament(&players, boards).map(Contest::Labyrinth);
        }
        let refusal = |error| refuse_rules(&error, self.language);
        let draft = match rules {
            OWN_RULES => Draft::from_toml(self.text("rule-file").as_bytes()).map_err(refusal)?,
            _ => Preset::named(rules).ok_or_else(unknown_rules)?.into(),
        };
        let made_for = || draft.rules(0, USUAL_SEATS).ok()?.players();
        let seats = seats.or_else(made_for).unwrap_or(USUAL_SEATS);
        draft.setup(0, seats).map_err(refusal)?;
        self.tournament(&players, Boards::ludo(draft, seats))
            .map(Contest::Ludo)
    }

    fn players(&self) -> Result<Vec<&'static str>, Refusal> {
        let mut players = Vec::new();
        for &player in self.offer().players {
            players.extend(std::iter::repeat_n(player, self.copies(player)? as usize));
        }
        if !(2..=TOURNAMENT_PLAYERS).contains(&players.len()) {
            let cause = t!(
                self.language,
                "tournament-player-count",
                most = TOURNAMENT_PLAYERS
            );
            return Err(Refusal::bad_input(cause));
        }
        Ok(players)
    }

    fn tournament<G: Game>(
        &self,
        players: &[&str],
        boards: Boards<G>,
    ) -> Result<Tournament<G>, Refusal> {
        let refusal = |error| Refusal::bad_input(self.language.explain("tournament-error", &error));
        let games = self.number("games", "tournament-game-count", 1..=TOURNAMENT_GAMES)?;
        let seed = self.number("seed", "tournament-seed", 0..=u64::MAX)?;
        // One core is left to the games in play.
        let spare_cores = thread::available_parallelism().map_or(0, |cores| cores.get() - 1);
        let entrants = players.iter().filter_map(|name| Entrant::built_in(name));
        let tournament = Tournament::new(entrants.collect(), boards)
            .map_err(refusal)?
            .games(games.unwrap_or(self.offer().usual_games))
            .seed(seed.unwrap_or_else(token::short_seed))
            .threads(NonZeroUsize::new(spare_cores).unwrap_or(NonZeroUsize::MIN));
        if self.fields.contains_key("sprt") {
            return tournament.stop_when_decided(DUEL_MARGIN).map_err(refusal);
        }
        Ok(tournament)
    }

    /// A field that may be left empty. `label` is the message that names it.
    pub fn number(
        &self,
        name: &str,
        label: &str,
        allowed: RangeInclusive<u64>,
    ) -> Result<Option<u64>, Refusal> {
        let (language, digits) = (
            self.language,
            self.text(name).replace(char::is_whitespace, ""),
        );
        match digits.parse() {
            _ if digits.is_empty() => Ok(None),
            Ok(number) if allowed.contains(&number) => Ok(Some(number)),
            _ => Err(Refusal::bad_input(t!(
                language,
                "tournament-bad-number",
                field = t!(language, label),
                least = whole(*allowed.start(), language),
                most = whole(*allowed.end(), language),
            ))),
        }
    }
}
