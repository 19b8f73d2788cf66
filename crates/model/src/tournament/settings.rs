//! The form's fields, and what they may hold. Nothing here can name a command or a file.

use std::ops::RangeInclusive;

use podhradi_arena::{GameKind, Standings, with_game};
use podhradi_game::MAX_SEATS;
use podhradi_labyrinth::Options;
use podhradi_ludo::Preset;

use crate::class::ClassRules;
use crate::games::HostedGame;
use crate::limits::{TOURNAMENT_GAMES, TOURNAMENT_PLAYERS};
use crate::refusal::Refusal;
use crate::table::Fields;

/// The value of `rules` that stands for the text in `rule-file`.
pub const OWN_RULES: &str = "own";
const USUAL_RULES: &str = "classic";
/// How often one player may be entered.
pub const MOST_COPIES: u64 = 5;

/// What the form offers for one game.
pub struct TournamentOffer {
    /// The usual first.
    pub rules: Vec<&'static str>,
    pub usual_players: &'static [&'static str],
    pub usual_games: u64,
    pub seats: RangeInclusive<usize>,
}

/// The game that the fields name, or else the usual one.
pub fn chosen_game(fields: &Fields) -> Result<GameKind, Refusal> {
    let named = fields.get("game").filter(|name| !name.is_empty());
    Ok(named
        .map(|name| name.parse())
        .transpose()?
        .unwrap_or_default())
}

/// The form's fields, posted or from an address. One that is missing has its usual value.
pub struct TournamentSettings<'a> {
    pub game: GameKind,
    pub fields: &'a Fields,
    /// The names of the bots that the server was started with.
    pub bots: &'a [&'a str],
}

impl<'a> TournamentSettings<'a> {
    pub fn new(game: GameKind, fields: &'a Fields, bots: &'a [&'a str]) -> Self {
        Self { game, fields, bots }
    }

    pub fn text(&self, name: &str) -> &str {
        self.fields.get(name).map_or("", String::as_str)
    }

    pub fn offer(&self) -> TournamentOffer {
        match self.game {
            GameKind::Ludo => TournamentOffer {
                rules: (Preset::ALL.iter().map(|preset| preset.name()))
                    .chain([OWN_RULES])
                    .collect(),
                usual_players: &["random", "leader", "cautious", "expert"],
                usual_games: 10_000,
                seats: 2..=MAX_SEATS,
            },
            GameKind::Labyrinth => TournamentOffer {
                rules: vec![USUAL_RULES, "2015"],
                usual_players: &["greedy", "expert"],
                usual_games: 100,
                seats: Options::PLAYERS,
            },
        }
    }

    /// `None` for rules that are yet to be typed.
    pub fn most_seats(&self, rules: &str) -> Option<usize> {
        let rules = ClassRules::preset(rules);
        (self.offer().seats).rfind(|&seats| with_game!(self.game, G => G::has_room(&rules, seats)))
    }

    pub fn rules(&self) -> &str {
        self.fields.get("rules").map_or(USUAL_RULES, String::as_str)
    }

    /// The text of the rules, if they are the visitor's own.
    pub fn rule_file(&self) -> Option<&str> {
        (self.rules() == OWN_RULES).then(|| self.text("rule-file"))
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

    pub fn players(&self) -> Result<Vec<&'a str>, Refusal> {
        let mut players = Vec::new();
        for &player in self.game.players().iter().chain(self.bots) {
            players.extend(std::iter::repeat_n(player, self.copies(player)? as usize));
        }
        if !(2..=TOURNAMENT_PLAYERS).contains(&players.len()) {
            return Err(
                Refusal::bad_input("tournament-player-count").with("most", TOURNAMENT_PLAYERS)
            );
        }
        Ok(players)
    }

    /// The seats at a table, unless the choice is left to the arena.
    pub fn seats(&self) -> Result<Option<usize>, Refusal> {
        let allowed = &self.offer().seats;
        let allowed = *allowed.start() as u64..=*allowed.end() as u64;
        let seats = self.number("seats", "tournament-table", allowed)?;
        Ok(seats.map(|seats| seats as usize))
    }

    pub fn games(&self) -> Result<u64, Refusal> {
        let games = self.number("games", "tournament-game-count", 1..=TOURNAMENT_GAMES)?;
        Ok(games.unwrap_or(self.offer().usual_games))
    }

    pub fn seed(&self) -> Result<Option<u64>, Refusal> {
        self.number("seed", "tournament-seed", 0..=u64::MAX)
    }

    pub fn unknown_rules(&self) -> Refusal {
        Refusal::bad_input("tournament-unknown-rules").with("rules", self.rules())
    }

    /// The number of the game that the form under the results picks.
    pub fn game_to_watch(&self, standings: &Standings) -> Result<u64, Refusal> {
        let game = match self.text("pick") {
            "shortest" => standings.lengths.shortest.map(|shortest| shortest.game),
            "longest" => standings.lengths.longest.map(|longest| longest.game),
            _ => self.number("number", "tournament-game-number", 1..=standings.games)?,
        };
        Ok(game.unwrap_or(1))
    }

    /// A field that may be left empty. `label` is the message that names it.
    fn number(
        &self,
        name: &str,
        label: &'static str,
        allowed: RangeInclusive<u64>,
    ) -> Result<Option<u64>, Refusal> {
        let digits = self.text(name).replace(char::is_whitespace, "");
        match digits.parse() {
            _ if digits.is_empty() => Ok(None),
            Ok(number) if allowed.contains(&number) => Ok(Some(number)),
            _ => Err(Refusal::bad_number(label, &allowed)),
        }
    }
}
