//! Tells the other nodes what a commit changed. PostgreSQL delivers it only if the commit succeeds.
//!
//! A notification is the node's id and then words: `t` and a table's id, or `p` and a player's.

use std::time::Duration;

use futures::stream::{self, BoxStream, StreamExt};
use pete_shared::ids::TableId;
use sqlx::{Executor, postgres::PgListener};
use tokio::time::{Instant, sleep, timeout_at};

use super::{PATIENCE, pool, within};
use crate::{
    model::PlayerId,
    settings::PostgresUrl,
    store::{Db, LoggedStep, NodeId, StoreError},
};

const CHANNEL: &str = "pete";
/// A notification holds under 8,000 bytes, and a word takes at most 22.
const MOST_WORDS: usize = 350;
/// It tells a node that its connection is alive, and the others that the node is.
const PING: &str = "SELECT 'pete is serving'";
const PING_EVERY: Duration = Duration::from_secs(2);
const PING_PATIENCE: Duration = Duration::from_secs(5);
const RECONNECT_EVERY: Duration = Duration::from_millis(250);

pub enum Notification {
    Committed {
        node: NodeId,
        tables: Vec<TableId>,
        players: Vec<PlayerId>,
    },
    /// The connection was lost and is back. Anything may have been committed in between.
    Gap,
}

pub type Notifications = BoxStream<'static, Notification>;

impl Notification {
    fn read(payload: &str) -> Option<Self> {
        let (node, words) = payload.split_once(' ')?;
        let named = |mark: char| words.split(' ').filter_map(move |word| word.strip_prefix(mark));
        Some(Self::Committed {
            node: NodeId(node.parse().ok()?),
            tables: named('t').filter_map(|id| id.parse().ok()).collect(),
            players: named('p').filter_map(|id| id.parse().ok().map(PlayerId)).collect(),
        })
    }
}

impl Db<'_, '_> {
    /// Whether any node has been up and in touch for the last few seconds.
    pub(in crate::store) async fn is_being_served(&mut self) -> Result<bool, StoreError> {
        let sql = "SELECT COUNT(*) FROM pg_stat_activity WHERE datname = current_database()
                   AND query = $1 AND query_start > clock_timestamp() - interval '4 s'";
        Ok(self.is_postgres() && self.one(sql, &[&PING.to_owned()]).await?)
    }

    pub(in crate::store) async fn announce(
        &mut self,
        steps: &[LoggedStep<'_>],
        node: NodeId,
    ) -> Result<(), StoreError> {
        let tables = steps.iter().filter_map(|step| step.at).map(|(id, ..)| format!("t{id}"));
        let players = steps.iter().flat_map(|step| &step.report.touched);
        let words: Vec<String> = tables.chain(players.map(|id| format!("p{id}"))).collect();
        for words in words.chunks(MOST_WORDS) {
            let payload = format!("{} {}", node.0, words.join(" "));
            self.execute("SELECT pg_notify($1, $2)", &[&CHANNEL.to_owned(), &payload]).await?;
        }
        Ok(())
    }
}

/// It hears of every commit from now on, or of a gap.
pub(super) async fn listen(url: PostgresUrl) -> Result<Notifications, StoreError> {
    let notifications =
        stream::unfold((Listening::open(&url).await?, url), |(mut listening, url)| async {
            if let Some(notification) = listening.hear().await {
                return Some((notification, (listening, url)));
            }
            tracing::warn!("lost touch with the other nodes");
            drop(listening);
            loop {
                sleep(RECONNECT_EVERY).await;
                if let Ok(listening) = Listening::open(&url).await {
                    tracing::info!("back in touch with the other nodes");
                    return Some((Notification::Gap, (listening, url)));
                }
            }
        });
    Ok(notifications.boxed())
}

struct Listening {
    listener: PgListener,
    ping_at: Instant,
}

impl Listening {
    async fn open(url: &PostgresUrl) -> sqlx::Result<Self> {
        let mut listener = PgListener::connect_with(&pool(url, 1, "")).await?;
        listener.eager_reconnect(false);
        within(PATIENCE, listener.listen(CHANNEL)).await?;
        Ok(Self { listener, ping_at: Instant::now() + PING_EVERY })
    }

    /// `None` means that the connection is lost.
    async fn hear(&mut self) -> Option<Notification> {
        loop {
            let Ok(heard) = timeout_at(self.ping_at, self.listener.try_recv()).await else {
                within(PING_PATIENCE, (&mut self.listener).execute(PING)).await.ok()?;
                self.ping_at = Instant::now() + PING_EVERY;
                continue;
            };
            if let Some(notification) = Notification::read(heard.ok()??.payload()) {
                return Some(notification);
            }
        }
    }
}
