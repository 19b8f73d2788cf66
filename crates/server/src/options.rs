use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use podhradi_arena::BotFactory;

/// How to run the server.
#[derive(Clone, Debug)]
pub struct ServerOptions {
    /// The folder for the database. It is made if need be.
    pub data: PathBuf,
    /// The port, where 0 is any free one. `None` is the default port, or another if that is taken.
    pub port: Option<u16>,
    /// Whether to listen on the local network too.
    pub share: bool,
    /// The address of a reverse proxy in front of the server.
    pub public_url: Option<String>,
    /// Whether to replace the key of the host's private link.
    pub new_key: bool,
    /// Outside bots to offer as opponents: each one's name and command.
    pub bots: BTreeMap<String, Arc<dyn BotFactory>>,
}

impl ServerOptions {
    /// A private server on the default port.
    pub fn new(data: impl Into<PathBuf>) -> Self {
        Self {
            data: data.into(),
            port: None,
            share: false,
            public_url: None,
            new_key: false,
            bots: BTreeMap::new(),
        }
    }
}
