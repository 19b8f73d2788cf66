//! Errors and warnings about a maze file, each shown under its line.

use std::fmt::Display;
use std::io::Write;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use podhradi_maze::{Maze, Place, ReadError, Warning};

use crate::failure::Failure;
use crate::input;
use crate::wording::file_name;

/// Above the largest maze at one byte a character. Decoding an old code page takes three times as much.
const MOST_LEGACY_BYTES: usize = 40 << 20;

fn read(file: &Path) -> Result<Vec<u8>, Failure> {
    let bytes = input::read(file)?;
    let is_utf16 = matches!(bytes[..], [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
    if bytes.len() > MOST_LEGACY_BYTES && !is_utf16 && str::from_utf8(&bytes).is_err() {
        let cause = format!(
            "it is larger than the limit of {} MiB for a file that is not UTF-8 or UTF-16",
            MOST_LEGACY_BYTES >> 20
        );
        return Err(Failure::in_file(file, cause));
    }
    Ok(bytes)
}

/// Shows why a file cannot be read and returns the cause, so that a command can go on to the next.
pub fn read_bytes(file: &Path) -> Result<Vec<u8>, String> {
    read(file).map_err(|failure| {
        failure.print();
        match failure {
            Failure::Message(cause) => cause,
            Failure::ClosedPipe => String::new(),
        }
    })
}

/// The maze of a command that takes one file, or `None` once its fault has been shown.
pub fn read_maze(file: &Path, max_side: usize) -> Result<Option<Maze>, Failure> {
    let maze = Maze::read(&read(file)?, max_side);
    Ok(maze.inspect_err(|error| print_error(file, error)).ok())
}

pub fn print_error(file: &Path, error: &ReadError) {
    print(Level::ERROR, file, &error.problem, &error.place);
}

pub fn print_warning(file: &Path, warning: &Warning, place: &Place) {
    print(Level::WARNING, file, warning, place);
}

fn print(level: Level<'_>, file: &Path, cause: impl Display, place: &Place) {
    // A binary file must not get to drive the terminal.
    let visible = |symbol: char| {
        if symbol.is_control() && symbol != '\t' {
            '\u{fffd}'
        } else {
            symbol
        }
    };
    let text: String = place.text.chars().map(visible).collect();
    let offset = |column| {
        text.char_indices()
            .nth(column - 1)
            .map_or(text.len(), |(at, _)| at)
    };
    let span = offset(place.column)..offset(place.column + place.length);
    let snippet = Snippet::source(&text)
        .line_start(place.line)
        .path(file_name(file))
        .annotation(AnnotationKind::Primary.span(span));
    let report = [level.primary_title(cause.to_string()).element(snippet)];
    // With standard error closed there is nowhere left to complain.
    let _ = writeln!(anstream::stderr(), "{}", Renderer::styled().render(&report));
}
