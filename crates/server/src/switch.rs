use std::io;

use tokio::sync::{mpsc, oneshot};

/// Whether to share, and where to say how that went.
pub type SharingRequest = (bool, oneshot::Sender<io::Result<()>>);

/// Moves the listener from another task.
pub struct SharingSwitch(pub mpsc::Sender<SharingRequest>);

impl SharingSwitch {
    pub async fn set(&self, shared: bool) -> io::Result<()> {
        let (reply, outcome) = oneshot::channel();
        self.0
            .send((shared, reply))
            .await
            .map_err(io::Error::other)?;
        outcome.await.map_err(io::Error::other)?
    }
}
