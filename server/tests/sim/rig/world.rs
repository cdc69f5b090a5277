//! Time that moves only when every task waits, and randomness that one number repeats.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use parking_lot::Mutex;
use pete_server::plumbing::{Job, World};
use pete_shared::{
    seed::{GameRng, Seed},
    time::Timestamp,
};
use rand::Rng;
use tokio::{runtime::Handle, time::Instant};

const EPOCH: Timestamp = Timestamp(1_800_000_000_000);

pub struct SimWorld {
    /// Its clock is the paused one, whichever runtime is asking.
    runtime: Handle,
    began: Instant,
    /// How far the wall clock has been stepped, in milliseconds: in all, and at the most.
    stepped: Mutex<(i64, i64)>,
    rng: Mutex<GameRng>,
    /// Makes the next shuffle panic, as a bug in an engine would.
    pub booby_trap: AtomicBool,
    /// While there is a list, slow work waits in it.
    pub held: Mutex<Option<Vec<Job>>>,
    jobs: AtomicU32,
}

impl SimWorld {
    pub fn new(seed: u64) -> Self {
        let rng = Mutex::new(Seed::numbered(seed).rng());
        Self {
            runtime: Handle::current(),
            began: Instant::now(),
            stepped: Mutex::default(),
            rng,
            booby_trap: AtomicBool::new(false),
            held: Mutex::default(),
            jobs: AtomicU32::default(),
        }
    }

    /// Sets the wall clock forwards or back. Timers run on as they were.
    pub fn step_clock(&self, millis: i64) {
        let (by, most) = &mut *self.stepped.lock();
        *by += millis;
        *most = (*most).max(*by);
    }

    /// No reading of the clock has been later than this.
    pub fn latest(&self) -> Timestamp {
        self.read(self.stepped.lock().1)
    }

    /// Makes up for every step back, so that no deadline is further off than it was set to be.
    pub fn mend_clock(&self) {
        let (by, most) = &mut *self.stepped.lock();
        *by = *most;
    }

    fn read(&self, stepped: i64) -> Timestamp {
        let _inside = self.runtime.enter();
        Timestamp(EPOCH.0 + stepped) + self.began.elapsed()
    }
}

impl World for SimWorld {
    fn now(&self) -> Timestamp {
        self.read(self.stepped.lock().0)
    }

    fn seed(&self) -> Seed {
        assert!(!self.booby_trap.swap(false, Ordering::Relaxed), "a planted panic");
        Seed::new(self.rng.lock().random())
    }

    /// A thread would finish at no fixed moment, so work is done on the spot. Most of it is lost,
    /// as if it had panicked, which tries the fallback and keeps an evening quick.
    fn run_aside(&self, job: Job) {
        if let Some(held) = &mut *self.held.lock() {
            held.push(job);
        } else if self.jobs.fetch_add(1, Ordering::Relaxed) % 8 == 3 {
            job();
        }
    }
}
