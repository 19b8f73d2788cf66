//! Styles, scripts and art, compiled into the binary.

use rust_embed::{Embed, EmbeddedFile};

#[derive(Embed)]
#[folder = "assets"]
struct Assets;

/// The text of a file under `assets/`, to be put inline.
pub fn text(path: &str) -> String {
    let file = Assets::get(path);
    debug_assert!(file.is_some(), "there is no asset {path}");
    file.map(|file| String::from_utf8_lossy(&file.data).into_owned())
        .unwrap_or_default()
}

/// The names of the files in a folder under `assets/`.
pub fn names(folder: &str) -> impl Iterator<Item = String> {
    Assets::iter()
        .filter_map(move |path| Some(path.strip_prefix(folder)?.strip_prefix('/')?.to_owned()))
}

pub fn file(path: &str) -> Option<EmbeddedFile> {
    Assets::get(path)
}
