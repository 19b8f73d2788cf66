//! Homework with no server: an assignment as a link's fragment, and the work as a file.

use podhradi_game::decode_text;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Assignment, Brief, Work};
use crate::link;
use crate::refusal::Refusal;

const FILE_VERSION: u64 = 1;

/// It has no seed, so the teacher's dice and mazes stay hidden.
#[derive(Serialize, Deserialize)]
#[serde(tag = "podhradi", rename = "assignment")]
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
struct Versioned<'a> {
    podhradi: &'static str,
    version: u64,
    #[serde(flatten)]
    file: &'a HomeworkFile,
}

impl HomeworkLink {
    /// The address within the application, fragment and all.
    pub fn address(assignment: &Assignment) -> String {
        let link = Self {
            key: assignment.key.clone(),
            revision: assignment.revision,
            brief: assignment.brief.clone(),
        };
        format!("/homework#{}", link::pack(&link))
    }

    pub fn read(fragment: &str) -> Result<Self, Refusal> {
        let link: Self = link::unpack(fragment)?;
        let brief = link.brief.validated()?;
        Ok(Self { brief, ..link })
    }
}

impl HomeworkFile {
    pub fn to_json(&self) -> String {
        let versioned = Versioned {
            podhradi: "homework",
            version: FILE_VERSION,
            file: self,
        };
        format!("{:#}\n", serde_json::json!(versioned))
    }

    pub fn read(bytes: &[u8]) -> Result<Self, Refusal> {
        if bytes.starts_with(b"PK\x03\x04") {
            return Err(Refusal::bad_input("homework-archive"));
        }
        let broken = || Refusal::bad_input("homework-broken-file");
        let value: Value = serde_json::from_str(&decode_text(bytes)).unwrap_or_default();
        let version = value["version"].as_u64();
        match version.filter(|_| value["podhradi"] == "homework") {
            Some(FILE_VERSION) => serde_json::from_value(value).map_err(|_| broken()),
            Some(newer) if newer > FILE_VERSION => Err(Refusal::bad_input("homework-newer")),
            _ => Err(broken()),
        }
    }
}
