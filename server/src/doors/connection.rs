//! What an open socket and an open event stream share: a feed, pings, and a place under the caps.

use std::{net::IpAddr, sync::Arc, time::Duration};

use futures::{
    StreamExt,
    stream::{self, BoxStream},
};
use pete_shared::protocol::{ApiError, PING_INTERVAL, ServerMessage, Watch};
use tokio::time::{Instant, MissedTickBehavior};

use super::assets;
use crate::{
    actions::{Casino, Feed, News},
    auth::{Caller, SocketPermit},
    plumbing::Gated,
};

/// How long a connection can outlive a credential that has expired.
const RECHECK_CREDENTIAL: Duration = Duration::from_secs(60);

pub struct Connection {
    pub casino: Arc<Casino>,
    pub feed: Feed,
    pings: Gated<BoxStream<'static, Wakeup>>,
    checked: Instant,
    _permit: SocketPermit,
}

pub enum Wakeup {
    News(News),
    Ping,
    Closing,
}

/// Pings, until the server drains.
fn pings(casino: &Casino) -> BoxStream<'static, Wakeup> {
    let mut pings = tokio::time::interval_at(Instant::now() + PING_INTERVAL, PING_INTERVAL);
    pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let pings =
        stream::poll_fn(move |context| pings.poll_tick(context).map(|_| Some(Wakeup::Ping)));
    pings.take_until(casino.closing.clone().cancelled_owned()).boxed()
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
        let pings = Gated::new(pings(&casino));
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
            ping = self.pings.next() => ping.unwrap_or(Wakeup::Closing),
            news = self.feed.next() => Wakeup::News(news),
        }
    }

    /// The messages that a wakeup calls for, or `None` when the connection must end.
    pub async fn answer(&mut self, wakeup: Wakeup) -> Option<Vec<ServerMessage>> {
        match wakeup {
            Wakeup::Closing => None,
            Wakeup::News(news) => self.feed.tell(news).await.ok().map(|()| self.feed.take()),
            Wakeup::Ping => {
                if self.checked.elapsed() >= RECHECK_CREDENTIAL {
                    self.checked = Instant::now();
                    Box::pin(self.feed.check_credential()).await.ok()?;
                }
                Some(vec![self.ping()])
            }
        }
    }

    pub fn ping(&self) -> ServerMessage {
        ServerMessage::Ping { now_ms: self.casino.world.now() }
    }
}
