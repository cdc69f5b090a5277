//! One player's socket, in the binary protocol that the browser uses.

use std::net::SocketAddr;

use anyhow::{Context, bail};
use futures::{SinkExt, StreamExt};
use pete_shared::{
    ids::{CommandId, Version},
    protocol::{Action, ClientMessage, Command, Frame, ServerMessage, Watch, private},
};
use reqwest::header::{COOKIE, SEC_WEBSOCKET_PROTOCOL};
use tokio::net::TcpStream;
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{Message, client::IntoClientRequest, protocol::WebSocketConfig},
};

use super::server::Cookie;

pub struct Seat {
    socket: WebSocketStream<TcpStream>,
    sent: u64,
    /// Whether a deck has been sealed that it has given no seed for.
    pub owes_seed: bool,
}

impl Seat {
    pub async fn connect(address: SocketAddr, cookie: &Cookie) -> anyhow::Result<Self> {
        let mut request = format!("ws://{address}/ws").into_client_request()?;
        request.headers_mut().insert(COOKIE, cookie.0.clone());
        request.headers_mut().insert(SEC_WEBSOCKET_PROTOCOL, private::SUBPROTOCOL.parse()?);
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(1024);
        let (socket, _) = client_async_with_config(request, stream, Some(config)).await?;
        Ok(Self { socket, sent: 0, owes_seed: false })
    }

    /// Every command carries an id, as the browser's do.
    pub async fn send(&mut self, action: Action) -> anyhow::Result<()> {
        self.sent += 1;
        let id = Some(CommandId(format!("bench-{:010}", self.sent)));
        self.say(ClientMessage::Command(Command { id, action })).await
    }

    pub async fn watch_for_deals(&mut self) -> anyhow::Result<()> {
        self.say(ClientMessage::Watch(Watch { next_deal: true, ..Watch::default() })).await
    }

    async fn say(&mut self, message: ClientMessage) -> anyhow::Result<()> {
        Ok(self.socket.send(Message::binary(private::encode_request(message))).await?)
    }

    /// The next message, with its size in bytes. Dropping the wait loses none.
    pub async fn receive(&mut self) -> anyhow::Result<(ServerMessage, usize)> {
        match self.receive_any().await? {
            (ServerMessage::Error { error, .. }, _) => bail!("the server refused: {error}"),
            received => Ok(received),
        }
    }

    /// The same, where a refusal is no failure.
    pub async fn receive_any(&mut self) -> anyhow::Result<(ServerMessage, usize)> {
        loop {
            let frame = self.socket.next().await.context("the server closed a socket")??;
            if let Message::Binary(bytes) = frame {
                let message = private::decode_reply(&bytes)?;
                self.owes_seed |= matches!(message, ServerMessage::NextDeal { .. });
                return Ok((message, bytes.len()));
            }
        }
    }

    pub async fn frame_after(&mut self, version: Version) -> anyhow::Result<(Box<Frame>, usize)> {
        loop {
            if let (ServerMessage::Frame(frame), bytes) = self.receive().await?
                && frame.table.version > version
            {
                return Ok((frame, bytes));
            }
        }
    }
}
