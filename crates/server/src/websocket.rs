//! The application's channels, as WebSockets.

use axum::RequestExt;
use axum::extract::ws::{Message, WebSocket};
use axum::extract::{Request, WebSocketUpgrade};
use axum::middleware::Next;
use axum::response::Response;
use futures_util::future::BoxFuture;
use podhradi_app::shell::{Channel, ChannelRequest};
use tokio::time::{Instant, Interval, interval_at, timeout};

use crate::limits::{MESSAGE_BYTES, SILENCE};

/// Completes a handshake if its handler accepts. Other requests pass through.
pub async fn upgrade(mut request: Request, next: Next) -> Response {
    let Ok(upgrade) = request.extract_parts::<WebSocketUpgrade>().await else {
        return next.run(request).await;
    };
    let handler = ChannelRequest::attach(&mut request);
    let response = next.run(request).await;
    if response.status() != ChannelRequest::ACCEPTED {
        return response;
    }
    // The default buffers would take 256 KiB for each connection.
    (upgrade.read_buffer_size(1024).write_buffer_size(0))
        .max_message_size(MESSAGE_BYTES)
        .max_frame_size(MESSAGE_BYTES)
        .on_upgrade(async |socket| drop(handler.send(Box::new(SocketChannel::new(socket)))))
}

struct SocketChannel {
    socket: WebSocket,
    /// A browser answers them, so one that lives is never silent.
    pings: Interval,
    last_heard: Instant,
    is_unreadable: bool,
}

impl SocketChannel {
    fn new(socket: WebSocket) -> Self {
        Self {
            socket,
            pings: interval_at(Instant::now() + SILENCE / 3, SILENCE / 3),
            last_heard: Instant::now(),
            is_unreadable: false,
        }
    }

    async fn write(&mut self, message: Message) -> Option<()> {
        timeout(SILENCE, self.socket.send(message)).await.ok()?.ok()
    }

    /// A message that is too long or is not text comes empty, for the handler to refuse in words.
    async fn read(&mut self) -> Option<String> {
        while !self.is_unreadable && self.last_heard.elapsed() <= SILENCE {
            tokio::select! {
                _ = self.pings.tick() => self.write(Message::Ping(Default::default())).await?,
                message = self.socket.recv() => {
                    let message = message?;
                    (self.last_heard, self.is_unreadable) = (Instant::now(), message.is_err());
                    match message {
                        Ok(Message::Text(text)) => return Some(text.to_string()),
                        Ok(Message::Binary(_)) | Err(_) => return Some(String::new()),
                        Ok(Message::Ping(_) | Message::Pong(_)) => {}
                        Ok(Message::Close(_)) => break,
                    }
                }
            }
        }
        None
    }
}

impl Channel for SocketChannel {
    fn send(&mut self, message: String) -> BoxFuture<'_, Option<()>> {
        Box::pin(self.write(message.into()))
    }

    fn receive(&mut self) -> BoxFuture<'_, Option<String>> {
        Box::pin(self.read())
    }
}
