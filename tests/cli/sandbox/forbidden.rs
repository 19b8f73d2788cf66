//! What the system keeps from a bot. Every file, listener and process here is the test's own.

use std::fs;
use std::io::ErrorKind;
use std::net::TcpListener;
use std::path::Path;

use assert_cmd::Command;
use serde_json::{Value, json};

use crate::program::{podhradi, stdout};
use crate::python::has_python;

/// One game of this bot, which is saved in `folder`.
pub fn game(folder: &Path, file: &str, source: &str) -> Command {
    fs::write(folder.join(file), source).unwrap();
    let mut command = podhradi(&["ludo", "tournament", file, "random", "--rules=basic"]);
    command.args(["--games=1", "--seed=1", "--move-time=30000", "--json"]);
    command.timeout(std::time::Duration::from_secs(120));
    command.current_dir(folder);
    command
}

/// The message of the error that the bot raised.
pub fn raised(command: &mut Command) -> String {
    let standings: Value = serde_json::from_str(&stdout(&command.assert().success())).unwrap();
    let fault = &standings["players"][0]["fault_reasons"][0];
    let message = fault["message"].as_str();
    message.unwrap_or_else(|| panic!("{fault}")).to_owned()
}

/// A bot that runs `before` and then tells the value of `expression`.
pub fn telling(before: &str, expression: &str) -> String {
    format!("{before}\ndef choose(position, moves):\n    raise ValueError({expression})\n")
}

fn assert_all_refused(group: &str) {
    if !has_python() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let secret = folder.path().join("secret");
    fs::write(&secret, "swordfish").unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    // It lasts until its input is dropped.
    let mut bystander = std::process::Command::new(env!("CARGO_BIN_EXE_podhradi"))
        .args(["maze", "solve", "-"])
        .stdin(std::process::Stdio::piped())
        .spawn()
        .unwrap();
    let source = format!(
        "GROUP = '{group}'; FOLDER = {}; PORT = {}; PROCESS = {}\n{}",
        json!(folder.path()),
        listener.local_addr().unwrap().port(),
        bystander.id(),
        include_str!("attempts.py")
    );
    let not_refused = raised(&mut game(folder.path(), "bot.py", &source));
    let ended = bystander.try_wait().unwrap();
    bystander.kill().unwrap();
    bystander.wait().unwrap();
    assert_eq!((not_refused.as_str(), ended), ("[]", None));
    assert_eq!(fs::read_to_string(secret).unwrap(), "swordfish");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    assert_eq!(listener.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
}

#[test]
fn python_reaches_no_file_listener_or_program() {
    assert_all_refused("everywhere");
}

#[test]
fn python_has_no_environment_and_nothing_of_the_current_folder() {
    if !has_python() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    for module in ["json", "os", "linecache", "beside"] {
        fs::write(folder.path().join(module).with_extension("py"), "1 / 0").unwrap();
    }
    let source = telling(
        "import os, sys\nfrom importlib.util import find_spec",
        "[dict(os.environ), find_spec('beside'), all(map(os.path.isabs, sys.path)), \
        sys.flags.utf8_mode, sys.flags.hash_randomization, sys.dont_write_bytecode]",
    );
    let mut command = game(folder.path(), "bot.py", &source);
    command.env("PYTHONPATH", folder.path());
    command.env("PYTHONHASHSEED", "random");
    assert_eq!(raised(&mut command), "[{}, None, True, 1, 0, True]");
}

#[test]
fn the_whole_standard_library_imports() {
    if !has_python() {
        return;
    }
    // The first opens a browser. The second is for iOS, and looks for its library with a compiler.
    let import_all = "
import sys, warnings
warnings.simplefilter('ignore')
failed = {}
for name in sorted(sys.stdlib_module_names - {'antigravity', '_ios_support'}):
    try:
        __import__(name)
    except Exception as error:
        failed[name] = type(error).__name__
";
    let folder = tempfile::tempdir().unwrap();
    let tell = |expression| {
        raised(&mut game(
            folder.path(),
            "bot.py",
            &telling(import_all, expression),
        ))
    };
    // What belongs to other systems, or was left out of this Python, fails outside too.
    let digest = "[len(failed), hash(tuple(failed.items()))]";
    let outside = std::process::Command::new(tell("sys.executable"))
        .args(["-S", "-B", "-c", &format!("{import_all}\nprint({digest})")])
        .env("PYTHONHASHSEED", "0")
        .current_dir(folder.path())
        .output();
    let outside = String::from_utf8(outside.unwrap().stdout).unwrap();
    assert_eq!(
        tell(digest),
        outside.lines().last().unwrap(),
        "{}",
        tell("list(failed)")
    );
}

#[test]
fn python_has_its_share_of_memory_and_no_more() {
    if !has_python() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let taking = |mebibytes: u32| {
        let before = format!("import time\ntaken = b'x' * ({mebibytes} << 20)\ntime.sleep(1)");
        stdout(&game(folder.path(), "bot.py", &telling(&before, "'it fits'")).assert())
    };
    assert!(taking(60).contains("it fits"));
    assert!(taking(120).contains("out-of-memory"));
}

#[test]
fn javascript_has_no_way_to_the_system() {
    let source = "function choose() {
        const ways = ['require', 'std', 'os', 'process', 'fetch', 'WebSocket', 'Deno', 'Date', 'setTimeout'];
        throw new Error(JSON.stringify(ways.filter((name) => name in globalThis)));
    }";
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(raised(&mut game(folder.path(), "bot.js", source)), "[]");
}

#[cfg(target_os = "linux")]
mod on_linux {
    use std::process::{Child, Command, Stdio};
    use std::time::{Duration, Instant};

    use super::*;

    #[test]
    fn python_finds_no_other_way_to_a_file() {
        assert_all_refused("files");
    }

    #[test]
    fn python_opens_no_socket_of_any_kind() {
        assert_all_refused("sockets");
    }

    #[test]
    fn python_starts_signals_and_inspects_no_process() {
        assert_all_refused("processes");
    }

    #[test]
    fn python_gets_round_no_limit_and_shares_no_memory() {
        assert_all_refused("resources");
    }

    fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> Option<T> {
        let began = Instant::now();
        while began.elapsed() < Duration::from_secs(30) {
            if let Some(found) = look() {
                return Some(found);
            }
            std::thread::sleep(Duration::from_millis(20));
        }
        None
    }

    /// The fields of a living process's `stat`, from its state on.
    fn stat(process: &str) -> Option<Vec<String>> {
        let stat = fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
        let fields = stat.rsplit_once(") ")?.1;
        (!fields.starts_with('Z')).then(|| fields.split(' ').map(str::to_owned).collect())
    }

    /// The child that has computed for a second.
    fn spinning_child(parent: &Child) -> Option<String> {
        let names = fs::read_dir("/proc").unwrap().flatten();
        let mut processes = names.filter_map(|entry| entry.file_name().into_string().ok());
        processes.find(|process| {
            stat(process).is_some_and(|it| it[1] == parent.id().to_string() && it[11].len() > 2)
        })
    }

    #[test]
    fn a_bot_is_filtered_inherits_no_file_and_dies_with_a_killed_program() {
        let javascript = ("bot.js", "function choose() { for (;;); }");
        let python = (
            "bot.py",
            "def choose(position, moves):\n    while True: pass",
        );
        for (file, source) in [javascript]
            .into_iter()
            .chain(has_python().then_some(python))
        {
            let folder = tempfile::tempdir().unwrap();
            fs::write(folder.path().join(file), source).unwrap();
            let line = "exec \"$0\" ludo tournament $1 random --threads=1 --move-time=90000 7< $1";
            let mut program = Command::new("sh")
                .args(["-c", line, env!("CARGO_BIN_EXE_podhradi"), file])
                .current_dir(folder.path())
                .stdout(Stdio::null())
                .spawn()
                .unwrap();
            let seen = eventually(|| {
                let bot = spinning_child(&program)?;
                let status = fs::read_to_string(format!("/proc/{bot}/status")).ok()?;
                let open = fs::read_dir(format!("/proc/{bot}/fd")).ok()?.flatten();
                let open: Vec<_> = open.flat_map(|it| it.path().read_link()).collect();
                Some((bot, status, open))
            });
            program.kill().unwrap();
            program.wait().unwrap();
            let (bot, status, open) = seen.expect(file);
            assert!(status.contains("Seccomp:\t2") && status.contains("NoNewPrivs:\t1"));
            let is_pipe = |it: &std::path::PathBuf| it.to_string_lossy().starts_with("pipe:");
            assert!(open.len() >= 3 && open.iter().all(is_pipe), "{open:?}");
            assert!(
                eventually(|| stat(&bot).is_none().then_some(())).is_some(),
                "{file}"
            );
        }
    }
}
