//! Styles, scripts and art, compiled into the binary.

use std::borrow::Cow;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::LazyLock;

use rust_embed::Embed;

#[derive(Embed)]
#[folder = "assets"]
struct Assets;

/// What `build.rs` has made. It is served as if it lay among the others.
const CODEMIRROR: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/codemirror.js"));

pub struct Asset {
    pub bytes: Cow<'static, [u8]>,
    pub media_type: String,
    /// Changes with the bytes.
    pub hash: u64,
}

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

pub fn file(path: &str) -> Option<Asset> {
    if path == "js/codemirror.js" {
        static HASH: LazyLock<u64> =
            LazyLock::new(|| BuildHasherDefault::<DefaultHasher>::new().hash_one(CODEMIRROR));
        return Some(Asset {
            bytes: CODEMIRROR.into(),
            media_type: "text/javascript".to_owned(),
            hash: *HASH,
        });
    }
    let file = Assets::get(path)?;
    Some(Asset {
        media_type: file.metadata.mimetype().to_owned(),
        hash: u64::from_le_bytes(*file.metadata.sha256_hash().first_chunk()?),
        bytes: file.data,
    })
}
