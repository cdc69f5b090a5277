//! The time, randomness, threads and network that the server runs on, behind a seam so that tests
//! own them.

use std::time::{SystemTime, UNIX_EPOCH};

use pete_shared::{seed::Seed, time::Timestamp};
use rand::{RngCore, TryRngCore, rngs::OsRng};

use super::lan::Interface;

pub type Job = Box<dyn FnOnce() + Send>;

pub trait World: Send + Sync {
    fn now(&self) -> Timestamp;

    /// A seed that nobody could guess from any other.
    fn seed(&self) -> Seed;

    /// Starts slow work on a thread where it holds up no task.
    fn run_aside(&self, job: Job) {
        tokio::task::spawn_blocking(job);
    }

    /// As they are now, since a laptop changes networks.
    fn interfaces(&self) -> Vec<Interface> {
        Vec::new()
    }
}

pub struct RealWorld;

impl World for RealWorld {
    fn now(&self) -> Timestamp {
        Timestamp(0) + SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
    }

    fn seed(&self) -> Seed {
        // No hand may be dealt without the operating system's randomness, so its loss is fatal.
        let mut bytes = [0; 32];
        OsRng.unwrap_err().fill_bytes(&mut bytes);
        Seed::new(bytes)
    }

    fn interfaces(&self) -> Vec<Interface> {
        Interface::all()
    }
}
