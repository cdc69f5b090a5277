//! What a host asks of a tournament. All of it is unchecked input.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::TournamentTerms;
use crate::{
    ids::{ClubRef, TournamentRef},
    protocol::PlayerRef,
    time::Timestamp,
};

/// Its maker is its host, and is not registered by this.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct TournamentPlan {
    pub name: Option<String>,
    /// One that the caller is a host of. The tournament counts for its season.
    pub club: Option<ClubRef>,
    /// Leaves it out of the public list, so that its link is the invitation.
    pub private: Option<bool>,
    pub starts_at_ms: Option<Timestamp>,
    #[serde(flatten)]
    pub terms: TournamentTerms,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct TournamentHostRequest {
    pub tournament: TournamentRef,
    #[serde(flatten)]
    pub order: TournamentOrder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum TournamentOrder {
    /// With fewer than two entrants, this cancels it.
    Start,
    /// Stops the clock. Running hands are played out, and no other is dealt.
    Pause,
    Resume,
    /// Refunds the buy-ins or, once it is running, pays what the stacks are worth. An admin may too.
    Cancel,
    /// Keeps one person from talking or, with no `player`, everyone but the hosts.
    Mute {
        player: Option<PlayerRef>,
    },
    Unmute {
        player: Option<PlayerRef>,
    },
}
