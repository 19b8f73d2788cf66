//! A request's body, held to a size and a time before any handler sees it.

use axum::body::{Body, HttpBody};
use http_body_util::BodyExt;
use podhradi_pages::limits::{FORM_BYTES, SILENCE};
use podhradi_pages::refusal::{Refusal, Refused};
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::timeout;

/// A client that is cut off while it sends sees a reset and not our reason. So we read on this far.
const PATIENCE_BYTES: usize = 32 << 20;

/// A large body takes one of the places in `uploads`, which bounds the memory of them all.
pub async fn receive(
    body: Body,
    most: usize,
    uploads: &Semaphore,
) -> Result<(Body, Option<SemaphorePermit<'_>>), Refusal> {
    if body.is_end_stream() {
        return Ok((body, None));
    }
    let stalled = |_| Refusal::new(Refused::Malformed, "refused-stalled").detail(SILENCE.as_secs());
    timeout(SILENCE, read(body, most, uploads))
        .await
        .map_err(stalled)?
}

async fn read(
    mut body: Body,
    most: usize,
    uploads: &Semaphore,
) -> Result<(Body, Option<SemaphorePermit<'_>>), Refusal> {
    let (mut bytes, mut length, mut place) = (Vec::new(), 0, None);
    while let Some(frame) = body.frame().await {
        let frame = frame.map_err(|_| Refusal::new(Refused::Malformed, "refused-malformed"))?;
        let data = frame.into_data().unwrap_or_default();
        length += data.len();
        if length <= most {
            if length > FORM_BYTES && place.is_none() {
                place = uploads.acquire().await.ok();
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
    use futures_util::{StreamExt, stream};

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_body_that_stalls_or_drips_is_refused_in_the_stated_time() {
        let drops = stream::repeat(()).then(async |()| {
            tokio::time::sleep(SILENCE / 3).await;
            Ok::<_, std::io::Error>("x")
        });
        let (start, uploads) = (tokio::time::Instant::now(), Semaphore::new(1));
        let received = receive(Body::from_stream(drops), 100, &uploads).await;
        assert_eq!(received.unwrap_err().kind, Refused::Malformed);
        assert_eq!(start.elapsed().as_secs(), SILENCE.as_secs());
    }
}
