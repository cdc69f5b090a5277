//! A club: a group's lasting page, with its members, nights and seasons.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::{Net, NightSummary, NightTerms, PlayerRef, TournamentSummary};
use crate::{
    ids::{ClubId, ClubRef, NightId, SeasonNo},
    time::Timestamp,
};

/// The colour of a club's tables.
#[derive(Default, Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Felt {
    #[default]
    Green,
    Blue,
    Red,
    Purple,
    Teal,
    Charcoal,
}

impl Felt {
    pub const ALL: [Self; 6] =
        [Self::Green, Self::Blue, Self::Red, Self::Purple, Self::Teal, Self::Charcoal];

    /// The name in JSON.
    pub fn key(self) -> &'static str {
        match self {
            Self::Green => "green",
            Self::Blue => "blue",
            Self::Red => "red",
            Self::Purple => "purple",
            Self::Teal => "teal",
            Self::Charcoal => "charcoal",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct ClubPlan {
    pub name: String,
    /// Closes the club: a host approves each member, and only members may see inside.
    pub approve: Option<bool>,
    pub tagline: Option<String>,
    pub felt: Option<Felt>,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct ClubHostRequest {
    pub club: ClubRef,
    #[serde(flatten)]
    pub order: ClubOrder,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ClubOrder {
    /// With no `player`, it is whoever asked first.
    Approve {
        player: Option<PlayerRef>,
    },
    Decline {
        player: Option<PlayerRef>,
    },
    Remove {
        player: PlayerRef,
    },
    /// For the owner: names a co-host, or with `host: false` unnames one.
    CoHost {
        player: PlayerRef,
        host: Option<bool>,
    },
    /// For the owner, who stays a host.
    HandOver {
        player: PlayerRef,
    },
    /// What is left out stays as it is. An empty `tagline` is none.
    Change {
        name: Option<String>,
        tagline: Option<String>,
        felt: Option<Felt>,
        approve: Option<bool>,
    },
    /// Closes the season, and starts one of this `name`.
    NewSeason {
        name: Option<String>,
    },
}

/// All that a stranger may know of a closed club.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct ClubName {
    pub id: ClubId,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Clubs {
    pub clubs: Vec<ClubName>,
}

#[derive(
    PartialOrd, Ord, Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize,
)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// They have asked to join a closed club.
    Applicant,
    Member,
    Host,
    Owner,
}

/// Unless `can_see`, it has only its `id` and `name`, and what the viewer can do.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct ClubView {
    pub id: ClubId,
    pub name: String,
    pub approve: bool,
    pub tagline: Option<String>,
    pub felt: Option<Felt>,
    pub members: Vec<ClubMember>,
    /// For hosts: who has asked to join, oldest first.
    pub requests: Vec<ClubMember>,
    /// Tonight's or the next one first, as in a list of nights.
    pub nights: Vec<NightSummary>,
    /// What to pass as `before` for more past nights, if there are any.
    pub older: Option<NightId>,
    /// The live ones, and then the latest past ones.
    pub tournaments: Vec<TournamentSummary>,
    pub season: Option<Season>,
    /// The names of all its seasons, from the first.
    pub seasons: Vec<String>,
    /// The terms of the night that was planned last.
    pub usual: Option<NightTerms>,
    /// The path of its calendar feed. In a closed club it holds the viewer's own key.
    pub calendar: Option<String>,
    pub role: Option<Role>,
    pub can_see: bool,
    /// Whether `join_club` would do something for this viewer, given a name.
    pub can_join: bool,
    pub can_leave: bool,
    /// Whether they may plan its nights, change it, admit members and start a season.
    pub can_host: bool,
    pub can_name_hosts: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct ClubMember {
    pub player: PlayerRef,
    pub name: String,
    pub role: Role,
    pub you: bool,
    /// Whether the viewer may remove them.
    pub can_remove: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Season {
    pub number: SeasonNo,
    pub name: String,
    pub started_ms: Timestamp,
    pub closed_ms: Option<Timestamp>,
    /// The biggest winner first.
    pub standings: Vec<SeasonLine>,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct SeasonLine {
    pub player: PlayerRef,
    /// From 1. Equal results share one.
    pub rank: u32,
    pub name: String,
    pub nights: u32,
    pub net: Net,
    /// Their net at hold'em in tenths of a big blind, by each night's last blinds.
    pub net_bb_tenths: Net,
    /// By place and field, in tournaments and at nights for points.
    pub points: u32,
    #[serde(default)]
    pub tournaments: u32,
    /// At nights for points.
    #[serde(default)]
    pub games_won: u32,
    pub you: bool,
}
