//! What is particular to Python: it behaves as on the pupil's computer, and its errors teach.

use std::process::Command;
use std::time::Duration;

use podhradi_arena::{FaultReason, Printed};
use serde_json::json;

use super::limits::{excess, misdeeds};
use super::{AMPLE, ask, calls, choose, decision, python, seated};
use crate::python::has_python;
use crate::tournament::PYTHON;

const CHOOSE: &str = "\ndef choose(position, moves): return 0\ndef run(): pass";

fn printed(source: &str) -> Option<Vec<Printed>> {
    let script = python(&format!("{source}{CHOOSE}"))?;
    Some(script.call("run", &[], 1, AMPLE).unwrap().output)
}

/// What the machine's own Python prints for the same file.
fn really_printed(source: &str) -> String {
    let mut command = Command::new(PYTHON);
    let output = command
        .args(["-X", "utf8", "-c", source])
        .env("PYTHONHASHSEED", "0");
    let output = output.output().unwrap();
    assert!(output.status.success(), "{source}");
    String::from_utf8(output.stdout).unwrap().replace('\r', "")
}

#[test]
fn a_program_prints_what_it_prints_outside() {
    let programs = [
        "import random\nrandom.seed(4)\nprint(random.sample(range(50), 5), random.Random('ž').random())",
        "print({'věž', 'pěšec', 'dáma', 'král'}, 7.5 // -2, 'ß'.upper(), end='!\\n')",
        "from dataclasses import dataclass\n@dataclass\nclass Plan:\n  to: 'int' = 1\nprint(Plan())",
        "import statistics, decimal, fractions\nprint(statistics.stdev([1, 5]), decimal.Decimal(1) / 7)",
        "import sys\nsys.stdout.reconfigure(encoding='utf-8')\nsys.stdout.write('a')\nsys.stdout.buffer.flush()\nprint('b')",
        "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer, 'utf-8')\nprint('žluťoučký')",
    ];
    for source in programs {
        let Some(lines) = printed(source) else { return };
        assert_eq!(Printed::join(&lines), really_printed(source), "{source}");
    }
}

#[test]
fn every_game_begins_as_the_first() {
    let source = "import collections, decimal, io, logging, os.path, sys
sys.stdout = io.TextIOWrapper(sys.stdout.detach(), 'utf-8', line_buffering=True)
print(decimal.Decimal(1) / 7, len(sys.path), hasattr(os.path, 'n'), hasattr(collections.Counter, 'n'))
decimal.getcontext().prec = os.path.n = collections.Counter.n = 3
sys.path.append('here')
logging.getLogger().addHandler(logging.StreamHandler())
logging.warning('once')
def choose(position, moves): return 0";
    let Some(script) = python(source) else { return };
    let mut bot = seated(&script, AMPLE);
    let [first, second, third] = [(); 3].map(|()| {
        bot.begin(podhradi_arena::NewGame::default());
        choose(&mut *bot, &decision()).unwrap();
        bot.output().to_vec()
    });
    assert_eq!((first.len(), &first, &first), (2, &second, &third));
}

#[test]
fn changing_a_position_changes_no_later_one() {
    let source = "def choose(position, moves):
    position['rules'].pop('track')
    position['starts'].pop()
    return len(position['starts'])";
    let Some(script) = python(source) else { return };
    let mut bot = seated(&script, AMPLE);
    assert_eq!(
        [(); 2].map(|()| choose(&mut *bot, &decision())),
        [Ok(1), Ok(1)]
    );
}

#[test]
fn each_printed_line_has_the_line_that_began_it() {
    let source = "import pprint\nprint('a', end='')\nprint('b\\n')\npprint.pprint(1)";
    let Some(lines) = printed(source) else { return };
    let lines: Vec<_> = lines.iter().map(Printed::to_string).collect();
    assert_eq!(lines, ["line 2: ab", "line 3: ", "line 4: 1"]);
}

#[test]
fn an_error_has_the_chain_of_calls_within_the_file() {
    let source = "import statistics
def worth(move):
    return statistics.mean(move['captures'][5:])
def choose(position, moves):
    print('so far')
    return [worth(move) for move in moves]";
    let Some(script) = python(source) else { return };
    let fault = ask(script).unwrap_err();
    assert_eq!(calls(&fault), [("choose", 6), ("worth", 3)]);
    assert!(fault.to_string().starts_with("StatisticsError in line 3: "));
    assert_eq!(fault.printed()[0].to_string(), "line 5: so far");
}

#[test]
fn an_error_suggests_the_name_that_was_meant() {
    let Some(script) = python("def choose(position, moves): return mvoes[0]") else {
        return;
    };
    let fault = ask(script).unwrap_err().to_string();
    assert!(
        fault.ends_with("is not defined. Did you mean: 'moves'?"),
        "{fault}"
    );
}

#[test]
fn exiting_reading_and_odd_errors_are_faults_with_a_line() {
    let odd = "class Odd(Exception):\n    def __str__(self): return 1 / 0\n  raise Odd";
    for (misdeed, kind) in [
        ("exit()", "SystemExit in line 3"),
        ("input()", "EOFError in line 3"),
        ("raise ValueError('\\ud800')", "ValueError in line 3"),
        (odd, "Odd in line 5"),
    ] {
        let Some(script) = misdeeds("", misdeed).into_iter().nth(1) else {
            return;
        };
        let reason = excess(script, 20_000).to_string();
        assert!(reason.starts_with(kind), "{reason}");
    }
}

#[test]
fn an_endless_loop_is_blamed_and_not_the_function_that_it_calls() {
    let source = "def worth(move):
    return sum(range(500))
def choose(position, moves):
    best = 0
    while best < 1:
        worth(moves[best])";
    let Some(script) = python(source) else { return };
    let mut bot = seated(&script, Duration::from_millis(100));
    let fault = choose(&mut *bot, &decision()).unwrap_err();
    assert!(
        matches!(
            fault.reason,
            FaultReason::Endless {
                line: Some(5 | 6),
                ..
            }
        ),
        "{fault}"
    );
}

#[test]
fn sleeping_blocking_and_one_long_operation_are_stopped_at_their_line() {
    for misdeed in [
        "__import__('time').sleep(600)",
        "__import__('queue').Queue().get()",
        "sum(__import__('itertools').repeat(0))",
    ] {
        let Some(script) = misdeeds("", misdeed).into_iter().nth(1) else {
            return;
        };
        let (milliseconds, line) = (200, Some(3));
        assert_eq!(
            excess(script, 200),
            FaultReason::Endless { milliseconds, line },
            "{misdeed}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_bot_that_stops_its_own_timer_is_stopped_all_the_same() {
    let misdeed = "import signal; signal.setitimer(signal.ITIMER_PROF, 0)\n  while True: pass";
    let Some(script) = misdeeds("", misdeed).into_iter().nth(1) else {
        return;
    };
    assert!(matches!(excess(script, 100), FaultReason::Endless { .. }));
}

#[test]
fn a_result_that_json_cannot_carry_comes_as_text() {
    let Some(script) = python("def run(): return 1, 2**70, float('nan'), {1}, None") else {
        return;
    };
    let expected = json!([1, "1180591620717411303424", "nan", "{1}", null]);
    assert_eq!(super::call(&script, &[]), Ok(expected));
}

#[test]
#[ignore = "needs the outside cases"]
fn conformance_each_python_case_gives_what_cpython_gives() {
    assert!(has_python());
    let outside = std::env::var_os("PODHRADI_CONFORMANCE").unwrap();
    let folder = std::path::Path::new(&outside).join("../cases/bots");
    let read =
        |name: &str| std::fs::read_to_string(folder.join(name).with_extension("py")).unwrap();
    for name in [
        "caught-in-comprehension",
        "czech-strings",
        "float-modulo",
        "import-queue",
        "nested-scopes",
        "remembers-games",
    ] {
        let source = read(name);
        let mut bot = seated(&python(&source).unwrap(), AMPLE);
        choose(&mut *bot, &decision()).unwrap();
        assert_eq!(
            Printed::join(bot.output()),
            really_printed(&source),
            "{name}"
        );
    }
    // CPython only warns of it, on standard error.
    let mut bot = seated(&python(&read("bare-except-in-generator")).unwrap(), AMPLE);
    choose(&mut *bot, &decision()).unwrap();
    assert!(Printed::join(bot.output()).ends_with("generator ignored GeneratorExit\n"));
    let fault = |name| ask(python(&read(name)).unwrap()).unwrap_err();
    assert_eq!(
        calls(&fault("mistake-in-caller")),
        [("choose", 6), ("score", 2)]
    );
    assert!(fault("no-break-space").to_string().ends_with("U+00A0"));
}
