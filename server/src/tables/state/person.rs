//! What a table keeps about each person at it, whatever the game.

use std::time::Duration;

use bincode::{Decode, Encode};
use pete_shared::{
    chips::Chips, fair::ClientSeed, ids::Seat, protocol::LeftBecause, time::Timestamp,
};

use crate::model::PlayerId;

#[derive(Clone, Debug, Encode, Decode)]
pub struct Person {
    pub player: PlayerId,
    pub name: String,
    pub seat: Seat,
    /// They take the chair when the hand ends. Until then `checkpoint` is their buy-in.
    pub waiting: bool,
    /// Their chips as of the last hand's end, sit or top-up.
    pub checkpoint: Chips,
    /// They get up when the hand ends.
    pub leaving: Option<LeftBecause>,
    /// When they will be sent home. Only their own commands put it off.
    pub idle_at: Timestamp,
    /// The host has sent them home, whatever `leaving` says.
    pub removed: bool,
    pub time_bank: Duration,
    /// Their share of the next deal's randomness.
    pub client_seed: Option<ClientSeed>,
    /// Top-ups that reach their stack when the hand ends. `checkpoint` includes them.
    pub queued: Chips,
    /// It means nothing unless their chair is marked away.
    pub absence: Absence,
    /// The turns that the clock has played since they last moved.
    pub missed_turns: u8,
    pub banned: bool,
}

impl Person {
    /// Why they get up when the hand ends, if they do.
    pub fn going(&self) -> Option<LeftBecause> {
        self.removed.then_some(LeftBecause::Removed).or(self.leaving)
    }

    /// Their chips that are in the table's account, and not yet in its game.
    pub fn held(&self) -> Chips {
        if self.waiting { self.checkpoint } else { self.queued }
    }
}

/// Why someone was marked away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub enum Absence {
    /// By their own wish, or for a cause that their account shows.
    SatOut,
    TimedOut,
    RaisedBlinds,
    /// They are getting up, and want no more of the hand.
    GaveUp,
    /// They have yet to accept rules that make a hand cost more.
    RaisedCost,
}
