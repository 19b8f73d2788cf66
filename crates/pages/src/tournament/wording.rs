//! Counts of games, and the names of built-in players.

use podhradi_arena::FaultReason;
use podhradi_ludo::Preset;
use podhradi_model::Language;
use podhradi_model::tournament::OWN_RULES;

use crate::language::LanguageExt;
use crate::language::figures::whole;

pub fn games(count: u64, language: Language) -> String {
    t!(
        language,
        "tournament-games",
        count = count,
        shown = whole(count, language)
    )
}

/// The label of a built-in player is its name, perhaps with a number.
pub fn translate_label(game: &str, name: &str, label: &str, language: Language) -> String {
    label.replacen(name, &language.player_title(game, name), 1)
}

/// `rules` is a preset, or any other text that names the rules.
pub fn rules_title(rules: &str, language: Language) -> String {
    match Preset::ALL.iter().find(|preset| preset.name() == rules) {
        Some(preset) => t!(language, &format!("ludo-preset-{}-title", preset.name())),
        None if rules == OWN_RULES => t!(language, "tournament-own-rules"),
        None => rules.to_owned(),
    }
}

/// What a bot did, in the past tense and with no subject: "ran out of memory in line 3".
pub fn fault_text(language: Language, reason: &FaultReason) -> String {
    language.explain("tournament-fault", reason)
}

#[cfg(test)]
mod tests {
    use super::*;
    use podhradi_model::Language::Czech;

    #[test]
    fn an_unknown_field_is_shown_with_the_known_ones() {
        let (field, known) = ("too".into(), vec!["from".into(), "to".into()]);
        let line = Some(2);
        assert_eq!(
            fault_text(
                Language::English,
                &FaultReason::UnknownField { field, known, line }
            ),
            "read the unknown field too in line 2 (the fields are: from, to)"
        );
    }

    #[test]
    fn games_are_counted_in_czech() {
        assert_eq!(
            [1, 2, 1000].map(|count| games(count, Czech)),
            ["1 hra", "2 hry", "1\u{a0}000 her"]
        );
    }
}
