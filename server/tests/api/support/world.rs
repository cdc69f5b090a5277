//! A clock that moves only by hand, and seeds that repeat.

use std::time::Duration;

use parking_lot::Mutex;
use pete_server::plumbing::{World, lan::Interface};
use pete_shared::{
    seed::{GameRng, Seed},
    time::Timestamp,
};
use rand::Rng;

pub const A_NOON_IN_UTC: Timestamp = Timestamp(20_000 * 86_400_000 + 43_200_000);

pub struct TestWorld {
    now: Mutex<Timestamp>,
    seeds: Mutex<GameRng>,
}

impl TestWorld {
    pub fn at(now: Timestamp) -> Self {
        Self { now: now.into(), seeds: Seed::new([7; 32]).rng().into() }
    }

    pub fn advance(&self, by: Duration) {
        let mut now = self.now.lock();
        *now = *now + by;
    }
}

impl World for TestWorld {
    fn now(&self) -> Timestamp {
        *self.now.lock()
    }

    fn seed(&self) -> Seed {
        Seed::new(self.seeds.lock().random())
    }

    fn interfaces(&self) -> Vec<Interface> {
        let address = [192, 168, 1, 20].into();
        vec![Interface { name: "wlan0".to_owned(), address, tunnel: false }]
    }
}
