//! The option `--data`.

use std::path::PathBuf;

use clap::Args;
use directories::ProjectDirs;

use crate::failure::Failure;

#[derive(Args)]
pub struct DataFolder {
    /// The folder for games and mazes [default: your user's data folder]
    #[arg(long, value_name = "DIR", env = "PODHRADI_DATA")]
    data: Option<PathBuf>,
}

impl DataFolder {
    pub fn path(&self) -> Result<PathBuf, Failure> {
        let usual = || ProjectDirs::from("", "", "podhradi").map(|it| it.data_local_dir().into());
        (self.data.clone().or_else(usual))
            .ok_or_else(|| Failure::new("this user has no home folder; name a folder with --data"))
    }
}
