use std::io;
use std::path::PathBuf;

use podhradi_app::StoreError;

/// Why the server could not start.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    /// Another server holds the data folder.
    #[error("Podhradí is already running with the data folder {}, at {address}", folder.display())]
    AlreadyRunning {
        /// The data folder.
        folder: PathBuf,
        /// Where the other server answers.
        address: String,
    },
    /// The data folder or its database cannot be used.
    #[error("cannot use the data folder {}: {cause}", folder.display())]
    Data {
        /// The data folder.
        folder: PathBuf,
        /// What is wrong with it.
        cause: String,
    },
    /// The port cannot be had.
    #[error("cannot listen on port {port}: {cause}")]
    Port {
        /// The port that was asked for.
        port: u16,
        /// The system's reason.
        cause: io::Error,
    },
    /// The public URL is not of the form that we can serve.
    #[error(
        "the public URL {0:?} must be a scheme and a host with no path, such as https://games.example.org"
    )]
    PublicUrl(String),
    /// The system gave us no threads.
    #[error("cannot start the server's threads: {0}")]
    Threads(io::Error),
}

impl StartError {
    pub(crate) fn data(folder: &std::path::Path, cause: StoreError) -> Self {
        Self::Data {
            folder: folder.to_owned(),
            cause: cause.to_string(),
        }
    }
}
