//! What hosts and guests ask of a night. All of it is unchecked input.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::NightTerms;
use crate::{
    chips::Chips,
    ids::{ClubRef, NightRef, RequestNo, Seat, TableRef},
    protocol::{Changes, PlayerRef},
    time::Timestamp,
};

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct NightPlan {
    pub name: Option<String>,
    /// One that the caller is a host of.
    pub club: Option<ClubRef>,
    /// Without it, the night is `planned` until a host starts it.
    pub starts_at_ms: Option<Timestamp>,
    /// When it is over, the next is planned for the same local hour. It needs a `time_zone`.
    pub weekly: Option<bool>,
    /// Such as `Europe/Lisbon`.
    pub time_zone: Option<String>,
    #[serde(flatten)]
    pub terms: NightTerms,
}

impl From<NightTerms> for NightPlan {
    fn from(terms: NightTerms) -> Self {
        Self { name: None, club: None, starts_at_ms: None, weekly: None, time_zone: None, terms }
    }
}

/// Gets a chair, a place on the waiting list, or a request for a host to approve.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct NightSeatRequest {
    pub night: NightRef,
    /// By default, the most that the caller may bring.
    pub buyin: Option<Chips>,
    /// A wish, which is granted if that table or chair is free when their turn comes.
    pub table: Option<TableRef>,
    pub seat: Option<Seat>,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct NightHostRequest {
    pub night: NightRef,
    #[serde(flatten)]
    pub order: NightOrder,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum NightOrder {
    Start,
    /// No hand is dealt, and nobody is sent home, until `resume`.
    Pause,
    Resume,
    /// With no `request`, it is the oldest. With no `amount`, it is what they asked for.
    Approve {
        request: Option<RequestNo>,
        amount: Option<Chips>,
    },
    Decline {
        request: Option<RequestNo>,
    },
    /// Opens another table, and evens the tables out.
    AddTable,
    EvenOut,
    /// Moves everyone at this table to the others.
    BreakTable {
        table: TableRef,
    },
    MovePlayer {
        player: PlayerRef,
        table: TableRef,
    },
    /// Lets running hands finish, deals no other, and cashes everyone out.
    End,
    /// Only before the first deal. A weekly night goes on the week after.
    Cancel,
    Change(NightChanges),
    /// For the owner: names a co-host, or with `host: false` unnames one.
    CoHost {
        player: PlayerRef,
        host: Option<bool>,
    },
    /// Cashes a person out once their hand is over, or takes them off the waiting list.
    Remove {
        player: PlayerRef,
        /// Whether they are also kept from sitting and talking again.
        bar: Option<bool>,
    },
    Unbar {
        player: PlayerRef,
    },
    /// Keeps one person from talking or, with no `player`, everyone but the hosts.
    Mute {
        player: Option<PlayerRef>,
    },
    Unmute {
        player: Option<PlayerRef>,
    },
    /// In poker: the next hand at this table, or at all of them, is a bomb pot.
    Bomb {
        table: Option<TableRef>,
    },
}

/// What a host wants changed. The rest stays as it is, and a running hand keeps its terms.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct NightChanges {
    pub name: Option<String>,
    pub starts_at_ms: Option<Timestamp>,
    pub weekly: Option<bool>,
    pub time_zone: Option<String>,
    pub min_buyin: Option<Chips>,
    pub max_buyin: Option<Chips>,
    pub approve: Option<bool>,
    #[serde(flatten)]
    pub tables: Changes,
}
