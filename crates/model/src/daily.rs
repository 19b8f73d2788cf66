//! The task of the day, and the streak of days on which it was solved.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Day {
    /// Days since 1 January 1970.
    pub number: u32,
    /// Such as `2026-12-25`.
    pub date: String,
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
