//! `podhradi ludo|labyrinth tournament`.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use podhradi_game::{Game, History, SaveFormat};
use podhradi_labyrinth::Labyrinth;
use podhradi_ludo::{Ludo, Weights};
use serde_json::{Value, json};

use crate::program::{json_lines, podhradi, stderr, stdout};
use crate::python::has_python;

pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// `line` is split at spaces, and `more` follows as it is.
fn command(line: &str, more: &[&str]) -> Command {
    let mut command = podhradi(&line.split(' ').collect::<Vec<_>>());
    command.args(more);
    command
}

fn results(mut command: Command) -> Value {
    let mut lines = json_lines(&stdout(&command.arg("--json").assert().success()));
    assert_eq!(lines.len(), 1);
    lines.remove(0)
}

fn assert_near(found: &Value, expected: f64, tolerance: f64) {
    let found = found.as_f64().unwrap();
    assert!(
        (found - expected).abs() < tolerance,
        "{found} is not near {expected}"
    );
}

fn starter(game: &str) -> String {
    let file = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("bots")
        .join(game);
    format!("exec:{PYTHON} '{}.py'", file.display())
}

// The figures are from 40,000 games of OpenSpiel's `maedn`. Each tolerance is about three standard
// errors of the difference between their run and ours.

#[test]
fn random_basic_games_last_as_long_as_openspiels() {
    let line = "ludo tournament --rules basic --seed 1 --games 20000 random random";
    assert_near(&results(command(line, &[]))["mean_rolls"], 152.2, 0.9);
    assert_near(
        &results(command(line, &["random"; 2]))["mean_rolls"],
        436.4,
        3.0,
    );
}

#[test]
fn leader_beats_random_as_often_as_in_openspiel() {
    let line = "ludo tournament --rules basic --seed 1 --games 12000 leader random";
    assert_near(
        &results(command(line, &[]))["players"][0]["share"],
        0.659,
        0.018,
    );
    assert_near(
        &results(command(line, &["random"; 2]))["players"][0]["share"],
        0.501,
        0.025,
    );
}

#[test]
fn the_json_lists_the_players_as_given_and_accounts_for_every_game() {
    let line = "ludo tournament random leader Ada=hunter random --games 101 --seed 5";
    let result = results(command(line, &[]));
    let players = result["players"].as_array().unwrap();
    let names: Vec<_> = players.iter().map(|player| &player["name"]).collect();
    assert_eq!(names, ["random", "leader", "Ada", "random"]);
    let wins = players
        .iter()
        .map(|player| player["wins"].as_u64().unwrap());
    assert_eq!(
        (wins.sum(), &result["games"], &result["draws"]),
        (101_u64, &json!(101), &json!(0))
    );
    for player in players {
        let [low, share, high] =
            ["low", "share", "high"].map(|field| player[field].as_f64().unwrap());
        assert!(low < share && share < high && player["faults"] == 0);
        assert_near(&player["wins"], share * 101.0, 1e-9);
    }
}

#[test]
fn the_printed_seed_repeats_a_run_on_any_number_of_threads() {
    for line in [
        "ludo tournament random hunter cautious --rules wild --seats 2 --games 301",
        "labyrinth tournament easy greedy --rules 2015 --games 10",
    ] {
        let first = results(command(line, &["--threads", "1"]));
        let seed = first["seed"].to_string();
        assert_eq!(
            first,
            results(command(line, &["--threads", "3", "--seed", &seed]))
        );
    }
}

#[test]
fn more_players_than_a_table_holds_play_a_round_robin() {
    let result = results(command("ludo tournament --games 280", &["random"; 8]));
    assert_eq!(result["seat_wins"].as_array().unwrap().len(), 4);
    assert_eq!(result["players"][7]["games"], 140);
}

#[test]
fn people_get_a_table_and_a_plain_verdict() {
    let line = "ludo tournament straggler leader leader --seats 2 --games 3000 --seed 1";
    let text = stdout(&command(line, &[]).assert().success());
    for part in [
        "3,000 games in a round robin at tables of 2, seed 1",
        "95% interval",
        "Who beats whom",
        "is stronger than straggler; too close to call against leader",
    ] {
        assert!(text.contains(part), "{part} is not in\n{text}");
    }
}

#[test]
fn a_duel_stops_when_it_is_decided() {
    let result = results(command(
        "ludo tournament random leader --rules basic --sprt --seed 1",
        &[],
    ));
    assert_eq!(
        (&result["ending"], &result["sprt"]["verdict"]),
        (&json!("decided"), &json!("second-stronger"))
    );
    assert!(result["games"].as_u64().unwrap() < 1000);
}

#[test]
fn games_that_reach_the_roll_limit_are_draws() {
    let mut run = command("ludo tournament leader random --rules - --games 9", &[]);
    run.write_stdin("max_rolls = 10");
    let result = results(run);
    assert_eq!(
        (&result["draws"], &result["mean_rolls"]),
        (&json!(9), &json!(10.0))
    );
}

#[test]
fn the_starter_bots_play_without_a_fault() {
    if !has_python() {
        return;
    }
    for (game, rival, rules, length) in [
        ("ludo", "random", "classroom", "mean_rolls"),
        ("ludo", "random", "wild", "mean_rolls"),
        ("labyrinth", "easy", "classic", "mean_turns"),
    ] {
        let line = format!(
            "{game} tournament {rival} --rules {rules} --games 4 --seed 1 --move-time 20000"
        );
        let result = results(command(&line, &[&starter(game)]));
        assert_eq!(result["players"][1]["faults"], 0, "{result}");
        assert!(result[length].as_f64().unwrap() > 20.0);
    }
}

#[test]
fn a_faulty_bot_forfeits_and_its_last_words_are_shown() {
    if !has_python() {
        return;
    }
    let bot = format!("exec:{PYTHON} -c 'input(); raise SystemExit(\"out of ideas\")'");
    let line = "ludo tournament leader --games 4 --rules classroom";
    let result = results(command(line, &[&bot]));
    let (leader, faulty) = (&result["players"][0], &result["players"][1]);
    assert_eq!(
        (&leader["wins"], &faulty["faults"], &faulty["name"]),
        (&json!(4), &json!(4), &json!(bot))
    );
    let first = &faulty["fault_reasons"][0];
    let question: Value = serde_json::from_str(first["question"].as_str().unwrap()).unwrap();
    assert_eq!(
        (&question["game"], &question["number"]),
        (&json!("ludo"), &json!(1))
    );
    let reason = json!({
        "count": 4, "first_game": 1, "code": "exited", "status": 1, "stderr": "out of ideas",
        "question": first["question"], "step": first["step"],
    });
    assert_eq!(faulty["fault_reasons"], json!([reason]));
    let text = stdout(&command(line, &[&bot]).assert().success());
    assert!(
        text.contains("forfeited 4 games") && text.contains("| out of ideas"),
        "{text}"
    );
}

fn assert_saved_game_is_the_longest<G: SaveFormat>(line: &str, bot: &str, length: fn(&G) -> u32) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game");
    let longest = &results(command(line, &[bot]))["lengths"]["longest"];
    let number = longest["game"].to_string();
    results(command(
        line,
        &[bot, "--save-game", &number, file.to_str().unwrap()],
    ));
    let save = G::read_save(&fs::read(file).unwrap()).unwrap();
    let history = History::from_record(save.record).unwrap();
    assert!(history.game().winner().is_some());
    assert_eq!(length(history.game()), longest["length"]);
}

#[test]
fn any_game_of_a_run_can_be_saved() {
    if !has_python() {
        return;
    }
    let line = "ludo tournament random --rules wild --games 9 --seed 2 --move-time 20000";
    assert_saved_game_is_the_longest(line, &starter("ludo"), Ludo::rolls);
    let line = "labyrinth tournament easy --rules 2015 --size 5 --games 9 --seed 2";
    assert_saved_game_is_the_longest(line, "greedy", |game: &Labyrinth| {
        game.view(None).turns_played()
    });
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_results_so_far() {
    if !has_python() {
        return;
    }
    // The bot presses Ctrl-C on the tournament at its thousandth decision, and then hangs.
    let bot = "exec:python3 -c '
import os, signal, time
for _ in range(1000): input(); print(0)
os.kill(os.getppid(), signal.SIGINT); time.sleep(600)'";
    let line = "ludo tournament leader --games 1000000 --threads 1 --move-time 600000 --seed 1";
    let mut run = command(line, &[bot]);
    run.timeout(std::time::Duration::from_secs(60));
    let result = results(run);
    assert_eq!(result["ending"], "cancelled");
    assert!((2..100).contains(&result["games"].as_u64().unwrap()));
    assert_eq!(result["players"][1]["faults"], 0);
}

#[test]
fn bad_settings_name_their_cause() {
    for (line, cause) in [
        ("ludo tournament leader", "at least 2 players"),
        (
            "ludo tournament leader raandom",
            "no player `raandom`; choose from random, leader",
        ),
        (
            "labyrinth tournament easy leader",
            "choose from easy, greedy",
        ),
        (
            "ludo tournament leader expert:nowhere",
            "nowhere: no such file",
        ),
        (
            "ludo tournament leader expert:Cargo.toml",
            "Cargo.toml: unknown weight",
        ),
        ("ludo tune -o nowhere/x", "no such folder"),
        ("ludo tournament leader exec:", "the command is empty"),
        (
            "ludo tournament leader exec:no-such-bot",
            "cannot start `no-such-bot`: no such program",
        ),
        (
            "ludo tournament leader random --rules clasic",
            "clasic: no such file or preset",
        ),
        (
            "ludo tournament leader random --rules Cargo.toml",
            "Cargo.toml: line ",
        ),
        (
            "labyrinth tournament easy easy --rules Cargo.toml",
            "Cargo.toml: ",
        ),
        ("labyrinth tournament easy easy --rules 2015 --size 6", "6"),
        (
            "labyrinth tournament easy easy --seats 5",
            "from 2 to 4 seats",
        ),
        (
            "ludo tournament leader random --seats 3",
            "needs at least 3 players",
        ),
        ("ludo tournament leader random --games 0", "--games"),
        ("ludo tournament leader random --threads 0", "--threads"),
        ("ludo tournament leader random hunter --sprt", "only a duel"),
        (
            "ludo tournament leader random --sprt --margin nan",
            "margin",
        ),
        (
            "ludo tournament leader random --save-game 1001 x",
            "no game 1001",
        ),
        (
            "ludo tournament leader random --save-game x 1",
            "a game's number and then a file",
        ),
        (
            "ludo tournament leader random --save-game 1 nowhere/x",
            "no such folder",
        ),
    ] {
        let run = command(line, &[]).assert().code(2);
        assert!(stderr(&run).contains(cause), "{line}: {}", stderr(&run));
        assert_eq!(stdout(&run), "");
    }
}

#[test]
fn tuning_mends_bad_weights_and_its_file_plays() {
    let folder = tempfile::tempdir().unwrap();
    let in_folder = |line| {
        let mut command = command(line, &[]);
        command.current_dir(&folder);
        results(command)
    };
    fs::write(
        folder.path().join("rules.toml"),
        "track = 16\npieces = ['normal', 'normal', 'normal']",
    )
    .unwrap();
    let backwards = Weights::default()
        .values()
        .into_iter()
        .map(|value| -0.05 * value);
    let backwards = Weights::from_values(&backwards.collect::<Vec<_>>()).unwrap();
    fs::write(folder.path().join("bad.toml"), backwards.to_toml()).unwrap();
    let tuned = in_folder(
        "ludo tune --rules rules.toml --seats 2 --from bad.toml --games 9000 --seed 1 -o tuned.toml",
    );
    assert!(tuned["games"] == 9000 && tuned["changed"] == true);
    assert!(tuned["gain"]["low"].as_f64().unwrap() > 0.0, "{tuned}");
    let duel =
        in_folder("ludo tournament expert:tuned.toml expert:bad.toml --rules rules.toml --seed 2");
    assert_eq!(duel["players"][0]["stronger_than"], json!([1]));
}

#[test]
fn tuning_on_wild_boards_repeats_on_any_number_of_threads() {
    let folder = tempfile::tempdir().unwrap();
    let [one, three] = ["1", "3"].map(|threads| {
        let file = folder.path().join(threads);
        let line = "ludo tune --rules wild --seats 2 --games 200 --seed 1 --threads";
        let result = results(command(line, &[threads, "-o", file.to_str().unwrap()]));
        (result, fs::read(file).unwrap())
    });
    assert_eq!(one, three);
}

#[test]
fn the_report_stands_alone_in_either_language_and_keeps_names_as_text() {
    if !has_python() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("report.html");
    let bot = format!("exec:{PYTHON} -c 'raise SystemExit(\"<b>oops\")'");
    for (language, heading) in [("en", "Who beats whom"), ("cs", "Kdo koho poráží")] {
        let line = "ludo tournament <script>Ada=leader random --games 3 --language";
        results(command(
            line,
            &[language, &bot, "--report", file.to_str().unwrap()],
        ));
        let page = fs::read_to_string(&file).unwrap();
        for part in [heading, "<svg", "&lt;script&gt;Ada", "&lt;b&gt;oops"] {
            assert!(page.contains(part), "{part} is missing");
        }
        for part in [
            "<script", "<b>oops", "<link", "src=", "url(\"", "://", "NaN",
        ] {
            assert!(!page.contains(part), "{part} is there");
        }
    }
}

#[test]
fn an_outside_bot_is_asked_what_a_sandboxed_one_is() {
    if !has_python() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("quits.js");
    fs::write(&script, "function choose() { throw 1; }").unwrap();
    // A script is not asked about forced moves.
    let code = "while len(__import__(\"json\").loads(input())[\"moves\"]) < 2: print(0)";
    let program = format!("exec:{PYTHON} -c '{code}'");
    // The first question has plain moves and a pass, or else pushes.
    for (game, foreign) in [
        ("ludo tournament leader --rules classroom", "pass"),
        ("labyrinth tournament easy", "to"),
    ] {
        let line = format!("{game} --games 2 --seed 1 --threads 1 --move-time 20000");
        let [outside, mut sandboxed] = [&*program, script.to_str().unwrap()].map(|bot| {
            let result = results(command(&line, &[bot]));
            let asked = result["players"][1]["fault_reasons"][0]["question"].as_str();
            asked.unwrap().parse::<Value>().unwrap()
        });
        assert!(outside["moves"].as_array().unwrap().len() > 1);
        assert_eq!(outside["position"], sandboxed["position"]);
        for choice in sandboxed["moves"].as_array_mut().unwrap() {
            if choice["pass"] != true {
                choice.as_object_mut().unwrap().remove(foreign).unwrap();
            }
        }
        assert_eq!(outside["moves"], sandboxed["moves"]);
    }
}

#[test]
fn each_game_on_the_list_has_its_tournament() {
    for game in podhradi_arena::GameKind::ALL {
        let line = format!("{game} tournament {0} {0} --games 2", game.players()[0]);
        assert_eq!(results(command(&line, &[]))["games"], 2);
    }
}
