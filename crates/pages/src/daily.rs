//! A day's name, and the badge of a streak.

use maud::{Markup, html};
use podhradi_model::{Day, Language, Streak};

use crate::art::picture;

pub trait DayExt {
    /// Such as "25 December".
    fn title(&self, language: Language) -> String;
}

impl DayExt for Day {
    fn title(&self, language: Language) -> String {
        let month = t!(language, "daily-month", month = self.date.month());
        t!(language, "daily-date", day = self.date.day(), month = month)
    }
}

pub trait StreakExt {
    fn text(self, language: Language) -> String;
    /// The page needs the style and the art `daily`.
    fn badge(self, language: Language) -> Markup;
}

impl StreakExt for Streak {
    fn text(self, language: Language) -> String {
        t!(language, "daily-streak", days = self.days)
    }

    fn badge(self, language: Language) -> Markup {
        html! {
            span.streak.burning[self.done_today] {
                (picture("daily-flame"))
                span {
                    (self.text(language))
                    @if self.best > self.days { " · " (t!(language, "daily-best", days = self.best)) }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_is_named_as_people_say_it() {
        let day = Day::parse("2026-01-05").unwrap();
        assert_eq!(day.title(Language::English), "5 January");
        assert_eq!(day.title(Language::Czech), "5. ledna");
    }
}
