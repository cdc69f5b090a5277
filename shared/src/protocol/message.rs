//! The messages of the socket. The event stream and the poll carry the server's side of them.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::{
    Account, ApiError, Bank, ChatLine, ClubName, ClubView, Command, Frame, Here, NextDeal,
    NightView, OwnEntry, PlayerState, TableSummary, TournamentView,
};
use crate::{
    adventure::{Edition, Order},
    chips::BasisPoints,
    fair::Deck,
    ids::{CommandId, NightId, NightRef, TableId, TableRef, TournamentId, TournamentRef},
    round::crash,
    time::Timestamp,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ClientMessage {
    Command(Command),
    Watch(Watch),
    /// Asks for a [`ServerMessage::Ping`] now, to check the line.
    Ping,
}

/// What a connection follows besides the caller's own state.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Watch {
    /// The table whose frames and chat to send. By default it is the caller's own.
    pub table: Option<TableRef>,
    pub lobby: bool,
    pub crash: bool,
    pub adventure: bool,
    /// The night whose news and chat to send, beside any table's.
    pub night: Option<NightRef>,
    /// The tournament whose page and chat to send, beside any table's.
    pub tournament: Option<TournamentRef>,
    /// Who is about. A signed-in caller who asks is listed as being in the front room.
    pub here: bool,
    /// Each commitment to the followed table's next deal, for a caller who has a chair there.
    pub next_deal: bool,
    /// With `crash`: after the first room, only what has changed in it.
    pub crash_changes: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ServerMessage {
    /// Always first.
    Hello(Hello),
    /// A signed-in caller's state: on connecting, and whenever their wallet or seat changes.
    Sync(Box<PlayerState>),
    /// A step at the followed table, or a fresh view of it with no events.
    Frame(Box<Frame>),
    /// Lines to add, by `id`, to the followed table's chat.
    Chat {
        table: TableId,
        chat: Vec<ChatLine>,
    },
    /// The followed table does not exist, or no longer does.
    Gone {
        table: TableRef,
    },
    /// Public tables: those with a chair free, newest activity first, then some full ones.
    Lobby {
        tables: Vec<TableSummary>,
    },
    /// A command is on disk. Its frame and state came first.
    Ack {
        id: Option<CommandId>,
    },
    Error {
        id: Option<CommandId>,
        #[serde(flatten)]
        error: ApiError,
    },
    Ping {
        now_ms: Timestamp,
    },
    /// The crash room, whenever it changes.
    Crash(crash::Room),
    /// The adventure's pages are worth fetching again whenever this changes.
    Adventure(Edition),
    /// The caller's latest orders for mischief, for a connection that watches the adventure.
    Orders {
        orders: Vec<Order>,
    },
    /// The watched night, whenever it changes. One that a command planned comes before its `ack`.
    Night(Box<NightView>),
    /// Lines to add, by `id`, to the watched night's chat.
    NightChat {
        night: NightId,
        chat: Vec<ChatLine>,
    },
    /// The watched night does not exist or, if there is a `club`, is for its members only.
    NoNight {
        night: NightRef,
        club: Option<ClubName>,
    },
    /// The club that a command founded or changed, before its `ack`.
    Club(Box<ClubView>),
    /// The watched tournament, whenever it changes. One that a command planned, or gave an order
    /// to, comes before its `ack`.
    Tournament(Box<TournamentView>),
    /// Lines to add, by `id`, to the watched tournament's chat.
    TournamentChat {
        tournament: TournamentId,
        chat: Vec<ChatLine>,
    },
    /// The watched tournament does not exist or, if there is a `club`, is for its members only.
    NoTournament {
        tournament: TournamentRef,
        club: Option<ClubName>,
    },
    /// Replaces one of the state's `tournaments`: that of the caller's table, whenever it changes.
    Entry(Box<OwnEntry>),
    /// Who is about, whenever that changes.
    Here(Here),
    /// The followed table has sealed another deck. It comes after the frame of that step.
    NextDeal {
        table: TableId,
        deck: Deck,
        #[serde(flatten)]
        deal: NextDeal,
    },
    /// To [apply](crash::Room::apply) to the crash room, for a connection that asked for changes.
    CrashChanges(crash::RoomChanges),
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Hello {
    pub protocol: u32,
    /// The server's time, which deadlines are measured against.
    pub now_ms: Timestamp,
    pub bank: Bank,
    pub account: Option<Account>,
    pub features: Features,
    /// Names the build of the server's own web client, if it has one.
    #[serde(default)]
    pub build: Option<String>,
}

/// What the operator has set up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Features {
    pub oidc: bool,
    pub adventure: bool,
    #[serde(default)]
    pub rake_bps: BasisPoints,
}

/// The answer to `GET /api/poll`: what a new connection would be sent first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Poll {
    pub messages: Vec<ServerMessage>,
}
