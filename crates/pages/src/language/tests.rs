use std::collections::BTreeMap;

use fluent_syntax::ast::Entry;
use podhradi_arena as arena;
use podhradi_labyrinth as labyrinth;
use podhradi_ludo as ludo;
use podhradi_maze as maze;
use podhradi_model::Language::{self, Czech, English};
use schemars::{JsonSchema, schema_for};
use serde_json::Value;

use super::sources;

/// Each message's key, with its syntax tree as text.
fn messages(language: Language) -> BTreeMap<String, String> {
    let mut messages = BTreeMap::new();
    for source in sources(language) {
        let resource = fluent_syntax::parser::parse(source.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{language:?} does not parse: {errors:?}"));
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                let key = message.id.name;
                let earlier = messages.insert(key.to_owned(), format!("{:?}", message.value));
                assert!(earlier.is_none(), "{language:?} has {key} twice");
            }
        }
    }
    messages
}

#[test]
fn both_languages_have_the_same_messages() {
    let (english, czech) = (messages(English), messages(Czech));
    let lacking: Vec<_> = (english.keys().chain(czech.keys()))
        .filter(|key| !english.contains_key(*key) || !czech.contains_key(*key))
        .collect();
    assert!(lacking.is_empty(), "in one language only: {lacking:?}");
}

#[test]
fn what_has_a_plural_in_english_has_the_czech_form_for_two_to_four() {
    let czech = messages(Czech);
    for (key, tree) in messages(English) {
        if tree.contains(r#"name: "one""#) && czech[&key].contains(r#"name: "one""#) {
            assert!(czech[&key].contains(r#"name: "few""#), "{key} lacks [few]");
        }
    }
    let ago = |count: u32| t!(Czech, "games-steps", count = count);
    assert_eq!([ago(1), ago(2), ago(5)], ["1 krok", "2 kroky", "5 kroků"]);
}

#[test]
fn no_czech_line_can_end_in_a_word_of_one_letter() {
    let tied = super::tie_one_letter_words("Na hradě a v lese".to_owned());
    assert_eq!(tied, "Na hradě a\u{a0}v\u{a0}lese");
    assert!(t!(Czech, "home-tagline").contains("z\u{a0}městečka"));
}

#[test]
fn the_browsers_first_language_that_we_have_wins() {
    assert_eq!(
        Language::preferred("de-DE, cs-CZ;q=0.8, en;q=0.5"),
        Some(Czech)
    );
    assert_eq!(Language::preferred("en-GB,cs"), Some(English));
    assert_eq!(Language::preferred("fr"), None);
}

/// The schemas of an enum's variants, and of those of the enums that it wraps. A schema lists
/// them all, where no `match` outside its crate would notice a new one.
fn variants(schema: &Value) -> Vec<&Value> {
    match schema {
        _ if schema["properties"]["code"]["const"].is_string() => vec![schema],
        Value::Object(parts) => parts.values().flat_map(variants).collect(),
        Value::Array(parts) => parts.iter().flat_map(variants).collect(),
        _ => Vec::new(),
    }
}

/// Holds [`Language::explain`] to every variant of `Cause`.
fn assert_explained<Cause: JsonSchema>(prefix: &str) {
    let schema = schema_for!(Cause).to_value();
    let variants = variants(&schema);
    assert!(!variants.is_empty(), "no codes in {schema}");
    for language in [English, Czech] {
        let messages = messages(language);
        for fields in variants.iter().map(|variant| &variant["properties"]) {
            let key = format!("{prefix}-{}", fields["code"]["const"].as_str().unwrap());
            let tree = (messages.get(&key)).unwrap_or_else(|| panic!("{language:?} lacks {key}"));
            for variable in tree.split("VariableReference").skip(1) {
                let variable = variable.split('"').nth(1).unwrap();
                assert!(fields.get(variable).is_some(), "{key} has no ${variable}");
            }
        }
    }
}

#[test]
fn every_error_and_warning_has_a_message_that_asks_only_for_its_fields() {
    assert_explained::<maze::Problem>("maze-error");
    assert_explained::<maze::EditError>("maze-error");
    assert_explained::<maze::GenerateError>("maze-error");
    assert_explained::<maze::marking::Mistake>("maze-mistake");
    assert_explained::<maze::marking::Trap>("maze-trap");
    assert_explained::<maze::Warning>("maze-warning");
    assert_explained::<ludo::RuleFault>("ludo-fault");
    assert_explained::<ludo::Warning>("ludo-warning");
    assert_explained::<ludo::SaveError>("ludo-save");
    assert_explained::<labyrinth::SetupError>("labyrinth-error");
    assert_explained::<labyrinth::SaveFault>("labyrinth-error");
    assert_explained::<arena::TournamentError>("tournament-error");
    assert_explained::<arena::FaultReason>("tournament-fault");
}
