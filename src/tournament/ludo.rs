//! `podhradi ludo tournament`.

use std::path::Path;

use clap::Args;
use podhradi_arena::{Boards, Entrant};
use podhradi_game::MAX_SEATS;
use podhradi_ludo::{Draft, Expert, Ludo, Preset, Weights};

use super::{Arguments, Contest};
use crate::failure::{Failure, Outcome};
use crate::{input, output};

#[derive(Args)]
#[command(
    after_help = "Built-in players: random, leader, straggler, hunter, finisher, cautious, expert, champion,
and expert:FILE with weights from `ludo tune`

Examples:
  podhradi ludo tournament leader random --rules basic --games 10000 --seed 1
  podhradi ludo tournament 'Ada=exec:python3 bots/ludo.py' leader --sprt
  podhradi ludo tournament expert hunter cautious leader random --seats 2 --report class.html
  podhradi ludo tournament expert finisher --rules wild --seed 1 --save-game 7 seventh.json"
)]
pub struct Command {
    /// classic, basic, classroom, wild (a new board for each rotation), or a rule file
    #[arg(long, value_name = "PRESET|FILE", default_value = "classic")]
    rules: String,
    #[command(flatten)]
    arguments: Arguments,
}

impl Contest for Ludo {
    const TITLE: &str = "Ludo";
    const LENGTH_UNIT: &str = "rolls";
    const USUAL_GAMES: u64 = 1000;
    const OTHER_PLAYERS: &str = "expert:FILE or 'exec:COMMAND'";

    fn special_player(text: &str) -> Option<Result<Entrant<Self>, Failure>> {
        let file = text
            .strip_prefix("expert:")
            .filter(|file| !file.is_empty())?;
        let entrant = |weights: Weights| Entrant::new(text, move || Expert::new(weights.clone()));
        Some(read_weights(Path::new(file)).map(entrant))
    }
}

pub(super) fn read_weights(path: &Path) -> Result<Weights, Failure> {
    Weights::from_toml(&input::read(path)?).map_err(|cause| Failure::in_file(path, cause))
}

impl Command {
    pub fn run(self) -> Result<Outcome, Failure> {
        let rules = NamedRules::read(&self.rules)?;
        let seats = self
            .arguments
            .seats(2..=MAX_SEATS, |players| rules.seats(players))?;
        self.arguments.hold(&self.rules, rules.boards(seats)?)
    }
}

/// What `--rules` names.
pub(super) struct NamedRules<'a> {
    name: &'a Path,
    draft: Draft,
}

impl<'a> NamedRules<'a> {
    pub(super) fn read(text: &'a str) -> Result<Self, Failure> {
        let name = Path::new(text);
        let draft = match Preset::named(text) {
            Some(preset) => preset.into(),
            None if text != "-" && !name.exists() => {
                let presets: Vec<_> = Preset::ALL.iter().map(|preset| preset.name()).collect();
                let cause = format!(
                    "no such file or preset; the presets are {}",
                    presets.join(", ")
                );
                return Err(Failure::in_file(name, cause));
            }
            None => Draft::from_toml(&input::read(name)?)
                .map_err(|cause| Failure::in_file(name, cause))?,
        };
        Ok(Self { name, draft })
    }

    /// The seats at a table for so many players, unless `--seats` says.
    pub(super) fn seats(&self, players: usize) -> usize {
        Boards::ludo_seats(&self.draft, players)
    }

    pub(super) fn boards(self, seats: usize) -> Result<Boards<Ludo>, Failure> {
        let setup = self.draft.setup(0, seats);
        let setup = setup.map_err(|cause| Failure::in_file(self.name, cause))?;
        for warning in setup.rules().warnings() {
            output::warning(format!("{}: {warning}", input::name(self.name)));
        }
        Ok(Boards::ludo(self.draft, seats))
    }
}
