//! Reading the files named on the command line, where `-` is standard input.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use podhradi_game::{decode_text, text_encoding};

use crate::failure::{Failure, Outcome};

/// Above the largest maze: 2048 × 2048 spies with full routes, in UTF-16.
const MAX_BYTES: u64 = 96 << 20;

/// What messages call the file.
pub fn name(path: &Path) -> String {
    if path == Path::new("-") {
        "standard input".to_owned()
    } else {
        path.display().to_string()
    }
}

fn unreadable(path: &Path, error: &io::Error) -> Failure {
    match error.kind() {
        io::ErrorKind::NotFound => Failure::in_file(path, "no such file"),
        _ if path.is_dir() => Failure::in_file(path, "this is a folder, not a file"),
        _ => Failure::in_file(path, error),
    }
}

fn open(path: &Path) -> Result<Box<dyn BufRead>, Failure> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin().lock()));
    }
    let file = File::open(path).map_err(|error| unreadable(path, &error))?;
    Ok(Box::new(BufReader::new(file)))
}

fn check_size(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    if bytes.len() as u64 > MAX_BYTES {
        let cause = format!("it is larger than the limit of {} MiB", MAX_BYTES >> 20);
        return Err(Failure::in_file(path, cause));
    }
    Ok(())
}

/// The whole of a file that is not empty.
pub fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    let read = open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes);
    read.map_err(|error| unreadable(path, &error))?;
    check_size(path, &bytes)?;
    if bytes.is_empty() {
        return Err(Failure::in_file(path, "the file is empty"));
    }
    Ok(bytes)
}

/// Hands `answer` each line that is not blank, as it arrives, so a script can hold a dialogue
/// over a pipe. The first failure stops it, and its message gains the file and the line.
pub fn for_each_line(
    path: &Path,
    mut answer: impl FnMut(&str) -> Result<Outcome, Failure>,
) -> Result<Outcome, Failure> {
    let mut reader = open(path)?;
    let head = reader
        .fill_buf()
        .map_err(|error| unreadable(path, &error))?;
    // In UTF-16 a line does not end on a byte, so such a file is read whole.
    let comes_in_lines = text_encoding(head).is_ascii_compatible();
    let mut outcome = None;
    let mut number = 0;
    loop {
        let (mut chunk, mut limited) = (Vec::new(), reader.by_ref().take(MAX_BYTES + 1));
        let read = if comes_in_lines {
            limited.read_until(b'\n', &mut chunk)
        } else {
            limited.read_to_end(&mut chunk)
        };
        read.map_err(|error| unreadable(path, &error))?;
        check_size(path, &chunk)?;
        if chunk.is_empty() {
            return outcome.ok_or_else(|| Failure::in_file(path, "the file is empty"));
        }
        let text = decode_text(&chunk).replace("\r\n", "\n");
        for line in text.split_terminator(['\n', '\r']) {
            number += 1;
            if line.trim().is_empty() {
                continue;
            }
            let answered = answer(line).map_err(|failure| match failure {
                Failure::Message(cause) => {
                    Failure::in_file(path, format!("line {number}: {cause}"))
                }
                Failure::ClosedPipe => failure,
            })?;
            outcome = outcome.max(Some(answered));
        }
    }
}
