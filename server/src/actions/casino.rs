//! One running casino: everything that the actions share.

use std::sync::Arc;

use pete_shared::{
    protocol::{ApiError, ErrorCode, TableSummary},
    time::Timestamp,
};
use rand::Rng;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{cage::CageWatch, health::Health, presence::Presence};
use crate::{
    adventure::Adventure,
    auth::{Limits, Passwords, oidc::Provider},
    nights::Nights,
    plumbing::{Metrics, Notifier, Pace, Pool, Supervisor, Watched, World},
    preview::Painter,
    rounds::{self, Rounds},
    settings::Settings,
    store::{Batcher, FirstOutcome, Node, NodeId, Store, StoreError},
    tables::{Sweeper, Tables},
    tournaments::Tournaments,
};

/// One is being worked out, and the others wait.
const REVIEWS_AT_ONCE: usize = 4;

pub struct Casino {
    pub settings: Settings,
    pub store: Store,
    pub world: Arc<dyn World>,
    pub(super) node: Node,
    pub(super) tables: Tables,
    pub(super) nights: Nights,
    pub(super) tournaments: Arc<Tournaments>,
    pub(super) rounds: Arc<Rounds>,
    /// Its own, so that a flood of refusals is never ahead of a round's move.
    pub(super) refusals: Batcher<FirstOutcome>,
    pub(super) lobby: Watched<Vec<TableSummary>>,
    pub(super) presence: Presence,
    pub(crate) adventure: Adventure,
    pub(super) cage: parking_lot::Mutex<CageWatch>,
    /// The midnight that began the day of the last sweep.
    pub(super) day: parking_lot::Mutex<Timestamp>,
    pub(crate) provider: Option<Arc<Provider>>,
    pub(crate) limits: Limits,
    pub(crate) metrics: Metrics,
    pub(super) passwords: Passwords,
    pub(super) painter: Painter,
    /// Its own, so that reviews never take a thread from the bots.
    pub(super) coach: Pool,
    /// Cancelled when the server starts to drain.
    pub closing: CancellationToken,
    /// The open sockets, which a drain waits for.
    pub sockets: TaskTracker,
    pub(super) supervisor: Supervisor,
    pub(super) health: Health,
    pub(super) sweeper: tokio::sync::Mutex<Sweeper>,
}

impl Casino {
    /// Opens on a migrated store. Live tables load when they are first needed, and their
    /// deadlines get their grace now.
    pub async fn open(
        settings: Settings,
        store: Store,
        world: Arc<dyn World>,
    ) -> Result<Arc<Self>, StoreError> {
        let (id, notifier) = (NodeId(world.seed().rng().random()), Notifier::default());
        let node = Node { store: store.clone(), world: world.clone(), notifier, id };
        let tables = Tables::new(node.clone(), &settings);
        let mut notifications = store.listen().await?;
        let sweeper = Sweeper::start(tables.clone(), notifications.is_some()).await?.into();
        let (metrics, closing) = (Metrics::default(), CancellationToken::new());
        let casino = Arc::new(Self {
            limits: Limits::new(settings.rate_limit),
            passwords: Passwords::default(),
            coach: Pool::new(world.clone(), 1, REVIEWS_AT_ONCE),
            painter: Painter::new(settings.brand.name.clone()),
            presence: Presence::default(),
            lobby: Watched::paced(Pace::new(Vec::len, |_, _| false)),
            refusals: Batcher::start(node.clone()),
            nights: Nights::new(node.clone(), tables.clone(), settings.turn),
            tournaments: Tournaments::new(node.clone(), tables.clone(), &settings).into(),
            rounds: Rounds::new(node.clone(), &settings).into(),
            adventure: Adventure::new(node.clone(), settings.features().adventure),
            cage: Default::default(),
            day: world.now().start_of_day().into(),
            provider: settings.oidc.clone().map(Provider::new).map(Arc::new),
            sockets: TaskTracker::new(),
            supervisor: Supervisor {
                closing: closing.clone(),
                restarts: metrics.task_restarts.clone(),
            },
            health: Health::new(world.now()),
            closing,
            metrics,
            node,
            settings,
            store,
            world,
            tables,
            sweeper,
        });
        // So that the first flight's commitment is on show before anyone can bet.
        rounds::crash::sweep(&casino.rounds).await?;
        if notifications.is_some() {
            let tables = casino.tables.clone();
            casino
                .supervisor
                .spawn("follower", move || tables.clone().follow(notifications.take()));
        }
        Ok(casino)
    }

    /// Refuses a newcomer while the server is full or behind, so that those in a game can play on.
    pub fn check_capacity(&self) -> Result<(), ApiError> {
        if self.metrics.connections.get() < self.settings.max_connections.into()
            && !self.tables.is_behind()
        {
            return Ok(());
        }
        Err(ErrorCode::Unavailable.because("The casino is full just now. Try again in a minute."))
    }
}
