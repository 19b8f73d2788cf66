//! No page grows with other groups or old seasons. `--nocapture` shows the sizes.

use crate::household::Household;

const PAGES: [&str; 9] = [
    "/",
    "/me",
    "/people",
    "/scores",
    "/class",
    "/class/live",
    "/class/ludo/desk/live",
    "/class/projector?view=joining",
    "/class/projector?view=season",
];

/// Each has a bot, and has beaten each of the others.
fn add_pupils(home: &mut Household, group: u32, count: u32) {
    let names: Vec<_> = (0..count)
        .map(|number| format!("Pupil Number {number}"))
        .collect();
    assert_eq!(home.paste(&names.join("\n")).status(), 303);
    let rows = format!(
        "CREATE TEMP VIEW pupils AS SELECT id FROM people WHERE group_id = {group};
        INSERT INTO bot_versions (owner, game, number, extension, source) SELECT id, 'ludo', 1, 'js', '' FROM pupils;
        INSERT INTO results (game, seat, kind, person, won)
        SELECT winner.id || '-' || loser.id, value, 'ludo', iif(value, winner.id, loser.id), value
        FROM pupils AS winner, pupils AS loser, json_each('[0, 1]') WHERE winner.id != loser.id"
    );
    home.database().execute_batch(&rows).unwrap();
}

/// Each of ten rounds, in which everybody plays.
fn add_seasons(home: &Household, group: u32, count: u32) {
    let season = format!(
        "INSERT INTO seasons (group_id, number) SELECT {group}, max(number) + 1 FROM seasons WHERE group_id = {group};
        INSERT INTO rounds (season, number, game, rules, seats, games_a_pair, seed, entries, state, created)
        SELECT (SELECT max(id) FROM seasons), value, 'ludo', 'basic', 2, 2, 1, 0, 'complete', unixepoch() - 200000
        FROM json_each('[1, 2, 3, 4, 5, 6, 7, 8, 9, 10]');
        INSERT INTO round_entries (round, position, owner, points)
        SELECT rounds.id, people.id, people.id, people.id * rounds.number % 100 FROM rounds, people
        WHERE season = (SELECT max(id) FROM seasons) AND group_id = {group};"
    );
    let all = format!("BEGIN; {} COMMIT", season.repeat(count as usize));
    home.database().execute_batch(&all).unwrap();
}

fn sizes(home: &mut Household) -> [usize; 9] {
    PAGES.map(|page| {
        let answer = home.host.get(page);
        assert_eq!(answer.status(), 200, "{page}");
        answer.body().len()
    })
}

#[test]
fn pages_are_the_same_size_beside_200_people_and_50_seasons() {
    let mut home = Household::invited();
    add_pupils(&mut home, 1, 32);
    add_seasons(&home, 1, 1);
    home.add_group("2");
    home.work_in(1);
    let alone = sizes(&mut home);
    for group in 3..9 {
        home.add_group(&group.to_string());
        add_pupils(&mut home, group, 28);
        add_seasons(&home, group, 7);
    }
    add_seasons(&home, 1, 49);
    home.work_in(1);
    for ((page, alone), beside) in PAGES.iter().zip(alone).zip(sizes(&mut home)) {
        println!("{page}: {alone} bytes alone, {beside} beside others");
        // Numbers have more digits, and hand-ins have aged.
        assert!(beside < alone + alone / 100, "{page}");
    }
}

#[test]
fn the_largest_group_has_no_page_of_a_megabyte() {
    let mut home = Household::invited();
    add_pupils(&mut home, 1, 200);
    add_seasons(&home, 1, 50);
    for (page, size) in PAGES.iter().zip(sizes(&mut home)) {
        println!("{page}: {size} bytes in one group of 200");
        assert!(size < 1 << 20, "{page}");
    }
}
