//! The hold'em regulars: how they see a hand, how they learn and search, and how they are measured.
//!
//! Only the server links this crate, so the policy never reaches a browser.

pub mod abstraction;
pub mod arena;
mod choose;
pub mod coach;
mod policy;
pub mod push_fold;
pub mod range;
mod regular;
mod sealed;
pub mod search;
mod sight;
pub mod solver;
pub mod train;

pub use choose::{Question, choose, choose_gently, choose_in_tournament};
pub use policy::Policy;
pub use regular::{Decision, Regular, Source};
pub use sealed::Damage;
pub use sight::Sight;
