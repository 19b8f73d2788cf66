//! Czech and English. Each has a folder of Fluent files under `locales/`.

use std::sync::LazyLock;

pub use fluent_bundle::FluentArgs;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentResource, FluentValue};
use fluent_langneg::accepted_languages;
use rust_embed::Embed;
use serde::Serialize;

use crate::message::{Argument, Message};

/// A translated message: `t!(language, "maze-steps", count = 5)`.
#[macro_export]
macro_rules! t {
    ($language:expr, $key:expr $(,)?) => {
        $language.text($key, None)
    };
    ($language:expr, $key:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = $crate::language::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $language.text($key, Some(&arguments))
    }};
}

// After the macro, which it uses.
pub mod figures;

#[derive(Embed)]
#[folder = "locales"]
struct Locales;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Czech,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Czech];

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Czech => "cs",
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::English => Self::Czech,
            Self::Czech => Self::English,
        }
    }

    /// The first language that we have in a list such as `de, cs-CZ;q=0.8`.
    pub fn preferred(list: &str) -> Option<Self> {
        accepted_languages::parse(list).iter().find_map(|locale| {
            match locale.language.as_str() {
                "en" => Some(Self::English),
                // Slovak speakers read Czech with ease.
                "cs" | "sk" => Some(Self::Czech),
                _ => None,
            }
        })
    }

    /// What `t!` calls.
    pub fn text(self, key: &str, arguments: Option<&FluentArgs<'_>>) -> String {
        let text = self.find(key, arguments);
        debug_assert!(
            text.is_some(),
            "{self:?} lacks {key} or one of its arguments"
        );
        text.unwrap_or_else(|| key.to_owned())
    }

    pub fn translate(self, message: &Message) -> String {
        let arguments = message.arguments.iter();
        let arguments = arguments.map(|(name, argument)| match argument {
            Argument::Number(number) => (name, FluentValue::from(number)),
            other => (name, self.argument(other).into()),
        });
        self.text(&message.code, Some(&arguments.collect()))
    }

    fn argument(self, argument: &Argument) -> String {
        match argument {
            Argument::Text(text) => text.clone(),
            Argument::Number(number) => number.to_string(),
            Argument::Grouped(number) => figures::whole(*number, self),
            Argument::Time(time) => figures::duration(*time, self),
            Argument::List(items) => {
                Vec::from_iter(items.iter().map(|item| self.argument(item))).join(", ")
            }
            Argument::Message(message) => self.translate(message),
            Argument::Translated(texts) => texts[self as usize].clone(),
        }
    }

    /// Translates a library's error or warning. See [`Message::of_error`].
    pub fn explain(self, prefix: &str, cause: &impl Serialize) -> String {
        self.translate(&Message::of_error(prefix, cause))
    }

    /// What a game's built-in player is called.
    pub fn player_title(self, game: &str, name: &str) -> String {
        t!(self, &format!("{game}-player-{name}"))
    }

    /// Prose or messages, with the spaces at which this language breaks no line.
    pub(crate) fn typeset(self, text: String) -> String {
        match self {
            Self::English => text,
            Self::Czech => tie_one_letter_words(text),
        }
    }

    pub fn time_ago(self, seconds: i64) -> String {
        match seconds / 60 {
            ..1 => t!(self, "shell-just-now"),
            minutes @ 1..60 => t!(self, "shell-minutes-ago", count = minutes),
            minutes @ 60..1440 => t!(self, "shell-hours-ago", count = minutes / 60),
            minutes => t!(self, "shell-days-ago", count = minutes / 1440),
        }
    }

    fn find(self, key: &str, arguments: Option<&FluentArgs<'_>>) -> Option<String> {
        static BUNDLES: LazyLock<[FluentBundle<FluentResource>; 2]> =
            LazyLock::new(|| [Language::English, Language::Czech].map(Language::bundle));
        let bundle = &BUNDLES[self as usize];
        let mut errors = Vec::new();
        let text = bundle.format_pattern(bundle.get_message(key)?.value()?, arguments, &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }

    fn sources(self) -> impl Iterator<Item = String> {
        Locales::iter()
            .filter(move |path| path.starts_with(self.code()))
            .filter_map(|path| Locales::get(&path))
            .map(|file| String::from_utf8_lossy(&file.data).into_owned())
    }

    fn bundle(self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(self.code().parse().into_iter().collect());
        // Both languages run left to right, and the marks would end up in files and titles.
        bundle.set_use_isolating(false);
        for source in self.sources().map(|source| self.typeset(source)) {
            let resource = FluentResource::try_new(source).unwrap_or_else(|(partial, _)| partial);
            bundle.add_resource_overriding(resource);
        }
        bundle
    }
}

/// Czech typography lets no line end in a word of one letter.
fn tie_one_letter_words(mut text: String) -> String {
    for word in "aikosuvzAIKOSUVZ".chars() {
        for before in [' ', '\u{a0}'] {
            text = text.replace(
                &format!("{before}{word} "),
                &format!("{before}{word}\u{a0}"),
            );
        }
    }
    text
}

#[cfg(test)]
mod tests;
