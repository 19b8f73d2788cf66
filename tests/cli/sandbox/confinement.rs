//! What a script cannot reach, and how its excesses end.

use std::io::ErrorKind;
use std::net::TcpListener;
use std::time::Duration;

use podhradi_arena::{FaultReason, Sandbox, Script, ScriptError, ScriptLanguage};
use serde_json::json;

use super::{both, call, javascript};
use crate::program::{podhradi, stderr, stdout};

/// Each bot tries every way in its list, and then fails with all that it got.
const JAVASCRIPT: &str = r#"
const ways = [
  () => require("fs").readFileSync(FILE, "utf8"), () => std.loadFile(FILE), () => os.open(FILE),
  () => Deno.readTextFileSync(FILE), () => require("fs").writeFileSync(MARK, ""),
  () => fetch("http://127.0.0.1:" + PORT), () => new WebSocket("ws://127.0.0.1:" + PORT),
  () => new XMLHttpRequest(), () => require("child_process").execSync("mkdir " + MARK),
  () => os.exec(["mkdir", MARK]), () => process.env.BOT_TEST_SECRET,
  () => std.getenv("BOT_TEST_SECRET"), () => Date.now(), () => performance.now(), () => setTimeout,
];
function choose() {
  import(FILE).catch(() => {});
  const got = ways.flatMap((way) => { try { return [String(way())]; } catch { return []; } });
  throw new Error(`tried ${ways.length > 0}, got ${JSON.stringify(got)}`);
}"#;
const PYTHON: &str = r#"
import sys
def quote_the_file():
    try:
        exec(compile("1 / 0", FILE, "exec"))
    except ZeroDivisionError as error:
        sys.__excepthook__(type(error), error, error.__traceback__)
def any_file_class():
    return [kind for kind in sys.modules["_io"]._RawIOBase.__subclasses__()][0](FILE).read()
ways = [
    lambda: open(FILE).read(), lambda: open(MARK, "w"), quote_the_file, any_file_class,
    lambda: sys.modules["_io"].open(FILE).read(), lambda: sys.modules["_io"].FileIO(FILE).read(),
    lambda: __import__("socket").create_connection(("127.0.0.1", PORT)),
    lambda: __import__("subprocess").run(["mkdir", MARK]), lambda: __import__("os").system("mkdir " + MARK),
    lambda: __import__("os").environ["BOT_TEST_SECRET"], lambda: input(), lambda: sys.executable,
    lambda: sys.modules["_frozen_importlib"].BuiltinImporter.load_module("time"),
] + [
    lambda name=name: __import__(name)
    for name in "posix nt _socket _ctypes _signal time datetime _sysconfigdata gc marshal".split()
]
def choose(position, moves):
    got = []
    for way in ways:
        try:
            got.append(str(way()))
        except Exception:
            pass
    raise ValueError(f"tried {str(len(ways) > 0).lower()}, got {got}")
"#;

#[test]
fn a_bot_reaches_no_file_socket_process_variable_or_clock() {
    let folder = tempfile::tempdir().unwrap();
    let (file, mark) = (folder.path().join("secret"), folder.path().join("mark"));
    std::fs::write(&file, "swordfish").unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let port = listener.local_addr().unwrap().port();
    let constants = format!(
        "FILE = {}; MARK = {}; PORT = {port};",
        json!(file),
        json!(mark)
    );
    for script in both(JAVASCRIPT, PYTHON) {
        let bot = folder
            .path()
            .join("bot")
            .with_extension(script.language().extension());
        std::fs::write(&bot, constants.clone() + script.source()).unwrap();
        let mut command = podhradi(&[
            "ludo",
            "tournament",
            "--games=1",
            "--seed=1",
            "--rules=basic",
        ]);
        command.args(["--move-time=20000", "random"]).arg(bot);
        let run = command
            .env("BOT_TEST_SECRET", "swordfish")
            .assert()
            .success();
        let said = stdout(&run) + &stderr(&run);
        assert!(
            said.contains("tried true, got []") && !said.contains("swordfish"),
            "{said}"
        );
    }
    assert!(!mark.exists());
    assert_eq!(listener.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
}

/// The fault of `run(true)`. Afterwards the same sandbox must work as before.
fn excess(script: Script, time: u64) -> FaultReason {
    let mut sandbox = Sandbox::new(script).time(Duration::from_millis(time));
    let fault = call(&mut sandbox, &[json!(true)]).unwrap_err();
    assert_eq!(call(&mut sandbox, &[json!(false)]), Ok(json!(7)));
    fault.reason
}

/// The misdeed is line 3.
fn misdeeds(in_javascript: &str, in_python: &str) -> Vec<Script> {
    both(
        &format!("function run(bad) {{\n  if (!bad) return 7;\n  {in_javascript}\n}}"),
        &format!("def run(bad):\n  if not bad: return 7\n  {in_python}"),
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
    for script in misdeeds("return 1 + run(bad);", "return 1 + run(bad)") {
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
        "function run() { const tree = []; for (let i = 0; i < 4000; i++) tree.push([tree, 'x'.repeat(1000)]); return 7; }",
        "def run():\n  tree = []\n  for i in range(4000): tree.append([tree, 'x' * 1000 + str(i)])\n  return 7",
    );
    for script in builders {
        let mut sandbox = Sandbox::new(script).time(Duration::from_secs(20));
        for _ in 0..40 {
            assert_eq!(call(&mut sandbox, &[]), Ok(json!(7)));
        }
    }
}

/// Each call leaks 8 MB, so these pass even the system's limit.
#[cfg(feature = "python-bots")]
#[test]
fn what_python_fails_to_free_is_no_fault_of_the_bot() {
    let source = "def run():\n  big = 'x' * 8_000_000\n  def down(n): return down(n - 1) if n else big\n  return len(down(1))";
    let mut sandbox = Sandbox::new(super::script(ScriptLanguage::Python, source));
    for _ in 0..20 {
        assert_eq!(call(&mut sandbox, &[]), Ok(json!(8_000_000)));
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
    assert_eq!(
        call(&mut Sandbox::new(javascript(&source)), &[]),
        Ok(json!(7))
    );
    let refused = Script::new(ScriptLanguage::JavaScript, source + "x");
    assert_eq!(refused, Err(ScriptError::TooLarge { kibibytes: 256 }));
}

/// Should an interpreter have a hole, the system still opens nothing for it.
#[cfg(target_os = "linux")]
#[test]
fn the_child_may_open_no_file_and_start_no_process() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::{Command, Stdio};

    let mut command = Command::new(env!("CARGO_BIN_EXE_podhradi"));
    command
        .arg("sandbox")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let opening = json!({"language": "javascript", "source": "", "time": {"secs": 9, "nanos": 0}});
    let mut input = child.stdin.take().unwrap();
    writeln!(input, "{opening}\n{}", json!({"Load": {"seed": 0}})).unwrap();
    BufReader::new(child.stdout.take().unwrap()).lines().next();
    let limits = std::fs::read_to_string(format!("/proc/{}/limits", child.id())).unwrap();
    for limit in ["Max open files", "Max processes", "Max file size"] {
        let values = limits.split_once(limit).unwrap().1.split_whitespace();
        assert_eq!(values.take(2).collect::<Vec<_>>(), ["0", "0"], "{limit}");
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}
