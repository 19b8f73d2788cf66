//! `podhradi serve`, which is also what a bare `podhradi` does.

use std::path::Path;
use std::sync::Arc;

use anstyle::Style;
use clap::Args;
use podhradi_arena::{BotFactory, GameKind, ScriptLanguage};
use podhradi_pages::t;
use podhradi_sandbox::BotCommand;
use podhradi_server::{Links, Server, ServerOptions, StartError};

use crate::data_folder::DataFolder;
use crate::failure::{Failure, Outcome};
use crate::{browser, console, output, scripts};

pub const EXAMPLES: &str = "\
Examples:
  podhradi serve --port 8080 --no-open
  podhradi serve --share
  podhradi serve --public-url https://games.example.org
  podhradi serve --bot ada=ada.js --bot \"mine=python3 bot.py\"";

#[derive(Args)]
pub struct Serve {
    /// The port to listen on, or 0 for any free one [default: 7345, or the next that is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    #[command(flatten)]
    pub data: DataFolder,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
    /// Listen on the local network, so that phones can join
    #[arg(long)]
    share: bool,
    /// The address of a reverse proxy in front of this server
    #[arg(long, value_name = "URL")]
    public_url: Option<String>,
    /// Replace the host's private link, if somebody else has learned it
    #[arg(long)]
    new_key: bool,
    /// Offer a .py or .js file, or a command, as an opponent and in tournaments; may be repeated
    #[arg(long = "bot", value_name = "NAME=COMMAND", value_parser = named_bot)]
    bots: Vec<(String, Arc<dyn BotFactory>)>,
}

fn named_bot(text: &str) -> Result<(String, Arc<dyn BotFactory>), String> {
    let is_word = |name: &str| {
        !name.is_empty()
            && name
                .chars()
                .all(|letter| letter.is_alphanumeric() || "-_".contains(letter))
    };
    let (name, command) = (text.split_once('=').filter(|(name, _)| is_word(name)))
        .ok_or("give the bot a one-word name, as in ada=ada.js or \"mine=python3 bot.py\"")?;
    if GameKind::ALL
        .iter()
        .any(|game| game.players().contains(&name))
    {
        return Err(format!("{name} is a built-in player; choose another name"));
    }
    // `python3 bot.py` ends like a source file too, but names none.
    let file = Path::new(command);
    let is_one_word = !command.contains(char::is_whitespace) && !command.starts_with("exec:");
    if ScriptLanguage::of_path(file).is_some() && (is_one_word || file.is_file()) {
        let script = scripts::read_file(file).map_err(|failure| match failure {
            Failure::Message(message) => message,
            Failure::ClosedPipe => String::new(),
        })?;
        return Ok((name.to_owned(), Arc::new(script)));
    }
    let command: BotCommand = command.parse().map_err(|error| format!("{error}"))?;
    Ok((name.to_owned(), Arc::new(command)))
}

impl Serve {
    /// Serves until it is stopped, with the browser at `page`. If a server already has the data
    /// folder, the browser goes to that one.
    pub fn run(self, page: &str) -> Result<Outcome, Failure> {
        let folder = self.data.path()?;
        let has_settings =
            self.port.is_some() || self.share || self.public_url.is_some() || !self.bots.is_empty();
        let mut options = ServerOptions::new(&folder);
        options.port = self.port;
        options.share = self.share;
        options.public_url = self.public_url;
        options.new_key = self.new_key;
        options.bots = self.bots.into_iter().collect();
        let opens = !self.no_open && browser::is_available();
        let server = match Server::start(options) {
            Ok(server) => server,
            Err(error @ StartError::AlreadyRunning { .. }) if self.new_key => {
                return Err(Failure::new(format!(
                    "{error}\nIts private link still works. Stop it first, and run this again."
                )));
            }
            // With no browser to open, settings that cannot take effect are all that was asked for.
            Err(error @ StartError::AlreadyRunning { .. })
                if has_settings && !opens && page == "/" =>
            {
                return Err(Failure::new(format!(
                    "{error}\nOpen that address, stop it first, or name another folder with --data."
                )));
            }
            Err(StartError::AlreadyRunning { .. }) => {
                if has_settings {
                    output::warning(
                        "the running server keeps its own settings; stop it first to change them",
                    );
                }
                let links = Server::links_at(&folder);
                let link = links.for_host(page);
                output::line(format!("Podhradí is already running. Open {link}"))?;
                if opens {
                    browser::open(&links, page);
                }
                return Ok(Outcome::Done);
            }
            Err(error) => return Err(Failure::new(error)),
        };
        if self.port.is_none() && server.port() != Server::DEFAULT_PORT {
            output::warning(format!(
                "port {} is taken, so this is port {}",
                Server::DEFAULT_PORT,
                server.port()
            ));
        }
        let links = server.links();
        let greet = || {
            print_greeting(&links, page);
            if opens {
                // Some launchers wait for the page, which we must be serving by then.
                let (links, page) = (links.clone(), page.to_owned());
                std::thread::spawn(move || browser::open(&links, &page));
            }
        };
        let on_sharing = |links: &Links| {
            if !links.is_open {
                let _ = output::line("Sharing is off.");
            }
            print_sharing(links, "/");
        };
        (server.run(greet, on_sharing))
            .map_err(|error| Failure::new(format!("cannot listen for Ctrl-C: {error}")))?;
        Ok(Outcome::Done)
    }
}

/// A server is of use even if nobody reads what it prints.
fn print_greeting(links: &Links, page: &str) {
    let address = format!("{}{}", links.address, page.trim_end_matches('/'));
    let [first, last] = match console::language() {
        Some(language) => [
            t!(language, "console-address", address = address),
            t!(language, "console-stop"),
        ],
        None => [
            format!("Podhradí is at {address}"),
            "Ctrl-C stops it. Every move is already saved.".to_owned(),
        ],
    };
    let _ = output::line(first);
    print_sharing(links, page);
    let _ = output::line(last);
}

fn print_sharing(links: &Links, page: &str) {
    const BOLD: Style = Style::new().bold();
    if links.private.is_none() {
        return;
    }
    let private = links.for_host(page);
    let language = console::language().unwrap_or_default();
    if links.is_open {
        let _ = output::line(match &links.guests {
            Some(guests) => t!(language, "console-guests", address = guests),
            None => t!(language, "sharing-no-network"),
        });
    }
    let warning = t!(language, "console-private");
    let _ = output::line(format!("\n{BOLD}{warning}{BOLD:#}\n  {private}\n"));
}
