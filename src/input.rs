//! Reading the files named on the command line, where `-` is standard input.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use podhradi_game::{decode_text, text_encoding};

use crate::failure::Failure;

/// Above the largest maze: 2048 × 2048 spies with full routes, in UTF-16.
const MAX_BYTES: usize = 96 << 20;
/// A line, or the whole of a file whose lines do not end in a byte for a new line.
const MAX_CHUNK_BYTES: usize = 32 << 20;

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

/// A limit as messages give it.
pub fn size(bytes: usize) -> String {
    match bytes >> 20 {
        0 => format!("{} KiB", bytes >> 10),
        mebibytes => format!("{mebibytes} MiB"),
    }
}

fn check_size(path: &Path, bytes: &[u8], most: usize) -> Result<(), Failure> {
    if bytes.len() > most {
        let cause = format!("it is larger than the limit of {}", size(most));
        return Err(Failure::in_file(path, cause));
    }
    Ok(())
}

/// The whole of a file that is not empty, and may be as large as a maze.
pub fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    read_at_most(path, MAX_BYTES)
}

/// The whole of a file that is not empty, and within the limit of its format.
pub fn read_at_most(path: &Path, most: usize) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    let read = open(path)?.take(most as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|error| unreadable(path, &error))?;
    check_size(path, &bytes, most)?;
    if bytes.is_empty() {
        return Err(Failure::in_file(path, "the file is empty"));
    }
    Ok(bytes)
}

/// Hands `take` each line with its number, as it arrives.
pub fn for_each_line(
    path: &Path,
    mut take: impl FnMut(usize, &str) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut reader = open(path)?;
    let head = reader
        .fill_buf()
        .map_err(|error| unreadable(path, &error))?;
    // In UTF-16 a line does not end on a byte, so such a file is read whole.
    let comes_in_lines = text_encoding(head).is_ascii_compatible();
    let mut number = 0;
    loop {
        let (mut chunk, mut limited) =
            (Vec::new(), reader.by_ref().take(MAX_CHUNK_BYTES as u64 + 1));
        let read = if comes_in_lines {
            limited.read_until(b'\n', &mut chunk)
        } else {
            limited.read_to_end(&mut chunk)
        };
        read.map_err(|error| unreadable(path, &error))?;
        check_size(path, &chunk, MAX_CHUNK_BYTES)?;
        if chunk.is_empty() {
            return Ok(());
        }
        let text = decode_text(&chunk).replace("\r\n", "\n");
        for line in text.split_terminator(['\n', '\r']) {
            number += 1;
            take(number, line)?;
        }
    }
}
