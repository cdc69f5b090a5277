//! Machinery that knows nothing of the games or the database.

mod gated;
pub mod lan;
mod metrics;
mod notifier;
mod pace;
mod signal;
mod stall;
mod supervisor;
pub mod syntax;
pub mod text_file;
mod watched;
mod workers;
mod world;

pub use gated::Gated;
pub use metrics::{Census, Metrics};
pub use notifier::{Notifier, Subscriber};
pub use pace::Pace;
pub use stall::StallGuard;
pub use supervisor::Supervisor;
pub use watched::{Watched, WatchedEach, Watching};
pub use workers::{Pool, Workers};
pub use world::{Job, RealWorld, World};
