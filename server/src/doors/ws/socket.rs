//! One open socket, from its greeting to its close.

use std::{error::Error, time::Duration};

use axum::extract::ws::{CloseCode, CloseFrame, Message, WebSocket, close_code};
use futures::SinkExt;
use governor::{DefaultDirectRateLimiter, clock::Clock};
use pete_shared::protocol::{ApiError, ClientMessage, Command, ServerMessage, TournamentView};
use tokio::time::{Instant, timeout};
use tokio_tungstenite::tungstenite;
use tokio_util::task::task_tracker::TaskTrackerToken;

use super::{
    v1,
    wire::{Unread, Wire},
};
use crate::{
    actions::{self, Casino, Done, signin_required},
    auth::Caller,
    doors::{
        body::too_large,
        connection::{Connection, Wakeup},
    },
    plumbing::Gated,
};

/// A phone's socket can die without closing. A quiet peer is pinged, and a silent one dropped.
const QUIET: Duration = Duration::from_secs(15);
const SILENT: Duration = Duration::from_secs(45);

struct Socket {
    socket: Gated<WebSocket>,
    wire: Wire,
    connection: Connection,
    heard: Instant,
    pace: Option<DefaultDirectRateLimiter>,
    close_code: CloseCode,
    _draining: TaskTrackerToken,
}

/// A future has room for each of its arguments twice, so this one is given only a box.
pub fn open(
    socket: WebSocket,
    wire: Wire,
    connection: Connection,
    greeting: Vec<ServerMessage>,
    draining: TaskTrackerToken,
) -> impl Future<Output = ()> {
    let mut open = Box::new(Socket {
        socket: Gated::new(socket),
        wire,
        pace: connection.casino.limits.socket_pace(),
        connection,
        heard: Instant::now(),
        close_code: close_code::NORMAL,
        _draining: draining,
    });
    async move {
        if open.send(greeting).await.is_some() {
            while open.turn().await.is_some() {}
        }
        Box::pin(open.close()).await;
    }
}

async fn perform(
    casino: &Casino,
    caller: &Caller,
    wire: Wire,
    command: Command,
) -> Result<Done, ApiError> {
    if wire == Wire::V1
        && let Some(table) = v1::table_joined(&command.action)
    {
        Box::pin(v1::check(casino, caller, table)).await?;
    }
    actions::perform(casino, caller, command).await
}

/// An `ack` alone would not say which night, tournament or club the command made.
async fn made(
    casino: &Casino,
    caller: &Caller,
    done: Done,
) -> Result<Option<ServerMessage>, ApiError> {
    Ok(match done {
        Done::Planned(id) => Some(ServerMessage::Night(
            actions::nights::view(casino, Some(caller), id).await?.into(),
        )),
        Done::Club(id) => {
            Some(ServerMessage::Club(actions::clubs::view(casino, Some(caller), id).await?.into()))
        }
        Done::Tournament(id) => {
            let view =
                actions::tournaments::answer(casino, caller, id, TournamentView::ENTRIES_PUSHED);
            Some(ServerMessage::Tournament(view.await?.into()))
        }
        _ => None,
    })
}

/// Each method answers `None` once the socket should close.
impl Socket {
    async fn close(&mut self) {
        let closing = self.connection.casino.closing.is_cancelled();
        let code = if closing { close_code::RESTART } else { self.close_code };
        let farewell = Message::Close(Some(CloseFrame { code, reason: "".into() }));
        timeout(Duration::from_secs(1), self.socket.inner.send(farewell)).await.ok();
    }

    async fn turn(&mut self) -> Option<()> {
        let mut messages = tokio::select! {
            wakeup = self.connection.wakeup() => match wakeup {
                Wakeup::Ping => Box::pin(self.ping()).await?,
                wakeup => self.connection.answer(wakeup).await?,
            },
            frame = self.socket.next() => match frame? {
                // Boxed so that a waiting socket does not hold the memory of a working one.
                Ok(frame) => Box::pin(self.receive(frame)).await?,
                Err(error) => return Box::pin(self.hang_up(&error)).await,
            },
        };
        if matches!(messages.first(), Some(ServerMessage::Frame(_)))
            && self.connection.may_ping_early()
        {
            messages.extend(Box::pin(self.ping()).await?);
        }
        self.send(messages).await
    }

    async fn ping(&mut self) -> Option<Vec<ServerMessage>> {
        match self.heard.elapsed() {
            silence if silence > SILENT => return None,
            silence if silence > QUIET => {
                self.socket.inner.feed(Message::Ping(Default::default())).await.ok()?
            }
            _ => {}
        }
        self.connection.answer(Wakeup::Ping).await
    }

    async fn hang_up(&mut self, error: &axum::Error) -> Option<()> {
        if let Some(tungstenite::Error::Capacity(_)) = error.source()?.downcast_ref() {
            self.close_code = close_code::SIZE;
            self.send(vec![ServerMessage::Error { id: None, error: too_large() }]).await;
        }
        None
    }

    async fn receive(&mut self, frame: Message) -> Option<Vec<ServerMessage>> {
        self.heard = Instant::now();
        let read = match frame {
            Message::Text(_) | Message::Binary(_) => self.wire.decode(&frame.into_data()),
            Message::Ping(_) | Message::Pong(_) => {
                self.keep_pace().await;
                return Some(Vec::new());
            }
            Message::Close(_) => return None,
        };
        if !matches!(
            (&read, self.connection.feed.caller()),
            (Ok(ClientMessage::Command(_)), Some(_))
        ) {
            self.keep_pace().await;
        }
        match read {
            Ok(ClientMessage::Command(command)) => self.command(command).await,
            Ok(ClientMessage::Watch(watch)) => Box::pin(self.connection.feed.watch(watch))
                .await
                .ok()
                .map(|()| self.connection.feed.take()),
            Ok(ClientMessage::Ping) => Some(vec![self.connection.ping()]),
            Err(Unread { id, error }) => Some(vec![ServerMessage::Error { id, error }]),
        }
    }

    /// A player's commands have their own limit. A flood of anything else is just read slowly.
    async fn keep_pace(&mut self) {
        while let Some((pace, Err(early))) = self.pace.as_ref().map(|pace| (pace, pace.check())) {
            tokio::time::sleep(early.wait_time_from(pace.clock().now())).await;
        }
    }

    async fn command(&mut self, command: Command) -> Option<Vec<ServerMessage>> {
        let (id, Connection { casino, feed, .. }) = (command.id.clone(), &mut self.connection);
        let outcome: Result<Done, ApiError> = match feed.caller() {
            Some(caller) => perform(casino, caller, self.wire, command).await,
            None => Err(signin_required()),
        };
        // What the command changed is waiting in the feed by now, and goes before its answer.
        feed.catch_up().await.ok()?;
        let mut messages = feed.take();
        let outcome = match (outcome, feed.caller()) {
            (Ok(done @ (Done::Planned(_) | Done::Club(_) | Done::Tournament(_))), Some(caller)) => {
                Box::pin(made(casino, caller, done)).await.map(|made| messages.extend(made))
            }
            (outcome, _) => outcome.map(drop),
        };
        messages.push(match outcome {
            Ok(()) => ServerMessage::Ack { id },
            Err(error) => ServerMessage::Error { id, error },
        });
        Some(messages)
    }

    async fn send(&mut self, messages: Vec<ServerMessage>) -> Option<()> {
        let wire = self.wire;
        for message in messages.into_iter().filter_map(|message| wire.encode(message)) {
            self.socket.inner.feed(message).await.ok()?;
        }
        self.socket.inner.flush().await.ok()
    }
}
