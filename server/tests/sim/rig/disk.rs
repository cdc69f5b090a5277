//! One SQLite database in memory, and each process's unreliable link to it.

use std::{collections::VecDeque, future::pending, sync::Arc, time::Duration};

use futures::executor::block_on;
use parking_lot::Mutex;
use pete_server::{
    store::{Access, Connection, Database, Pending, StoreError, Work, prepare},
    world::World,
};
use pete_shared::{protocol::Bank, seed::GameRng};
use rand::{Rng, seq::IndexedRandom};
use sqlx::{AssertSqlSafe, Connection as _, FromRow, sqlite::SqliteRow};
use tokio::{task::unconstrained, time::sleep};
use tokio_util::sync::CancellationToken;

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
}

pub struct Disk {
    connection: Mutex<Connection>,
    rng: Mutex<GameRng>,
    pub weather: Mutex<Weather>,
    pub faults: Mutex<Vec<Fault>>,
}

/// SQLite answers from another thread. Blocking on it keeps the paused clock still and every
/// other task waiting, which is what makes a seed repeat exactly.
fn at_once<T>(work: impl Future<Output = T>) -> T {
    block_on(unconstrained(work))
}

impl Disk {
    pub fn new(world: &dyn World, bank: Bank) -> Arc<Self> {
        let mut connection = at_once(Connection::connect("sqlite::memory:")).unwrap();
        at_once(prepare(&mut connection, bank)).unwrap();
        Arc::new(Self {
            connection: connection.into(),
            rng: world.seed().rng().into(),
            weather: Mutex::default(),
            faults: Mutex::default(),
        })
    }

    /// Reads or tampers behind the casino's back.
    pub fn sql<T: for<'r> FromRow<'r, SqliteRow> + Send + Unpin>(&self, sql: &str) -> Vec<T> {
        let query = sqlx::query_as(AssertSqlSafe(sql));
        at_once(query.fetch_all(&mut *self.connection.lock())).unwrap()
    }

    pub fn run_sql(&self, sql: &str) {
        at_once(sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut *self.connection.lock())).unwrap();
    }

    pub fn number(&self, sql: &str) -> i64 {
        self.sql::<(Option<i64>,)>(sql)[0].0.unwrap_or(0)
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
                Access::Write | Access::Steps => (&Fault::ALL, weather.fault_rate),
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
            let fault = self.disk.next_fault(access);
            let work: Work<'a> = match fault {
                Some(Fault::Refuse) => return failure(),
                Some(Fault::RollBack) => Box::new(|db| {
                    let working = work(db);
                    Box::pin(async { working.await.and(failure()) })
                }),
                _ => work,
            };
            let outcome = at_once(access.run(&mut self.disk.connection.lock(), work));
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
        Box::pin(async move { at_once(access.run(&mut self.0.connection.lock(), work)) })
    }
}
