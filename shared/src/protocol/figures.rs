//! How people have played hold'em: over a night, a season or their whole time here.

use serde::{Deserialize, Serialize};

use super::Net;

/// How often a player did something, out of the times that they could have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Rate {
    pub times: u32,
    pub chances: u32,
}

impl Rate {
    /// To the nearest whole percent, once there has been a chance.
    pub fn percent(self) -> Option<u64> {
        let (times, chances) = (u64::from(self.times), u64::from(self.chances));
        (200 * times + chances).checked_div(2 * chances)
    }
}

/// One player's hands of hold'em, summed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Figures {
    pub hands: u32,
    /// Called or raised before the flop, of the hands in which they had a turn there.
    pub vpip: Rate,
    /// Raised before the flop, of the same hands.
    pub pfr: Rate,
    /// Raised again, of the hands in which they faced the first raise and could.
    pub three_bet: Rate,
    /// Bets and raises from the flop on, of all their moves there but checks.
    pub aggression: Rate,
    /// Of the flops that they saw.
    pub went_to_showdown: Rate,
    /// Took any part of a pot, of their showdowns.
    pub won_at_showdown: Rate,
    pub net: Net,
    /// What `net` would be if each all-in had paid its average.
    pub expected: Net,
}

/// The running totals after this many hands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct GraphPoint {
    pub hands: u32,
    pub net: Net,
    pub expected: Net,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Career {
    pub figures: Figures,
    /// Oldest first, and ending on the totals. The start, at zero, is left out.
    pub graph: Vec<GraphPoint>,
}

/// The answer to `GET /api/history/figures`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct OwnFigures {
    pub wallet: Career,
    pub nights: Career,
    /// Some hands are not in these yet. Asking again adds more.
    pub counting: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct PlayerFigures {
    pub name: String,
    pub you: bool,
    pub figures: Figures,
    /// Oldest first, and ending on the totals. The start, at zero, is left out.
    pub graph: Vec<GraphPoint>,
}

/// Everyone who played hold'em in a night or a season.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct GroupFigures {
    /// The biggest winner first.
    pub people: Vec<PlayerFigures>,
    /// Some hands are not in these yet. Asking again adds more.
    pub counting: bool,
}
