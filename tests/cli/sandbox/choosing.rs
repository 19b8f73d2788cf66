//! What `choose` gets, what it may return, and what its errors say.

use std::collections::BTreeSet;

use podhradi_arena::{FaultReason, Printed, Question};
use podhradi_game::{Chance, Game, History, Turn};
use podhradi_labyrinth::{Labyrinth, Options, RuleSet, Setup};
use podhradi_ludo::{Draft, Ludo, Position, Preset};
use podhradi_sandbox::ScriptBot;
use serde_json::{Value, json};

use super::{AMPLE, ask, both, call, choose, decision, seated};

fn returning(in_javascript: &str, in_python: &str) -> Vec<ScriptBot> {
    both(
        &format!("function choose(position, moves) {{\n  return {in_javascript};\n}}"),
        &format!("def choose(position, moves):\n  return {in_python}"),
    )
}

#[test]
fn a_move_says_what_it_does_and_a_pass_is_a_move() {
    let question = decision().to_json();
    let mut capture = question["moves"][0].clone();
    assert_eq!(
        capture["after"].take()[1][3],
        json!({"at": 0, "kind": "normal", "square": 0})
    );
    let expected = json!({
        "from": 5, "to": 8, "end": 8, "square": 8, "kind": "normal", "becomes": "normal",
        "captures": [{"seat": 1, "at": 28, "kind": "normal", "square": 8}],
        "upgrade": null, "again": false, "home": false, "pass": false, "after": null,
    });
    assert_eq!(capture, expected);
    let pass = &question["moves"][2];
    assert_eq!((&pass["pass"], &pass["from"]), (&json!(true), &pass["to"]));
    assert_eq!(pass["after"], question["position"]["pieces"]);
}

/// Each path to a value, with that value's type.
fn shape(value: &Value, path: &str, found: &mut BTreeSet<String>) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| shape(item, path, found)),
        Value::Object(fields) => {
            found.insert(format!("{path}: {:?}", fields.keys().collect::<Vec<_>>()));
            for (name, field) in fields
                .iter()
                .filter(|(name, _)| !["rules", "upgrade", "tries_left"].contains(&name.as_str()))
            {
                shape(field, &format!("{path}.{name}"), found);
            }
        }
        plain => drop(found.insert(format!("{path}: {:?}", std::mem::discriminant(plain)))),
    }
}

fn each_question<G: Game>(setup: G::Setup, mut see: impl FnMut(&G, Value)) {
    let (mut history, mut chance) = (History::<G>::new(setup, 1).unwrap(), Chance::new(1));
    for _ in 0..600 {
        let game = history.game();
        match game.turn() {
            Turn::Roll(_) => history.roll(&mut ()).unwrap(),
            Turn::Decide(_) => {
                see(game, game.to_json());
                let choice = chance.below(game.decisions().len());
                history.decide(choice, &mut ()).unwrap();
            }
            Turn::Over => return,
        }
    }
}

#[test]
fn the_data_has_one_shape_under_all_rules_and_tells_the_truth() {
    let mut found = BTreeSet::new();
    let presets = Preset::ALL.iter().map(|&preset| (preset, 0));
    for (preset, seed) in presets.chain((1..8).map(|seed| (Preset::Wild, seed))) {
        each_question::<Ludo>(
            Draft::from(preset).setup(seed, 4).unwrap(),
            |_, question| {
                shape(&question, "", &mut found);
                let position = &question["position"];
                assert!(position["rules"]["three_sixes"].is_boolean());
                match position["tries_left"].as_u64() {
                    Some(tries) => assert!(tries <= 3 && position["rules"]["three_tries"] == true),
                    None => assert!(position["tries_left"].is_null()),
                }
                assert!(
                    Position::from_json(&position.to_string()).is_ok(),
                    "{position}"
                );
                let you = question["position"]["you"].as_u64().unwrap() as usize;
                for played in question["moves"].as_array().unwrap() {
                    let mut own = played["after"][you].as_array().unwrap().iter();
                    let is_there = own.any(|piece| piece["at"] == played["end"]);
                    assert!(is_there || played["pass"] == true, "{question}");
                }
            },
        );
    }
    let paths: BTreeSet<_> = found.iter().map(|entry| entry.split(':').next()).collect();
    assert_eq!(paths.len(), found.len(), "{found:#?}");
}

#[test]
fn an_invented_piece_goes_by_its_own_name() {
    let rules = Draft::from_toml(b"pieces = ['gunner']\npiece.gunner = { blast = 1 }").unwrap();
    let mut kinds = BTreeSet::new();
    each_question::<Ludo>(rules.setup(0, 2).unwrap(), |_, question| {
        kinds.insert(question["moves"][0]["kind"].to_string());
    });
    assert_eq!(Vec::from_iter(kinds), ["\"gunner\""]);
}

#[test]
fn a_labyrinth_move_at_no_distance_collects() {
    let setup = Setup::deal(&Options::new(RuleSet::Classic, 2), 1).unwrap();
    let mut collected = 0;
    each_question::<Labyrinth>(setup, |game, question| {
        let (you, moves) = (
            game.turn().seat().unwrap(),
            question["moves"].as_array().unwrap(),
        );
        let nearest = |question: &Value| {
            let moves = question["moves"].as_array().unwrap().iter();
            moves
                .map(|played| played["distance"].as_u64().unwrap())
                .min()
        };
        let (mut after, choice) = (game.clone(), moves.len() / 2);
        after.decide(choice, &mut ()).unwrap();
        if moves[choice]["side"].is_null() {
            let scores = after.view(None).score(you) > game.view(None).score(you);
            assert_eq!(scores, moves[choice]["distance"] == 0);
            collected += usize::from(scores);
        } else {
            assert_eq!(
                nearest(&after.to_json()),
                moves[choice]["distance"].as_u64()
            );
        }
    });
    assert!(collected > 0);
}

#[test]
fn it_gets_exactly_the_question_and_its_prints_are_kept() {
    let printers = both(
        "const choose = (position, moves) => { console.log(JSON.stringify({ position, moves })); return 0; }",
        "import json\ndef choose(position, moves):\n  print(json.dumps(dict(position=position, moves=moves)))\n  return 0",
    );
    for script in printers {
        let mut bot = seated(&script, AMPLE);
        assert_eq!(choose(&mut *bot, &decision()), Ok(0));
        let printed: Value = serde_json::from_str(&Printed::join(bot.output())).unwrap();
        assert_eq!(printed, decision().to_json());
    }
}

#[test]
fn it_may_return_a_move_a_copy_or_an_index_even_into_a_list_that_it_sorted() {
    let answers = [
        ("moves[1]", "moves[1]"),
        ("1", "1"),
        ("{ ...moves[1] }", "dict(moves[1])"),
        (
            "moves.sort((a, b) => b.to - a.to), 0",
            "moves.sort(key=lambda move: -move['to']) or 0",
        ),
        ("moves.splice(1, 1)[0]", "moves.pop(1)"),
    ];
    for (in_javascript, in_python) in answers {
        for script in returning(in_javascript, in_python) {
            assert_eq!(ask(script), Ok(1), "{in_python}");
        }
    }
}

#[test]
fn javascript_finds_a_moves_after_however_it_looks() {
    for found in [
        "moves[0].after",
        "moves[0]['after']",
        "Object.values(moves[0]).findLast(Array.isArray)",
        "(() => { let last; for (const key in moves[0]) if (Array.isArray(moves[0][key])) last = moves[0][key]; return last; })()",
    ] {
        let script = returning(&format!("{found}.length"), "0").remove(0);
        assert_eq!(ask(script), Ok(2), "{found}");
    }
}

#[test]
fn anything_else_is_not_a_move() {
    let answers = [
        ("undefined", "None"),
        ("3", "3"),
        ("-1", "-1"),
        ("true", "True"),
        ("0.5", "0.5"),
        ("\"1\"", "'1'"),
    ];
    for (in_javascript, in_python) in answers {
        for (script, text) in returning(in_javascript, in_python)
            .into_iter()
            .zip([in_javascript, in_python])
        {
            let text = text.to_owned();
            assert_eq!(
                ask(script).unwrap_err().reason,
                FaultReason::NotAMove { text }
            );
        }
    }
}

#[test]
fn an_error_has_its_kind_its_line_its_output_and_its_question() {
    let scripts = both(
        "function worth(move) {\n  return mvoe.to;\n}\nfunction choose(_, moves) {\n  console.log('so far', 1);\n  return moves.map(worth);\n}",
        "def worth(move):\n  return mvoe['to']\ndef choose(_, moves):\n  print('so far', 1)\n  return max(moves, key=worth)",
    );
    for (script, expected) in scripts.into_iter().zip(["ReferenceError", "NameError"]) {
        let fault = ask(script).unwrap_err();
        let FaultReason::Raised {
            kind,
            message,
            line,
        } = fault.reason
        else {
            panic!("{fault}");
        };
        assert_eq!(
            (&*kind, line, &*fault.stderr),
            (expected, Some(2), "so far 1")
        );
        assert!(message.contains("mvoe"), "{message}");
        assert_eq!(fault.question, Some(decision().to_json().to_string()));
    }
}

#[test]
fn a_syntax_error_has_its_line_and_a_missing_function_its_name() {
    for script in both(
        "\n\nfunction choose( {{",
        "\n\ndef choose(position, moves)\n  return 0",
    ) {
        let fault = ask(script).unwrap_err().to_string();
        assert!(fault.starts_with("SyntaxError in line 3: "), "{fault}");
    }
    for script in both("let choose = 1", "def chose(): pass") {
        assert_eq!(
            ask(script).unwrap_err().to_string(),
            "defines no function `choose`"
        );
    }
}

#[test]
fn random_numbers_follow_the_seed() {
    let scripts = both(
        "const run = () => Math.random()",
        "import random\ndef run():\n  random.seed()\n  return random.random() + random.Random().random()",
    );
    for script in scripts {
        let [first, again, other] =
            [5, 5, 6].map(|seed| script.call("run", &[], seed, AMPLE).unwrap());
        assert_eq!(first, again);
        assert_ne!(first, other);
    }
}

#[test]
fn globals_last_through_a_game() {
    let counters = both(
        "let asked = 0; const choose = () => asked++",
        "asked = -1\ndef choose(*_):\n  global asked\n  asked += 1\n  return asked",
    );
    for script in counters {
        let mut bot = seated(&script, AMPLE);
        let choices = [(); 3].map(|()| choose(&mut *bot, &decision()).unwrap());
        assert_eq!(choices, [0, 1, 2]);
    }
}

#[test]
fn any_function_can_be_called_with_plain_data() {
    let scripts = both(
        "function run(text, loud) { if (loud) return text.toUpperCase() + 2n ** 64n; }",
        "def run(text, loud):\n  if loud: return text.upper() + str(2 ** 64)",
    );
    for script in scripts {
        let loud = call(&script, &[json!("žluť\t\n"), json!(true)]);
        assert_eq!(loud, Ok(json!("ŽLUŤ\t\n18446744073709551616")));
        assert_eq!(call(&script, &[json!(""), json!(false)]), Ok(Value::Null));
    }
}
