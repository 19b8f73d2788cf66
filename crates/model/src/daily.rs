//! The task of the day, and the streak of days on which it was solved.

use jiff::civil::{Date, date};

const FIRST_DATE: Date = date(1970, 1, 1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day {
    /// Days since 1 January 1970.
    pub number: u32,
    pub date: Date,
}

impl Day {
    pub fn of(date: Date) -> Self {
        let date = date.max(FIRST_DATE);
        let number = (date - FIRST_DATE).get_days().cast_unsigned();
        Self { number, date }
    }

    /// Reads exactly the form `2026-12-25`, so that a day has one address.
    pub fn parse(text: &str) -> Option<Self> {
        Some(Self::of(text.parse().ok()?)).filter(|day| day.date.to_string() == text)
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
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_is_counted_from_1970_and_written_in_one_way() {
        assert_eq!(Day::parse("2026-01-05").unwrap().number, 20_458);
        for text in ["20260105", "2026-01-05T10:00", "2026-02-30", "1969-12-31"] {
            assert_eq!(Day::parse(text), None, "{text}");
        }
    }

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
}
