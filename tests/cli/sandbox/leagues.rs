//! Scripts in tournaments.

use std::sync::Arc;

use podhradi_arena::{
    Boards, Cancel, Entrant, FaultReason, Printed, Question, Standings, Tournament,
};
use podhradi_game::{Game, History, Step};
use podhradi_ludo::{Ludo, Preset};
use podhradi_sandbox::ScriptBot;

use super::{both, javascript};

const BROKEN: &str = "function choose() { return nothing; }";

pub fn among(scripts: &[ScriptBot], built_in: &[&str]) -> Tournament<Ludo> {
    let scripts = scripts
        .iter()
        .map(|script| Entrant::bot("bot", Arc::new(script.clone())));
    let entrants = scripts.chain(built_in.iter().map(|name| Entrant::built_in(name).unwrap()));
    let tournament = Tournament::new(entrants.collect(), Boards::ludo(Preset::Basic.into(), 2));
    tournament.unwrap().seed(1)
}

pub fn standings(tournament: &Tournament<Ludo>) -> Standings {
    tournament.run(&Cancel::new(), |_| {}).unwrap().standings
}

#[test]
fn a_script_plays_exactly_as_the_built_in_player_with_its_strategy() {
    let inside = standings(&among(&[], &["leader", "random"]).games(10));
    let leaders = both(
        "const choose = (_, moves) => moves.reduce((best, move) => move.from > best.from ? move : best)",
        "def choose(position, moves):\n  return max(moves, key=lambda move: move['from'])",
    );
    for script in leaders {
        let sandboxed = standings(&among(&[script], &["random"]).games(10));
        assert_eq!(sandboxed.lengths, inside.lengths);
        assert_eq!(sandboxed.players[0].losses, inside.players[0].losses);
    }
}

#[test]
fn prints_and_faults_lead_to_their_own_decision() {
    let script = javascript(
        "let asked = 0;
        function choose(position) { console.log(position.roll); return ++asked < 4 ? 0 : 99; }",
    );
    let trace = among(&[script], &["random"]).trace(1).unwrap();
    let steps = &trace.save.record.steps;
    assert_eq!(trace.outputs.len(), 3);
    for (step, text) in &trace.outputs {
        assert_eq!(
            steps[step - 1],
            Step::Roll(Printed::join(text).trim().parse().unwrap())
        );
    }
    let (seat, fault) = &trace.faults[0];
    assert_eq!(
        (fault.step, trace.winner),
        (Some(steps.len()), Some(1 - seat))
    );
    let history = History::from_record(trace.save.record.clone()).unwrap();
    assert!(history.game().decisions().len() > 1);
    assert_eq!(fault.question, Some(history.game().to_json().to_string()));
}

#[test]
fn a_learner_hears_of_every_game() {
    let listeners = both(
        "let wins = 0; const choose = () => 0;
        function ended(result) { wins += result.won; if (result.number == 6) throw new Error(wins); }",
        "wins = []\ndef choose(*_): return 0\ndef ended(result):\n  wins.append(result['winner'] == result['you'])\n  assert len(wins) < 6, sum(wins)",
    );
    for script in listeners {
        let tournament = among(&[script.let_learn()], &["random"]).games(6);
        let player = standings(&tournament).players.remove(0);
        let told = player.fault_reasons[0].first.to_string();
        assert!(
            player.faults == 1 && told.ends_with(&format!(": {}", player.wins)),
            "{told}"
        );
    }
}

#[test]
fn broken_bots_win_nothing_from_each_other() {
    let result = standings(&among(&[javascript(BROKEN), javascript(BROKEN)], &[]).games(6));
    assert_eq!(result.draws, 6);
    assert!(result.players.iter().all(|player| player.faults == 6));
}

#[test]
fn broken_bots_are_set_aside_with_the_reason_and_the_others_play_as_if_alone() {
    let scripts = [BROKEN, "const choose = () => 0", "syntax error"].map(javascript);
    let tournament = among(&scripts, &["leader", "random"])
        .games_each_table(3)
        .set_aside_broken();
    let result = standings(&tournament);
    let games: Vec<_> = result.players.iter().map(|player| player.games).collect();
    assert_eq!((games, result.games), (vec![0, 8, 0, 8, 8], 12));
    let reason = &result.players[0].set_aside.as_ref().unwrap().reason;
    assert!(matches!(reason, FaultReason::Raised { line: Some(1), .. }));
    let lost = result.players[1].losses[0];
    assert!(tournament.as_in(&result).trace(lost).unwrap().is_lost_by(1));

    let alone = standings(&among(&scripts[..2], &[]).set_aside_broken());
    assert!(alone.games == 0 && alone.players[0].set_aside.is_some());
}
