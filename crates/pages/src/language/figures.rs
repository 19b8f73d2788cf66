//! Numbers and lists as each language writes them.

use std::time::Duration;

use num_format::{Locale, ToFormattedString};
use podhradi_model::Language;

fn locale(language: Language) -> Locale {
    match language {
        Language::English => Locale::en,
        Language::Czech => Locale::cs,
    }
}

pub fn whole(number: u64, language: Language) -> String {
    number.to_formatted_string(&locale(language))
}

pub fn decimal(number: f64, digits: usize, language: Language) -> String {
    format!("{number:.digits$}").replace('.', locale(language).decimal())
}

pub fn percent(share: f64, digits: usize, language: Language) -> String {
    t!(
        language,
        "shell-percent",
        number = decimal(100.0 * share, digits, language)
    )
}

/// A bot's time, to two digits or more. Both languages write the units alike.
pub fn duration(time: Duration, language: Language) -> String {
    let milliseconds = 1000.0 * time.as_secs_f64();
    let (number, digits, unit) = match milliseconds {
        ..0.995 => (milliseconds, 2, "ms"),
        ..9.95 => (milliseconds, 1, "ms"),
        ..999.5 => (milliseconds, 0, "ms"),
        _ => (milliseconds / 1000.0, 1, "s"),
    };
    format!("{}\u{a0}{unit}", decimal(number, digits, language))
}

pub fn list(items: &[&str], language: Language) -> String {
    match items.split_last() {
        Some((&last, others @ [_, ..])) => t!(
            language,
            "shell-and",
            others = others.join(", "),
            last = last
        ),
        _ => items.concat(),
    }
}

#[cfg(test)]
mod tests {

    use super::*;
    use podhradi_model::Language::{Czech, English};

    #[test]
    fn a_time_has_two_digits_or_more() {
        let shown = [420, 1240, 25_000, 1_500_000]
            .map(|micros| duration(Duration::from_micros(micros), Czech));
        assert_eq!(
            shown.join(" ").replace('\u{a0}', ""),
            "0,42ms 1,2ms 25ms 1,5s"
        );
    }

    #[test]
    fn numbers_follow_the_language() {
        assert_eq!(
            [999, 1000, 1_234_567].map(|number| whole(number, English)),
            ["999", "1,000", "1,234,567"]
        );
        assert_eq!(
            [English, Czech].map(|language| percent(0.659, 1, language)),
            ["65.9%", "65,9\u{a0}%"]
        );
    }
}
