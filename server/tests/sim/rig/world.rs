//! Time that moves only when every task waits, and randomness that one number repeats.

use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::Mutex;
use pete_server::plumbing::World;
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
    rng: Mutex<GameRng>,
    /// Makes the next shuffle panic, as a bug in an engine would.
    pub booby_trap: AtomicBool,
}

impl SimWorld {
    pub fn new(seed: u64) -> Self {
        let rng = Mutex::new(Seed::numbered(seed).rng());
        Self {
            runtime: Handle::current(),
            began: Instant::now(),
            rng,
            booby_trap: AtomicBool::new(false),
        }
    }
}

impl World for SimWorld {
    fn now(&self) -> Timestamp {
        let _inside = self.runtime.enter();
        EPOCH + self.began.elapsed()
    }

    fn seed(&self) -> Seed {
        assert!(!self.booby_trap.swap(false, Ordering::Relaxed), "a planted panic");
        Seed::new(self.rng.lock().random())
    }
}
