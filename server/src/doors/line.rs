//! What an open socket and an open event stream share: a feed, pings, and a place under the caps.

use std::{net::IpAddr, sync::Arc, time::Duration};

use futures::{
    StreamExt,
    stream::{self, BoxStream},
};
use pete_shared::protocol::{ApiError, PING_INTERVAL, ServerMessage, Watch};
use tokio::time::{Instant, MissedTickBehavior};

use crate::{
    actions::{Feed, News},
    auth::{Caller, SocketPermit},
    casino::Casino,
    gated::Gated,
};

/// How long a line can outlive a credential that has expired.
const RECHECK_CREDENTIAL: Duration = Duration::from_secs(60);

pub struct Line {
    pub casino: Arc<Casino>,
    pub feed: Feed,
    chimes: Gated<BoxStream<'static, Cue>>,
    checked: Instant,
    _permit: SocketPermit,
}

pub enum Cue {
    News(News),
    Ping,
    Closing,
}

/// Pings, until the server drains.
fn chimes(casino: &Casino) -> BoxStream<'static, Cue> {
    let mut pings = tokio::time::interval_at(Instant::now() + PING_INTERVAL, PING_INTERVAL);
    pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let pings = stream::poll_fn(move |context| pings.poll_tick(context).map(|_| Some(Cue::Ping)));
    pings.take_until(casino.closing.clone().cancelled_owned()).boxed()
}

impl Drop for Line {
    fn drop(&mut self) {
        self.casino.metrics.lines.dec();
    }
}

impl Line {
    pub async fn open(
        casino: Arc<Casino>,
        caller: Option<Caller>,
        address: IpAddr,
        watch: Watch,
    ) -> Result<Self, ApiError> {
        let permit = casino.limits.socket(caller.as_ref().map(Caller::id), address)?;
        let feed = Feed::open(casino.clone(), caller, watch).await?;
        if !feed.is_in_game() {
            casino.check_room()?;
        }
        let chimes = Gated::new(chimes(&casino));
        casino.metrics.lines.inc();
        Ok(Self { casino, feed, chimes, checked: Instant::now(), _permit: permit })
    }

    /// Dropping the wait loses nothing.
    pub async fn cue(&mut self) -> Cue {
        tokio::select! {
            biased;
            chime = self.chimes.next() => chime.unwrap_or(Cue::Closing),
            news = self.feed.next() => Cue::News(news),
        }
    }

    /// The messages that a cue calls for, or `None` when the line must end.
    pub async fn answer(&mut self, cue: Cue) -> Option<Vec<ServerMessage>> {
        match cue {
            Cue::Closing => None,
            Cue::News(news) => self.feed.tell(news).await.ok().map(|()| self.feed.take()),
            Cue::Ping => {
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
