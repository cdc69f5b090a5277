//! One running casino: everything that the actions share.

use std::{sync::Arc, time::Duration};

use pete_shared::{
    protocol::{ApiError, ErrorCode, TableSummary},
    round::crash,
};
use rand::Rng;
use tokio::time::MissedTickBehavior;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    actions::{self, cage::CageWatch},
    adventure::{self, Adventure},
    auth::{Limits, Passwords, oidc::Provider},
    board::Board,
    hub::Hub,
    metrics::Metrics,
    rounds,
    settings::Settings,
    store::{NodeId, Store, StoreError, queries},
    tables::{Sweeper, Tables},
    teller::Teller,
    world::World,
};

/// How late a deadline can fire, and how soon the lobby shows a change.
const SWEEP_INTERVAL: Duration = Duration::from_millis(250);
const TIDY_INTERVAL: Duration = Duration::from_secs(60);

pub struct Casino {
    pub settings: Settings,
    pub store: Store,
    pub world: Arc<dyn World>,
    pub(crate) tables: Tables,
    pub(crate) hub: Hub,
    pub(crate) teller: Teller,
    pub(crate) lobby: Board<Vec<TableSummary>>,
    pub(crate) crash: Board<crash::Room>,
    pub(crate) adventure: Adventure,
    pub(crate) cage: parking_lot::Mutex<CageWatch>,
    pub(crate) provider: Option<Arc<Provider>>,
    pub(crate) limits: Limits,
    pub(crate) metrics: Metrics,
    pub(crate) passwords: Passwords,
    /// Cancelled when the server starts to drain.
    pub closing: CancellationToken,
    /// The open sockets, which a drain waits for.
    pub sockets: TaskTracker,
    sweeper: tokio::sync::Mutex<Sweeper>,
}

impl Casino {
    /// Opens on a migrated store. Live tables load when they are first needed, and their
    /// deadlines get their grace now.
    pub async fn open(
        settings: Settings,
        store: Store,
        world: Arc<dyn World>,
    ) -> Result<Arc<Self>, StoreError> {
        let hub = Hub::default();
        let node = NodeId(world.seed().rng().random());
        let teller = Teller { store: store.clone(), world: world.clone(), hub: hub.clone(), node };
        let tables = Tables::new(teller.clone(), settings.idle, settings.daily_house_win);
        let bulletins = store.listen().await?;
        let sweeper = Sweeper::start(tables.clone(), bulletins.is_some()).await?.into();
        let casino = Arc::new(Self {
            limits: Limits::new(settings.rate_limit),
            metrics: Metrics::default(),
            passwords: Passwords::default(),
            lobby: Board::default(),
            crash: Board::default(),
            adventure: Adventure::default(),
            cage: Default::default(),
            provider: settings.oidc.clone().map(Provider::new).map(Arc::new),
            teller,
            closing: CancellationToken::new(),
            sockets: TaskTracker::new(),
            settings,
            store,
            world,
            tables,
            hub,
            sweeper,
        });
        // So that the first flight's commitment is on show before anyone can bet.
        rounds::crash::sweep(&casino).await?;
        if let Some(bulletins) = bulletins {
            let following = casino.tables.clone().follow(bulletins);
            tokio::spawn(casino.closing.clone().run_until_cancelled_owned(following));
        }
        Ok(casino)
    }

    /// Wakes every table and round with something due or new, minds the cage, and refreshes
    /// what is being watched.
    pub async fn sweep(&self) -> Result<(), StoreError> {
        let tables = self.sweeper.lock().await.sweep().await;
        let rounds = rounds::sweep(self).await;
        let cage = actions::cage::sweep(self).await;
        let edition = self.adventure.edition.refresh(adventure::board::edition(self)).await;
        let lobby = self.lobby.refresh(actions::lobby::front_room(self)).await;
        tables.and(rounds).and(cage).and(edition).and(lobby)
    }

    /// Refuses a newcomer while the server is full or behind, so that those in a game can play on.
    pub fn check_room(&self) -> Result<(), ApiError> {
        if self.metrics.lines.get() < self.settings.max_connections.into()
            && !self.tables.is_behind()
        {
            return Ok(());
        }
        Err(ErrorCode::Unavailable.because("The casino is full just now. Try again in a minute."))
    }

    /// Whether the database answers.
    pub async fn check_health(&self) -> Result<(), StoreError> {
        queries!(self.store.read, db => db.last_step().await).await.map(drop)
    }

    /// Forgets what has outlived its use.
    pub async fn tidy(&self) -> Result<(), StoreError> {
        self.limits.forget_quiet_callers();
        self.store.prune(self.world.now()).await
    }

    /// Sweeps and tidies until the server drains.
    pub async fn keep_house(self: Arc<Self>) {
        let [mut sweeps, mut tidies] = [SWEEP_INTERVAL, TIDY_INTERVAL].map(|period| {
            let mut interval = tokio::time::interval(period);
            interval.set_missed_tick_behavior(MissedTickBehavior::Delay);
            interval
        });
        loop {
            let done = tokio::select! {
                () = self.closing.cancelled() => return,
                _ = sweeps.tick() => self.sweep().await,
                _ = tidies.tick() => self.tidy().await,
            };
            if let Err(error) = done {
                self.metrics.housekeeping_failures.inc();
                tracing::warn!(%error, "housekeeping failed, and will be tried again");
            }
        }
    }
}
