//! What the things of a rule file are called, and what they do in one line.

use podhradi_ludo::{Direction, Kind, Pairs, Picture, Preset, Shape, Square, Switch};
use podhradi_model::Language;

/// Something with the messages `ludo-{group}-{name}-title` and `ludo-{group}-{name}`.
pub trait Named: Copy {
    /// The key of its description.
    fn key(self) -> String;

    fn title(self, language: Language) -> String {
        t!(language, &(self.key() + "-title"))
    }

    fn description(self, language: Language) -> String {
        t!(language, &self.key())
    }
}

macro_rules! named {
    ($($thing:ty => $group:literal),+) => {
        $(impl Named for $thing {
            fn key(self) -> String {
                format!("ludo-{}-{}", $group, self.name().replace('_', "-"))
            }
        })+
    };
}

named!(Preset => "preset", Shape => "shape", Square => "square", Kind => "kind", Direction => "direction", Switch => "switch", Pairs => "pairs", Picture => "picture");
