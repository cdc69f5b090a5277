//! What nights and tournaments have in common.

mod gathering;
mod listing;
mod named;
mod outcome;
mod prompt;
mod start_time;

pub use gathering::{Gathering, follow_seat, is_just_planned, with_gathering};
pub use listing::listing;
pub use named::NamedButton;
pub use outcome::{Payments, podium_step};
pub use prompt::prompt;
pub use start_time::{StartTime, time_zone};

use crate::chunks::Draw;

/// What one adds to the page of each of its tables.
#[derive(Clone, Copy)]
pub struct TableParts {
    /// A button in the bar.
    pub tool: Draw,
    /// What stands over the felt.
    pub strip: Draw,
}
