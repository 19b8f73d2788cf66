//! A class's league in the sandbox: 24 bots, 300 games a pair, in processor time.
//!
//! `cargo bench --bench league -- [GAMES_A_PAIR]`
//!
//! Then one bot that searches, in the sandbox and in plain CPython.
//!
//! Beside the league, Python bots as `exec:` programs under `python3`, on a tenth of the games. Scaling
//! that up counts their start ten times over, which is a few per cent of their figure.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

const BOTS: u64 = 24;
const PAIRS: u64 = BOTS * (BOTS - 1) / 2;
const TARGET_GAMES_A_PAIR: u64 = 300;

/// What a pupil writes: a score from the landing, the captures and the danger of each move.
const JAVASCRIPT: &str = "
function choose(position, moves) {
  const rivals = position.pieces.filter((_, seat) => seat !== position.you).flat();
  const isBehind = (square) => (piece) =>
    piece.square > 0 && (square - piece.square + position.track) % position.track <= 6;
  const score = (move) => move.to + WEIGHT * move.captures.length
    - (move.square > 0 && rivals.some(isBehind(move.square)) ? 24 - WEIGHT : 0);
  return moves.reduce((best, move) => (score(move) > score(best) ? move : best));
}";
const PYTHON: &str = "
def choose(position, moves):
    rivals = [piece for seat, pieces in enumerate(position['pieces']) if seat != position['you'] for piece in pieces]
    def score(move):
        threat = move['square'] > 0 and any(
            piece['square'] > 0 and (move['square'] - piece['square']) % position['track'] <= 6 for piece in rivals)
        return move['to'] + WEIGHT * len(move['captures']) - (24 - WEIGHT) * threat
    return max(moves, key=score)
";
/// An outside bot is told no squares, so this one does less.
const OUTSIDE: &str = "
import json, sys
for line in sys.stdin:
    moves = json.loads(line)['moves']
    print(moves.index(max(moves, key=lambda move: move['to'] + WEIGHT * move['again'])))
";

/// Expectimax over rolls: calls, tuples and arithmetic.
const SEARCH: &str = "
def worth(own, rival, depth):
    if depth == 0:
        return own - rival
    outcomes = [(own + roll, 0 if own + roll == rival else rival) for roll in range(1, 7)]
    return -sum(worth(other, moved, depth - 1) for moved, other in outcomes) / 6
def choose(position, moves):
    return max(moves, key=lambda move: worth(move['to'], 17, 6))
";
/// Makes the same file an outside bot.
const PLAIN: &str = "
import json, sys
for line in sys.stdin:
    moves = json.loads(line)['moves']
    print(moves.index(choose(None, moves)) if len(moves) > 1 else 0)
";

fn main() {
    let games = std::env::args().find_map(|argument| argument.parse().ok());
    let games = games.unwrap_or(TARGET_GAMES_A_PAIR);
    let in_sandbox = |file: &Path| file.display().to_string();
    let outside = league("Python, exec:", OUTSIDE, "py", games.div_ceil(10), exec);
    let javascript = league("JavaScript", JAVASCRIPT, "js", games, in_sandbox);
    println!("  {:.1} times as fast as exec:", outside / javascript);
    let python = league("Python", PYTHON, "py", games, in_sandbox);
    println!("  {:.1} times as fast as exec:", outside / python);
    search();
}

fn exec(file: &Path) -> String {
    let python = std::env::var("PODHRADI_PYTHON").unwrap_or("python3".to_owned());
    format!("exec:'{python}' '{}'", file.display())
}

fn search() {
    let folder = tempfile::tempdir().expect("there is a folder for temporary files");
    let file = folder.path().join("search.py");
    let seconds = |source: &str, player: String| {
        fs::write(&file, source).expect("it is writable");
        60.0 * minutes(20, vec![player, "leader".to_owned()])
    };
    let confined = seconds(SEARCH, file.display().to_string());
    let plain = seconds(&format!("{SEARCH}{PLAIN}"), exec(&file));
    let ratio = confined / plain;
    println!(
        "A search: {confined:.1} s in the sandbox, {ratio:.2} times plain CPython's {plain:.1} s"
    );
}

/// Prints and returns the league's processor minutes, scaled to 300 games a pair.
fn league(
    title: &str,
    source: &str,
    extension: &str,
    games: u64,
    player: impl Fn(&Path) -> String,
) -> f64 {
    let folder = tempfile::tempdir().expect("there is a folder for temporary files");
    let write = |weight: u64| {
        let file = folder.path().join(format!("bot{weight}.{extension}"));
        fs::write(&file, source.replace("WEIGHT", &weight.to_string())).expect("it is writable");
        player(&file)
    };
    let played = PAIRS * games.next_multiple_of(2);
    let minutes = minutes(played, (0..BOTS).map(write).collect());
    let scaled = minutes * (PAIRS * TARGET_GAMES_A_PAIR) as f64 / played as f64;
    println!(
        "{title}: {played} games in {minutes:.2} processor minutes, which is {scaled:.2} for 300 a pair"
    );
    scaled
}

/// The processor minutes of the program and all its bots, for duels with no fault.
fn minutes(games: u64, players: Vec<String>) -> f64 {
    // The shell's `times` counts every process that has been waited for, however deep.
    let mut command = Command::new("sh");
    command.args([
        "-c",
        r#""$0" "$@" && times"#,
        env!("CARGO_BIN_EXE_podhradi"),
    ]);
    command.args("ludo tournament --seats=2 --seed=1 --move-time=60000 --json".split(' '));
    command.arg(format!("--games={games}"));
    let output = command.args(players).output().expect("sh runs");
    let printed = String::from_utf8_lossy(&output.stdout);
    let lines: Vec<_> = printed.lines().collect();
    let [results, _, children] = lines[..] else {
        panic!("{}", String::from_utf8_lossy(&output.stderr));
    };
    let results: Value = serde_json::from_str(results).expect("it prints JSON");
    let players = results["players"].as_array().into_iter().flatten();
    assert!(
        { players }.all(|bot| bot["faults"] == 0 && bot["games"] != 0),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    let in_minutes = |time: &str| {
        let (minutes, seconds) = time.trim_end_matches('s').split_once('m')?;
        Some(minutes.parse::<f64>().ok()? + seconds.parse::<f64>().ok()? / 60.0)
    };
    children.split_whitespace().filter_map(in_minutes).sum()
}
