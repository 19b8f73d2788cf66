//! The task of the day, and the streak of days on which it was solved.

use maud::{Markup, html};

use crate::art::picture;
use crate::language::Language;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Day {
    /// Days since 1 January 1970.
    pub number: u32,
    /// Such as `2026-12-25`.
    pub date: String,
}

impl Day {
    /// Such as "25 December".
    pub fn title(&self, language: Language) -> String {
        let part =
            |nth| (self.date.split('-').nth(nth)).map_or("", |part| part.trim_start_matches('0'));
        let month = t!(
            language,
            "daily-month",
            month = part(1).parse::<u8>().unwrap_or(0)
        );
        t!(language, "daily-date", day = part(2), month = month)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// In a row up to today, or up to yesterday while today's is still to do.
    pub days: u32,
    pub best: u32,
    pub done_today: bool,
}

impl Streak {
    /// `solved` is in rising order.
    pub fn of(solved: &[u32], today: u32) -> Self {
        let solved = &solved[..solved.partition_point(|&day| day <= today)];
        let runs = solved.chunk_by(|day, next| day + 1 == *next);
        let alive = runs
            .clone()
            .next_back()
            .filter(|run| run[run.len() - 1] + 1 >= today);
        Self {
            days: alive.map_or(0, |run| run.len() as u32),
            best: runs.map(|run| run.len() as u32).max().unwrap_or(0),
            done_today: solved.last() == Some(&today),
        }
    }

    pub fn text(self, language: Language) -> String {
        t!(language, "daily-streak", days = self.days)
    }

    /// The page needs the style and the art `daily`.
    pub fn badge(self, language: Language) -> Markup {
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
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let streak = |today| {
            let Streak {
                days,
                best,
                done_today,
            } = Streak::of(&[1, 2, 3, 7, 8], today);
            (days, best, done_today)
        };
        assert_eq!(
            [8, 9, 10].map(streak),
            [(2, 3, true), (2, 3, false), (0, 3, false)]
        );
        assert_eq!(Streak::of(&[], 5), Streak::default());
    }

    #[test]
    fn a_day_is_named_as_people_say_it() {
        let day = Day {
            number: 20_458,
            date: "2026-01-05".to_owned(),
        };
        assert_eq!(day.title(Language::English), "5 January");
        assert_eq!(day.title(Language::Czech), "5. ledna");
    }
}
