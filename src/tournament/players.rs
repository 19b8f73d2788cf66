//! Reading the players named on the command line.

use std::path::Path;
use std::sync::Arc;

use podhradi_arena::{Boards, Entrant, ScriptLanguage};
use podhradi_sandbox::BotCommand;

use super::{Arguments, TournamentGame};
use crate::failure::Failure;
use crate::scripts;

/// A player of a tournament.
pub enum Entry<G: TournamentGame> {
    /// A name for the results, if one is given, and the player as the command line writes it.
    Written(Option<String>, String),
    /// One that the caller has made.
    Ready(Entrant<G>),
}

pub struct Lineup<G: TournamentGame> {
    entrants: Vec<Entered<G>>,
    pub has_scripts: bool,
    pub has_commands: bool,
}

enum Entered<G: TournamentGame> {
    Ready(Entrant<G>),
    /// It may need the boards, whose seats depend on the size of the field.
    Special {
        name: String,
        player: String,
    },
}

impl<G: TournamentGame> Lineup<G> {
    pub(super) fn read(arguments: &Arguments) -> Result<Self, Failure> {
        let written = |text: &String| Entry::Written(None, text.clone());
        Self::of(arguments.players.iter().map(written), arguments)
    }

    pub(super) fn of(
        entries: impl IntoIterator<Item = Entry<G>>,
        arguments: &Arguments,
    ) -> Result<Self, Failure> {
        let mut field = Self {
            entrants: Vec::new(),
            has_scripts: false,
            has_commands: false,
        };
        for entry in entries {
            match entry {
                Entry::Written(name, text) => field.enter(name.as_deref(), &text, arguments)?,
                Entry::Ready(entrant) => field.entrants.push(Entered::Ready(entrant)),
            }
        }
        Ok(field)
    }

    pub fn size(&self) -> usize {
        self.entrants.len()
    }

    pub fn entrants(self, boards: &Boards<G>) -> Result<Vec<Entrant<G>>, Failure> {
        let entrant = |entered| match entered {
            Entered::Ready(entrant) => Ok(entrant),
            Entered::Special { name, player } => {
                let found =
                    G::special_player(&player, boards).ok_or_else(|| unknown::<G>(&player))?;
                Ok(found?.named(name))
            }
        };
        self.entrants.into_iter().map(entrant).collect()
    }

    fn enter(
        &mut self,
        name: Option<&str>,
        text: &str,
        arguments: &Arguments,
    ) -> Result<(), Failure> {
        let (named, player) = name.map_or_else(|| scripts::split_name(text), |_| (name, text));
        let name = named.unwrap_or(text);
        let path = Path::new(player);
        if player.starts_with("exec:") {
            self.has_commands = true;
            let command = player.parse::<BotCommand>();
            let command = command.map_err(|cause| Failure::new(format!("{text}: {cause}")))?;
            let bot = Arc::new(command.echo_stderr(arguments.echo_stderr));
            self.entrants.push(Entered::Ready(Entrant::bot(name, bot)));
        } else if let Some(built_in) = Entrant::built_in(player) {
            self.entrants.push(Entered::Ready(built_in.named(name)));
        } else if path.is_dir() || ScriptLanguage::of_path(path).is_some() {
            self.has_scripts = true;
            for (own_name, file) in scripts::list(path)? {
                let name = scripts::full_name(named, path, own_name);
                let mut bot = scripts::read_file(&file)?.let_learn();
                if arguments.echo_stderr {
                    bot = bot.echo_as(&name);
                }
                self.entrants
                    .push(Entered::Ready(Entrant::bot(name, Arc::new(bot))));
            }
        } else {
            let (name, player) = (name.to_owned(), player.to_owned());
            self.entrants.push(Entered::Special { name, player });
        }
        Ok(())
    }
}

fn unknown<G: TournamentGame>(player: &str) -> Failure {
    let (names, others) = (G::PLAYERS.join(", "), G::OTHER_PLAYERS);
    Failure::new(format!(
        "there is no player `{player}`; choose from {names}, or write {others}, \
        a .py or .js file, or a folder of them"
    ))
}
