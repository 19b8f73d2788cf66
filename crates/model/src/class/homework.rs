//! Homework with no server: an assignment as a link's fragment, and the work as a file.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use podhradi_game::decode_text;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::limits::LINK_BYTES;
use super::{Assignment, Brief, Work};
use crate::refusal::Refusal;

const VERSION: u64 = 1;

/// It has no seed, so the teacher's dice and mazes stay hidden.
#[derive(Serialize, Deserialize)]
pub struct HomeworkLink {
    pub key: String,
    pub revision: u32,
    #[serde(flatten)]
    pub brief: Brief,
}

#[derive(Serialize, Deserialize)]
pub struct HomeworkFile {
    /// The assignment's.
    pub key: String,
    pub title: String,
    /// The name that the pupil typed.
    pub pupil: String,
    /// When the work was checked, in Unix time by the pupil's clock.
    pub time: i64,
    #[serde(flatten)]
    pub work: Work,
}

#[derive(Serialize)]
struct Versioned<T> {
    podhradi: &'static str,
    version: u64,
    #[serde(flatten)]
    content: T,
}

fn write(format: &'static str, content: impl Serialize) -> Value {
    serde_json::json!(Versioned {
        podhradi: format,
        version: VERSION,
        content
    })
}

/// `broken` is the key of the refusal.
fn read<T: DeserializeOwned>(format: &str, text: &str, broken: &'static str) -> Result<T, Refusal> {
    let value: Value = serde_json::from_str(text).unwrap_or_default();
    match value["version"]
        .as_u64()
        .filter(|_| value["podhradi"] == format)
    {
        Some(VERSION) => serde_json::from_value(value).map_err(|_| Refusal::bad_input(broken)),
        Some(newer) if newer > VERSION => Err(Refusal::bad_input("homework-newer")),
        _ => Err(Refusal::bad_input(broken)),
    }
}

impl HomeworkLink {
    /// The address within the application, fragment and all.
    pub fn address(assignment: &Assignment) -> String {
        let link = Self {
            key: assignment.key.clone(),
            revision: assignment.revision,
            brief: assignment.brief.clone(),
        };
        let json = write("assignment", link).to_string();
        format!("/homework#{}", BASE64_URL_SAFE_NO_PAD.encode(json))
    }

    pub fn read(fragment: &str) -> Result<Self, Refusal> {
        if fragment.len() > LINK_BYTES {
            return Err(Refusal::too_large(LINK_BYTES));
        }
        // A message may leave its full stop or bracket on the link.
        let fragment = fragment.trim_end_matches(['.', ',', ')', '>', ' ']);
        let json = BASE64_URL_SAFE_NO_PAD.decode(fragment).unwrap_or_default();
        let link: Self = read(
            "assignment",
            &String::from_utf8_lossy(&json),
            "homework-broken-link",
        )?;
        let brief = link.brief.validated()?;
        Ok(Self { brief, ..link })
    }
}

impl HomeworkFile {
    pub fn to_json(&self) -> String {
        format!("{:#}\n", write("homework", self))
    }

    pub fn read(bytes: &[u8]) -> Result<Self, Refusal> {
        match bytes {
            [b'P', b'K', 3, 4, ..] => Err(Refusal::bad_input("homework-archive")),
            _ => read("homework", &decode_text(bytes), "homework-broken-file"),
        }
    }
}
