//! Which Python runs the bots, and what is said where none can.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use tempfile::{TempDir, tempdir};

use super::forbidden::{game, raised, telling};
use crate::program::{stderr, stdout};
use crate::python::has_python;

const OLD: &str = r#"echo '{"old": "3.9.18"}'"#;

/// A folder with a shell script of this name.
fn stand_in(name: &str, script: &str) -> TempDir {
    let folder = tempdir().unwrap();
    let file = folder.path().join(name);
    // Another test's child could inherit a file that we have open, which then cannot be run.
    let mut tee = Command::new("tee");
    tee.arg(&file).write_stdin(format!("#!/bin/sh\n{script}\n"));
    tee.assert().success();
    fs::set_permissions(file, fs::Permissions::from_mode(0o755)).unwrap();
    folder
}

/// A game whose bot tells which Python it runs in.
fn asking(folder: &TempDir) -> Command {
    let source = telling("import sys", "sys.executable");
    game(folder.path(), "bot.py", &source)
}

fn with_path(folder: &TempDir, path: &[&Path]) -> Command {
    let mut command = asking(folder);
    command.env("PATH", std::env::join_paths(path).unwrap());
    command.env_remove("PODHRADI_PYTHON");
    command
}

fn real_python() -> PathBuf {
    raised(&mut asking(&tempdir().unwrap())).into()
}

fn assert_refused(command: &mut Command, words: &[&str]) {
    let said = stderr(&command.assert().code(2));
    assert!(words.iter().all(|word| said.contains(word)), "{said}");
}

fn javascript(folder: &TempDir) -> Command {
    let source = "function choose() { throw new Error('it runs'); }";
    game(folder.path(), "bot.js", source)
}

#[test]
fn without_python_it_says_how_to_get_one_and_javascript_runs() {
    let shim = stand_in("python3", "echo 'python3: command not found' >&2; exit 127");
    let words = ["no Python", "python.org", "JavaScript"];
    assert_refused(&mut with_path(&shim, &[shim.path()]), &words);
    assert_eq!(raised(javascript(&shim).env("PATH", "")), "it runs");
}

#[test]
fn the_current_folder_is_not_searched() {
    let old = stand_in("python3", OLD);
    let path = [".".as_ref(), "".as_ref()];
    assert_refused(&mut with_path(&old, &path), &["no Python"]);
}

#[test]
fn an_old_python_is_named_with_its_version() {
    let old = stand_in("python3", OLD);
    let words = [old.path().to_str().unwrap(), "3.9.18", "3.10"];
    assert_refused(&mut with_path(&old, &[old.path()]), &words);
}

#[test]
fn an_old_or_broken_python_hides_no_newer_one_behind_a_shim() {
    if !has_python() {
        return;
    }
    let real = real_python();
    let (old, broken) = (stand_in("python3", OLD), stand_in("python3", "exit 1"));
    for name in ["python3", "python", "python3.12"] {
        let shim = stand_in(name, &format!("exec '{}' \"$@\"", real.display()));
        let mut command = with_path(&old, &[old.path(), broken.path(), shim.path()]);
        assert_eq!(raised(&mut command), real.to_str().unwrap());
    }
}

#[test]
fn a_chosen_python_that_fails_is_not_replaced_by_another() {
    let broken = stand_in("python3", "echo 'libpython is gone' >&2; exit 1");
    for (program, cause) in [
        (broken.path().join("python3"), "libpython is gone"),
        (broken.path().join("absent"), "No such file"),
        ("/bin/true".into(), "does not answer as Python does"),
    ] {
        let words = [program.to_str().unwrap(), cause, "PODHRADI_PYTHON"];
        assert_refused(asking(&broken).env("PODHRADI_PYTHON", &program), &words);
    }
}

#[test]
fn the_python_beside_the_program_needs_no_path() {
    if !has_python() {
        return;
    }
    let download = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let (program, bin) = (
        download.path().join("podhradi"),
        download.path().join("python/bin"),
    );
    fs::hard_link(env!("CARGO_BIN_EXE_podhradi"), &program).unwrap();
    fs::create_dir_all(&bin).unwrap();
    let real = real_python();
    symlink(&real, bin.join("python3")).unwrap();
    let mut command = Command::new(program);
    command.args(asking(&download).get_args()).env_clear();
    command.current_dir(download.path());
    assert_eq!(raised(&mut command), real.to_str().unwrap());
}

#[test]
fn installed_packages_neither_import_nor_can_be_read() {
    if !has_python() {
        return;
    }
    let (folder, real) = (tempdir().unwrap(), real_python());
    let environment = folder.path().join("environment");
    // It prints a package in the new environment, and any that lies within the standard library.
    let install = "
import glob, json, os, sys, venv
venv.create(sys.argv[1], symlinks=True, system_site_packages=True)
ours = glob.glob(sys.argv[1] + '/lib/*/site-packages')[0] + '/installed.py'
open(ours, 'w').close()
print(json.dumps([ours] + glob.glob(os.path.dirname(os.__file__) + '/site-packages/*/__init__.py')[:3]))
";
    let mut python = Command::new(real);
    python.args(["-I", "-c", install]).arg(&environment);
    let files = stdout(&python.assert().success());
    let before = format!(
        "from importlib.util import find_spec\nreadable = []\nfor file in {}:\n    \
        try: readable.append(open(file))\n    except PermissionError: pass",
        files.trim()
    );
    let source = telling(
        &before,
        "[find_spec('installed'), find_spec('pip'), readable]",
    );
    let mut command = game(folder.path(), "bot.py", &source);
    command.env("PODHRADI_PYTHON", environment.join("bin/python3"));
    assert_eq!(raised(&mut command), "[None, None, []]");
}

/// Runs `test` where a call of the kernel does nothing but give this error, or success for 0.
fn where_call_gives(call: libc::c_long, error: i32, test: impl FnOnce() + Send) {
    let (usual, ours) = (SeccompAction::Allow, SeccompAction::Errno(error as u32));
    let processor = std::env::consts::ARCH.try_into().unwrap();
    let filter = SeccompFilter::new([(call, Vec::new())].into(), usual, ours, processor);
    let filter = BpfProgram::try_from(filter.unwrap()).unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            seccompiler::apply_filter(&filter).unwrap();
            test();
        });
    });
}

#[test]
fn where_confinement_is_missing_or_does_not_hold_only_javascript_runs() {
    if !has_python() {
        return;
    }
    for (call, error, cause) in [
        (
            libc::SYS_landlock_create_ruleset,
            libc::ENOSYS,
            "Landlock is missing",
        ),
        (libc::SYS_seccomp, libc::EINVAL, "seccomp"),
        (
            libc::SYS_landlock_restrict_self,
            0,
            "could read a file, list a folder, inspect a process",
        ),
        (libc::SYS_seccomp, 0, "open a socket"),
    ] {
        where_call_gives(call, error, || {
            let folder = tempdir().unwrap();
            assert_refused(&mut asking(&folder), &[cause, "JavaScript"]);
            assert_eq!(raised(&mut javascript(&folder)), "it runs");
        });
    }
}
