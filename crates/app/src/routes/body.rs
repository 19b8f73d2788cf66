//! A request's body, held to a size and a time before any handler sees it.

use axum::body::{Body, HttpBody};
use http_body_util::BodyExt;
use podhradi_model::limits::{FORM_BYTES, SILENCE, UPLOADS};
use podhradi_model::{Refusal, Refused};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, SemaphorePermit};

use crate::jobs::Turns;
use crate::shell::runtime::timeout;

/// A client that is cut off while it sends sees a reset and not our reason. So we read on this far.
const PATIENCE_BYTES: usize = 32 << 20;

/// The places for large bodies, which bound the memory of them all. A member has one at a time, so
/// that none can hold them all by stalling.
pub struct Uploads {
    places: Semaphore,
    turns: Turns,
}

type UploadPermit<'a> = (OwnedSemaphorePermit, SemaphorePermit<'a>);

impl Default for Uploads {
    fn default() -> Self {
        Self {
            places: Semaphore::new(UPLOADS),
            turns: Turns::default(),
        }
    }
}

impl Uploads {
    async fn place(&self) -> Option<UploadPermit<'_>> {
        let turn = self.turns.own().acquire_owned().await.ok()?;
        Some((turn, self.places.acquire().await.ok()?))
    }
}

pub async fn receive(
    body: Body,
    most: usize,
    uploads: &Uploads,
) -> Result<(Body, Option<UploadPermit<'_>>), Refusal> {
    if body.is_end_stream() {
        return Ok((body, None));
    }
    let stalled = || Refusal::new(Refused::Malformed, "refused-stalled").detail(SILENCE.as_secs());
    timeout(SILENCE, read(body, most, uploads))
        .await
        .ok_or_else(stalled)?
}

async fn read(
    mut body: Body,
    most: usize,
    uploads: &Uploads,
) -> Result<(Body, Option<UploadPermit<'_>>), Refusal> {
    let (mut bytes, mut length, mut place) = (Vec::new(), 0, None);
    while let Some(frame) = body.frame().await {
        let frame = frame.map_err(|_| Refusal::new(Refused::Malformed, "refused-malformed"))?;
        let data = frame.into_data().unwrap_or_default();
        length += data.len();
        if length <= most {
            if length > FORM_BYTES && place.is_none() {
                place = uploads.place().await;
            }
            bytes.extend_from_slice(&data);
        } else if length > PATIENCE_BYTES {
            break;
        }
    }
    if length > most {
        return Err(Refusal::too_large(most));
    }
    Ok((bytes.into(), place))
}

#[cfg(test)]
mod tests {
    use futures_util::{FutureExt, StreamExt, future, stream};
    use podhradi_model::{Language, Visitor};

    use super::*;
    use crate::jobs::on_behalf_of;
    use crate::shell::runtime::{Instant, sleep};

    #[tokio::test(start_paused = true)]
    async fn one_who_stalls_many_uploads_holds_up_nobody_else() {
        let (uploads, large) = (Uploads::default(), vec![0; FORM_BYTES + 1]);
        let mut guest = Visitor::host(Language::default());
        (guest.is_host, guest.person) = (false, None);
        let stalled = (0..UPLOADS).map(|_| {
            let start = stream::iter([Ok::<_, std::io::Error>(large.clone())]);
            let body = Body::from_stream(start.chain(stream::pending()));
            on_behalf_of(&guest, receive(body, usize::MAX, &uploads))
        });
        let mut stalled = future::join_all(stalled);
        assert!((&mut stalled).now_or_never().is_none());
        let other = receive(large.clone().into(), usize::MAX, &uploads);
        assert!(other.now_or_never().is_some_and(|body| body.is_ok()));
    }

    #[tokio::test(start_paused = true)]
    async fn a_body_that_stalls_or_drips_is_refused_in_the_stated_time() {
        let drops = stream::repeat(()).then(async |()| {
            sleep(SILENCE / 3).await;
            Ok::<_, std::io::Error>("x")
        });
        let (start, uploads) = (Instant::now(), Uploads::default());
        let received = receive(Body::from_stream(drops), 100, &uploads).await;
        assert_eq!(received.unwrap_err().kind, Refused::Malformed);
        assert_eq!(start.elapsed().as_secs(), SILENCE.as_secs());
    }
}
