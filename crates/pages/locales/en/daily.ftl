daily-date = { $day } { $month }
daily-month = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
daily-streak = { $days ->
    [0] Start a streak
    [one] { $days } day in a row
   *[other] { $days } days in a row
}
daily-past = An earlier day does not add to your streak.
daily-best = best { $days }
