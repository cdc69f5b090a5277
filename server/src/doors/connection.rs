//! What an open socket and an open event stream share: a feed, pings, and a place under the caps.

use std::{
    net::IpAddr,
    pin::Pin,
    sync::Arc,
    task::{Context, Poll},
    time::Duration,
};

use futures::Stream;
use pete_shared::protocol::{ApiError, PING_INTERVAL, ServerMessage, Watch};
use tokio::time::{Instant, Sleep, sleep};
use tokio_util::sync::WaitForCancellationFutureOwned;

use super::assets;
use crate::{
    actions::{Casino, Feed, News},
    auth::{Caller, SocketPermit},
    plumbing::Gated,
};

/// How long a connection can outlive a credential that has expired.
const RECHECK_CREDENTIAL: Duration = Duration::from_secs(60);
/// After this long, a ping may go with other messages, and save a write of its own.
const EARLIEST_PING: Duration = Duration::from_secs(1);

pub struct Connection {
    pub casino: Arc<Casino>,
    pub feed: Feed,
    pings: Gated<Pings>,
    checked: Instant,
    _permit: SocketPermit,
}

pub enum Wakeup {
    News(News),
    Ping,
    Closing,
}

/// The times to ping, until the server drains.
struct Pings {
    due: Pin<Box<Sleep>>,
    closing: Pin<Box<WaitForCancellationFutureOwned>>,
}

impl Stream for Pings {
    type Item = ();

    fn poll_next(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<()>> {
        match self.closing.as_mut().poll(context) {
            Poll::Ready(()) => Poll::Ready(None),
            Poll::Pending => self.due.as_mut().poll(context).map(Some),
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.casino.metrics.connections.dec();
    }
}

impl Connection {
    pub async fn open(
        casino: Arc<Casino>,
        caller: Option<Caller>,
        address: IpAddr,
        watch: Watch,
    ) -> Result<Self, ApiError> {
        let permit = casino.limits.socket(caller.as_ref().map(Caller::id), address)?;
        let feed = Feed::open(casino.clone(), caller, watch).await?;
        if !feed.is_in_game() {
            casino.check_capacity()?;
        }
        let closing = Box::pin(casino.closing.clone().cancelled_owned());
        let pings = Gated::new(Pings { due: Box::pin(sleep(PING_INTERVAL)), closing });
        casino.metrics.connections.inc();
        Ok(Self { casino, feed, pings, checked: Instant::now(), _permit: permit })
    }

    /// The first messages to send.
    pub fn greeting(&mut self) -> Vec<ServerMessage> {
        assets::with_build(self.feed.take())
    }

    /// Dropping the wait loses nothing.
    pub async fn wakeup(&mut self) -> Wakeup {
        tokio::select! {
            biased;
            ping = self.pings.next() => ping.map_or(Wakeup::Closing, |()| Wakeup::Ping),
            news = self.feed.next() => Wakeup::News(news),
        }
    }

    /// The messages that a wakeup calls for, or `None` when the connection must end.
    pub async fn answer(&mut self, wakeup: Wakeup) -> Option<Vec<ServerMessage>> {
        match wakeup {
            Wakeup::Closing => None,
            Wakeup::News(news) => self.feed.tell(news).await.ok().map(|()| self.feed.take()),
            Wakeup::Ping => {
                self.pings.inner.due.as_mut().reset(Instant::now() + PING_INTERVAL);
                if self.checked.elapsed() >= RECHECK_CREDENTIAL {
                    self.checked = Instant::now();
                    Box::pin(self.feed.check_credential()).await.ok()?;
                }
                Some(vec![self.ping()])
            }
        }
    }

    pub fn may_ping_early(&self) -> bool {
        let pinged: Instant = self.pings.inner.due.deadline() - PING_INTERVAL;
        pinged.elapsed() >= EARLIEST_PING
    }

    pub fn ping(&self) -> ServerMessage {
        ServerMessage::Ping { now_ms: self.casino.world.now() }
    }
}
