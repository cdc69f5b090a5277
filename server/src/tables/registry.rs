//! Finds a table's task, starting it if this process has none.

use std::{collections::HashMap, num::NonZero, sync::Arc, thread, time::Duration};

use parking_lot::Mutex;
use pete_shared::{
    chips::Chips,
    ids::TableId,
    protocol::{ApiError, Bank, ErrorCode, TableBots},
};

use tokio::sync::{broadcast, mpsc, oneshot};

use super::{
    Onlooker, Order, Snapshot,
    committer::Committer,
    pulse::Pulse,
    task::{self, Mail, Obeyed, Request},
};
use crate::{
    auth::{Caller, Place, admit},
    model::{Funding, PlayerId},
    plumbing::{Notifier, Pool, World},
    settings::Settings,
    store::{Node, NodeId, Receipt, Store, queries},
};

const MAILBOX: usize = 64;
/// How many bots may be thinking, or waiting to, for each thread that they have.
const PLACES_A_THINKER: usize = 8;

/// A table as it stands, and every step after that.
pub struct Subscription {
    pub snapshot: Arc<Snapshot>,
    pub steps: broadcast::Receiver<Arc<Snapshot>>,
}

impl Subscription {
    pub fn has_lost_steps(&self) -> bool {
        self.steps.len() > task::BACKLOG
    }
}

#[derive(Clone)]
pub struct Tables(pub(super) Arc<Runtime>);

pub(super) struct Runtime {
    pub store: Store,
    pub world: Arc<dyn World>,
    pub notifier: Notifier,
    pub idle: Duration,
    pub bank: Bank,
    pub daily_house_win: Option<Chips>,
    pub node: NodeId,
    pub committer: Committer,
    pub thinkers: Pool,
    pub pulse: Mutex<Pulse>,
    pub tasks: Mutex<HashMap<TableId, mpsc::Sender<Mail>>>,
}

impl Runtime {
    /// Nobody with a chair can lose their place in a club, so only others are looked up.
    pub async fn admit(&self, table: &Snapshot, player: Option<PlayerId>) -> Result<(), ApiError> {
        if table.may_be_closed() && !player.is_some_and(|player| table.seats(player)) {
            let place = Place::Table(table.id);
            queries!(self.store.read, db => admit(&mut db, player, place).await).await?;
        }
        Ok(())
    }
}

impl Tables {
    pub fn new(Node { store, world, notifier, id: node }: Node, settings: &Settings) -> Self {
        let Settings { idle, bank, daily_house_win, .. } = *settings;
        // Bots get half of the cores, so that people's moves always have the rest.
        let threads = (thread::available_parallelism().map_or(1, NonZero::get) / 2).max(1);
        let committer = Committer::start(store.clone(), world.clone(), node);
        Self(Arc::new(Runtime {
            thinkers: Pool::new(world.clone(), threads, threads * PLACES_A_THINKER),
            store,
            world,
            notifier,
            idle,
            bank,
            daily_house_win,
            node,
            committer,
            pulse: Mutex::default(),
            tasks: Mutex::default(),
        }))
    }

    pub async fn order(
        &self,
        table: TableId,
        caller: &Caller,
        order: Order,
        receipt: Option<Receipt>,
    ) -> Result<Obeyed, ApiError> {
        let request =
            Box::new(Request { player: caller.id(), admin: caller.admin, order, receipt });
        self.ask(table, |answer| Mail::Order(request, answer)).await
    }

    /// Shows that the process is running. Once called, a gap of some seconds counts as an outage.
    pub fn beat(&self) {
        self.0.pulse.lock().beat(self.0.world.now());
    }

    /// Whether steps are waiting too long for the disk.
    pub fn is_behind(&self) -> bool {
        self.0.committer.lag.lock().is_behind(self.0.world.now())
    }

    pub async fn look(&self, table: TableId, who: Onlooker) -> Result<Subscription, ApiError> {
        let found = self.ask(table, Mail::Look).await?;
        self.admit(&found.snapshot, who.player).await?;
        Ok(found)
    }

    pub async fn bots(&self, table: TableId, who: Onlooker) -> Result<TableBots, ApiError> {
        Ok(self.look(table, who).await?.snapshot.bots(self.0.bank))
    }

    /// A loaded table answers with no read. `None` if there is no such table.
    pub async fn funding(&self, table: TableId) -> Result<Option<Funding>, ApiError> {
        self.ask(table, Mail::Funding).await
    }

    /// Refuses someone whom a closed club keeps from seeing the table.
    pub async fn admit(&self, table: &Snapshot, player: Option<PlayerId>) -> Result<(), ApiError> {
        self.0.admit(table, player).await
    }

    /// Has a table act on its deadlines. If its mailbox is full, the next sweep asks again.
    pub(super) fn wake(&self, table: TableId) {
        self.mailbox(table).try_send(Mail::Tick).ok();
    }

    /// Tells a table that another process has moved it, if it is loaded here.
    pub(super) async fn nudge(&self, table: TableId, mail: Mail) {
        let mailbox = self.0.tasks.lock().get(&table).cloned();
        if let Some(mailbox) = mailbox {
            mailbox.send(mail).await.ok();
        }
    }

    pub(super) async fn ask<T>(
        &self,
        table: TableId,
        mail: impl FnOnce(oneshot::Sender<Result<T, ApiError>>) -> Mail,
    ) -> Result<T, ApiError> {
        let (answer, answered) = oneshot::channel();
        let mut mail = mail(answer);
        // A task that closes its mailbox has left the map, so the next try starts another.
        while let Err(returned) = self.mailbox(table).send(mail).await {
            mail = returned.0;
        }
        let stopped = |_| Err(ErrorCode::Unavailable.because("The table stumbled. Try again."));
        answered.await.unwrap_or_else(stopped)
    }

    fn mailbox(&self, table: TableId) -> mpsc::Sender<Mail> {
        let mut tasks = self.0.tasks.lock();
        let start = || {
            let (mailbox, mail) = mpsc::channel(MAILBOX);
            tokio::spawn(task::run(self.0.clone(), table, mail));
            mailbox
        };
        tasks.entry(table).or_insert_with(start).clone()
    }
}
