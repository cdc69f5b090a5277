//! Players' figures in hold'em. No step waits for them: finished hands are added to each player's
//! sums afterwards, once each, so a read costs the same however many there have been.

mod counting;
mod hand;

pub use counting::{catch_up, count_backlogs};
pub use hand::tally;
use pete_shared::protocol::{Career, GraphPoint};

use crate::model::HandTally;

/// A graph has at most this many points before its last.
const MOST_POINTS: u32 = 200;

/// How many hands apart the points are. It only ever doubles, so old points are never missing.
pub fn stride(hands: u32) -> u32 {
    hands.div_ceil(MOST_POINTS).next_power_of_two()
}

pub fn career(sum: &HandTally, mut graph: Vec<GraphPoint>) -> Career {
    if graph.last().map_or(0, |point| point.hands) < sum.hands {
        graph.push(sum.point());
    }
    Career { figures: sum.figures(), graph }
}
