//! The files in a folder or a ZIP. Nothing is unpacked to the disk.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use podhradi_arena::{Script, ScriptLanguage};
use podhradi_game::decode_text;
use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;
use zip::ZipArchive;

use crate::failure::Failure;
use crate::input;

const MOST_FILES: usize = 20_000;
/// Of all scripts together.
const MOST_BYTES: usize = 64 << 20;
/// What editors, interpreters and macOS leave beside a pupil's work.
const CLUTTER: [&str; 4] = ["__MACOSX", "__pycache__", "node_modules", "venv"];

pub struct Entry {
    /// Its folders, and then its name.
    pub path: Vec<String>,
    pub content: Content,
}

pub enum Content {
    /// Or why it cannot be read.
    Script(Result<Script, String>),
    Folder,
    /// A hidden file, or a folder that is not looked into.
    Clutter,
    Other,
}

pub fn is_bundle(path: &Path) -> bool {
    path.is_dir() || (path.extension()).is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
}

/// In the order of their paths.
pub fn read(path: &Path) -> Result<Vec<Entry>, Failure> {
    let mut bundle = Bundle::default();
    let read = match path.is_dir() {
        true => bundle.add_folder(path),
        false => bundle.add_zip(path),
    };
    read.map_err(|cause| match cause.kind() {
        io::ErrorKind::NotFound => Failure::in_file(path, "no such file"),
        _ => Failure::in_file(path, cause),
    })?;
    let mut entries = bundle.entries;
    entries.sort_by(|one, other| one.path.cmp(&other.path));
    entries
        .dedup_by(|one, other| one.path == other.path && matches!(one.content, Content::Clutter));
    Ok(entries)
}

#[derive(Default)]
struct Bundle {
    entries: Vec<Entry>,
    bytes: usize,
}

impl Bundle {
    fn add_folder(&mut self, folder: &Path) -> io::Result<()> {
        let mut walk = WalkDir::new(folder).min_depth(1).into_iter();
        while let Some(entry) = walk.next() {
            let entry = entry?;
            let (file, is_folder) = (entry.path(), entry.file_type().is_dir());
            if is_folder && is_clutter(&entry.file_name().to_string_lossy()) {
                walk.skip_current_dir();
            }
            let name = file.strip_prefix(folder).unwrap_or(file).to_string_lossy();
            // Opening a pipe would wait for ever.
            self.add(&name, is_folder, || match file.is_file() {
                true => File::open(file),
                false => Err(io::Error::other("it is no ordinary file")),
            })?;
        }
        Ok(())
    }

    fn add_zip(&mut self, file: &Path) -> io::Result<()> {
        let damaged = |cause| io::Error::other(format!("it cannot be read as a ZIP: {cause}"));
        let mut archive = ZipArchive::new(BufReader::new(File::open(file)?)).map_err(damaged)?;
        let names = archive.file_names().map(|name| name.map(String::from));
        let names: Vec<_> = names.collect::<Result<_, _>>().map_err(damaged)?;
        for (index, name) in names.iter().enumerate() {
            let archive = &mut archive;
            self.add(name, name.ends_with(['/', '\\']), move || {
                archive.by_index(index).map_err(io::Error::other)
            })?;
        }
        Ok(())
    }

    fn add<R: Read>(
        &mut self,
        name: &str,
        is_folder: bool,
        open: impl FnOnce() -> io::Result<R>,
    ) -> io::Result<()> {
        // macOS writes a letter and its accent apart.
        let name = String::from_iter(name.nfc()).replace(char::is_control, " ");
        let parts = name
            .split(['/', '\\'])
            .filter(|part| !matches!(*part, "" | "."));
        let mut path: Vec<_> = parts.map(str::to_owned).collect();
        let content = if path.is_empty() {
            return Ok(());
        } else if let Some(depth) = path.iter().position(|part| is_clutter(part)) {
            path.truncate(depth + 1);
            Content::Clutter
        } else if is_folder {
            Content::Folder
        } else if let Some(language) = ScriptLanguage::of_path(&name) {
            let script = self.script(language, open);
            Content::Script(script.map_err(|cause| format!("{}: {cause}", path.join("/"))))
        } else {
            Content::Other
        };
        self.entries.push(Entry { path, content });
        if self.entries.len() > MOST_FILES || self.bytes > MOST_BYTES {
            let size = input::size(MOST_BYTES);
            return Err(io::Error::other(format!(
                "it may hold up to {MOST_FILES} files, with {size} of code in all"
            )));
        }
        Ok(())
    }

    fn script<R: Read>(
        &mut self,
        language: ScriptLanguage,
        open: impl FnOnce() -> io::Result<R>,
    ) -> io::Result<Script> {
        // Enough to be too long in any encoding.
        let (mut bytes, most) = (Vec::new(), 2 * Script::SOURCE_BYTES as u64 + 4);
        self.bytes += open()?.take(most).read_to_end(&mut bytes)?;
        Script::new(language, decode_text(&bytes)).map_err(io::Error::other)
    }
}

fn is_clutter(name: &str) -> bool {
    name.starts_with('.') || CLUTTER.contains(&name)
}
