//! What a viewer is told about a table.

use crate::{
    chips::Chips,
    games::v1::{Game, GameEvent, GameView},
    ids::{ChatId, Decision, HandNo, Seat, TableId, Version},
    protocol,
    released::{Known, wire_types},
    time::{Timestamp, UnixSeconds},
};

wire_types! {
    pub enum Status = protocol::Status { Open, Playing, Settled, Impounded };
    pub struct Changes = protocol::Changes {
        tier: Option<String>, seats: Option<u8>, bots: Option<u8>, turn_seconds: Option<u32>,
        time_bank_seconds: Option<u32>, auto_deal: Option<bool>,
    } + { rules: None };
    pub struct Frame = protocol::Frame {
        game: Game, table: TableInfo, view: Option<GameView>, events: Known<Event>,
    };
    pub struct TableInfo = protocol::TableInfo {
        id: TableId, status: Status, version: Version, decision: Decision,
        deadline_ms: Option<Timestamp>, turn_seconds: u32, time_bank_seconds: u32,
        on_time_bank: bool, tier: String, name: Option<String>, private: bool, auto_deal: bool,
        paused: bool, changes: Option<Changes>, quiet: bool, muted: Vec<Seat>, host: Option<Seat>,
        waiting: Vec<Waiter>, leaving: Vec<Seat>, you: Option<Standing>, free: Vec<Seat>,
        can_join: bool, can_leave: bool, can_close: bool,
    } + { can_resume: false, hindrance: None, night: None, felt: None, tournament: None };
    pub struct Waiter = protocol::Waiter { seat: Seat, name: String };
    pub struct Standing = protocol::Standing {
        seat: Seat, waiting: bool, leaving: bool, away: bool, removed: bool, time_bank_seconds: u32,
    };
    pub enum Event = protocol::Event { Table(TableEvent), Game(GameEvent) };
    pub enum TableEvent = protocol::TableEvent {
        Sat { seat: Seat, name: String, stack: Chips },
        Left { seat: Seat, name: String, stack: Chips, because: LeftBecause },
        ToppedUp { seat: Seat, amount: Chips },
        Away { seat: Seat, timed_out: bool },
        Back { seat: Seat },
        NewHost { seat: Seat },
        Closed, Settled, Impounded,
        Changed { changes: Changes, pending: bool },
        Paused, Resumed,
        Removing { seat: Seat },
        Muted { seat: Option<Seat>, muted: bool } + { name: None },
        TimeBank { seat: Seat, seconds: u32 },
    };
    pub enum LeftBecause = protocol::LeftBecause { Asked, Idle, Closed, Removed };
    pub struct TableSummary = protocol::TableSummary {
        id: TableId, game: Game, tier: String, name: Option<String>, status: Status, phase: String,
        humans: u8, seats: u8, host_name: String,
    } + { paused: false };
    pub struct ChatLine = protocol::ChatLine {
        id: ChatId, hand_no: HandNo, name: String, body: String, said_at: UnixSeconds, mine: bool,
    };
}
