//! Reading the files named on the command line, where `-` is standard input.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use crate::failure::Failure;

/// Above the largest maze: 2048 × 2048 spies with full routes, in UTF-16.
const MAX_BYTES: usize = 96 << 20;

fn unreadable(path: &Path, error: &io::Error) -> Failure {
    match error.kind() {
        io::ErrorKind::NotFound => Failure::in_file(path, "no such file"),
        _ => Failure::in_file(path, error),
    }
}

pub fn open(path: &Path) -> Result<Box<dyn BufRead>, Failure> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin().lock()));
    }
    if path.is_dir() {
        return Err(Failure::in_file(path, "this is a folder, not a file"));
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

/// The whole of a file that is not empty, and may be as large as a maze.
pub fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    read_at_most(path, MAX_BYTES)
}

/// The whole of a file that is not empty, and within the limit of its format.
pub fn read_at_most(path: &Path, most: usize) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    let read = open(path)?.take(most as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|error| unreadable(path, &error))?;
    if bytes.len() > most {
        let cause = format!("it is larger than the limit of {}", size(most));
        return Err(Failure::in_file(path, cause));
    }
    if bytes.is_empty() {
        return Err(Failure::in_file(path, "the file is empty"));
    }
    Ok(bytes)
}
