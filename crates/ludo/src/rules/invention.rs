//! Squares and pieces that a rule file defines.

use crate::{Kind, PieceAbilities, RulesBuilder, Square, SquareAbilities};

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

impl RulesBuilder {
    /// The kinds of piece that these rules have a name for: the built-in ones, then their own.
    pub fn kinds(&self) -> impl Iterator<Item = Kind> + use<> {
        let own = Kind::INVENTED.iter().take(self.invented_pieces.len());
        Kind::ALL.iter().chain(own).copied()
    }

    /// What `squares` can place under these rules: the built-in squares, then their own.
    pub fn placeable(&self) -> impl Iterator<Item = Square> + use<> {
        let own = (0..Square::MAX_INVENTED as u8).take(self.invented_squares.len());
        (Square::PLACEABLE.iter().copied()).chain(own.map(Square::Invented))
    }

    /// The definition of a kind, unless it is built in.
    pub fn invented_piece(&self, kind: Kind) -> Option<&Invention<PieceAbilities>> {
        self.invented_pieces.get(kind.slot()?)
    }

    /// The definition of a square, unless it is built in.
    pub fn invented_square(&self, square: Square) -> Option<&Invention<SquareAbilities>> {
        self.invented_squares.get(square.slot()?)
    }

    /// The name of any kind in the rule file and in JSON.
    pub fn kind_name(&self, kind: Kind) -> &str {
        (self.invented_piece(kind)).map_or(kind.name(), |invention| &invention.name)
    }

    /// The name of any square in the rule file.
    pub fn square_name(&self, square: Square) -> &str {
        (self.invented_square(square)).map_or(square.name(), |invention| &invention.name)
    }

    /// What any kind of piece can do.
    pub fn piece_abilities(&self, kind: Kind) -> PieceAbilities {
        (self.invented_piece(kind)).map_or(kind.built_in(), |invention| invention.abilities)
    }

    /// What any square does.
    pub fn square_abilities(&self, square: Square) -> SquareAbilities {
        let own = self.invented_square(square);
        own.map_or_else(|| square.built_in(), |own| own.abilities.clone())
    }
}
