//! Outside bots, good and bad.

#[path = "../../../../tests/support/python.rs"]
mod python;
#[allow(dead_code, reason = "the arena's tests use all of it")]
#[path = "../../../arena/tests/arena/race.rs"]
mod race;
#[path = "../../../../tests/support/waiting.rs"]
mod waiting;

use std::io::Read;
use std::net::{TcpListener, TcpStream};
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use podhradi_arena::{
    Bot, BotFactory, Cancel, Ending, Entrant, Fault, FaultReason, NewGame, TimeControl, Tournament,
};
use podhradi_game::{Chance, Game, History};
use podhradi_sandbox::BotCommand;

use crate::python::has_python;
use crate::race::{Race, built_in, race, standings};

const AMPLE: TimeControl = TimeControl {
    per_move: Duration::from_secs(20),
    per_game: None,
};

fn mock(arguments: &str) -> BotCommand {
    let python = if cfg!(windows) { "python" } else { "python3" };
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/mock_bot.py");
    format!("{python} '{script}' {arguments}").parse().unwrap()
}

fn decision() -> Race {
    let mut game = Race::start(&vec![12, 9]).unwrap();
    game.roll(4, &mut ()).unwrap();
    game
}

fn seated(command: &BotCommand, time: TimeControl) -> Box<dyn Bot> {
    let mut bot = command.create();
    bot.begin(NewGame {
        time,
        ..NewGame::default()
    });
    bot
}

fn ask(bot: &mut dyn Bot) -> Result<usize, Fault> {
    bot.choose(&decision(), &mut Chance::new(0), &Cancel::new())
}

fn first_fault(command: BotCommand) -> Fault {
    let mut bot = seated(&command, AMPLE);
    let fault = (0..100_000).find_map(|_| ask(&mut *bot).err());
    fault.expect("the bot misbehaves")
}

fn duel(command: BotCommand, rival: &str) -> Tournament<Race> {
    let mut entrants = built_in(&[rival]);
    entrants.insert(0, Entrant::bot("bot", Arc::new(command)));
    race(entrants, 2)
        .time_control(AMPLE)
        .threads(NonZeroUsize::MIN)
}

/// The bot's child connects to `listener`, and the connection closes when the child ends.
fn parent(then: &str) -> (BotCommand, TcpListener) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    (mock(&format!("parent {port} {then}")), listener)
}

fn accept(listener: &TcpListener) -> TcpStream {
    let listener = listener.try_clone().unwrap();
    waiting::within_limit(move || listener.accept()).unwrap().0
}

fn assert_ends(mut child: TcpStream) {
    let patience = Some(Duration::from_secs(20));
    child.set_read_timeout(patience).unwrap();
    let read = child.read(&mut [0]).map_err(|error| error.kind());
    let reset = Err(std::io::ErrorKind::ConnectionReset);
    assert!(read == Ok(0) || read == reset, "the child lives on");
}

#[test]
fn a_bot_plays_exactly_as_the_built_in_player_with_its_strategy() {
    if !has_python() {
        return;
    }
    let outside = standings(&duel(mock("good"), "random").games(50));
    let inside = standings(&race(built_in(&["fast", "random"]), 2).games(50));
    assert_eq!(outside.players[0].wins, inside.players[0].wins);
    assert_eq!(outside.lengths, inside.lengths);
}

#[test]
fn a_question_is_one_line_with_the_game_the_seat_the_position_and_the_moves() {
    if !has_python() {
        return;
    }
    let fault = first_fault(mock("echo"));
    let question =
        r#"{"game":"race","you":0,"position":[12,9],"moves":[1,4],"number":1,"ended":[]}"#;
    assert_eq!(fault.question.as_deref(), Some(question));
    assert_eq!(fault.stderr, question);
    let nonsense = r#"answered "hello", which is not a number from 0 to 1"#;
    assert_eq!(fault.to_string(), nonsense);
}

#[test]
fn a_process_plays_one_game_of_each_rotation_and_hears_how_its_last_ended() {
    if !has_python() {
        return;
    }
    let result = standings(&duel(mock("until-ended"), "slow").games(3));
    let question = result.players[0].fault_reasons[0].first.question.as_deref();
    let added = r#""number":3,"ended":[{"number":1,"you":0,"winner":0,"won":true}]}"#;
    assert!(question.unwrap().ends_with(added), "{question:?}");
}

#[test]
fn a_bot_that_dies_leaves_the_end_of_its_standard_error() {
    if !has_python() {
        return;
    }
    let fault = first_fault(mock("raise"));
    assert_eq!(fault.reason, FaultReason::Exited { status: 1 });
    assert!(fault.stderr.ends_with("my last words") && fault.stderr.len() <= 2000);
    assert!(!fault.stderr.contains('\x1b'));
}

#[test]
fn a_bot_that_hangs_times_out() {
    if !has_python() {
        return;
    }
    let per_move = Duration::from_millis(1);
    let fault = ask(&mut *seated(
        &mock("hang"),
        TimeControl { per_move, ..AMPLE },
    ))
    .unwrap_err();
    assert!(matches!(fault.reason, FaultReason::TimedOut { .. }));
    assert_eq!(fault.stderr, "thinking");
}

#[test]
fn a_bot_that_uses_up_its_budget_forfeits() {
    if !has_python() {
        return;
    }
    let per_game = Some(Duration::from_millis(30));
    let mut bot = seated(&mock("dawdle"), TimeControl { per_game, ..AMPLE });
    let fault = (0..100).find_map(|_| ask(&mut *bot).err()).unwrap();
    assert_eq!(fault.to_string(), "used up its 30 ms for the game");
}

#[test]
fn a_bot_that_writes_more_than_its_answer_floods() {
    if !has_python() {
        return;
    }
    for behaviour in ["flood", "two-lines", "deaf"] {
        let reason = first_fault(mock(behaviour)).reason;
        assert!(matches!(reason, FaultReason::Flooded { .. }), "{reason}");
    }
}

#[test]
fn a_fault_costs_one_game_and_the_bot_is_restarted() {
    if !has_python() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let command = mock(&format!("fail-once '{}/mark'", folder.path().display()));
    let result = standings(&duel(command, "slow").games(10));
    let (bot, rival) = (&result.players[0], &result.players[1]);
    assert_eq!((bot.wins, bot.faults, rival.wins), (9, 1, 1));
    let counted = &bot.fault_reasons[0];
    assert_eq!((counted.count, counted.first_game), (1, 1));
    assert_eq!(counted.first.reason, FaultReason::Exited { status: 3 });
}

#[test]
fn a_missing_program_stops_the_tournament_before_it_begins() {
    let tournament = duel("no-such-podhradi-bot".parse().unwrap(), "slow");
    let error = tournament.run(&Cancel::new(), |_| {}).err().unwrap();
    let message = "bot: cannot start `no-such-podhradi-bot`: no such program";
    assert_eq!(error.to_string(), message);
}

#[test]
fn a_bot_gets_a_moment_to_finish_when_its_input_ends() {
    if !has_python() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("memory");
    standings(&duel(mock(&format!("farewell '{}'", file.display())), "slow").games(1));
    assert_eq!(std::fs::read_to_string(file).unwrap(), "learned");
}

#[test]
fn a_bots_children_end_with_it_after_a_fault_and_after_good_play() {
    if !has_python() {
        return;
    }
    for then in ["good", "raise"] {
        let (command, listener) = parent(then);
        let mut bot = seated(&command, AMPLE);
        bot.start().unwrap();
        let child = accept(&listener);
        let answer = ask(&mut *bot).map_err(|fault| fault.reason);
        match then {
            "good" => assert_eq!(answer, Ok(1)),
            _ => assert_eq!(answer, Err(FaultReason::Exited { status: 1 })),
        }
        drop(bot);
        assert_ends(child);
    }
}

#[test]
fn cancelling_ends_a_thinking_bot_and_counts_no_fault() {
    if !has_python() {
        return;
    }
    let (command, listener) = parent("hang");
    let (cancel, mut child) = (Cancel::new(), None);
    let results = duel(command, "slow").run(&cancel, |_| {
        child.get_or_insert_with(|| accept(&listener));
        cancel.cancel();
    });
    let result = results.unwrap().standings;
    assert_eq!(result.ending, Some(Ending::Cancelled));
    assert_eq!((result.games, result.players[0].faults), (0, 0));
    assert_ends(child.unwrap());
}

#[test]
fn a_kept_game_of_an_unrepeatable_bot_is_the_game_that_it_played() {
    if !has_python() {
        return;
    }
    let tournament = duel(mock("whimsical"), "random").games(20);
    let tournament = (1..=20).try_fold(tournament, Tournament::keep).unwrap();
    let results = tournament.run(&Cancel::new(), |_| {}).unwrap();
    let steps = results.saves.into_iter().map(|(_, save)| {
        assert!(save.players.iter().any(|player| player.computer.is_none()));
        History::from_record(save.record).unwrap().cursor() as u64
    });
    assert_eq!(steps.sum::<u64>(), 2 * results.standings.lengths.total);
}
