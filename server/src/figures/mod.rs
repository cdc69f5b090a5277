//! Players' figures in hold'em. No step waits for them: finished hands are added to each player's
//! sums afterwards, once each, so a read costs the same however many there have been.

mod counting;
mod hand;
mod seasons;
mod sums;

pub use counting::{catch_up, count_backlogs};
pub use hand::tally;
pub use seasons::catch_up_season;
pub use sums::career;
