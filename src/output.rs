//! Writing results. Nothing here panics on a closed pipe, as `println!` would.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use anstyle::{AnsiColor, Style};
use serde::Serialize;

use crate::failure::Failure;

/// Prints a line for people. Colours are dropped unless a terminal shows them.
pub fn line(text: impl Display) -> Result<(), Failure> {
    Ok(writeln!(anstream::stdout().lock(), "{text}")?)
}

/// Prints one JSON object on one line.
pub fn json(value: &impl Serialize) -> Result<(), Failure> {
    let mut bytes = serde_json::to_vec(value).map_err(Failure::new)?;
    bytes.push(b'\n');
    Ok(io::stdout().lock().write_all(&bytes)?)
}

/// Prints a warning to standard error.
pub fn warning(text: impl Display) {
    const WARNING: Style = AnsiColor::Yellow.on_default().bold();
    let _ = writeln!(anstream::stderr(), "{WARNING}warning:{WARNING:#} {text}");
}

pub fn note(text: impl Display) {
    const NOTE: Style = Style::new().bold();
    let _ = writeln!(anstream::stderr(), "{NOTE}note:{NOTE:#} {text}");
}

/// Writes a whole file, or standard output for `-`. A failure leaves an existing file as it was.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    write(path, bytes, false)
}

/// Like [`write_file`], for a file that only its owner may read.
pub fn write_private_file(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    write(path, bytes, true)
}

fn write(path: &Path, bytes: &[u8], is_private: bool) -> Result<(), Failure> {
    if path == Path::new("-") {
        let mut stdout = io::stdout().lock();
        return Ok(stdout.write_all(bytes).and_then(|()| stdout.flush())?);
    }
    replace(path, bytes, is_private).map_err(|error| {
        // The error's own text would name the temporary file, which the user never asked for.
        let cause = match error.kind() {
            io::ErrorKind::NotFound => "its folder does not exist".to_owned(),
            other => other.to_string(),
        };
        Failure::new(format!("cannot write {}: {cause}", path.display()))
    })
}

/// Writes a whole file. A failure leaves an existing one as it was.
pub fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace(path, bytes, false)
}

fn replace(path: &Path, bytes: &[u8], is_private: bool) -> io::Result<()> {
    // Follows a link, so that the file behind it is the one replaced.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let existing = path.metadata().ok();
    if existing.as_ref().is_some_and(|found| !found.is_file()) {
        return std::fs::write(path, bytes);
    }
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty());
    let (folder, builder) = (folder.unwrap_or(Path::new(".")), tempfile::Builder::new());
    // A temporary file's own permissions are private.
    let mut temporary = match is_private {
        true => builder.tempfile_in(folder)?,
        false => builder.make_in(folder, |name| std::fs::File::create_new(name))?,
    };
    temporary.write_all(bytes)?;
    if let Some(existing) = existing.filter(|_| !is_private) {
        temporary
            .as_file()
            .set_permissions(existing.permissions())?;
    }
    temporary.as_file().sync_all()?;
    temporary.persist(path)?;
    Ok(())
}
