//! Fetches CodeMirror from npm and bundles it, all inside `OUT_DIR`. Where that cannot be done the
//! bundle is empty, and the workshop's editor is a plain text field.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, io};

const SOURCES: [&str; 3] = ["package.json", "package-lock.json", "codemirror.js"];

fn main() -> io::Result<()> {
    for name in SOURCES {
        println!("cargo::rerun-if-changed=codemirror/{name}");
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let scratch = out.join("npm");
    let bundle = bundle(&scratch).unwrap_or_else(|cause| {
        println!("cargo::warning=The bots' editor will be a plain text field: {cause}");
        println!(
            "cargo::warning=For the full editor, make Node and npm work, then build afresh \
             (in a checkout, after `cargo clean -p podhradi-pages`, with `--release` if you use it)."
        );
        Vec::new()
    });
    // What cannot be removed only takes room.
    fs::remove_dir_all(scratch).ok();
    fs::write(out.join("codemirror.js"), bundle)
}

fn bundle(scratch: &Path) -> io::Result<Vec<u8>> {
    fs::create_dir_all(scratch)?;
    for name in SOURCES {
        fs::write(
            scratch.join(name),
            fs::read(Path::new("codemirror").join(name))?,
        )?;
    }
    npm(scratch, &["ci", "--ignore-scripts", "--no-audit"])?;
    npm(scratch, &["run", "bundle"])?;
    fs::read(scratch.join("bundle.js"))
}

fn npm(folder: &Path, arguments: &[&str]) -> io::Result<()> {
    let output = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" })
        .args(arguments)
        .args(["--cache=cache", "--no-update-notifier", "--loglevel=error"])
        // With no network, npm would keep the build waiting for many minutes.
        .args(["--fetch-retries=0", "--fetch-timeout=30000"])
        .env("NODE_DISABLE_COMPILE_CACHE", "1")
        .current_dir(folder)
        .stdin(Stdio::null())
        .output()
        .map_err(|error| io::Error::other(format!("npm did not start ({error})")))?;
    if output.status.success() {
        return Ok(());
    }
    let said = String::from_utf8_lossy(&output.stderr);
    let cause = said.lines().next().unwrap_or_default();
    Err(io::Error::other(format!("npm failed ({cause})")))
}
