//! The languages that a visitor can choose. The translations are in `podhradi-pages`.

use fluent_langneg::accepted_languages;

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
}
