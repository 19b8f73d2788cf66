//! One client's connection, which it cannot keep by saying or reading nothing.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ConnectInfo;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{self, AsyncRead, AsyncWrite, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio_io_timeout::TimeoutWriter;

use crate::limits;

/// `doorstep` bounds how many are being told at once.
pub fn turn_away(mut stream: TcpStream, doorstep: &Arc<Semaphore>) {
    const BUSY: &[u8] =
        b"HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\nretry-after: 5\r\n\
        content-length: 22\r\n\r\nToo many connections.\n";
    let Ok(place) = doorstep.clone().try_acquire_owned() else {
        return;
    };
    tokio::spawn(tokio::time::timeout(Duration::from_secs(2), async move {
        let _place = place;
        stream.write_all(BUSY).await?;
        stream.shutdown().await?;
        // Closing with the request unread would reset the connection, and lose the answer.
        io::copy(&mut stream, &mut io::sink()).await
    }));
}

pub async fn converse(
    stream: TcpStream,
    peer: SocketAddr,
    router: axum::Router,
    _place: OwnedSemaphorePermit,
) {
    let _ = stream.set_nodelay(true);
    serve(stream, peer, router).await;
}

async fn serve(
    stream: impl AsyncRead + AsyncWrite + Send + 'static,
    peer: SocketAddr,
    router: axum::Router,
) {
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(limits::SILENCE));
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: hyper::Request<hyper::body::Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        router.call(request)
    });
    // A connection that breaks is the other side's business.
    let _ = hyper::server::conn::http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::SILENCE)
        // The longest address and its cookies fit, and all connections together stay small.
        .max_buf_size(160 << 10)
        .serve_connection(TokioIo::new(Box::pin(stream)), service)
        .with_upgrades()
        .await;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_client_that_never_reads_is_dropped_in_the_stated_time() {
        let (mut client, stream) = io::duplex(1024);
        client
            .write_all(b"GET / HTTP/1.1\r\nhost: localhost\r\n\r\n")
            .await
            .unwrap();
        let router = axum::Router::new().fallback(async || "x".repeat(1 << 20));
        let served = serve(stream, ([127, 0, 0, 1], 1).into(), router);
        let in_time = limits::SILENCE + Duration::from_secs(1);
        assert!(tokio::time::timeout(in_time, served).await.is_ok());
    }
}
