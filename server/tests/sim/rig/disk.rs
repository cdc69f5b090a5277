//! One database, and each process's unreliable link to it.

use std::{
    collections::VecDeque,
    future::pending,
    ops::Deref,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
    time::Duration,
};

use parking_lot::Mutex;
use pete_server::{
    plumbing::World,
    store::{Access, Database, Pending, StoreError, Work},
};
use pete_shared::{protocol::Bank, seed::GameRng};
use rand::{Rng, seq::IndexedRandom};
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::Medium;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The database cannot be reached.
    Refuse,
    /// Every statement runs, and then the commit fails.
    RollBack,
    /// The commit is on disk, and its caller is told that it failed.
    Doubt,
    /// The commit is on disk, and the process dies before it hears.
    Crash,
}

impl Fault {
    pub const ALL: [Self; 4] = [Self::Refuse, Self::RollBack, Self::Doubt, Self::Crash];
}

#[derive(Default)]
pub struct Weather {
    /// What befalls the next writes, in order.
    pub planned: VecDeque<Option<Fault>>,
    /// The chance that any other piece of work meets a fault.
    pub fault_rate: f64,
    /// Whether work takes time, so that callers overtake each other.
    pub slow: bool,
    /// How long each write takes besides.
    pub write_time: Duration,
}

pub struct Disk {
    medium: Medium,
    rng: Mutex<GameRng>,
    pub weather: Mutex<Weather>,
    pub faults: Mutex<Vec<Fault>>,
    /// How many writing transactions the processes have asked for.
    pub transactions: AtomicU32,
}

/// So that a test can read or tamper behind the casino's back.
impl Deref for Disk {
    type Target = Medium;

    fn deref(&self) -> &Medium {
        &self.medium
    }
}

impl Disk {
    pub fn new(world: &dyn World, bank: Bank) -> Arc<Self> {
        Arc::new(Self {
            medium: Medium::new(bank),
            rng: world.seed().rng().into(),
            weather: Mutex::default(),
            faults: Mutex::default(),
            transactions: AtomicU32::default(),
        })
    }

    async fn delay(&self) {
        if self.weather.lock().slow {
            let millis = *[0, 1, 1, 2, 3, 5, 8, 20, 150].choose(&mut *self.rng.lock()).unwrap();
            sleep(Duration::from_millis(millis)).await;
        }
    }

    fn next_fault(&self, access: Access) -> Option<Fault> {
        let (mut weather, mut rng) = (self.weather.lock(), self.rng.lock());
        let planned = access.writes().then(|| weather.planned.pop_front()).flatten();
        let fault = planned.unwrap_or_else(|| {
            let (kinds, rate): (&[Fault], f64) = match access {
                Access::Write | Access::Batch | Access::Steps => (&Fault::ALL, weather.fault_rate),
                _ => (&[Fault::Refuse], weather.fault_rate / 4.0),
            };
            kinds.choose(&mut *rng).copied().filter(|_| rng.random_bool(rate))
        });
        self.faults.lock().extend(fault);
        fault
    }
}

/// One process's way to the disk. Once the process is dead, nothing that it asks ever returns.
pub struct Link {
    pub disk: Arc<Disk>,
    pub dead: CancellationToken,
}

impl Link {
    async fn travel(&self) {
        self.disk.delay().await;
        if self.dead.is_cancelled() {
            pending::<()>().await;
        }
    }
}

fn failure() -> Result<(), StoreError> {
    Err(StoreError::failed("a planted fault"))
}

impl Database for Link {
    fn run<'a>(&'a self, access: Access, work: Work<'a>) -> Pending<'a, ()> {
        Box::pin(async move {
            self.travel().await;
            let write_time = self.disk.weather.lock().write_time;
            if access.writes() && !write_time.is_zero() {
                sleep(write_time).await;
            }
            self.disk.transactions.fetch_add(access.writes().into(), Ordering::Relaxed);
            let fault = self.disk.next_fault(access);
            let work: Work<'a> = match fault {
                Some(Fault::Refuse) => return failure(),
                Some(Fault::RollBack) => Box::new(|db| {
                    let working = work(db);
                    Box::pin(async { working.await.and(failure()) })
                }),
                _ => work,
            };
            let outcome = self.disk.run(access, work);
            if fault == Some(Fault::Crash) {
                self.dead.cancel();
            }
            self.travel().await;
            if fault == Some(Fault::Doubt) { outcome.and(failure()) } else { outcome }
        })
    }
}

/// The auditor's way to the disk, which never fails or waits.
pub struct Direct(pub Arc<Disk>);

impl Database for Direct {
    fn run<'a>(&'a self, access: Access, work: Work<'a>) -> Pending<'a, ()> {
        Box::pin(async move { self.0.run(access, work) })
    }
}
