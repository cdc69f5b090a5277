//! What a caller sends.

use crate::{
    adventure::{self, Token},
    chips::Chips,
    fair::ClientSeed,
    games::v1::{Game, GameMove},
    ids::{CommandId, Decision, Seat, TableRef},
    protocol::{self, Guid, PlayerRef},
    released::wire_types,
    round::v1::{RoundKind, RoundMove, RoundStart},
    unchanging,
};

unchanging!(Guid, PlayerRef, Token);

wire_types! {
    pub enum ClientMessage = protocol::ClientMessage { Command(Command), Watch(Watch), Ping };
    pub struct Watch = protocol::Watch {
        table: Option<TableRef>, lobby: bool, crash: bool, adventure: bool,
    } if { night: None, tournament: None, here: false, next_deal: false, crash_changes: false };
    pub struct Command = protocol::Command { id: Option<CommandId>, action: Action };
    pub enum Action = protocol::Action {
        Sit(SitRequest), Move(MoveRequest),
        GetUp { game: Game },
        Leave { table: TableRef },
        Close { table: TableRef },
        Say { game: Game, body: String },
        Host(HostRequest),
        Seed { table: TableRef, client_seed: ClientSeed },
        Refill,
        Impound { table: TableRef },
        Settle { table: TableRef },
        Start(StartRequest), Play(PlayRequest),
        Abandon { game: RoundKind },
        Buyin { amount: Chips },
        Cashout { amount: Chips },
        CancelRequest { guid: Guid },
        DecideRequest { guid: Guid, ok: bool },
        Mischief(OrderRequest),
        Adjust { player: PlayerRef, way: Way, amount: Chips, reason: String },
        Ban { player: PlayerRef, banned: bool, reason: String },
    };
    pub struct SitRequest = protocol::SitRequest {
        game: Game, buyin: Chips, table: Option<TableRef>, seat: Option<Seat>, tier: Option<String>,
        bots: Option<u8>, seats: Option<u8>, name: Option<String>, private: Option<bool>,
        auto_deal: Option<bool>, seven_zero: Option<bool>, turn_seconds: Option<u32>,
        time_bank_seconds: Option<u32>,
    } if { rules: None };
    pub struct MoveRequest = protocol::MoveRequest {
        game: Game, table: Option<TableRef>, decision: Option<Decision>, play: Move,
    };
    pub enum Move = protocol::Move { Table(TableMove), Game(GameMove) };
    pub enum TableMove = protocol::TableMove { Deal, Topup { amount: Chips }, Away, Back, Stay };
    pub struct HostRequest = protocol::HostRequest { table: TableRef, order: HostOrder };
    pub enum HostOrder = protocol::HostOrder {
        Change(Changes), Pause, Resume,
        Remove { seat: Seat, bar: Option<bool> },
        Mute { seat: Option<Seat> },
        Unmute { seat: Option<Seat> },
        HandOver { seat: Seat },
    };
    // A frame can leave a host's new rules out, but their order must not lose them.
    pub struct Changes = protocol::Changes {
        tier: Option<String>, seats: Option<u8>, bots: Option<u8>, turn_seconds: Option<u32>,
        time_bank_seconds: Option<u32>, auto_deal: Option<bool>,
    } if { rules: None };
    pub struct StartRequest = protocol::StartRequest {
        client_seed: Option<ClientSeed>, start: RoundStart,
    };
    pub struct PlayRequest = protocol::PlayRequest { decision: Option<Decision>, play: RoundMove };
    pub struct OrderRequest = adventure::OrderRequest {
        target_token: Token, tier: String, signed: Option<bool>,
    };
    pub enum Way = protocol::Way { Give, Take };
}
