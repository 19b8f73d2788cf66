//! Squares and pieces that a rule file defines.

/// A square or a piece that a rule file defines. Only its abilities affect the game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Invention<Abilities> {
    /// What the rule file and JSON call it.
    pub name: String,
    /// What people see it called, if not by its name.
    pub title: Option<String>,
    /// What is drawn on it.
    pub picture: Option<Picture>,
    /// What it is painted in.
    pub colour: Option<Colour>,
    /// What it does.
    pub abilities: Abilities,
}

impl<Abilities> Invention<Abilities> {
    /// The title, or else the name.
    pub fn title(&self) -> &str {
        self.title.as_deref().unwrap_or(&self.name)
    }
}

macro_rules! names {
    ($(#[$doc:meta])* $set:ident: $($variant:ident $name:literal),+) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[allow(missing_docs, reason = "the names say it all")]
        pub enum $set { $($variant),+ }

        impl $set {
            /// Every one.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The name in rule files.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),+ }
            }
        }
    };
}

names! {
    /// The picture of an invention. Any serves a square or a piece.
    Picture: Tailwind "tailwind", Ladder "ladder", Snake "snake", Jail "jail", Bomb "bomb",
    Star "star", Clover "clover", Anvil "anvil", Bulldozer "bulldozer", Gunner "gunner",
    Rocket "rocket", Horse "horse", Snail "snail", Crab "crab", Balloon "balloon", Shield "shield"
}

names! {
    /// The colour of an invention.
    Colour: Red "red", Orange "orange", Yellow "yellow", Green "green", Teal "teal", Blue "blue",
    Violet "violet", Pink "pink", Brown "brown", Grey "grey"
}
