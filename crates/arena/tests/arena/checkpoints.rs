//! Going on from what was stored of a run.

use podhradi_arena::{Ending, Standings, TournamentError};
use serde_json::{Value, json};

use crate::race::{built_in, race};

/// Of a duel after its first game or two, in which the first seat won in 7 rolls.
fn stored(games: u64) -> Value {
    let wins = [1, games - 1];
    let meetings = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(one, other): (usize, usize)| {
        json!({
            "rotations": 1, "games": games, "wins": wins[one],
            "games_squared": games * games, "wins_squared": wins[one],
            "wins_by_games": wins[one] * games, "wins_by_wins": wins[one] * wins[other],
        })
    });
    let (mut bands, first) = (vec![0; 64], json!({ "game": 1, "length": 7 }));
    bands[7] = games;
    let lengths = json!({
        "total": 7 * games, "shortest": first, "longest": first, "band_width": 1, "bands": bands,
    });
    let tally = json!({
        "entrants": 2, "seats": 2, "rotations": 1, "games": games, "draws": 0,
        "seat_wins": [games, 0], "lengths": lengths, "faults": [[], []], "losses": [[], [1]],
        "meetings": meetings,
    });
    json!({ "version": 1, "seed": 0, "set_aside": [null, null], "tally": tally })
}

/// `None` if the text is no checkpoint at all.
fn resume(text: &str, games: u64) -> Option<Result<Standings, TournamentError>> {
    let checkpoint = serde_json::from_str(text).ok()?;
    let duel = race(built_in(&["fast"; 2]), 2).games(games);
    Some(crate::race::resume(&duel, checkpoint))
}

#[test]
fn a_run_that_ended_within_a_rotation_cannot_be_made_longer() {
    let text = stored(1).to_string();
    let ending = |games| resume(&text, games).unwrap().map(|run| run.ending);
    assert_eq!(ending(1), Ok(Some(Ending::Complete)));
    assert_eq!(ending(6), Err(TournamentError::ForeignCheckpoint));
}

#[test]
fn a_checkpoint_with_any_number_changed_is_refused_or_played_to_the_end() {
    let text = stored(2).to_string();
    assert_eq!(resume(&text, 6).unwrap().unwrap().games, 6);
    let is_digit = |sign: char| sign.is_ascii_digit();
    for (start, _) in text.match_indices(is_digit) {
        let (before, after) = (&text[..start], text[start..].trim_start_matches(is_digit));
        for number in [0, 3, 1 << 40, 1 << 63, u64::MAX] {
            let damaged = format!("{before}{number}{after}");
            match resume(&damaged, 6) {
                Some(Ok(standings)) => assert_eq!(standings.games, 6, "{damaged}"),
                Some(Err(error)) => assert_eq!(error, TournamentError::ForeignCheckpoint),
                None => {}
            }
        }
    }
}
