//! The socket, kept open. A command that was not answered is sent again under the same id.

use std::time::Duration;

use anyhow::{Context, anyhow};
use futures::{SinkExt, StreamExt};
use pete_shared::{
    ids::{CommandId, NightRef, TableRef, TournamentRef},
    protocol::{ApiError, ClientMessage, Command, JSON_SUBPROTOCOL, PING_INTERVAL, ServerMessage},
};
use tokio::{
    net::TcpStream,
    sync::mpsc,
    time::{sleep, timeout},
};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{ClientRequestBuilder, Error, Message},
};
use url::Url;

use crate::plumbing::{RealWorld, World};

/// The server pings, so a connection this quiet is dead.
const SILENCE: Duration = PING_INTERVAL.saturating_mul(3);
const FIRST_RETRY: Duration = Duration::from_millis(250);
const SLOWEST_RETRY: Duration = Duration::from_secs(4);

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub struct Endpoint {
    /// The casino's origin.
    pub site: String,
    pub invitation: Option<TableRef>,
    pub night: Option<NightRef>,
    pub tournament: Option<TournamentRef>,
    request: ClientRequestBuilder,
}

enum Failure {
    Passing(anyhow::Error),
    /// Trying again would get the same answer.
    Final(anyhow::Error),
}

impl Endpoint {
    pub fn new(typed: &str, token: &str) -> anyhow::Result<Self> {
        let example = "write the address as in https://casino.example or http://127.0.0.1:8080";
        let url =
            Url::parse(typed.trim()).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let url = url.context(example)?;
        let site = url.origin().ascii_serialization();
        let address = format!("{}/ws", site.replacen("http", "ws", 1)).parse().context(example)?;
        let request = ClientRequestBuilder::new(address)
            .with_header("authorization", format!("Bearer {}", token.trim()))
            .with_sub_protocol(JSON_SUBPROTOCOL);
        let invitation = url.path().strip_prefix("/table/").map(|id| TableRef(id.to_owned()));
        let named = |page: &str| Some(url.path().strip_prefix(page)?.split('/').next()?.to_owned());
        let (night, tournament) =
            (named("/night/").map(NightRef), named("/tournament/").map(TournamentRef));
        Ok(Self { site, invitation, night, tournament, request })
    }

    async fn connect(&self) -> Result<Socket, Failure> {
        let connecting = connect_async_with_config(self.request.clone(), None, true);
        match timeout(SILENCE, connecting).await {
            Ok(Ok((socket, _))) => Ok(socket),
            Ok(Err(Error::Http(reply))) => {
                let body = reply.body().as_deref().unwrap_or_default();
                Err(match serde_json::from_slice::<ApiError>(body) {
                    Ok(refusal) => {
                        let why = anyhow!(refusal.error.replace(char::is_control, " "));
                        if refusal.code.is_temporary() {
                            Failure::Passing(why)
                        } else {
                            Failure::Final(why)
                        }
                    }
                    Err(_) => Failure::Passing(anyhow!("it answered {}", reply.status())),
                })
            }
            Ok(Err(error)) => Err(Failure::Passing(anyhow!(error.to_string()))),
            Err(_) => Err(Failure::Passing(anyhow!("it did not answer"))),
        }
    }
}

pub enum Heard {
    Message(ServerMessage),
    /// It is being opened again.
    Lost,
}

pub struct Connection {
    outgoing: mpsc::UnboundedSender<ClientMessage>,
    heard: mpsc::UnboundedReceiver<anyhow::Result<Heard>>,
}

impl Connection {
    /// A first try that fails is more likely a wrong address than a fault, so it is not repeated.
    pub async fn open(endpoint: Endpoint) -> anyhow::Result<Self> {
        let socket =
            endpoint.connect().await.map_err(|(Failure::Passing(why) | Failure::Final(why))| {
                why.context(format!("cannot enter {}", endpoint.site))
            })?;
        let ((outgoing, to_send), (tell, heard)) =
            (mpsc::unbounded_channel(), mpsc::unbounded_channel());
        tokio::spawn(
            Reconnector { to_send, tell, watch: None, unanswered: Vec::new() }
                .run(endpoint, socket),
        );
        Ok(Self { outgoing, heard })
    }

    pub fn send(&self, mut message: ClientMessage) {
        if let ClientMessage::Command(command) = &mut message {
            command.id = Some(CommandId(RealWorld.seed().to_hex()));
        }
        self.outgoing.send(message).ok();
    }

    pub async fn hear(&mut self) -> anyhow::Result<Heard> {
        self.heard.recv().await.context("the connection has ended")?
    }
}

struct Reconnector {
    to_send: mpsc::UnboundedReceiver<ClientMessage>,
    tell: mpsc::UnboundedSender<anyhow::Result<Heard>>,
    watch: Option<ClientMessage>,
    unanswered: Vec<Command>,
}

impl Reconnector {
    async fn run(mut self, endpoint: Endpoint, mut socket: Socket) -> Option<()> {
        loop {
            self.talk(&mut socket).await;
            self.tell.send(Ok(Heard::Lost)).ok()?;
            let mut wait = FIRST_RETRY;
            socket = loop {
                sleep(wait).await;
                match endpoint.connect().await {
                    Ok(socket) => break socket,
                    Err(Failure::Passing(_)) => wait = SLOWEST_RETRY.min(wait * 2),
                    Err(Failure::Final(why)) => return self.tell.send(Err(why)).ok(),
                }
            };
        }
    }

    /// Returns when the connection is lost.
    async fn talk(&mut self, socket: &mut Socket) -> Option<()> {
        let again = self.unanswered.iter().cloned().map(ClientMessage::Command);
        for message in self.watch.clone().into_iter().chain(again) {
            send(socket, &message).await?;
        }
        loop {
            tokio::select! {
                message = self.to_send.recv() => {
                    let message = message?;
                    match &message {
                        ClientMessage::Command(command) => self.unanswered.push(command.clone()),
                        _ => self.watch = Some(message.clone()),
                    }
                    send(socket, &message).await?;
                }
                frame = timeout(SILENCE, socket.next()) => self.receive(&frame.ok()??.ok()?.into_data())?,
            }
        }
    }

    fn receive(&mut self, frame: &[u8]) -> Option<()> {
        // A newer server may say things that this release does not know.
        let Ok(message) = serde_json::from_slice(frame) else { return Some(()) };
        if let ServerMessage::Ack { id } | ServerMessage::Error { id, .. } = &message {
            self.unanswered.retain(|command| command.id != *id);
        }
        self.tell.send(Ok(Heard::Message(message))).ok()
    }
}

async fn send(socket: &mut Socket, message: &ClientMessage) -> Option<()> {
    let text = Message::text(serde_json::to_string(message).ok()?);
    timeout(SILENCE, socket.send(text)).await.ok()?.ok()
}
