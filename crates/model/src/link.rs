//! The one form of a link's fragment: versioned JSON, compressed, in Base64.

use std::io::Read;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};
use podhradi_maze::Walls;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::limits::{LINK_BYTES, UPLOAD_BYTES};
use crate::refusal::{Refusal, Refused};

/// The page that opens a [`Linked`].
pub const ADDRESS: &str = "/link";

const VERSION: u64 = 1;

/// What people send each other. Each holds the text of its usual file.
#[derive(Serialize, Deserialize)]
#[serde(tag = "podhradi", rename_all = "kebab-case")]
pub enum Linked {
    Maze {
        name: String,
        walls: Walls,
        file: String,
    },
    Board {
        #[serde(default)]
        name: String,
        file: String,
    },
    Game {
        game: String,
        file: String,
    },
}

impl Linked {
    /// The address within the application, fragment and all. What would not open is refused.
    pub fn address(&self) -> Result<String, Refusal> {
        let json = versioned(self);
        let fragment = (json.len() <= UPLOAD_BYTES).then(|| compress(&json));
        let fragment = fragment.filter(|fragment| fragment.len() <= LINK_BYTES);
        let fragment = fragment.ok_or_else(|| too_large("link-too-large"))?;
        Ok(format!("{ADDRESS}#{fragment}"))
    }
}

fn versioned(content: &impl Serialize) -> String {
    let mut value = json!(content);
    value["version"] = VERSION.into();
    value.to_string()
}

fn compress(json: &str) -> String {
    let mut bytes = Vec::new();
    ZlibEncoder::new(json.as_bytes(), Compression::best())
        .read_to_end(&mut bytes)
        .expect("compressing in memory cannot fail");
    BASE64_URL_SAFE_NO_PAD.encode(bytes)
}

/// `content` is an object that names its kind in the field `podhradi`.
pub(crate) fn pack(content: &impl Serialize) -> String {
    compress(&versioned(content))
}

pub fn unpack<T: DeserializeOwned>(fragment: &str) -> Result<T, Refusal> {
    if fragment.len() > LINK_BYTES {
        return Err(too_large("link-too-long"));
    }
    // A message may leave its full stop or bracket on the link, which a browser may escape.
    let is_base64 = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
    let fragment = fragment.split(|letter| !is_base64(letter)).next();
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(fragment.unwrap_or_default());
    let (bytes, mut json) = (bytes.map_err(|_| broken())?, Vec::new());
    let mut unpacked = ZlibDecoder::new(&bytes[..]).take(UPLOAD_BYTES as u64 + 1);
    if unpacked.read_to_end(&mut json).map_err(|_| broken())? > UPLOAD_BYTES {
        let refusal = Refusal::new(Refused::TooLarge, "link-holds-too-much");
        return Err(refusal.detail(UPLOAD_BYTES >> 20));
    }
    let value: Value = serde_json::from_slice(&json).map_err(|_| broken())?;
    match value["version"].as_u64() {
        Some(VERSION) => serde_json::from_value(value).map_err(|_| broken()),
        Some(newer) if newer > VERSION => Err(Refusal::bad_input("link-newer")),
        _ => Err(broken()),
    }
}

pub fn broken() -> Refusal {
    Refusal::bad_input("link-broken")
}

fn too_large(code: &'static str) -> Refusal {
    Refusal::new(Refused::TooLarge, code).detail(LINK_BYTES >> 10)
}
