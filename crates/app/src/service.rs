//! The application as a shell runs it. A restore opens it anew, so nothing in memory outlives its data.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Request, State};
use axum::response::{IntoResponse, Response};
use podhradi_model::Refusal;
use tokio::sync::Mutex;
use tower_service::Service as _;

use crate::app::App;
use crate::jobs::to_its_end;
use crate::rejection::Rejection;
use crate::shell::Shell;
use crate::store::backup::Backup;
use crate::store::{Store, StoreError};

/// The running application. Its clones are the same one.
#[derive(Clone)]
pub struct Service {
    shell: Arc<Shell>,
    /// Requests wait here during a restore.
    opened: Arc<Mutex<Option<Opened>>>,
}

struct Opened {
    app: App,
    store: Store,
    router: Router,
}

impl Service {
    /// Opens the application, and goes on with the work that its last run left unfinished.
    pub async fn open(shell: Shell) -> Result<Self, StoreError> {
        let service = Self {
            shell: Arc::new(shell),
            opened: Arc::default(),
        };
        service.ready(&mut *service.opened.lock().await).await?;
        Ok(service)
    }

    /// What answers the requests.
    pub fn router(&self) -> Router {
        Router::new().fallback(answer).with_state(self.clone())
    }

    /// Leaves long work to the next start. Call it before ending any bots, whose end would
    /// otherwise be stored as their fault.
    pub async fn suspend(&self) {
        if let Some(opened) = &*self.opened.lock().await {
            opened.app.suspend();
        }
    }

    pub(crate) async fn restore(self, backup: Backup) -> Result<(), Refusal> {
        to_its_end(async move {
            let mut opened = self.opened.lock().await;
            let Opened { app, store, .. } = self.ready(&mut opened).await?;
            store.restore(backup).await?;
            app.suspend();
            *opened = None;
            self.ready(&mut opened).await?;
            Ok(())
        })
        .await
    }

    /// If opening fails after a restore, each request tries again.
    async fn ready<'a>(&self, opened: &'a mut Option<Opened>) -> Result<&'a Opened, StoreError> {
        if let Some(opened) = opened {
            return Ok(opened);
        }
        let store = self.shell.store.fresh();
        let app = App::open(Shell {
            store: store.clone(),
            ..Shell::clone(&self.shell)
        });
        let app = app.await?;
        let router = app.router();
        Ok(opened.insert(Opened { app, store, router }))
    }
}

async fn answer(
    State(service): State<Service>,
    mut request: Request,
) -> Result<Response, Rejection> {
    let mut opened = service.opened.lock().await;
    let mut router = service.ready(&mut opened).await?.router.clone();
    drop(opened);
    request.extensions_mut().insert(service);
    Ok(router.call(request).await.into_response())
}
