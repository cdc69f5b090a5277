//! Nights: home games, each with its own chips and as many tables as it needs.
//!
//! A command or deadline is one `update/`, which changes the night and its tables in one
//! transaction. A table that has news for its night brings the night's deadline forward.

mod facts;
mod night;
mod payments;
mod plan;
mod rights;
mod runtime;
mod scene;
mod update;
mod view;
mod weekly;

pub use facts::Facts;
pub use night::Night;
pub use payments::payments;
pub use rights::Asker;
pub use runtime::{Nights, Watching};
pub use update::Ask;
