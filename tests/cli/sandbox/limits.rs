//! How a script's excesses end.

use std::time::Duration;

use podhradi_arena::{FaultReason, Script, ScriptError, ScriptLanguage};
use podhradi_sandbox::ScriptBot;
use serde_json::json;

use super::{AMPLE, both, call, choose, decision, javascript, rolled, seated};

/// The fault after a roll of 3. Afterwards the same bot must work as before.
pub fn excess(script: ScriptBot, milliseconds: u64) -> FaultReason {
    let mut bot = seated(&script, Duration::from_millis(milliseconds));
    let fault = choose(&mut *bot, &rolled(3)).unwrap_err();
    assert_eq!(choose(&mut *bot, &rolled(1)), Ok(1));
    fault.reason
}

/// The misdeed is line 3.
pub fn misdeeds(in_javascript: &str, in_python: &str) -> Vec<ScriptBot> {
    both(
        &format!(
            "function choose(position) {{\n  if (position.roll == 1) return 1;\n  {in_javascript}\n}}"
        ),
        &format!("def choose(position, *_):\n  if position['roll'] == 1: return 1\n  {in_python}"),
    )
}

#[test]
fn an_endless_loop_is_stopped_at_its_line() {
    for script in misdeeds("while (true) { Math.abs(1); }", "while True: pass") {
        let (milliseconds, line) = (100, Some(3));
        assert_eq!(
            excess(script, 100),
            FaultReason::Endless { milliseconds, line }
        );
    }
}

#[test]
fn neither_catching_everything_nor_one_long_operation_outlasts_the_time() {
    let catching = misdeeds(
        "for (;;) try { for (;;); } catch {} finally { continue; }",
        "while True:\n    try:\n      while True: pass\n    except: pass",
    );
    let long = misdeeds(
        "/(a*)*b/.test('a'.repeat(100));",
        "sum(__import__('itertools').repeat(0))",
    );
    for script in catching.into_iter().chain(long) {
        let reason = excess(script, 100);
        assert!(matches!(reason, FaultReason::Endless { .. }), "{reason}");
    }
}

#[test]
fn endless_recursion_is_too_deep() {
    for script in misdeeds(
        "return 1 + choose(position);",
        "return 1 + choose(position)",
    ) {
        assert_eq!(
            excess(script, 20_000),
            FaultReason::TooDeep { line: Some(3) }
        );
    }
}

#[test]
fn endless_allocation_runs_out_of_memory_little_by_little_or_at_once() {
    let gradual = misdeeds(
        "for (const all = []; ; ) all.push(new Array(10000).fill(0));",
        "return ['x' * 100_000 for _ in range(10**9)]",
    );
    let sudden = misdeeds(
        "return new Uint8Array(2e9).fill(1);",
        "return 'x' * 2_000_000_000",
    );
    for script in gradual.into_iter().chain(sudden) {
        let reason = excess(script, 20_000);
        assert!(
            matches!(reason, FaultReason::OutOfMemory { .. }),
            "{reason}"
        );
    }
}

#[test]
fn cycles_that_a_bot_has_let_go_do_not_fill_its_memory() {
    let builders = both(
        "function choose() { const tree = []; for (let i = 0; i < 4000; i++) tree.push([tree, 'x'.repeat(1000)]); return 1; }",
        "def choose(*_):\n  tree = []\n  for i in range(4000): tree.append([tree, 'x' * 1000 + str(i)])\n  return 1",
    );
    for script in builders {
        let mut bot = seated(&script, AMPLE);
        for _ in 0..40 {
            assert_eq!(choose(&mut *bot, &decision()), Ok(1));
        }
    }
}

#[test]
fn endless_printing_is_too_much_output() {
    let printers = misdeeds(
        "for (;;) console.log('ž'.repeat(99));",
        "while True: print('ž' * 99)",
    );
    for script in printers {
        assert_eq!(
            excess(script, 20_000),
            FaultReason::TooMuchOutput { line: Some(3) }
        );
    }
}

#[test]
fn a_source_beyond_the_limit_is_refused_and_one_at_it_runs() {
    let mut source = "const run = () => 7; //".to_owned();
    source += &"x".repeat(Script::SOURCE_BYTES - source.len());
    assert_eq!(call(&javascript(&source), &[]), Ok(json!(7)));
    let refused = Script::new(ScriptLanguage::JavaScript, source + "x");
    assert_eq!(refused, Err(ScriptError::TooLarge { kibibytes: 256 }));
}
