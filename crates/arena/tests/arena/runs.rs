//! Pairing, threads, stopping and saving.

use std::num::NonZeroUsize;
use std::time::Duration;

use podhradi_arena::{
    Boards, Cancel, DuelVerdict, Ending, Entrant, Run, Tournament, TournamentError, Verdict,
};
use podhradi_game::{Game, History, Illegal, Step};

use crate::race::{Chooser, Race, built_in, race, resume, standings};

fn drawn_boards() -> Boards<Race> {
    Boards::drawn(|seed| Ok::<_, Illegal>(vec![10 + (seed % 100) as i8; 2]))
}

#[test]
fn exactly_the_games_asked_for_are_played() {
    for games in [1, 2, 3, 4, 1001] {
        let result = standings(&race(built_in(&["random"; 3]), 3).games(games));
        assert_eq!(
            (result.games, result.ending),
            (games, Some(Ending::Complete))
        );
        let wins = result.players.iter().map(|player| player.wins);
        assert_eq!(wins.sum::<u64>(), games);
    }
}

#[test]
fn twins_win_equally_often_because_they_get_the_same_dice() {
    let result = standings(&race(built_in(&["fast"; 4]), 4).games(400));
    for player in &result.players {
        assert_eq!(player.wins, 100);
        assert!(player.high - player.low < 0.03 && player.stronger_than.is_empty());
    }
    assert!(result.seat_wins[0] > result.seat_wins[3]);
}

#[test]
fn an_exact_tie_has_no_leader_even_above_a_weaker_player() {
    let result = standings(&race(built_in(&["fast", "slow", "fast"]), 2).games(600));
    assert_eq!(result.verdict(), Verdict::Tied(vec![0, 2]));
    let result = standings(&race(built_in(&["slow", "fast"]), 2).games(600));
    assert_eq!(result.verdict(), Verdict::Strongest(1));
}

#[test]
fn an_entrant_with_no_game_is_neither_ranked_nor_compared() {
    let result = standings(&race(built_in(&["fast"; 6]), 2).games(1));
    let ranking = result.ranking();
    let games: Vec<_> = ranking
        .iter()
        .map(|&one| result.players[one].games)
        .collect();
    assert_eq!(games, [1, 1, 0, 0, 0, 0]);
    assert_eq!(result.below(ranking[0]), (vec![], vec![ranking[1]]));
}

#[test]
fn a_round_robin_ranks_the_field_and_tells_who_beats_whom() {
    let result = standings(&race(built_in(&["slow", "fast", "random"]), 2).games(600));
    assert_eq!(result.ranking(), [1, 2, 0]);
    assert!(result.players.iter().all(|player| player.games == 400));
    assert_eq!(result.head_to_head(1, 0), Some(1.0));
    assert_eq!(result.below(1), (vec![2, 0], vec![]));
}

#[test]
fn the_thread_count_changes_nothing_even_where_a_duel_stops_early() {
    let field = race(built_in(&["random", "fast", "random", "slow", "random"]), 3);
    let duel = Tournament::new(built_in(&["random"; 2]), drawn_boards()).unwrap();
    let duel = duel.games(1_000_000).stop_when_decided(0.02).unwrap();
    for tournament in [field.games(20_001), duel] {
        let on = |threads| {
            let threads = NonZeroUsize::new(threads).unwrap();
            standings(&tournament.clone().threads(threads))
        };
        let alone = on(1);
        assert_eq!(alone, on(2));
        assert_eq!(alone, on(7));
        assert_ne!(alone.players, standings(&tournament.seed(1)).players);
    }
}

#[test]
fn a_lopsided_duel_stops_early() {
    let duel = race(built_in(&["random", "fast"]), 2).games(1_000_000);
    let result = standings(&duel.stop_when_decided(0.02).unwrap());
    assert!(result.games < 500 && result.ending == Some(Ending::Decided));
    let verdict = result.duel.unwrap().verdict;
    assert_eq!(verdict, Some(DuelVerdict::SecondStronger));
    assert_eq!(result.players[1].stronger_than, [0]);
}

#[test]
fn a_cancelled_run_gives_what_a_shorter_run_would() {
    let tournament = race(built_in(&["random", "fast"]), 2).games(u64::MAX);
    let cancel = Cancel::new();
    let results = tournament.run(&cancel, |so_far| {
        if so_far.games > 0 {
            cancel.cancel();
        }
    });
    let cancelled = results.unwrap().standings;
    assert_eq!(cancelled.ending, Some(Ending::Cancelled));
    let shorter = standings(&tournament.games(cancelled.games));
    assert_eq!(cancelled.players, shorter.players);
}

#[test]
fn a_run_resumed_after_any_batch_ends_as_an_unbroken_one() {
    let tournament = race(built_in(&["random", "fast", "random"]), 2).games(41);
    let (run, cancel) = (Run::new(tournament.clone(), None).unwrap(), Cancel::new());
    let (mut runner, mut batches) = (run.runner().unwrap(), 0);
    while run.play_batch(&mut runner, &cancel).unwrap() {
        let stored = serde_json::to_string(&run.checkpoint()).unwrap();
        let from = || serde_json::from_str(&stored).unwrap();
        assert_eq!(resume(&tournament, from()), Ok(standings(&tournament)));
        assert_eq!(
            resume(&tournament.clone().seed(1), from()),
            Err(TournamentError::ForeignCheckpoint)
        );
        batches += 1;
    }
    assert_eq!(batches, 21);
}

#[test]
fn batches_of_any_size_from_several_runners_give_the_threads_result() {
    let tournament = race(built_in(&["random", "fast", "random"]), 2).games(2001);
    let (run, cancel) = (Run::new(tournament.clone(), None).unwrap(), Cancel::new());
    let [mut growing, mut steady] = [(); 2].map(|()| run.runner().unwrap());
    while run.play_batch(&mut growing, &cancel).unwrap() {
        growing.adapt_to(Duration::ZERO);
        run.play_batch(&mut steady, &cancel).unwrap();
    }
    assert_eq!(run.results().standings, standings(&tournament));
}

#[test]
fn a_gauntlet_seats_the_first_at_every_table_and_judges_only_its_meetings() {
    let field = built_in(&["random", "fast", "slow", "random"]);
    let result = standings(&race(field.clone(), 2).gauntlet().games_each_table(200));
    let (beats, loses_to, close) = (vec![2], vec![1], vec![3]);
    assert_eq!(
        result.verdict(),
        Verdict::Gauntlet {
            beats,
            loses_to,
            close
        }
    );
    assert_eq!(result.players[1].stronger_than, [0]);
    let result = standings(&race(field, 3).gauntlet().games_each_table(3));
    let games: Vec<_> = result.players.iter().map(|player| player.games).collect();
    assert_eq!(games, [9, 6, 6, 6]);
}

#[test]
fn a_rotation_shares_its_board_and_dice_and_the_next_has_new_ones() {
    let tournament = Tournament::new(built_in(&["slow", "fast"]), drawn_boards()).unwrap();
    let [first, second, third] = [1, 2, 3].map(|game| tournament.replay(game).unwrap());
    assert_eq!(first.record.setup, second.record.setup);
    assert_ne!(first.record.setup, third.record.setup);
    assert_eq!(first.players[0], second.players[1]);
    let is_roll = |step: &Step<i8>| matches!(step, Step::Roll(_));
    let rolls = |steps: Vec<_>| steps.into_iter().filter(is_roll);
    let mut rolls = rolls(first.record.steps).zip(rolls(second.record.steps));
    assert!(rolls.all(|(one, other)| one == other));
}

#[test]
fn the_kept_games_are_the_games_that_were_counted() {
    let tournament = race(built_in(&["random"; 3]), 2).games(21);
    let tournament = (1..=21).try_fold(tournament, Tournament::keep).unwrap();
    let results = tournament.run(&Cancel::new(), |_| {}).unwrap();
    let mut winners = Vec::new();
    for (game, save) in results.saves {
        assert_eq!(tournament.replay(game).unwrap(), save);
        let history = History::from_record(save.record).unwrap();
        winners.push(save.players[history.game().winner().unwrap()].name.clone());
    }
    for player in results.standings.players {
        let wins = winners.iter().filter(|&name| *name == player.label);
        assert_eq!(wins.count() as u64, player.wins);
    }
}

#[test]
fn repeated_names_get_labels_that_differ() {
    let named = |name| Entrant::<Race>::built_in("fast").unwrap().named(name);
    let entrants = ["Ada", "Ada 1", "Ada", "Bo"].map(named).to_vec();
    let players = standings(&race(entrants, 4).games(1)).players;
    let labels: Vec<_> = players.iter().map(|player| &player.label).collect();
    assert_eq!(labels, ["Ada 2", "Ada 1", "Ada 3", "Bo"]);
}

#[test]
fn a_player_that_chooses_out_of_range_forfeits_and_the_others_play_on() {
    let mut entrants = built_in(&["slow", "slow"]);
    entrants.push(Entrant::new("wrong", || Chooser(|_| 2)));
    let result = standings(&race(entrants, 3).games(300));
    let counts = |entrant: usize| (result.players[entrant].wins, result.players[entrant].faults);
    assert_eq!(counts(2), (0, 300));
    assert_eq!(counts(0).0 + counts(1).0, 300);
    assert!(counts(0).0.abs_diff(150) < 30);
}

#[test]
#[should_panic(expected = "attempt to divide by zero")]
fn a_panic_in_a_player_ends_the_run() {
    let mut entrants = built_in(&["slow"]);
    let unlucky = |chance: &mut podhradi_game::Chance| 1 / chance.below(50_000);
    entrants.push(Entrant::new("unlucky", move || Chooser(unlucky)));
    standings(&race(entrants, 2).games(u64::MAX));
}

#[test]
fn impossible_tournaments_are_refused() {
    let refusal = |entrants, setup| {
        let entrants = built_in(&vec!["fast"; entrants]);
        let refused = Tournament::new(entrants, Boards::fixed(setup));
        refused.err().unwrap().to_string()
    };
    assert!(refusal(2, vec![9; 3]).contains("at least 3 players"));
    assert!(refusal(65, vec![9; 2]).contains("up to 64"));
    assert_eq!(refusal(2, vec![0; 2]), Illegal.to_string());
    let three = race(built_in(&["fast"; 3]), 2).games(5);
    let no_such_game = TournamentError::NoSuchGame { game: 6, games: 5 };
    assert_eq!(three.replay(6).err(), Some(no_such_game));
    let not_a_duel = TournamentError::NotADuel { entrants: 3 };
    assert_eq!(three.stop_when_decided(0.02).err(), Some(not_a_duel));
}
