//! The form for a new game.

use maud::{Markup, html};
use podhradi_labyrinth::{Board, Labyrinth, Options, RuleSet, Setup, Treasure};

use crate::art::icon;
use crate::language::Language;
use crate::refusal::Refusal;
use crate::table::{Fields, SeatForm};
use crate::visitor::Visitor;

pub const SEATS: SeatForm<Labyrinth> = SeatForm::new(*Options::PLAYERS.end(), &["level-2"]);
const USUAL_RULES: RuleSet = RuleSet::Of2015;
const USUAL_TREASURES: [usize; 2] = [12, 24];

pub fn fields(visitor: &Visitor, bots: &[&str]) -> Markup {
    html! { (option_fields(visitor.language)) (SEATS.fields(visitor, bots)) }
}

pub fn links(language: Language) -> Markup {
    html! {
        a.button href=(super::attempt::TODAY) { (icon("sun")) (t!(language, "labyrinth-puzzle-daily")) }
        a.button href=(super::attempt::ADDRESS) { (icon("puzzle")) (t!(language, "labyrinth-puzzles")) }
    }
}

fn option_fields(language: Language) -> Markup {
    let usual = Options::new(USUAL_RULES, 2);
    let fewest = *Options::PLAYERS.start();
    html! {
        script type="module" src="/assets/js/labyrinth/menu.js" {}
        fieldset.segments aria-label=(t!(language, "shell-rules")) {
            @for &rules in RuleSet::ALL {
                @let preset = Options::new(rules, 2);
                label {
                    input type="radio" name="rules" value=(rules.name()) checked[rules == USUAL_RULES]
                        data-size=(preset.size) data-treasures=(preset.treasures)
                        data-cards=(if preset.secret_cards { "secret" } else { "open" }) data-fixed[rules == RuleSet::Classic];
                    span { (t!(language, &format!("labyrinth-rules-{}", rules.name()))) }
                }
            }
        }
        @for rules in RuleSet::ALL {
            p.aside data-about=(rules.name()) hidden[*rules != USUAL_RULES] {
                (t!(language, &format!("labyrinth-rule-{}", rules.name())))
            }
        }
        div.labyrinth-options {
            label.field {
                (t!(language, "labyrinth-size"))
                select name="size" {
                    @for size in Board::SIZES.step_by(2) {
                        option value=(size) selected[size == usual.size] { (size) " × " (size) }
                    }
                }
            }
            label.field {
                (t!(language, "labyrinth-treasures"))
                select name="treasures" {
                    @for count in USUAL_TREASURES { option selected[count == usual.treasures] { (count) } }
                    optgroup label=(t!(language, "labyrinth-other-count")) {
                        @for count in (fewest..=Treasure::COUNT).filter(|count| !USUAL_TREASURES.contains(count)) {
                            option { (count) }
                        }
                    }
                }
            }
            label.field {
                (t!(language, "labyrinth-cards"))
                select name="cards" {
                    option value="open" { (t!(language, "labyrinth-cards-open")) }
                    option value="secret" { (t!(language, "labyrinth-cards-secret")) }
                }
            }
        }
        label.switch { input type="checkbox" name="order" value="any"; (t!(language, "labyrinth-any-order")) }
    }
}

/// A field that is missing or empty takes the rule set's usual value. Each player has one
/// of `head_starts`.
pub fn deal(fields: &Fields, head_starts: &[u8], seed: u64) -> Result<Setup, Refusal> {
    let given = |name: &str| {
        fields
            .get(name)
            .map(|value| value.trim())
            .filter(|value| !value.is_empty())
    };
    let wrong = |name: &str, value: &str| {
        Refusal::bad_input("labyrinth-bad-field")
            .with("field", name)
            .with("value", value)
    };
    let number = |name, usual| {
        given(name).map_or(Ok(usual), |value| {
            value.parse().map_err(|_| wrong(name, value))
        })
    };
    let switch = |name, [off, on]: [&str; 2], usual| match given(name) {
        None => Ok(usual),
        Some(value) if value == off || value == on => Ok(value == on),
        Some(value) => Err(wrong(name, value)),
    };
    let rules = given("rules").unwrap_or(USUAL_RULES.name());
    let rules = RuleSet::from_name(rules).ok_or_else(|| wrong("rules", rules))?;
    let mut options = Options::new(rules, head_starts.len());
    options.size = number("size", options.size)?;
    options.treasures = number("treasures", options.treasures)?;
    options.secret_cards = switch("cards", ["open", "secret"], options.secret_cards)?;
    options.any_order = switch("order", ["dealt", "any"], options.any_order)?;
    let spare =
        |setup: Setup, (seat, &count): (usize, &u8)| setup.with_head_start(seat, count.into());
    Setup::deal(&options, seed)
        .and_then(|setup| head_starts.iter().enumerate().try_fold(setup, spare))
        .map_err(|error| Refusal::of_error("labyrinth-error", &error))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn options(form: &[(&str, &str)]) -> Result<Options, String> {
        let fields = form
            .iter()
            .map(|&(name, value)| (name.into(), value.into()));
        deal(&fields.collect(), &[0; 3], 1)
            .map(|setup| *setup.options())
            .map_err(|refusal| refusal.message(Language::English))
    }

    #[test]
    fn missing_fields_follow_the_rule_set() {
        assert_eq!(options(&[]), Ok(Options::new(RuleSet::Of2015, 3)));
        let classic = options(&[("rules", "classic"), ("size", "")]);
        assert_eq!(classic, Ok(Options::new(RuleSet::Classic, 3)));
    }

    #[test]
    fn a_head_start_must_leave_a_treasure_to_find() {
        let deal = |head_starts| deal(&Fields::new(), head_starts, 1);
        assert_eq!(deal(&[0, 5]).unwrap().head_start(1), 5);
        assert!(deal(&[0, 6]).is_err());
    }

    #[test]
    fn a_setup_that_cannot_work_says_why() {
        for (form, cause) in [
            (&[("size", "8")][..], "odd"),
            (&[("size", "-1")], "“-1”"),
            (&[("treasures", "2")], "3 players"),
            (&[("treasures", "25")], "only 24"),
            (&[("rules", "chess")], "“chess”"),
            (&[("cards", "marked")], "“marked”"),
            (&[("rules", "classic"), ("size", "9")], "7 × 7"),
            (&[("rules", "classic"), ("treasures", "25")], "24 treasures"),
        ] {
            let message = options(form).unwrap_err();
            assert!(message.contains(cause), "{form:?} gave {message}");
        }
    }
}
