//! The hold'em regulars: how they see a hand, how they learn, and how they are measured.
//!
//! Only the server links this crate, so the policy never reaches a browser.

pub mod abstraction;
pub mod arena;
mod choose;
mod policy;
pub mod push_fold;
mod regular;
mod sealed;
mod sight;
pub mod train;

pub use choose::{choose, choose_in_tournament};
pub use policy::Policy;
pub use regular::{Decision, Regular, Source};
pub use sealed::Damage;
pub use sight::Sight;
